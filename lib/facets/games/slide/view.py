"""The whole screen: the board, a headline above it and counters beside it."""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.slide.art_view import LEFT, PITCH, TOP
from facets.games.slide.board_view import BoardView
from facets.games.slide.play import ENDING, READY
from facets.games.slide.rules import KINDS, SIDE
from facets.ui import icons, theme
from facets.ui.sheets import Sheet
from facets.ui.text import Text

if False:  # for the type checker
    from typing import Any

    from facets.games.slide.art_view import Art
    from facets.games.slide.play import Play
    from facets.hardware.screen import Screen

_PRAISE = (b"", b"Merge", b"Double!", b"Triple!", b"Quadruple!")
_WIDTH = SIDE * PITCH + 4
_PARTS = const(3)  # of the counters, drawn one at a time
_PART_COST = const(55)  # of the board's allowance
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once
_ARROW = const(11)

sheet = Sheet("tips/pointer", _ARROW, _ARROW, 0)  # ui/pointer.py would take too much of the heap


class View:
    GLIDING = bytes(range(1, 1 + KINDS))  # the faces that can move
    HINTS = f"{icons.PAD} Slide   {icons.START} Pause"
    PAPER = theme.PANEL

    def __init__(self, play: Play, art: Art, screen: Screen) -> None:
        from facets.ui import widgets  # here, so that plain source can drop it during play

        self.play = play
        self.group = displayio.Group()  # with no backdrop, as the panels would hide it
        self.group.append(widgets.hints(self.HINTS).grid)
        self.rim = widgets.frame(LEFT - 2, TOP - 2, _WIDTH, _WIDTH)
        self.group.append(self.rim)
        self.board = self.lay_out(art, screen, widgets)
        self._headline = self.add_text(LEFT + 3, 4, 15)
        self._amount = self.add_text(LEFT + 70, 4, 4)
        self._said = b""
        self._next = displayio.TileGrid(art.faces[0], pixel_shader=art.palette, x=31, y=92)
        self._faces = art.faces
        self.group.append(self._next)
        self.group.append(self.board.group)
        self._sprites = [sheet.picture(0, _OFF_SCREEN), sheet.picture(0, _OFF_SCREEN)]
        for sprite in self._sprites:
            self.group.append(sprite)
        self._shown = 0  # the phase in which they point at a tip's tiles, if they do
        self._part = self._phases = 0
        self._stale = 0  # parts that may be out of date

    def add_text(self, x: int, y: int, columns: int, ink: int = theme.WHITE) -> Text:
        text = Text(x, y, columns, ink=ink, paper=self.PAPER)
        self.group.append(text.grid)
        return text

    def add_counter(self, y: int, caption: bytes, ink: int) -> Text:
        self.add_text(5, y + 4, len(caption), theme.DIM).show(caption)
        return self.add_text(5, y + 14, 8, ink)

    def draw(self, everything: bool = False) -> None:
        """The counters get what the board leaves of the frame."""
        board = self.board
        play = self.play
        board.draw(everything)
        moving = board.glide.moving
        if board.stale and not moving:
            board.hand_back()
        self.draw_scenery()
        if self._phases != play.phases:
            self._phases = play.phases
            self._stale = _PARTS
        while self._stale and board.allowance >= _PART_COST:
            board.allowance -= _PART_COST
            self._stale -= 1
            self._part = (self._part + 1) % _PARTS
            if self._part == 0:
                self.draw_headline()
            elif self._part == 1:
                self.draw_counters()
            else:
                self.draw_score_and_next()
        if self._shown or play.kit.tip >= 0:
            self.point()
        if not moving:
            board.glide.prepare(board.allowance, play.phase == READY)

    def painted(self) -> None:
        self.board.glide.painted()

    def point(self) -> None:
        """At the first and the last of the tip's tiles, while displayio has the whole board."""
        play = self.play
        kit = play.kit
        in_flux = kit.changed or self.board.stale or play.peek
        shown = play.phase == READY and kit.tip >= 0 and not in_flux
        if shown * play.phases != self._shown:
            self._shown = shown * play.phases
            cell = play.rules.cells.find(play.tile)
            for sprite in self._sprites:
                sprite.x = LEFT + cell % SIDE * PITCH + PITCH - _ARROW
                sprite.y = TOP + cell // SIDE * PITCH - 5 if shown else _OFF_SCREEN
                cell = play.rules.cells.rfind(play.tile)

    def say(self, words: bytes, ink: int, amount: int = 0) -> None:
        if words is not self._said:
            self._said = words
            self._headline.recolour(ink)
            self._amount.recolour(ink)
            self._headline.show(words)
        self._amount.grid.y = self._headline.grid.y if amount > 0 else _OFF_SCREEN
        self._amount.show_number(amount)

    def draw_score_and_next(self) -> None:
        rules = self.play.rules
        self.score_text.show_number(rules.score)
        if self._next.bitmap is not self._faces[rules.next_kind]:
            self._next.bitmap = self._faces[rules.next_kind]

    # What a quest changes

    def lay_out(self, art: Art, screen: Screen, widgets: Any) -> BoardView:
        self.group.append(widgets.panel(LEFT - 2, 1, _WIDTH, 16))
        for y in (1, 30, 60, 89):
            self.group.append(widgets.panel(1, y, 56, 28))
        self.add_text(5, 98, 4, theme.DIM).show(b"Next")
        self.score_text = self.add_counter(1, b"Score", theme.GOLD)
        self._streak = self.add_counter(30, b"Streak", theme.GREEN)
        self.add_text(41, 44, 1, theme.GREEN).show(b"x")
        self._merges = self.add_counter(60, b"Merges", theme.PALE)
        return BoardView(self.play, art, screen)

    def draw_scenery(self) -> None:
        """Classic has none."""

    def acting(self) -> bool:
        """Whether the scenery is moving."""
        return False

    def draw_counters(self) -> None:
        self._streak.show_number(self.play.rules.streak)
        self._merges.show_number(self.play.rules.merges)

    def draw_headline(self) -> None:
        rules = self.play.rules
        if self.play.phase <= ENDING:
            self.say(b"No moves left", theme.RED)
        elif rules.room() < 2 and rules.pairs < 2:
            self.say(b"Careful!", theme.RED, rules.gained)
        elif rules.merges:
            self.say(_PRAISE[rules.pairs], theme.GOLD, rules.gained)
        else:
            self.say(b"Pair them up!", theme.PALE)
