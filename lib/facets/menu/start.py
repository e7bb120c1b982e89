"""Loads the menu program."""

from __future__ import annotations

from facets.modules import borrow, forget_parts
from facets.pages import covers

if False:  # for the type checker
    from facets.hardware.screen import Screen
    from facets.program import Program
    from facets.start import Note


def start(screen: Screen, note: Note | None) -> Program:
    if not note:  # after a reload, the logo is up
        covers.show_name(screen)
    try:
        __import__("adafruit_display_text.label")
    except ImportError:
        raise ValueError(
            "A library is missing. Copy the folder adafruit_display_text from the Adafruit "
            "CircuitPython bundle into lib on CIRCUITPY, or run: facets install"
        )
    from facets.menu.program import MenuProgram

    program = MenuProgram(screen)
    opening = borrow("facets.opening")
    opening.take_up(program, note)
    program.save.make_room()
    forget_parts("menu.program menu.save")
    opening.load_sounds(program, ("ui/title",))
    program.cues.music("ui/title")
    program.cues.music_on = True
    program.go("newer" if program.save.locked and not note else "menu")
    return program
