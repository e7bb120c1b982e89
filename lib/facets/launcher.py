"""Loads a game and its sounds, and starts or continues it."""

from __future__ import annotations

from facets import session
from facets.core.rng import GAME_NUMBERS
from facets.games.interface import Kit
from facets.hardware import handover
from facets.loader import borrow, collect, tidy
from facets.ui.headings import Heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App

_CATALOGUE = "facets.games.catalogue"
_LITTER_A_TUNE = 1600


def open_game(app: App, how: int) -> None:
    """Load the chosen game if need be, and go to its lobby or into play."""
    name = app.entry.name
    if app.imported and app.imported != name:
        # Modules leave their names in the heap for good, so each game gets a fresh VM.
        app.handheld.wind_down()
        game_index = borrow(_CATALOGUE).place_of(name)
        mode_index = app.entry.modes.index(app.mode)
        handover.reload_into(game_index, mode_index, how, app.next_seed)
    if app.game is None:
        app.imported = name
        if app.heading is not Heading:
            app.heading.retire()
            app.heading = Heading
        collect()
        game_class = __import__(f"facets.games.{name}.game", None, None, ["GAME"]).GAME
        load_sounds(app, game_class.SOUNDS)
        collect()
        kept = app.save.get("kept/" + name)
        app.game = game_class(Kit(app.cues, app.options, app.handheld.screen, kept))
    game = app.game
    lobby = game.lobby(app.mode.name) if how == session.VIA_LOBBY else None
    if lobby:
        app.go(lobby)
        return
    if how == session.RESTART:  # not under the pause menu, which leaves no room to read the save
        borrow("facets.suspended").discard(app)
    saved = borrow("facets.suspended").find(app) if how == session.CONTINUE else None
    if saved:
        app.mode, app.seed, state = saved
        game.start(app.mode.name, app.seed)
        game.resume(state)
    else:
        app.seed = handover.random_below(GAME_NUMBERS) if app.next_seed is None else app.next_seed
        app.next_seed = None
        game.start(app.mode.name, app.seed)
    app.playing = True
    app.go(session.PlayScene, saved is not None)


def follow_note(app: App, note: tuple[int, int, int, int | None]) -> None:
    """After a reload, go on into the game that asked for it."""
    games = borrow(_CATALOGUE).GAMES
    game_index, mode_index, how, app.next_seed = note
    if game_index < len(games) and mode_index < len(games[game_index].modes):
        app.entry = games[game_index]
        app.mode = app.entry.modes[mode_index]
        app.launch(how)


def load_sounds(app: App, names: tuple[str, ...]) -> None:
    """A bad or missing file means silence and a notice."""
    rtttl = borrow("facets.core.rtttl")
    for name in names:
        tidy(_LITTER_A_TUNE)
        path = f"sounds/{name}.rtttl"
        app.cues.tunes[name] = b""
        try:
            with open(path, "rb") as file:
                size = min(file.seek(0, 2), rtttl.MAX_BYTES + 1)
                file.seek(0)
                app.cues.tunes[name] = rtttl.parse(file.read(size))
        except OSError:
            app.notices.post(f"{path} is missing")
        except ValueError as error:
            app.notices.post(f"{path} {error}")
