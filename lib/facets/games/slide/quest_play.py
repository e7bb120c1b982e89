"""A quest's events, with their sounds, lights and timing, and peeking at a move."""

from __future__ import annotations

from micropython import const

from facets.core.keys import A
from facets.games.slide import hero, quest
from facets.games.slide.forecast import forecast
from facets.games.slide.play import READY, Play

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.games.slide.quest import Quest

_FIGHT_TEMPO = const(130)

# Lines of awards.txt, and of tips.txt
_DRAGONS = const(4)
_FLOOR = const(5)
_PEEK_TIP = const(8)


class QuestPlay(Play):
    rules: Quest
    peek: Quest | None
    peeking = False  # while A is held
    peek_step = 0  # the way to peek, once the board is at rest

    def tick(self, keys: Keys) -> None:
        # An A that is still down from a menu does not count. In Facets 1.0, none did.
        if keys.pressed & A and not self.options.first_pacing:
            self.peeking = True
            self.phases += 1
        elif self.peeking and not keys.held & A:  # first, so that a push in this tick is a move
            self.stop_peeking()
        Play.tick(self, keys)
        if self.peek_step and self.phase == READY:
            self.peek_at(self.peek_step)
            self.peek_step = 0

    def press(self, step: int) -> None:
        if self.peeking:
            self.peek_step = step
        else:
            Play.press(self, step)

    def stop_peeking(self) -> None:
        self.peeking = False
        self.peek_step = 0
        self.peek = None
        self.phases += 1

    def strides(self) -> int:
        rules = self.rules
        if rules.dragon_cell() < 0:
            return Play.strides(self)
        # The hero has stood still for all the fight's moves.
        return rules.moves - (rules.rage + 1) * quest.BREATH_MOVES + rules.breath_in

    def set_off(self) -> None:
        self.hero.begin(hero.SWING if self.rules.dragon_life else hero.STRIDE)

    def peek_at(self, step: int) -> None:
        rules = self.rules
        self.peek = None if rules.curse == quest.FOG else forecast(rules, step)
        self.phases += 1
        self.cues.sound("ui/move" if self.peek else "ui/refuse")
        if self.peek:
            self.kit.learn(_PEEK_TIP)

    def offer(self, kind: int) -> bool:
        """Not in fog, where pointing would give the tiles away."""
        if self.rules.curse == quest.FOG:
            return False
        kit = self.kit
        if Play.offer(self, kind) or kit.teach(kind):
            return True
        return kind == quest.BOMB and not self.options.first_pacing and kit.teach(_PEEK_TIP)

    def sound_merge(self) -> None:
        rules = self.rules
        if rules.news == quest.CURSED:
            self.hero.begin(hero.SICKEN)
            self.cues.sound("slide/curse")
            self.cues.glow(5, 0xA048E0)
            return
        if rules.news == quest.HEALED:
            self.hero.begin(hero.HEAL)
            name = "slide/heal"
        elif rules.news == quest.EARNED:
            self.hero.begin(hero.LOOT)
            name = "slide/coin"
        else:  # a curse may have left the merge with no effect
            if rules.news:
                self.hero.begin(hero.CHEER)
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
            if hit or self.hero.act != hero.WOUND:
                self.hero.begin(hero.WOUND if hit else hero.DUCK)
            cues.sound("slide/wound" if hit else "slide/blast", 88 + 12 * rules.waves)
            cues.glow(min(rules.waves, 5), 0xF08020)
            return 16
        if event == quest.BREATH:
            self.hero.begin(hero.BURN)
            cues.sound("slide/fire")
            cues.glow(5, 0xD82840)
            return 28
        if event == quest.VICTORY:
            self.kit.add(_DRAGONS)
            self.hero.begin(hero.DESCEND)
            cues.sound("slide/victory")
            cues.glow(5, 0x28B850)
            return 56
        if rules.newest == rules.dragon_cell():
            self.hero.begin(hero.MEET)
            cues.sound("slide/roar")
            return 36
        return 0

    def set_tempo(self) -> None:
        if self.rules.dragon_life:
            self.cues.music_tempo(_FIGHT_TEMPO)
        else:
            super().set_tempo()
