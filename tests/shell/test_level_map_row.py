"""From the pause menu of a level to its map."""

import pytest

from shell_support import captions, choose, game_state, screen, switch_on

each_mode = pytest.mark.parametrize(("game", "mode"), [("gems", "journey"), ("twist", "tumble")])


@each_mode
def test_an_untouched_level_is_left_with_no_question(game, mode):
    with switch_on() as sim:
        sim.start(game, mode, level=2)
        sim.keys("start settle")
        choose(sim, "Level map")
        assert screen(sim) == "map"
        sim.keys("left settle a settle")
        assert (screen(sim), sim.state()["level"]) == ("play", 1)


@each_mode
def test_a_begun_level_asks_first_and_waits_until_another_starts(game, mode):
    with switch_on() as sim:
        sim.start(game, mode, level=14)
        sim.keys("auto:1 settle")
        before = game_state(sim)
        sim.keys("start settle")
        choose(sim, "Level map")
        assert captions(sim) == ["No, keep playing", "Yes, leave"]
        sim.keys("b settle a settle")  # B goes back to that very row
        choose(sim, "Yes, leave")
        sim.keys("left settle b settle")
        choose(sim, "Continue")
        assert game_state(sim) == before
        sim.keys("start settle")
        choose(sim, "Restart", "Yes, restart")
        assert (sim.state()["level"], sim.state()["score"]) == (14, 0)


@pytest.mark.parametrize(("game", "mode"), [("gems", "classic"), ("blocks", "marathon")])
def test_a_mode_with_no_map_has_no_such_row(game, mode):
    with switch_on() as sim:
        sim.start(game, mode)
        sim.keys("start settle")
        assert screen(sim) == "pause" and "Level map" not in captions(sim)
