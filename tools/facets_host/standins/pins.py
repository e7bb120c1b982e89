"""Pins, and the rule that one object at a time may use each."""

_NAMES = "A0 A1 A6 BUTTON_CLOCK BUTTON_LATCH BUTTON_OUT NEOPIXEL SPEAKER_ENABLE"
_STICK = " JOYSTICK_X JOYSTICK_Y"


class Pin:
    _name = ""
    _in_use = False
    _next: "Pin | None" = None  # of the same peripheral


def make_pins(has_stick: bool) -> "dict[str, Pin]":
    pins = {}
    for name in (_NAMES + _STICK * has_stick).split():
        pin = pins[name] = Pin()
        pin._name, pin._in_use, pin._next = name, False, None  # so that a claim allocates nothing
    pins["SPEAKER"] = pins["A0"]
    return pins


class Peripheral:
    """Holds pins until `deinit()`. They form a chain, since a tuple would add to its weight."""

    _pin: "Pin | None" = None

    def deinit(self) -> None:
        self._release()

    def _claim(self, pin: Pin, able: "tuple[str, ...]" = ()) -> None:
        """`able` names the pins that can do the job, if not all can."""
        if not isinstance(pin, Pin):
            self._release()
            raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
        if pin._in_use or (able and pin._name not in able):
            problem = f"{pin._name} in use" if pin._in_use else "Invalid pin"
            self._release()
            raise ValueError(problem)
        pin._in_use = True
        pin._next = self._pin
        self._pin = pin

    def _own_pin(self) -> Pin:
        if self._pin is None:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        return self._pin

    def _release(self) -> None:
        while self._pin is not None:
            self._pin._in_use = False
            self._pin = self._pin._next
