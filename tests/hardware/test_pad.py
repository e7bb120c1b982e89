"""What reaches a screen, tick by tick, from the buttons and the stick."""

import pytest

from facets.core import keys as key
from shell_support import captions, play, screen, switch_on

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


def held(sim):
    seen = []
    sim.app.screen.tick = lambda keys: seen.append(keys.held)
    sim.tick()
    return seen[-1]


def during(sim, owner, job, *changes):
    """Has keys go down ("+a") and up ("-a"), 20 ms apart, while a slow job next runs."""
    real = getattr(owner, job)

    def slow(*args):
        setattr(owner, job, real)
        for change in changes:
            sim.machine.advance(20)
            sim.machine.controls.set(change[1:], change[0] == "+")
        sim.machine.advance(20)
        return real(*args)

    setattr(owner, job, slow)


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
        assert held(sim) == 0


def test_keys_pressed_together_arrive_together():
    with switch_on("pybadge") as sim:
        presses = listen(sim)
        sim.keys("+a +left wait:1")
        assert presses == [key.A | key.LEFT]


def test_no_key_sticks_after_more_presses_than_the_queue_holds():
    with switch_on("pybadge") as sim:
        listen(sim)
        sim.keys("+left " + "+a -a " * 40 + "-left +b wait:60")
        assert held(sim) == key.B


def test_a_stick_that_rests_off_centre_does_nothing_and_half_a_push_moves():
    with switch_on() as sim:
        presses = listen(sim)
        for position in ((40_000, 26_000), (49_000, 26_000), (45_000, 26_000), (49_000, 26_000)):
            sim.machine.controls.raw_stick = position
            sim.tick(3)
        assert presses == [key.RIGHT]


def slow_jobs(sim):
    """All that pausing takes long over, in order."""
    app = sim.app
    return [
        (app.save, "rewritten_slot"),
        (sim.machine.nvm, "_store"),
        (sim.module("builtins"), "__import__"),
        (app.handheld.screen, "show"),
        (app.handheld.screen, "refresh"),
    ]


@pytest.mark.parametrize("first", range(4))
def test_a_flick_from_one_slow_job_to_the_next_reaches_the_new_screen(first):
    with switch_on() as sim:
        play(sim, "slide")
        sim.app.upkeep.mark_saving = lambda: None  # it refreshes too
        jobs = slow_jobs(sim)
        during(sim, *jobs[first], "+down")
        during(sim, *jobs[first + 1], "-down")
        sim.keys("start settle wait:30")
        assert (screen(sim), captions(sim)[sim.app.screen.chosen]) == ("pause", "Restart")


def test_a_flick_that_begins_as_the_screen_is_painted_counts_once():
    with switch_on() as sim:
        during(sim, sim.app.handheld.screen, "refresh", "+down")
        sim.keys("+a -a settle wait:5")
        assert captions(sim)[sim.app.screen.chosen] == "Blitz"


def test_a_flick_before_a_press_stays_before_it():
    with switch_on() as sim:
        during(sim, sim.module("builtins"), "__import__", "+down")
        during(sim, sim.app.handheld.screen, "refresh", "-down", "+a", "-a")
        sim.keys("+start -start wait:1")
        presses = listen(sim)
        sim.tick(5)
        assert presses == [key.DOWN, key.A]


def test_a_press_before_a_flick_stays_before_it():
    with switch_on() as sim:
        during(sim, sim.module("builtins"), "__import__", "+a", "-a")
        during(sim, sim.app.handheld.screen, "show", "+down")
        during(sim, sim.app.handheld.screen, "refresh", "-down")
        sim.keys("+start -start wait:1")
        presses = listen(sim)
        sim.tick(5)
        assert presses == [key.A, key.DOWN]
