"""The gallery, on the VM."""

import pytest

from facets_host.bench import saves
from facets_host.rig import gates, tour

PAGES = "right down settle " * (len(tour.games()) + 1)
GALLERY = f"down right a settle {PAGES} a settle {PAGES} b settle"


@pytest.mark.parametrize("form", ["compiled", "source"])
def test_it_fits_the_heap_between_the_menus_other_pages(facets, form):
    def visit(board):
        for _ in range(3):
            tour.press(board, GALLERY)
            tour.press(board, "right a settle b settle start settle a settle b settle b settle")

    assert gates.fit(getattr(facets, form), visit, nvm=saves.fullest()).screen == "menu"
