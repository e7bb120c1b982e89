"""One page of the gallery's awards: their pictures, and the chosen one's words and progress."""

from __future__ import annotations

from bitmaptools import fill_region
from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from facets.ui import headings, icons, sheets, theme
from facets.ui.text import CENTRE, Text

if False:  # for the type checker
    from typing import Any

    from facets.games.listing import Entry
    from facets.menu.program import MenuProgram

    Award = tuple[int, int, bytes, bytes, bool]  # figure, goal, name, how, whether in seconds
    Pictures = tuple[list[Bitmap], list[int]]

SHOWN = const(6)  # further awards go on further shelves
_PICTURE = const(20)
_PITCH = const(24)
_SHELF_Y = const(36)
_AWAY = const(-200)
_BAR = const(120)
_COLUMNS = const(24)


def _pictures(app: MenuProgram, name: str, count: int) -> Pictures:
    """The first `count` of a sheet or, if it is short, all that it has."""
    text = ""
    for most in range(count, 0, -1):
        try:
            return sheets.load(name, _PICTURE, _PICTURE * most, 0, most)
        except ValueError as error:
            text = text or str(error)
            if "must be" not in text:
                break
    if not text.endswith(" is missing"):
        app.tell_once(text)
    return [], []


class Shelf:
    """A row of awards, and under it the chosen one's name, feat and progress."""

    def __init__(self, app: MenuProgram, group: Group, entry: Entry, awards: list[Award]) -> None:
        self.awards = awards
        count = self.count = len(awards)
        self.chosen = 0
        self.shown = -1
        self.due = 0  # how many frames it needs to catch up
        shades = [entry.shade(level << 4) for level in range(16)]
        paper = shades[theme.PANEL >> 4 & 15]
        bitmap = Bitmap(_PITCH, _PITCH, 4)  # a margin, a lit edge and a shaded one
        fill_region(bitmap, 1, 1, 23, 2, 1)
        fill_region(bitmap, 1, 1, 2, 23, 1)
        fill_region(bitmap, 2, 22, 23, 23, 2)
        fill_region(bitmap, 22, 2, 23, 23, 2)
        self.rims = [  # not won, won, and chosen
            sheets.make_palette([paper, theme.NIGHT, shades[6]], None),
            sheets.make_palette([paper, shades[15], shades[7]], None),
            sheets.make_palette([theme.WHITE, theme.GOLD, theme.GOLD], None),
        ]
        self.slots: list[Any] = []
        bitmaps, colours = _pictures(app, entry.name + "/awards", count)
        palettes = _palettes(colours, shades)
        first = len(bitmaps)  # the first that has the stock medal
        for at in range(count):
            if at == first:
                bitmaps, colours = _pictures(app, "ui/medal", 1)
                palettes = _palettes(colours, shades)
            won = awards[at][0] >= awards[at][1]
            x = 8 + at % SHOWN * _PITCH + _PITCH // 2 * max(0, SHOWN - count)
            slot = Group(x=x, y=_SHELF_Y if at < SHOWN else _AWAY)
            slot.append(TileGrid(bitmap, pixel_shader=self.rims[won]))
            if bitmaps:
                picture = bitmaps[at if at < first else 0]
                slot.append(TileGrid(picture, pixel_shader=palettes[won], x=2, y=2))
            self.slots.append(slot)
            group.append(slot)
        self.title = headings.Heading(b"", 80, 63)
        self.lines = [Text(8, y, _COLUMNS, 1, theme.PALE, paper) for y in (74, 84, 104)]
        self.bar = Bitmap(_BAR, 5, 4)
        self.palette = sheets.make_palette([shades[8], 0, theme.WHITE], None)
        group.append(TileGrid(self.bar, pixel_shader=self.palette, x=20, y=97))
        group.append(self.title)
        for line in self.lines:
            group.append(line.grid)

    def draw(self) -> None:
        """After a move, the mark, the name, the feat and the progress take a frame each."""
        opening = self.shown < 0
        if self.chosen != self.shown:
            self.move()
            if not opening:
                return
        if self.due > 3:
            self.turn()
            return
        value, goal, _, _, _ = self.awards[self.chosen]
        won = value >= goal
        if self.due == 3:
            self.title.show(self.words[0], 80)
            self.title.recolour(theme.GOLD if won else theme.WHITE)
        if self.due == 2 or opening:
            self.lines[0].show(self.words[1], CENTRE)
            self.lines[1].show(self.words[2], CENTRE)
        if self.due == 1 or opening:
            self.lines[2].show(self.words[3], CENTRE)
            self.lines[2].recolour(theme.GOLD if won else theme.WHITE)
            self.palette[1] = theme.GOLD if won else theme.GREEN
            self.bar.fill(0)
            if value:
                width = _BAR if won else max(_BAR * value // goal, 1)
                fill_region(self.bar, 0, 0, width, 5, 1)
                fill_region(self.bar, 0, 1, width, 2, 2)
        self.due = 0 if opening else max(0, self.due - 1)

    def move(self) -> None:
        """The words are made here, as this frame has time for a collection."""
        shown, chosen = max(0, self.shown), self.chosen
        self.shown = chosen
        award = self.awards[shown]
        self.slots[shown][0].pixel_shader = self.rims[award[0] >= award[1]]
        self.slots[chosen][0].pixel_shader = self.rims[2]
        self.due = SHOWN if self.due > 3 or shown // SHOWN != chosen // SHOWN else 3
        value, goal, name, text, seconds = self.awards[chosen]
        name = name.upper()
        while len(name) > 14 and headings.width(name) > 148:
            name = name.rstrip(b".")[:-1] + b".."
        at = len(text) if len(text) <= _COLUMNS else text.rfind(b" ", 0, _COLUMNS + 1)
        if len(text) - at > _COLUMNS + 1:  # a split word is better than a lost one
            at = _COLUMNS
        self.words = name, text[:at], text[at:].strip(), _progress(value, goal, seconds).encode()

    def turn(self) -> None:
        """To the chosen award's shelf, two places a frame."""
        self.due -= 1
        for at in range(self.count):
            if at % SHOWN // 2 == SHOWN - 1 - self.due:
                self.slots[at].y = _SHELF_Y if at // SHOWN == self.chosen // SHOWN else _AWAY


def _palettes(colours: list[int], shades: list[int]) -> tuple[Palette, Palette]:
    """For an award to come, in shades of the game's colour, and for one that is won."""
    dim, bright = Palette(len(colours) or 1), Palette(len(colours) or 1)
    at = 0
    for colour in colours:
        if colour == 0xFF00FF:
            dim[at], bright[at] = shades[2], shades[10]
        else:
            dim[at], bright[at] = shades[3 + (colour >> 22) + (colour >> 13 & 7)], colour
        at += 1
    return dim, bright


def _progress(value: int, goal: int, seconds: bool) -> str:
    if value >= goal:
        return icons.TICK + " Won"
    if goal == 1:
        return "Not won yet"
    if seconds:  # in tenths of an hour, with the goal's rounded up
        value, goal = value // 360, (goal + 359) // 360
        text = f"{value // 10}.{value % 10} of {goal // 10}.{goal % 10} hours".replace(".0", "")
        return text[:-4] if len(text) > _COLUMNS else text
    return ("{:,} of {:,}" if goal < 10_000_000 else "{:,}/{:,}").format(value, goal)
