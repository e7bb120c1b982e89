"""Nothing large flashes more than three times a second.

As in WCAG 2.3.1, a flash is a pair of opposing changes of a tenth in relative luminance. Here it is
that of any quarter of the screen.
"""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from facets_host.bench import cases
from facets_host.simulator import Simulator
from facets_host.simulator.panel import RGB

_LINEAR = np.where(RGB <= 10, RGB / 255 / 12.92, ((RGB / 255 + 0.055) / 1.055) ** 2.4)
LUMINANCE = _LINEAR @ (0.2126, 0.7152, 0.0722)


def quarters(pixels):
    blocks = LUMINANCE[pixels].reshape(8, 16, 10, 16).mean(axis=(1, 3))
    return sliding_window_view(blocks, (4, 5)).mean(axis=(2, 3)).ravel()


def most_flashes_a_second(frames):
    most = 0
    for levels in np.array([quarters(frame) for frame in frames]).T:
        changes, rising, low, high = [], None, levels[0], levels[0]
        for tick, level in enumerate(levels):
            low, high = min(low, level), max(high, level)
            if (rising is not True and level - low >= 0.1) or (
                rising is not False and high - level >= 0.1
            ):
                rising = bool(level - low >= 0.1) if rising is None else not rising
                low = high = level
                changes.append(tick)
                most = max(most, sum(then > tick - 60 for then in changes) / 2)
    return most


@pytest.mark.parametrize(("period", "flashes"), [(10, 6), (20, 3), (60, 1)])
def test_a_blinking_quarter_of_the_screen_is_counted(period, flashes):
    frames = np.zeros((130, 128, 160), np.uint16)
    frames[np.arange(130) % period < period // 2, 32:96, 48:128] = 0x8410
    assert most_flashes_a_second(frames) == flashes


WILDEST = [
    ("gems", "two prisms"),
    ("gems", "every red becomes a blast"),
    ("gems", "every red becomes a line gem"),
    ("twist", "hurried"),
    ("twist", "five clear a colour, fast"),
    ("blocks", "a quad in classic at twice the size"),
    ("slide", "four bombs at once, in quest at speed 2"),
    ("rainbow", "the blue screen"),
    ("rainbow", "the rainbow is drawn"),
]


@pytest.mark.parametrize(("game", "name"), WILDEST)
def test_the_wildest_moments_stay_within_the_limit_even_at_full_speed(game, name):
    case = next(case for case in cases.discover(game) if case.name == name)
    frames = []
    with Simulator(options=case.options | {"speed": 2}) as sim:
        sim.start(game, case.mode, case.seed, **case.setup)
        sim.keys(case.prepare)
        sim.on_tick = lambda sim: frames.append(sim.display.panel.pixels.copy())
        sim.keys(case.keys)
    assert len({frame.tobytes() for frame in frames}) > 5
    assert most_flashes_a_second(frames) <= 3
