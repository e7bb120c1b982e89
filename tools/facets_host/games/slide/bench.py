"""Slide at its busiest."""

from typing import Any

from facets_host.bench.cases import Case, skipping_the_fanfare

# Pushed left or up, twelve tiles move and four pairs merge. Pushed right, twelve move again.
_FULL = ["1123", "1123", "3345", "5512"]
_THREE = [*_FULL[:3], "5412"]  # pairs. Four would win an award, whose strip is no idle frame.
_FULL_UP = ["".join(column) for column in zip(*_FULL, strict=True)]
# Two bombs merge in the corner, and the blast snakes through the rest to the dragon.
_CHAIN = ["4444", "4321", "4444", "D535"]
_FOUR_BOMBS = ["4414", "4434", "4424", "44D4"]
_FLOOR_9 = {"floor": 9, "fire_in": 1, "dragon_life": 2}
_JAMMING = {"board": ["1212", "2121", "1212", "212."], "next": 3}
_DYING = {"board": _FULL, "health": 1, "curse": "wither", "coins": 500}
_TO_SHOP = "left settle down a settle"
# Eight tiles each uncover the floor, which takes longest to draw.
_APART = [".1.2", ".3.4", ".5.1", ".2.3"]
_RESUME = "start settle +a wait:1 -a settle"
_TO_MODES = "start settle up up a settle"
_RULES = "game.play.rules"


def _slide(name: str, keys: str, shows: str, mode: str, speed: int, **setup: Any) -> Case:
    return Case(
        "slide",
        f"{name}, in {mode} at speed {speed}",
        keys + " settle",
        mode=mode,
        setup=setup,
        options={"speed": speed},
        shows=f"{_RULES}.{shows}",
    )


CASES = [
    Case("idle", "a nearly full board", "wait:200", "left settle wait:12", setup={"board": _THREE}),
    Case("idle", "facing a dragon", "wait:200", mode="quest", setup={"board": _FOUR_BOMBS}),
    Case("idle", "just resumed", "wait:80", _RESUME, mode="quest", setup={"board": _FOUR_BOMBS}),
    *(
        Case(
            "slide",
            f"a move straight after a pause, in {mode}",
            "left right settle",
            _RESUME,
            mode=mode,
            setup={"board": _FULL},
            shows=f"{_RULES}.moves == 2",
        )
        for mode in ("classic", "quest")
    ),
    Case(
        "slide",
        "a move straight after changing to a suspended quest",
        "left right settle",
        f"{_TO_MODES} down a settle {_TO_MODES} down down a settle +a wait:1 -a settle",
        mode="quest",
        setup={"board": _FULL},
        shows=f"game.quest and {_RULES}.moves == 2",
    ),
    _slide("eight tiles apart", "left", "moves == 1", "quest", 0, board=_APART),
    *(
        _slide(name, keys, "merges >= 3", mode, speed, board=board)
        for name, keys, board in (
            ("twelve tiles go left", "left right left", _FULL),
            ("twelve tiles go up", "up down up", _FULL_UP),
        )
        for mode, speed in (("classic", 0), ("classic", 1), ("classic", 2), ("quest", 1))
    ),
    *(
        case
        for speed in (0, 1, 2)
        for case in (
            _slide("a long chain", "left", "floor == 10", "quest", speed, board=_CHAIN, **_FLOOR_9),
            _slide(
                "four bombs at once",
                "left",
                "score > 0",
                "quest",
                speed,
                board=_FOUR_BOMBS,
                floor=9,
            ),
            _slide(
                "fog comes and goes",
                "left right left right",
                "moves > 1",
                "quest",
                speed,
                board=_FULL_UP,
                curse="fog",
            ),
        )
    ),
    _slide(
        "peeking at a long chain",
        "+a left wait:9 up wait:9 left -a wait:9",
        "moves == 0",
        "quest",
        1,
        board=_CHAIN,
        **_FLOOR_9,
    ),
    _slide(
        "a dragon wakes and breathes",
        "left settle right settle up settle down settle left settle right settle up",
        "rage == 1",
        "quest",
        1,
        board=["11.2", "3...", "....", "...."],
        progress=10,
    ),
    Case("slide", "the board jams", "up wait:100", setup=_JAMMING, shows="game.result == 'lost'"),
    Case("slide", "the bot's game", "auto:25", seed=3),
    Case("slide", "the bot's quest", "auto:50", mode="quest", seed=1, shows=f"{_RULES}.floor > 1"),
    Case(
        "tip",
        "the first tip comes",
        "wait:20",
        setup={"board": _FULL},
        shows="app.screen.tip == 0",
    ),
    Case(
        "tip",
        "one tip gives way to another",
        "wait:30",
        "wait:20 left settle",
        mode="quest",
        setup={"board": ["33.1", "....", "..1.", "...."]},
        shows="app.screen.tip == 1",
    ),
    Case(
        "tip",
        "an award comes and goes",
        "wait:200",
        "left settle",
        setup={"board": _FULL},
        shows="game.kit.figures[3] == 4 and not game.kit.changed",
    ),
    Case(
        "menu",
        "the shop",
        "down a a a a down a down down down down up",
        _TO_SHOP,
        mode="quest",
        setup=_DYING,
        shows="app.screen.name == 'lobby' and game.kit.kept[2] == 3",
    ),
    Case(
        "screen",
        "the results, the shop and a new quest",
        _TO_SHOP + " a settle",
        mode="quest",
        setup=_DYING,
        shows=f"{_RULES}.moves == 0",
    ),
    Case(
        "screen",
        "from a fight to classic, and back",
        f"{_TO_MODES} down a settle {_TO_MODES} down down a settle a settle",
        mode="quest",
        setup={"board": _FOUR_BOMBS},
        shows=f"{_RULES}.dragon_life == 2",
    ),
    *(
        Case(
            "screen",
            f"resume and restart {mode}",
            "start settle a settle start settle down a settle",
            mode=mode,
            setup={"board": _FULL},
        )
        for mode in ("classic", "quest")
    ),
    skipping_the_fanfare("a quest", "left wait:155", mode="quest", setup=_DYING),
]
