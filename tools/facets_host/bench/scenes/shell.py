"""The screens that all games share, and the ways into every game of the catalogue."""

from collections.abc import Iterator
from typing import Any

from facets_host import paths
from facets_host.bench.cases import Case
from facets_host.rig import tour

GAMES = tour.games()
_ENDLESS = paths.pure_module("facets.games.catalogue").ENDLESS
_QUIT = "start settle up a settle "


def _on(screen: str) -> str:
    return f"app.screen.name == {screen!r}"


def _to(entry: Any, start: Any = GAMES[0]) -> str:
    """From the menu to a game's list of modes."""
    steps = (GAMES.index(entry) - GAMES.index(start)) % len(GAMES)
    return "right " * steps + "a settle "


def _cases_of(entry: Any) -> Iterator[Case]:
    name, modes = entry.name, len(entry.modes)
    yield Case("menu", "the list of modes", "down " * 8 + "up " * 2, _to(entry), about=name)
    yield Case(
        "screen",
        "modes, help, top ten and game number",
        _to(entry)
        + "down " * modes
        + "a settle right right right b settle down a settle right b settle down a settle b b",
        about=name,
    )
    yield Case(
        "screen",
        "pause, resume and quit",
        "start settle a settle " + _QUIT,
        "wait:30",
        game=name,
        shows=_on("menu"),
    )
    other = GAMES[GAMES.index(entry) - 1]
    for index, mode in enumerate(entry.modes):
        yield Case(
            "launch",
            f"{mode.name}, from {other.name}",
            "a settle",
            _QUIT + _to(entry, other) + "down " * index,
            game=other.name,
            about=name,
            shows=f"(app.imported, app.mode.name) == {(name, mode.name)}",
        )
        if mode.ranking == _ENDLESS:
            yield Case(
                "screen",
                "results, initials and top ten",
                "up up a settle a settle a a a settle",
                "auto:3 start settle",
                game=name,
                mode=mode.name,
                shows=_on("scores"),
            )


CASES = [
    Case("boot", "power-on", shows=_on("menu")),
    Case("menu", "along the games", "right wait:8 " * 6 + "left wait:8 left left +right wait:90"),
    Case("menu", "the options", "down right left " * 6 + "up " * 9, "start settle"),
    Case("menu", "the pause menu", "down " * 6 + "up", "start settle", game=GAMES[0].name),
    Case("screen", "options", "start settle b settle", shows=_on("menu")),
    *(case for entry in GAMES for case in _cases_of(entry)),
]
