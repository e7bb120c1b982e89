# The part of `board` that Facets uses. circuitpython-stubs leaves the module empty.
import busdisplay
from microcontroller import Pin

board_id: str
DISPLAY: busdisplay.BusDisplay

A0: Pin
A1: Pin
A6: Pin
BUTTON_CLOCK: Pin
BUTTON_LATCH: Pin
BUTTON_OUT: Pin
JOYSTICK_X: Pin  # PyGamer only
JOYSTICK_Y: Pin  # PyGamer only
NEOPIXEL: Pin
SPEAKER: Pin
SPEAKER_ENABLE: Pin
