"""The moving board: its effects, its pace, and the changeover between the canvas and displayio."""

import random
from itertools import pairwise

import numpy as np
import pytest

from facets.games.match.play import BURSTING, FALLING, READY, SWAPPING
from facets.ui import theme
from facets.ui.theme import rgb565
from facets_host import paths
from facets_host.games.match import bot
from facets_host.games.match.art import selectors
from facets_host.simulator import Simulator
from match_boards import filled, repainted
from shell_support import know_the_tips

EMPTY = "........ "
THREE = {"board": filled(EMPTY * 6 + "..R..... RRO....."), "cursor": [2, 6]}
ROW_GEM = {"board": filled(EMPTY * 3 + "..R..... rR.Y.... " + EMPTY * 3), "cursor": [2, 3]}
BLAST = ROW_GEM | {"board": [row.upper() for row in ROW_GEM["board"]], "blasts": [[1, 4]]}
FOUR = {"board": filled(EMPTY * 3 + "...R.... .RRYR... " + EMPTY * 3), "cursor": [3, 3]}
PRISM = {
    "board": filled("R......R ........ ........ ...*.... ...R.... ........ ........ R....R.."),
    "cursor": [3, 3],
}
TWO_PRISMS = {"board": filled(EMPTY * 3 + "...*.... ...*.... " + EMPTY * 3), "cursor": [3, 3]}
GROUND, WHITE = rgb565(theme.WELL), 0xFFFF
CORNERS = (np.array(selectors(16))[:, :16, :3] > 240).all(axis=2)


def board_of(sim):
    return sim.display.panel.pixels[3:115, 46:158].copy()


def cell(pixels, x, y):
    return pixels[14 * y : 14 * y + 14, 14 * x : 14 * x + 14]


def film(setup, phase, **settings):
    """Each frame of a phase in the first wave of a swap downwards, after the board at rest."""
    with Simulator(**settings) as sim:
        sim.start("gems", **setup)
        know_the_tips(sim)
        sim.keys("wait:1")
        frames, play = [board_of(sim)], sim.app.game.play
        sim.keys("a +down")
        while play.phase != phase:
            sim.tick()
        while play.phase == phase:
            frames.append(board_of(sim))
            sim.tick()
    return frames


def first_change(frames, x, y):
    """The frame in which most of a cell first looks different."""
    return next(
        n for n, f in enumerate(frames) if (cell(f, x, y) != cell(frames[0], x, y)).mean() > 0.4
    )


CALM = {"options": {"reduced_motion": 1}}


def test_a_beam_travels_out_from_its_gem_and_then_spans_the_row():
    frames = film(ROW_GEM, BURSTING, **CALM)
    arrivals = [first_change(frames, x, 4) for x in range(3, 8)]
    assert arrivals == sorted(arrivals)
    assert arrivals[0] < arrivals[-1]
    assert any((frame[4 * 14 + 7, 44:] > 0xF000).all() for frame in frames)


@pytest.mark.parametrize(("calm", "offsets"), [(0, {-3, 3}), (1, set())])
def test_a_blast_shakes_the_whole_board_unless_motion_is_reduced(calm, offsets):
    rest, *frames = film(BLAST, BURSTING, options={"reduced_motion": calm})
    far_side = rest[10:100, 98:]
    seen = {
        shift
        for frame in frames
        for shift in (-3, 3)
        if (frame[10 + shift : 100 + shift, 98:] == far_side).all()
    }
    assert seen == offsets


@pytest.mark.parametrize("speed", [0, 1, 2])
def test_a_prism_throws_a_bolt_to_each_gem_and_stays_until_the_last(speed):
    frames = film(PRISM, BURSTING, options={"speed": speed})
    for x, y in ((0, 0), (7, 0), (0, 7), (5, 7)):
        struck = [n for n, frame in enumerate(frames) if cell(frame, x, y)[7, 7] == WHITE]
        assert struck
        prism = cell(frames[struck[0]], 3, 4)[9:12, 3:11]
        assert (prism == cell(frames[0], 3, 3)[9:12, 3:11]).mean() > 0.5


def test_with_reduced_motion_there_are_no_bolts():
    assert not any((frame == WHITE).any() for frame in film(PRISM, BURSTING, **CALM))


def test_a_run_of_four_gathers_into_its_new_gem():
    frames = film(FOUR, BURSTING, **CALM)
    left_edges = [(frame[4 * 14 + 11, 14:42] != GROUND).argmax() for frame in frames[1:9]]
    assert left_edges == sorted(left_edges)
    assert len(set(left_edges)) >= 5
    assert (cell(frames[-1], 1, 4)[6:] == GROUND).all()
    assert (cell(frames[-1], 3, 4)[7, 3:11] > 0xF000).all()  # the line gem's white mark


def test_merging_gems_that_a_frame_has_no_time_to_glide_burst_instead():
    runs = ("YYYYY... ", "OOOOO... ")
    board = filled(runs[0] + EMPTY + runs[1] + EMPTY * 3 + "..R..... RRO.....")
    frames = film(THREE | {"board": board}, BURSTING, options={"speed": 0})
    star = np.fromfile(paths.HANDHELD / "sprites/gems/gems.pixels", ">u2", 196, offset=8 + 392)
    star = star.reshape(14, 14)

    def flashes(x, y):
        return any((cell(frame, x, y) == star).all() for frame in frames)

    assert sum((cell(frames[-1], x, 2) == GROUND).mean() > 0.6 for x in range(5)) == 4
    assert (flashes(4, 0), flashes(4, 2)) == (False, True)


def test_all_columns_fall_together_gathering_speed_and_bounce():
    _, *frames = film(TWO_PRISMS, FALLING)
    landed = frames[-1]

    def lifts(frame):
        """How far above its place the last gem is, in some of the columns."""
        return {
            next(
                (n for n in range(1, 99) if (frame[98 - n : 112 - n, x] == landed[98:, x]).all()), 0
            )
            for x in (7, 21, 105)
        }

    heights = [lifts(frame) for frame in frames[9:]]
    assert all(len(height) == 1 for height in heights)
    heights = [height.pop() for height in heights]
    landing = heights.index(0)
    steps = [high - low for high, low in pairwise(heights[:landing])]
    assert steps[-1] >= steps[0] + 2 > 2
    assert 2 <= max(heights[landing:]) <= 3


def ticks_to_a_full_board(**settings):
    with Simulator(paint=False, **settings) as sim:
        sim.start("gems", **TWO_PRISMS)
        sim.keys("a +down")
        play, began, phases = sim.app.game.play, sim.ticks, []
        while phases[-3:] != [SWAPPING, BURSTING, FALLING] or play.phase == FALLING:
            phases += [play.phase] * (phases[-1:] != [play.phase])
            sim.tick()
        return sim.ticks - began


def test_two_prisms_go_from_swap_to_a_full_board_in_about_a_second():
    slow, normal, fast = (ticks_to_a_full_board(options={"speed": speed}) for speed in range(3))
    assert slow > 66 >= normal > fast
    assert ticks_to_a_full_board(pacing=1) > 140


@pytest.mark.parametrize("setup", [THREE, ROW_GEM, TWO_PRISMS], ids=["three", "beam", "prisms"])
def test_the_cursor_is_in_every_frame(setup):
    with Simulator() as sim:
        sim.start("gems", **setup)
        sim.keys("a down left up wait:4")
        x, y = sim.state()["cursor"]
        area = np.s_[14 * y - 1 : 14 * y + 15, 14 * x - 1 : 14 * x + 15]
        while sim.app.busy:
            sim.tick()
            shown = board_of(sim)[area] == rgb565(theme.WHITE)
            assert shown[CORNERS].mean() > 0.4  # the points may pass over it


def assert_shows_the_board(sim):
    """The panel is a full repaint, and that is as a view made afresh from the rules has it."""
    game = sim.app.game
    assert_handing_over_changes_no_pixel(sim)
    assert sim.image() == repainted(sim)
    fresh = game.make_view()
    fresh.motion.reveal()
    while fresh.motion.still.missing:
        fresh.motion.still.catch_up(fresh.motion.still.missing, True)
    assert game.view.motion.still.pictures == fresh.motion.still.pictures


def assert_handing_over_changes_no_pixel(sim):
    """A new screen's columns come to displayio in four frames. Only then may the hand show."""
    still, before = sim.app.game.view.motion.still, board_of(sim)
    for _ in range(4):
        if still.missing:
            sim.tick()
            assert (board_of(sim) == before).all() or still.hand.y >= 0 or still.glint.y >= 0
    assert not still.missing


def resumed(sim, game):
    """Up to the first frame after a pause. Returns the board as it was before that."""
    sim.start(game, seed=5)
    know_the_tips(sim)
    sim.keys("right wait:9")
    before = board_of(sim)
    sim.keys("start settle +a")
    while sim.state()["screen"] != "play":
        sim.tick()
    return before


@pytest.mark.parametrize("game", ["gems", "twist"])
def test_the_first_frame_after_a_pause_has_the_whole_board(game):
    with Simulator(options={"hints": 0}) as sim:
        before = resumed(sim, game)
        assert sim.app.game.view.motion.still.missing and (board_of(sim) == before).all()
        assert_shows_the_board(sim)


@pytest.mark.parametrize("game", ["gems", "twist"])
@pytest.mark.parametrize("key", ["left", "right", "up"])
@pytest.mark.parametrize("wait", range(4))
def test_a_cursor_moved_while_displayio_takes_over_leaves_no_hole(game, key, wait):
    with Simulator(options={"hints": 0}) as sim:
        resumed(sim, game)
        sim.keys(f"-a wait:{wait} +{key}")
        for _ in range(6):
            sim.tick()
            assert board_of(sim).all()  # where no layer reaches, displayio paints black
        assert_shows_the_board(sim)


@pytest.mark.parametrize("game", ["gems", "twist"])
def test_a_deal_starts_in_an_empty_well_and_never_shows_a_hole(game):
    frames = []

    def look(sim):
        if sim.state()["screen"] == "play":
            frames.append(board_of(sim))

    with Simulator(on_tick=look) as sim:
        sim.start(game, seed=5)
        assert not sim.app.game.view.motion.still.missing
    assert (frames[0] == GROUND).all() and all(frame.all() for frame in frames)


@pytest.mark.parametrize(("game", "mode"), [("gems", "journey"), ("twist", "classic")])
@pytest.mark.parametrize(
    ("speed", "calm", "pacing"), [(0, 0, 2), (1, 0, 2), (1, 1, 2), (2, 1, 2), (2, 0, 1)]
)
def test_whatever_happens_in_a_move_the_panel_ends_true(game, mode, speed, calm, pacing):
    chance = random.Random(speed + pacing)
    words = ["left", "up", "right", "down", "wait:3", "lag:17 wait:1", "lag:120 wait:1"] * 3
    words += ["lag:120 wait:1 " * 4, "start wait:4 start wait:3"]
    with Simulator(options={"speed": speed, "reduced_motion": calm}, pacing=pacing) as sim:
        sim.start(game, mode, seed=speed, **({"level": 23} if game == "gems" else {}))
        for _ in range(5):
            sim.keys(" ".join(bot.key_words(sim.app.game, bot.wave_size)))
            while sim.app.busy:
                sim.keys(chance.choice(words))
            assert_shows_the_board(sim)


@pytest.mark.parametrize("game", ["gems", "twist"])
@pytest.mark.parametrize("wait", range(3, 10))
def test_a_pause_in_a_refused_swap_leaves_both_gems_in_view(game, wait):
    rows = THREE["board"] if game == "gems" else [row[:7] for row in THREE["board"][1:]]
    with Simulator() as sim:
        sim.start(game, board=rows, cursor=[3, 3])
        sim.keys(f"a right right wait:{wait} start wait:20 a settle")
        assert sim.state()["score"] == 0
        assert_shows_the_board(sim)


@pytest.mark.parametrize("ticks_to_go", [1, 2, 3])
def test_a_slow_frame_that_skips_twists_instant_turn_still_turns_the_picture(ticks_to_go):
    with Simulator(**CALM) as sim:
        sim.start("twist", board=[row[:7] for row in THREE["board"][1:]], cursor=[2, 5])
        sim.keys("a down")
        play = sim.app.game.play
        while play.phase != FALLING or play.length - play.clock > ticks_to_go:
            sim.tick()
        sim.keys("lag:100 wait:1")
        assert play.turns == 1
        sim.settle()
        assert_shows_the_board(sim)


@pytest.mark.parametrize("ticks_before_the_end", range(1, 8))
def test_a_cursor_moved_during_the_hand_back_leaves_no_trace(ticks_before_the_end):
    with Simulator() as sim:
        sim.start("gems", **THREE)
        sim.keys("a down right right right up up")
        play = sim.app.game.play
        while not play.rest or play.length - play.clock > ticks_before_the_end:
            sim.tick()
        sim.keys("+up settle")
        assert sim.image() == repainted(sim)


@pytest.mark.parametrize("game", ["gems", "twist"])
def test_handing_the_board_back_changes_no_pixel(game):
    with Simulator(options={"hints": 0}) as sim:
        sim.start(game, seed=4)
        sim.keys(" ".join(bot.key_words(sim.app.game, bot.wave_size)))
        frames = []
        while sim.app.game.play.phase != READY:
            frames = [board_of(sim)] if sim.display.direct_pixels else [*frames, board_of(sim)]
            assert not sim.display.direct_pixels or all(
                box[0] < 46 or sim.app.game.play.clock < 4 for box in sim.display.dirty
            )
            sim.tick()
    assert len(frames) >= 4
    assert all((frame == frames[0]).all() for frame in frames)


@pytest.mark.parametrize("wait", [3, 14, 24, 40, 52])
def test_a_move_survives_a_pause_and_a_power_cut_at_any_moment(wait):
    with Simulator() as whole, Simulator() as cut:
        for sim in (whole, cut):
            sim.start("gems", **PRISM)
            sim.keys(f"a +down wait:{wait} -down")
        cut.keys("start settle")
        cut.power_cycle()
        cut.resume("gems")
        whole.settle()
        assert cut.image() == cut.repainted()
        assert cut.state()["board"] == whole.state()["board"]


def test_a_notice_stays_over_a_moving_board():
    with Simulator() as sim:
        sim.start("gems", **TWO_PRISMS)
        sim.app.upkeep.tell("One line\nand another\nand a third")
        sim.keys("a +down")
        notice = sim.display.panel.pixels[98:].copy()
        while sim.app.game.rules.combo < 2:
            sim.tick()
            assert (sim.display.panel.pixels[98:] == notice).all()
        sim.keys("-down settle wait:180 b")
        assert sim.image() == repainted(sim)
