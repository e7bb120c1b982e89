"""cells.raw: whole cells in the panel's colours, for tiles that are gliding."""

import zlib

from PIL.Image import Image

from facets.games.slide.looks import LOOKS, tinted
from facets_art.build import to_bmp, to_raw
from facets_art.draw import paste, rgba
from facets_host.games.slide.art import CELL, FACE

_MOVING = 8  # faces at most: up to the fuming dragon


def _in_look(floor: Image, look: int) -> Image:
    cell = floor.copy()
    for y in range(CELL):
        for x in range(CELL):
            colour = int.from_bytes(floor.tobytes()[4 * (y * CELL + x) :][:3])
            cell.putpixel((x, y), rgba(tinted(colour, look)))
    return cell


def cells(sheets: dict[str, Image]) -> bytes:
    """It ends with a checksum of each mode's sheets, so that the game can tell if one is edited."""
    floor = sheets["floor"]
    pictures = [_in_look(floor, look) for look in range(LOOKS)]
    checksums = b""
    for faces in (sheets["classic"], sheets["quest"]):
        for top in range(0, min(faces.height, _MOVING * FACE), FACE):
            pictures.append(paste(pictures[0].copy(), faces.crop((0, top, FACE, top + FACE)), 1, 1))
        checksums += zlib.crc32(to_bmp(faces) + to_bmp(floor)).to_bytes(4, "little")
    return b"".join(map(to_raw, pictures)) + checksums
