"""What reaches a screen, tick by tick, from the buttons and the stick."""

import pytest

from facets.core import keys as key
from shell_support import switch_on

BOARDS = ("pygamer", "pybadge")
BITS = {
    name.lower(): getattr(key, name)
    for name in ["A", "B", "START", "SELECT", "LEFT", "RIGHT", "UP", "DOWN"]
}


def listen(sim):
    """Returns a list that fills with each tick's presses, which the menu no longer gets."""
    presses = []
    sim.app.screen.tick = lambda keys: keys.pressed and presses.append(keys.pressed)
    return presses


@pytest.mark.parametrize("board", BOARDS)
def test_each_key_is_itself(board):
    with switch_on(board) as sim:
        presses = listen(sim)
        sim.keys(" ".join(BITS))
        assert presses == list(BITS.values())


@pytest.mark.parametrize("board", BOARDS)
def test_presses_in_a_slow_frame_all_arrive_in_their_order(board):
    names = ["a", "a", "b", "select", "a", "start", "b", "b", "a"]
    with switch_on(board) as sim:
        presses = listen(sim)
        for name in names:
            for down in (True, False):
                sim.set_key(name, down)
                sim.machine.advance(20)
        sim.tick(10)
        assert presses == [BITS[name] for name in names]
        assert sim.app._keys.held == 0


def test_keys_pressed_together_arrive_together():
    with switch_on("pybadge") as sim:
        presses = listen(sim)
        sim.keys("+a +left wait:1")
        assert presses == [key.A | key.LEFT]


def test_no_key_sticks_after_more_presses_than_the_queue_holds():
    with switch_on("pybadge") as sim:
        listen(sim)
        sim.keys("+left " + "+a -a " * 40 + "-left +b wait:60")
        assert sim.app._keys.held == key.B


def test_a_stick_that_rests_off_centre_does_nothing_and_half_a_push_moves():
    with switch_on() as sim:
        presses = listen(sim)
        for position in ((40_000, 26_000), (49_000, 26_000), (45_000, 26_000), (49_000, 26_000)):
            sim.machine.controls.raw_stick = position
            sim.tick(3)
        assert presses == [key.RIGHT]
