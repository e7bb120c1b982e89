"""Tumble through the keys: undo, the warning, tips, saving, and what the panel shows."""

import numpy as np
import pytest

from facets.core.packing import shrink
from facets.games.catalogue import find
from facets.games.match.play import FALLING
from facets.games.twist.play import LANDING, TURNING
from facets_host.errors import FacetsError
from facets_host.games.twist import par, solver
from shell_support import choose, game_state, image_of, know_the_tips, screen, switch_on, words_on
from teaching import switch_off_and_continue, tip_after

# Swapping the cursor's orb down clears three reds, and leaves a fourth.
SPOILT = {"board": ["......."] * 4 + ["......@", "..RGR.#", "RGBRBGB"], "cursor": [3, 5]}


def rows(number):
    return par.read(par.LEVELS / f"{number:02d}.txt")[2]


def after_turns(number, count):
    board = solver.from_rows(rows(number))
    for _ in range(count):
        board = solver.trace(board, None)[0]
    return solver.to_rows(board)


def playing(setup, **settings):
    sim = switch_on(**settings)
    sim.start("twist", "tumble", **({"level": setup} if isinstance(setup, int) else setup))
    return sim


def is_stale(sim):
    """Whether the panel differs from what displayio has, or from what a pause paints afresh."""
    pictures = []
    for keys in ("wait:9", "start settle a settle wait:9"):
        sim.keys(keys)
        sim.app.game.play.ticks = sim.app.game.view.motion.still.began = 0  # for the glint and hand
        sim.keys("wait:1")
        pictures += [each.crop((0, 0, 160, 118)) for each in (sim.image(), sim.repainted())]
    return len({picture.crop((44, 0, 160, 118)).tobytes() for picture in pictures}) > 1 or (
        pictures[0] != pictures[2]
    )


def fields(sim, *names):
    state = sim.state()
    return tuple(state[name] for name in names)


def test_b_turns_the_board_under_the_cursor_and_is_a_move():
    with playing(40) as sim:
        sim.keys("left up b settle")
        assert fields(sim, "board", "cursor", "moves") == (after_turns(40, 1), [2, 2], 1)


def test_b_only_lets_go_of_a_picked_orb():
    with playing(SPOILT) as sim:
        sim.keys("a b settle")
        assert fields(sim, "board", "picked", "moves") == (SPOILT["board"], False, 0)


def test_the_cursor_crosses_walls_and_gaps_but_picks_neither_nor_a_stone():
    with playing(SPOILT | {"cursor": [6, 6]}) as sim:
        for y in (5, 4, 3):
            sim.keys("up a")
            assert fields(sim, "cursor", "picked") == ([6, y], False)
        assert [sound["name"] for sound in sim.state()["sounds"]] == ["ui/refuse"] * 3


@pytest.mark.parametrize("way", ["up", "left"], ids=["into a gap", "with no run"])
def test_a_refused_swap_is_no_move(way):
    with playing(SPOILT) as sim:
        sim.keys(f"a {way} settle")
        assert fields(sim, "board", "moves") == (SPOILT["board"], 0)


@pytest.mark.parametrize("pacing", [1, 2])
def test_undo_goes_back_a_move_at_a_time_to_the_start(pacing):
    with playing(48, pacing=pacing) as sim:
        past = []
        for _ in range(8):
            past.append(fields(sim, "board", "moves"))
            sim.keys("auto:1")
        clears = sim.state()["clears"]
        while past:
            sim.keys("select settle")
            assert fields(sim, "board", "moves") == past.pop()
        sim.keys("select settle")
        assert fields(sim, "board", "moves", "clears") == (rows(48), 0, clears)
        assert sim.state()["sounds"][-1]["name"] == "ui/refuse"


@pytest.mark.parametrize(
    ("keys", "turns"), [("b b b", 3), ("b b select", 1), ("b select b select select b b", 2)]
)
def test_presses_during_a_turn_are_kept_in_order(keys, turns):
    with playing(40) as sim:
        sim.keys(keys + " settle")
        assert fields(sim, "board", "moves") == (after_turns(40, turns), turns)


def test_a_board_with_orbs_in_the_air_falls_before_it_turns_and_undoes_alike():
    board = ["R......", ".......", "G......", *["......."] * 3, "B.....#"]
    with playing({"board": board}) as sim:
        sim.keys("b settle")
        first = sim.state()["board"]
        assert first[5:] == ["B......", "#GR...."]
        sim.keys("b settle select settle")
        assert sim.state()["board"] == first


def test_the_warning_names_the_colour_and_goes_with_an_undo():
    with playing(SPOILT) as sim:
        sim.keys("a down settle wait:20")
        assert fields(sim, "too_few", "tip") == ("R", None)
        assert "Too few reds! \x0f\x10\x11 Undo" in words_on(sim)
        assert sim.state()["sounds"][-1]["name"] == "twist/warning"
        sim.keys("start settle a settle")
        assert "Too few reds!" in words_on(sim)
        sim.keys("select settle wait:3")
        assert sim.state()["too_few"] is None and "Too few" not in words_on(sim)


@pytest.mark.parametrize(("extra", "stars", "score"), [(0, 3, 360), (1, 2, 270), (3, 1, 180)])
def test_stars_and_score_follow_the_moves_over_par(extra, stars, score):
    with playing({"level": 4, "par": 3}) as sim:
        sim.app.game.rules.moves_made = 2 + extra
        sim.keys("b settle")
        assert fields(sim, "screen", "score") == ("over", score)
        assert sim.state()["stars"][3] == stars


def test_undone_moves_do_not_count_and_a_worse_win_takes_no_star():
    with playing(1) as sim:
        sim.keys("b settle select settle auto:1")
        assert fields(sim, "result", "moves") == ("won", 1)
        choose(sim, "Next level")
        sim.keys("left a settle b settle auto:9")
        assert fields(sim, "level", "result") == (1, "won")
        assert sim.state()["stars"][:2] == [3, 0]


def test_each_idea_has_its_tip_until_it_is_used():
    with playing(1) as sim:
        assert tip_after(sim, "") == "Hold {A}, push {PAD} to swap"
        for number, tip in (
            (4, "No swap? Turn with {B}"),
            (9, "Walls turn but never fall"),
            (25, "Stones fall, never match"),
        ):
            sim.keys("auto:9 wait:30")
            sim.start("twist", "tumble", level=number)
            assert tip_after(sim, "wait:200") == tip
        assert tip_after(sim, "b") is None
        assert tip_after(sim, "b") == "{SELECT} takes a move back"
        assert tip_after(sim, "select settle b") is None


def test_a_suspended_puzzle_keeps_its_undo_whatever_becomes_of_its_file():
    with playing(47) as sim:
        sim.keys("auto:4 b settle")
        before = fields(sim, "board", "moves", "level", "par", "cursor")
        sim.drive.write("lib/facets/games/twist/levels/47.txt", b"spoilt")
        switch_off_and_continue(sim)
        assert fields(sim, "board", "moves", "level", "par", "cursor") == before
        sim.keys("select settle " * 5)
        assert sim.state()["board"] == rows(47)
        sim.keys("b start settle")
        choose(sim, "Restart", "Yes, restart")
        assert fields(sim, "screen", "board") == ("play", rows(47))


@pytest.mark.parametrize("keys", ["a down", "b b", "b settle b settle select select"])
def test_a_puzzle_suspended_at_any_tick_ends_the_same(keys):
    with playing(SPOILT) as sim:
        game, states = sim.app.game, []
        *first, last = keys.split()
        sim.keys(" ".join(first) + f" +{last} wait:2 -{last}")
        while game.busy:
            states.append(game.suspend())
            sim.tick(3)
        expected = fields(sim, "board", "moves", "cursor", "too_few")
        for state in states:
            game.take_up("tumble", 0, state)
            sim.keys("settle")
            assert fields(sim, "board", "moves", "cursor", "too_few") == expected
    assert len(states) > 8


def test_a_paused_game_of_another_mode_outlasts_a_look_at_the_map_and_a_puzzle():
    with switch_on(save=image_of({"kept/twist": bytes([3] * 20)})) as sim:
        sim.start("twist", "classic", 3)
        sim.keys("auto:1 start settle")
        before = game_state(sim)
        choose(sim, "Change mode", "Tumble")
        sim.keys("b settle b settle")
        assert game_state(sim) == before
        choose(sim, "Change mode", "Tumble")
        sim.keys("a settle b start settle")
        choose(sim, "Change mode", "Classic", "Continue it")
        assert fields(sim, "board", "score") == (before["board"], before["score"])
        assert not [name for name in vars(sim.module("facets.games.twist")) if "tumble" in name]


@pytest.mark.parametrize(
    "keys",
    [
        "b",
        "auto:2 select",
        "b wait:6 left up right",
        "b wait:8 start settle start",
        "b wait:24 start settle start",
        "b settle select start settle start",
        "b " + "lag:200 wait:1 " * 6 + "select " + "lag:200 wait:1 " * 6,
    ],
    ids=["turn", "undo", "steered", "paused", "paused falling", "paused undoing", "slow"],
)
@pytest.mark.parametrize(
    "options", [{}, {"reduced_motion": 1, "fall_by_rows": 1}], ids=["", "calm"]
)
def test_no_stale_pixel_is_left(keys, options):
    with playing(48, paint=True, options=options) as sim:
        know_the_tips(sim)
        sim.keys(keys + " settle")
        assert not is_stale(sim)


@pytest.mark.parametrize("keys", ["b", "b settle select"])
def test_a_wall_in_the_top_left_corner_passes_the_top_in_a_turn_and_its_undo(keys):
    board = ["#......", *["......."] * 5, "RG.B..."]
    with playing({"board": board, "cursor": [0, 6]}, paint=True) as sim:
        *first, last = keys.split()
        sim.keys(" ".join(first) + f" +{last} wait:1 -{last}")
        play = sim.app.game.play
        while play.phase != TURNING or abs(play.angle() - 450) > 40:
            sim.tick()
        red, green, blue = sim.image().getpixel((102, 17))
    assert red < 100 and green > 60 and abs(green - blue) < 30


@pytest.mark.parametrize("keys", ["b", "auto:1 select"])
def test_displayio_takes_the_board_back_with_no_flicker(keys):
    with playing(48, paint=True, options={"reduced_motion": 1}) as sim:
        know_the_tips(sim)
        *first, last = keys.split()
        sim.keys(" ".join(first) + f" wait:9 +{last} wait:1 -{last}")
        play, seen = sim.app.game.play, []
        while play.phase != LANDING or play.clock < 1:
            sim.tick()
        while play.phase == LANDING:
            seen.append(sim.image().crop((46, 3, 158, 115)).tobytes())
            sim.tick()
        assert len(seen) > 3
        assert set(seen) == {sim.repainted().crop((46, 3, 158, 115)).tobytes()}


def test_an_orb_falls_in_front_of_the_gaps_that_it_passes():
    with playing({"board": ["R......", *["......."] * 6], "cursor": [6, 0]}, paint=True) as sim:
        sim.keys("wait:9 +b wait:2 -b")
        reds = []
        while sim.app.game.play.phase == FALLING:
            column = np.array(sim.image().convert("RGB").crop((46, 3, 62, 115)), int)
            reds.append(int((column[..., 0] > column[..., 2] + 60).sum()))
            sim.tick()
    assert len(reds) > 15 and len(set(reds)) == 1 and reds[0] > 100


def test_a_full_board_of_every_kind_turns():
    board = ["ROYGBV@", "YGBV#RO", "BV@ROYG", "R#YGBV#", "YGBVORO", "BVGROYG", "ROYGBV@"]
    with playing({"board": board}, paint=True) as sim:
        know_the_tips(sim)
        sim.keys("b settle")
        assert screen(sim) == "play" and not is_stale(sim)


@pytest.mark.parametrize(
    ("mode", "setup", "cause"),
    [
        ("classic", {"level": 2}, "level needs the mode tumble"),
        ("tumble", {"level": 49}, "level needs a whole number from 1 to 48"),
        ("tumble", {"moves_left": 3}, "moves_left does not go with tumble"),
        ("tumble", {"board": ["R"]}, "board needs 7 rows of 7"),
        ("tumble", {"board": ["RR?...."] * 7}, "which is not one of ROYGBV.#@"),
    ],
)
def test_a_bad_setup_is_refused(mode, setup, cause):
    with switch_on() as sim, pytest.raises(FacetsError, match=cause):
        sim.start("twist", mode, **setup)


def test_twists_slot_has_room_for_99_levels_and_the_longest_puzzle():
    board = ["YYGGYYG", "YGBRBG@", "RGR@YGV", "RYGRY#G", "YYGBRYY", "YGYGGR@", "BGGBRBY"]
    with playing({"board": board, "cursor": [2, 5]}) as sim:
        game, states = sim.app.game, []
        sim.on_tick = lambda sim: states.append(game.suspend())
        sim.keys("a down settle b settle")
    # Each of 15 swaps adds four bytes, which `shrink` can make six.
    assert max(map(len, states)) + 15 * 4 <= 512
    puzzle = max(len(shrink(state)) for state in states) + 15 * 6
    sections = {"game": puzzle, "top": 110, "best": 3 * 99, "kept": 99, "waiting": 26}
    needed = sum(size + len(f"...{name}/twist/tumble") for name, size in sections.items())
    assert 835 + needed <= find("twist").room  # 835 is what the other two modes need
