"""Reads what a program needs as it starts: the save, the sounds, and a game's career."""

from __future__ import annotations

from array import array

from micropython import const

from facets.core import record
from facets.modules import borrow, collect, forget_parts
from facets.ui import icons

if False:  # for the type checker
    from facets.games.interface import Kit
    from facets.hardware.screen import Screen
    from facets.program import Program
    from facets.start import Note

_SOUNDS = const(("ui/move", "ui/accept", "ui/back"))
# The firmware collects after every import, and takes twice as long over it when sys.modules is
# full of modules with large classes. So these leave it early: nothing needs them again soon.
_IMPORTED_ONCE = const(
    "core.cues core.record core.stick hardware.handheld hardware.handover hardware.pad "
    "hardware.screen hardware.speaker loop program upkeep"
)


def take_up(program: Program, note: Note | None) -> list[str]:
    """Open the save, and carry on with the last program's choices. Returns the games' names."""
    state = record.load(program.save, program.handheld.nvm)
    program.save.locked = state == "newer"
    # After a reload, the last program has already found that there is no backup to go by.
    if state == "damaged" or (state == "blank" and (not note or note[5])):
        module = borrow("facets.hardware.backup")
        message = module.restore(program.save, state == "damaged")
        if not (note and program.save.locked):  # nothing can mend that, so once is enough
            program.upkeep.tell(message)
        if program.save.changed and not program.save.locked:
            # Now, while the heap still has a gap for the whole record.
            _show_saving(program.handheld.screen)
            program.handheld.write(program.save)
    catalogue = borrow("facets.games.catalogue")
    if note:
        _, game, mode, values, options, _ = note
        program.seed, program.next_seed, program.number_typed = values
        entry = catalogue.find(game)
        program.choose(entry, entry.mode(mode))
        program.save.put("options", bytes(options))
    else:
        last = program.save.get("last")
        entry = ([e for e in catalogue.GAMES if e.name.encode() == last] or catalogue.GAMES)[0]
        program.choose(entry, entry.modes[0])
    program.options.read(program.save.get("options"))
    forget_parts(_IMPORTED_ONCE)
    return [entry.name for entry in catalogue.GAMES]


def load_career(program: Program, kit: Kit, games: list[str]) -> None:
    """Give `kit` its figures and goals. Of the awards, it needs the names of those to come."""
    career = borrow("facets.core.career")
    game = program.entry.name
    figures = kit.figures = career.read(program.save, game) + career.totals(program.save, games)
    lines = [b""] * len(figures)
    try:
        for first, owner in ((0, game), (career.SHARED, "")):
            for figure, row in enumerate(career.awards(owner), first):
                kit.goals[figure] = row[0]
                if figures[figure] < row[0]:
                    lines[figure] = row[1]
        # Counted afresh, as the goals may have been edited, or unreadable for a while.
        won = sum([0 < kit.goals[at] <= figures[at] for at in range(career.SECONDS)])
        figures[-1] += won - figures[career.AWARDS]
        figures[career.AWARDS] = won
    except ValueError as error:
        program.upkeep.tell(str(error))
    try:
        lines += career.tips(game)
    except ValueError as error:
        program.upkeep.tell(str(error))
    kit.text = b"\n".join(lines)
    for name in icons.NAMES:
        kit.text = kit.text.replace(b"{" + name.encode() + b"}", getattr(icons, name).encode())


def shrink_old_game(program: Program) -> None:
    """A game that version 1 suspended would take more than its share of the slot."""
    from facets.core import packing, waiting

    save, game = program.save, program.entry.name
    for mode, facts in waiting.read(save, program.entry):
        if facts[3] & waiting.UNSHRUNK:
            state = packing.shrink(save.get(waiting.section(game, mode.name)))
            waiting.put(save, game, mode.name, facts[:3] + (facts[3] ^ waiting.UNSHRUNK,), state)


def make_room(program: Program) -> None:
    """See that the save has a slot for this game.

    Laying out the slots takes a large buffer, so it is done now, while the heap is empty.
    """
    save = program.save
    game = program.entry.name.encode()
    start, end = save.slots.get(game, (0, 0))
    if end - start < program.entry.room and not save.locked:
        blank = not (save.slots or save.edits)
        image = record.seal(save, {game: program.entry.room})
        # One empty slot can wait for something worth saving, and the heap need not hold its zeroes.
        save.use(image[: 32 + len(game)] if blank else image, len(image))
        if not blank:
            _show_saving(program.handheld.screen)
            program.handheld.write(save)


def _show_saving(screen: Screen) -> None:
    """Straight to the panel, under the game's cover, which displayio would paint over."""
    from facets.ui import theme
    from facets.ui.text import CHAR_HEIGHT, CHAR_WIDTH, font

    ink = theme.panel_colour(theme.DIM)
    pixels = array("H", bytes(2 * CHAR_WIDTH * CHAR_HEIGHT))
    points = [y * font.width + x for y in range(CHAR_HEIGHT) for x in range(CHAR_WIDTH)]
    for place, code in enumerate(b"Saving"):
        corner = code // 16 * CHAR_HEIGHT * font.width + code % 16 * CHAR_WIDTH
        for at in range(len(points)):
            pixels[at] = ink * font[corner + points[at]]
        screen.send(62 + place * CHAR_WIDTH, 112, CHAR_WIDTH, CHAR_HEIGHT, pixels)


def load_sounds(program: Program, names: tuple[str, ...]) -> None:
    """Those of the menus, and these."""
    names = _SOUNDS + names
    tunes = borrow("facets.core.tunes")
    for at in range(0, len(names), 4):
        tunes.load(names[at : at + 4], program.cues, program.upkeep.tell)
        collect()  # or the tunes, which last, would be strewn all over the heap
    forget_parts("core.rtttl")
    forget_parts("core.typed core.typed_tunes")  # if an untidy file has needed them
    try:
        with open("sounds/waves.raw", "rb") as file:
            buffer = program.handheld.speaker.buffer
            if file.readinto(buffer) != 2 * len(buffer):
                program.upkeep.tell("sounds/waves.raw is cut short")
    except OSError:
        program.upkeep.tell("sounds/waves.raw is missing")
