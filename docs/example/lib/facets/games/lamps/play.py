"""Keys in; the cursor and moves out."""

from facets.core.cues import Cues
from facets.core.keys import A, Keys
from facets.games.lamps.rules import SIZE, Rules


class Play:
    SAVED = ("rules", "x", "y")

    def __init__(self, rules: Rules, cues: Cues) -> None:
        self.rules = rules
        self.x = self.y = 0
        self._cues = cues

    def tick(self, keys: Keys) -> None:
        self.x = (self.x + keys.dx) % SIZE
        self.y = (self.y + keys.dy) % SIZE
        if keys.pressed & A:
            self.rules.press(self.x, self.y)
            self._cues.sound("lamps/click")
