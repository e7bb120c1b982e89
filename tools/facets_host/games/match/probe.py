"""What the probes of Gems and Twist share."""

from gc import collect

from facets.games.match.board import BLAST, COLOURLESS, COLUMN, ICED, PLAIN, PRISM, RELIC, ROW
from facets.games.match.play import DEALING, READY
from facets_host import probes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets.games.match.board import Board

LETTERS = "ROYGBV"
OBSTACLES = "$#12"  # a relic, a hole, and crates by the hits that they have to go

_clears: "list[bytes]" = []


def write_board(board: "Board", rows: "Any", specials: bool) -> None:
    """A special gem in lower case clears its row, and `*` is a prism."""
    marks = LETTERS + (LETTERS.lower() + "*" + OBSTACLES if specials else "")
    if len(rows) != board.size or any([len(row) != board.size for row in rows]):
        raise ValueError(f"board needs {board.size} rows of {board.size}")
    for cell, letter in zip(board.cells, "".join(rows)):
        if letter not in marks:
            raise ValueError(f"board has '{letter}', which is not one of {marks}")
        if letter in OBSTACLES:
            board.colours[cell], board.kinds[cell] = RELIC + OBSTACLES.index(letter), ICED
            board.drops[cell] = 0
            continue
        board.colours[cell] = COLOURLESS if letter == "*" else LETTERS.index(letter.upper())
        board.kinds[cell] = PRISM if letter == "*" else PLAIN if letter in LETTERS else ROW


def read_board(board: "Board") -> "list[str]":
    letters = []
    for cell in board.cells:
        letter = (LETTERS + "*.?" + OBSTACLES)[board.colours[cell]]
        letters.append(letter.lower() if board.kinds[cell] in (ROW, COLUMN, BLAST) else letter)
    text = "".join(letters)
    return [text[at : at + board.size] for at in range(0, len(text), board.size)]


def cell_at(board: "Board", point: "Any", name: str) -> int:
    if (
        not isinstance(point, list)
        or len(point) != 2
        or not all([type(part) is int and 0 <= part < board.size for part in point])
    ):
        raise ValueError(f"{name} needs [x, y], each from 0 to {board.size - 1}")
    return board.cell(point[0], point[1])


def point_of(board: "Board", cell: int) -> "list[int]":
    return [cell % board.stride, cell // board.stride - 1]


def whole_number(setup: "dict[str, Any]", name: str, lowest: int, highest: int) -> int:
    value: int = setup[name]
    if type(value) is not int or not lowest <= value <= highest:
        raise ValueError(f"{name} needs a whole number from {lowest} to {highest}")
    return value


def put_away(game: "Any") -> "Any":
    """Frees the view, as the app does before any change. Returns the group that is on screen."""
    on_screen = game.group
    game.hidden()
    while len(on_screen):
        on_screen.pop()
    collect()
    return on_screen


def take_over(game: "Any", setup: "dict[str, Any]", on_screen: "Any") -> None:
    """Sets the cursor and the moves left, and has play go on from the board as it now is."""
    if "cursor" in setup:
        game.play.cursor = cell_at(game.rules.board, setup["cursor"], "cursor")
    if "moves_left" in setup:
        game.rules.moves_left = whole_number(setup, "moves_left", 1, 99)
    game.play.begin(DEALING, 0)
    game.play.hand_over()
    collect()
    game.shown(False)
    motion = game.view.motion
    while getattr(motion.still, "missing", 0):  # as if displayio had had the board all along
        motion.columns = motion.still.catch_up(motion.columns, True)
        motion.dirty = 0
    on_screen.append(game.group)


def watch(game: "Any") -> None:
    rules = game.rules
    next_wave = rules.next_wave
    reset = rules.reset

    def log_wave(source: int = 0, target: int = 0) -> bool:
        cleared: bool = next_wave(source, target)
        if cleared and probes.sounds is not None:  # no log is kept when the heap is measured
            _clears.append(bytes(rules.wave[: rules.wave_size]))
        return cleared

    def log_reset(seed: int, moves: int) -> None:
        _clears.clear()
        reset(seed, moves)

    rules.next_wave = log_wave
    rules.reset = log_reset
    _clears.clear()


def describe(game: "Any") -> "dict[str, Any]":
    rules = game.rules
    board = rules.board
    return {
        "moves_left": rules.moves_left if rules.moves_left >= 0 else None,
        "cursor": point_of(board, game.play.cursor),
        "board": read_board(board),
        "clears": [[point_of(board, cell) for cell in wave] for wave in _clears],
        "picked": game.play.picked,
        "combo": rules.combo,
        "hint": _hint(game),
    }


def _hint(game: "Any") -> "list[list[int]] | None":
    if not game.play.hinting or game.play.phase != READY:
        return None
    moves = game.rules.moves
    move = game.play.hinted_move()
    return [point_of(game.rules.board, cell) for cell in (moves.sources[move], moves.targets[move])]
