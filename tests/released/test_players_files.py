"""Sheets, tunes, levels and help that the first release loaded still load, and mean the same."""

import json
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]
FILES = Path(__file__).parent / "fixtures/files"
LOADED = json.loads((FILES / "loaded.json").read_text())


@pytest.mark.parametrize("name", LOADED["sheets"])
def test_a_sheet_has_the_same_pixels(switch_on, name):
    handheld = switch_on().handheld
    handheld.drive.write("sprites/mine.bmp", (FILES / name).read_bytes())
    sheet = handheld.module("facets.ui.sheets").Sheet("mine", 5, 3)
    colours = [sheet.colours[sheet.bitmap[x, y]] for y in range(3) for x in range(5)]
    assert " ".join(f"{colour:06x}" for colour in colours) == LOADED["sheets"][name]


def test_a_redrawn_sheet_still_has_the_size_that_is_asked_for():
    for name, size in LOADED["sizes"].items():
        if (ROOT / "sprites" / name).exists():  # a retired sheet is no longer read
            with Image.open(ROOT / "sprites" / name) as sheet:
                assert "{}x{}".format(*sheet.size) == size, name


@pytest.mark.parametrize("name", LOADED["tunes"])
def test_a_tune_has_the_same_notes(switch_on, name):
    handheld = switch_on().handheld
    tune = (FILES / name).read_bytes()
    assert handheld.module("facets.core.rtttl").parse(tune).hex() == LOADED["tunes"][name]
    handheld.drive.write("sounds/gems/tune.rtttl", tune)
    handheld.start("gems")
    assert (handheld.state()["screen"], handheld.state()["message"]) == ("play", None)


@pytest.mark.parametrize("name", LOADED["levels"])
def test_a_level_deals_the_same_game(switch_on, name):
    handheld = switch_on().handheld
    handheld.drive.write("lib/facets/games/gems/levels/01.txt", (FILES / name).read_bytes())
    handheld.start("gems", "journey", 5)
    expected = LOADED["levels"][name]
    assert {field: handheld.state()[field] for field in expected} == expected


@pytest.mark.parametrize("name", LOADED["help"])
def test_help_looks_like_its_plain_text(switch_on, name):
    def pages(text):
        player = switch_on()
        player.handheld.drive.write("lib/facets/games/gems/help.txt", text)
        for keys in ("a settle point:How_to_play a settle", "right settle"):
            player.keys(keys)
            assert player.state()["screen"] == "help"
            yield player.handheld.image().tobytes()

    first, second = pages((FILES / name).read_bytes())
    assert first != second
    assert [first, second] == list(pages(LOADED["help"][name].encode()))
