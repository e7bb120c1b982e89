"""The changes of screen, and the saves, for which the heap's gaps are tightest."""

import pytest

from facets_host.bench import cases
from facets_host.rig import gates, player, tour
from facets_host.rig.board import HEAP_LIMIT, Board
from facets_host.rig.images import Program

CASES = (
    ("blocks", "a quad under a full well of twice the size, at speed 1"),
    ("gems", "from the map into level 36, with ice and holes"),
    ("gems", "from the modes by the map's fullest page into a level"),
    ("gems", "journey saves itself"),
    ("twist", "from tumble, continue classic"),
    ("twist", "pause, resume and restart tumble, then change to classic"),
    ("twist", "challenge saves itself"),
)


@pytest.mark.parametrize("more", [0, 2_000, 6_000])  # a larger heap can be split worse
@pytest.mark.parametrize("form", ["compiled", "source"])
@pytest.mark.parametrize(("game", "name"), CASES)
def test_it_fits_the_heap_and_larger_ones(facets, game, name, form, more):
    (case,) = [case.without_bots() for case in cases.discover(game) if case.name == name]
    ended = gates.fit(getattr(facets, form), case.play, HEAP_LIMIT + more, **case.settings())
    assert ended.screen == "play"


@pytest.mark.parametrize("entry", tour.games(), ids=lambda entry: entry.name)
def test_a_view_that_fills_the_heap_leaves_room_to_say_so(facets, entry):
    """As source, where the page of a fault has first to be compiled."""
    files = dict(facets.files)
    files[f"lib/facets/games/{entry.name}/game.py"] += b"""
def fill(game, keys, tick=GAME.tick):
    game.kit.cues.stale = game  # as an old word on the stack does
    game.view.pad = None
    while keys.pressed:
        game.view.pad = game.view.pad, bytearray(99)
    tick(game, keys)
GAME.tick = fill
"""
    with Board(Program(files).source, HEAP_LIMIT) as board:
        player.settle(board)
        player.start(board, entry.name, entry.modes[0].name, 1, {})
        board.set_key("a", True)
        board.run(9)
        assert board.status.screen == "error" and board.status.message.startswith("Out of memory")
