"""Gems at its busiest."""

from typing import Any

from facets_host.bench.cases import Case, skipping_the_fanfare

FREE_IN_PLAY = 38_000
SHORT_BY = 11_600  # a known miss. docs/performance.md has its cause

# A prism beside red, with red in the top and bottom rows of nearly every column.
_RED_EVERYWHERE = [
    "RRGRRBRR",
    "GBYOVYGO",
    "YORGBROB",
    "BGV*RGYV",
    "ORYBOVRG",
    "VBGYGBOY",
    "GYROVRBR",
    "RRBRRGRO",
]
_OBSTACLES = [
    "RR$RR$RR",
    "#BYOVYG#",
    "YORGBROB",
    "BGV*rGYV",
    "ORYBOVRG",
    "V2GY1BO2",
    "GYROVRBR",
    "RR#RR2RO",
]
# Any swap finds these runs standing, as a fall may leave them.
_LONG_RUNS = [
    "YYYYBOOO",
    "GBVOVYGO",
    "BVGBGBVO",
    "GBRGRRYV",
    "OYBVOVBG",
    "VVVVVBOY",
    "GYGOBYBG",
    "OBYGGGGO",
]
_FULLEST_LEVELS = (36, 60)  # ice in a shaped board; holes, crates and relics
_FAST = {"speed": 2}
_TO_THE_MAP = "auto:1 settle down a settle"  # from a lost level's results
_LAST_MOVE = {"level": 60, "moves_left": 1}


def _with(letters: str) -> list[str]:
    return [row.replace("*R", letters) for row in _RED_EVERYWHERE]


def _cascade(name: str, board: list[str], cleared: int, **more: Any) -> Case:
    setup = {"board": board, "cursor": [3, 3]} | more.pop("setup", {})
    # The cursor roams over the falling columns throughout.
    keys = "right " + "left up right down " * 8 + "settle wait:45"
    shows = f"game.rules.gems_cleared >= {cleared}"
    return Case("cascade", name, keys, "a", setup=setup, shows=shows, **more)


_PRISMS_LAST = {"board": _with("**"), "cursor": [3, 3], "moves_left": 1}

CASES = [
    *(Case("idle", mode, "wait:200", mode=mode) for mode in ("classic", "zen", "journey")),
    Case("idle", "level 60", "wait:200", mode="journey", setup={"level": 60}),
    Case("idle", "blitz, with its clock running", "wait:200", mode="blitz"),
    Case("idle", "blitz, as the minute changes", "wait:120", "wait:1740", mode="blitz"),
    Case("cursor", "taps and held keys", "left up right down +right wait:50 -right +up wait:50"),
    Case("cursor", "the hint's hand", "select wait:130 left"),
    Case(
        "swap",
        "refused across and down",
        "a right wait:12 left settle a down settle",
        setup={"board": _RED_EVERYWHERE, "cursor": [0, 4]},
        shows="game.rules.moves_made == 0",
    ),
    Case(
        "swap",
        "until the gems burst",
        "a down wait:3",
        setup={"board": _RED_EVERYWHERE, "cursor": [2, 6]},
        shows="game.busy",
    ),
    _cascade("a prism clears red", _RED_EVERYWHERE, 20),
    _cascade("the same, fast, on a journey", _RED_EVERYWHERE, 20, mode="journey", options=_FAST),
    _cascade("every red becomes a line gem", _with("*r"), 50),
    _cascade("every red becomes a blast", _with("*r"), 50, setup={"blasts": [[4, 3]]}),
    _cascade("two prisms", _with("**"), 64, mode="journey"),
    _cascade("five runs leave specials", _LONG_RUNS, 22, setup={"cursor": [2, 3]}),
    _cascade("a line gem and a blast", _with("yr"), 39, setup={"blasts": [[4, 3]]}),
    _cascade("two prisms, fast", _with("**"), 64, options=_FAST),
    Case(
        "cascade", "a new deal", "wait:45", "start settle down +a wait:3 -a", shows="not game.busy"
    ),
    Case(
        "cascade",
        "the rest of a refused swap, after a pause",
        "wait:30",
        "a right start settle +a wait:3 -a",
        setup={"board": _RED_EVERYWHERE, "cursor": [0, 4]},
        shows="game.rules.moves_made == 0 and not game.busy",
    ),
    *(
        Case(
            "cascade",
            f"displayio takes level {level} over after a pause, {name}",
            keys + " wait:9",
            "start settle +a wait:1 -a",
            mode="journey",
            setup={"level": level},
            shows="not game.view.motion.still.missing",
        )
        for level in _FULLEST_LEVELS
        for name, keys in (("at rest", ""), ("as the cursor moves", "+right"))
    ),
    Case("cascade", "the bot's whole game", "auto:29", seed=3),
    Case(
        "cascade",
        "zen reaches its second level",
        "auto:1 wait:9",
        "auto:16",
        mode="zen",
        shows="game.view.number == 1",
    ),
    Case("cascade", "four colours", "auto:6", mode="journey", setup={"level": 10}),
    *(
        Case("cascade", f"level {n}", "auto:8", mode="journey", seed=1, setup={"level": n})
        for n in _FULLEST_LEVELS
    ),
    _cascade(
        "every red becomes a blast, among obstacles",
        _OBSTACLES,
        40,
        mode="journey",
        setup={"blasts": [[4, 3]], "level": 60},
    ),
    Case("tip", "the first tip comes", "wait:140", shows="app.screen.tip == 0"),
    Case(
        "tip",
        "an award comes, and gives way to a tip",
        "wait:260",
        "a right settle",
        setup={"board": _with("**"), "cursor": [3, 3], "level": 23},
        mode="journey",
        shows="game.kit.figures[3] == 1 and not game.kit.changed",
    ),
    *(
        Case(
            "menu",
            f"the fanfare {name}",
            f"wait:{ticks}",
            f"a right wait:{finale}",
            mode=mode,
            setup=_PRISMS_LAST | setup,
            shows="app.screen.prizes.sprites",
            full_save=True,
        )
        for name, mode, setup, finale, ticks in (
            ("of a new best, and an award", "classic", {}, 187, 200),
            ("of a won level", "journey", {"level": 3}, 60, 150),
        )
    ),
    Case("find_moves", "a fresh deal", call="game.rules.moves.find()"),
    Case(
        "find_moves",
        "four colours",
        mode="journey",
        setup={"level": 10},
        call="game.rules.moves.find()",
    ),
    Case(
        "find_moves",
        "the most holes",
        mode="journey",
        setup={"level": 32},
        call="game.rules.moves.find()",
    ),
    Case("find_moves", "specials", setup={"board": _with("**")}, call="game.rules.moves.find()"),
    *(
        Case(
            "screen",
            f"the results of a {result} level, and the way on",
            "auto:1 settle a settle",
            mode="journey",
            setup={"moves_left": 1} | setup,
            shows=f"app.screen.name == {next_screen!r} and not app.changing",
            full_save=True,
        )
        for result, setup, next_screen in (
            ("lost", {}, "play"),
            ("lost icy", {"level": 24}, "play"),
            ("lost last", {"level": 60}, "play"),
            ("won", {"board": _with("**"), "level": 3}, "map"),
        )
    ),
    *(
        Case(
            "screen",
            f"from the map into level {number + 1}, with {what}",
            "a settle",
            "auto:99 settle a settle",
            mode="journey",
            setup={"level": number, "moves_left": 99},
            shows=f"game.level_in_play() == {number + 1} and app.screen.name == 'play'",
        )
        for number, what in (
            (12, "new music and the first ice"),
            (35, "ice and holes"),
            (59, "every obstacle"),
        )
    ),
    *(
        Case(
            scene,
            f"the results of a game {which}, and another",
            "auto:1 settle down a settle",
            prepare,
            setup={"moves_left": 1},
            shows="game.rules.moves_left == 30",
            full_save=True,
        )
        for scene, which, prepare in (
            ("screen", "never saved", ""),
            ("pause", "once paused", "start settle a settle"),
        )
    ),
    Case(
        "screen",
        "resuming as the whole board falls",
        "start settle a wait:1",
        "a right wait:40",
        setup={"board": _with("**"), "cursor": [3, 3]},
        shows="game.busy",
    ),
    *(
        Case(
            "screen",
            f"from {name}",
            keys,
            _TO_THE_MAP + prepare,
            mode="journey",
            setup=_LAST_MOVE,
            shows=f"app.screen.name == {screen!r} and game.level_number == 60",
            full_save=True,
        )
        for name, prepare, keys, screen in (
            ("the map's fullest page to the modes", "", "b settle", "modes"),
            (
                "the modes by the map's fullest page into a level",
                " b settle down down down down",
                "a settle a settle",
                "play",
            ),
        )
    ),
    Case(
        "menu",
        "along the map's road, and from page to page",
        "left wait:4 " * 13 + "+right wait:70 -right up wait:9 down wait:9",
        _TO_THE_MAP,
        mode="journey",
        setup=_LAST_MOVE,
        shows="app.screen.chosen > 56",
        full_save=True,
    ),
    Case(
        "screen",
        "from a pause by the map into another level",
        "start settle up up a settle down a settle left settle a settle",
        "left",
        mode="journey",
        setup={"level": 60},
        shows="game.level_in_play() == 59 and app.screen.name == 'play'",
        full_save=True,
    ),
    Case(
        "screen",
        "into the level map and out",
        "a settle b settle down down down down a settle a settle a settle",
        "start settle down down down down a settle down down down down a settle",
        mode="journey",
        shows="app.screen.name == 'play'",
    ),
    skipping_the_fanfare("a new best", "a right wait:220", setup=_PRISMS_LAST),
    skipping_the_fanfare(
        "a won level", "a right wait:90", mode="journey", setup=_PRISMS_LAST | {"level": 3}
    ),
]
