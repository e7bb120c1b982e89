"""Starts one of the two programs: a game if the last run asked for one, or else the menu."""

from __future__ import annotations

from micropython import const

from facets.hardware import handover
from facets.hardware.screen import Screen
from facets.modules import FROM_SOURCE, borrow, collect, forget, forget_parts

if False:  # for the type checker
    from typing import Any

    from facets.program import Program

    Note = list[Any]  # as switch.py writes it

_MENU_SOUNDS = const(("ui/move", "ui/accept", "ui/back"))
_GAME_SOUNDS = const(("ui/refuse", "ui/win", "ui/lose", "ui/best", "ui/award"))
# The firmware collects after every import, and takes twice as long over it when sys.modules is
# full of modules with large classes. So these leave it early: nothing needs them again soon.
_IMPORTED_ONCE = const(
    "core.cues core.record core.stick hardware.handheld hardware.handover hardware.pad "
    "hardware.screen hardware.speaker loop program ui.bmp upkeep"
)
_AND_ONCE_IT_HAS_LOADED = const(
    "core.packing games.interface games.match.columns games.match.effects_view "
    "games.match.game games.match.sprites games.match.still_view"
)


def start() -> Any:
    """The program to `run` or, if it cannot start, a `Halted` that says why.

    Raises ValueError, for code.py to print, if there is no screen or font to explain with.
    """
    handover.check()
    screen = Screen()
    note = take_note()
    try:
        if note and note[0] != "menu":
            program = _start_game(screen, note)
        else:
            program = _start_menu(screen, note)
    except Exception as error:
        return borrow("facets.pages.fault").Halted(screen, error)
    collect()
    program.handheld.speaker.switch_on()
    # The firmware's audio holds the address just past its new buffers, so whatever comes to lie
    # there is never collected, nor all that it refers to. Let it be one of these, and not a view.
    for at in range(500):  # enough to fill the small gaps before it
        _ = (at,)
    program.handheld.apply(program.options)
    return program


def take_note() -> Any:
    handover.move_console(away=False)  # so that a crash can be read
    if not FROM_SOURCE:  # source keeps reloading, for tinkering
        handover.ignore_writes()
    return handover.take_note()


def _start_menu(screen: Screen, note: Note | None) -> Program:
    from facets.pages import covers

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
    program.make_room()
    forget_parts(_IMPORTED_ONCE)
    forget_parts("menu.program")
    opening.load_sounds(program, _MENU_SOUNDS + ("ui/title",))
    program.cues.music("ui/title")
    program.cues.music_on = True
    program.go("newer" if program.save.locked and not note else "menu")
    return program


def _start_game(screen: Screen, note: Note) -> Program:
    from facets.games.interface import Kit
    from facets.play.program import GameProgram

    # These are for later. An import is quickest now, while the heap is half empty.
    __import__("facets.pages")
    if FROM_SOURCE:
        __import__("facets.core.easing")
    program = GameProgram(screen)
    opening = borrow("facets.opening")
    games = opening.take_up(program, note)
    program.games = (program.entry,)
    name = program.entry.name
    try:
        opening.shrink_old_game(program)
        opening.make_room(program)
        forget_parts(_IMPORTED_ONCE)
        forget_parts("hardware play.pause play.program play.session")
        kit = Kit(program.cues, program.options, screen, program.save.get("kept/" + name))
        opening.load_career(program, kit, games)
        folder = __import__("facets.games." + name, None, None, ["__name__"])
        opening.load_sounds(program, _MENU_SOUNDS + _GAME_SOUNDS + getattr(folder, "SOUNDS", ()))
        opening = None  # so that the game's code can take its place
        if program.entry.options:
            own = borrow(f"facets.games.{name}.options")
            borrow("facets.games.options").read(program.options, program.save, own)
        cls = __import__(f"facets.games.{name}.game", None, None, ["GAME"]).GAME
        if cls.SOUNDS:
            program.load_sounds(*cls.SOUNDS)
        program.game = cls(kit)
        program.launch(note[0])
        forget(cls.__module__)
        forget_parts(_AND_ONCE_IT_HAS_LOADED)
    except Exception as error:
        program.show_fault(error)
    return program
