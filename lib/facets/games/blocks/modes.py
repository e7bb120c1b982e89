"""What sets the four modes apart, and how fast each level falls."""

from facets.core.clock import TICKS_PER_SECOND

WIDTHS = (6, 10)  # the least and the most that classic offers
HEIGHTS = (6, 20)
START_LEVELS = (1, 15)

LINES_PER_LEVEL = 10
ROW = 65536  # speeds are in 65,536ths of a row a tick

# A row takes (0.8 - 0.007 * (level - 1)) ** (level - 1) seconds.
_SPEEDS = (
    1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027, 25416, 38709, 60169, 95484, 154743
)  # fmt: skip


class Mode:
    """`modern` brings kicks, bags, the ghost, hold, lock delay and the full scoring."""

    def __init__(self, modern: bool, top_level: int, lines: int = 0, seconds: int = 0) -> None:
        self.modern = modern
        self.top_level = top_level
        self.line_goal = lines
        self.time_limit = seconds * TICKS_PER_SECOND
        self.is_race = top_level == 1  # the clock is the opponent, not gravity

    def speed(self, level: int) -> int:
        if self.modern:
            return _SPEEDS[level - 1]
        speed = _SPEEDS[0]
        for _ in range(level - 1):  # gentler, since nothing delays the lock
            speed += speed // 7
        return speed


MODES = {
    "classic": Mode(False, 30),
    "marathon": Mode(True, 15, lines=150),
    "sprint": Mode(True, 1, lines=40),
    "ultra": Mode(True, 1, seconds=120),
}


class Setup:
    """The well and the starting level. Only classic lets the player change them."""

    SAVED = ("width", "height", "level")

    def __init__(self, width: int = 10, height: int = 20, level: int = 1) -> None:
        self.width = width
        self.height = height
        self.level = level

    def to_bytes(self) -> bytes:
        return bytes((self.width, self.height, self.level))

    @staticmethod
    def from_bytes(data: bytes) -> "Setup":
        """The usual one, unless `data` is a choice that classic offers."""
        limits = (WIDTHS, HEIGHTS, START_LEVELS)
        if len(data) >= 3 and all([low <= n <= high for n, (low, high) in zip(data, limits)]):
            return Setup(data[0], data[1], data[2])
        return Setup()
