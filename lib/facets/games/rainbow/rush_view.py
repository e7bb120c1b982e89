"""Rush's shovels, and what the sky shows before each field."""

from __future__ import annotations

from displayio import Group

from facets.games.rainbow.play import CLEARED, OPENING, ORDER, STRUCK, TELL
from facets.games.rainbow.rush import FIELDS, SHOVELS
from facets.games.rainbow.rush_play import ORDER_TICKS, RushPlay
from facets.ui import icons, theme, widgets
from facets.ui.sheets import set_tile
from facets.ui.text import Text

if False:  # for the type checker
    from collections.abc import Iterator
    from typing import Any

    from facets.games.rainbow.art_view import Art
    from facets.games.rainbow.view import View

_TELLS = (b"Screen", b"Plug", b"Eyes", b"Corner", b"Rivet")
_LAWNS = (  # shade, ground and sprouts: meadow, sand, marsh, snow and night
    (0x185038, 0x206840, 0x70E070),
    (0x886838, 0xA88848, 0x108040),
    (0x104050, 0x185868, 0xD0A010),
    (0x6880B8, 0x90A8D8, 0x28B850),
    (0x101430, 0x202850, 0xA048E0),
)


class RushView:
    def __init__(self, play: RushPlay, art: Art, view: View) -> None:
        self.play = play
        self.view = view
        self.sky = art.sky
        sheet = self.sheet = art.ground(0)
        self.shovels = sheet.grid(8, 16, SHOVELS, x=128, y=2)
        self.marks = sheet.grid(4, 4, FIELDS, x=130, y=14)
        view.hud.group.append(self.shovels)
        view.hud.group.append(self.marks)
        self.group = Group()
        view.sky.group.append(self.group)
        self.phase = CLEARED - 1  # none yet
        self.recolour()
        self.notice_changes()
        for layer in self.parts:
            self.group.append(layer)

    def recolour(self) -> None:
        """The sheet has the lawn's colours at x = 60 to 62."""
        for at, colour in enumerate(_LAWNS[self.play.rules.level]):
            self.sheet.palette[self.sheet.bitmap[60 + at]] = colour

    def draw(self) -> None:
        """In a frame, one layer of the sky comes or goes."""
        if self.play.changes != self.changes:
            self.notice_changes()
        elif self.due:
            self.due -= 1
            self.group.pop()
        elif self.phase < OPENING:
            for layer in self.parts:
                self.group.append(layer)
                return
            if self.phase == ORDER:
                for at in range(self.play.clock * 20 // ORDER_TICKS):
                    set_tile(self.meter, 19 - at, ord(icons.NO_BAR))

    def notice_changes(self) -> None:
        play = self.play
        rules = play.rules
        self.changes = play.changes
        for at in range(SHOVELS):
            set_tile(self.shovels, at, int(at >= rules.shovels))
        cleared = rules.level + (min(rules.slots) > 0)
        for at in range(FIELDS):
            set_tile(self.marks, at, 12 + (at <= rules.level) + (at < cleared))
        message = b""
        if play.phase < OPENING:
            message = (b"Field cleared!", icons.A.encode() + b" Ready", b"Get set...")[play.phase]
        elif play.news == STRUCK:
            message = b"Blue screen! " + (b"Last shovel" if rules.shovels == 1 else b"Two left")
        self.view.hud.message = message
        if play.phase != self.phase:
            self.phase = play.phase
            self.due: int = len(self.group)  # layers that have yet to go
            self.parts = self.layers()

    def layers(self) -> Iterator[Any]:
        level = self.play.rules.level
        if self.phase == CLEARED:
            yield self.line(80, 60, b"%d down, %d to go" % (level + 1, FIELDS - 1 - level))
        elif self.phase == ORDER:
            self.meter = self.line(80, 77, icons.BAR.encode() * 20)
            yield self.meter
            yield self.line(80, 60, b"Remember the order!", theme.WHITE)
        elif self.phase == TELL:
            self.recolour()
            yield self.line(80, 23, b"Field %d of %d" % (level + 1, FIELDS))
            for x, tile, ink, words in (
                (26, 6, theme.GREEN, b"Plain: dig"),
                (102, 9 + 3 * level, theme.RED, _TELLS[level] + b": bad"),
            ):
                group = Group(scale=2, x=x, y=39)
                group.append(widgets.block(-1, -1, 18, 18, ink))
                group.append(self.sheet.grid(16, 16, tile=tile))
                yield group
                yield self.line(x + 16, 78, words, theme.WHITE)

    def line(self, x: int, y: int, words: bytes, ink: int = theme.GOLD) -> Any:
        """Centred on x, in one band of the sky."""
        sky = self.sky
        text = Text(x - 3 * len(words), y, len(words), 1, ink, sky.palette[sky.bitmap[0, y - 20]])
        text.show(words)
        return text.grid
