"""Looks into the running program for a replay. Runs on CPython and on the MicroPython VM.

A game's own probe is games/NAME/probe.py. A reload starts this module afresh, like the program.
"""

from facets_host import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GAME_FIELDS = ("score", "moves_left", "cursor", "result", "board", "clears", "piece", "balls")

# (name, pitch in percent) of each effect so far. None keeps no log, which keeps the heap level.
sounds: "list[tuple[str, int]] | None" = []

# A replay's game dozes as if the menu had been up for this long, as it was in release 1.0.
_TICKS_AT_THE_MENU = 5

_app: "Any" = None
_game: "Any" = None
_probe: "Any" = None
_before_the_end: "Any" = None  # what the game kept, and its top ten


def attach(app: "Any") -> None:
    """Starts to watch a new app or a newly loaded game. Call it after every step."""
    global _app, _game, _probe
    if app is not _app:
        _app = app
        if hasattr(app, "cues"):
            _log_sounds(app.cues)
    game = getattr(app, "game", None)
    if game is not _game:
        _game = game
        _probe = None if game is None else find(app.entry.name)
        if hasattr(_probe, "watch"):
            _probe.watch(game)
        if game is not None:
            _note_endings(game)


def find(name: str) -> "Any":
    """Returns a game's probe, or None if it has none."""
    return games.find(name, "probe")


def act(app: "Any", action: str, value: "Any") -> None:
    """Carries out one of a script's actions that is not a key or the clock."""
    if action == "seed":
        app.next_seed = value
    elif action == "format":
        app.options.first_pacing = value == 1
    elif action == "options":
        _set_options(app, value)
    elif action == "know the tips":
        for tip in range(30):
            app.game.kit.learn(tip)
    elif action == "start":
        start_game(app, *value)
    elif action == "arrange":
        if value:
            _probe.arrange(app.game, value)
        if sounds:
            sounds.clear()
        if _is_two_programs(app):
            app.upkeep.quiet_ticks += _TICKS_AT_THE_MENU
    else:
        raise ValueError("unknown action " + action)


def start_game(app: "Any", game: str, mode: str, seed: int, resume: bool = False) -> None:
    """Asks either program for a new game, or to continue one, as its menus would."""
    if not _is_two_programs(app):
        if resume:
            raise ValueError("resume needs a drive of a later release than 1.0")
        app.start_game(game, mode, seed)
        return
    from facets.modules import borrow

    is_loaded = app.entry.name == game
    entry = app.entry if is_loaded else borrow("facets.games.catalogue").find(game)
    app.choose(entry, entry.mode(mode))
    if resume:
        if entry.mode(mode) not in dict(borrow("facets.core.waiting").read(app.save, entry)):
            raise ValueError(f"resume: the save has no suspended game of {game} {mode}")
    else:
        app.next_seed = seed  # not as if it were typed, so a restart deals a new one
    if is_loaded:
        app.launch("continue" if resume else "new")
    else:
        app.after_tick(app.reload, "continue" if resume else "new")


def rows(app: "Any") -> "tuple[list[str], int]":
    """A list's captions, and the chosen one. As an expression, it would take 4 KB to compile."""
    return [row.caption for row in app.screen.rows], app.screen.chosen


def stay(app: "Any") -> None:
    """From now on, the way to the menu leads to the game's modes. It allocates nothing."""
    program: Any = type(app).__bases__[0]
    program.reload_menu = _to_the_modes


def _to_the_modes(app: "Any") -> None:
    app.go("modes")


def entropy(seed: int, offset: int, count: int) -> bytes:
    """Returns what `os.urandom(count)` gives in a replay, after `offset` bytes since power-on."""
    return bytes(_scramble(seed * 7919 + offset + index) for index in range(count))


def describe(app: "Any") -> "dict[str, Any]":
    """Returns the replay's JSON state.

    A result is saved before its finale, but shows here when it does to the player, after it.
    """
    if app.screen.name != "play" or not (_is_two_programs(app) and app.session.finished):
        return _state(app, _leaderboard(app))
    kit = app.game.kit
    kept, kit.kept = kit.kept, _before_the_end[0]
    state = _state(app, _before_the_end[1])
    kit.kept = kept
    return state


def _state(app: "Any", leaderboard: "Any") -> "dict[str, Any]":
    state: "dict[str, Any]" = {"screen": app.screen.name}
    for field in GAME_FIELDS:
        state[field] = None
    game = getattr(app, "game", None)
    if game is not None and app.playing:
        state["score"] = game.score
        state["result"] = game.result
        if _probe is not None:
            state.update(_probe.describe(game))
    state["sounds"] = [{"name": name, "pitch": pitch / 100} for name, pitch in sounds or ()]
    state["scores"] = [{"name": row[0], "score": row[1]} for row in leaderboard]
    state["message"] = app.screen.message
    state["tip"] = _tip(app)
    state["awards"] = _awards(app)
    return state


def _tip(app: "Any") -> "str | None":
    """The one on show, as tips.txt has it."""
    if app.screen.name != "play" or getattr(app.screen, "tip", -1) < 0:
        return None
    from facets.core import career

    return str(career.tips(app.entry.name)[app.screen.tip], "ascii")


def _awards(app: "Any") -> "list[str]":
    """All that have been won, in any game, in the gallery's order."""
    if not _is_two_programs(app):
        return []
    try:
        from facets.core import career
    except ImportError:  # a drive from before there were any
        return []
    from facets.games.catalogue import GAMES

    names = [entry.name for entry in GAMES]
    figures = {name: career.read(app.save, name) for name in names}
    figures[""] = career.totals(app.save, names)
    if getattr(app, "game", None):
        figures[app.entry.name] = app.game.kit.figures
        figures[""] = app.game.kit.figures[career.SHARED :]
    won = []
    for name in names + [""]:
        try:
            rows = career.awards(name) if any(figures[name][: career.SECONDS]) else []
        except ValueError:  # which the game tells of as it starts
            continue
        won += [row[1].decode() for row, value in zip(rows, figures[name]) if 0 < row[0] <= value]
    return won


def _set_options(app: "Any", values: "dict[str, int]") -> None:
    """As the options pages do, so that they last through a reload."""
    for name in values:
        getattr(app.options, name)  # reads those of its game
        setattr(app.options, name, values[name])
    app.handheld.apply(app.options)
    if _is_two_programs(app):
        from facets.modules import borrow

        options = borrow("facets.games.options")
        options.write(app.options, app.save, None)
        for game in app.games:
            if game.options:
                options.write(app.options, app.save, borrow(f"facets.games.{game.name}.options"))


def _is_two_programs(app: "Any") -> bool:
    """A drive of release 1.0 is one."""
    return hasattr(app, "games")


def _leaderboard(app: "Any") -> "Any":
    if getattr(app, "mode", None) is None:
        return ()
    from facets.core import scores

    return scores.read(app.save, app.entry.name, app.mode.name)


def _note_endings(game: "Any") -> None:
    ended = game.ended

    def noted() -> None:
        global _before_the_end
        _before_the_end = game.kit.kept, _leaderboard(_app)
        ended()

    game.ended = noted


def _log_sounds(cues: "Any") -> None:
    play = cues.sound

    def sound(name: str, pitch: int = 100) -> None:
        # Older replays must list the sounds that they did: no award's, and no fanfare's counting.
        counting = name in ("ui/move", "ui/accept") and hasattr(_app.screen, "prizes")
        if sounds is not None and name != "ui/award" and not counting:
            sounds.append((name, pitch))
        play(name, pitch)

    cues.sound = sound


def _scramble(number: int) -> int:
    for _ in range(3):
        number = ((number ^ number >> 15) * 0x2C1B3C6D + 1) & 0xFFFFFFFF
    return number >> 24
