"""All the board's devices, opened once."""

from __future__ import annotations

from facets.hardware.lights import Lights
from facets.hardware.pad import Pad
from facets.hardware.power import Battery
from facets.hardware.speaker import Speaker
from facets.hardware.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.core.options import Options
    from facets.hardware.screen import Screen


class Handheld:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.store = Store()
        self.pad = Pad()
        self.speaker = Speaker()
        self.lights = Lights()
        self.battery = Battery()

    def apply(self, options: Options) -> None:
        self.speaker.set_volumes(options.effect_volume, options.music_volume)
        self.screen.set_brightness(options.brightness)
        self.lights.enabled = bool(options.lights)

    def wind_down(self) -> None:
        """Before the program ends."""
        self.speaker.switch_off()
        self.lights.show(0, 0)
