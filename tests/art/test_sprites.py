import pytest
from PIL import Image

from covers import cover_pixels, scene_pixels
from facets_art.__main__ import main
from facets_art.build import SPRITES, draw_folder, folders, ready_files
from facets_art.notes import pieces
from facets_art.waves import waves
from facets_host import banded


@pytest.mark.parametrize("folder", folders())
def test_the_sheets_are_what_their_source_draws(folder):
    stored = {
        f"{folder}/{path.name}": path.read_bytes()
        for path in SPRITES.glob(f"{folder}/*")
        if path.suffix in (".bmp", ".png", ".raw", ".pixels")
    }
    drawn = draw_folder(folder)
    for files in (stored, drawn):  # Another build of zlib may pack the same picture otherwise.
        files |= {name: banded.to_bmp(files[name]) for name in files if name.endswith(".png")}
    stale = [name for name in stored | drawn if stored.get(name) != drawn.get(name)]
    assert not stale, f"run: python -m facets_art {folder}"


def test_the_waves_are_what_their_source_makes():
    assert (SPRITES.parent / "sounds/waves.raw").read_bytes() == waves(), "run: make art"


def test_the_notes_are_what_the_tunes_parse_to():
    root = SPRITES.parent
    stored = {p.relative_to(root).as_posix(): p.read_bytes() for p in root.glob("sounds/*/*.notes")}
    assert stored == pieces(root) and stored, "run: make art"


def test_a_games_ready_files_are_what_its_texts_parse_to():
    made = ready_files()
    assert {name: (SPRITES.parent / name).read_bytes() for name in made} == made, "run: make art"
    assert made


def test_a_picture_becomes_a_cover_in_the_panels_order(tmp_path):
    picture = Image.new("RGB", (160, 128), (0, 0, 255))
    picture.putpixel((1, 0), (255, 0, 0))
    picture.save(tmp_path / "mine.png")
    assert main(["--cover", str(tmp_path / "mine.png"), str(tmp_path / "cover.raw")]) == 0
    pixels = cover_pixels((tmp_path / "cover.raw").read_bytes())
    assert pixels.ravel().tolist() == [0x001F, 0xF800] + [0x001F] * 20478


def test_a_picture_becomes_a_scene_as_the_games_read_it(tmp_path):
    picture = Image.new("RGB", (44, 60), (0, 0, 255))
    picture.putpixel((1, 0), (255, 0, 0))
    picture.save(tmp_path / "mine.png")
    assert main(["--cover", str(tmp_path / "mine.png"), str(tmp_path / "scene1.raw")]) == 0
    pixels = scene_pixels((tmp_path / "scene1.raw").read_bytes())
    assert pixels.ravel().tolist() == [0x001F, 0xF800] + [0x001F] * 2638


@pytest.mark.parametrize(
    ("name", "cause"), [("ui/logo.bmp", "is 128x36, not 160x128"), ("ui/none.png", "No such file")]
)
def test_a_picture_that_cannot_be_a_cover_is_named(name, cause, tmp_path, capsys):
    assert main(["--cover", str(SPRITES / name), str(tmp_path / "cover.raw")]) == 2
    message = capsys.readouterr().err
    assert name in message and cause in message and not list(tmp_path.iterdir())
