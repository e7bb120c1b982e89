"""The logo and a picture of each game."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core import scores, waiting
from facets.core.easing import ease_out
from facets.core.keys import SELECT, START, A
from facets.games.catalogue import GAMES, place_of
from facets.menu.labels import BoldFont, SmallFont, centred
from facets.ui import icons, theme, widgets
from facets.ui.pictures import large_picture
from facets.ui.scene import Scene
from facets.ui.sheets import Sheet
from facets.ui.text import CENTRE, Text, capitalised

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.core.save import Save
    from facets.games.listing import Entry
    from facets.program import Program

_ICON = const(28)
_PITCH = const(31)
_SHOWN = const(5)  # further games go on further pages
_ICONS_Y = const(49)
_LIFT = const(4)
_GLIDE_TICKS = const(7)
_CENTRE = const(80)
_NAME_Y = const(91)
_BLURB_COLUMNS = const(22)
_OFF_SCREEN = const(-200)


class Shelf:
    """What the title shows of the games from `first` on. It takes 50 ms to make, so it is kept."""

    last: Shelf | None = None

    def __init__(self, first: int, save: Save) -> None:
        self.first = first
        group = self.group = displayio.Group()
        group.append(widgets.backdrop())
        group.append(large_picture("ui/logo", 16, 5))
        group.append(widgets.panel(8, 86, 144, 28))
        self.icons = []
        self.names = []  # a label each, as changing a label's text is slow
        self.blurbs = []  # ready, so that moving along allocates nothing
        for place, entry in enumerate(GAMES[first : first + _SHOWN]):
            self.blurbs.append(_blurb(entry, save))
            self.icons.append(Sheet(entry.name + "/icon", _ICON, _ICON).picture(_icon_x(place), 0))
            self.names.append(centred(BoldFont(), entry.name.upper(), _CENTRE, theme.GOLD))
            group.append(self.icons[-1])
            group.append(self.names[-1])
        hints = centred(SmallFont(), f"{icons.A} Play   {icons.START} Options", _CENTRE, theme.PALE)
        hints.y = theme.HINTS_Y
        group.append(hints)


def _icon_x(place: int) -> int:
    return 4 + place * _PITCH


def _blurb(entry: Entry, save: Save) -> tuple[bytes, int]:
    """What is waiting, in the longest wording that fits, or else what the game is. And its ink."""
    games = waiting.read(save, entry)
    if not games:
        return entry.blurb.encode(), theme.PALE
    name = capitalised(games[0][0].name)
    progress = scores.progress(*games[0])
    words = f"{name} saved: {progress}" if progress else name + " is waiting"
    if progress and len(words) > _BLURB_COLUMNS:
        words = f"{name}: {progress}"
    return words.encode(), theme.GREEN


class Title(Scene):
    name = "menu"

    def __init__(self, app: Program) -> None:
        super().__init__(app)
        self._chosen = self._before = self._named = place_of(app.entry.name)
        self._first = self._chosen // _SHOWN * _SHOWN
        self._ticks = _GLIDE_TICKS
        if not Shelf.last or Shelf.last.first != self._first:
            Shelf.last = Shelf(self._first, app.save)
        self._shelf = Shelf.last
        self._pointer = Sheet("ui/pointer", 12, 7).picture(0, _ICONS_Y + _ICON + 1)
        self._blurb = Text(14, 101, _BLURB_COLUMNS, ink=theme.PALE)
        bars = app.handheld.battery_bars()
        battery = Text(146, 1, 2, ink=theme.DIM if bars else theme.RED, paper=None)
        battery.show(icons.BATTERY[bars])
        for layer in (self._shelf.group, self._pointer, self._blurb.grid, battery.grid):
            self.group.append(layer)
        self._show_words()

    def leaving(self) -> None:
        self.group.remove(self._shelf.group)  # a layer can be in only one group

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
        start = _icon_x(self._before - self._first)
        glide = ease_out(_icon_x(self._chosen - self._first) - start, ticks, _GLIDE_TICKS)
        self._pointer.x = start + glide + 8
        if self._named != self._chosen:  # the words take this frame; the pictures move next
            self._show_words()
            return
        for place in range(len(self._shelf.icons)):
            index = self._first + place
            height = lift if index == self._chosen else _LIFT - lift if index == self._before else 0
            self._shelf.icons[place].y = _ICONS_Y - height

    def _show_words(self) -> None:
        self._named = self._chosen
        words, ink = self._shelf.blurbs[self._chosen - self._first]
        self._blurb.recolour(ink)
        self._blurb.show(words, CENTRE)
        names = self._shelf.names
        for place in range(len(names)):
            names[place].y = _NAME_Y if self._first + place == self._chosen else _OFF_SCREEN


SCENE = Title
