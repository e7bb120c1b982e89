"""The ST7735 panel at the far end of the display bus."""

import struct
from typing import Any

import numpy as np
from PIL import Image

from facets_host.simulator import blinka
from facets_host.simulator.compositor import Box, Pixels
from facets_host.simulator.layers import buffer_of
from facets_host.standins.checks import in_range

WIDTH = 160
HEIGHT = 128

_SET_COLUMNS = 0x2A
_SET_ROWS = 0x2B
_WRITE_MEMORY = 0x2C


def _rgb_table() -> Any:
    value = np.arange(1 << 16)
    red, green, blue = value >> 11, value >> 5 & 63, value & 31
    channels = (red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2)
    return np.stack(channels, axis=1).astype(np.uint8)


RGB = _rgb_table()


def picture(pixels: Pixels, scale: int = 1) -> Image.Image:
    image = Image.fromarray(RGB.take(pixels, axis=0))
    return image.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)


class Panel(blinka.FourWire):
    """As the firmware leaves it: landscape, no offset, 16 bits a pixel with the high byte first."""

    def __init__(self) -> None:
        self.pixels: Pixels = np.zeros((HEIGHT, WIDTH), np.uint16)
        self.is_direct = np.zeros((HEIGHT, WIDTH), np.bool_)  # whether it was sent past displayio
        self.direct_pixels = 0  # how many were, in this tick
        self.direct_boxes: list[Box] = []
        self._command = 0
        self._spans = {_SET_COLUMNS: (0, WIDTH - 1), _SET_ROWS: (0, HEIGHT - 1)}

    def send(self, command: int, data: Any, *, toggle_every_byte: bool = False) -> None:
        self._command = in_range(command, 0, 255, "command")
        content = buffer_of(data).tobytes()
        if command == _WRITE_MEMORY:
            self.direct_pixels += len(content) // 2
            (left, right), (top, bottom) = self._spans.values()
            self.direct_boxes.append((left, top, right + 1, bottom + 1))
        self._receive(content, True)

    def reset(self) -> None:
        raise RuntimeError("the simulated panel cannot be set up again after a reset")

    def _send(self, data_type: int, chip_select: int, data: bytes) -> None:
        if data_type == blinka.constants.DISPLAY_COMMAND:
            self._command = data[0]
        else:
            self._receive(data, False)

    def _receive(self, data: bytes, direct: bool) -> None:
        if self._command in self._spans:
            first, last = struct.unpack(">HH", data)
            # A real panel says nothing and shows rubbish, so the mistake is better caught here.
            limit = WIDTH if self._command == _SET_COLUMNS else HEIGHT
            self._spans[self._command] = first, in_range(last, first, limit - 1, "window's end")
        elif self._command == _WRITE_MEMORY:
            (left, right), (top, bottom) = self._spans[_SET_COLUMNS], self._spans[_SET_ROWS]
            window = self.pixels[top : bottom + 1, left : right + 1]
            self.is_direct[top : bottom + 1, left : right + 1] = direct
            values = np.frombuffer(data, ">u2", len(data) // 2)
            if len(values) == window.size:  # as nearly always, and `flat` is slow
                window[:] = values.reshape(window.shape)
                return
            for start in range(0, len(values), window.size):  # the address wraps round
                part = values[start : start + window.size]
                window.flat[: len(part)] = part

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        pass
