"""What the two halves of the rig say to each other: records of FIELDS 32-bit integers.

The first is one of the codes below. The comments name the rest.
"""

from facets_host.standins import controls

FIELDS = 6

# CPython to the VM.
RUN = 1  # steps, stop early once the app is not busy, milliseconds of lateness
KEY = 2  # index into KEYS, pressed
EVALUATE = 3  # length, whether to send the value back; an expression follows
WEIGH = 4

KEYS = controls.KEYS

# The VM to CPython. For those before FIRST_PLAIN, `length` bytes follow the record.
TEXT = 10  # length, index into STATUS
ANSWER = 11  # length: JSON
NVM = 12  # length
SLEEP_MEMORY = 13  # length
COUNTERS = 14  # length
PIXELS = 15  # length, bitmap
SOUNDS = 16  # length: JSON, the probes' log as a run ends
LOADED = 17  # length, names known before it: a module's path, sent only while tracing
INFLATE = 18  # length, wbits + 16: CPython sends back a length, or -1, and that many bytes
FIRST_PLAIN = 20
READY = 20  # bytes that the rig itself holds, bytes left free
STOPPED = 21  # steps run, busy, score, clock, milliseconds of the sleep that it stopped in
ENDED = 22  # steps run, why, -, clock
ENTROPY = 23  # bytes wanted, which CPython sends back
WEIGHT = 24  # bytes alive

STATUS = ("screen", "message", "game", "mode", "result")
FINISHED = 0
RELOADED = 1
RESET = 2
NOT_COLLECTED = 0
ASKED = 1
AFTER_IMPORT = 2

# Sent only while tracing. Display objects are known by serial numbers; 0 is None.
LAST_SLEEP = 26  # milliseconds, on the way out to a reload
SOUND = 27  # index into SOUND_ORDERS, the voice or the sample rate
IMPORT = 28  # a statement: its dotted levels, names known
HEAP_WALK = 29  # gc.mem_alloc or gc.mem_free
NATIVE = 30  # index into NATIVES, amount
HEAP = 31  # bytes allocated since the last, bytes alive, why collected, modules, `link.grown`
REFRESH = 32
ROOT = 33  # group
NEW_BITMAP = 34  # bitmap, width, height, bits
BITMAP_DIRTY = 35  # bitmap, x1, y1, x2, y2
PIXEL = 36  # bitmap, x, y, value
NEW_PALETTE = 37  # palette, colours
RECOLOUR = 38  # palette
TRANSPARENT = 39  # palette, index, transparent
NEW_GRID = 40  # grid, width, height, tile width, tile height
SOURCE = 41  # grid, bitmap, palette
TILE = 42  # grid, index (-1: all), tile
ORIENT = 43  # grid, flip x, flip y, transpose
NEW_GROUP = 44  # group
SCALE = 45  # group, scale
MOVE = 46  # layer, x, y
HIDE = 47  # layer, hidden
INSERT = 48  # group, index, layer
REMOVE = 49  # group, index
NEW_CONVERTER = 50  # converter

SOUND_ORDERS = ("new", "play", "pause", "resume", "stop", "press", "release", "release_all")

NATIVES: "tuple[str, ...]" = (
    "copy pixels",
    "fill_region",
    "Bitmap.fill",
    "readinto",
    "bus.send",
    "open or look up a file",
    "read a file",
    "read a file by lines",
    "crc32",
    "start the audio",
    "play a sample",
    "neopixel_write",
    "read the stick or battery",
    "start scanning the keys",
    "draw_line",
    "copy 16-bit pixels",
)
(
    COPY,
    FILL_REGION,
    FILL,
    READINTO,
    SEND,
    OPEN,
    READ,
    READ_LINE,
    CRC,
    AUDIO_START,
    AUDIO_PLAY,
    NEOPIXELS,
    ANALOG,
    KEY_SCAN,
    DRAW_LINE,
    COPY_16_BITS,
) = range(len(NATIVES))
NATIVES += (
    "start the stream",
    "ask after the stream",
    "make a Note",
    "make an Envelope",
    "set a Note",
    "set a Note's envelope",
    "_stage.render",
    "zlib.decompress",
)
