"""What the PyGamer takes for each thing, in microseconds. docs/performance.md has the sources."""

from dataclasses import dataclass

TICK = 1_000_000 / 60
FIRST_HEAP = 8_192
BOARD_HEAP = 148_400  # a PyGamer's, once it has grown to the full, in use and free together

# Refreshing. Each dirty pixel costs PIXEL, of which BUS_PIXEL is the wire.
PIXEL = 3.54
BUS_PIXEL = 0.67
TRANSPARENT_PIXEL = 2.5
COVERED_PIXEL = 0.47
CONVERTED_PIXEL = 0.35  # more, through a ColorConverter
CHUNK = 48
CHUNK_PIXELS = 256
LAYER = 1.3

DISPLAY_CALL = 2.5  # setting a tile, a position or a flag
NEW_DISPLAY_OBJECT = 40

RELOAD = 4_000
CONSOLE = 66_000  # At power-on the firmware repaints it, until code.py has taken the display.
NVM_WRITE = 74_000 + 5_000  # the flash, and the firmware's copying
DAC_RAMP = 67_000 / 32_768  # for each level, up as the audio starts and down before a reload

# synthio in stereo, for each sample while the stream runs.
SYNTH_SAMPLE = 0.86
SYNTH_VOICE_SAMPLE = 0.67

FIND_MODULE = 1_300
COMPILED_BYTE = 1
SOURCE_BYTE = 0.6

HEAP_WALK_BYTE = 0.025  # gc.mem_alloc and mem_free
COLLECT_BYTE = 0.082
COLLECT_BYTE_IN_ONE_PIECE = 0.066  # Every pointer is looked for in each piece of the heap.
ALLOCATE_BYTE = 0.35  # the search for a gap
_MODULES_THAT_OVERFLOW = (42, 54)


@dataclass(frozen=True)
class Native:
    part: str
    call: float
    each: float = 0


# By the names in vm/protocol.py. Those for files, samples and lights are estimates. Those for
# synthio are beyond what the stopwatch charges for the statement, and its price for a method's call
# covers all of press, release, pause and resume.
NATIVES = {
    "copy pixels": Native("drawing", 30, 1.4),
    "copy 16-bit pixels": Native("drawing", 20, 1.2),
    "draw_line": Native("drawing", 15, 0.43),
    "fill_region": Native("drawing", 10, 0.7),
    "Bitmap.fill": Native("drawing", 5, 0.035),  # a byte
    "_stage.render": Native("drawing", 40, 0.37),  # once for a pixel, and twice for each layer
    "readinto": Native("loading", 30, 0.9),
    "bus.send": Native("bus", 15, BUS_PIXEL / 2),
    "open or look up a file": Native("loading", 330),
    "read a file": Native("loading", 10, 0.4),
    "read a file by lines": Native("loading", 10, 2.5),
    "zlib.decompress": Native("loading", 400, 1.3),  # a byte that comes out
    "crc32": Native("python", 5, 0.2),
    "start the audio": Native("loading", 100, DAC_RAMP),
    "play a sample": Native("python", 100, 0.15),
    "start the stream": Native("python", 550),
    "ask after the stream": Native("python", 4),
    "make a Note": Native("python", 65),
    "make an Envelope": Native("python", 10),
    "set a Note": Native("python", 4),
    "set a Note's envelope": Native("python", 11),
    "neopixel_write": Native("python", 100, 10),
    "read the stick or battery": Native("python", 60),
    "start scanning the keys": Native("loading", 100),
}


def new_name(known: int) -> float:
    """A search of the table of names, one by one, for a string that is not there."""
    return 42 + 0.11 * known


def known_name(known: int) -> float:
    """The same for a name in a module, which is often found on the way."""
    return 0.74 * new_name(known)


def source_token(alive: float) -> float:
    """The compiler asks for many small gaps, and in a full heap each is a long way in."""
    return 52 + 21 * (min(alive, BOARD_HEAP) / 100_000) ** 6


def collection(alive: float, modules: int = 0, one_piece: bool = False) -> float:
    """The collector's stack has 64 places. If they overflow, it goes through the heap again.

    After an import, nearly all of sys.modules is on that stack at once. Whether the rest then fits
    depends on the order of their hashes, so the second pass is charged by its likelihood.
    """
    never, always = _MODULES_THAT_OVERFLOW
    second_pass = min(max(0, (modules - never) / (always - never)), 1)
    return (COLLECT_BYTE_IN_ONE_PIECE if one_piece else COLLECT_BYTE) * alive * (1 + second_pass)
