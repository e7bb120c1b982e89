"""The code that reads untidy files has room beside the game with the fullest heap."""

import shutil

import pytest

from facets_host.bench import cases, room, saves
from facets_host.rig import gates, tour
from facets_host.rig.images import Image, Program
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


def test_untidy_files_keep_gems_under_the_step_in_the_table_of_names(facets, tmp_path):
    folder = shutil.copytree(facets.source.folder, tmp_path / "drive")
    spoil(folder, "gems")
    gems = next(entry for entry in tour.games() if entry.name == "gems")
    assert room.most_names(Image(folder), gems) <= 1260


def test_levels_that_have_to_be_parsed_keep_within_the_stack_and_the_heap(facets, tmp_path):
    program = Program({name: data for name, data in facets.files.items() if ".terms" not in name})
    (case,) = [case.without_bots() for case in cases.discover("gems") if "map's road" in case.name]
    stack = gates.deepest_stack(program, case.play, **case.settings())
    assert stack.size <= gates.STACK_LIMIT, str(stack)
    folder = shutil.copytree(facets.compiled.folder, tmp_path / "drive")
    (folder / "lib/facets/games/gems/levels.terms").unlink()
    assert gates.fit(Image(folder), case.play, **case.settings()).screen == "map"
    assert gates.fit(program.source, case.play, HEAP, **case.settings()).screen == "map"
