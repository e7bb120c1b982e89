"""The rainbow that any win draws."""

import numpy as np
import pytest

from facets_host.games.rainbow import stage_art
from facets_host.simulator import Simulator
from rainbow_solver import COLOURS

PICTURE = np.array(stage_art.picture().convert("RGB"), int)


def win(sim, mode="classic", **setup):
    sim.start("rainbow", mode, held=list(COLOURS), **setup)
    sim.keys("a settle select" if mode == "rush" else "select")
    rules = sim.app.game.play.rules
    for place, ball in enumerate(bytes(rules.bag)):
        sim.keys("a " + "right " * ((rules.order.index(ball) - place) % 5) + "a")
    assert sim.state()["result"] == "won"


def daylight(sim):
    """Which pixels are the picture's, allowing for its 16 colours to a square."""
    return abs(np.array(sim.image().convert("RGB"), int)[20:116] - PICTURE).max(axis=2) <= 48


@pytest.mark.parametrize(
    ("mode", "setup"), [("classic", {}), ("deduce", {}), ("rush", {"field": 5})]
)
def test_every_mode_shows_all_of_it_in_time_even_at_full_speed(mode, setup):
    with Simulator(options={"speed": 2}) as sim:
        win(sim, mode, **setup)
        sim.tick(100)
        assert sim.state()["screen"] == "play"
        assert daylight(sim).mean() > 0.97


def test_it_is_drawn_from_left_to_right_and_with_reduced_motion_then_stands_still():
    with Simulator(options={"reduced_motion": 1}) as sim:
        win(sim)
        sim.tick(44)
        red = abs(PICTURE - (0xD8, 0x28, 0x40)).max(axis=2) <= 8
        reached = []
        for _ in range(10):
            sim.tick(6)
            reached.append(np.nonzero(red & daylight(sim))[1].max(initial=0))
        assert reached == sorted(reached)
        assert len(set(reached)) > 6 and reached[-1] > 150
        before = sim.image().tobytes()
        sim.tick(9)
        assert sim.image().tobytes() == before


def test_it_stops_short_of_a_notice_and_is_whole_once_that_has_gone():
    with Simulator() as sim:
        win(sim)
        sim.app.upkeep.tell("a\nb\nc")
        sim.tick()
        top = sim.app.handheld.screen.notice_top
        notice = sim.display.panel.pixels[top:].copy()
        sim.tick(110)
        assert top < 110 and (sim.display.panel.pixels[top:] == notice).all()
        sim.app.upkeep.notices.ticks = 999
        sim.keys("b wait:3")
        assert daylight(sim).mean() > 0.97


def test_a_damaged_picture_is_named_and_the_win_is_kept():
    with Simulator(paint=False) as sim:
        sim.drive.write("sprites/rainbow/finale.raw", bytes(3000))
        win(sim)
        sim.tick(50)
        assert sim.state()["message"] == "sprites/rainbow/finale.raw is cut short"
        sim.power_cycle()
        assert sim.app.save.get("top/rainbow/classic")
