"""Pins, and the rule that one object at a time may use each."""

from typing import Self

_BOTH_BOARDS = {
    "A0": "PA02",
    "A1": "PA05",
    "A6": "PB01",
    "BUTTON_CLOCK": "PB31",
    "BUTTON_LATCH": "PB00",
    "BUTTON_OUT": "PB30",
    "LED": "PA23",
    "LIGHT": "PB04",
    "NEOPIXEL": "PA15",
    "SPEAKER": "PA02",
    "SPEAKER_ENABLE": "PA27",
}
_STICK = {"JOYSTICK_X": "PB07", "JOYSTICK_Y": "PB06"}


class Pin:
    def __init__(self) -> None:
        self._in_use = False


def make_pins(has_stick: bool) -> dict[str, Pin]:
    """Returns a board's pins by name. Two names for one pad of the chip share a Pin."""
    pads = _BOTH_BOARDS | (_STICK if has_stick else {})
    pins = {pad: Pin() for pad in pads.values()}
    return {name: pins[pad] for name, pad in pads.items()}


class Peripheral:
    """Holds pins until `deinit()`."""

    def _claim(self, *pins: Pin) -> None:
        for pin in pins:
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin._in_use:
                raise ValueError("pin in use")
        for pin in pins:
            pin._in_use = True
        self._pins = pins

    def _check_alive(self) -> None:
        if not self._pins:
            raise ValueError("Object has been deinitialized and can no longer be used.")

    def deinit(self) -> None:
        for pin in self._pins:
            pin._in_use = False
        self._pins = ()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.deinit()
