"""The PNG files that the board reads, and the BMP files that go before them."""

import io
import random

import numpy as np
import pytest
from PIL import Image

from facets.games.catalogue import GAMES
from facets_art.build import SPRITES
from facets_host import banded, drive, sheets
from shell_support import choose, open_modes, screen, switch_on

PICTURE = (16, 24, 144, 60)
UNUSABLE = "is edited or damaged. Run: facets convert"


def noise(colours, width=16, height=12):
    """Its indexes, and the BMP."""
    chance = np.random.default_rng(colours)
    indexes = chance.permutation(np.arange(width * height) % colours).astype(np.uint8)
    indexes = indexes.reshape(height, width)
    palette = chance.integers(0, 256, (colours, 3), np.uint8)
    return indexes, sheets.encode(indexes, palette, sheets.bits_for(colours))


def flat(colour, height=36):
    file = io.BytesIO()
    Image.new("RGB", (128, height), colour).quantize(2).save(file, "BMP")
    return file.getvalue()


def open_help(sim, game):
    open_modes(sim, game)
    choose(sim, "How to play")


@pytest.mark.parametrize("colours", [2, 16, 17, 64])
@pytest.mark.parametrize(("rows", "bands"), [(1, 1), (3, 3), (4, 2), (12, 4)])
def test_the_board_and_pillow_read_what_was_written(colours, rows, bands):
    indexes, bmp = noise(colours)
    png = banded.from_bmp(bmp, rows)
    assert banded.to_bmp(png) == bmp
    with switch_on() as sim:
        sim.drive.write("sprites/ui/noise.png", png)
        sim.drive.write("sprites/ui/noise.bmp", bmp)
        bitmaps, palette = sim.module("facets.ui.png").read("ui/noise", 16, 12, 0, bands)
        assert palette == sim.module("facets.ui.bmp").load("ui/noise", 16, 12, None, 1)[1]
    read = [[bitmap[x, y] for x in range(16)] for bitmap in bitmaps for y in range(bitmap.height)]
    assert read == indexes.tolist()


def test_no_damage_raises_anything_but_an_error_that_names_the_file():
    whole, chance, named = banded.from_bmp(noise(16)[1], 4), random.Random(1), 0
    damaged = [whole[:size] for size in range(len(whole))]
    for at in range(len(whole)):
        damaged.append(whole[:at] + bytes([chance.choice((0, 1, 255))]) + whole[at + 1 :])
    with switch_on() as sim:
        load = sim.module("facets.ui.png").read
        for data in damaged:
            sim.drive.write("sprites/ui/noise.png", data)
            try:
                load("ui/noise", 16, 12, 0, 1)
            except ValueError as error:
                assert str(error).startswith("sprites/ui/noise.png is ")
                named += 1
    assert named > len(whole)


@pytest.mark.parametrize(
    "game", [e.name for e in GAMES if (SPRITES / e.name / "help1.png").exists()]
)
def test_each_page_of_help_shows_its_own_picture(game):
    with switch_on() as sim:
        open_help(sim, game)
        assert sim.app.screen.pages == len(list(SPRITES.glob(f"{game}/help*.png")))
        for page in range(sim.app.screen.pages):
            with Image.open(SPRITES / game / f"help{page + 1}.png") as picture:
                wanted = np.asarray(picture.convert("RGB"))
            solid = (wanted != sheets.TRANSPARENT).any(axis=2)
            shown = np.asarray(sim.image().convert("RGB").crop(PICTURE))
            assert np.array_equal(shown[solid] >> 3, wanted[solid] >> 3)
            sim.keys("right settle")


def test_a_pages_own_bmp_goes_first_and_then_a_strip_for_as_far_as_there_are_any():
    with switch_on() as sim:
        sim.drive.write("sprites/gems/help.bmp", flat("red", 72))
        sim.drive.write("sprites/gems/help1.bmp", flat("blue"))
        open_help(sim, "gems")
        pages = []
        for _ in range(3):
            pages.append({colour for _, colour in sim.image().crop(PICTURE).getcolors()})
            sim.keys("right settle")
    assert pages[:2] == [{(0, 0, 255)}, {(255, 0, 0)}]
    assert len(pages[2]) > 2


def repacked(png):
    """As an optimiser leaves it: its pixels in one new stream, and every other chunk kept."""
    file = io.BytesIO()
    with Image.open(io.BytesIO(png)) as picture:
        picture.save(file, "PNG", optimize=True, bits=4)
    plain = file.getvalue()
    return png[: png.index(b"IDAT") - 4] + plain[plain.index(b"IDAT") - 4 :]


def test_a_png_that_kept_its_list_of_bands_but_not_its_bands_is_converted(tmp_path):
    ours = (SPRITES / "gems/help1.png").read_bytes()
    (tmp_path / "sprites/gems").mkdir(parents=True)
    (tmp_path / "sprites/gems/help1.png").write_bytes(repacked(ours))
    (tmp_path / "sprites/gems/help2.png").write_bytes(ours)
    found = drive.origins(tmp_path)
    assert sorted(found) == ["sprites/gems/help1.bmp", "sprites/gems/help2.png"]
    sheet = drive.for_the_board("help1.bmp", found["sprites/gems/help1.bmp"], lambda note: None)
    assert sheet == banded.to_bmp(ours)


def test_a_png_that_was_edited_on_the_drive_says_what_to_do():
    file = io.BytesIO()
    with Image.open(SPRITES / "gems/help1.png") as picture:
        picture.save(file, "PNG")
    with switch_on() as sim:
        sim.drive.write("sprites/gems/help1.png", file.getvalue())
        open_help(sim, "gems")
        assert screen(sim) == "error"
        assert sim.state()["message"] == f"sprites/gems/help1.png {UNUSABLE}"
