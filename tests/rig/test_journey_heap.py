"""The ways between the journey's map and its fullest levels, where the heap's gaps are tightest."""

import pytest

from facets_host.bench import cases
from facets_host.rig import gates
from facets_host.rig.board import HEAP_LIMIT

NAMES = (
    "from the map into level 36, with ice and holes",
    "from the modes by the map's fullest page into a level",
)


@pytest.mark.slow
@pytest.mark.parametrize("more", [0, 2_000, 6_000])  # a larger heap can be split worse
@pytest.mark.parametrize("form", ["compiled", "source"])
@pytest.mark.parametrize("name", NAMES)
def test_it_fits_the_heap_and_larger_ones(facets, name, form, more):
    (case,) = [case.without_bots() for case in cases.discover("gems") if case.name == name]
    ended = gates.fit(getattr(facets, form), case.play, HEAP_LIMIT + more, **case.settings())
    assert ended.screen == "play"
