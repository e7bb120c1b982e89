"""Opens the buttons, stick, lights, battery and speaker. Play needs none of this."""

from __future__ import annotations

import analogio
import board
import digitalio
import keypad
import microcontroller
import supervisor

from facets.core.stick import Stick
from facets.modules import borrow

if False:  # for the type checker
    from facets.hardware.handheld import Handheld


def build(handheld: Handheld) -> None:
    handheld.nvm = microcontroller.nvm
    handheld.now_ms = supervisor.ticks_ms
    pad = handheld.pad
    pad.waiting = False
    pad.held = pad.timestamp = 0
    pad.flicks = []
    pad.stick = Stick()
    stick = board.board_id == "pygamer"  # a PyBadge has four more buttons instead
    pad.buttons = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=4 if stick else 8,
        value_when_pressed=True,
        interval=0.008,  # the default of 20 ms is longer than a tick
        max_events=24,
    )
    pad.events = pad.buttons.events
    pad.events.clear()  # a key still down from before a reload has done its work
    pad.event = keypad.Event()
    pad.axes = None
    if stick:
        pad.axes = analogio.AnalogIn(board.JOYSTICK_X), analogio.AnalogIn(board.JOYSTICK_Y)
    borrow("facets.hardware.audio").build(handheld.speaker)
    handheld.lights.enabled = True
    handheld.lights.pixels = bytearray(3 * 5)  # five lights
    handheld.lights.pin = digitalio.DigitalInOut(board.NEOPIXEL)
    handheld.lights.pin.switch_to_output()
    handheld.battery = analogio.AnalogIn(board.A6)
