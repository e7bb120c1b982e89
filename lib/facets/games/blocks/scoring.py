"""Points for the modern modes: lines, T-spins, back-to-back, combos and perfect clears."""

NO_SPIN = 0
MINI_SPIN = 1
FULL_SPIN = 2

SOFT_DROP_POINTS = 1  # a row, whatever the level
HARD_DROP_POINTS = 2

# By spin, then by lines. A T cannot clear four, nor a mini three.
_POINTS = (
    (0, 100, 300, 500, 800),
    (100, 200, 400, 1600, 1600),
    (400, 800, 1200, 1600, 1600),
)
_PERFECT_POINTS = (0, 800, 1200, 1800, 2000)
_COMBO_POINTS = 50


class Totals:
    """The quads and T-spins of a game. Older saves lack them, so they are packed last of all."""

    SAVED = ("quads", "spins")

    def __init__(self) -> None:
        self.quads = self.spins = 0


class Award:
    """What the last piece earned, and the streaks that lead on to the next."""

    SAVED = ("lines", "spin", "perfect", "back_to_back", "combo", "_last_was_hard", "totals")

    def __init__(self) -> None:
        self.lines = 0
        self.spin = NO_SPIN
        self.perfect = False
        self.back_to_back = False
        self.combo = -1  # 0 for a clear, 1 for the second in a row, and so on
        self._last_was_hard = False
        self.totals = Totals()

    def judge(self, lines: int, spin: int, perfect: bool) -> int:
        """Take note of a locked piece, and give its points at level 1."""
        self.lines = lines = min(lines, 4)
        self.spin = spin
        self.perfect = perfect
        self.back_to_back = False
        self.totals.quads += lines == 4
        self.totals.spins += spin != NO_SPIN
        points = _POINTS[spin][lines]
        if not lines:
            self.combo = -1
            return points
        rare = lines == 4 or spin != NO_SPIN
        if rare and self._last_was_hard:
            self.back_to_back = True
            points = points * 3 // 2
        self._last_was_hard = rare
        self.combo += 1
        return points + _COMBO_POINTS * self.combo + (_PERFECT_POINTS[lines] if perfect else 0)
