"""Keys and ticks. Once the mounds are up, no animation holds up the player or the clock."""

from __future__ import annotations

from micropython import const

from facets.core.keys import SELECT, A, B
from facets.games.rainbow.field import AROUND, BAD, BALLS, FLAG, MOUND, cell_at, count_around
from facets.games.rainbow.rules import count_bits, place_of

if False:  # for the type checker
    from collections.abc import Iterator

    from facets.core.cues import Cues
    from facets.core.keys import Keys
    from facets.core.options import Options
    from facets.games.rainbow.rules import Rules

CLEARED, TELL, ORDER = -3, -2, -1  # in rush, before a field
OPENING = 0
PLAYING = 1
FINALE = 2
ENDED = 3

# The latest news. Its `subject` is a ball or a clue, and its `spot` a cell or a slot.
FOUND = 1
CLUE = 2
PLACED = 3
MISSED = 4
STRUCK = 5  # a bad mound, with a shovel to spare

DEALT: Iterator[int] = iter(())
CRASH_AT = 60  # ticks from digging a bad mound to its blue screen
_OPENING_TICKS = const(42)
_WIN_TICKS = const(200)
_LOSS_TICKS = const(400)
_SKIP_AFTER = const(100)
_NEWS_TICKS = const(180)
_DEALING_WORK = const(1350)  # more than nearly any deal takes, shared among the opening's ticks
_MAX_TICKS = const(359_999)  # 99:59.98
_GLOWS = (0, 0xF82020, 0xF8D000, 0x20F820, 0x2060F8, 0xA020F8)


class Play:
    SAVED = ("rules", "phase", "clock", "ticks", "x", "y", "in_sky", "column", "at_slots", "picked")

    def __init__(self, rules: Rules, cues: Cues, options: Options) -> None:
        self.rules, self.cues, self.options = rules, cues, options
        self.dealing: Iterator[int] = DEALT  # the rest of the deal
        self._has_ticked = False
        self.phase = OPENING
        self.clock = self.ticks = 0  # in this phase; of play
        self.x = rules.field.width // 2
        self.y = rules.field.height // 2
        self.in_sky = self.at_slots = False  # on the rainbow's screen; and there, below the bag
        self.column = self.picked = 0
        # For the view alone, so not saved:
        self.changes = self.news = self.subject = self.news_age = self.spot = 0
        self.dug = rules.start

    def tick(self, keys: Keys) -> None:
        if self.news:
            self.news_age += 1
            if self.news_age > _NEWS_TICKS:
                self._set_news(0, 0)
        if self.phase != PLAYING:
            self._wait(keys)
            return
        self.ticks = min(self.ticks + 1, _MAX_TICKS)
        if keys.pressed & SELECT:
            self.in_sky = not self.in_sky
            self._to_bag()
            self._set_news(0, 0)
            self.cues.sound("rainbow/switch", 125 if self.in_sky else 100)
        elif keys.pressed or keys.dx or keys.dy:
            if self.in_sky:
                self._sky_keys(keys)
            else:
                self._field_keys(keys)

    def _wait(self, keys: Keys) -> None:
        self.clock += 1
        if self.phase == OPENING:
            self._has_ticked = True
            if self.clock >= self.options.paced(_OPENING_TICKS):
                self.begin()
        elif self.rules.lost and self.clock == CRASH_AT:
            self.cues.sound("rainbow/crash")
        else:
            length = _LOSS_TICKS if self.rules.lost else self.options.paced(_WIN_TICKS)
            if self.clock >= (_SKIP_AFTER if keys.pressed & A else length):
                self.phase = ENDED

    def deal_on(self) -> None:
        """A share of the deal. It goes by frames, or a late frame would owe the next one more."""
        if not self._has_ticked:  # the frame that brings the screen is slow enough
            return
        share = _DEALING_WORK // self.options.paced(_OPENING_TICKS)
        for work in self.dealing:
            share -= work
            if share <= 0:
                break

    def begin(self) -> None:
        """Finish the deal, and start the clock."""
        for _ in self.dealing:
            pass
        self.dealing = DEALT  # frees the dealer
        self.rules.open_start()
        self.cues.sound("rainbow/open")
        self.phase = PLAYING
        self.changes += 1

    def set_tempo(self) -> None:
        """The music quickens once the last ball is in reach."""
        self.cues.music_tempo(115 if self.rules.buried() <= 1 else 100)

    def _field_keys(self, keys: Keys) -> None:
        field = self.rules.field
        self.x = (self.x + keys.dx) % field.width
        self.y = (self.y + keys.dy) % field.height
        cell = cell_at(self.x, self.y)
        ground = field.ground
        if keys.pressed & A:
            if ground[cell] == MOUND:
                self._dig(cell)
            elif ground[cell] == count_around(ground, cell, FLAG):
                for step in AROUND:
                    if ground[cell + step] == MOUND and self.phase == PLAYING:
                        self._dig(cell + step)
            else:
                self.cues.sound("ui/refuse")
        elif keys.pressed & B and self.rules.flag(cell):
            self.cues.sound("rainbow/flag", 100 if ground[cell] == FLAG else 75)
            self.dug = cell
            self.changes += 1

    def _dig(self, cell: int) -> None:
        rules = self.rules
        thing = rules.field.beneath[cell]
        opened = rules.dig(cell)
        self.dug = cell
        self.changes += 1
        if thing:
            self.set_tempo()
        if rules.lost:
            self._end("rainbow/uh-oh")
            self._set_news(0, 0)
        elif thing == BAD:
            self.cues.sound("rainbow/crash")
            self._set_news(STRUCK, 0)
        elif thing > BALLS:
            self.cues.sound("rainbow/clue")
            self._set_news(CLUE, thing - BALLS - 1)
        elif thing:
            balls = count_bits(rules.found & (2 << BALLS) - 1)
            self.cues.sound("rainbow/ball", 88 + 12 * balls)
            self.cues.glow(balls, _GLOWS[thing])
            self.spot = cell
            self._set_news(FOUND, thing)
        else:
            self.cues.sound("rainbow/open" if opened > 1 else "rainbow/dig")

    def _sky_keys(self, keys: Keys) -> None:
        rules = self.rules
        self.column = (self.column + keys.dx) % BALLS
        if keys.dy:
            self.at_slots = keys.dy > 0
        if keys.pressed & B and self.picked:
            self.cues.sound("ui/back")
            self._to_bag()
        elif keys.pressed & A:
            if not self.at_slots and rules.bag[self.column]:
                self.picked = rules.bag[self.column]
                self.at_slots = True
                self.cues.sound("rainbow/pick")
                self._set_news(0, 0)
            elif self.at_slots and self.picked:
                self._place()

    def _place(self) -> None:
        rules = self.rules
        ball = self.picked
        if rules.slots[self.column]:
            self.cues.sound("ui/refuse")
            return
        self.spot = self.column
        if not rules.place(ball, self.column):
            self.cues.sound("rainbow/wrong")
            self._set_news(MISSED, ball)
            self.set_tempo()
        else:
            self._set_news(PLACED, ball)
            self.cues.sound("rainbow/place", 88 + 12 * ball)
            self.cues.glow(BALLS, _GLOWS[ball])
            if place_of(rules.slots, 0) < 0:
                self._end("rainbow/win")
        self._to_bag()

    def _to_bag(self) -> None:
        """With empty hands, to the first ball there."""
        self.picked = 0
        self.at_slots = False
        self.changes += 1
        for place in range(BALLS):
            if self.rules.bag[place]:
                self.column = place
                return

    def _set_news(self, news: int, subject: int) -> None:
        self.news, self.subject, self.news_age = news, subject, 0
        self.changes += 1

    def _end(self, sound: str) -> None:
        self.phase = FINALE
        self.clock = 0
        self.cues.music(None)
        self.cues.sound(sound)
