"""The whole screen: the board, a headline above it, and the stage and counters beside it."""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.slide.art_view import LEFT, PITCH, TOP
from facets.games.slide.board_view import BoardView
from facets.games.slide.looks import TINTS, look_of
from facets.games.slide.meter_view import Meter
from facets.games.slide.play import READY
from facets.games.slide.rules import SIDE, TOP_STREAK
from facets.games.slide.stage_view import Stage
from facets.ui import icons, theme
from facets.ui.sheets import Sheet
from facets.ui.text import Text

if False:  # for the type checker
    from facets.games.slide.art_view import Art
    from facets.games.slide.play import Play
    from facets.hardware.screen import Screen

_PRAISE = const((b"", b"Merge", b"Double!", b"Triple!", b"Quadruple!"))
_MERGES = const(20)  # to each room of classic's dungeon
_WIDTH = const(98)  # inside the board's rim
_PARTS = const(3)  # of the counters, drawn one at a time
_COST = const(55)  # of the board's allowance, for each
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once
_SIZE = const(11)  # of an arrow

sheet = Sheet("tips/pointer", _SIZE, _SIZE, 0)  # ui/pointer.py would take too much of the heap


class View:
    """The counters' captions and icons are part of the stage's trim."""

    HINTS = f"{icons.PAD} Slide   {icons.START} Pause".encode()
    BOARD = BoardView

    def __init__(self, play: Play, art: Art, screen: Screen) -> None:
        self.play = play
        self.art = art
        self.stage = Stage(play, screen, art.mode)
        self.board = self.BOARD(play, art, screen)
        group = self.group = displayio.Group()  # with no backdrop: what it leaves bare is black
        columns = len(self.HINTS)
        self.add_text(80 - 3 * columns, theme.HINTS_Y, columns, theme.PALE).show(self.HINTS)
        self.headline = self.add_text(LEFT + 3, 4, 15)
        self.amount = self.add_text(LEFT + 70, 4, 4)
        self.words = b""
        self.score = self.add_text(13, 0, 7, theme.GOLD)
        self.goal = Meter(group, 8, 9)
        self.meter = Meter(group, 5, 74)
        self.rim = displayio.Palette(1)
        across, down = displayio.Bitmap(_WIDTH, 1, 1), displayio.Bitmap(1, _WIDTH, 1)
        for line, x, y in (
            (across, 1, 0),
            (across, 1, _WIDTH + 1),
            (down, 0, 1),
            (down, _WIDTH + 1, 1),
        ):
            group.append(
                displayio.TileGrid(line, pixel_shader=self.rim, x=LEFT - 2 + x, y=TOP - 2 + y)
            )
        self.lay_out()
        self.next = displayio.TileGrid(art.faces[0], pixel_shader=art.palette, x=32, y=93)
        group.append(self.next)
        group.append(self.board.group)
        self.sprites: list[displayio.TileGrid] = []  # two arrows, once a tip needs them
        self.shown = 0  # the phase in which the sprites point at a tip's tiles, if they do
        self.part = self.phases = 0
        self.stale = 0  # parts that may be out of date

    def add_text(self, x: int, y: int, columns: int, ink: int = theme.WHITE) -> Text:
        text = Text(x, y, columns, ink=ink, paper=0)
        self.group.append(text.grid)
        return text

    def draw(self, everything: bool = False) -> None:
        """The stage and the counters get what the board leaves of the frame."""
        board = self.board
        play = self.play
        stage = self.stage
        if self.phases != play.phases:
            self.phases = play.phases
            self.stale = _PARTS
            self.arrange()
            look = look_of(stage.floor)
            if look != board.look:
                board.recolour(look)
                self.rim[0] = TINTS[look]
        board.draw(everything)
        if board.stale and not board.glide.moving:
            board.hand_back()
        board.allowance = stage.draw(board.allowance)
        while self.stale and board.allowance >= _COST:
            board.allowance -= _COST
            self.stale -= 1
            self.part = (self.part + 1) % _PARTS
            if self.part == 0:
                self.draw_headline()
            elif self.part == 1:
                self.draw_meters()
            else:
                self.draw_counters()
        if self.shown or play.kit.tip >= 0:
            self.point()

    def point(self) -> None:
        """At the first and the last of the tip's tiles, while displayio has the whole board."""
        play = self.play
        kit = play.kit
        busy = kit.changed or self.board.stale or play.peek
        shown = play.phase == READY and kit.tip >= 0 and not busy
        if shown * play.phases != self.shown:
            self.shown = shown * play.phases
            while len(self.sprites) < 2:
                self.sprites.append(sheet.picture(0, _OFF_SCREEN))
                self.group.append(self.sprites[-1])
            cell = play.rules.cells.find(play.tile)
            for sprite in self.sprites:
                sprite.x = LEFT + cell % SIDE * PITCH + PITCH - _SIZE
                sprite.y = TOP + cell // SIDE * PITCH - 5 if shown and cell >= 0 else _OFF_SCREEN
                cell = play.rules.cells.rfind(play.tile)

    def say(self, words: bytes, ink: int, amount: int = 0) -> None:
        if words is not self.words:
            self.words = words
            self.headline.recolour(ink)
            self.amount.recolour(ink)
            self.headline.show(words)
        self.amount.grid.y = self.headline.grid.y if amount > 0 else _OFF_SCREEN
        self.amount.show_number(amount)

    def draw_counters(self) -> None:
        rules = self.play.rules
        self.score.show_number(rules.score)
        if self.next.bitmap is not self.art.faces[rules.next_kind]:
            self.next.bitmap = self.art.faces[rules.next_kind]
        self.draw_totals()

    # What a quest changes

    def lay_out(self) -> None:
        self.streak = self.add_text(47, 65, 1, theme.GREEN)
        self.merges = self.add_text(38, 82, 3)

    def arrange(self) -> None:
        """Tell the stage how things stand."""
        rules = self.play.rules
        self.stage.arrange(1 + rules.merges // _MERGES, rules.room() < 2, -1, -1)

    def draw_totals(self) -> None:
        self.merges.show_number(self.play.rules.merges)

    def draw_meters(self) -> None:
        rules = self.play.rules
        self.streak.show_number(rules.streak)
        self.meter.show(2, rules.streak, TOP_STREAK)
        self.goal.show(1, rules.merges % _MERGES, _MERGES)

    def draw_headline(self) -> None:
        rules = self.play.rules
        if self.play.is_over():
            self.say(b"No moves left", theme.RED)
        elif rules.room() < 2 and rules.pairs < 2:
            self.say(b"Careful!", theme.RED, rules.gained)
        elif rules.merges:
            self.say(_PRAISE[rules.pairs], theme.GOLD, rules.gained)
        else:
            self.say(b"Pair them up!", theme.PALE)
