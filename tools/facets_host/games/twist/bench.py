"""Twist at its busiest."""

from facets_host.bench.cases import Case

FREE_IN_PLAY = 38_000
SHORT_BY = 10_900  # a known miss: see docs/performance.md
KEPT = bytes([3] * 47)  # so that tumble is at its last level, which one move does not win

# Swapping (2, 2) down makes five reds, and red stands at the foot of nearly every column.
_FIVE = {
    "board": ["RRGRRBR", "GBYOVYG", "YORGBRO", "RRVRRGY", "OGYBOVR", "VBGYGRO", "RRBRRGR"],
    "cursor": [2, 2],
}
_THREE = {"board": _FIVE["board"], "cursor": [5, 5]}
_TURNED = "game.play.turns == 1"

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
        "turn",
        "from the last fall to the hand-back",
        "settle",
        "a down wait:22",
        setup=_THREE,
        shows=_TURNED,
    ),
    Case("turn", "hurried", "b b b b b b settle", "a down wait:22", setup=_THREE, shows=_TURNED),
    Case("turn", "ten of the bot's moves", "auto:10", mode="challenge", seed=5),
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
]
