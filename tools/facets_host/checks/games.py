"""Each game's entry in the catalogue, and its help, levels, awards and tips."""

import inspect
import re
from collections.abc import Callable, Iterator

from facets_host import paths
from facets_host.checks.copy import GAMES, Copy
from facets_host.checks.findings import Finding, fault, warning

_BLURB_LENGTHS = {"Entry": 22, "Mode": 24}
_MOST_LEVELS = 99
_MOST_BYTES = 8192  # more than any level may have


def check(copy: Copy) -> Iterator[Finding]:
    yield from _catalogue(copy)
    for game in copy.games:
        yield from _help(copy, game)
        yield from _levels(copy, game)
    career = copy.parser("facets.core.career")
    for game in ("", *copy.games):
        yield from _tried(career.awards, game)
        yield from _tried(career.tips, game)


def help_pages(copy: Copy, game: str) -> int:
    """0 if its help cannot be read."""
    try:
        return int(copy.parser("facets.pages.typed_help").read_page(game, 0, 0)[2])
    except ValueError:
        return 0


def _tried(read: Callable[..., object], *arguments: object) -> Iterator[Finding]:
    try:
        read(*arguments)
    except ValueError as error:
        yield fault(str(error))


def _catalogue(copy: Copy) -> Iterator[Finding]:
    if copy.is_compiled:
        return
    for path, call in copy.constants.calls(*_BLURB_LENGTHS):
        if path != f"{GAMES}/catalogue.py":
            continue
        name, blurb = (copy.constants.argument(path, call, place) for place in (0, 1))
        most = _BLURB_LENGTHS[getattr(call.func, "id", "Mode")]
        if isinstance(blurb, str) and len(blurb) > most:
            yield warning(f"{path} line {call.lineno}: only {most} characters of a blurb show")
        has_options = any(keyword.arg == "options" for keyword in call.keywords)
        if has_options and name and not copy.has(f"{GAMES}/{name}/options.py"):
            yield fault(f"{GAMES}/{name}/options.py is missing")
    for game in copy.games:
        if copy.games.count(game) > 1:
            yield fault(f"{GAMES}/catalogue.py lists {game} twice")
        if not copy.has(f"{GAMES}/{game}/game.py"):
            yield fault(f"{GAMES}/{game}/game.py is missing")
    for name in copy.files:
        found = re.fullmatch(rf"{GAMES}/([^/]+)/help\.txt", name)
        if found and found[1] not in copy.games:
            yield warning(f"{GAMES}/{found[1]} is not in the catalogue, so the menu lacks it")


def _help(copy: Copy, game: str) -> Iterator[Finding]:
    path = f"{GAMES}/{game}/help.txt"
    yield from _tried(copy.parser("facets.pages.typed_help").read_page, game, 0, 0)
    if not help_pages(copy, game):
        return
    icons = copy.parser("facets.ui.icons").NAMES
    text = copy.parser("facets.core.typed").plain(copy.read(path)).decode("latin-1")
    for number, line in enumerate(re.split(r"\r\n?|\n", text), start=1):
        if not line.isascii():
            yield warning(f"{path} line {number}: the font lacks a character, which shows as ?")
        for name in re.findall(r"\{(\w{1,12})\}", line):
            if name not in icons:
                yield warning(f"{path} line {number}: {{{name}}} is no icon, so it shows as it is")


def _levels(copy: Copy, game: str) -> Iterator[Finding]:
    """For a game whose level.py has `parse(data, path)`."""
    folder = f"{GAMES}/{game}/levels/"
    if not game.isidentifier() or not (paths.HANDHELD / GAMES / game / "level.py").is_file():
        return
    parse = getattr(copy.parser(f"facets.games.{game}.level"), "parse", None)
    if parse is None or list(inspect.signature(parse).parameters)[:2] != ["data", "path"]:
        return
    names = [f"{folder}{number:02d}.txt" for number in range(1, _MOST_LEVELS + 1)]
    last = max((at for at, name in enumerate(names) if copy.has(name)), default=0)
    for name in names[: last + 1]:
        if not copy.has(name):
            if copy.once_had(name) or name != names[0]:
                yield fault(f"{name} is missing, so no level from there on can be played")
        elif (data := copy.read(name)) is not None:
            yield from _level(parse, copy.parser("facets.core.typed").plain, data, name)
    for name in copy.files:
        if name.startswith(folder) and name.lower() not in names:
            yield warning(f"{name} is never read: levels are named 01.txt to {_MOST_LEVELS}.txt")


def _level(
    parse: Callable[[bytes, str], object], plain: Callable[[bytes], bytes], data: bytes, path: str
) -> Iterator[Finding]:
    """The parser stops at a fault, so it is run again without each setting that is at fault."""
    lines = plain(data[:_MOST_BYTES]).splitlines()
    found = list(_tried(parse, data, path))
    yield from found
    while found and (at := _setting_at_fault(found[0], lines)) is not None:
        lines[at] = b""
        found = list(_tried(parse, b"\n".join(lines), path))
        if found and _setting_at_fault(found[0], lines) is not None:
            yield from found


def _setting_at_fault(finding: Finding, lines: list[bytes]) -> int | None:
    """Its place. A fault of the level as a whole is given the last line, and does not count."""
    number = re.search(r" line (\d+): (?!(a|the|this) (level|board) )", finding.text)
    at = int(number[1]) - 1 if number else len(lines)
    return at if at < len(lines) and b":" in lines[at] else None
