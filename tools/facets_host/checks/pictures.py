"""Sheets and raw pictures: whether the board can read them, and what they cost it."""

import ast
import io
import re
from collections.abc import Iterator

from facets_host import sheets
from facets_host.checks import stock
from facets_host.checks.copy import GAMES, Copy
from facets_host.checks.findings import Finding, fault, note, warning
from facets_host.checks.wanted import HELP_HEIGHT, Wanted, wanted

_LIMITS = (2, 16, 64)  # on colours. A sheet should keep to the first that its original does
_COLOUR_BYTES = 16  # of a displayio.Palette
_RAW_BYTES = {"cover": 12_800, "scene": 1_920}
_MAP_PAGE_BYTES = 7_244


def check(copy: Copy) -> Iterator[Finding]:
    asked = wanted(copy)
    known = {sheet.name.lower() for sheet in asked}
    own = copy.stock
    folders = {name.partition("/")[0] for name in own}
    for path in copy.files:
        found = re.fullmatch(r"(?i)sprites/(.*)\.bmp", path)
        if found and found[1].lower() not in known:
            asked.append(Wanted(found[1], *sheets.size(copy.files[path])))
            is_new = found[1] not in own and found[1].partition("/")[0] in folders
            if copy.shown(path) != path and is_new:
                yield warning(f"{copy.shown(path)} stands for no sheet that Facets is known to use")
    seen = set()
    for sheet in sorted(asked, key=lambda sheet: (sheet.name, -sheet.height)):
        if sheet.name not in seen:  # One finding is enough, however many places ask for it.
            for finding in _sheet(copy, sheet, own.get(sheet.name)):
                seen.add(sheet.name)
                yield finding
    yield from _raw(copy)


def heap_bytes(width: int, height: int, colours: int) -> int:
    """Of a displayio.Bitmap and its Palette."""
    bits = next(bits for bits in (1, 2, 4, 8) if colours <= 1 << bits)
    return (width * bits + 31) // 32 * 4 * height + _COLOUR_BYTES * colours


def _sheet(copy: Copy, sheet: Wanted, original: stock.Sheet | None) -> Iterator[Finding]:
    path = f"sprites/{sheet.name}.bmp"
    data = copy.read(path)
    if data is None:
        if not copy.has(path) and not sheet.optional:
            yield fault(f"{path} is missing")
        return
    survey = copy.parser("facets.ui.bmp").survey
    is_help = sheet.name.endswith("/help")
    try:
        survey(io.BytesIO(data), sheet.width, sheet.height, sheet.strip)
        colours = len(survey(io.BytesIO(data), *sheets.size(data), None)[3])
    except ValueError as error:
        why = ", a strip for each page of help.txt" if is_help and "must be" in str(error) else ""
        yield fault(f"{copy.shown(path)} {error}{why}")
        return
    before = original.colours if original else colours
    size = sheet.width, HELP_HEIGHT if is_help else sheets.size(data)[1]
    more = heap_bytes(*size, colours) - heap_bytes(*size, before)
    most = next((limit for limit in _LIMITS if before <= limit), _LIMITS[-1])
    text = f"{copy.shown(path)} has {colours} colours"
    if more > 0:
        text += f" for the original's {before}, and takes up to {more:,} B more heap"
    if colours > most:
        advice = "Run: facets convert" if sheets.has_spare_colours(data) else f"Keep to {most}"
        yield warning(f"{text}. A game may run out of memory. {advice}")
    elif more > 0:
        yield note(text)


def _raw(copy: Copy) -> Iterator[Finding]:
    for path, data in copy.files.items():
        found = re.fullmatch(r"sprites/[^/]+/(cover|scene|map)\d*\.raw", path.lower())
        if found and found[1] == "map":
            if not data or len(data) % _MAP_PAGE_BYTES:
                yield fault(f"{path} has {len(data)} bytes, but each page has {_MAP_PAGE_BYTES}")
        elif found and len(data) != _RAW_BYTES[found[1]]:
            yield fault(f"{path} has {len(data)} bytes, but must have {_RAW_BYTES[found[1]]}")
    for game in copy.games:
        path = f"sprites/{game}/map.raw"
        lobby = copy.code.get(f"{GAMES}/{game}/lobby.py")
        has_a_map = lobby is not None and "match.map_view" in ast.unparse(lobby)
        if has_a_map and copy.once_had(path) and not copy.has(path):
            yield fault(f"{path} is missing")
