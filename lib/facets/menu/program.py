"""The program that runs at power-on. Opening a game reloads into play/program.py."""

from facets import switch
from facets.games.catalogue import GAMES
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
    games = GAMES

    def reload(self, way: str) -> None:
        switch.switch(self, way)  # imported beforehand, so that a game's cover shows at once
