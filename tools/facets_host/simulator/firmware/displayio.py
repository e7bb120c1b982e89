from facets_host.simulator import blinka
from facets_host.simulator.layers import Bitmap, Palette, TileGrid
from facets_host.simulator.machine import Machine

__all__ = ["Bitmap", "ColorConverter", "Colorspace", "Group", "Palette", "TileGrid"]

_machine: Machine

ColorConverter = blinka.displayio.ColorConverter
Colorspace = blinka.displayio.Colorspace
Group = blinka.displayio.Group
CIRCUITPYTHON_TERMINAL = _machine.display.console.group
