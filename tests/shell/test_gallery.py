"""The gallery of awards and lifetime figures, by the real keys."""

import io
import shutil

import numpy as np
import pytest
from PIL import Image

from career_saves import LARGEST, image, section
from facets.core import career
from facets.ui import icons, theme
from facets_art.build import SPRITES
from facets_host import drive, paths
from shell_support import NAMES, play, quit_to_menu, screen, switch_on, words_on

OPEN = "down right a settle"
NEXT = "right wait:7 "
PLAYED = image(gems=section(14, 3210, 7, 0, seconds=5400, awards=2), slide=section(2, seconds=3599))
SHEET = "sprites/gems/awards.bmp"
LIST = "lib/facets/games/gems/awards.txt"


def words(sim):
    """The small text, without the hints."""
    return " ".join(words_on(sim).split("Back", 1)[1].split())


def shows_heading(sim, text):
    wanted = sim.module("facets.ui.headings").Heading(text, 80, 0).line
    ink = [[bool(wanted[x, y]) for x in range(wanted.width)] for y in range(9)]
    left = 80 - wanted.width // 2
    red = np.asarray(sim.image().convert("RGB"))[63:72, left : left + wanted.width, 0]
    return np.array_equal(red > 240, ink)


def slot(sim, place, count=6):
    left = 10 + 24 * place + 12 * (6 - count)
    return np.asarray(sim.image().convert("RGB"))[38:58, left : left + 20]


def picture(name, index=0):
    with Image.open(SPRITES / f"{name}.bmp") as sheet:
        return np.asarray(sheet.convert("RGB"))[20 * index : 20 * index + 20]


def is_bright(shown, wanted):
    solid = (wanted != (255, 0, 255)).any(axis=2)
    return np.array_equal(shown[solid] >> 3, wanted[solid] >> 3)


def bar(sim, colour):
    row = np.asarray(sim.image().convert("RGB"))[100]
    return (row >> 3 == np.array(list(colour.to_bytes(3))) >> 3).all(axis=1).sum()


def cropped(width, height):
    file = io.BytesIO()
    with Image.open(SPRITES / "gems/awards.bmp") as sheet:
        sheet.crop((0, 0, width, height)).save(file, "BMP")
    return file.getvalue()


def test_every_award_has_a_picture_of_its_own(monkeypatch):
    monkeypatch.chdir(paths.HANDHELD)
    pictures = [picture("ui/medal").tobytes()]
    for game in [*NAMES, ""]:
        count = sum(bool(row[0]) for row in career.awards(game))
        pictures += [picture(f"{game or 'ui'}/awards", at).tobytes() for at in range(count)]
    assert {len(pixels) for pixels in pictures} == {20 * 20 * 3}, "draw it in award_art.py"
    assert len(set(pictures)) == len(pictures) > 34


def test_it_shows_what_is_won_and_how_near_the_rest_are():
    with switch_on(save=PLAYED, paint=True) as sim:
        sim.keys(OPEN)
        assert screen(sim) == "awards"
        bright = [is_bright(slot(sim, at), picture("gems/awards", at)) for at in range(6)]
        assert bright == [True, False, True, False, False, False]
        assert len(np.unique(slot(sim, 1).reshape(-1, 3), axis=0)) > 4 and slot(sim, 1).max() < 200
        for name, text, gold, green in (
            ("First cut", f"Finish a game of Gems {icons.TICK} Won", 120, 0),
            ("Jeweller", "Clear 5,000 gems 3,210 of 5,000", 0, 77),
            ("Avalanche", f"Make a combo of seven {icons.TICK} Won", 120, 0),
            ("Fusion", "Swap two special gems together Not won yet", 0, 0),
        ):
            assert shows_heading(sim, name)
            assert words(sim) == "2 of 6 awards won " + text
            assert (bar(sim, theme.GOLD), bar(sim, theme.GREEN)) == (gold, green)
            sim.keys(NEXT)
        sim.keys("left " * 5 + "wait:7")
        assert shows_heading(sim, "Star gazer") and sim.image() == sim.repainted()


def test_the_last_page_is_for_all_games_and_counts_time_in_hours():
    with switch_on(save=PLAYED) as sim:
        sim.keys(OPEN + " up settle")
        assert words(sim) == "0 of 4 awards won Finish a game of each of the five 2 of 5"
        sim.keys(NEXT * 2)
        assert words(sim).endswith("Play for five hours 2.4 of 5 hours")
        sim.keys("a settle")
        assert words(sim) == (
            "Lifetime figures Games finished 16 Time played 2 h 29 min "
            "Different games 2 Game awards 2"
        )
        sim.keys("down settle")
        assert words(sim) == (
            "Lifetime figures Games finished 14 Time played 1 h 30 min Gems cleared 3,210 "
            "Best combo 7 Special pairs 0"
        )


@pytest.mark.parametrize("key", ["b", "start"])
def test_it_opens_at_the_chosen_game_and_changes_nothing(key):
    with switch_on(save=PLAYED) as sim:
        sim.keys("right " + OPEN)
        assert "Finish a game of Twist" in words(sim)
        sim.keys(f"down settle a settle a settle {key} settle")
        assert (screen(sim), sim.app.entry.name, sim.nvm_writes) == ("menu", "twist", 0)


def test_play_shows_in_the_figures():
    with switch_on() as sim:
        play(sim, "gems")
        sim.keys("auto:2")
        cleared = sim.app.game.rules.gems_cleared
        quit_to_menu(sim)
        sim.keys(OPEN + " " + NEXT)
        assert cleared and words(sim).endswith(f"{cleared} of 5,000")


def test_the_largest_figures_show_in_full():
    with switch_on(save=image(gems=section(*[LARGEST] * 6, seconds=LARGEST))) as sim:
        sim.keys(OPEN + " a settle")
        assert "Games finished 1,073,741,823 Time played 298,261 h 37 min" in words(sim)
        sim.keys("right wait:8")
        assert words(sim).endswith("Special pairs 1,073,741,823")


def test_thirteen_awards_go_on_three_shelves_with_medals_after_the_sheet_ends():
    with switch_on(save=image(gems=section(*[1] * 13)), paint=True) as sim:
        sim.drive.write(LIST, b"".join(b"1 | Award %d | Feat %d\n" % (n, n) for n in range(13)))
        sim.keys(OPEN)
        assert words(sim).startswith(f"{icons.LEFT} 13 of 13 awards won {icons.RIGHT}")
        for at in range(13):
            wanted = picture("gems/awards", at) if at < 6 else picture("ui/medal")
            assert is_bright(slot(sim, at % 6), wanted) and f"Feat {at} " in words(sim)
            assert sim.image() == sim.repainted()
            sim.keys(NEXT)
        assert shows_heading(sim, "Award 0") and not sim.state()["message"]
        rested = sim.image()
        sim.keys("left left left right right right wait:7")  # before any shelf has come in full
        assert sim.image() == rested


def test_a_figure_with_no_award_takes_no_picture():
    with switch_on(save=image(gems=section(1, 8, 1)), paint=True) as sim:
        sim.drive.write(LIST, b"1 | One | A\n| | | Jumps\n1 | Two | B")
        sim.keys(OPEN)
        assert is_bright(slot(sim, 1, count=2), picture("gems/awards", 1))
        sim.keys("a settle")
        assert words(sim).endswith("Jumps 8")


@pytest.mark.parametrize(
    ("sheet", "notice"),
    [
        (b"GIF89a", "is not a BMP file"),
        (cropped(16, 120), "is 16x120, but must be 20x120"),
        (cropped(20, 10), "is 20x10, but must be 20x120"),
        (cropped(20, 120)[:-50], "is cut short"),
    ],
    ids=["another format", "narrow", "low", "cut short"],
)
def test_a_bad_sheet_is_named_once_and_gives_way_to_medals(sheet, notice):
    with switch_on(save=PLAYED, paint=True) as sim:
        sim.drive.write(SHEET, sheet)
        sim.keys(OPEN)
        assert sim.state()["message"] == f"{SHEET} {notice}"
        assert is_bright(slot(sim, 0), picture("ui/medal"))
        sim.keys("a settle a settle")
        assert sim.serial.count(notice) == 1


def test_a_bad_list_is_named_and_leaves_the_figures():
    with switch_on(save=PLAYED) as sim:
        sim.drive.write(LIST, b"1 | Fine\nlots | Not fine")
        sim.keys(OPEN + " right")
        assert sim.state()["message"] == f"{LIST} line 2 needs goal | award | how | caption"
        sim.keys("a settle")
        assert words(sim).startswith("Lifetime figures Games finished 14 Time played 1 h 30 min")


def test_other_peoples_games_get_pages_with_no_art_of_their_own(tmp_path):
    drive.build(tmp_path, compiled=False)
    for name in ("plain", "keen"):
        (tmp_path / "sprites" / name).mkdir()
        shutil.copy(tmp_path / "sprites/gems/icon.bmp", tmp_path / "sprites" / name)
        with (tmp_path / "lib/facets/games/catalogue.py").open("a") as file:
            file.write(f'GAMES += (Entry("{name}", "", Mode("classic", "")),)\n')
    (tmp_path / "lib/facets/games/keen").mkdir()
    (tmp_path / "lib/facets/games/keen/awards.txt").write_text("1 | Keen | Play it")
    with switch_on(drive=tmp_path, save=image(keen=section(1)), paint=True) as sim:
        sim.keys(OPEN + " up settle up settle")
        assert words(sim) == f"1 of 1 awards won Play it {icons.TICK} Won"
        assert is_bright(slot(sim, 0, count=1), picture("ui/medal"))
        sim.keys("up settle right left")
        assert words(sim) == "No awards here" and not sim.state()["message"]
    (tmp_path / "sprites/ui/medal.bmp").unlink()
    with switch_on(drive=tmp_path, save=PLAYED) as sim:
        sim.keys(OPEN + " up settle up settle")
        assert words(sim) == "0 of 1 awards won Play it Not won yet"
