"""Lamps: its rules alone, and then the whole game through the keys."""

from facets.games.lamps.rules import Rules
from facets_host.simulator import Simulator


def test_a_second_press_undoes_the_first():
    rules = Rules(seed=3)
    dealt = bytes(rules.lit)
    rules.press(1, 1)
    assert rules.lit != dealt
    rules.press(1, 1)
    assert rules.lit == dealt


def test_it_is_paused_continued_and_won():
    with Simulator(paint=False) as handheld:
        handheld.start("lamps", seed=3)
        handheld.keys("auto:1")
        board = handheld.state()["board"]
        handheld.keys("start settle")
        handheld.power_cycle()
        handheld.resume("lamps")
        assert handheld.state()["board"] == board
        handheld.keys("auto:12")
        assert handheld.state()["result"] == "won"
