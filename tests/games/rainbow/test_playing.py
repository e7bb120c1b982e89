"""Rainbow in the whole program: real keys in; state, pixels and saves out."""

import itertools
import random

import numpy as np
import pytest
from PIL import Image

from facets.games.catalogue import place_of
from facets.games.rainbow.rules import Rules
from facets_host import paths
from facets_host.errors import FacetsError
from facets_host.games.rainbow import bot
from facets_host.simulator import Simulator
from rainbow_solver import COLOURS

TO_RAINBOW = "right " * place_of("rainbow")
RED_MOUND, BAD_MOUND = [4, 4], [1, 0]
PLOT = ["-------", "-------", "R------", "----X--", "-X-----", "YGBV1X2"]


@pytest.fixture
def sim():
    with Simulator(paint=False) as simulator:
        yield simulator


def after(sim, keys, *fields):
    sim.keys(keys)
    state = sim.state()
    return state[fields[0]] if len(fields) == 1 else tuple(state[field] for field in fields)


def tiles(sheet, size):
    picture = Image.open(paths.HANDHELD / f"sprites/rainbow/{sheet}.bmp")
    return np.array(picture.convert("L"), int).reshape(-1, size, size)


def greys(sim):
    return np.array(sim.image().convert("L"), int)


def ground_on_screen(sim, width, height):
    size = 96 // height
    sheet = tiles("large" if size == 16 else "small", size)
    left = (160 - width * size) // 2
    field = greys(sim)[20:116, left : 160 - left].reshape(height, size, width, size)
    return [
        "".join(
            "012345678#F.X~^.######"[
                abs(sheet - field[y, :, x]).clip(0, 30).sum(axis=(1, 2)).argmin()
            ]
            for x in range(width)
        )
        for y in range(height)
    ]


def test_classic_has_one_field_whatever_the_game_number(sim):
    fields = []
    for seed in (0, 1, 99999):
        sim.start("rainbow", seed=seed)
        fields.append(sim.state()["mounds"])
    assert fields[0] == fields[1] == fields[2]
    assert sorted("".join(fields[0]).replace(".", "")) == list("BGRV" + "X" * 13 + "Y")


def test_a_ball_is_buried_then_held_then_placed(sim):
    sim.start("rainbow", cursor=RED_MOUND)
    assert sim.state()["balls"] == dict.fromkeys(COLOURS, "buried")
    balls, mounds = after(sim, "a", "balls", "mounds")
    assert (balls["red"], mounds[4]) == ("held", "...X.....X")
    assert after(sim, "select a", "picked", "cursor") == ("red", [0, 1])
    balls, slots = after(sim, "a", "balls", "slots")
    assert (balls["red"], slots) == ("placed", ["red", None, None, None, None])


def test_a_wrong_slot_buries_the_ball_and_its_mound_returns(sim):
    sim.start("rainbow", cursor=RED_MOUND)
    before = sim.state()
    sim.keys("a select a right a select wait:20")
    state = sim.state()
    assert (state["balls"], state["mounds"]) == (before["balls"], before["mounds"])
    assert state["misses"] == 1
    assert ground_on_screen(sim, 10, 6) == before["ground"]
    assert after(sim, "a", "balls")["red"] == "held"


def test_with_no_ball_picked_a_slot_does_nothing(sim):
    sim.start("rainbow", held=["red"])
    before = after(sim, "select down", "balls", "slots", "sounds", "misses")
    assert after(sim, "a", "balls", "slots", "sounds", "misses") == before


def test_b_puts_a_ball_back_and_a_full_slot_costs_nothing(sim):
    sim.start("rainbow", held=["red", "blue"])
    assert after(sim, "select a b", "picked", "bag") == (None, ["red", "blue", None, None, None])
    assert after(sim, "a a a left a", "picked", "misses") == ("blue", 0)


def test_the_score_of_classic_is_the_ticks_played_in_ms(sim):
    sim.start("rainbow")
    began = sim.state()["score"]
    assert after(sim, "wait:90", "score") - began == 1500
    paused = after(sim, "start settle", "score")
    assert after(sim, "wait:90", "score") == paused


@pytest.mark.parametrize("options", [{"speed": 0}, {"speed": 2}, {"reduced_motion": 1}])
def test_no_option_changes_the_time_of_a_run(sim, options):
    sim.start("rainbow")
    with Simulator(paint=False, options=options) as other:
        other.start("rainbow")
        assert after(other, "auto:10", "result", "score") == after(
            sim, "auto:10", "result", "score"
        )


def test_a_bad_mound_brings_a_blue_screen_that_is_no_fault(sim):
    sim.start("rainbow", cursor=BAD_MOUND)
    assert after(sim, "a wait:50", "result") == "lost"
    assert ground_on_screen(sim, 10, 6)[1] == "...X....X#"
    assert after(sim, "wait:40", "screen", "message") == ("play", None)
    pixels = np.array(sim.image().convert("RGB"), int)
    assert (abs(pixels - (0x20, 0x50, 0xC0)).max(axis=2) <= 8).mean() > 0.8
    assert after(sim, "settle", "screen", "scores") == ("over", [])
    assert "Traceback" not in sim.serial


def test_the_music_quickens_while_one_ball_at_most_is_buried(sim):
    sim.start("rainbow")
    tempos = []
    for keys in ("auto:3", "auto:1", "start settle a settle", "select a up left left down a"):
        sim.keys(keys)
        tempos.append(sim.app.cues.tempo)
    assert (tempos, sim.state()["misses"]) == ([100, 115, 115, 100], 1)


def test_digging_spreads_from_a_0_but_leaves_what_is_buried(sim):
    sim.start("rainbow", "deduce", board=PLOT, cursor=[3, 0])
    expected = ["0000000", "0000000", "#001110", "1111#10", "#####21", "#######"]
    assert after(sim, "a wait:60", "ground") == expected
    assert ground_on_screen(sim, 7, 6) == expected


def test_a_flag_guards_a_mound_until_it_is_taken_off(sim):
    sim.start("rainbow", "deduce", board=PLOT, cursor=[4, 3])
    ground, result = after(sim, "b a", "ground", "result")
    assert (ground[3], result, sim.app.game.play.rules.unflagged) == ("####F##", None, 2)
    assert after(sim, "b a", "result") == "lost"


def test_classic_has_no_flags(sim):
    sim.start("rainbow", cursor=BAD_MOUND)
    assert after(sim, "b", "ground")[0] == ".#..#..#.."


@pytest.mark.parametrize(("flag", "result"), [("right b left", None), ("left b right", "lost")])
def test_a_on_a_number_trusts_the_flags_around_it(sim, flag, result):
    sim.start("rainbow", "deduce", board=PLOT, cursor=[3, 3])
    assert after(sim, "a a", "ground")[2:5] == ["#######", "###1###", "#######"]
    ground, ended = after(sim, flag + " a", "ground", "result")
    assert (ground[2][2:5], ended) == ("011", result)


def test_a_clue_shows_only_once_it_is_dug_up(sim):
    sim.start("rainbow", "deduce", board=PLOT, cursor=[4, 5])
    strip = greys(sim)[:20]
    assert sim.state()["clues"] == []
    assert len(after(sim, "a", "clues")) == 1
    assert (abs(greys(sim)[:20] - strip) > 40).mean() > 0.08


def test_a_clue_comes_with_its_words_and_leaves_none_of_itself_over_the_bag(sim):
    sim.start("rainbow", "deduce", board=PLOT, cursor=[4, 5])
    bag = np.s_[:19, 38:124]
    before = greys(sim)[bag]
    sim.keys("a")
    assert (greys(sim)[bag] > 240).sum() > 50 > (before > 240).sum()
    sim.keys("select wait:20")
    assert np.array_equal(greys(sim)[2:18, 60:124], before[2:18, 22:])


def test_points_reward_size_and_speed_and_punish_wrong_slots():
    def points(size, seconds, misses=0):
        rules = Rules(size, 0)
        rules.slots[:] = rules.order
        rules.misses = misses
        return rules.points(seconds)

    assert [points(0, 40), points(1, 80), points(2, 180)] == [1000, 2000, 4000]
    assert points(2, 60) > points(2, 61)
    assert points(0, 20) > points(2, 1200)
    assert points(1, 80, misses=2) == 1125


def test_the_lobby_chooses_a_size_and_keeps_it(sim):
    sim.keys(f"{TO_RAINBOW} a settle down a settle")
    assert sim.state()["screen"] == "lobby"
    assert after(sim, "up a settle", "size") == "large"
    sim.power_cycle()
    assert after(sim, f"settle {TO_RAINBOW} a settle down a settle a settle", "size") == "large"


@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_the_bot_wins_deduce_with_no_sight_of_what_is_buried(sim, size):
    class Blindfold:
        def __init__(self, real):
            self._real = real

        def __getattr__(self, name):
            assert name not in ("beneath", "order")
            value = getattr(self._real, name)
            return Blindfold(value) if name in ("play", "rules", "field") else value

    sim.start("rainbow", "deduce", 11, size=size)
    for _ in range(120):
        if sim.app.game.result is None:
            for word in bot.move(Blindfold(sim.app.game)):
                sim.keys(word)
    assert after(sim, "settle", "result", "misses", "screen") == ("won", 0, "over")


@pytest.mark.parametrize("mode", ["classic", "deduce"])
def test_a_game_suspended_at_any_tick_goes_on_exactly(sim, mode):
    sim.start("rainbow", mode, 5, **({"size": "large"} if mode == "deduce" else {}))
    game = sim.app.game
    twin = type(game)(game.kit)
    keys = sim.module("facets.core.keys").Keys()
    chance = random.Random(1)
    game.start(mode, 5)  # again, so that the opening is covered too
    rules = game.play.rules
    for tick in range(400):
        if tick == 60:
            for ball in range(1, 5):
                rules.dig(rules.field.cell_of(ball))
        saved = game.suspend()
        assert len(saved) <= 512
        game.kit.kept = b""  # the lobby has since chosen another size
        twin.start(mode, 5)
        twin.resume(saved)
        pressed = chance.choice((0, 1, 2, 2, 8, 16, 32, 32, 64, 128))
        keys.update(pressed, pressed & ~2 if not game.play.in_sky else pressed)
        game.tick(keys)
        twin.tick(keys)
        if game.play.phase:  # until then, the twin is dealing afresh
            assert twin.suspend() == game.suspend(), tick
        assert (twin.busy, twin.play.clock) == (game.busy, game.play.clock)
    assert rules.misses


def test_continue_after_power_off_shows_the_same_screen(sim):
    sim.start("rainbow", "deduce", 3, size="medium", held=["blue"])
    sim.keys("auto:12 select a right wait:40")
    before, picture = sim.state(), greys(sim)
    sim.keys("start settle")
    sim.power_cycle()
    state = after(sim, "a settle a settle wait:20", "ground", "picked", "cursor", "clues")
    assert state == (before["ground"], before["picked"], before["cursor"], before["clues"])
    assert (greys(sim) == picture)[:, 36:].all()  # but for the clock


def test_help_from_the_pause_menu_leads_back_to_the_game(sim):
    sim.start("rainbow", cursor=RED_MOUND)
    sim.keys("a start settle down down a settle")
    assert sim.state()["screen"] == "help"
    assert after(sim, "b settle b settle wait:40", "screen") == "play"
    assert ground_on_screen(sim, 10, 6) == sim.state()["ground"]


def test_fast_play_leaves_no_stale_pixel_or_tile():
    with Simulator() as sim:
        sim.start("rainbow", "deduce", 3, size="large")
        for keys in ("auto:6", "select wait:2 select", "auto:9 select select", "b wait:200"):
            sim.keys(keys)
            assert sim.image().tobytes() == sim.repainted().tobytes()
        assert ground_on_screen(sim, 13, 8) == sim.state()["ground"]


def frames_that_change(options, keys, **setup):
    with Simulator(paint=False, options=options) as sim:
        sim.start("rainbow", **setup)
        sim.keys("wait:10 " + keys)
        pictures = []
        for _ in range(48):
            sim.tick()
            pictures.append(greys(sim)[20:].tobytes())
        return sum(one != other for one, other in itertools.pairwise(pictures))


def test_a_found_ball_flies_at_the_chosen_speed_or_not_at_all():
    slow, normal, fast, still = (
        frames_that_change(options, "+a", cursor=RED_MOUND)
        for options in ({"speed": 0}, {}, {"speed": 2}, {"reduced_motion": 1})
    )
    assert slow > normal > fast > 10
    assert still <= 1


def test_balls_numbers_and_bad_mounds_differ_in_greyscale():
    for one, other in itertools.combinations(tiles("balls", 16)[1:6], 2):
        assert (abs(one - other) > 40).sum() >= 20
    for sheet, size in (("large", 16), ("small", 12)):
        for one, other in itertools.combinations(tiles(sheet, size)[:13], 2):
            assert (abs(one - other) > 40).sum() >= 4
    for good, bad in zip(*np.split(tiles("large", 16)[16:], 2), strict=True):
        assert 4 <= (abs(good - bad) > 40).sum() <= 9


@pytest.mark.parametrize(
    ("mode", "setup", "cause"),
    [
        ("classic", {"size": "large"}, "needs the mode deduce"),
        ("deduce", {"size": "huge"}, "small, medium or large"),
        ("deduce", {"cursor": [7, 0]}, "outside the 7x6 field"),
        ("deduce", {"board": PLOT[1:]}, "6 rows of 7"),
        ("deduce", {"board": ["?------", *PLOT[1:]]}, "has '\\?'"),
        ("deduce", {"board": ["R------", *PLOT[1:]]}, "more than one R"),
        ("deduce", {"board": ["-------"] * 6}, "each of RYGBV"),
        ("classic", {"field": 2}, "field needs the mode rush"),
        ("rush", {"field": 6}, "from 1 to 5"),
        ("rush", {"shovels": 0}, "from 1 to 3"),
        ("rush", {"board": PLOT}, "needs the mode classic or deduce"),
        ("classic", {"held": ["pink"]}, "any of red"),
        ("classic", {"held": ["red", "red"]}, "red twice"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(sim, mode, setup, cause):
    with pytest.raises(FacetsError, match=cause):
        sim.start("rainbow", mode, **setup)


def test_every_help_page_fits(sim):
    help_screen = sim.module("facets.pages.help")
    for page in range(7):
        _, text, pages = help_screen.read_page("rainbow", page)
        assert pages == 7
        assert len(sim.module("facets.ui.text").wrap(text, 24)) <= help_screen.ROWS
