"""The boxes beside the board, read from the pixels."""

import numpy as np
import pytest

from facets.ui import icons, theme
from facets_art.draw import words
from facets_host.simulator import Simulator
from match_boards import filled

THREE = {"board": filled("........ " * 6 + "..R..... RRO....."), "cursor": [2, 6]}
LEVEL = "lib/facets/games/gems/levels/01.txt"


def meter(sim, y):
    """Its length, and its colour."""
    row = sim.display.repainted()[y, 6:38]
    return int((row != theme.rgb565(theme.NIGHT)).sum()), row[0]


def shows(sim, text, right, y):
    """Whether `text` stands in the small font, ending at x = `right`."""
    ink = np.array(words(" " * (len(text) < 4) + text))[1:8, :, 3] > 0
    pixels = sim.display.repainted()[y + 1 : y + 8, right - ink.shape[1] : right]
    return ((pixels != theme.rgb565(theme.PANEL)) == ink).all()


def with_score(sim, score):
    sim.app.game.rules.score = score
    sim.tick()


def test_blitzs_bar_drains_and_turns_red():
    with Simulator(paint=False) as sim:
        sim.start("gems", "blitz")
        lengths = []
        for seconds in (200, 90, 45, 9):
            sim.app.game.rules.time_left = 60 * seconds
            sim.tick()
            lengths.append(meter(sim, 62))
    green, red = theme.rgb565(theme.GREEN), theme.rgb565(theme.RED)
    assert lengths == [(32, green), (32, green), (16, green), (4, red)]


@pytest.mark.parametrize(("game", "mode"), [("gems", "classic"), ("twist", "challenge")])
def test_the_best_to_beat_is_the_top_of_this_modes_table(game, mode):
    with Simulator(paint=False) as sim:
        sim.start(game, mode, moves_left=1)
        sim.tick()
        with_score(sim, 1500)
        assert shows(sim, "3000", 40, 85) and meter(sim, 80)[0] == 15  # with no best yet
        with_score(sim, 70_000)
        sim.keys("auto:1 settle")
        best = sim.state()["scores"][0]["score"]
        sim.start(game, mode)
        with_score(sim, best // 2 + 1)
        assert shows(sim, str(best), 40, 85)
        assert meter(sim, 80) == (15, theme.rgb565(theme.GOLD))
        with_score(sim, best)
        assert meter(sim, 80) == (31, theme.rgb565(theme.GOLD))  # a tie goes below
        with_score(sim, best + 10)
        assert meter(sim, 80) == (32, theme.rgb565(theme.GREEN))
        assert shows(sim, str(best + 10), 40, 70) and shows(sim, str(best), 40, 85)


@pytest.mark.parametrize(("game", "mode"), [("gems", "classic"), ("twist", "challenge")])
def test_the_bar_of_moves_drains_with_each(game, mode):
    with Simulator(paint=False) as sim:
        sim.start(game, mode, moves_left=4)
        lengths = []
        for keys in ["wait:2"] + 3 * ["auto:1 settle"]:
            sim.keys(keys)
            lengths.append(meter(sim, 62)[0])
    assert lengths == [32, 24, 16, 8]


@pytest.mark.parametrize(
    ("score", "length", "stars"),
    [
        (0, 0, "..."),
        (999, 7, "..."),
        (1000, 8, "*.."),
        (2000, 16, "**."),
        (4000, 24, "**."),
        (6000, 32, "***"),
    ],
)
def test_journeys_meter_reaches_each_star_as_it_is_earned(score, length, stars):
    with Simulator(paint=False) as sim:
        sim.drive.write(LEVEL, b"moves: 20\nscore: 1000\nstars: 2000 6000")
        sim.start("gems", "journey")
        with_score(sim, score)
        marks = [icons.STAR if star == "*" else icons.NO_STAR for star in stars]
        assert meter(sim, 91)[0] == length and shows(sim, " ".join(marks), 37, 96)


def test_large_numbers_neither_stick_nor_lie():
    with Simulator(paint=False) as sim:
        sim.drive.write(LEVEL, b"moves: 20\nscore: 25000\nstars: 30000 40000")
        sim.start("gems", "journey")
        sim.tick()
        assert shows(sim, "25k", 40, 63)
        for score, text in ((999_999, "999999"), (1_000_000, "1000k"), (2_345_678, "2345k")):
            with_score(sim, score)
            assert shows(sim, text, 40, 105)


def test_a_waves_points_have_as_many_digits_as_they_need():
    with Simulator(paint=False) as sim:
        sim.start("gems", **THREE)
        sim.app.game.rules.wave_points = lambda: 12340
        sim.keys("a down wait:12")
        art, effects = sim.app.game.view.motion.art, sim.app.game.view.motion.effects
        digits = [art.picture(4, digit, 6, 9) for digit in range(10)]
        shown = [sprite[7] for sprite in effects.sprites if sprite[11] == 9]
        digits, shown = (
            [[one[at] for at in range(54)] for one in each] for each in (digits, shown)
        )
        assert [digits.index(pixels) for pixels in shown] == [1, 2, 3, 4, 0]
