"""The buttons and the stick, on the player's side."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets_host.standins.firmware.keypad import EventQueue

# In the order of the shift register. A PyGamer has only the first four on it.
KEYS = ("b", "a", "start", "select", "right", "down", "up", "left")

_OPPOSITE = (0, 1, 2, 3, 7, 6, 5, 4)
_STICK_CENTRE = 32768


class Controls:
    def __init__(self, has_stick: bool) -> None:
        self.has_stick = has_stick
        self.raw_stick: tuple[int, int] | None = None  # overrides the direction keys
        self.events: EventQueue | None = None  # those of the keypad that scans the buttons
        self.scanned = 0  # how many keys it scans
        self._levels = bytearray(len(KEYS))  # 0, 1, or 2 for the later of two opposite keys

    @property
    def held(self) -> "list[str]":
        return [key for number, key in enumerate(KEYS) if self._levels[number]]

    def set(self, key: str, down: bool) -> None:
        number = KEYS.index(key)
        was_down = self.is_down(number)
        self._levels[_OPPOSITE[number]] = min(self._levels[_OPPOSITE[number]], 1)
        self._levels[number] = 2 if down else 0
        if self.events is not None and number < self.scanned and self.is_down(number) != was_down:
            self.events._put(number, down)

    def is_down(self, key_number: int) -> bool:
        wired = 4 if self.has_stick else len(KEYS)
        return key_number < wired and self._levels[key_number] > 0

    def stick(self, axis: int) -> int:
        """A stick cannot be at both ends, so the later of two opposite keys wins."""
        if self.raw_stick is not None:
            return self.raw_stick[axis]
        forward = KEYS.index("down" if axis else "right")
        push = self._levels[forward] - self._levels[_OPPOSITE[forward]]
        return 65535 if push > 0 else 0 if push else _STICK_CENTRE
