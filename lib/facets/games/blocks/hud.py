"""What stands beside the well: the held piece, those to come, meters, and names for clears."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from facets.games.blocks.pieces import BOX, CELL_X, CELL_Y, KIND_MASK, LONG, shape_of
from facets.games.blocks.scoring import MINI_SPIN
from facets.games.blocks.well_grid import BLANK, CELL, GREY
from facets.ui import theme
from facets.ui.sheets import make_palette, one_bit, set_tile, set_visible
from facets.ui.text import Text

if False:  # for the type checker
    from typing import Any

    from facets.games.blocks.rules import Rules
    from facets.ui.sheets import Sheet

TAG_WIDTH = 46
TAG_HEIGHT = 9

# tags.bmp is black and white, to be small. It names one to four lines, and then these.
_MINI = const(4)
_SPIN = const(5)
_BACK_TO_BACK = const(6)
_COMBO = const(7)
_PERFECT = const(8)
_LEVEL_UP = const(9)
TAG_COLOURS = (
    0xC0C8F0, 0xC0C8F0, 0xF8F8F8, 0x80E8F0, 0xE8C8F8,
    0xC888F8, 0xF8B050, 0x70E070, 0xF8D048, 0x78C0F8,
)  # fmt: skip

_SLOTS = const(6)
_WIDTH = const(48)  # of a panel
_LENGTH = const(40)  # of a meter


class Preview:
    """A piece as it will appear, in the middle of a panel."""

    def __init__(self, group: Group, sheet: Sheet, x: int, y: int) -> None:
        self.grid = sheet.grid(CELL, CELL, 4, 2, x, y, BLANK)
        self.x = x + _WIDTH // 2
        self.y = y
        self.drawn = 0
        group.append(self.grid)

    def show(self, block: int, spent: bool = False) -> None:
        if block * 2 + spent == self.drawn or not block:
            return
        self.drawn = block * 2 + spent
        grid = self.grid
        kind = block & KIND_MASK
        grid.x = self.x - BOX[kind] * CELL // 2
        grid.y = self.y - (CELL // 2 if kind == LONG else 0)
        for at in range(8):
            grid[at] = BLANK
        shape = shape_of(block, 0)
        for cell in range(shape, shape + 4):
            grid[CELL_Y[cell] * 4 + CELL_X[cell]] = (block >> 3) + (GREY if spent else 0)


class Meter:
    """A bar along the foot of a panel. Only the pixels that change are repainted."""

    def __init__(self, group: Group, x: int, y: int, colour: int) -> None:
        self.bitmap = Bitmap(_LENGTH, 3, 3)
        self.length = 0
        palette = make_palette([theme.NIGHT, colour, (colour >> 2 & 0x3F3F3F) * 3], None)
        group.append(TileGrid(self.bitmap, pixel_shader=palette, x=x + 4, y=y + 22))

    def show(self, amount: int, whole: int) -> None:
        before = self.length
        length = self.length = _LENGTH * amount // whole
        if length < before:
            bitmaptools.fill_region(self.bitmap, length, 0, before, 3, 0)
        elif length > before:
            bitmaptools.fill_region(self.bitmap, before, 0, length, 1, 1)
            bitmaptools.fill_region(self.bitmap, before, 1, length, 3, 2)


class Tags:
    """Names what a piece has scored. The tags come, and later go, one a frame."""

    def __init__(self, group: Group, y: int, rules: Rules) -> None:
        self.rules = rules
        bitmap = one_bit("blocks/tags", TAG_WIDTH, len(TAG_COLOURS) * TAG_HEIGHT)
        self.slots: list[Any] = []
        for _ in range(_SLOTS):
            palette = Palette(2)
            palette[0] = theme.NIGHT
            slot = TileGrid(bitmap, pixel_shader=palette, tile_height=TAG_HEIGHT, x=1, y=y)
            self.slots.append(slot)
            y += TAG_HEIGHT
        self.combo = Text(34, y, 2, ink=theme.NIGHT, paper=None)
        for layer in self.slots + [self.combo.grid]:
            layer.hidden = True
            group.append(layer)
        self.wanted = bytearray(_SLOTS)
        self.locks = rules.locks
        self.level = rules.level
        self.count = 0
        self.step = 0  # of the combo
        self.next = _SLOTS  # the slot to bring up to date
        self.due = 0

    def draw(self) -> None:
        rules = self.rules
        if rules.locks != self.locks:
            self.locks = rules.locks
            if rules.award.lines or rules.award.spin:
                self.choose()
        elif self.next < _SLOTS:
            slot = self.slots[self.next]
            tag = self.wanted[self.next]
            wanted = self.next < self.count
            set_visible(slot, wanted)
            if self.combo.grid.y == slot.y:
                set_visible(self.combo.grid, False)
            if wanted:
                set_tile(slot, 0, tag)
                slot.pixel_shader[1] = TAG_COLOURS[tag]
                if tag == _COMBO:
                    self.combo.grid.y = slot.y
                    self.combo.show_number(self.step)
                    set_visible(self.combo.grid, True)
            self.next += 1
        elif self.due:
            self.due -= 1
            if not self.due:
                self.count = self.next = 0

    def choose(self) -> None:
        award = self.rules.award
        self.count = self.next = 0
        self.due = 100
        self.step = award.combo
        self.add(_BACK_TO_BACK, award.back_to_back)
        self.add(_MINI, award.spin == MINI_SPIN)
        self.add(_SPIN, award.spin > 0)
        self.add(award.lines - 1, award.lines > 0)
        self.add(_COMBO, award.combo > 0)
        self.add(_PERFECT, award.perfect)
        self.add(_LEVEL_UP, self.rules.level > self.level)
        self.level = self.rules.level

    def add(self, tag: int, amount: bool) -> None:
        if amount and self.count < _SLOTS:
            self.wanted[self.count] = tag
            self.count += 1
