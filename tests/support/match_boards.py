"""Text boards for Gems and Twist, and slow, plain answers to check the engine against."""

from itertools import groupby

from covers import scene_pixels
from facets.games.gems.rules import GemsRules
from facets.games.match.board import ICED, PLAIN, PRISM
from facets.games.twist.rules import TwistRules
from facets_host.games.gems import probe as gems
from facets_host.games.match import probe as match
from facets_host.simulator import panel


def filled(text):
    """Rows with each `.` made a green, blue or violet that matches nothing."""
    return [
        "".join("GBV"[(x + y) % 3] if mark == "." else mark for x, mark in enumerate(row))
        for y, row in enumerate(text.split())
    ]


def rules_for(rows, **kinds):
    rules = GemsRules() if len(rows) == 8 else TwistRules()
    rules.reset(0, 30)
    rules.deal()
    match.write_board(rules.board, rows, specials=True)
    for name, points in kinds.items():
        for point in points:
            rules.board.kinds[rules.board.cell(*point)] = dict(gems.KINDS)[name]
    return rules


def swap(rules, source, target):
    return rules.swap(rules.board.cell(*source), rules.board.cell(*target))


def wave_picture(rules):
    """`x` clears, and `- | + *` is a new row gem, column gem, blast or prism."""
    board = rules.board
    wave = rules.wave[: rules.wave_size]
    marks = "".join(
        "." if cell not in wave else "x" if rules.causes[cell] else "?-|+?*"[board.kinds[cell]]
        for cell in board.cells
    )
    return [marks[at : at + board.size] for at in range(0, len(marks), board.size)]


def has_run(rows):
    lines = [row.upper() for row in rows] + ["".join(c).upper() for c in zip(*rows, strict=True)]
    return any(
        letter.isalpha() and len(list(run)) >= 3 for line in lines for letter, run in groupby(line)
    )


def swaps_by_brute_force(board):
    found = set()
    for a in board.cells:
        for b in (a + 1, a + board.stride):
            if b not in board.cells or ICED in (board.kinds[a], board.kinds[b]):
                continue
            kinds = board.kinds[a], board.kinds[b]
            board.swap(a, b)
            if PRISM in kinds or PLAIN not in kinds or has_run(match.read_board(board)):
                found.add(frozenset((a, b)))
            board.swap(a, b)
    return found


def swaps_found(rules):
    moves = rules.moves
    return {
        frozenset(pair) for pair in zip(moves.sources[: moves.find()], moves.targets, strict=False)
    }


def repainted(sim, scene=None):
    """What displayio would paint, with the scenery, which it knows nothing of, above the boxes."""
    pixels = sim.display.repainted()
    view = sim.app.game.view
    if rows := min(layer.y for layer in view.panel) - 1:
        path = view.path % (scene or view.number % len(view.inks) + 1)
        pixels[1 : 1 + rows, :44] = scene_pixels(sim.drive.read(path))[-rows:]
    return panel.picture(pixels)
