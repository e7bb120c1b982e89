"""Ends this program and starts the other, with a picture up while that loads."""

from __future__ import annotations

from facets.hardware import audio, handover
from facets.pages import covers

if False:  # for the type checker
    from facets.program import Program


def switch(program: Program, way: str) -> None:
    """`way` is "menu", or how to open the chosen game."""
    game = program.entry.name
    program.close_screen()
    audio.fade_out(program.handheld.speaker)  # while the picture is painted
    handover.go_dark()
    if way == "menu":
        covers.show_name(program.handheld.screen)
    else:
        covers.show_cover(program.handheld.screen, game)
    # The options go along because beside a save from a newer Facets they cannot be stored.
    options = list(program.save.get("options"))
    numbers = [program.seed, program.next_seed, program.number_typed]
    handover.reload([way, game, program.mode.name, numbers, options, program.save.locked])
