"""The hero, the dragon and the dungeon beside the board."""

import functools
import itertools

import numpy as np
import pytest

from facets.games.slide.looks import LOOKS, look_of
from facets_host.games.slide import dragon_art, dungeon_art, knight_art, trim_art
from facets_host.simulator import Simulator
from shell_support import open_modes, screen, switch_on
from slide_support import is_whole

EMPTY_ROWS = ["...."] * 3
LAIR = ["....", "....", "...D", "...."]


@pytest.fixture
def sim():
    with Simulator() as simulator:
        yield simulator


@functools.cache
def drawn(draw):
    return {name: np.array(picture, int) for name, picture in draw().items()}


def share_on_show(sim, picture, top, lefts):
    """Of its solid pixels, at the best of those places. A strip has only 16 colours."""
    column = np.array(sim.image().convert("RGB"), int)[top : top + len(picture), :57]
    ys, xs = np.nonzero(picture[..., 3])
    shares = []
    for left in lefts:
        inside = (xs + left >= 0) & (xs + left < 57)
        apart = abs(column[ys[inside], xs[inside] + left] - picture[ys[inside], xs[inside], :3])
        shares.append((apart.max(axis=1) <= 8).mean())
    return max(shares)


def likeliest(sim, draw, top):
    shares = {
        name: share_on_show(sim, picture, top, range(-6, 8))
        for name, picture in drawn(draw).items()
    }
    name = max(shares, key=shares.get)
    return name.rstrip("0123") if shares[name] > 0.6 else None


def hero(sim):
    return likeliest(sim, knight_art.poses, 32)


def dragon(sim):
    return likeliest(sim, dragon_art.portraits, 16)


def story(sim, look, key, ticks):
    """What is seen in turn."""
    sim.keys(f"+{key} wait:1 -{key}")
    seen = []
    for _ in range(0, ticks, 4):
        sim.tick(4)
        seen.append(look(sim))
    return [name for name, _ in itertools.groupby(seen)]


def column(sim):
    return sim.display.panel.pixels[:118, :58].tobytes()


@pytest.mark.parametrize(
    ("mode", "row", "setup", "poses"),
    [
        ("quest", ".1..", {}, ["stride", "stand"]),
        ("quest", "11..", {"health": 20}, ["stride", "heal", "stand"]),
        ("quest", "22..", {}, ["stride", "loot", "stand"]),
        ("quest", "55..", {}, ["stride", "sick", "stand"]),
        ("quest", ".1..", {"health": 9}, ["stride", "tired"]),
        ("quest", ".1..", {"health": 1}, ["stride", "tired", "kneel", "fall"]),
        ("classic", "11..", {}, ["stride", "cheer", "stand"]),
    ],
)
def test_the_hero_reacts_to_a_move(sim, mode, row, setup, poses):
    sim.start("slide", mode, board=[row, *EMPTY_ROWS], **setup)
    assert story(sim, hero, "left", 56) == poses


def test_the_dragons_fire_burns_the_hero(sim):
    sim.start("slide", "quest", board=LAIR, fire_in=1)
    sim.keys("wait:1")
    assert dragon(sim) == "fume"
    sim.keys("+left wait:18 -left")
    assert dragon(sim) == "fire"
    assert story(sim, hero, "b", 40)[-3:] == ["burn", "kneel", "stand"]


def test_a_dragon_lurks_while_it_is_next_and_enters_with_a_roar(sim):
    sim.start("slide", "quest", board=["33..", *EMPTY_ROWS], progress=9)
    sim.keys("wait:1")
    assert dragon(sim) is None
    sim.keys("left settle wait:20")
    assert story(sim, dragon, "down", 60) == ["lurk", "roar", "calm"]


def test_a_slain_dragon_falls_and_the_hero_goes_on_to_another_look(sim):
    sim.start("slide", "quest", board=["44..", "D...", "....", "...."])
    seen = story(sim, dragon, "left", 110)
    assert seen[seen.index("slump") - 1 :][:4] == ["hurt", "slump", "blaze", "smoke"]
    assert seen[-1] is None
    assert is_whole(sim)
    walked_in = column(sim)
    sim.keys("start settle a settle")
    assert column(sim) == walked_in


@pytest.mark.parametrize("moves", range(1, 6))
def test_a_fight_shows_the_floor_the_dragons_life_and_the_count_to_fire_apart(sim, moves):
    sim.start("slide", "quest", board=LAIR, floor=7, dragon_life=moves, fire_in=moves)
    sim.tick()
    assert share_on_show(sim, np.array(trim_art.count(moves), int), 16, [0]) == 1
    red, green, _ = np.array(sim.image().convert("RGB"), int)[11, 8:56].T
    assert (green > red + 80).sum() == 6 * moves
    assert sim.app.game.view.depth.grid[1] == ord("7")


def test_each_floor_looks_unlike_the_one_above_and_six_looks_are_met(sim):
    looks = [look_of(floor) for floor in range(1, 100)]
    assert looks[:LOOKS] == list(range(LOOKS)) and set(looks) == set(range(LOOKS))
    assert all(above != below for above, below in itertools.pairwise(looks))
    rims = set()
    for floor, room in zip(range(1, LOOKS + 1), drawn(dungeon_art.rooms).values(), strict=False):
        sim.start("slide", "quest", floor=floor)
        sim.tick()
        assert share_on_show(sim, room[:16], 16, [0]) > 0.9
        rims.add(int(sim.display.panel.pixels[17, 100]))
    assert len(rims) == LOOKS


def test_with_reduced_motion_the_dungeon_stands_still():
    with Simulator(options={"reduced_motion": 1}) as sim:
        sim.start("slide", "quest", board=[".1..", *EMPTY_ROWS])
        walls = story(sim, lambda sim: sim.display.panel.pixels[16:32, :57].tobytes(), "left", 24)
        assert len(walls) == 1


@pytest.mark.parametrize("mode", ["classic", "quest"])
def test_play_and_a_tall_notice_leave_the_column_as_a_fresh_one_is(sim, mode):
    sim.start("slide", mode, 3)
    sim.app.upkeep.tell("\n".join("abcdefg"))
    sim.tick()
    notice = sim.display.panel.pixels[58:].copy()
    sim.keys("auto:2")
    assert (sim.display.panel.pixels[58:] == notice).all()
    sim.app.upkeep.notices.ticks = 999
    sim.keys("b auto:8 settle wait:50")
    played = column(sim)
    assert is_whole(sim)
    sim.keys("start settle a settle")
    assert column(sim) == played


def test_a_damaged_stage_is_named(sim):
    sim.drive.write("sprites/slide/stage.raw", bytes(3000))
    open_modes(sim, "slide")
    sim.keys("a settle")
    assert sim.state()["message"] == "sprites/slide/stage.raw is cut short"


@pytest.mark.parametrize(("coins", "first"), [(0, "play"), (1, "lobby"), (256, "lobby")])
def test_the_shop_opens_only_when_there_is_a_coin_to_spend(coins, first):
    with switch_on() as sim:
        sim.start("slide", "quest", board=[".1..", *EMPTY_ROWS], health=1, coins=coins)
        sim.keys("left settle")
        sim.app.launch("lobby")
        sim.keys("wait:1 settle")
        assert screen(sim) == first
