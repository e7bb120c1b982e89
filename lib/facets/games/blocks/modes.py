"""What sets the modes apart, and how fast each level falls."""

from facets.core.clock import TICKS_PER_SECOND

WIDTHS = (6, 10)  # the least and the most that classic offers
HEIGHTS = (6, 20)
START_LEVELS = (1, 15)

LINES_PER_LEVEL = 10
ROW = 65536  # speeds are in 65,536ths of a row a tick

# A row takes (0.8 - 0.007 * (level - 1)) ** (level - 1) seconds. Only endless goes past 15.
_SPEEDS = (
    1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027,
    25416, 38709, 60169, 95484, 154743, 256187, 433425, 749597, 1325717, 2398490,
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
    "dig": Mode(True, 1, lines=18),
    "endless": Mode(True, 20),  # a choice in marathon
}


class Setup:
    """The player's choices: classic's well and starting level, or marathon's level and end.

    The save keeps them as five bytes, classic's three and then marathon's two.
    """

    SAVED = ("width", "height", "level")

    def __init__(self, width: int = 10, height: int = 20, level: int = 1, endless: int = 0) -> None:
        self.width = width
        self.height = height
        self.level = level
        self.endless = endless

    def to_bytes(self, kept: bytes, modern: bool) -> bytes:
        """`kept`, with this in place of marathon's choices or of classic's."""
        if modern:
            return (kept + bytes(3))[:3] + bytes((self.level, self.endless))
        return bytes((self.width, self.height, self.level)) + kept[3:]

    @staticmethod
    def from_bytes(kept: bytes, modern: bool) -> "Setup":
        """The usual one, unless `kept` has a choice that the mode offers."""
        data = bytes((WIDTHS[1], HEIGHTS[1])) + kept[3:5] if modern else kept[:3] + bytes(1)
        span = (WIDTHS, HEIGHTS, START_LEVELS, (0, 1))
        if len(data) == 4 and all([low <= n <= high for n, (low, high) in zip(data, span)]):
            return Setup(*data)
        return Setup()
