"""The seven pieces: their cells in each rotation, and where a blocked turn may kick them.

A block is one byte, colour * 8 + kind, and 0 is none. A shape is a place in CELL_X and
CELL_Y, where the four cells of one kind in one rotation begin. Here y runs down.
"""

KINDS = 7  # I, O, T, S, Z, J and L, from 1
KIND_MASK = 7
LONG = 1
TEE = 3

# Each piece as it appears, in the square box that it turns in.
PICTURES = (
    ".... #### .... ....",
    "## ##",
    ".#. ### ...",
    ".## ##. ...",
    "##. .## ...",
    "#.. ### ...",
    "..# ### ...",
)
BOX = b"\x00\x04\x02\x03\x03\x03\x03\x03"  # its side, by kind

# The Super Rotation System: five x, y to try, for a clockwise turn from each rotation.
# Turning back tries the same ones, negated.
KICK_TESTS = 5
KICKS = (
    (0, 0, -1, 0, -1, -1, 0, 2, -1, 2),
    (0, 0, 1, 0, 1, 1, 0, -2, 1, -2),
    (0, 0, 1, 0, 1, -1, 0, 2, 1, 2),
    (0, 0, -1, 0, -1, 1, 0, -2, -1, -2),
)
LONG_KICKS = (
    (0, 0, -2, 0, 1, 0, -2, 1, 1, -2),
    (0, 0, -1, 0, 2, 0, -1, -2, 2, 1),
    (0, 0, 2, 0, -1, 0, 2, -1, -1, 2),
    (0, 0, 1, 0, -2, 0, 1, 2, -2, -1),
)


def block_of(kind: int, colour: int) -> int:
    return colour * 8 + kind


def shape_of(block: int, rotation: int) -> int:
    return ((block & KIND_MASK) - 1) * 16 + rotation * 4


def build() -> tuple[bytearray, bytearray]:
    xs = bytearray()
    ys = bytearray()
    for picture in PICTURES:
        side = picture.index(" ")
        for at, mark in enumerate(picture):
            if mark == "#":
                xs.append(at % (side + 1))
                ys.append(at // (side + 1))
        for _ in range(12):  # each further cell is the one four back, turned clockwise
            x = xs[-4]
            xs.append(side - 1 - ys[-4])
            ys.append(x)
    return xs, ys


CELL_X, CELL_Y = build()


class Piece:
    """The falling piece. x and y are the top left of its box, in cells."""

    SAVED = ("block", "rotation", "shape", "x", "y")

    def __init__(self) -> None:
        self.block = LONG
        self.place(0, 0, 0)

    def place(self, rotation: int, x: int, y: int) -> None:
        self.rotation = rotation
        self.shape = shape_of(self.block, rotation)
        self.x = x
        self.y = y
