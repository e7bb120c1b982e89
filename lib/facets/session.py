"""The game under way: its screen, and its place in the save."""

from __future__ import annotations

import struct

from facets.core.keys import START
from facets.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App
    from facets.core.keys import Keys
    from facets.games import catalogue

# Ways to open a game
VIA_LOBBY = 0
NEW_GAME = 1
CONTINUE = 2

_SUSPENDED = "<BI"  # the length of the mode's name and the game number; then the name and state
_SUSPENDED_SIZE = 5


class PlayScene(Scene):
    name = "play"

    def __init__(self, app: App, resumed: bool) -> None:
        super().__init__(app)
        assert app.game
        self._game = app.game
        self._game.shown(resumed)
        self.group = self._game.group
        app.cues.music_on = True

    @property
    def busy(self) -> bool:
        return self._game.busy or self._game.result is not None

    def tick(self, keys: Keys) -> None:
        game = self._game
        if keys.pressed & START and game.result is None:
            self.app.go("pause")
            return
        game.tick(keys)
        if game.result is not None and not game.busy:
            self.app.go("over")

    def draw(self) -> None:
        self._game.draw()

    def painted(self) -> None:
        self._game.painted()

    def leaving(self) -> None:
        self.app.cues.music_on = False
        self._game.hidden()

    def left_alone(self) -> None:
        if self._game.result is None:
            self.app.go("pause")


def suspend(app: App) -> None:
    assert app.game
    mode = app.mode.name.encode()
    app.save.put(
        _section(app), struct.pack(_SUSPENDED, len(mode), app.seed) + mode + app.game.suspend()
    )
    app.save_soon()


def suspended(app: App) -> tuple[catalogue.Mode, int, bytes] | None:
    """The mode, number and state of the chosen game's suspended game, if it has one."""
    data = app.save.get(_section(app))
    if len(data) >= _SUSPENDED_SIZE:
        length, seed = struct.unpack_from(_SUSPENDED, data)
        end = _SUSPENDED_SIZE + length
        for mode in app.entry.modes:
            if mode.name.encode() == data[_SUSPENDED_SIZE:end]:
                return mode, seed, data[end:]
    return None


def conclude(app: App) -> None:
    """The game in play is over, so it can no longer be continued."""
    saved = suspended(app)
    if saved and saved[0] is app.mode and saved[1] == app.seed:
        app.save.put(_section(app), b"")


def _section(app: App) -> str:
    return "game/" + app.entry.name
