"""The program that runs at power-on. Opening a game reloads into play/program.py."""

from __future__ import annotations

import sys

from facets import switch
from facets.core.save import LABEL_SIZE, owner
from facets.games.catalogue import GAMES
from facets.modules import FROM_SOURCE, collect, forget_parts, load
from facets.pages import covers
from facets.program import Program
from facets.ui import sheets

if False:  # for the type checker
    from typing import Any

    from displayio import Bitmap, Palette

# A screen has time for about one import, so these are kept from the start.
if not FROM_SOURCE:
    __import__("facets.menu.card")
    __import__("facets.menu.awards")
    __import__("facets.menu.modes")
__import__("facets.menu.title")

# These come with the first screen that has time for them, and are kept too.
_KEPT = {"menu": "facets.ui.page", "options": "facets.pages.settings"}


class MenuProgram(Program):
    OWN_SCREENS = {
        "menu": "facets.menu.title",
        "modes": "facets.menu.modes",
        "awards": "facets.menu.awards",
        "erase": "facets.menu.erase",
        "newer": "facets.menu.newer",
        "selftest": "facets.menu.selftest",
    }
    # The DAC gets no refills while the compiler works, nor on 9.x during a repaint.
    MUSIC_GOES_ON = not FROM_SOURCE and sys.implementation.version[0] >= 10
    games = GAMES
    _told: tuple[str, ...] = ()

    def picture(
        self, name: str, width: int, height: int, bands: int
    ) -> tuple[list[Bitmap], Palette] | None:
        """A sheet that the menu can do without. A bad one is named in a notice.

        It comes in bands, since a heap that has compiled source has only small gaps.
        """
        try:
            bitmaps, colours = sheets.load(name, width, height, None, bands)
            return bitmaps, sheets.make_palette(colours, None)
        except ValueError as error:
            if not str(error).endswith(" is missing"):
                self.tell_once(str(error))
            return None

    def check_cover(self, folder: str) -> None:
        """Beforehand, since no notice can show while a program loads."""
        path = f"sprites/{folder}/cover.raw"
        try:
            with open(path, "rb") as file:
                size = file.seek(0, 2)
        except OSError:
            return
        if size != covers.BYTES:
            self.tell_once(f"{path} has {size} bytes, but must have {covers.BYTES}")

    def tell_once(self, text: str) -> None:
        """A screen is built anew each time that it shows."""
        if text not in self._told:
            self._told += (text,)
            self.upkeep.tell(text)

    def load_screen(self, screen: Any) -> Any:
        if FROM_SOURCE:  # There is time to spare, and the compiler needs the room.
            forget_parts("menu.card ui.pictures ui.setting")
            if screen not in ("menu", "fault"):  # or it would compile on top of the screen's module
                __import__("facets.ui.page")
            collect()  # New names stay for good, and must not be scattered among garbage.
        elif screen in _KEPT:
            load(_KEPT[screen])
        if screen == "modes" and not FROM_SOURCE:
            collect()  # Deeper down, a stale word on the stack may keep the title's scene alive.
        return super().load_screen(screen)

    def make_room(self) -> None:
        """Once many pages have been up, the heap may have no gap for a slot. So one is kept."""
        sizes = [
            LABEL_SIZE + len(game) + end - start for game, (start, end) in self.save.slots.items()
        ]
        buffer = memoryview(bytearray(max(sizes + [0])))

        def blank(size: int) -> Any:
            if size > len(buffer):  # The slots were laid out since.
                return bytearray(size)
            for at in range(0, size, 128):
                buffer[at : min(size, at + 128)] = bytes(min(128, size - at))
            return buffer[:size]

        self.save.blank = blank

    def store(self) -> None:
        """A game's slot at a time, since the heap has no gap for the whole record."""
        save = self.save
        edits: dict[bytes, dict[bytes, bytes]] = {}  # by game
        for name, data in save.edits.items():
            edits.setdefault(owner(name), {})[name] = data
        shared = edits.pop(b"", {})
        if len(edits) < 2 or save.locked or not all([game in save.slots for game in edits]):
            super().store()
            return
        for game in sorted(edits):
            save.edits = edits[game]
            save.edits.update(shared)
            save.changed = True
            super().store()

    def launch(self, way: str) -> None:
        self.after_tick(self.reload, way)

    def leave_modes(self) -> None:
        self.go("menu")

    def reload(self, way: str) -> None:
        switch.switch(self, way)  # imported beforehand, so that a game's cover shows at once
