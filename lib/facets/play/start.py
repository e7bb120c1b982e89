"""Loads the game program, and its game."""

from __future__ import annotations

from micropython import const

from facets.modules import FROM_SOURCE, borrow, collect, forget, forget_parts

if False:  # for the type checker
    from facets.hardware.screen import Screen
    from facets.program import Program
    from facets.start import Note

_SOUNDS = const(("ui/refuse", "ui/win", "ui/lose", "ui/best", "ui/award"))
# As opening.py's, but once the game has loaded.
_IMPORTED_ONCE = const(
    "core.packing games.interface games.match.columns games.match.game "
    "games.match.motion_view games.match.refill games.match.sprites games.match.still_view"
)


def start(screen: Screen, note: Note) -> Program:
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
        collect()  # After an upgrade, what lasts would lie high up, among the garbage of those two.
        forget_parts("hardware play.pause play.program play.session")
        kit = Kit(program.cues, program.options, screen, program.save.get("kept/" + name))
        opening.load_career(program, kit, games)
        folder = __import__("facets.games." + name, None, None, ["__name__"])
        opening.load_sounds(program, _SOUNDS + getattr(folder, "SOUNDS", ()))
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
        forget_parts(_IMPORTED_ONCE)
    except Exception as error:
        program.show_fault(error)
    return program
