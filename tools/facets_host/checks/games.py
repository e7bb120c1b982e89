"""Each game's entry in the catalogue, and its help, levels, awards and tips."""

import inspect
import re
from collections.abc import Callable, Iterator
from functools import partial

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
        folder = f"{GAMES}/{game}".rstrip("/")
        yield from _by_lines(copy, f"{folder}/awards.txt", partial(career.awards, game), b"|")
        yield from _by_lines(copy, f"{folder}/tips.txt", partial(career.tips, game), b"Tip")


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
        elif copy.read(name) is not None:
            yield from _by_lines(copy, name, partial(_level, copy, parse, name), b"")
    for name in copy.files:
        if name.startswith(folder) and name.lower() not in names:
            yield warning(f"{name} is never read: levels are named 01.txt to {_MOST_LEVELS}.txt")


def _level(copy: Copy, parse: Callable[[bytes, str], object], path: str) -> None:
    parse(copy.read(path) or b"", path)


def _by_lines(copy: Copy, path: str, read: Callable[[], object], blank: bytes) -> Iterator[Finding]:
    """A parser stops at a fault, so it is run again with `blank` for each line that is at fault.

    What it then says of the file as a whole may come of those blanks, and is left out.
    """
    found = list(_tried(read))
    yield from found
    lines = copy.parser("facets.core.typed").plain((copy.read(path) or b"")[:_MOST_BYTES])
    lines = lines.splitlines()
    while found and (mended := _mended(found[0].text, lines, blank)):
        lines = mended
        with copy.reading(path, b"\n".join(lines)):
            found = list(_tried(read))
        if found and _mended(found[0].text, lines, blank):
            yield from found


def _mended(cause: str, lines: list[bytes], blank: bytes) -> list[bytes] | None:
    """The lines, less the fault. None for one of the whole file, which is given the last line."""
    number = re.search(r" line (\d+):? (?!(a|the|this) (level|board) |is one figure)", cause)
    at = int(number[1]) - 1 if number else len(lines)
    if at >= len(lines):
        return None
    if row := re.search(r"a row (?:of \w+ )?is (\d) of", cause):
        blank = b"." * int(row[1])
    elif not blank and b":" not in lines[at]:
        return None
    return None if lines[at] == blank else [*lines[:at], blank, *lines[at + 1 :]]
