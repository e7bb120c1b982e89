"""The logo and a picture of each game."""

from __future__ import annotations

import displayio

from facets.core.easing import ease_out
from facets.core.keys import SELECT, START, A
from facets.games.catalogue import GAMES, place_of
from facets.menu.labels import BoldFont, SmallFont, centred
from facets.ui import icons, theme, widgets
from facets.ui.pictures import large_picture
from facets.ui.scene import Scene
from facets.ui.sheets import Sheet
from facets.ui.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.core.keys import Keys
    from facets.program import Program

ICON = 28
_PITCH = 31
_SHOWN = 5  # further games go on further pages
_ICONS_Y = 49
_LIFT = 4
_GLIDE_TICKS = 7
_CENTRE = theme.WIDTH // 2


class Title(Scene):
    name = "menu"

    def __init__(self, app: Program) -> None:
        super().__init__(app)
        self._chosen = self._before = place_of(app.entry.name)
        self._first = self._chosen // _SHOWN * _SHOWN
        self._ticks = _GLIDE_TICKS
        self._icons = [
            Sheet(GAMES[index].name + "/icon", ICON, ICON).picture(self._icon_x(index), _ICONS_Y)
            for index in range(self._first, min(self._first + _SHOWN, len(GAMES)))
        ]
        self._pointer = Sheet("ui/pointer", 12, 7).picture(0, _ICONS_Y + ICON + 1)
        self._words = displayio.Group()
        self._write_name()
        bars = app.handheld.battery.bars()
        battery = Text(146, 1, 2, ink=theme.DIM if bars else theme.RED, paper=None)
        battery.show(icons.BATTERY[bars])
        hints = f"{icons.A} Play   {icons.START} Options"
        for layer in (
            widgets.backdrop(),
            large_picture("ui/logo", 16, 5),
            widgets.panel(8, 86, 144, 28),
            self._words,
            self._pointer,
            battery.grid,
            centred(SmallFont(), hints, _CENTRE, theme.HINTS_Y, theme.PALE),
        ):
            self.group.append(layer)
        for icon in self._icons:
            self.group.append(icon)

    def tick(self, keys: Keys) -> None:
        app = self.app
        if self._ticks < _GLIDE_TICKS:
            self._ticks += 1
        if keys.pressed & (A | START | SELECT):
            app.cues.sound("ui/accept")
            app.go("modes" if keys.pressed & A else "options")
        elif keys.dx or keys.dy:
            app.cues.sound("ui/move")
            self._before = self._chosen
            self._chosen = (self._chosen + keys.dx + keys.dy) % len(GAMES)
            self._ticks = _GLIDE_TICKS if app.options.reduced_motion else 0
            app.choose(GAMES[self._chosen], GAMES[self._chosen].modes[0])
            if not 0 <= self._chosen - self._first < _SHOWN:
                app.go("menu")

    def draw(self) -> None:
        ticks = self._ticks
        lift = ease_out(_LIFT, ticks, _GLIDE_TICKS)
        start = self._icon_x(self._before)
        glide = ease_out(self._icon_x(self._chosen) - start, ticks, _GLIDE_TICKS)
        self._pointer.x = start + glide + 8
        if self._named != self._chosen:  # the words take this frame; the pictures move next
            self._write_name()
            return
        for place in range(len(self._icons)):
            index = self._first + place
            height = lift if index == self._chosen else _LIFT - lift if index == self._before else 0
            self._icons[place].y = _ICONS_Y - height

    def _write_name(self) -> None:
        entry = self.app.entry
        self._named = self._chosen
        while len(self._words):
            self._words.pop()
        self._words.append(centred(BoldFont(), entry.name.upper(), _CENTRE, 91, theme.GOLD))
        self._words.append(centred(SmallFont(), entry.blurb, _CENTRE, 101, theme.PALE))

    def _icon_x(self, index: int) -> int:
        return 4 + (index - self._first) * _PITCH


SCENE = Title
