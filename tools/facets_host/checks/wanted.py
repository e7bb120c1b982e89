"""The sheets that a copy's code will ask for, and their sizes."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from facets_host.checks.constants import called, guarded_lines
from facets_host.checks.copy import Copy
from facets_host.checks.games import help_pages

HELP_HEIGHT = 36
_HELP_WIDTH = 128
_LOADERS = ("Sheet", "load", "one_bit", "picture", "small_sheet")  # of a name, width and height


class Wanted(NamedTuple):
    name: str  # as in "ui/logo"
    width: int
    height: int
    strip: int | None = None  # as for `Sheet`
    optional: bool = False


def wanted(copy: Copy) -> list[Wanted]:
    """Where the code spells out a size, that counts. Elsewhere this release's own does."""
    found = [*_spelled_out(copy), *_of_the_menus(copy)]
    settled = {sheet.name for sheet in found if sheet.strip is None or sheet.optional}
    for name, sheet in copy.stock.items():
        folder, _, stem = name.partition("/")
        if name not in settled and not re.fullmatch(r"help\d*", stem):
            is_used = copy.needs(f"lib/facets/games/{folder}/", f"sprites/{name}.bmp")
            optional = not (is_used and copy.once_had(f"sprites/{name}.bmp"))
            found.append(Wanted(name, sheet.width, sheet.height, optional=optional))
    return found


def _spelled_out(copy: Copy) -> Iterator[Wanted]:
    for path, call in copy.constants.calls(*_LOADERS):
        name, width, height = (copy.constants.argument(path, call, place) for place in range(3))
        if isinstance(name, str) and isinstance(width, int) and isinstance(height, int):
            optional = called(call) == "picture" or call.lineno in guarded_lines(copy.code[path])
            optional = optional or not copy.needs(path, f"sprites/{name}.bmp")
            yield Wanted(name, width, height, _strip(copy, path, call), optional)


def _strip(copy: Copy, path: str, call: ast.Call) -> int | None:
    given = call.args[3:4] + [keyword.value for keyword in call.keywords if keyword.arg == "strip"]
    if called(call) == "picture" or not given or ast.unparse(given[0]) == "None":
        return None
    strip = copy.constants.value(path, given[0])
    return strip if isinstance(strip, int) else 0


def _of_the_menus(copy: Copy) -> Iterator[Wanted]:
    """Those whose names the shell puts together."""
    yield Wanted("ui/cards", 72, 42, 0, optional=True)
    yield Wanted("ui/medal", 20, 20, 0, optional=True)
    for folder in ("ui", *copy.games):
        yield Wanted(f"{folder}/banner", 160, 24, optional=True)
        yield Wanted(f"{folder}/awards", 20, 20, 0, optional=True)
    for game in copy.games:
        yield Wanted(f"{game}/icon", 28, 28)
        yield Wanted(f"{game}/modes", 72, 42, 0, optional=True)
        yield from _of_help(copy, game)


def _of_help(copy: Copy, game: str) -> Iterator[Wanted]:
    """A page has a picture of its own, or else a strip of the stack, help.bmp."""
    pages = range(help_pages(copy, game))
    own = [page for page in pages if copy.has(f"sprites/{game}/help{page + 1}.bmp")]
    strips = [page for page in pages if page not in own]
    if copy.has(f"sprites/{game}/help.bmp"):
        strips.insert(0, 0)  # It goes before our PNG files, so its first strip is read in any case.
    elif 0 in own or f"{game}/help1" in copy.stock:  # What is missing is a page's own picture.
        own, strips = list(pages), []
    for page in own:
        yield Wanted(f"{game}/help{page + 1}", _HELP_WIDTH, HELP_HEIGHT, 0)
    if strips:
        yield Wanted(f"{game}/help", _HELP_WIDTH, HELP_HEIGHT, strips[-1])
