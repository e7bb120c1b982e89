"""Tips, the marks on bad mounds, lifetime figures, and what the results are told."""

import numpy as np
import pytest

from facets.games.rainbow import proof
from facets.games.rainbow.dealer import Dealer
from facets.games.rainbow.field import BAD
from facets.games.rainbow.rules import Rules
from facets_art.palette import RED
from facets_host import paths
from facets_host.simulator import Simulator
from teaching import figures, has_arrow, is_stale, switch_off_and_continue, texts, tip_after

TELL = "Blue corner? Don't dig!"


@pytest.fixture
def sim():
    with Simulator() as simulator:
        yield simulator


def crossed(sim):
    """The meadow's mounds whose top left has a red cross."""
    pixels = np.array(sim.image().convert("RGB"), int)
    red = abs(pixels - list(RED[3].to_bytes(3))).max(axis=2) <= 8
    rows = sim.state()["mounds"]
    return {
        (x, y): rows[y][x]
        for y in range(6)
        for x in range(10)
        if rows[y][x] != "." and red[24 + 16 * y, 3 + 16 * x : 6 + 16 * x].all()
    }


def test_every_tip_fits_the_strip(monkeypatch):
    monkeypatch.chdir(paths.HANDHELD)
    assert max(map(len, texts("rainbow"))) <= 25


def test_the_tell_is_shown_before_a_dig_is_possible_even_with_a_key_down(sim):
    sim.keys("+b")
    sim.start("rainbow")
    assert sim.app.game.play.ticks <= 1
    assert list(crossed(sim).values()) == ["X"] * 13
    assert sim.app.game.view.hud.shown == TELL.encode()


def test_a_newcomer_who_dies_is_shown_it_again(sim):
    sim.start("rainbow")
    sim.keys("left down a right right up a settle")
    assert (sim.state()["result"], sim.app.game.result_percent()) == ("lost", 16)
    sim.start("rainbow")
    assert len(crossed(sim)) == 13
    assert tip_after(sim, "wait:180") == TELL  # after the award for a first game


def test_classic_is_taught_from_the_first_dig_to_the_rainbow_and_only_once(sim):
    sim.start("rainbow")
    assert tip_after(sim, "") == TELL
    assert tip_after(sim, "left down") == "{A} digs up a plain mound"
    assert tip_after(sim, "a") is None
    assert tip_after(sim, "left") == TELL
    assert tip_after(sim, "select") == "{A} picks up a ball"
    assert not crossed(sim)
    assert tip_after(sim, "a") == "Red first, violet last"
    assert has_arrow(sim, 30, 70, 12, 14)
    sim.keys("select wait:30")
    assert len(crossed(sim)) == 13
    sim.keys("auto:4 wait:60")
    assert not crossed(sim)
    assert not is_stale(sim)
    sim.keys("auto:5 settle")
    sim.power_cycle()
    sim.start("rainbow")
    assert tip_after(sim, "right") is None
    assert not crossed(sim)


def test_the_way_to_the_slots_is_shown_with_the_fifth_ball(sim):
    sim.start("rainbow")
    assert tip_after(sim, "auto:5") == "Press {SELECT} for the slots"
    assert tip_after(sim, "select wait:20 select") is None


def test_deduce_explains_its_numbers_for_five_digs_and_then_its_clues(sim):
    sim.start("rainbow", "deduce", 0)
    assert tip_after(sim, "") == "Numbers count bad mounds"
    play = sim.app.game.play
    y, x = divmod(sim.app.game.tips.tips.bad[0] - 15, 14)
    way = "right " * ((x - play.x) % 7) + "down " * ((y - play.y) % 6)
    assert tip_after(sim, way) == "{B} flags a bad mound"
    assert tip_after(sim, "b") == "Numbers count bad mounds"
    assert tip_after(sim, "auto:5") is None
    switch_off_and_continue(sim)
    assert tip_after(sim, "") is None


def test_the_slots_of_deduce_ask_for_the_clues_and_point_to_them(sim):
    board = ["-------"] * 4 + ["1234---", "RYGBV-X"]
    sim.start("rainbow", "deduce", board=board, cursor=[0, 4], held=["red"])
    assert tip_after(sim, "select") == "Dig up all four clues"
    assert tip_after(sim, "select a right a right a right a select a") == "The clues give the order"
    slot = list(sim.app.game.play.rules.order).index(1)
    sim.keys("right " * slot + "a wait:60")
    assert sim.app.game.kit.teach(8) is False


@pytest.mark.parametrize("size", range(3))
def test_an_example_never_lies(size):
    ticked = 0
    for seed in range(40):
        rules = Rules(size, seed)
        list(rules.deal(Dealer))
        rules.open_start()
        ground, beneath = rules.field.ground, rules.field.beneath
        for _ in range(5):
            _, bad, safe = proof.choose(ground, *proof.survey(ground), rules.start)
            assert all(beneath[cell] == BAD for cell in bad)
            assert all(beneath[cell] != BAD for cell in safe)
            if safe:
                ticked += 1
                rules.dig(safe[0])
    assert ticked >= (190 if size == 0 else 100)


def test_a_dig_counts_once_through_a_pause_a_power_cycle_and_a_restart(sim):
    sim.start("rainbow")
    sim.keys("auto:2 start settle a settle")
    switch_off_and_continue(sim)
    sim.keys("auto:1")
    sim.start("rainbow")
    assert figures(sim) == [0, 0, 3, 0, 0, 0]


def test_a_slow_win_is_only_a_rainbow(sim):
    sim.start("rainbow")
    sim.app.game.play.ticks = 20 * 60
    sim.keys("auto:10 settle")
    assert figures(sim) == [1, 1, 5, 0, 0, 0]


def test_the_top_ten_is_told_the_size_of_the_field(sim):
    sim.start("rainbow", "deduce", size="large")
    assert sim.app.game.table_variant() == (13, 8)
    sim.start("rainbow")
    assert sim.app.game.table_variant() == (0, 0)


def test_the_close_up_comes_back_a_frame_after_the_last_row():
    with Simulator() as sim:
        sim.start("rainbow")
        sim.keys("select wait:20 +select")
        field, close_up = sim.app.game.view.field, sim.app.game.tips.marks.large
        while field.rows_hidden:
            sim.tick()
        assert close_up.x > 160
        sim.tick()
        assert close_up.x < 160


def test_a_clue_and_its_hint_go_in_different_frames():
    with Simulator() as sim:
        sim.start("rainbow", "deduce")
        play, hud = sim.app.game.play, sim.app.game.view.hud
        play.news, play.subject, play.news_age = sim.module("facets.games.rainbow.play").CLUE, 0, 0
        play.changes += 1
        sim.tick(9)
        assert hud.shown.startswith(b"Clue")
        frames = []
        while hud.shown.startswith(b"Clue"):
            sim.tick()
            frames.append({box[1] < 20 for box in sim.display.dirty if box[2] - box[0] > 100})
        assert frames[-2:] == [{True}, {False}]  # the strip, and then the hints
