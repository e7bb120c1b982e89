"""The five NeoPixels, kept dim: at full power they dazzle and drain the battery."""

import board
import digitalio
from neopixel_write import neopixel_write

_COUNT = 5
_DIMMING = 5  # bits to drop from each channel


class Lights:
    def __init__(self) -> None:
        self.enabled = True
        self._pin = digitalio.DigitalInOut(board.NEOPIXEL)
        self._pin.switch_to_output()
        self._grb = bytearray(3 * _COUNT)

    def show(self, count: int, colour: int) -> None:
        """Light the first `count` in 0xRRGGBB, and put out the rest."""
        grb = self._grb
        for pixel in range(_COUNT):
            shown = colour if self.enabled and pixel < count else 0
            grb[3 * pixel] = (shown >> 8 & 255) >> _DIMMING
            grb[3 * pixel + 1] = (shown >> 16) >> _DIMMING
            grb[3 * pixel + 2] = (shown & 255) >> _DIMMING
        neopixel_write(self._pin, grb)
