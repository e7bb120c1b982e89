"""One game from its deal to its result: its place in the save, and its screen."""

from __future__ import annotations

from facets.core.keys import START
from facets.ui.scene import Scene

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.core.save import Save
    from facets.games.interface import Game
    from facets.games.listing import Entry, Mode
    from facets.play.program import GameProgram


class Session:
    """Begin it with `start` or `resume`, which give it its `mode` and its number, `seed`."""

    def __init__(self, game: Game, entry: Entry, save: Save) -> None:
        self._game = game
        self._entry = entry
        self._save = save

    def start(self, mode: Mode, seed: int) -> None:
        self.mode = mode
        self.seed = seed
        self._game.start(mode.name, seed)

    def resume(self) -> bool:
        """Go on with the suspended game. False if there is none."""
        saved = self._save.suspended(self._entry)
        if saved:
            mode, seed, state = saved
            self.start(mode, seed)
            self._game.resume(state)
        return saved is not None

    def store(self) -> None:
        """Make this the suspended game or, once it is over, drop what was kept of it."""
        if self._game.result:
            self.discard()
        else:
            self._save.suspend(self._entry, self.mode, self.seed, self._game.suspend())

    def discard(self) -> None:
        """Drop the suspended game if it is this one."""
        saved = self._save.suspended(self._entry)
        if saved and saved[0] is self.mode and saved[1] == self.seed:
            self._save.put("game/" + self._entry.name, b"")


class PlayScene(Scene):
    """The screen on which it is played."""

    name = "play"
    app: GameProgram

    def __init__(self, app: GameProgram, resumed: bool) -> None:
        super().__init__(app)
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
            self.app.pause()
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
            self.app.pause()
