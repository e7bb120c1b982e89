"""Ends this program and starts the other, with a picture up while that loads."""

from __future__ import annotations

from facets.hardware import handover
from facets.pages import covers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.program import Program


def switch(program: Program, way: str) -> None:
    """`way` is "menu", or how to open the chosen game."""
    game = program.entry.name
    program.close_screen()
    if way == "menu":
        covers.show_logo(program.handheld.screen)
    else:
        covers.show_cover(program.handheld.screen, game)
    options = program.save.get("options")
    handover.reload(
        handover.Note(way, game, program.mode.name, program.seed, program.next_seed, options)
    )
