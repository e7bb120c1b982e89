"""The loop that both programs run: read the keys, tick, draw."""

from __future__ import annotations

import time

from facets.core.clock import Clock
from facets.core.keys import Keys

if False:  # for the type checker
    from facets.program import Program


def run(program: Program) -> None:
    """Each pass is a frame: every tick of 1/60 s that is due, then one drawing."""
    now_ms = program.handheld.now_ms
    clock = Clock(now_ms())
    keys = Keys()
    while True:
        try:
            for _ in range(clock.ticks_due(now_ms())):
                if not program.changing:
                    program.handheld.pad.read(keys)
                    program.tick(keys)
            if program.changing:
                keys.stop_repeating()
                program.change_screen()
                if not program.changing:
                    clock.forgive(now_ms())  # the new screen starts on time, owing no ticks
            else:
                program.draw()
        except Exception as error:
            program.show_fault(error)
        time.sleep(clock.ms_to_next_tick(now_ms()) / 1000)
