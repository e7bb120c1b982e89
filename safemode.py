"""Restarts after a dip in the battery, which would otherwise leave the board in safe mode."""

import time

import alarm
import microcontroller
import supervisor

# Sleep memory lasts through a reset. The game wipes this note once it has run for a while
# (facets/hardware/handheld.py), so a battery too flat to start on gets only a few tries.
NOTE_AT = 32
MARK = 0xB0
MAX_TRIES = 2

if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    memory = alarm.sleep_memory
    tries = memory[NOTE_AT + 1] if memory[NOTE_AT] == MARK else 0
    if tries < MAX_TRIES:
        memory[NOTE_AT] = MARK
        memory[NOTE_AT + 1] = tries + 1
        time.sleep(2)  # lets the battery recover
        microcontroller.reset()
