"""The title: what moves on it, its other choices, and more games than fit."""

import shutil

import pytest
from PIL.ImageChops import difference

from facets_host import drive
from shell_support import NAMES, screen, switch_on, words_on

LOGO = (16, 7, 144, 43)


def pictures(sim, count, apart):
    found = []
    for _ in range(count):
        sim.tick(apart)
        found.append(sim.image())
    return found


def test_it_keeps_moving_and_leaves_nothing_behind():
    with switch_on(paint=True) as sim:
        seen = set()
        for _ in range(40):
            sim.tick(15)
            assert sim.image() == sim.repainted()
            seen.add(sim.image().tobytes())
        assert len(seen) == 40


def test_a_shine_crosses_the_logo_and_leaves_it_as_it_was():
    def first_letters_stem():
        return sim.image().crop((21, 16, 24, 32)).tobytes()

    with switch_on() as sim:
        seen = []
        for _ in range(120):
            seen.append(first_letters_stem())
            sim.tick()
        assert len(set(seen)) > 3 and seen[-1] == seen[0]


def test_with_reduced_motion_nothing_moves_and_the_choice_jumps():
    with switch_on(paint=True, options={"reduced_motion": 1}) as sim:
        sim.keys("+right wait:2 -right")
        first = sim.image()
        assert sim.app.entry.name == NAMES[1]
        for _ in range(120):
            sim.tick()
            assert not sim.display.dirty
        assert sim.image() == first


def test_it_rests_while_the_screen_is_dimmed_and_a_key_wakes_it():
    with switch_on() as sim:
        sim.tick(181 * 60)
        first, second = pictures(sim, 2, 20)
        assert first == second
        sim.keys("b")
        first, second = pictures(sim, 2, 20)
        assert first != second


@pytest.mark.parametrize("keys", ["start", "select", "down a", "up a"])
def test_the_ways_to_the_options(keys):
    with switch_on() as sim:
        sim.keys(keys + " settle")
        assert screen(sim) == "options"


@pytest.mark.parametrize("back", ["up", "down", "b"])
def test_the_foot_has_its_own_choice_and_leaves_the_games(back):
    with switch_on() as sim:
        sim.keys("right down right right")
        assert "Open" in words_on(sim) and "Play" not in words_on(sim)
        sim.keys(back + " a settle")
        assert (screen(sim), sim.app.entry.name) == ("modes", NAMES[1])


def test_one_more_line_gives_the_foot_another_choice():
    with switch_on() as sim:
        path = "lib/facets/menu/title.py"
        source = sim.drive.read(path).decode()
        line = 'EXTRAS[1:] = [("Checks", "selftest", "Is all well?")]\n'
        sim.drive.write(path, source.replace("\n_ICON =", f"\n{line}_ICON =", 1).encode())
        sim.power_cycle()
        sim.keys("down right")
        assert "Is all well?" in words_on(sim)
        sim.keys("a settle")
        assert screen(sim) == "selftest"


def test_it_says_how_many_more_games_there_are_on_each_side(tmp_path):
    drive.build(tmp_path, compiled=False)
    extra = [f"extra{number}" for number in range(12 - len(NAMES))]
    for name in extra:
        (tmp_path / "sprites" / name).mkdir()
        shutil.copy(tmp_path / "sprites/gems/icon.bmp", tmp_path / "sprites" / name)
    with (tmp_path / "lib/facets/games/catalogue.py").open("a") as file:
        file.write(f'GAMES += tuple([Entry(name, "", Mode("classic", "")) for name in {extra}])\n')

    def signs():
        return [word for word in words_on(sim).split() if "+" in word]

    with switch_on(drive=tmp_path, paint=True) as sim:
        assert signs() == ["+7\x13"]
        sim.keys("right settle " * 5)
        assert signs() == ["\x12+5", "+2\x13"]
        sim.keys("right settle " * 6)
        assert (signs(), sim.app.entry.name) == (["\x12+10"], extra[-1])
        assert sim.image() == sim.repainted()
        sim.keys("right settle")
        assert (signs(), sim.app.entry.name) == (["+7\x13"], NAMES[0])


@pytest.mark.skipif(len(NAMES) > 5, reason="there are more games than fit")
def test_with_five_games_it_promises_no_more():
    with switch_on() as sim:
        assert "+" not in words_on(sim)


def test_a_players_own_logo_shows():
    with switch_on(options={"reduced_motion": 1}) as sim:
        ours = sim.image()
        logo = bytearray(sim.drive.read("sprites/ui/logo.bmp"))
        logo[-128 * 18 :] = bytes(128 * 18)
        sim.drive.write("sprites/ui/logo.bmp", logo)
        sim.power_cycle()
        assert difference(ours.crop(LOGO), sim.image().crop(LOGO)).getbbox() == (0, 0, 128, 18)
