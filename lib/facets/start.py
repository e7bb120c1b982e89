"""Starts one of the two programs: a game if the last run asked for one, or else the menu."""

from __future__ import annotations

import gc

from facets.hardware.screen import Screen
from facets.modules import borrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets.hardware.handover import Note
    from facets.program import Program

_MENU_SOUNDS = ("ui/move", "ui/accept", "ui/back")
_GAME_SOUNDS = ("ui/refuse", "ui/win", "ui/lose")


def start() -> Any:
    """The program to `run` or, if it cannot start, a `Halted` that says why.

    Raises ValueError, for code.py to print, if there is no screen or font to explain with.
    """
    screen = Screen()
    try:
        __import__("facets.ui.text")
    except Exception:
        screen.show_console()
        raise
    try:
        note = borrow("facets.hardware.handover").take_note()
        if note and note.way != "menu":
            return _start_game(screen, note)
        return _start_menu(screen, note)
    except Exception as error:
        return borrow("facets.pages.fault").Halted(screen, error)


def _start_menu(screen: Screen, note: Note | None) -> Program:
    from facets.pages import covers

    if not note:  # after a reload it is up already
        covers.show_logo(screen)
    try:
        __import__("adafruit_display_text.label")
    except ImportError:
        raise ValueError(
            "A library is missing. Copy the folder adafruit_display_text from the Adafruit "
            "CircuitPython bundle into lib on CIRCUITPY, or run: facets install"
        )
    from facets.menu.program import MenuProgram

    program = MenuProgram(screen)
    _take_up(program, note)
    _load_sounds(program, _MENU_SOUNDS)
    program.go("newer" if program.handheld.store.locked and not note else "menu")
    return program


def _start_game(screen: Screen, note: Note) -> Program:
    from facets.games.interface import Kit
    from facets.play.program import GameProgram

    program = GameProgram(screen)
    _take_up(program, note)
    program.games = (program.entry,)
    try:
        if program.entry.options:
            borrow("facets.games.options").read(program.options, program.save, program.entry)
        game_class = __import__(f"facets.games.{note.game}.game", None, None, ["GAME"]).GAME
        _load_sounds(program, _MENU_SOUNDS + _GAME_SOUNDS + game_class.SOUNDS)
        gc.collect()  # or the game's lasting objects would lie scattered among garbage
        kept = program.save.get("kept/" + note.game)
        program.game = game_class(Kit(program.cues, program.options, screen, kept))
        program.launch(note.way)
    except Exception as error:
        program.show_fault(error)
    return program


def _take_up(program: Program, note: Note | None) -> None:
    """Open the save, and carry on with the choices that the last program held."""
    program.notices.post(program.handheld.store.load())
    if program.save.changed:  # it was restored, or started afresh
        program.save_soon()
    catalogue = borrow("facets.games.catalogue")
    if note:
        entry = catalogue.find(note.game)
        program.choose(entry, entry.mode(note.mode))
        program.seed = note.seed
        program.use_number(note.next_seed)
        program.save.put("options", note.options)
    else:
        program.choose(catalogue.GAMES[0], catalogue.GAMES[0].modes[0])
    program.options.read(program.save.get("options"))
    program.handheld.apply(program.options)


def _load_sounds(program: Program, names: tuple[str, ...]) -> None:
    """A bad or missing file means silence and a notice."""
    rtttl = borrow("facets.core.rtttl")
    for name in names:
        try:
            program.cues.tunes[name] = rtttl.load(f"sounds/{name}.rtttl")
        except ValueError as error:
            program.cues.tunes[name] = b""
            program.notices.post(str(error))
