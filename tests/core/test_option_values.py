import pytest

from facets.core.options import FAST, NORMAL, SLOW, Options

DEFAULTS = bytes([3, 2, 4, 1, 1, 0, 2])


def test_the_defaults_and_their_order_in_the_save():
    assert Options().to_bytes() == DEFAULTS


def test_saved_options_come_back():
    saved = bytes([0, 5, 1, 0, 2, 1, 0])
    assert Options(saved).to_bytes() == saved


def test_options_that_are_missing_or_out_of_range_get_their_defaults():
    assert Options(bytes([5, 200, 0])).to_bytes() == bytes([5]) + DEFAULTS[1:]


@pytest.mark.parametrize(("speed", "ticks"), [(SLOW, 18), (NORMAL, 12), (FAST, 8)])
def test_speed_paces_an_animation_but_never_to_nothing(speed, ticks):
    options = Options()
    options.speed = speed
    assert (options.paced(12), options.paced(1)) == (ticks, 1)
