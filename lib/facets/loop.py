"""The loop that both programs run: read the keys, tick, draw."""

from __future__ import annotations

import time

from facets.core.clock import Clock
from facets.core.keys import Keys

if False:  # for the type checker
    from facets.program import Program


def run(program: Program) -> None:
    """Each pass is a frame: every tick of 1/60 s that is due, then one drawing."""
    handheld = program.handheld
    clock = Clock(handheld.now_ms())
    keys = Keys()
    try:
        while True:
            try:
                for _ in range(clock.ticks_due(handheld.now_ms())):
                    if not program.changing:
                        handheld.pad.read(keys)
                        program.tick(keys)
                if program.changing:
                    keys.stop_repeating()
                    program.change_screen()
                    if not program.changing:
                        clock.forgive(handheld.now_ms())  # the new screen starts owing no ticks
                else:
                    program.draw()
            except Exception as error:
                program.show_fault(error)
            time.sleep(clock.ms_to_next_tick(handheld.now_ms()) / 1000)
    finally:  # a reload, whether ours or the firmware's
        handheld.wind_down()
