"""Pictures in the small font, which take the place of the control characters."""

A = "\x01\x02"
B = "\x03\x04"
PAD = "\x05\x06"
START = "\x07\x08\x0e"
SELECT = "\x0f\x10\x11"
LEFT = "\x12"
RIGHT = "\x13"
UP = "\x14"
DOWN = "\x15"
STAR = "\x16"
NO_STAR = "\x17"
HEART = "\x18"
BAR = "\x1a"
NO_BAR = "\x1b"
TICK = "\x7f"
BATTERY = ("\x1c\x1e", "\x00\x1e", "\x1d\x1e", "\x1d\x1f")  # empty to full

# For help pages, which write {A} and the like.
NAMES = ("A", "B", "PAD", "START", "SELECT", "LEFT", "RIGHT", "UP", "DOWN", "STAR", "HEART")
