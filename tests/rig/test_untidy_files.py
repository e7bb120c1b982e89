"""The code that reads untidy files has room beside the game with the fullest heap."""

import shutil

import pytest

from facets_host.bench import room, saves
from facets_host.rig import gates, tour
from facets_host.rig.images import Image
from untidy import spoil

HEAP = 146_000  # a PyBadge's. A player's own files may use the margin that the other gates keep


@pytest.mark.parametrize("form", ["compiled", "source"])
def test_gems_fits_the_heap_with_untidy_help_levels_and_tunes(facets, form, tmp_path):
    folder = shutil.copytree(getattr(facets, form).folder, tmp_path / "drive")
    spoil(folder, "gems")
    gems = next(entry for entry in tour.games() if entry.name == "gems")
    ended = gates.fit(
        Image(folder), lambda board: room.go_everywhere(board, gems), HEAP, nvm=saves.fullest()
    )
    assert (ended.screen, ended.message) == ("play", None)
