"""Sets up and describes Twist for a replay."""

from facets_host.games.match import probe as match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETUP_KEYS = ("board", "cursor", "moves_left", "level", "par")
MARKS = "ROYGBV@.?#"  # of tumble's cells, by number


def watch(game: "Any") -> None:
    """A change of mode may bring new rules, which must be watched in their turn."""
    prepare = game.prepare

    def watched(mode: str, seed: int) -> None:
        before = game.rules
        prepare(mode, seed)
        if game.rules is not before:
            _watch_rules(game)

    game.prepare = watched
    if game.rules:
        _watch_rules(game)


def _watch_rules(game: "Any") -> None:
    match.watch(game)
    if game.tumble:
        _overlook_undos(game.rules)


def _overlook_undos(rules: "Any") -> None:
    """An undo makes the earlier moves again, but those are no new waves."""
    advance = rules.advance

    def unlogged(move: int) -> None:
        count = len(match._clears)
        advance(move)
        del match._clears[count:]

    rules.advance = unlogged


def arrange(game: "Any", setup: "dict[str, Any]") -> None:
    on_screen = match.put_away(game)
    if game.tumble:
        _arrange_tumble(game, setup)
    elif "level" in setup or "par" in setup:
        raise ValueError(("level" if "level" in setup else "par") + " needs the mode tumble")
    elif "board" in setup:
        match.write_board(game.rules.board, setup["board"], specials=False)
    match.take_over(game, setup, on_screen)


def _arrange_tumble(game: "Any", setup: "dict[str, Any]") -> None:
    rules = game.rules
    if "moves_left" in setup:
        raise ValueError("moves_left does not go with tumble, which has no limit")
    if "level" in setup:
        game.level_number = match.whole_number(setup, "level", 1, game.RANKED_LEVELS)
        game.start("tumble", rules.seed)
    if "par" in setup:
        rules.par = match.whole_number(setup, "par", 1, 99)
    if "board" in setup:
        rows = setup["board"]
        if len(rows) != 7 or any([len(row) != 7 for row in rows]):
            raise ValueError("board needs 7 rows of 7")
        for mark in "".join(rows):
            if mark not in "ROYGBV.#@":
                raise ValueError(f"board has '{mark}', which is not one of ROYGBV.#@")
        rules.load(rules.number, rules.par, bytes([MARKS.index(mark) for mark in "".join(rows)]))


def describe(game: "Any") -> "dict[str, Any]":
    rules = game.rules
    if not game.tumble:
        state = match.describe(game)
        state["level"] = state["par"] = None
        state["moves"] = rules.moves_made
        return state
    board = rules.board
    text = "".join([MARKS[board.colours[cell]] for cell in board.cells])
    lost = game.play.lost
    return {
        "moves_left": None,
        "cursor": match.point_of(board, game.play.cursor),
        "board": [text[at : at + 7] for at in range(0, 49, 7)],
        "clears": [[match.point_of(board, cell) for cell in wave] for wave in match._clears],
        "picked": game.play.picked,
        "combo": rules.combo,
        "hint": None,
        "level": rules.number,
        "par": rules.par,
        "moves": rules.moves_made,
        "too_few": MARKS[board.colours[lost]] if lost and not game.busy else None,
        "stars": [game.stars(number) for number in range(1, game.RANKED_LEVELS + 1)],
    }
