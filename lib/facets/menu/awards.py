"""The gallery: a page of awards for each game, and one for those over all games."""

from __future__ import annotations

import displayio
from bitmaptools import fill_region
from micropython import const

from facets.core import career
from facets.core.keys import START, A, B
from facets.games.listing import Entry
from facets.modules import borrow
from facets.ui import headings, icons, page, sheets, theme
from facets.ui.text import CENTRE, RIGHT, Text

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.menu.program import MenuProgram

    Award = tuple[int, int, bytes, bytes, bool]  # figure, goal, name, how, whether in seconds
    Picture = tuple[displayio.Bitmap, displayio.Palette]

_BANNER = const(24)
_PICTURE = const(20)
_PITCH = const(24)
_SHOWN = const(6)  # further awards go on further shelves
_SHELF_Y = const(36)
_BAR = const(120)
_COLUMNS = const(24)
_ALL = Entry("ui", "", colour=0x9050F0)  # named for the folder that has its sheets


class Awards(page.Page):
    """It opens at the chosen game. With `figures`, that page's lifetime figures show instead."""

    name = "awards"

    def __init__(self, app: MenuProgram, place: int = -1, figures: bool = False) -> None:
        self.place = app.games.index(app.entry) if place < 0 else place
        self.figures = figures
        entry = (app.games + (_ALL,))[self.place]
        game = "" if entry is _ALL else entry.name
        self.dress(app, entry, game or "All games")
        if game:
            values = career.read(app.save, game)
        else:
            values = career.totals(app.save, [other.name for other in app.games])
        try:
            rows = career.awards(game)
        except ValueError as error:
            app.tell_once(str(error))
            rows = []
        awards = [
            (values[at], row[0], row[1], row[2], not game and at == 2)
            for at, row in enumerate(rows)
            if row[0]
        ]
        won = sum([award[0] >= award[1] for award in awards])
        panel = entry.shade(theme.PANEL)
        head = Text(8, _BANNER + 1, _COLUMNS, 1, theme.PALE, panel)
        self.group.append(head.grid)
        self.body = None
        if figures:
            head.show(b"Lifetime figures", CENTRE)
            self.body = borrow("facets.menu.figures").Table(self.group, entry, game, rows, values)
        elif awards:
            head.show(b"%d of %d awards won" % (won, len(awards)), CENTRE)
            head.recolour(theme.GOLD if won == len(awards) else theme.PALE)
            self.body = Shelf(self.group, entry, awards, _pictures(app, entry.name, len(awards)))
        else:
            head.show(b"No awards here", CENTRE)
            head.grid.y = 64

    def dress(self, app: MenuProgram, entry: Entry, title: str) -> None:
        """The frame in the game's colours, under its banner."""
        banner = app.picture(entry.name + "/banner", theme.WIDTH, _BANNER, 2)
        other = "Awards " if self.figures else "Figures"
        hints = f"{icons.UP}{icons.DOWN} Game {icons.A} {other} {icons.B} Back"
        super().__init__(app, "" if banner else title, hints)
        palette = sheets.make_palette([entry.shade(colour) for colour in page.colours], None)
        for at in range(2):  # the frame's halves
            self.group[at].pixel_shader = palette  # type: ignore[union-attr]
        if banner:
            for at, bitmap in enumerate(banner[0]):
                y = at * bitmap.height
                self.group.append(displayio.TileGrid(bitmap, pixel_shader=banner[1], y=y))

    def tick(self, keys: Keys) -> None:
        app, body = self.app, self.body
        if keys.pressed & (B | START):
            self.leave("ui/back", "menu")
        elif keys.pressed & A or keys.dy:
            app.cues.sound("ui/move")
            place = (self.place + keys.dy) % (len(app.games) + 1)
            app.go(Awards, place, self.figures != bool(keys.pressed & A))  # with no new import
        elif keys.dx and body and body.count > 1:
            app.cues.sound("ui/move")
            body.chosen = (body.chosen + keys.dx) % body.count

    def draw(self) -> None:
        if self.body:
            self.body.draw()


def _pictures(app: MenuProgram, folder: str, count: int) -> list[Picture]:
    """As many as its sheet has, and then the stock medal, if that is there."""
    found: list[Picture] = []
    fault = ""
    for most in range(count, 0, -1):
        try:
            bitmaps, colours = sheets.load(folder + "/awards", _PICTURE, _PICTURE * most, 0, most)
        except ValueError as error:
            fault = fault or str(error)
            if "must be" in fault:  # it may only be short
                continue
        else:
            fault = ""
            palette = sheets.make_palette(colours, None)
            found = [(bitmap, palette) for bitmap in bitmaps]
        break
    if fault and not fault.endswith(" is missing"):
        app.tell_once(fault)
    medal = len(found) < count and app.picture("ui/medal", _PICTURE, _PICTURE, 1)
    return found + [(medal[0][0], medal[1])] * (count - len(found)) if medal else found


class Shelf:
    """A row of awards, and under it the chosen one's name, feat and progress."""

    def __init__(
        self, group: displayio.Group, entry: Entry, awards: list[Award], pictures: list[Picture]
    ) -> None:
        self.awards = awards
        self.count = len(awards)
        self.chosen = 0
        self.marked = self.first = -1
        self.due = 0  # how many frames it needs to catch up
        shade = entry.shade
        panel = shade(theme.PANEL)
        plate = displayio.Bitmap(_PITCH, _PITCH, 4)
        for start, end, value in ((1, 23, 1), (1, 22, 2), (2, 22, 3)):
            fill_region(plate, start, start, end, end, value)
        sunken = sheets.make_palette([panel, shade(0x60), theme.NIGHT, shade(0x20)], None)
        raised = sheets.make_palette([panel, shade(0x60), shade(0xF0), shade(0xA0)], None)
        self.slots = []
        dimmed: dict[int, displayio.Palette] = {}
        for at, award in enumerate(awards):
            won = award[0] >= award[1]
            slot = displayio.Group(x=8 + at % _SHOWN * _PITCH + 12 * max(0, _SHOWN - self.count))
            slot.y = -200
            slot.append(displayio.TileGrid(plate, pixel_shader=raised if won else sunken))
            if at < len(pictures):
                bitmap, palette = pictures[at]
                if not won:
                    key = id(palette)
                    palette = dimmed[key] = dimmed.get(key) or _dimmed(palette, entry)
                slot.append(displayio.TileGrid(bitmap, pixel_shader=palette, x=2, y=2))
            self.slots.append(slot)
            group.append(slot)
        ring = displayio.Bitmap(_PITCH, _PITCH, 4)
        for start, end, value in ((0, 24, 1), (1, 23, 2), (2, 22, 0)):
            fill_region(ring, start, start, end, end, value)
        palette = sheets.make_palette([sheets.CLEAR, theme.WHITE, theme.GOLD], None)
        self.ring = displayio.TileGrid(ring, pixel_shader=palette, y=_SHELF_Y)
        self.title = headings.Heading(b"", 80, 64)
        self.lines = [Text(8, y, _COLUMNS, 1, theme.PALE, panel) for y in (74, 84, 104)]
        self.bar = displayio.Bitmap(_BAR + 2, 7, 4)
        self.inks = sheets.make_palette([theme.NIGHT, shade(0x70), 0, theme.WHITE], None)
        bar = displayio.TileGrid(self.bar, pixel_shader=self.inks, x=19, y=96)
        for layer in (self.ring, self.title, bar):
            group.append(layer)
        if self.count > _SHOWN:
            self.lines.append(Text(8, _BANNER + 1, _COLUMNS, 1, theme.GOLD, None))
            self.lines[-1].show(icons.LEFT + " " * (_COLUMNS - 2) + icons.RIGHT, RIGHT)
        for line in self.lines:
            group.append(line.grid)

    def draw(self) -> None:
        """After a move, the shelf, the words and the progress take a frame each."""
        opening = self.marked < 0
        if self.chosen != self.marked:
            self.marked = self.chosen
            self.due = 3
            self.ring.x = self.slots[self.chosen].x
        for _ in range(self.due if opening else min(self.due, 1)):
            self.due -= 1
            (self.show_progress, self.show_words, self.show_shelf)[self.due]()

    def show_shelf(self) -> None:
        first = self.chosen // _SHOWN * _SHOWN
        for at in range(self.count if first != self.first else 0):
            self.slots[at].y = _SHELF_Y if first <= at < first + _SHOWN else -200
        self.first = first

    def show_words(self) -> None:
        value, goal, name, how, _ = self.awards[self.chosen]
        name = name.upper()
        while headings.width(name) > 148:
            name = name.rstrip(b".")[:-1] + b".."
        self.title.show(name, 80)
        self.title.recolour(theme.GOLD if value >= goal else theme.WHITE)
        cut = len(how) if len(how) <= _COLUMNS else how.rfind(b" ", 0, _COLUMNS + 1)
        if len(how) - cut > _COLUMNS + 1:  # a split word is better than a lost one
            cut = _COLUMNS
        self.lines[0].show(how[:cut], CENTRE)
        self.lines[1].show(how[cut:].strip(), CENTRE)

    def show_progress(self) -> None:
        value, goal, _, _, in_seconds = self.awards[self.chosen]
        won = value >= goal
        if won:
            words = icons.TICK + " Won"
        elif goal == 1:
            words = "Not won yet"
        elif in_seconds:
            words = f"{_hours(value)} of {_hours(goal + 359)} hours"
        else:
            of = " of " if goal < 10_000_000 else "/"
            words = f"{value:,}{of}{goal:,}"
        self.lines[2].show(words, CENTRE)
        self.lines[2].recolour(theme.GOLD if won else theme.WHITE)
        self.inks[2] = theme.GOLD if won else theme.GREEN
        full = _BAR if won else max(_BAR * value // goal, min(value, 1))  # so that the first shows
        fill_region(self.bar, 1, 1, 1 + _BAR, 6, 1)
        if full:
            fill_region(self.bar, 1, 1, 1 + full, 6, 2)
            fill_region(self.bar, 1, 2, 1 + full, 3, 3)


def _dimmed(palette: displayio.Palette, entry: Entry) -> displayio.Palette:
    """In dark shades of the game's colour. It is opaque, on the ground of a sunken plate."""
    dim = displayio.Palette(len(palette))
    for at in range(len(palette)):
        colour: int = palette[at]  # type: ignore[assignment]
        light = ((colour >> 16) + (colour >> 7 & 510) + (colour & 255)) // 170
        dim[at] = entry.shade(0x20 if palette.is_transparent(at) else 0x30 + 16 * light)
    return dim


def _hours(seconds: int) -> str:
    whole, tenths = divmod(seconds // 360, 10)
    return f"{whole}.{tenths}" if tenths and whole < 1000 else str(whole)


SCENE = Awards
