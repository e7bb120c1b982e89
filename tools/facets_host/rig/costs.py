"""What the PyGamer takes for each thing, in microseconds. docs/performance.md has the sources."""

from dataclasses import dataclass

TICK = 1_000_000 / 60
FIRST_HEAP = 8_192
BOARD_HEAP = 146_000

# Refreshing. Each dirty pixel costs PIXEL, of which BUS_PIXEL is the wire.
PIXEL = 3.54
BUS_PIXEL = 0.67
TRANSPARENT_PIXEL = 2.5
COVERED_PIXEL = 0.47
CHUNK = 48
CHUNK_PIXELS = 256
LAYER = 1.3

HEAP_WALK_BYTE = 0.025  # An estimate: mem_alloc and mem_free spend 30 instructions a block.
RELOAD = 22_000
DISPLAY_CALL = 5  # setting a tile, a position or a flag
NEW_DISPLAY_OBJECT = 40
# For each byte of a module's source, comments and docstrings left out.
IMPORT_COMPILED = 0.8
IMPORT_SOURCE = 16
FIND_FILE = 1_000  # An estimate: a few directory sectors from flash.


@dataclass(frozen=True)
class Native:
    part: str
    call: float
    each: float = 0


# By the names in vm/protocol.py. Those for files, sound and lights are estimates.
NATIVES = {
    "copy pixels": Native("drawing", 30, 1.4),
    "fill_region": Native("drawing", 10, 0.7),
    "Bitmap.fill": Native("drawing", 5, 0.02),
    "readinto": Native("loading", 30, 0.9),
    "bus.send": Native("bus", 15, BUS_PIXEL / 2),
    "open or look up a file": Native("loading", FIND_FILE),
    "read a file": Native("loading", 10, 0.4),
    "read a file by lines": Native("loading", 10, 2.5),
    "crc32": Native("python", 5, 0.2),
    "start the audio": Native("loading", 33_000),
    "play a sample": Native("python", 100, 0.15),
    "neopixel_write": Native("python", 100, 10),
    "read the stick or battery": Native("python", 60),
}


def collection(alive: float) -> float:
    """One garbage collection. With 80 KB alive it takes 7 ms for code and bitmaps and 23 for
    small objects; a game's heap is taken to be two parts of the first to one of the second."""
    return (2 * 7_000 + 23_000) / 3 * alive / 80_000
