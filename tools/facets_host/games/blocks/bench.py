"""Blocks at its busiest."""

from typing import Any

from facets_host.bench.cases import Case, skipping_the_fanfare

# No row is like the one above, so every tile changes as the stack drops.
_ROWS = ["IOTSZJLIO.", "SZJLIOTSZ.", "LIOTSZJLI."] * 6
_TALL = {"board": _ROWS[:16], "piece": {"kind": "I", "rotation": 1, "at": [7, 0]}, "next": "ITS"}
_TALL_AND_HOLED = _TALL | {"board": [row.replace("O", ".") for row in _ROWS[:8]] + _ROWS[:8]}
_BIG: dict[str, Any] = {"well": [8, 9], "board": [row[2:] for row in _ROWS[:7]]}
# The most that can move: a quad at the foot of a stack that fills the well.
_BRIMFUL = _TALL | {"board": ["IOT....IO.", "SZJ....SZ.", *_ROWS]}
_BIG_BRIMFUL = {
    "well": [8, 9],
    "board": ["TS....O.", "JL....Z.", *_BIG["board"]],
    "piece": {"kind": "I", "rotation": 1, "at": [5, 5]},
}
# A tower makes the ghost search the whole depth of the well.
_TOWER = ["L........."] * 18

# Game 0's first gap is in column 2, so a quad there moves every row: the stack down, the rubble up.
_SHAFT = [row[:2] + "." + row[2:9] for row in _ROWS[:10]]
_DEEP_DIG = {"board": _SHAFT, "piece": {"kind": "I", "rotation": 1, "at": [0, 8]}}
_CHANGE_MODE = "start settle down down down down a settle "

_FULL = {"board": _ROWS + _ROWS[:2]}
_TO_RESULTS = "wait:1 settle"
_STEERING = (
    "left right a b +left +a wait:20 -left -a +right +b wait:30 -right -b a a a +left wait:30"
)
_RULES = "game.play.rules"


def _move(name: str, kind: str, keys: str = _STEERING, level: int = 1, **more: Any) -> Case:
    setup = {"board": _TOWER, "piece": {"kind": kind}, "level": level}
    shows = f"{_RULES}.locks == 0"
    return Case("blocks_move", name, keys, mode="marathon", setup=setup, shows=shows, **more)


def _clear(name: str, keys: str, lines: int, **more: Any) -> Case:
    return Case("blocks_clear", name, keys, shows=f"{_RULES}.lines == {lines}", **more)


CASES = [
    *(
        Case("idle", f"{mode}, between two rows of gravity", "wait:50", "wait:90 down", mode=mode)
        for mode in ("classic", "marathon", "sprint", "ultra", "dig")
    ),
    Case("idle", "ultra, as the minute changes", "wait:50", "wait:3655 down", mode="ultra"),
    *(_move(f"{kind} shifts and turns", kind) for kind in "ITS"),
    _move("wall to wall at once", "I", options={"das": 4, "arr": 0}),
    _move(
        "other keys, and an instant soft drop",
        "T",
        "up select +down +left +up wait:20 -up -left +right wait:9",
        options={"soft_drop": 3, "up_key": 1, "select_key": 2},
    ),
    _move("level 15", "S", "+left +a wait:4 -left -a +right +b wait:20 -right -b a left a", 15),
    _move("level 10", "T", level=10),
    Case(
        "blocks_move",
        "a T takes its fifth kick",
        "left a b a",
        mode="marathon",
        setup={
            "board": ["LL........", "L.........", "L.ZZSSJJOO", "J..ZZSSJOO", "J.IIIITTTO"],
            "piece": {"kind": "T", "at": [2, 15]},
        },
        shows=f"{_RULES}.spin()",
    ),
    Case(
        "blocks_move",
        "under the last piece's trail",
        "+left wait:1 -left +a wait:20 -a right b",
        "+up wait:1 -up",
        mode="sprint",
        setup={"piece": {"kind": "I"}},
    ),
    Case(
        "blocks_move",
        "classic at twice the size",
        "down down left right a a up +left wait:20",
        setup={"well": [8, 9], "piece": {"kind": "T"}},
    ),
    *(
        _clear(
            f"two quads under a tall stack, level {level}",
            "up settle a +right wait:20 -right up settle wait:30",
            8 + 4,
            mode="marathon",
            setup=_TALL_AND_HOLED | {"level": level, "lines": 4},
        )
        for level in (1, 15)
    ),
    _clear(
        "the quad that wins a sprint",
        "up wait:100",
        40,
        mode="sprint",
        setup=_TALL | {"lines": 36},
    ),
    _clear(
        "a quad in classic at twice the size",
        "down " * 6 + "settle wait:10",
        4,
        setup=_BIG | {"piece": {"kind": "I", "rotation": 1, "at": [5, 0]}},
        options={"speed": 2},
    ),
    *(
        _clear(
            f"a quad under a stack that fills the well, at speed {speed}",
            "up settle wait:10",
            4,
            mode="marathon",
            setup=_BRIMFUL,
            options={"speed": speed},
        )
        for speed in (1, 2)
    ),
    *(
        _clear(
            f"a quad under a full well of twice the size, at speed {speed}",
            "down settle wait:10",
            4,
            setup=_BIG_BRIMFUL,
            options={"speed": speed},
        )
        for speed in (1, 2)
    ),
    *(
        _clear(
            f"a hold, a turn and a shift wait for the next piece, at speed {speed}",
            "+up wait:1 -up +select +a +left settle wait:10",
            4,
            mode="marathon",
            setup=_BRIMFUL,
            options={"speed": speed},
        )
        for speed in (0, 2)
    ),
    _clear("a quad in dig lifts the rubble", "up settle wait:10", 4, mode="dig", setup=_DEEP_DIG),
    _clear(
        "a level of classic changes the scenery",
        "down settle wait:20",
        12,
        setup=_TALL | {"lines": 8, "piece": {"kind": "I", "rotation": 1, "at": [7, 16]}},
    ),
    Case("blocks_clear", "the bot at level 15", "auto:30", mode="marathon", setup={"level": 15}),
    *(
        Case(
            "tip",
            f"the first tips come and go, in {name}",
            "wait:70 left wait:70 a wait:70 down wait:70",
            mode=mode,
            setup=setup,
            shows=f"app.screen.tip == {tip}",
        )
        for name, mode, setup, tip in (
            ("classic at twice the size", "classic", {"well": [8, 9]}, 4),
            ("marathon", "marathon", {"board": _ROWS[:12]}, 3),
        )
    ),
    Case(
        "tip",
        "an award comes and goes",
        "wait:220",
        "up settle",
        mode="marathon",
        setup=_TALL_AND_HOLED,
        shows="game.kit.figures[2] and not game.kit.changed",
    ),
    Case(
        "menu",
        "the lobby",
        "right down left left down left up up",
        _TO_RESULTS + " up up a settle",
        setup=_FULL,
        shows="app.screen.name == 'lobby'",
    ),
    Case(
        "menu",
        "marathon's lobby",
        "right right +right wait:30 -right down right up",
        _CHANGE_MODE + "down down a settle",
        shows="app.screen.setup.endless and not app.screen.scenery.due",
    ),
    Case(
        "screen",
        "the page of controls",
        "down down a settle b settle",
        "start settle down down down a settle",
        full_save=True,
        shows="app.screen.name == 'options' and app.screen.chosen == 2",
    ),
    *(
        Case(
            "screen",
            f"from sprint, continue {mode} over a tall stack",
            "a settle",
            _CHANGE_MODE + "down down down a settle down a settle " + _CHANGE_MODE + keys,
            mode=mode,
            setup=setup,
            full_save=True,
            shows=f"app.mode.name == '{mode}' and {_RULES}.well.top < 5",
        )
        for mode, setup, keys in (
            ("classic", _TALL, "down a settle"),
            ("marathon", _TALL, "down down a settle"),
            ("dig", _DEEP_DIG, "down " * 5 + "a settle"),
        )
    ),
    Case(
        "screen",
        "continue over a tall stack",
        "a settle",
        "start settle down down down down a settle",
        mode="marathon",
        setup=_TALL,
        shows=f"app.screen.name == 'play' and {_RULES}.well.top == 4",
    ),
    Case(
        "screen",
        "resume and restart over a tall stack",
        "start settle a settle start settle down a settle",
        mode="marathon",
        setup=_TALL,
    ),
    Case(
        "screen",
        "through the lobby",
        "up up a settle a settle",
        _TO_RESULTS,
        setup=_FULL,
        shows="app.screen.name == 'play'",
    ),
    Case(
        "screen",
        "topping out, and the results",
        "up " * 3 + "settle",
        mode="marathon",
        setup={"board": _ROWS},
        shows="app.screen.name == 'over'",
        full_save=True,
    ),
    skipping_the_fanfare("marathon", "up up up wait:110", mode="marathon", setup={"board": _ROWS}),
]
