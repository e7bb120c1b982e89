"""Starts one of the two programs: a game if the last run asked for one, or else the menu."""

from __future__ import annotations

import gc

from micropython import const

from facets.hardware import handover
from facets.hardware.screen import Screen
from facets.modules import FROM_SOURCE, borrow, forget, forget_parts

if False:  # for the type checker
    from typing import Any

    from facets.program import Program

    Note = list[Any]  # as switch.py writes it

_MENU_SOUNDS = const(("ui/move", "ui/accept", "ui/back"))
_GAME_SOUNDS = const(("ui/refuse", "ui/win", "ui/lose", "ui/best"))
# The firmware collects after every import, and takes twice as long over it when sys.modules is
# full of modules with large classes. So these leave it early: nothing needs them again soon.
_IMPORTED_ONCE = const(
    "core.cues core.record core.stick hardware.handheld hardware.handover hardware.pad "
    "hardware.screen hardware.speaker loop program ui.bmp upkeep"
)
_AND_IN_A_GAME = const("hardware play.pause play.program play.session")
_AND_ONCE_IT_HAS_LOADED = const(
    "core.packing core.tunes games.interface games.match.art_view games.match.effects_view "
    "games.match.game games.match.motion_view games.match.still_view games.match.timing"
)


def start() -> Any:
    """The program to `run` or, if it cannot start, a `Halted` that says why.

    Raises ValueError, for code.py to print, if there is no screen or font to explain with.
    """
    screen = Screen()
    note = _take_note()
    try:
        if note and note[0] != "menu":
            program = _start_game(screen, note)
        else:
            program = _start_menu(screen, note)
    except Exception as error:
        return borrow("facets.pages.fault").Halted(screen, error)
    program.handheld.speaker.switch_on()
    program.handheld.apply(program.options)
    return program


def _take_note() -> Any:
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
    _take_up(program, note)
    forget_parts(_IMPORTED_ONCE)
    _load_sounds(program, _MENU_SOUNDS + ("ui/title",))
    forget_parts("core.tunes")
    program.cues.music("ui/title")
    program.cues.music_on = True
    program.go("newer" if program.save.locked and not note else "menu")
    return program


def _start_game(screen: Screen, note: Note) -> Program:
    from facets.games.interface import Kit
    from facets.play.program import GameProgram

    program = GameProgram(screen)
    _take_up(program, note)
    program.games = (program.entry,)
    name = program.entry.name
    try:
        if FROM_SOURCE and program.entry.mono:
            borrow("facets.hardware.audio").mono(program.handheld.speaker)
        _shrink_old_game(program)
        _make_room(program)
        forget_parts(_IMPORTED_ONCE)
        forget_parts(_AND_IN_A_GAME)
        if program.entry.options:
            own = borrow(f"facets.games.{name}.options")
            borrow("facets.games.options").read(program.options, program.save, own)
        cls = __import__(f"facets.games.{name}.game", None, None, ["GAME"]).GAME
        _load_sounds(program, _MENU_SOUNDS + _GAME_SOUNDS + cls.SOUNDS)
        kept = program.save.get("kept/" + name)
        program.game = cls(Kit(program.cues, program.options, screen, kept))
        program.launch(note[0])
        __import__("facets.pages")
        forget(cls.__module__)
        forget_parts(_AND_ONCE_IT_HAS_LOADED)
    except Exception as error:
        program.show_fault(error)
    return program


def _take_up(program: Program, note: Note | None) -> None:
    """Open the save, and carry on with the choices that the last program held."""
    from facets.core import record

    state = record.load(program.save, program.handheld.nvm)
    program.save.locked = state == "newer"
    if state in ("blank", "damaged"):
        backup = borrow("facets.hardware.backup")
        message = backup.restore(program.save, state == "damaged")
        if not (note and program.save.locked):  # nothing can mend that, so once is enough
            program.upkeep.tell(message)
        if program.save.changed:
            program.save_soon()
    catalogue = borrow("facets.games.catalogue")
    if note:
        _, game, mode, values, options = note
        program.seed, program.next_seed, program.number_typed = values
        entry = catalogue.find(game)
        program.choose(entry, entry.mode(mode))
        program.save.put("options", bytes(options))
    else:
        last = program.save.get("last")
        entry = ([e for e in catalogue.GAMES if e.name.encode() == last] or catalogue.GAMES)[0]
        program.choose(entry, entry.modes[0])
    program.options.read(program.save.get("options"))


def _shrink_old_game(program: Program) -> None:
    """A game that version 1 suspended would take more than its share of the slot."""
    from facets.core import packing, waiting

    save, game = program.save, program.entry.name
    for mode, facts in waiting.read(save, program.entry):
        if facts[3] & waiting.UNSHRUNK:
            state = packing.shrink(save.get(waiting.section(game, mode.name)))
            waiting.put(save, game, mode.name, facts[:3] + (facts[3] ^ waiting.UNSHRUNK,), state)


def _make_room(program: Program) -> None:
    """See that the save has a slot for this game.

    Laying out the slots takes a large buffer, so it is done now, while the heap is empty.
    """
    save = program.save
    game = program.entry.name.encode()
    start, end = save.slots.get(game, (0, 0))
    if end - start < program.entry.room and not save.locked:
        empty = not (save.slots or save.edits)
        record = borrow("facets.core.record").seal(save, {game: program.entry.room})
        # One empty slot can wait for something worth saving, and the heap need not hold its zeroes.
        save.use(record[: 32 + len(game)] if empty else record, len(record))
        if not empty:
            borrow("facets.pages.covers").show_saving(program.handheld.screen)
            program.handheld.write(save)


def _load_sounds(program: Program, names: tuple[str, ...]) -> None:
    __import__("facets.core.tunes")  # kept for now, as a game may ask for a piece while it is made
    program.load_sounds(*names)
    try:
        with open("sounds/waves.raw", "rb") as file:
            buffer = program.handheld.speaker.buffer
            if file.readinto(buffer) != 2 * len(buffer):
                program.upkeep.tell("sounds/waves.raw is cut short")
    except OSError:
        program.upkeep.tell("sounds/waves.raw is missing")
    # They lie scattered among the parser's garbage, which would leave the heap no large gap.
    gc.collect()
    tunes = program.cues.tunes
    for name in names:
        tunes[name] = bytes(memoryview(tunes[name]))
    for parts in program.cues.parts.values():
        parts[:] = [bytes(memoryview(part)) for part in parts]
