import random

import pytest

from facets.core.keys import DOWN, LEFT, RIGHT, UP
from facets.core.stick import Stick


def pushed(stick, x, y):
    """x and y run from -1 to 1."""
    stick.update(int(32768 + 32767 * x), int(32768 + 32767 * y))
    return stick.direction


def trembling(stick, x, y, by):
    noise = random.Random(1)
    return {
        pushed(stick, x + noise.uniform(-by, by), y + noise.uniform(-by, by)) for _ in range(500)
    }


def test_a_noisy_stick_that_rests_off_centre_is_still():
    assert trembling(Stick(), 0.2, -0.15, by=0.1) == {0}


@pytest.mark.parametrize(
    ("x", "y", "direction"), [(-0.5, 0, LEFT), (0.5, 0, RIGHT), (0, -0.5, UP), (0, 0.5, DOWN)]
)
def test_half_a_push_counts(x, y, direction):
    assert pushed(Stick(), x, y) == direction


def test_a_thumb_trembling_at_the_threshold_does_not_chatter():
    stick = Stick()
    pushed(stick, 0.45, 0)
    assert trembling(stick, 0.42, 0, by=0.1) == {RIGHT}
    assert pushed(stick, 0.25, 0) == 0
    assert pushed(stick, 0.4, 0) == 0


@pytest.mark.parametrize(("x", "y", "direction"), [(0.8, 0.7, RIGHT), (-0.7, -0.8, UP)])
def test_a_diagonal_counts_as_its_stronger_direction(x, y, direction):
    assert pushed(Stick(), x, y) == direction


def test_a_trembling_diagonal_keeps_its_direction_until_the_other_is_clearly_stronger():
    stick = Stick()
    pushed(stick, 0.8, 0.6)
    assert trembling(stick, 0.7, 0.7, by=0.05) == {RIGHT}
    assert pushed(stick, 0.6, 0.8) == DOWN


def test_a_flick_across_the_centre_between_two_readings_reverses():
    stick = Stick()
    assert [pushed(stick, x, 0) for x in (-1, 1, -1)] == [LEFT, RIGHT, LEFT]


def test_a_slant_is_remembered_until_the_stick_is_let_go():
    stick, slants = Stick(), []
    for x, y in ((1, 0), (0.8, -0.6), (0, -1), (0, 0)):
        pushed(stick, x, y)
        slants.append(stick.slanted)
    assert slants == [False, True, True, False]
