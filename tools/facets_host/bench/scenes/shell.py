"""The screens that all games share, and the ways into and out of every game of the catalogue."""

from collections.abc import Iterator
from typing import Any

from facets_host import paths
from facets_host.bench.cases import Case
from facets_host.rig import tour

GAMES = tour.games()
_ENDLESS = paths.pure_module("facets.games.catalogue").ENDLESS
_PAUSE = "start settle "
_BACK = "b settle "
_GALLERY = "down right a settle "
_TURN = "down settle "
_EVERY_PAGE = _TURN * (len(GAMES) + 1)
_ALONG = "right wait:8 " * 6 + "left wait:8 left left +right wait:90"


def _row(downs: int) -> str:
    return "down " * downs + "a settle "


def _on(screen: str) -> str:
    return f"app.screen.name == {screen!r}"


def _in(entry: Any, mode: Any) -> str:
    return f"(app.games[0].name, app.mode.name) == {(entry.name, mode.name)} and bool(game)"


def _wait(scene: str, name: str, keys: str, prepare: str = "", **more: Any) -> Case:
    """The fullest save makes every wait longest. It also puts Continue above a game's modes."""
    return Case(scene, name, keys, prepare, full_save=True, **more)


def _from_the_menu(entry: Any) -> Iterator[Case]:
    name = entry.name
    modes = "right " * GAMES.index(entry) + _row(0)
    yield Case("menu", "the list of modes", "down " * 8 + "up " * 2, modes, about=name)
    yield _wait("menu", "the list of waiting modes", "down " * 9 + "up " * 9, modes, about=name)
    pages = [
        _row(1) + _BACK,
        _row(len(entry.modes)) + "right settle " * 3 + _BACK,
        _row(1) + "right settle " + _BACK,
        _row(1) + _BACK,
    ]
    keys = modes + "".join(pages) + _BACK
    yield _wait("screen", "the menu's pages", keys, about=name, shows=_on("menu"))
    yield _wait("launch", "Continue", _row(0), modes, about=name, shows=_on("play"))
    yield Case(
        "launch",
        f"{entry.modes[-1].name}, as the first start after an upgrade",
        _row(1),
        modes + _row(len(entry.modes)),
        about=name,
        old_save=True,
        shows=_in(entry, entry.modes[-1]) + " and bool(app.save.slots)",
    )
    yield Case(
        "launch",
        "Continue, as the first start after an upgrade",
        _row(0),
        modes,
        about=name,
        old_save=True,
        shows=_in(entry, entry.modes[-1]) + " and bool(app.save.slots)",
    )
    for row, mode in enumerate(entry.modes, start=1):
        yield _wait(
            "launch", mode.name, _row(1), modes + _row(row), about=name, shows=_in(entry, mode)
        )


def _in_the_game(entry: Any) -> Iterator[Case]:
    name, first, last = entry.name, entry.modes[0], entry.modes[-1]
    options = _row(0) + "left " + _BACK + _row(1) + _BACK + _BACK
    pages = [_row(2) + "right settle " + _BACK, _row(3) + options, _row(1) + _row(0)]
    keys = _PAUSE + pages[0] + _BACK + _PAUSE + pages[1] + pages[2]
    yield _wait(
        "screen", "the pause menu's pages", keys, game=name, mode=last.name, shows=_on("play")
    )
    yield Case("pause", "the very first save", _PAUSE, "auto:1", game=name, mode=first.name)
    keys = "up a settle"
    yield _wait(
        "launch", "Save and quit", keys, _PAUSE, game=name, mode=first.name, shows=_on("menu")
    )
    for row, mode in enumerate(entry.modes, start=1):
        before = entry.modes[row - 2]
        change = _PAUSE + _row(4) + _row(row) + _row(1) + _row(0)  # The last A is for a lobby.
        restart = "left " + _PAUSE + _row(1) + _row(1)
        yield _wait(
            "pause",
            f"pause, resume and restart {before.name}, then change to {mode.name}",
            _PAUSE + _row(0) + restart + change,
            "wait:30",
            game=name,
            mode=before.name,
            shows=f"{_in(entry, mode)} and {_on('play')}",
        )
        yield _wait(
            "screen",
            f"from {before.name}, continue {mode.name}",
            _row(0),
            _PAUSE + _row(4) + _row(row),
            game=name,
            mode=before.name,
            shows=f"{_in(entry, mode)} and {_on('play')}",
        )
        if not mode.is_race:
            yield _wait(
                "save",
                f"{mode.name} saves itself",
                "auto:2",
                "auto:1",
                game=name,
                mode=mode.name,
                unsaved_seconds=115,
            )
        if mode.ranking == _ENDLESS:
            yield _wait(
                "pause",
                "results, initials and top ten",
                "up up a settle a settle up a a a settle",
                "auto:3 " + _PAUSE,
                game=name,
                mode=mode.name,
                shows=_on("scores"),
            )


CASES = [
    Case("boot", "the first power-on", shows=_on("menu")),
    _wait("boot", "power-on", "", shows=_on("menu")),
    Case("boot", "power-on after an upgrade", old_save=True, shows=_on("menu")),
    Case("menu", "the title, left alone", "wait:610", "wait:1"),
    Case("menu", "down to the title's other choices", "down wait:8 right up wait:8 " * 2),
    Case("menu", "along the games", _ALONG),
    Case("menu", "along the waiting games", _ALONG, full_save=True),
    Case("menu", "the options", "down right left " * 6 + "up " * 9, "start settle"),
    *(
        _wait(
            "screen",
            f"into the gallery at {entry.name}",
            _GALLERY + _BACK,
            "right " * place,
            shows=_on("menu"),
        )
        for place, entry in enumerate(GAMES)
    ),
    _wait("screen", "the gallery's pages", _EVERY_PAGE, _GALLERY, shows=_on("awards")),
    _wait("screen", "the gallery's figures", _row(0) + _EVERY_PAGE, _GALLERY, shows=_on("awards")),
    *(
        Case("menu", f"along the gallery's page {page + 1}", _ALONG, _GALLERY + _TURN * page)
        for page in range(len(GAMES) + 1)
    ),
    _wait("screen", "the self-test", "start settle up a settle", shows=_on("selftest")),
    Case("menu", "the pause menu", "down " * 6 + "up", _PAUSE, game=GAMES[0].name),
    _wait(
        "pause",
        "options",
        "start settle " + _row(0) + "left " + _BACK + (_row(1) + _BACK) * 3 + _BACK,
        shows=_on("menu"),
    ),
    *(
        _wait("pause", name, "start settle " + keys, shows=_on("options"))
        for name, keys in (
            ("every game's tips again", _row(1) + "up a " + _BACK),
            ("erasing every game's scores", "up up a settle " + _row(1)),
        )
    ),
    *(case for entry in GAMES for case in (*_from_the_menu(entry), *_in_the_game(entry))),
]
