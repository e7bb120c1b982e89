"""Sets up and describes a game of Blocks, for replays."""

from __future__ import annotations

from gc import collect

from facets.games.blocks.modes import HEIGHTS, MODES, WIDTHS
from facets.games.blocks.pieces import CELL_X, CELL_Y, KIND_MASK, block_of, shape_of
from facets.games.blocks.play import FALLING
from facets.games.blocks.well import HIDDEN_ROWS
from facets_host import probes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # Classes are imported where they are used, as holding one would keep the game in the heap.
    from facets.games.blocks.rules import Rules
    from facets.games.blocks.well import Well

SETUP_KEYS = ("board", "piece", "well", "level", "lines", "next", "hold", "endless")
LETTERS = ".IOTSZJL"  # by kind

_SPINS = (None, "mini", "full")


def arrange(game: Any, setup: dict[str, Any]) -> None:
    from facets.games.blocks.modes import Setup

    mode = MODES[game.mode]
    if "well" in setup or "level" in setup or "endless" in setup:
        chosen = Setup()
        if "endless" in setup:
            if game.mode != "marathon" or type(setup["endless"]) is not bool:
                raise ValueError("endless is true or false, and only marathon has it")
            chosen.endless = int(setup["endless"])
        if "well" in setup:
            if mode.modern:
                raise ValueError("well: only classic has a choice of well")
            width, height = _pair("well", setup["well"])
            chosen.width = _number("well: the width", width, WIDTHS[0], WIDTHS[1])
            chosen.height = _number("well: the height", height, HEIGHTS[0], HEIGHTS[1])
        chosen.level = _number("level", setup.get("level", 1), 1, mode.top_level)
        game.hidden()
        collect()  # as the program does before a new game
        game.deal(chosen)
        game.shown(False)
        game.play.countdown = 0
        game.draw()
        game.draw()  # The view finishes loading in its second frame.
    arrange_rules(game.play.rules, setup)
    game.play.begin_piece()
    game.play.update_speeds()
    game.view.invalidate()


def arrange_rules(rules: Rules, setup: dict[str, Any]) -> None:
    if "lines" in setup:
        rules.lines = _number("lines", setup["lines"], 0, (rules.mode.line_goal or 1000) - 1)
        if hasattr(rules, "rubble"):
            _dig_down(rules)
    if "board" in setup:
        _fill(rules.well, setup["board"])
    if "hold" in setup:
        if not rules.mode.modern:
            raise ValueError("hold: classic has no hold")
        rules.held = _block("hold", setup["hold"])
    if "next" in setup:
        coming = rules.supply.coming
        if not isinstance(setup["next"], str) or len(setup["next"]) > len(coming):
            raise ValueError('next must be up to three letters, such as "TIO"')
        for place, letter in enumerate(setup["next"]):
            coming[place] = _block("next", letter)
    if "piece" in setup:
        _place(rules, setup["piece"])
    elif "board" in setup:
        rules.spawn(rules.piece.block)
        rules.may_hold = rules.mode.modern


def watch(game: Any) -> None:
    """Log the rows of each line clear."""
    from facets.games.blocks.rules import Rules

    game.clears = []
    lock = getattr(Rules, "unwatched_lock", Rules.lock)

    def logged(rules: Rules) -> None:
        lock(rules)
        if rules.award.lines and probes.sounds is not None:  # None: this run keeps no logs
            well = rules.well
            game.clears.append([y for y in range(well.top, well.height) if well.is_full(y)])

    Rules.unwatched_lock = lock  # type: ignore[attr-defined]
    Rules.lock = logged  # type: ignore[method-assign,assignment]


def describe(game: Any) -> dict[str, Any]:
    rules = game.play.rules
    well = rules.well
    award = rules.award
    falling = game.play.phase == FALLING
    return {
        "board": rows_of(well),
        "piece": cells_of(rules) if falling else None,
        "clears": [
            [[x, y] for y in rows for x in range(well.width)]
            for rows in getattr(game, "clears", ())
        ],
        "lines": rules.lines,
        "level": rules.level,
        "pieces": rules.locks,
        "next": "".join([LETTERS[block & KIND_MASK] for block in rules.supply.coming]),
        "hold": LETTERS[rules.held & KIND_MASK] if rules.held else None,
        "spin": _SPINS[award.spin],
        "back_to_back": award.back_to_back,
        "perfect_clear": award.perfect,
        "combo": max(award.combo, 0),
        "quads": award.totals.quads,
        "t_spins": award.totals.spins,
        "endless": bool(game.setup.endless),
        "to_go": rules.to_go() if rules.mode.line_goal else None,
    }


def rows_of(well: Well) -> list[str]:
    return [
        "".join([_letter(well.get(x, y)) for x in range(well.width)]) for y in range(well.height)
    ]


def cells_of(rules: Rules) -> list[list[int]]:
    piece = rules.piece
    return [
        [piece.x + CELL_X[cell], piece.y + CELL_Y[cell]]
        for cell in range(piece.shape, piece.shape + 4)
    ]


def _letter(block: int) -> str:
    return "#" if block and not block & KIND_MASK else LETTERS[block & KIND_MASK]


def _dig_down(rules: Any) -> None:
    """As if the lines so far had all been rubble."""
    well = rules.well
    for y in range(well.top, well.height):
        for x in range(well.width):
            well.put(x, y, 0)
    well.top = well.height
    rules.begin(rules.mode.line_goal - rules.lines)


def _fill(well: Well, rows: Any) -> None:
    """They stand on the floor, or on dig's rubble."""
    floor = well.top
    if not isinstance(rows, list) or len(rows) > floor:
        raise ValueError(f"board must be a list of at most {floor} rows")
    for index, row in enumerate(rows):
        if not isinstance(row, str) or len(row) != well.width:
            raise ValueError(f"board row {index + 1} must be {well.width} letters")
        for x, letter in enumerate(row):
            if letter != ".":
                block = _block(f"board row {index + 1}", letter)
                well.put(x, floor - len(rows) + index, block)


def _place(rules: Rules, piece: Any) -> None:
    if not isinstance(piece, dict) or "kind" not in piece:
        raise ValueError('piece must be like { kind = "T", rotation = 1, at = [3, 10] }')
    for key in piece:
        if key not in ("kind", "rotation", "at"):
            raise ValueError(f"piece has no '{key}': it takes kind, rotation and at")
    block = _block("piece: kind", piece["kind"])
    rotation = _number("piece: rotation", piece.get("rotation", 0), 0, 3)
    if "at" in piece:
        x, y = _pair("piece: at", piece["at"])
    else:
        rules.spawn(block)
        rules.may_hold = rules.mode.modern
        x, y = rules.piece.x, rules.piece.y
    well = rules.well
    near = -2 <= x < well.width - 1 and -HIDDEN_ROWS <= y < well.height
    if not near or not well.fits(shape_of(block, rotation), x, y):
        raise ValueError(f"piece: there is no room for it at [{x}, {y}]")
    rules.piece.block = block
    rules.place(rotation, x, y)


def _block(what: str, letter: Any) -> int:
    if not isinstance(letter, str) or len(letter) != 1 or letter not in LETTERS[1:]:
        raise ValueError(f"{what}: {repr(letter)} is not one of {LETTERS[1:]}")  # noqa: RUF010
    kind = LETTERS.index(letter)
    return block_of(kind, kind)


def _number(what: str, value: Any, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{what} must be a whole number from {least} to {most}")
    return value


def _pair(what: str, value: Any) -> tuple[int, int]:
    if not isinstance(value, (list, tuple)) or [type(part) for part in value] != [int, int]:
        raise ValueError(f"{what} must be two whole numbers")
    return value[0], value[1]
