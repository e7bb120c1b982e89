"""Tunes, their instruments and the waves."""

import ast
import re
from collections.abc import Iterator
from types import SimpleNamespace

from facets_host.checks.copy import Copy
from facets_host.checks.findings import Finding, fault, warning

_WAVES = "sounds/waves.raw"
_WAVES_BYTES = 1024
_QUOTED = re.compile(r"'(.+)'$")
_MOST_FAULTS = 20  # in one tune. With more, it is no tune at all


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
        yield from _in_full(copy, cause)
    waves = copy.read(_WAVES)
    if waves is None and copy.once_had(_WAVES):
        yield fault(f"{_WAVES} is missing")
    elif waves is not None and len(waves) < _WAVES_BYTES:
        yield fault(f"{_WAVES} has {len(waves)} bytes, but must have {_WAVES_BYTES}")


def _in_full(copy: Copy, cause: str) -> Iterator[Finding]:
    """The parser stops at a bad note and names no line. So it goes on with a rest for each."""
    name, _, rest = cause.partition(".rtttl ")
    path = name + ".rtttl"
    text = copy.parser("facets.core.typed").plain(copy.read(path) or b"").lower()
    if not _QUOTED.search(rest):
        yield fault(cause)
    for _ in range(_MOST_FAULTS):
        if not (word := _QUOTED.search(rest)):
            return
        found = _find(word[1].encode(), text)
        line = len(text[: found.start() + 1].splitlines()) if found else 1
        yield fault(f"{path} line {line}: {rest}")
        if not found or "default" in rest:
            return
        text = text[: found.start()] + b"p" + text[found.end() :]
        try:
            copy.parser("facets.core.rtttl").parse(text)
            return
        except ValueError as error:
            rest = str(error)


def _find(word: bytes, text: bytes) -> re.Match[bytes] | None:
    """Where it first stands as a word of its own, after the title. A long one is cut short."""
    end = rb"(?![^\s,;:])" if len(word) < 12 else rb"[^\s,;:]*"
    return re.compile(rb"(?<![^\s,;:])" + re.escape(word) + end).search(text, text.find(b":"))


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
