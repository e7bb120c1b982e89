"""Under the journey's map: the chosen level's name, what it asks, and its best."""

from __future__ import annotations

from micropython import const

from facets.games.gems.goal_icons import goal_icons
from facets.games.gems.goals import Goals
from facets.games.gems.level import MAX_GOALS, Level, load
from facets.ui import icons, page, sheets, text, theme

if False:  # for the type checker
    from facets.games.gems.level import Terms

_SIZE = const(9)
_TOP = const(103)
_COUNT = const(18)  # of the columns for goals: what " in 99" leaves, and the longest take


class Card:
    def __init__(self, scene: page.Page, best: bytes) -> None:
        self.title = scene.add_line(91, "", theme.GOLD)
        self.line = scene.add_line(_TOP, "", theme.PALE)
        self.hints = scene.hints
        self.icons = [goal_icons.grid(_SIZE, _SIZE, y=_TOP) for _ in range(MAX_GOALS)]
        for icon in self.icons:
            scene.group.append(icon)
        self.best = best  # three bytes a level
        self.number = self.shown = 0
        self.terms: Terms | None = None  # if the level can be read

    def show(self, number: int) -> None:
        """Call it every frame. The best follows the rest, to keep each frame short."""
        if number != self.number:
            self.number = number
            self.read()
        elif number != self.shown:
            self.shown = number
            best = int.from_bytes(self.best[3 * number - 3 : 3 * number], "little")
            words = f"{icons.A} Play {icons.B} Back".encode()
            self.hints.show(words + (b" Best %d" % best if best else b""))

    def read(self) -> None:
        try:
            level = load(self.number)
        except ValueError:  # starting it shows why
            level = Level()
            level.name = "Cannot be read"
            level.stars = [0, 0]
        terms = level.terms(self.number)
        self.terms = terms if level.moves else None
        wanted = Goals(terms)
        self.title.show(f"{self.number} {level.name}")
        # These are bytes, as the firmware looks for every new str among all its names.
        words = [b"  %d" % wanted.left(goal, 0) for goal in wanted.asked]  # each after its icon
        gap = b" " * min(2, (_COUNT - len(b"".join(words))) // 2)
        left = gap.join(words)
        moves = (b"in %d moves" if len(left) < 13 else b"in %d") % level.moves
        blank = b" " * (page.COLUMNS - len(left) - len(moves))
        self.line.show(left + blank + moves if level.moves else b"")
        x = page.MARGIN + 2
        for at, icon in enumerate(self.icons):
            sheets.set_visible(icon, at < len(words))
            if at < len(words):
                icon[0] = wanted.asked[at]
                icon.x = x
                x += (len(words[at]) + len(gap)) * text.CHAR_WIDTH
