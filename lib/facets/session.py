"""The life of a game: loading, starting, suspending, continuing and ending it."""

from __future__ import annotations

import gc
import struct

from facets.core import rtttl
from facets.core.keys import START
from facets.core.rng import GAME_NUMBERS
from facets.games import catalogue
from facets.games.interface import Kit
from facets.hardware import power
from facets.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App
    from facets.core.keys import Keys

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

    def left_alone(self) -> None:
        if self._game.result is None:
            self.app.go("pause")


def open_game(app: App, how: int) -> None:
    """Load the chosen game if need be, and go to its lobby or into play."""
    name = app.entry.name
    if app.imported and app.imported != name:
        # Modules leave their names in the heap for good, so each game gets a fresh VM.
        app.handheld.wind_down()
        game_index = catalogue.GAMES.index(app.entry)
        mode_index = app.entry.modes.index(app.mode)
        power.reload_into(game_index, mode_index, how == CONTINUE, app.next_seed)
    if app.game is None:
        app.imported = name
        game_class = __import__(f"facets.games.{name}.game", None, None, ["GAME"]).GAME
        gc.collect()
        kept = app.save.get("kept/" + name)
        app.game = game_class(Kit(app.cues, app.options, app.handheld.screen, kept))
        load_sounds(app, game_class.SOUNDS)
    game = app.game
    lobby = game.lobby(app.mode.name) if how == VIA_LOBBY else None
    if lobby:
        app.go(lobby)
        return
    saved = suspended(app) if how == CONTINUE else None
    if saved:
        app.mode, app.seed, state = saved
        game.start(app.mode.name, app.seed)
        game.resume(state)
    else:
        app.seed = power.random_below(GAME_NUMBERS) if app.next_seed is None else app.next_seed
        app.next_seed = None
        game.start(app.mode.name, app.seed)
    app.playing = True
    app.go(PlayScene, saved is not None)


def follow_note(app: App) -> None:
    """After a reload, go on into the game that asked for it."""
    note = power.take_note()
    if note is None:
        return
    game_index, mode_index, continuing, app.next_seed = note
    if game_index < len(catalogue.GAMES) and mode_index < len(catalogue.GAMES[game_index].modes):
        app.entry = catalogue.GAMES[game_index]
        app.mode = app.entry.modes[mode_index]
        app.launch(CONTINUE if continuing else VIA_LOBBY)


def load_sounds(app: App, names: tuple[str, ...]) -> None:
    """A bad or missing file means silence and a notice."""
    for name in names:
        path = f"sounds/{name}.rtttl"
        app.cues.tunes[name] = rtttl.SILENCE
        try:
            with open(path, "rb") as file:
                size = min(file.seek(0, 2), rtttl.MAX_BYTES + 1)
                file.seek(0)
                app.cues.tunes[name] = rtttl.parse(file.read(size))
        except OSError:
            app.notices.post(f"{path} is missing")
        except ValueError as error:
            app.notices.post(f"{path} {error}")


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
