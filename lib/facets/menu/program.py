"""The program that runs at power-on. Opening a game reloads into play/program.py."""

from __future__ import annotations

import sys

from displayio import Group, TileGrid

from facets import switch
from facets.games.catalogue import GAMES
from facets.menu.save import MenuSave
from facets.modules import FROM_SOURCE, collect, forget, forget_parts, load
from facets.pages import covers
from facets.program import Program
from facets.ui import sheets

if False:  # for the type checker
    from typing import Any

    from displayio import Bitmap, Palette

    from facets.hardware.screen import Screen

# A screen has time for about one import, so these are kept from the start. The title comes first,
# since it lets go of adafruit_display_text, and the others can then have that room.
__import__("facets.menu.title")
if FROM_SOURCE:
    __import__("facets.ui.png")  # for the card, which has no time to compile it
else:
    __import__("facets.menu.card")
    __import__("facets.menu.awards")
    __import__("facets.menu.modes")

# These come with the first screen that has time for them, and are kept too.
_KEPT = {"menu": "facets.ui.page", "options": "facets.pages.settings"}
_SETTINGS = "pages.settings ui.dials ui.setting"  # but the title needs their room


class MenuProgram(Program):
    folder = "facets.menu."
    OWN_SCREENS = {
        "menu": "title",
        "modes": "modes",
        "awards": "awards",
        "erase": "erase",
        "newer": "newer",
        "selftest": "selftest",
    }
    # The DAC gets no refills while the compiler works, nor on 9.x during a repaint.
    MUSIC_GOES_ON = not FROM_SOURCE and sys.implementation.version[0] >= 10
    games = GAMES
    save: MenuSave
    _told: tuple[str, ...] = ()

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.save = MenuSave()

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

    def banner(self, folder: str) -> Group:
        """For the head of a game's page. It is empty if the game has none."""
        group = Group()
        if found := self.picture(folder + "/banner", 160, 24, 4):
            for at, bitmap in enumerate(found[0]):
                group.append(TileGrid(bitmap, pixel_shader=found[1], y=at * bitmap.height))
        return group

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
            forget_parts("menu.card menu.stack ui.pictures ui.setting")
            if isinstance(screen, str) and screen not in ("menu", "fault"):
                # First, or it would compile on top of the screen's module. The gallery has no list.
                __import__("facets.ui.frame" if screen == "awards" else "facets.ui.page")
            collect()  # New names stay for good, and must not be scattered among garbage.
        elif screen in _KEPT:
            if screen == "menu":
                forget_parts(_SETTINGS)
                forget(*["facets.games." + entry.name for entry in GAMES if entry.options])
            load(_KEPT[screen])
        if screen in ("help", "selftest"):  # They are too large to load between two refills.
            self.handheld.speaker.hold()
        if screen == "modes" and not FROM_SOURCE:
            collect()  # Deeper down, a stale word on the stack may keep the title's scene alive.
        return super().load_screen(screen)

    def launch(self, way: str) -> None:
        self.after_tick(self.reload, way)

    def leave_modes(self) -> None:
        self.go("menu")

    def reload(self, way: str) -> None:
        switch.switch(self, way)  # imported beforehand, so that a game's cover shows at once
