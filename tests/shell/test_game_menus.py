"""A game's menu in both programs: its colours, pictures and progress, and doing without art."""

import io

import numpy as np
import pytest
from PIL import Image

from facets.core import bests
from facets.core.save import Save
from facets.games.catalogue import GAMES, find
from facets.games.slide.upgrades import TOP_LEVEL, UPGRADES, Purse
from facets.ui import theme
from facets_art.build import SPRITES
from facets_host import drive
from facets_host.bench import saves
from facets_host.games.gems.journey import LEVELS
from shell_support import (
    captions,
    choose,
    image_of,
    open_modes,
    play,
    point_at,
    quit_to_menu,
    screen,
    switch_on,
    words_on,
)

CARD = (81, 28, 153, 70)
OPTIONAL = ("cover.raw", "banner.bmp", "modes.png", "title.bmp", "sparkles.bmp", "cards.png")
ILLUSTRATED = [entry for entry in GAMES if (SPRITES / entry.name / "modes.png").exists()]


def same(first, second):
    """As far as the panel can tell."""
    return np.array_equal(*(np.asarray(picture.convert("RGB")) >> 3 for picture in (first, second)))


def card_of(game, index):
    with Image.open(SPRITES / game / "modes.png") as sheet:
        assert sheet.height >= 42 * (index + 1), f"draw it in {game}'s cover.py"
        return sheet.crop((0, 42 * index, 72, 42 * (index + 1)))


def change_mode(sim):
    sim.keys("start settle")
    choose(sim, "Change mode")


@pytest.mark.parametrize("entry", ILLUSTRATED, ids=lambda entry: entry.name)
def test_it_opens_with_its_banner_and_shows_each_modes_picture(entry):
    with switch_on(paint=True) as sim:
        while sim.app.entry.name != entry.name:
            sim.keys("right settle")
        sim.keys("+a -a")
        while screen(sim) != "modes":
            sim.tick()
        with Image.open(SPRITES / entry.name / "banner.bmp") as banner:
            assert same(sim.image().crop((0, 0, 160, 24)), banner)
        for index in range(len(entry.modes)):
            assert same(sim.image().crop(CARD), card_of(entry.name, index))
            sim.keys("down")
        assert sim.image() == sim.repainted()


def test_continue_has_the_card_of_the_game_that_it_continues():
    with switch_on() as sim:
        play(sim, "gems", "Zen")
        sim.keys("auto:1")
        score = sim.state()["score"]
        quit_to_menu(sim)
        open_modes(sim, "gems")
        assert same(sim.image().crop(CARD), card_of("gems", 2))
        assert f"No best Saved {score}" in words_on(sim)
        sim.keys("down")
        assert "No best New game" in words_on(sim)


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_both_programs_have_the_same_rows_and_colours(entry):
    def seen():
        rows = [(row.caption, row.blurb) for row in sim.app.screen.rows]
        return rows, sim.image().getpixel((5, 110)), sim.image().getpixel((20, 105))

    with switch_on(save=saves.fullest()) as sim:
        open_modes(sim, entry.name)
        in_the_menu = seen()
        panel = entry.shade(theme.PANEL).to_bytes(3)
        assert [part >> 3 for part in in_the_menu[1]] == [part >> 3 for part in panel]
        choose(sim, "Continue")
        change_mode(sim)
        assert seen()[1:] == in_the_menu[1:] and seen()[0][1:] == in_the_menu[0][1:]


def test_each_of_our_games_has_a_colour_of_its_own():
    assert len({entry.shade(theme.PANEL) for entry in ILLUSTRATED}) == len(ILLUSTRATED) >= 5


@pytest.mark.parametrize(
    ("score", "shown"),
    [(61_230, "Best 1:01.23"), (601_000, "Top 10:01.00"), (9_999_999, "166:39.99")],
)
def test_a_best_time_is_never_cut(score, shown):
    row = b"ABC" + score.to_bytes(4, "little") + bytes(4)
    with switch_on(save=image_of({"top/rainbow/classic": row})) as sim:
        open_modes(sim, "rainbow")
        assert shown + " New game" in words_on(sim)


def test_the_journeys_stars_show_in_both_programs():
    most = 3 * LEVELS
    with switch_on(save=image_of({"kept/gems": bytes([3, 1, 200])})) as sim:
        open_modes(sim, "gems")
        assert "/" not in words_on(sim)
        point_at(sim, "Journey")
        assert f"\x16\x17\x17\x17\x17 7/{most}" in words_on(sim)
        choose(sim, "Classic")
        change_mode(sim)
        assert f"\x167 of {most}" in words_on(sim)


def test_the_quests_progress_is_its_upgrades_and_not_its_coins():
    purse = Purse(b"")
    purse.earn(9999)

    def progress():
        save = Save()
        save.put("kept/slide", purse.to_bytes())
        return bests.stars(save, "slide", find("slide").mode("quest"))

    assert progress() == (0, UPGRADES * TOP_LEVEL)
    for upgrade in range(UPGRADES):
        while purse.buy(upgrade):
            pass
    assert progress() == (UPGRADES * TOP_LEVEL,) * 2


def test_the_typed_number_shows_on_its_card():
    with switch_on() as sim:
        open_modes(sim, "twist")
        choose(sim, "Game number")
        sim.keys("up up a a a a up a settle")
        point_at(sim, "Game number")
        assert "Next deal 20001" in words_on(sim)


def test_nine_rows_all_keep_their_letters():
    with switch_on(save=saves.fullest()) as sim:
        path = "lib/facets/games/catalogue.py"
        more = 'GAMES[0].modes = (GAMES[0].modes + (Mode("jiggy", "A fifth"),))[:5]\n'
        sim.drive.write(path, sim.drive.read(path) + more.encode())
        sim.power_cycle()
        open_modes(sim, GAMES[0].name)
        tops = [line.grid.y for line in sim.app.screen._lines]
        assert tops == list(range(24, 105, 9)) and len(captions(sim)) == 9


def test_a_mode_beyond_the_sheet_shows_the_games_icon():
    with switch_on() as sim:
        file = io.BytesIO()
        card_of("twist", 0).save(file, "BMP")
        sim.drive.write("sprites/twist/modes.bmp", file.getvalue())
        open_modes(sim, "twist")
        assert same(sim.image().crop(CARD), card_of("twist", 0))
        sim.keys("down")
        with Image.open(SPRITES / "twist/icon.bmp") as icon:
            assert same(sim.image().crop((107, 39, 127, 59)), icon.crop((4, 4, 24, 24)))
        assert sim.state()["message"] is None


def test_it_all_works_with_no_notice_and_none_of_the_optional_pictures(tmp_path):
    drive.build(tmp_path, compiled=False)
    for name in OPTIONAL:
        for path in tmp_path.glob(f"sprites/*/{name}"):
            path.unlink()
    with switch_on(drive=tmp_path, paint=True) as sim:
        sim.tick(120)
        open_modes(sim, "slide")
        for _ in captions(sim):
            sim.keys("down")
            assert sim.image() == sim.repainted()
        choose(sim, "Classic")
        quit_to_menu(sim)
        assert (sim.serial, sim.state()["message"]) == ("", None)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gems/cover.raw", "has 270 bytes, but must have 12800"),
        ("ui/cover.raw", "has 270 bytes, but must have 12800"),
        ("gems/banner.bmp", "is 12x24, but must be 160x24"),
        ("gems/modes.bmp", "is 12x24, but must be 72x42"),
        ("ui/cards.bmp", "is 12x24, but must be 72x42"),
        ("ui/title.bmp", "is 12x24, but must be 80x96"),
        ("ui/sparkles.bmp", "is 12x24, but must be 144x9"),
    ],
)
def test_a_bad_picture_is_named_once_and_left_out(name, cause):
    with switch_on() as sim:
        sim.drive.write("sprites/" + name, sim.drive.read("sprites/ui/panel.bmp"))
        sim.power_cycle()
        sim.keys("a settle up b settle a settle")
        message = f"sprites/{name} {cause}"
        assert (screen(sim), sim.state()["message"]) == ("modes", message)
        assert sim.serial.count(message) == 1
        choose(sim, "Classic")
        quit_to_menu(sim)


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("banner.bmp", 0, "is not a BMP file"),
        ("banner.bmp", 900, "is cut short"),
        ("modes.png", 0, "is edited or damaged. Run: facets convert"),
        ("modes.png", 900, "is edited or damaged. Run: facets convert"),
    ],
)
def test_a_picture_that_was_half_copied_is_named(name, size, cause):
    path = f"sprites/gems/{name}"
    with switch_on() as sim:
        sim.drive.write(path, sim.drive.read(path)[:size])
        sim.keys("a settle down down")
        assert (screen(sim), sim.state()["message"]) == ("modes", f"{path} {cause}")


def test_the_compiled_install_is_within_its_budget(compiled_install):
    assert sum(map(len, compiled_install.values())) <= 1_300_000


def test_the_whole_install_is_within_its_budget_even_as_source():
    sizes = [len(content) for content in drive.files(compiled=False).values()]
    assert sum(sizes) <= 1_300_000
    # It must also fit a PyBadge's 2 MB in clusters of 1 KB, with its folders.
    assert sum(-(-size // 1024) for size in sizes) * 1024 <= 1_900_000


def test_a_bad_frame_for_the_pages_is_still_explained():
    with switch_on() as sim:
        sim.drive.write("sprites/ui/page.bmp", b"")
        sim.power_cycle()
        sim.keys("a settle")
        assert sim.state()["message"] == "sprites/ui/page.bmp is not a BMP file"
