"""The level map and the scenery, through the real keys and read from the panel."""

import functools

import numpy as np
import pytest

from facets.games.catalogue import find
from facets.ui import icons, theme
from facets_art.build import to_raw
from facets_art.draw import paste, words
from facets_host import drive
from facets_host.games.gems import map_art
from facets_host.games.gems.journey import LEVELS
from facets_host.simulator import Simulator
from match_boards import repainted
from shell_support import captions, choose, image_of, know_the_tips, screen, words_on

FILE = "lib/facets/games/gems/levels/{:02d}.txt"
EASY = b"name: Mine\nmoves: 9\nscore: 10\nstars: 20 30\n"
CALM = {"reduced_motion": 1}
sheets = functools.cache(map_art.sheets)


def start_with(stars, levels=LEVELS, gap=0):
    """At the map, by way of the menu."""
    sim = Simulator(save=image_of({"kept/gems": bytes(stars)}), options=CALM)
    for number in range(LEVELS + 1, levels + 1):
        if number != gap:
            sim.drive.write(FILE.format(number), EASY)
    sim.keys("settle a settle")
    choose(sim, "Journey")
    return sim


def page(stars, chosen):
    """As the art's source has it, with its stamps pasted on."""
    sheet = sheets()[f"map{(chosen - 1) // 12 % 5 + 1}"]
    picture, places = sheet.crop((0, 0, 160, 80)), sheet.info["heading"][20:]
    stops = dict(
        enumerate(np.reshape(list(places), (12, 2)).tolist(), start=chosen - (chosen - 1) % 12)
    )
    for number, (x, y) in stops.items():
        if number > min(len(stars) + 1, 99):
            paste(picture, sheet.crop((60, 80, 75, 91)), x - 7, y - 5)
            continue
        paste(picture, words(str(number), theme.NIGHT), x + 1 - 3 * len(str(number)), y - 4)
        if count := sum(stars[number - 1 : number]):
            paste(picture, sheet.crop((0, 88, 6 * count + 1, 95)), x - 3 * count, y + 5)
    x, y = stops[chosen]
    return to_raw(paste(picture, sheet.crop((80, 80, 91, 91)), x - 5, y - 15))


def shown(sim):
    return sim.display.panel.pixels[11:91].astype(">u2").tobytes()


def test_the_catalogue_counts_the_levels_that_come_with_the_game():
    mode = find("gems").mode("journey")
    assert (mode.stars, mode.blurb) == ((0, LEVELS), f"{LEVELS} levels, {3 * LEVELS} stars")


def test_the_keys_go_along_the_road_and_from_page_to_page_but_never_past_a_lock():
    stars = [1, 2, 3] * 5
    with start_with(stars) as sim:
        assert shown(sim) == page(stars, 16)
        for key, chosen in zip(
            ["right", "down", "left", "left", "left", "left", "right", "up", "up", "left", "down"],
            (16, 16, 15, 14, 13, 12, 13, 1, 1, 1, 13),
            strict=True,
        ):
            sim.keys(key + " wait:10")
            assert shown(sim) == page(stars, chosen), (key, chosen)
        assert f"Tide Pools {icons.STAR} 6/36" in " ".join(words_on(sim).split())
        sim.keys("right a settle")  # before the card has caught up
        assert (screen(sim), sim.state()["level"]) == ("play", 14)


def test_keys_that_outrun_the_turning_pages_leave_the_right_one():
    with start_with([2] * 20) as sim:
        sim.keys("up down up right down left up wait:12")
        assert shown(sim) == page([2] * 20, 8)


def test_a_tall_notice_stays_over_the_map_and_leaves_no_hole():
    with start_with([]) as sim:
        sim.app.upkeep.tell("one\ntwo\nthree\nfour\nfive\nsix")
        sim.tick()
        notice = sim.display.panel.pixels[68:].copy()
        sim.keys("left wait:180")
        assert (sim.display.panel.pixels[68:] == notice).all()
        sim.keys("left wait:10")
        assert shown(sim) == page([], 1)


def test_a_players_levels_join_up_to_99_and_keep_their_stars_and_bests():
    stars = [1] * 98
    with start_with(stars, levels=100) as sim:
        assert shown(sim) == page(stars, 99) and "99 Mine" in words_on(sim)
        sim.keys("a settle auto:1 settle")
        score = sim.state()["score"]
        assert screen(sim) == "over" and "Next level" not in captions(sim)
        sim.power_cycle()
        sim.keys("settle a settle")
        choose(sim, "Journey")
        assert shown(sim) == page([*stars, 3], 99) and f"Best {score}" in words_on(sim)


def test_the_levels_end_at_a_missing_file_and_stars_beyond_it_are_kept():
    with start_with([1] * 80, levels=80, gap=71) as sim:
        assert "70 Mine" in words_on(sim)
        sim.keys("a settle auto:1 settle")
        assert sim.state()["stars"] == [1] * 69 + [3] + [1] * 10


def test_a_shorter_journey_of_ones_own_ends_at_its_last_file(tmp_path):
    drive.build(tmp_path, compiled=False)
    for number in range(6, LEVELS + 1):
        (tmp_path / FILE.format(number)).unlink()
    with Simulator(drive=tmp_path, paint=False) as sim:
        sim.start("gems", "journey")
        assert sim.app.game.RANKED_LEVELS == 5


def test_one_of_our_levels_that_was_not_copied_is_named(tmp_path):
    drive.build(tmp_path, compiled=False)
    (tmp_path / FILE.format(2)).unlink()
    with Simulator(drive=tmp_path, save=image_of({"kept/gems": b"\x01"})) as sim:
        sim.keys("settle a settle")
        choose(sim, "Journey")
        assert "2 Cannot be read" in words_on(sim)
        sim.keys("a settle")
        assert sim.state()["message"] == FILE.format(2) + " is missing"


def test_a_map_that_is_cut_short_is_named():
    with Simulator(paint=False) as sim:
        sim.drive.write("sprites/gems/map.raw", bytes(7000))
        sim.keys("settle a settle")
        choose(sim, "Journey")
        assert sim.state()["message"] == "sprites/gems/map.raw is cut short"


@pytest.mark.parametrize(
    ("level", "scene"), [(1, 1), (12, 1), (14, 2), (23, 2), (25, 3), (48, 4), (49, 5), (61, 1)]
)
def test_each_world_has_its_scenery_through_play_a_notice_and_a_pause(level, scene):
    with Simulator() as sim:
        for number in range(LEVELS + 1, 62):
            sim.drive.write(FILE.format(number), sim.drive.read(FILE.format(24)))
        sim.start("gems", "journey", level=level, cursor=[0, 0])
        sim.app.upkeep.tell("one\ntwo\nthree\nfour")
        for keys in ("a down settle wait:180 b b wait:2", "start settle a settle"):
            sim.keys(keys)
            assert sim.image() == repainted(sim, scene)


@pytest.mark.parametrize(("game", "mode", "scenes"), [("gems", "zen", 5), ("twist", "classic", 4)])
def test_an_endless_mode_fills_its_meter_and_then_changes_its_scenery(game, mode, scenes):
    def meter():
        return int((sim.display.panel.pixels[72, 6:38] == theme.rgb565(theme.GREEN)).sum())

    with Simulator() as sim:
        sim.start(game, mode, 3)
        know_the_tips(sim)
        rules, rims = sim.app.game.rules, set()
        for level in range(1, scenes + 2):
            rules.gems_cleared = max(0, 100 * level - 102)
            sim.keys("auto:1 wait:4")
            assert meter() == rules.gems_cleared % 100 * 32 // 100
            assert sim.image() == repainted(sim, (level - 1) % scenes + 1)
            assert f"Lv {level} " in " ".join(words_on(sim).split())
            rims.add(sim.display.panel.pixels[115, 100])
        assert len(rims) == scenes
        before = np.array(sim.image())[:117, :45]
        sim.keys("start settle")
        sim.power_cycle()
        sim.resume(game, mode)
        assert (np.array(sim.image())[:117, :45] == before).all()
