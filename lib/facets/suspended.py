"""Each game's one suspended game, in the save."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App
    from facets.games.listing import Mode

_HEADER = "<BI"  # the length of the mode's name and the game number; then the name and state
_HEADER_SIZE = 5


def update(app: App) -> None:
    """Keep the game in play or, if it is over, drop what was kept of it."""
    assert app.game
    if app.game.result:
        discard(app)
        return
    mode = app.mode.name.encode()
    app.save.put(
        _section(app), struct.pack(_HEADER, len(mode), app.seed) + mode + app.game.suspend()
    )


def find(app: App) -> tuple[Mode, int, bytes] | None:
    """The mode, number and state of the chosen game's suspended game, if it has one."""
    data = app.save.get(_section(app))
    if len(data) >= _HEADER_SIZE:
        length, seed = struct.unpack_from(_HEADER, data)
        end = _HEADER_SIZE + length
        for mode in app.entry.modes:
            if mode.name.encode() == data[_HEADER_SIZE:end]:
                return mode, seed, data[end:]
    return None


def discard(app: App) -> None:
    """Drop the suspended game if it is the one in play."""
    saved = find(app)
    if saved and saved[0] is app.mode and saved[1] == app.seed:
        app.save.put(_section(app), b"")


def _section(app: App) -> str:
    return "game/" + app.entry.name
