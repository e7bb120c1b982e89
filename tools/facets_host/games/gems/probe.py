"""Sets up and describes Gems for a replay."""

from facets.games.gems.rules import NO_CLOCK
from facets.games.match.board import BLAST, COLUMN, ICED, PRISM, ROW, WALL
from facets_host.games.match import probe as match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETUP_KEYS = ("board", "cursor", "moves_left", "level", "row_gems", "column_gems", "blasts", "ice")
KINDS = (("row_gems", ROW), ("column_gems", COLUMN), ("blasts", BLAST), ("ice", ICED))

watch = match.watch


def arrange(game: "Any", setup: "dict[str, Any]") -> None:
    on_screen = match.put_away(game)
    rules = game.rules
    board = rules.board
    if "level" in setup:
        if not rules.goals:
            raise ValueError("level needs the mode journey")
        game.level_number = match.whole_number(setup, "level", 1, game.RANKED_LEVELS)
        game.start("journey", rules.seed)
    if "board" in setup:
        match.write_board(board, setup["board"], specials=True)
        if max(board.colours) > WALL and not rules.goals:
            raise ValueError("holes, crates and relics need the mode journey")
    for name, kind in KINDS:
        if not isinstance(setup.get(name, []), list):
            raise ValueError(f"{name} needs a list of [x, y]")
        for point in setup.get(name, []):
            cell = match.cell_at(board, point, name)
            if board.kinds[cell] == PRISM:
                raise ValueError(f"{name} names the prism at {point}")
            if board.colours[cell] > WALL:
                raise ValueError(f"{name} names the obstacle at {point}")
            board.kinds[cell] = kind
    if rules.goals:
        rules.goals.recount(board)
    match.take_over(game, setup, on_screen)


def describe(game: "Any") -> "dict[str, Any]":
    rules = game.rules
    board = rules.board
    goals = rules.goals
    state = match.describe(game)
    for name, kind in KINDS:
        cells = [c for c in board.cells if board.kinds[c] == kind and board.colours[c] < WALL]
        state[name] = [match.point_of(board, cell) for cell in cells]
    state["time_left_ms"] = None if rules.time_left == NO_CLOCK else rules.time_left * 50 // 3
    state["level"] = goals and goals.number
    names = "red orange yellow green blue violet ice score relics crates".split()
    state["goals"] = goals and {names[goal]: goals.left(goal, rules.score) for goal in goals.asked}
    count = max(24, len(game.kit.kept))  # the JSON has always had the first 24
    state["stars"] = [game.stars(number) for number in range(1, count + 1)]
    return state
