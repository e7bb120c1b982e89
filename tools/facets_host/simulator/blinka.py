"""Blinka's display classes, imported without its hunt for real pins.

Everything in Blinka that the simulator builds on comes through here. The classes are typed as
Any because mypy knows `displayio` by the firmware's stubs, which lack Blinka's private names.
"""

import importlib
import sys
from types import ModuleType
from typing import Any


class _NoPins(ModuleType):
    """Stands for a pin module, which Blinka's display classes name only in annotations."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return object


def _import_without_pins(*names: str) -> list[Any]:
    absent = [name for name in ("busio", "digitalio", "microcontroller") if name not in sys.modules]
    sys.modules.update({name: _NoPins(name) for name in absent})
    try:
        return [importlib.import_module(name) for name in names]
    finally:
        for name in absent:
            del sys.modules[name]


displayio, busdisplay, fourwire, bitmaptools, fontio, structs, constants = _import_without_pins(
    "displayio",
    "busdisplay",
    "fourwire",
    "bitmaptools",
    "fontio",
    "displayio._structs",
    "displayio._constants",
)
displayio._stop_background()  # the simulator refreshes on its own clock

Bitmap: Any = displayio.Bitmap
BusDisplay: Any = busdisplay.BusDisplay
FourWire: Any = fourwire.FourWire
Palette: Any = displayio.Palette
TileGrid: Any = displayio.TileGrid
