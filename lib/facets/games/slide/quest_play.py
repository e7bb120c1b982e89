"""The sounds, lights and timing of a quest's events."""

from __future__ import annotations

from micropython import const

from facets.games.slide import quest
from facets.games.slide.play import Play

if False:  # for the type checker
    from facets.games.slide.quest import Quest

_FIGHT_TEMPO = const(130)

# Lines of awards.txt
_DRAGONS = const(4)
_FLOOR = const(5)


class QuestPlay(Play):
    rules: Quest

    def offer(self, kind: int) -> bool:
        """Not in fog, where pointing would give the tiles away."""
        return self.rules.curse != quest.FOG and (super().offer(kind) or self.kit.teach(kind))

    def sound_merge(self) -> None:
        rules = self.rules
        if rules.news == quest.CURSED:
            self.cues.sound("slide/curse")
            self.cues.glow(5, 0xA048E0)
            return
        if rules.news == quest.HEALED:
            name = "slide/heal"
        elif rules.news == quest.EARNED:
            name = "slide/coin"
        else:  # a curse may have left the merge with no effect
            name = "slide/merge" if rules.news or rules.lit else "slide/bump"
        self.cues.sound(name, 88 + 12 * rules.pairs)
        self.cues.glow(rules.pairs, 0xF8D048)

    def announce(self, event: int) -> int:
        rules = self.rules
        cues = self.cues
        self.kit.reach(_FLOOR, rules.floor)
        if event == quest.BLAST:
            dragon = rules.dragon_cell()
            hit = dragon >= 0 and rules.flames >> dragon & 1
            if hit:
                self.kit.learn(quest.DRAGON)
            cues.sound("slide/wound" if hit else "slide/blast", 88 + 12 * rules.waves)
            cues.glow(min(rules.waves, 5), 0xF08020)
            return 16
        if event == quest.BREATH:
            cues.sound("slide/fire")
            cues.glow(5, 0xD82840)
            return 28
        if event == quest.VICTORY:
            self.kit.add(_DRAGONS)
            cues.sound("slide/victory")
            cues.glow(5, 0x28B850)
            return 56
        if rules.newest == rules.dragon_cell():
            cues.sound("slide/roar")
            return 36
        return 0

    def set_tempo(self) -> None:
        if self.rules.dragon_life:
            self.cues.music_tempo(_FIGHT_TEMPO)
        else:
            super().set_tempo()
