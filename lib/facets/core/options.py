"""The player's options. Games read them each time they need one, as they may change in a pause."""

from __future__ import annotations

if False:  # for the type checker
    from collections.abc import Callable

    Fields = tuple[tuple[str, int, int, int], ...]

SLOW = 0
NORMAL = 1
FAST = 2

HINTS_OFF = 0
HINTS_LATE = 1
HINTS_ON = 2

# name, lowest, highest, default. The order is the save format: see docs/saving.md.
FIELDS = (
    ("effect_volume", 0, 5, 3),
    ("music_volume", 0, 5, 2),
    ("brightness", 1, 5, 4),
    ("lights", 0, 1, 1),
    ("speed", SLOW, FAST, NORMAL),
    ("reduced_motion", 0, 1, 0),  # no sparks, shaking, bouncing, trails or spinning
    ("hints", HINTS_OFF, HINTS_ON, HINTS_ON),
)


def usable(fields: Fields, saved: bytes) -> bytes:
    """A byte for each field: what was saved or, if that is missing or impossible, its default."""
    values = bytearray()
    for index, (_, lowest, highest, default) in enumerate(fields):
        ok = index < len(saved) and lowest <= saved[index] <= highest
        values.append(saved[index] if ok else default)
    return bytes(values)


class Options:
    """A game's own options are attributes too. `find` is asked for one not yet read."""

    effect_volume: int
    music_volume: int
    brightness: int
    lights: int
    speed: int
    reduced_motion: int
    hints: int

    def __init__(self, saved: bytes = b"", find: Callable[[str], int] | None = None) -> None:
        self.find = find
        self.first_pacing = False  # for replays with no `format`: animations last as in 1.0
        self.read(saved)

    def __getattr__(self, name: str) -> int:
        if self.find is None:
            raise AttributeError(name)
        return self.find(name)

    def read(self, saved: bytes, fields: Fields = FIELDS) -> None:
        for field, value in zip(fields, usable(fields, saved)):
            setattr(self, field[0], value)

    def to_bytes(self) -> bytes:
        return bytes([getattr(self, field[0]) for field in FIELDS])

    def paced(self, ticks: int) -> int:
        """How long an animation of `ticks` at normal speed lasts at the chosen speed."""
        if self.speed == SLOW:
            return ticks * 3 // 2
        if self.speed == FAST:
            return (ticks * 2 + 2) // 3
        return ticks
