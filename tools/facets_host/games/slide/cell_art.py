"""classic.raw and quest.raw: whole cells in the panel's colours, for tiles that are gliding."""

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


def cells(faces: Image, floor: Image) -> bytes:
    """It ends with a checksum of both sheets, so that the game can tell if either is edited."""
    pictures = [_in_look(floor, look) for look in range(LOOKS)]
    for top in range(0, min(faces.height, _MOVING * FACE), FACE):
        pictures.append(paste(pictures[0].copy(), faces.crop((0, top, FACE, top + FACE)), 1, 1))
    checksum = zlib.crc32(to_bmp(faces) + to_bmp(floor))
    return b"".join(map(to_raw, pictures)) + checksum.to_bytes(4, "little")
