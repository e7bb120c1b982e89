"""How a held direction repeats. Both are in ticks, and an ARR of 0 goes straight to the wall."""

FIELDS = (("das", 4, 20, 11), ("arr", 0, 6, 2))
ROWS = (
    ("das", "Delay (DAS)", "60ths before repeating", ()),
    ("arr", "Repeat (ARR)", "60ths a step; 0: at once", ()),
)
SAVED_AT = ("options", 8)  # where save version 1 has them
