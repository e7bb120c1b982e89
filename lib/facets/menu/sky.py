"""All that is behind the title's choices: the scene, the logo, and what moves round it."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core.easing import ease_both, hop
from facets.ui import sheets, theme, widgets

if False:  # for the type checker
    from facets.menu.program import MenuProgram

_FLOOR_Y = const(96)  # below this it is plain, for the words
_LOGO_X = const(16)
_LOGO_Y = const(7)
_BANDS = const(9)  # of the logo. The shine is two pixels further on in each, so that it slants
_SHINE_TICKS = const(300)  # from one shine to the next
_SPRITE = const(9)
# The sheet's tiles: three sizes of twinkle, a blank, each gem's face, and each gem edge on.
_BLANK = const(3)
_GEMS = const(6)
_LAP = const(600)  # ticks for a gem to go round the logo, and then everything repeats
_TWINKLE = const(b"\x00\x01\x02\x01\x00\x03")
_STARS = const(b"\x02\x02\x70\x00\x0e\x2f\x8f\x12\x2c\x00\x96\x2b\x12\x08\x55\x01\x77\x07\x03\x14")


class Sky:
    def __init__(self, app: MenuProgram) -> None:
        self.ticks = self.drawn = 0
        self.odd = 0  # which half of the gems moves next
        group = self.group = displayio.Group()
        self.add_scene(app)
        group.append(widgets.block(0, _FLOOR_Y, theme.WIDTH, theme.HINTS_Y - _FLOOR_Y, theme.WELL))
        group.append(widgets.block(0, theme.HINTS_Y, theme.WIDTH, 10, theme.NIGHT))
        self.sprites = []  # the gems, which pass behind the logo, and then a twinkle
        sprites = app.picture("ui/sparkles", (4 + 2 * _GEMS) * _SPRITE, _SPRITE, 1)
        if sprites:
            (bitmap,), palette = sprites
            for _ in range(_GEMS + 1):
                self.sprites.append(
                    displayio.TileGrid(
                        bitmap, pixel_shader=palette, tile_width=_SPRITE, default_tile=_BLANK
                    )
                )
            for gem in range(_GEMS):
                group.append(self.sprites[gem])
        self.add_logo()
        if sprites:
            group.append(self.sprites[_GEMS])
            for gem in range(_GEMS):
                self.orbit(gem)

    def add_scene(self, app: MenuProgram) -> None:
        half = app.picture("ui/title", theme.WIDTH // 2, _FLOOR_Y, 3)
        if not half:
            self.group.append(widgets.backdrop())
            return
        bitmaps, palette = half
        for band, bitmap in enumerate(bitmaps):
            for x in (0, bitmap.width):
                grid = displayio.TileGrid(bitmap, pixel_shader=palette, x=x, y=band * bitmap.height)
                grid.flip_x = x > 0
                self.group.append(grid)

    def add_logo(self) -> None:
        """The shine is a few more columns of it, in paler colours."""
        bitmaps, colours = sheets.load("ui/logo", 128, 4 * _BANDS, None, _BANDS)
        palette = sheets.make_palette(colours, None)
        lit = sheets.make_palette([_paler(colour) for colour in colours], None)
        self.shine = []
        for band, bitmap in enumerate(bitmaps):
            y = _LOGO_Y + 4 * band
            self.group.append(displayio.TileGrid(bitmap, pixel_shader=palette, x=_LOGO_X, y=y))
            self.shine.append(
                displayio.TileGrid(bitmap, pixel_shader=lit, width=3, tile_width=2, x=-_SPRITE, y=y)
            )
            self.group.append(self.shine[band])

    def tick(self) -> None:
        self.ticks = (self.ticks + 1) % _LAP

    def draw(self) -> None:
        ticks = self.ticks
        if ticks == self.drawn:
            return
        self.drawn = ticks
        column = ticks % _SHINE_TICKS - 30
        if 0 <= column < 84:
            self.sweep(column)
        if not self.sprites:
            return
        self.odd ^= 1
        for gem in range(self.odd, _GEMS, 2):  # They are slow, so every other frame is enough.
            self.orbit(gem)
        star = self.sprites[_GEMS]
        sheets.set_tile(star, 0, _TWINKLE[ticks % 30 // 5])
        at = ticks // 30 * 2 % len(_STARS)
        star.x = _STARS[at]
        star.y = _STARS[at + 1]

    def sweep(self, column: int) -> None:
        for band in range(_BANDS):
            grid = self.shine[band]
            first = column - band
            if 0 <= first < 62:
                grid.x = _LOGO_X + 2 * first
                grid[0] = first
                grid[1] = first + 1
                grid[2] = first + 2
            else:
                grid.x = -_SPRITE

    def orbit(self, gem: int) -> None:
        """On a tilted ring: to the right below the logo, and back behind it."""
        turn = (self.ticks + 50 + gem * _LAP // _GEMS) % _LAP
        along = turn % (_LAP // 2)
        x = ease_both(151, along // 2, _LAP // 4)  # finer steps would need a long integer
        drop = hop(17, along, _LAP // 2)
        if turn != along:
            x = 151 - x
            drop = -drop
        sprite = self.sprites[gem]
        sprite.x = x
        sprite.y = 34 + drop - x // 12
        sheets.set_tile(sprite, 0, 4 + gem + (_GEMS if (turn + 7 * gem) % 50 < 10 else 0))


def _paler(colour: int) -> int:
    """Three quarters of the way to white, but for outlines and what is see-through."""
    if colour == sheets.CLEAR or not colour & 0x808080:
        return colour
    return 0xC0C0C0 + (colour >> 2 & 0x3F3F3F)
