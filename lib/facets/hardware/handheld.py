"""All the board's devices, opened once. The small ones are here too: lights, battery and nvm."""

from __future__ import annotations

import os

import alarm
from micropython import const
from neopixel_write import neopixel_write

from facets.hardware.pad import Pad
from facets.hardware.speaker import Speaker
from facets.modules import borrow

if False:  # for the type checker
    from typing import Any

    from facets.core.options import Options
    from facets.core.save import Save
    from facets.hardware.screen import Screen

_DIMMING = const(5)  # bits to drop from each channel: at full power they dazzle
_LOW_BITS = const(255 >> _DIMMING)


class Handheld:
    """hardware/devices.py fills it in."""

    battery: Any
    nvm: Any
    now_ms: Any  # the firmware's counter, which wraps round

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.pad = Pad()
        self.speaker = Speaker()
        self.lights = Lights()
        borrow("facets.hardware.devices").build(self)

    def apply(self, options: Options) -> None:
        self.speaker.set_volumes(options.effect_volume, options.music_volume)
        self.screen.set_brightness(options.brightness)
        self.lights.enabled = bool(options.lights)

    def wind_down(self) -> None:
        """Before the program ends."""
        if self.speaker.began < 0:
            self.speaker.hold()
        borrow("facets.hardware.audio").switch_off(self.speaker)
        self.lights.show(0, 0)

    def write(self, save: Save) -> None:
        """One assignment, since each erases and rewrites all of nvm, which takes about 75 ms."""
        self.pad.watch_stick()
        at, data = save.rewritten_slot() or (0, borrow("facets.core.record").seal(save))
        length = save.length if at else len(data)
        if at and save.image is not self.nvm:  # nvm has none of this record yet
            save.image[at : at + len(data)] = data
            at, data = 0, save.image
        self.pad.watch_stick()
        self.nvm[at : at + len(data)] = data
        self.pad.watch_stick()
        save.use(self.nvm, length)

    def random_below(self, limit: int) -> int:
        """Of 30 bits. On CircuitPython 9, all that comes of a longer integer stays long."""
        data = os.urandom(4)
        return (int.from_bytes(data[1:], "little") << 6 | data[0] >> 2) % limit

    def millivolts(self) -> int:
        level: int = self.battery.value
        return level * 825 >> 13  # the pin sees half the cell, on a scale of 3.3 V

    def battery_bars(self) -> int:
        """0, which is low, to 3."""
        millivolts = self.millivolts()
        return (millivolts >= 3450) + (millivolts >= 3700) + (millivolts >= 3900)

    def forget_brownouts(self) -> None:
        alarm.sleep_memory[32] = 0  # where safemode.py counts them


class Lights:
    """The NeoPixels."""

    pin: Any
    enabled: bool
    pixels: bytearray  # green, red and blue for each

    def show(self, count: int, colour: int) -> None:
        """Light the first `count` in 0xRRGGBB, and put out the rest."""
        pixels = self.pixels
        colour = colour >> _DIMMING if self.enabled else 0
        for at in range(0, len(pixels), 3):
            if at >= 3 * count:
                colour = 0
            pixels[at] = colour >> 8 & _LOW_BITS
            pixels[at + 1] = colour >> 16
            pixels[at + 2] = colour & _LOW_BITS
        neopixel_write(self.pin, pixels)
