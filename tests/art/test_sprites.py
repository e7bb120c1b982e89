import pytest

from facets_art.build import SPRITES, draw_folder, folders
from facets_art.waves import waves


@pytest.mark.parametrize("folder", folders())
def test_the_sheets_are_what_their_source_draws(folder):
    stored = {
        f"{folder}/{path.name}": path.read_bytes()
        for path in SPRITES.glob(f"{folder}/*")
        if path.suffix in (".bmp", ".raw")
    }
    drawn = draw_folder(folder)
    stale = [name for name in stored | drawn if stored.get(name) != drawn.get(name)]
    assert not stale, f"run: python -m facets_art {folder}"


def test_the_waves_are_what_their_source_makes():
    assert (SPRITES.parent / "sounds/waves.raw").read_bytes() == waves(), "run: make art"
