"""The changes of screen, and the saves, for which the heap's gaps are tightest."""

import pytest

from facets_host.bench import cases
from facets_host.rig import gates
from facets_host.rig.board import HEAP_LIMIT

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
