"""The player's options. Games read them each time they need one, as they may change in a pause."""

SLOW = 0
NORMAL = 1
FAST = 2

HINTS_OFF = 0
HINTS_LATE = 1
HINTS_ON = 2

# name, lowest, highest, default. The order is the save format: only append.
FIELDS = (
    ("effect_volume", 0, 5, 3),
    ("music_volume", 0, 5, 2),
    ("brightness", 1, 5, 4),
    ("lights", 0, 1, 1),
    ("speed", SLOW, FAST, NORMAL),
    ("reduced_motion", 0, 1, 0),  # no sparks, shaking, bouncing, trails or spinning
    ("hints", HINTS_OFF, HINTS_ON, HINTS_ON),
    ("fall_by_rows", 0, 1, 0),  # Twist: orbs fall a row at a time
    ("das", 4, 20, 11),  # Blocks: ticks before a held direction repeats
    ("arr", 0, 6, 2),  # Blocks: ticks between repeats; 0 goes straight to the wall
)


class Options:
    effect_volume: int
    music_volume: int
    brightness: int
    lights: int
    speed: int
    reduced_motion: int
    hints: int
    fall_by_rows: int
    das: int
    arr: int

    def __init__(self, saved: bytes = b"") -> None:
        for index, (name, lowest, highest, default) in enumerate(FIELDS):
            usable = index < len(saved) and lowest <= saved[index] <= highest
            setattr(self, name, saved[index] if usable else default)

    def to_bytes(self) -> bytes:
        return bytes([getattr(self, field[0]) for field in FIELDS])

    def paced(self, ticks: int) -> int:
        """How long an animation of `ticks` at normal speed lasts at the chosen speed."""
        if self.speed == SLOW:
            return ticks * 3 // 2
        if self.speed == FAST:
            return (ticks * 2 + 2) // 3
        return ticks
