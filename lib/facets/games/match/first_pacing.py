"""How long Facets 1.0 took over a burst or a fall. Only replays with no `format` load this.

It could repaint few cells at once, so each column waited until those to its left made room.
"""

from __future__ import annotations

if False:  # for the type checker
    from facets.games.match.play import MatchPlay

_BURST_TICKS = 9
_FALL_TICKS = ((4, 12, 15, 18, 20, 23, 24, 26, 28), (4, 9, 16, 23, 30, 37, 44, 51, 58))


def ticks(play: MatchPlay, bursting: bool) -> int:
    board = play.rules.board
    changed = play.rules.causes if bursting else board.drops
    start = 2 if bursting else 0
    length = start
    under_way: list[tuple[int, int]] = []  # when each column so far ends, and its cells
    for x in range(board.size):
        rows = [y for y in range(board.size) if changed[board.cell(x, y)]]
        if not rows:
            continue
        cells = rows[-1] + 1 - rows[0]
        while True:
            under_way = [column for column in under_way if column[0] > start]
            if cells + sum([column[1] for column in under_way]) <= (16 if bursting else 24):
                break
            start = min(under_way)[0]
        own = _BURST_TICKS if bursting else _FALL_TICKS[play.by_rows][changed[board.cell(x, 0)]]
        under_way.append((start + play.options.paced(own) + 2, cells))
        length = max(length, under_way[-1][0])
    return length
