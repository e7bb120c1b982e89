"""The buttons and the stick, on the player's side."""

from collections.abc import Callable

# In the order of the shift register. A PyGamer has only the first four on it.
KEYS = ("b", "a", "start", "select", "right", "down", "up", "left")

STICK_CENTRE = 32768
_STICK_ENDS = {"left": 0, "right": 65535, "up": 0, "down": 65535}
_AXES = (("left", "right"), ("up", "down"))


class Controls:
    def __init__(self, has_stick: bool) -> None:
        self.has_stick = has_stick
        self.held: list[str] = []  # oldest first
        self.raw_stick: tuple[int, int] | None = None  # overrides the direction keys
        self.on_change: Callable[[], None] | None = None

    def set(self, key: str, down: bool) -> None:
        if key in self.held:
            self.held.remove(key)
        if down:
            self.held.append(key)
        if self.on_change:
            self.on_change()

    def is_down(self, key_number: int) -> bool:
        wired = 4 if self.has_stick else len(KEYS)
        return key_number < wired and KEYS[key_number] in self.held

    def stick(self, axis: int) -> int:
        """A stick cannot be at both ends, so the later of two opposite keys wins."""
        if self.raw_stick is not None:
            return self.raw_stick[axis]
        for key in reversed(self.held):
            if key in _AXES[axis]:
                return _STICK_ENDS[key]
        return STICK_CENTRE
