"""The screen's size and the colours that code and art share."""

WIDTH = 160
HEIGHT = 128
HINTS_Y = 118  # the button hints take the rest

CLEAR = 0xFF00FF  # see-through, in a sheet
NIGHT = 0x080818  # the hint bar, and outlines
WELL = 0x101430  # behind a board's pieces
PANEL = 0x182048
HEADER = 0x303078
EDGE = 0x5860B8
CHOSEN = 0x4850C0

WHITE = 0xF8F8F8
PALE = 0xC0C8F0
DIM = 0x8890C8
GOLD = 0xF8D048
GREEN = 0x68E088
RED = 0xF86870


def rgb565(colour: int) -> int:
    """0xRRGGBB in the panel's 16 bits."""
    return (colour >> 8 & 0xF800) | (colour >> 5 & 0x07E0) | (colour >> 3 & 0x001F)


def panel_colour(colour: int) -> int:
    """RGB565, with its bytes swapped into the order that the panel wants."""
    value = rgb565(colour)
    return (value & 0xFF) << 8 | value >> 8
