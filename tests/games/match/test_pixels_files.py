"""A sheet's .pixels file shows what the sheet does, and gives way to it once they differ."""

import io
from pathlib import Path

import pytest
from PIL import Image

from facets_host import pixels
from facets_host.simulator import Simulator

SPRITES = Path(__file__).parents[3] / "sprites"
SIZES = {"gems": (14, 36), "twist": (16, 12)}  # of a picture, and how many the first sheet has


def every_picture(game, change=lambda drive: None):
    with Simulator() as sim:
        change(sim.drive)
        sim.start(game, seed=1)
        art = sim.app.game.view.motion.art
        size, count = SIZES[game]
        wanted = [(0, at, size, size) for at in range(count)]
        wanted += [(1, at, size, size) for at in range(4)]
        wanted += [(2, 0, 2 * size + 4, size + 2), (3, 0, 28, 8)]
        wanted += [(4, at, 6, 9) for at in range(10)]
        bitmaps = [art.picture(*each) for each in wanted]
        ready = [isinstance(source, str) for source in art.sheets[:5]]
        return ready, [[one[at] for at in range(one.width * one.height)] for one in bitmaps]


def upside_down(sheet):
    with Image.open(io.BytesIO(sheet)) as image:
        edited = io.BytesIO()
        image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).save(edited, "BMP")
    return edited.getvalue()


@pytest.mark.parametrize("game", SIZES)
def test_they_hold_just_what_converting_the_sheets_gives(game):
    def empty_them(drive):
        for path in SPRITES.glob("*/*.pixels"):
            drive.write(f"sprites/{path.parent.name}/{path.name}", b"")

    ready, pictures = every_picture(game)
    unready, converted = every_picture(game, empty_them)
    assert all(ready) and not any(unready)
    assert pictures == converted


def test_an_edited_sheet_shows_and_the_others_stay_quick():
    edited = upside_down((SPRITES / "gems/gems.bmp").read_bytes())
    ready, pictures = every_picture(
        "gems", lambda drive: drive.write("sprites/gems/gems.bmp", edited)
    )
    assert ready == [False, True, True, True, True]
    assert pictures[0] != every_picture("gems")[1][0]

    def remake(drive):
        drive.write("sprites/gems/gems.bmp", edited)
        files = {"gems.bmp": edited, "gems.pixels": drive.read("sprites/gems/gems.pixels")}
        drive.write("sprites/gems/gems.pixels", pixels.remade(files)["gems.pixels"])

    assert every_picture("gems", remake) == ([True] * 5, pictures)


def test_a_file_that_is_cut_short_is_passed_over():
    data = (SPRITES / "twist/orbs.pixels").read_bytes()[:-2]
    ready, pictures = every_picture(
        "twist", lambda drive: drive.write("sprites/twist/orbs.pixels", data)
    )
    assert not ready[0] and pictures == every_picture("twist")[1]
