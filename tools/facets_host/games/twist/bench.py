"""Twist at its busiest."""

from typing import Any

from facets_host.bench.cases import Case, skipping_the_fanfare

FREE_IN_PLAY = 38_000
SHORT_BY = 11_600  # a known miss. docs/performance.md has its cause
KEPT = bytes([3] * 47)  # so that tumble is at its last level, which one move does not win

# Swapping (2, 2) down makes five reds, and red stands at the foot of nearly every column.
_FIVE = {
    "board": ["RRGRRBR", "GBYOVYG", "YORGBRO", "RRVRRGY", "OGYBOVR", "VBGYGRO", "RRBRRGR"],
    "cursor": [2, 2],
}
_THREE = {"board": _FIVE["board"], "cursor": [5, 5]}
_TURNED = "game.play.turns == 1"
_FULLEST = 41  # the level with the most to draw as it turns


def _tumble(scene: str, name: str, keys: str, prepare: str = "", **more: Any) -> Case:
    setup = more.pop("setup", {"level": _FULLEST})
    return Case(scene, "tumble, " + name, keys, prepare, mode="tumble", setup=setup, **more)


# Fuller than any level. Swapping (2, 5) down clears 25 orbs, and leaves too few of a colour.
_SPILL = {
    "board": ["YYGGYYG", "YGBRBG@", "RGR@YGV", "RYGRY#G", "YYGBRYY", "YGYGGR@", "BGGBRBY"],
    "cursor": [2, 5],
}
_MAP = "auto:9 settle a settle"

CASES = [
    Case("idle", "once a key has sent the hand away", "wait:200", "b wait:10"),
    Case("cursor", "taps and held keys", "left up right down +right wait:50 -right +up wait:50"),
    Case("cursor", "the hand, and an orb that grows", "wait:130 a wait:10 b"),
    Case("swap", "refused", "a right settle a down settle", setup=_FIVE | {"cursor": [0, 4]}),
    *(
        Case(
            "cascade",
            f"five clear a colour, {name}",
            " ".join((["down", "left", "up", "right"] * 3)[:taps]),
            "a",
            setup=_FIVE,
            options=options | {"reduced_motion": 0},
            shows="game.rules.gems_cleared >= 18 and game.play.phase in (4, 5)",  # before the turn
        )
        for name, options, taps in (
            ("smoothly", {}, 9),
            ("by rows", {"fall_by_rows": 1}, 10),
            ("fast", {"speed": 2}, 6),
        )
    ),
    Case(
        "cascade", "a new deal", "wait:45", "start settle down +a wait:3 -a", shows="not game.busy"
    ),
    *(
        Case(
            "cascade",
            f"displayio takes over after a pause, {name}",
            keys + " wait:9",
            "start settle +a wait:1 -a",
            shows="not game.view.motion.still.missing",
        )
        for name, keys in (("at rest", ""), ("as the cursor moves", "+right"))
    ),
    Case(
        "turn",
        "from the last fall to the hand-back",
        "settle",
        "a down wait:22",
        setup=_THREE,
        shows=_TURNED,
    ),
    Case("turn", "hurried", "b b b b b b settle", "a down wait:22", setup=_THREE, shows=_TURNED),
    Case("turn", "ten of the bot's moves", "auto:10", mode="challenge", seed=5),
    Case("turn", "to classic's second level", "auto:1 wait:9", "auto:19", shows="game.view.number"),
    Case("tip", "the first tip comes", "wait:140", shows="app.screen.tip == 0"),
    Case("find_moves", "a fresh deal", call="game.rules.moves.find()"),
    Case(
        "screen",
        "resuming in mid-turn",
        "start settle a wait:1",
        "a down wait:36",
        setup=_THREE,
        shows="game.play.phase == 9",
    ),
    _tumble("idle", "thinking", "wait:200", "wait:10"),
    _tumble(
        "idle",
        "under the warning",
        "wait:200",
        "a down settle wait:10",
        setup=_SPILL,
        shows="game.play.lost",
    ),
    _tumble(
        "cursor",
        "over walls and gaps",
        "left up right down +right wait:50 -right +up wait:50",
        "wait:10",
    ),
    _tumble(
        "swap",
        "refused",
        "a right settle a down settle",
        "wait:10",
        shows="not game.rules.moves_made",
    ),
    _tumble(
        "cascade",
        "two waves on a full board",
        "down left up right down left up right up left",
        "a",
        setup=_SPILL,
        shows="game.rules.combo == 2 and game.play.phase in (4, 5)",
    ),
    _tumble("turn", "all the way round", "b settle " * 4, shows="game.play.turns == 4"),
    _tumble("turn", "hurried by more turns", "b b b b settle", shows="game.play.turns == 4"),
    _tumble("turn", "the last level, at par", "auto:8", setup={"level": 48}),
    _tumble(
        "turn",
        "undoing eight moves",
        "select settle " * 8 + "wait:9",
        "auto:8",
        setup={"level": 48},
        shows="not game.rules.moves_made",
    ),
    _tumble("tip", "the first tip comes", "wait:140", shows="app.screen.tip == 0"),
    _tumble(
        "menu",
        "along the map",
        "left wait:8 " * 7 + "+right wait:60",
        _MAP,
        full_save=True,
        shows="app.screen.name == 'map'",
    ),
    _tumble(
        "screen",
        "resuming in mid-turn",
        "start settle a wait:1",
        "b wait:8",
        shows="game.play.phase == 9",
    ),
    _tumble(
        "screen",
        "from a pause by the map into another level",
        "start settle up up a settle down a settle left settle a settle",
        "left",
        setup={"level": 48},
        shows="game.level_in_play() == 47 and app.screen.name == 'play'",
        full_save=True,
    ),
    _tumble(
        "screen",
        "a win, its results, the map and the next level",
        "auto:1 settle a settle a settle",
        "auto:6",
        full_save=True,
        shows="game.level_in_play() == 42",
    ),
    skipping_the_fanfare(
        "a puzzle", "a down wait:130", mode="tumble", setup={"level": 1, "cursor": [3, 5]}
    ),
]
