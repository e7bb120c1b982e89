"""Pictures from sprites/, in RAM. Magenta is see-through, wherever it is in the palette.

A game may import the helpers of bmp.py, scene.py and theme.py from here too.
"""

from __future__ import annotations

import displayio

from facets.ui.bmp import load as load
from facets.ui.bmp import one_bit as one_bit
from facets.ui.scene import make_palette as make_palette
from facets.ui.scene import set_tile as set_tile
from facets.ui.scene import set_visible as set_visible
from facets.ui.theme import CLEAR as CLEAR
from facets.ui.theme import panel_colour as panel_colour

if False:  # for the type checker
    from typing import Any


class Sheet:
    def __init__(self, name: str, width: int, height: int, strip: int | None = None) -> None:
        """Load sprites/<name>.bmp, which must have that size, or be a stack of such strips."""
        (self.bitmap,), colours = load(name, width, height, strip, 1)
        self.palette = make_palette(colours, None)

    @property
    def colours(self) -> list[int]:
        palette: Any = self.palette
        return [CLEAR if palette.is_transparent(at) else palette[at] for at in range(len(palette))]

    def palette_on(self, ground: int | None) -> displayio.Palette:
        """A new palette that paints `ground` for magenta. Opaque pixels repaint fastest."""
        return make_palette(self.colours, ground)

    def grid(
        self,
        tile_width: int,
        tile_height: int,
        columns: int = 1,
        rows: int = 1,
        x: int = 0,
        y: int = 0,
        tile: int = 0,
        palette: displayio.Palette | None = None,
    ) -> displayio.TileGrid:
        return displayio.TileGrid(
            self.bitmap,
            pixel_shader=self.palette if palette is None else palette,
            width=columns,
            height=rows,
            tile_width=tile_width,
            tile_height=tile_height,
            default_tile=tile,
            x=x,
            y=y,
        )

    def picture(self, x: int, y: int, ground: int | None = None) -> displayio.TileGrid:
        """The whole sheet, opaque if it is given the colour of its `ground`."""
        palette = self.palette if ground is None else self.palette_on(ground)
        return displayio.TileGrid(self.bitmap, pixel_shader=palette, x=x, y=y)


def panel_colours(colours: list[int], ground: int) -> list[int]:
    """For a canvas. `ground` stands for magenta and, last, for any colour that the sheet lacks."""
    return [panel_colour(ground if colour == CLEAR else colour) for colour in colours + [CLEAR]]
