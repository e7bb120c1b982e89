"""Starts one of the two programs: a game if the last run asked for one, or else the menu."""

from __future__ import annotations

from facets.hardware import handover
from facets.hardware.screen import Screen
from facets.modules import FROM_SOURCE, borrow, collect

if False:  # for the type checker
    from typing import Any

    Note = list[Any]  # as switch.py writes it


def start() -> Any:
    """The program to `run` or, if it cannot start, a `Halted` that says why.

    Raises ValueError, for code.py to print, if there is no screen or font to explain with.
    """
    handover.check()
    screen = Screen()
    note = take_note()
    try:
        path = "facets.play.start" if note and note[0] != "menu" else "facets.menu.start"
        program = borrow(path).start(screen, note)
    except Exception as error:
        return borrow("facets.pages.fault").Halted(screen, error)
    collect()
    speaker = program.handheld.speaker
    speaker.enabled = True
    speaker.out.play(speaker.synth)
    speaker.hold()
    # The firmware's audio holds the address just past its new buffers, so whatever comes to lie
    # there is never collected, nor all that it refers to. Let it be one of these, and not a view.
    for at in range(3000):  # 48 KB. As source, the small gaps before it come to about 30
        _ = (at,)
    if FROM_SOURCE:  # or a lobby's names would lie beyond them for good
        collect()
    program.handheld.apply(program.options)
    return program


def take_note() -> Any:
    handover.move_console(away=False)  # so that a crash can be read
    if not FROM_SOURCE:  # source keeps reloading, for tinkering
        handover.ignore_writes()
    return handover.take_note()
