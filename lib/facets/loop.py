"""The loop that both programs run: read the keys, tick, draw."""

from __future__ import annotations

import time

from facets.core.clock import Clock
from facets.core.keys import Keys

if False:  # for the type checker
    from facets.program import Program


def run(program: Program) -> None:
    clock = Clock(program.handheld.now_ms())
    keys = Keys()
    try:
        while True:
            frame(program, clock, keys)
            if program.changing:  # The player is waiting, so the sleep only counts as slept.
                clock.last -= clock.ms_to_next_tick(program.handheld.now_ms())
            time.sleep(clock.ms_to_next_tick(program.handheld.now_ms()) / 1000)
    finally:  # a reload, whether ours or the firmware's
        program.handheld.wind_down()


def frame(program: Program, clock: Clock, keys: Keys) -> None:
    """Every tick of 1/60 s that is due, then one drawing or one job towards the next screen."""
    handheld = program.handheld
    try:
        for _ in range(clock.ticks_due(handheld.now_ms())):
            if not program.changing:
                handheld.pad.read(keys)
                program.tick(keys)
        if not program.changing:
            if program.saving_in_place:  # On 9.2, drawing a game's end can starve the DAC too.
                handheld.speaker.hold()
            program.draw()
            if program.saving_in_place:
                program.store_in_place()
                clock.forgive(handheld.now_ms())  # the game stands still meanwhile
            return
        keys.stop_repeating()
        if not program.MUSIC_GOES_ON:
            handheld.speaker.hold()
        job, args = program.next_job()
        job(*args)
        if not program.changing:
            clock.forgive(handheld.now_ms())  # the new screen starts on time, owing no ticks
    except Exception as error:
        program.show_fault(error)
