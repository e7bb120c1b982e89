"""Which sound goes with what, and how the tune follows the stack."""

from __future__ import annotations

from facets.core.clock import TICKS_PER_SECOND

if False:  # for the type checker
    from facets.core.cues import Cues
    from facets.games.blocks.scoring import Award
    from facets.games.blocks.well import Well

HURRIED_TEMPO = 135

_COMBO_PITCHES = (100, 112, 126, 133, 150, 168, 189, 200, 224, 252)  # up a major scale


class Sounds:
    SAVED = ("danger",)

    def __init__(self, cues: Cues) -> None:
        self.cues = cues
        self._fanfare = 0
        self.danger = False

    def tick(self) -> None:
        if self._fanfare:
            self._fanfare -= 1

    def play_small(self, name: str) -> None:
        """Two clicks in a row would take a fanfare's voice."""
        if not self._fanfare:
            self.cues.sound(name)

    def locked(self, plain: str, award: Award, new_level: bool) -> None:
        if not award.lines and not award.spin:
            self.play_small(plain)
            return
        if award.perfect:
            name = "blocks/perfect"
        elif award.spin:
            name = "blocks/spin"
        elif award.lines == 4:
            name = "blocks/quad"
        else:
            name = "blocks/level" if new_level else "blocks/clear"
        combo = max(award.combo, 0)
        self.cues.sound(name, _COMBO_PITCHES[min(combo, len(_COMBO_PITCHES) - 1)])
        self._fanfare = 30  # ticks
        if award.perfect or award.spin or award.lines == 4:
            self.cues.glow(5, 0xFFB000)  # amber
        else:
            self.cues.glow(min(combo + 1, 5), 0x00C0FF)  # sky blue

    def set_tempo(self, well: Well) -> None:
        """Hurry when the stack reaches the top 30%, until it is back down to half."""
        self.danger = well.top * 10 < well.height * (5 if self.danger else 3)
        self.cues.music_tempo(HURRIED_TEMPO if self.danger else 100)

    def time_left(self, ticks: int) -> None:
        """Hurry at the end, and beep out five seconds, as the player's eyes are on the well."""
        if ticks <= 15 * 60:  # 15 seconds
            self.cues.music_tempo(HURRIED_TEMPO)
        if 0 < ticks <= 5 * TICKS_PER_SECOND and ticks % TICKS_PER_SECOND == 0:
            self.play_small("blocks/count")

    def ended(self) -> None:
        self.cues.music(None)
        self.cues.sound("blocks/end")
