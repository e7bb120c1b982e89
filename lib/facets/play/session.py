"""One game from its deal to its result: how and when it is saved, and its screen."""

from __future__ import annotations

import struct

from micropython import const

from facets.core import waiting
from facets.core.keys import START
from facets.core.packing import grow, shrink
from facets.games.interface import SECONDS, SHARED
from facets.ui import icons, theme
from facets.ui.scene import Scene
from facets.ui.text import CENTRE, Text

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.core.save import Save
    from facets.games.interface import Game
    from facets.games.listing import Entry, Mode
    from facets.play.program import GameProgram

# In ticks since the last save. nvm wears out, so these are as late as two minutes allow.
_SAVE_OVERDUE = const(115 * 60)  # when a fair moment will do for a good one
_SAVE_ANYWAY = const(119 * 60)
PLACES = const(10)
MAX_SCORE = const(9_999_999)
_ROW_SIZE = const(11)
_SETTLE_TICKS = const(5)  # at rest with no key down, before a tip or an award comes or goes
_AWARD_TICKS = const(180)


class Session:
    """Begin it with `start` or `resume`, which give it its number, `seed`, and its `flags`."""

    def __init__(self, game: Game, entry: Entry, mode: Mode, save: Save) -> None:
        self.game = game
        self.entry = entry
        self.mode = mode
        self.save = save
        self.unsaved_ticks = 0
        self.finished = False  # whether the result is in the save
        self.is_best = False  # whether it is the mode's best, or has beaten the level's
        self.place: int | None = None  # the result's, in the top ten
        self.choose(mode)
        game.kit.teach(-1)

    def choose(self, table: Mode) -> None:
        # The top ten is read and entered here, as a game's heap may have no room to compile
        # core/scores.py. That has the format of its rows.
        self.table = table
        self.section = "/".join(("top", self.entry.name, table.name))
        self.game.kit.best = int.from_bytes(self.save.get(self.section)[3:7], "little")

    def start(self, seed: int, flags: int) -> None:
        self.seed = seed
        self.flags = flags
        self.game.start(self.mode.name, seed)

    def resume(self) -> bool:
        """Go on with the mode's suspended game. False if there is none."""
        for mode, facts in waiting.read(self.save, self.entry):
            if mode is self.mode:
                self.seed, _, _, self.flags = facts
                state = self.save.get(waiting.section(self.entry.name, mode.name))
                self.game.take_up(mode.name, self.seed, grow(state))
                return True
        return False

    def is_due(self, ended: bool) -> bool:
        """Whether to save in place now, once it is over or `SAVE_AFTER_TICKS` have passed."""
        if ended:
            return not self.finished and self.game.may_save(True)
        if self.mode.is_race:
            return False
        ticks = self.unsaved_ticks
        return ticks >= _SAVE_ANYWAY or self.game.may_save(ticks >= _SAVE_OVERDUE)

    def store(self) -> None:
        """Put the game in the save: as the one to continue or, once it is over, its result."""
        if self.finished:
            return
        game = self.game
        kit = game.kit
        if game.own_top_ten:
            self.choose(self.entry.mode(game.own_top_ten))
        for figure in (SECONDS, SHARED + 2):
            kit.add(figure, (self.unsaved_ticks + 30) // 60)
        self.unsaved_ticks = 0
        self.save.put("last", self.entry.name.encode())
        if not game.result:
            facts = (self.seed, max(0, game.score), game.level_in_play(), self.flags)
            waiting.put(self.save, self.entry.name, self.mode.name, facts, shrink(game.suspend()))
        else:
            self.finished = True
            kit.add(SHARED, int(not kit.figures[0]))
            kit.add(SHARED + 1)
            kit.add(0)
            game.ended()
            self.discard()
            level = self.level()
            if level:
                self.enter_level(level)
            if game.result == "won" or not (level or self.mode.is_timed):
                self.place = self.place_in_top_ten(True)
                self.is_best = (
                    self.score() > kit.best > 0 if level else self.place == 0 < self.score()
                )

    def level(self) -> int:
        """The one in play, or 0 if this mode's are not played in order."""
        return self.game.RANKED_LEVELS and self.game.level_in_play()

    def score(self) -> int:
        return max(0, min(self.game.score, MAX_SCORE))

    def enter_level(self, level: int) -> None:
        """Each has a best of its own, in three bytes. `kit.best` becomes the one before this."""
        section = "best" + self.section[3:]
        rows = self.save.get(section)
        at = 3 * level
        rows += bytes(max(0, at - len(rows)))
        best = self.game.kit.best = int.from_bytes(rows[at - 3 : at], "little")
        score = self.score()
        if self.game.result == "won" and score > best:
            self.save.put(section, rows[: at - 3] + score.to_bytes(3, "little") + rows[at:])

    def place_in_top_ten(self, insert: bool) -> int | None:
        """The index that the score takes, if any. A tie goes below."""
        score = self.score()
        rows = self.save.get(self.section)
        at = 0
        while at + _ROW_SIZE <= len(rows):
            other = int.from_bytes(rows[at + 3 : at + 7], "little")
            if score < other if self.mode.is_timed else score > other:
                break
            at += _ROW_SIZE
        if at >= PLACES * _ROW_SIZE:
            return None
        if insert:
            across, down = self.game.table_variant()
            number = self.seed | across << 17 | down << 24
            row = struct.pack(b"<3sII", self.save.get("initials") + b"AAA", score, number)
            self.save.put(self.section, (rows[:at] + row + rows[at:])[: PLACES * _ROW_SIZE])
        return at // _ROW_SIZE

    def discard(self) -> None:
        waiting.put(self.save, self.entry.name, self.mode.name, None)


class PlayScene(Scene):
    """The screen on which it is played."""

    name = "play"
    app: GameProgram

    def __init__(self, app: GameProgram, resumed: bool) -> None:
        super().__init__(app)
        self.session = app.session
        self.game = app.game
        self.game.shown(resumed)
        self.group = self.game.group
        app.cues.music_on = True
        self.label: Text | None = None  # the tip or award on show
        self.tip = -1
        self.ticks = _SETTLE_TICKS  # until it may change
        self.game.kit.changed = True

    @property
    def busy(self) -> bool:
        return self.game.busy or self.game.result is not None

    def tick(self, keys: Keys) -> None:
        game = self.game
        session = self.session
        if keys.pressed:
            if keys.pressed & START and game.result is None:
                if self.tip >= 0 and icons.START in self.line(len(game.kit.goals) + self.tip):
                    game.kit.learn(self.tip)  # The game never sees that key.
                self.app.pause()
                return
            session.flags |= waiting.PLAYED
        game.tick(keys)
        session.unsaved_ticks += 1
        ended = game.result is not None
        if ended and not game.busy:
            self.app.end_game()
        elif (ended or session.unsaved_ticks >= game.SAVE_AFTER_TICKS) and session.is_due(ended):
            self.app.save_in_place()
            if ended and self.label:  # the finale has the whole screen
                self.announce()
        elif game.kit.changed and not ended:
            self.ticks -= 1
            if self.ticks < _SETTLE_TICKS and (
                keys.held or game.tips_must_wait() or self.app.upkeep.notices
            ):
                self.ticks = _SETTLE_TICKS
            if not self.ticks:
                self.announce()

    def announce(self) -> None:
        """Show the next award for a while, or else the tip, if there is one."""
        kit = self.game.kit
        screen = kit.screen
        if self.label:
            screen.remove_overlay(self.label.grid)
            self.label = None
            self.tip = -1
            self.ticks = 2  # the next has a frame to itself, as displayio would paint both
            return
        kit.changed = bool(kit.news)
        self.ticks = _AWARD_TICKS if kit.news else _SETTLE_TICKS
        x, y, columns, rows = self.game.TIP_BOX
        if kit.news:
            text = icons.STAR + (" " if rows > 1 else " Award: ")
            text += self.line(kit.news.pop(0))
            kit.cues.sound("ui/award")
        elif 0 <= kit.tip <= kit.text.count(b"\n") - len(kit.goals):
            self.tip = kit.tip
            text = self.line(len(kit.goals) + kit.tip)
        else:
            return
        paper = theme.GOLD if kit.changed else theme.GREEN
        self.label = Text(x, y, columns, rows, theme.NIGHT, paper)
        self.label.show_wrapped(text, CENTRE)
        self.label.grid.x = x
        screen.add_overlay(self.label.grid)

    def line(self, index: int) -> str:
        return self.game.kit.text.split(b"\n")[index].decode()

    def draw(self) -> None:
        self.game.draw()

    def painted(self) -> None:
        self.game.painted()

    def leaving(self) -> None:
        self.app.cues.pause()
        self.game.hidden()

    def left_alone(self) -> None:
        if self.game.result is None:
            self.app.pause()
