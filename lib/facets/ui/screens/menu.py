"""The logo and a picture of each game."""

from __future__ import annotations

from facets.core.easing import ease_out
from facets.core.keys import SELECT, START, A
from facets.games.catalogue import GAMES, place_of
from facets.ui import icons, theme, widgets
from facets.ui.pictures import large_picture
from facets.ui.scene import Scene
from facets.ui.sheets import Sheet
from facets.ui.text import CENTRE, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from facets.app import App
    from facets.core.keys import Keys

ICON = 28
_PITCH = 31
_SHOWN = 5  # further games go on further pages
_ICONS_Y = 49
_LIFT = 4
_GLIDE_TICKS = 7
_NAME_Y = 91


class Menu(Scene):
    name = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chosen = self._before = place_of(app.entry.name)
        self._first = self._chosen // _SHOWN * _SHOWN
        self._named = self._chosen
        self._ticks = _GLIDE_TICKS
        self._arriving = True
        group = self.group
        group.append(widgets.backdrop())
        group.append(large_picture("ui/logo", 16, 5))
        self._icons: list[TileGrid] = []
        group.append(widgets.panel(8, 86, 144, 28))
        self._pointer = Sheet("ui/pointer", 12, 7).picture(0, _ICONS_Y + ICON + 1)
        self._name = app.heading(app.entry.name, theme.WIDTH // 2, _NAME_Y, theme.GOLD)
        self._blurb = Text(14, 101, 22, ink=theme.PALE)
        self._blurb.show(app.entry.blurb, CENTRE)
        bars = app.handheld.battery.bars()
        battery = Text(146, 1, 2, ink=theme.DIM if bars else theme.RED, paper=None)
        battery.show(icons.BATTERY[bars])
        hints = widgets.hints(f"{icons.A} Play   {icons.START} Options")
        for layer in (self._pointer, self._name, self._blurb.grid, battery.grid, hints.grid):
            group.append(layer)

    @property
    def busy(self) -> bool:
        return self._arriving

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
            app.entry = GAMES[self._chosen]
            app.mode = app.entry.modes[0]
            if not 0 <= self._chosen - self._first < _SHOWN:
                app.go("menu")

    def draw(self) -> None:
        ticks = self._ticks
        lift = ease_out(_LIFT, ticks, _GLIDE_TICKS)
        start = self._icon_x(self._before)
        glide = ease_out(self._icon_x(self._chosen) - start, ticks, _GLIDE_TICKS)
        self._pointer.x = start + glide + 8
        if self._named != self._chosen:  # the words take this frame; the pictures move next
            self._named = self._chosen
            self._name.show(self.app.entry.name, theme.WIDTH // 2)
            self._blurb.show(self.app.entry.blurb, CENTRE)
            return
        for place in range(len(self._icons)):
            index = self._first + place
            height = lift if index == self._chosen else _LIFT - lift if index == self._before else 0
            self._icons[place].y = _ICONS_Y - height

    def painted(self) -> None:
        """The pictures arrive one a frame, which spreads the cost of reading them."""
        index = self._first + len(self._icons)
        if len(self._icons) < _SHOWN and index < len(GAMES):
            y = _ICONS_Y - (_LIFT if index == self._chosen else 0)
            self._icons.append(
                Sheet(GAMES[index].name + "/icon", ICON, ICON).picture(self._icon_x(index), y)
            )
            self.group.append(self._icons[-1])
        else:
            self._arriving = False

    def _icon_x(self, index: int) -> int:
        return 4 + (index - self._first) * _PITCH


SCENE = Menu
