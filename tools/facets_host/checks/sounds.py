"""Tunes, their instruments and the waves."""

import ast
import re
from collections.abc import Iterator
from types import SimpleNamespace

from facets_host.checks.copy import Copy
from facets_host.checks.findings import Finding, fault, warning

_WAVES = "sounds/waves.raw"
_WAVES_BYTES = 1024


def check(copy: Copy) -> Iterator[Finding]:
    tunes = copy.parser("facets.core.tunes")
    plain = copy.parser("facets.core.typed").plain
    names = {name[7:-6] for name in copy.files if re.fullmatch(r"(?i)sounds/.*\.rtttl", name)}
    causes: list[str] = []
    for name in sorted(names | _asked_for(copy)):
        if re.search(r"\.\d$", name):  # a part, which has no instruments of its own
            tunes.part(f"sounds/{name}.rtttl", causes.append)
        else:
            tunes.parse(name, SimpleNamespace(tunes={}, parts={}), causes.append)
        text = plain((copy.read(f"sounds/{name}.rtttl") or b"")[:8192])
        if len(re.findall(rb"(?im):\s*[dob]\s*=[^:]*:", text)) > 1:
            yield warning(f"sounds/{name}.rtttl has more than one tune, and only the first plays")
    for cause in causes:
        path, _, rest = cause.partition(".rtttl ")
        word = re.search(r"'(.+)'$", rest)
        if word:
            text = plain(copy.read(f"{path}.rtttl")).lower()
            cause = f"{path}.rtttl line {_line_of(word[1].encode(), text)}: {rest}"
        yield fault(cause)
    waves = copy.read(_WAVES)
    if waves is None and copy.once_had(_WAVES):
        yield fault(f"{_WAVES} is missing")
    elif waves is not None and len(waves) < _WAVES_BYTES:
        yield fault(f"{_WAVES} has {len(waves)} bytes, but must have {_WAVES_BYTES}")


def _line_of(word: bytes, text: bytes) -> int:
    """Where it first stands as a word of its own, after the title."""
    pattern = re.compile(rb"(?<![^\s,;:])" + re.escape(word) + rb"(?![^\s,;:])" * (len(word) < 12))
    found = pattern.search(text, text.find(b":"))
    return len(text[: found.start() + 1].splitlines()) if found else 1


def _asked_for(copy: Copy) -> set[str]:
    """What the code lists in SOUNDS, or plays by name."""
    constants = copy.constants
    asked = [
        (path, constants.argument(path, call, 0))
        for path, call in constants.calls("sound", "music")
    ]
    for path, tree in copy.code.items():
        classes = [node.body for node in tree.body if isinstance(node, ast.ClassDef)]
        for statement in (statement for body in (tree.body, *classes) for statement in body):
            match statement:
                case ast.Assign([ast.Name("SOUNDS" | "_MENU_SOUNDS" | "_GAME_SOUNDS")], value):
                    listed = constants.value(path, value)
                    asked += [(path, name) for name in listed] if isinstance(listed, tuple) else []
    return {
        name
        for path, name in asked
        if isinstance(name, str) and "/" in name and copy.needs(path, f"sounds/{name}.rtttl")
    }
