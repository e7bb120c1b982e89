"""What it takes the firmware to find, read and perhaps compile one module."""

import functools
import io
import tokenize
from collections.abc import Iterator
from pathlib import Path

from facets_host.rig import costs

_UNSEEN = (tokenize.COMMENT, tokenize.NL)


def costs_of(file: Path, known_names: int, alive: float) -> dict[str, float]:
    """Microseconds by cause, when the VM already holds that many names, and bytes in all."""
    if not file.is_file():  # a package with no __init__
        return {"finding modules": costs.FIND_MODULE}
    size, names, tokens = _contents(file)
    return {
        "finding modules": costs.FIND_MODULE,
        "reading modules": size * (costs.SOURCE_BYTE if tokens else costs.COMPILED_BYTE),
        "compiling": tokens * costs.source_token(alive),
        "searching for the modules' names": names * costs.known_name(known_names),
    }


@functools.cache
def _contents(file: Path) -> tuple[int, int, int]:
    """Its bytes, the names that are searched for, and the tokens that are compiled."""
    data = file.read_bytes()
    if file.suffix == ".mpy":
        return len(data), _compiled_names(data), 0
    kinds = [token.type for token in tokenize.tokenize(io.BytesIO(data).readline)]
    return len(data), kinds.count(tokenize.NAME), sum(kind not in _UNSEEN for kind in kinds)


def _compiled_names(data: bytes) -> int:
    """After four bytes of header come the counts of names and constants, and then the names."""
    stream = iter(data[4:])
    names, searched = _number(stream), _number(stream)
    for _ in range(names):
        length, is_built_in = divmod(_number(stream), 2)
        if not is_built_in:
            searched += 1
            for _ in range(length + 1):
                next(stream)
    return searched


def _number(stream: Iterator[int]) -> int:
    value = 0
    for byte in stream:
        value = value << 7 | byte & 127
        if byte < 128:
            break
    return value
