"""How held directions repeat, and what four of the keys do in the modern modes.

DAS and ARR are in ticks, and an ARR of 0 goes straight to the wall.
"""

_ACTIONS = ("hard drop", "turn right", "turn left", "hold", "off")  # as handling.py numbers them

FIELDS = (
    ("das", 4, 20, 11),
    ("arr", 0, 6, 2),
    ("soft_drop", 0, 3, 1),
    ("up_key", 0, 4, 0),
    ("a_key", 0, 4, 1),
    ("b_key", 0, 4, 2),
    ("select_key", 0, 4, 3),
)
ROWS = (
    ("das", "Delay (DAS)", "60ths before repeating", ()),
    ("arr", "Repeat (ARR)", "60ths a step; 0: at once", ()),
    ("soft_drop", "Soft drop", "How fast Down drops", ("slow", "normal", "fast", "instant")),
    ("up_key", "Up", "In all modes but classic", _ACTIONS),
    ("a_key", "A", "In all modes but classic", _ACTIONS),
    ("b_key", "B", "In all modes but classic", _ACTIONS),
    ("select_key", "Select", "In all modes but classic", _ACTIONS),
)
SAVED_AT = ("options", 8)  # where save version 1 has the first two
