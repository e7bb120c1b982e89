"""The screen on which a game is played."""

from __future__ import annotations

from facets.core.keys import START
from facets.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App
    from facets.core.keys import Keys

# Ways to open a game
VIA_LOBBY = 0
NEW_GAME = 1
CONTINUE = 2
RESTART = 3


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
            self.app.pause_game()
            return
        game.tick(keys)
        if game.result is not None and not game.busy:
            self.app.end_game()

    def draw(self) -> None:
        self._game.draw()

    def painted(self) -> None:
        self._game.painted()

    def leaving(self) -> None:
        self.app.cues.music_on = False
        self._game.hidden()

    def left_alone(self) -> None:
        if self._game.result is None:
            self.app.pause_game()
