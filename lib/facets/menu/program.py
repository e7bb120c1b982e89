"""The program that runs at power-on. Opening a game reloads into play/program.py."""

import sys

from facets import switch
from facets.games.catalogue import GAMES
from facets.modules import FROM_SOURCE
from facets.program import Program

# There is room to keep these from the start, which makes the first page as quick as any other.
__import__("facets.menu.title")
__import__("facets.ui.setting")


class MenuProgram(Program):
    OWN_SCREENS = {
        "menu": "facets.menu.title",
        "erase": "facets.menu.erase",
        "newer": "facets.menu.newer",
        "selftest": "facets.menu.selftest",
    }
    # The DAC gets no refills while the compiler works, nor on 9.x during a repaint.
    MUSIC_GOES_ON = not FROM_SOURCE and sys.implementation.version[0] >= 10
    games = GAMES

    def launch(self, way: str) -> None:
        self.after_tick(self.reload, way)

    def leave_modes(self) -> None:
        self.go("menu")

    def reload(self, way: str) -> None:
        switch.switch(self, way)  # imported beforehand, so that a game's cover shows at once
