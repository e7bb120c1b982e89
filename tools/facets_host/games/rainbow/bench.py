"""Rainbow at its busiest. Its animations have no budget of their own, so they take `cascade`'s."""

from typing import Any

from facets_host.bench.cases import Case, skipping_the_fanfare

SLOWEST_DEAL = 712  # of the large fields that the tests solve
_BALLS = ["red", "yellow", "green", "blue", "violet"]
_OPEN_PLAIN = ["-" * 13] * 7 + ["RYGBV1234---X"]
_BY_THE_CLUES = {"board": _OPEN_PLAIN, "cursor": [5, 7], "held": _BALLS}
_FOUR_CLUES = "a right a right a right a wait:60 "
_AT_PLAY = "app.screen.name == 'play' and game.play.rules.found == 1022"
_ROUND = "right " * 13 + "down " * 8 + "left up +left wait:90 -left"
_AGAIN = "start settle down a settle"
_RULES = "game.play.rules"


def _large(scene: str, name: str, keys: str, prepare: str = "", **more: Any) -> Case:
    setup = {"size": "large"} | more.pop("setup", {})
    return Case(scene, name, keys, prepare, mode="deduce", setup=setup, **more)


def _rush(scene: str, name: str, keys: str, prepare: str = "", **more: Any) -> Case:
    setup = {"field": 5} | more.pop("setup", {})
    return Case(scene, name, keys, prepare, mode="rush", setup=setup, **more)


CASES = [
    Case("idle", "the meadow", "wait:200", "wait:30"),
    _large("idle", "a large field", "wait:200", "wait:30"),
    Case(
        "idle", "as the minute changes", "wait:120", "a wait:3540", shows="game.play.ticks > 3600"
    ),
    _large(
        "idle",
        "the slots, with a ball in hand",
        "wait:200",
        "select a wait:30",
        setup={"held": _BALLS},
    ),
    Case("cursor", "round the meadow", _ROUND, "wait:30"),
    _large("cursor", "round a large field", _ROUND, "wait:30"),
    Case(
        "cursor",
        "along the slots",
        "right " * 6 + "left up left down",
        "select a wait:30",
        setup={"held": _BALLS},
    ),
    *(
        _large(
            "cascade",
            f"one dig opens the field, at speed {speed}",
            "a wait:70",
            setup={"board": _OPEN_PLAIN, "cursor": [6, 3]},
            options={"speed": speed},
            shows=f"{_RULES}.field.ground.count(bytes(1)) > 85",
        )
        for speed in (1, 2)
    ),
    *(
        _large(
            "cascade",
            f"the slowest deal, at speed {speed}",
            "wait:90",
            "start settle down +a wait:3 -a",
            seed=SLOWEST_DEAL,
            options={"speed": speed},
            shows="game.play.ticks > 0",
        )
        for speed in (1, 2)
    ),
    *(
        _large(
            "cascade",
            f"{what} while the field opens",
            f"a {keys} wait:70",
            setup={"board": _OPEN_PLAIN, "cursor": [5, 6]},
            shows=shows,
        )
        for what, keys, shows in (
            ("a clue is dug up", "down a", f"{_RULES}.found"),
            ("the screens switch", "select wait:8 select", "not game.play.in_sky"),
        )
    ),
    _large("cascade", "the bot's game of deduce", "auto:25", seed=3, shows=f"{_RULES}.digs == 25"),
    _large(
        "cascade",
        "the clues give way to the rainbow",
        "a right a wait:180",
        "auto:56",
        seed=3,
        shows="game.result == 'won'",
    ),
    _large(
        "cascade",
        "the switch of screens",
        "select wait:12 select wait:12 select select",
        _FOUR_CLUES,
        setup=_BY_THE_CLUES,
        shows=_AT_PLAY,
    ),
    Case(
        "cascade",
        "a wrong slot",
        "select a right a wait:40 select wait:20",
        setup={"held": _BALLS},
        shows=f"{_RULES}.misses",
    ),
    Case(
        "cascade", "the blue screen", "a wait:300", setup={"cursor": [1, 0]}, shows=f"{_RULES}.lost"
    ),
    _large(
        "cascade",
        "every bad mound shows",
        "a wait:100",
        setup={"board": ["X-" * 6 + "X"] * 7 + [_OPEN_PLAIN[7]], "cursor": [6, 3]},
    ),
    Case("cascade", "the bot's game, but for the last ball", "auto:9", shows=f"{_RULES}.digs == 5"),
    Case(
        "cascade",
        "the rainbow is drawn",
        "a right right a wait:180",
        "auto:9",
        shows="game.result == 'won'",
    ),
    Case(
        "tip",
        "from the tell to a plain mound and back",
        "wait:20 left down wait:20 left wait:20",
        shows="app.screen.tip == 0",
    ),
    Case("tip", "the crosses go", "wait:60", "auto:5 wait:12", shows="app.screen.tip == 2"),
    _large(
        "tip",
        "a number is explained",
        "wait:60",
        "auto:1 wait:2",
        seed=3,
        shows="app.screen.tip in (5, 6)",
    ),
    Case(
        "tip",
        "an award comes and goes",
        "wait:400",
        "auto:10 settle wait:200 down a settle",  # the results have room for one of its three
        shows="game.kit.figures[3] and game.play.ticks > 390 and not game.kit.changed",
    ),
    _large(
        "screen",
        "pause and restart",
        "start settle a settle " + _AGAIN + " down a settle",
        "auto:9",
        shows="not game.play.rules.digs",
    ),
    _large(
        "screen",
        "pause at the slots",
        "start settle a settle",
        _FOUR_CLUES + "select wait:20",
        setup=_BY_THE_CLUES,
        shows=_AT_PLAY,
    ),
    Case("screen", "the results and another game", "a settle a settle", setup={"cursor": [1, 0]}),
    _large(
        "screen",
        "the results, the lobby and another game",
        "settle down a settle a settle",
        "auto:200",
        shows=f"not {_RULES}.digs",
    ),
    _rush("idle", "rush's tell", "wait:20", "wait:5"),
    _rush("cursor", "round the last field of rush", "left up right down", "a settle wait:9"),
    _rush(
        "cascade",
        "from one field of rush to the next, at speed 2",
        "auto:2 wait:12",
        "auto:4",
        setup={"field": 4, "held": _BALLS},
        options={"speed": 2},
        shows=f"{_RULES}.level == 4 and not game.busy",
    ),
    _rush(
        "screen",
        "pause on the last field of rush",
        "start settle a settle",
        "a settle",
        shows="game.play.ticks > 0",
    ),
    _rush(
        "tip",
        "rush's plain mounds",
        "wait:20",
        "a settle",
        shows="app.screen.tip == 9",
    ),
    _large(
        "menu",
        "the lobby",
        "down down down up up up",
        "auto:200 down a settle",
        shows="app.screen.name == 'lobby'",
    ),
    _large(
        "launch",
        "the slowest deal, all at once",
        "",
        seed=SLOWEST_DEAL,
        call="(game.deal(2), game.play.begin())",
    ),
    skipping_the_fanfare("a lost race", "a wait:425", setup={"cursor": [1, 0]}),
]
