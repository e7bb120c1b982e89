"""`facets new`. tests/docs/test_example_game.py plays what it makes, from end to end."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from facets_host import new_game, paths


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_new_game_in_a_bundle_passes_the_check_and_is_found_by_a_replay(facets, bundle, tmp_path):
    assert "facets play zap2" in facets("new", "Zap2", bundle).out
    assert not (bundle / "tools").exists()
    assert facets("check", bundle).out == f"No faults in {bundle}.\n"
    (tmp_path / "r.toml").write_text("game = 'zap2'\nkeys = 'a'")
    state = json.loads(facets("replay", tmp_path / "r.toml", "--drive", bundle).out)
    assert (state["score"], state["sounds"][0]["name"]) == (990, "zap2/click")
    assert "unknown game" in facets("replay", tmp_path / "r.toml").err
    (bundle / new_game.CATALOGUE).write_text("GAMES = (")
    assert "catalogue.py: " in facets("replay", tmp_path / "r.toml", "--drive", bundle).err


def test_in_a_clone_it_has_a_bot_and_a_test_that_passes(facets, bundle):
    shutil.copytree(paths.HANDHELD / "tools", bundle / "tools")
    shutil.copy(paths.HANDHELD / "pyproject.toml", bundle)
    assert facets("new", "abacus9", bundle).status == 0
    for command in (["pytest", "-q", "tests"], ["ruff", "check", "lib/facets/games", "tests"]):
        result = subprocess.run(
            [sys.executable, "-P", "-m", *command],
            cwd=bundle,
            env=os.environ | {"PYTHONPATH": str(bundle / "tools")},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stdout + result.stderr


def test_a_name_that_cannot_serve_changes_nothing(refused, bundle, tmp_path):
    before = contents(bundle)
    for name, cause in {
        "gems": "is taken",
        "ui": "is taken",
        "listing": "is taken",
        "class": "means something else",
        "rules": "means something else",
        "2048": "a letter first",
        "../x": "letters and digits",
        "elevenchars": "up to 10",
    }.items():
        assert cause in refused("new", name, bundle)
    assert contents(bundle) == before
    assert "not a source copy" in refused("new", "mine", tmp_path)


def test_a_failure_half_way_is_undone(refused, bundle):
    shutil.rmtree(bundle / "sprites")
    (bundle / "sprites").write_text("a file, where a folder should be")
    before = contents(bundle)
    assert "sprites" in refused("new", "mine", bundle)
    assert contents(bundle) == before


@pytest.mark.parametrize(
    "text",
    ['GAMES = ("é",)', 'GAMES = ["é"]', 'GAMES = (\r\n    "é",  # mine\r\n)\r\n'],
    ids=["one line", "a list", "a comment"],
)
def test_the_entry_goes_last_however_the_catalogue_is_laid_out(tmp_path, text):
    path = tmp_path / new_game.CATALOGUE
    path.parent.mkdir(parents=True)
    path.write_bytes(text.encode("utf-8-sig"))
    scope = {"Entry": lambda name, *_: name, "Mode": max}
    exec(new_game.files("mine", tmp_path)[new_game.CATALOGUE], scope)
    assert list(scope["GAMES"]) == ["é", "mine"]
