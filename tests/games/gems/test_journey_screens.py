"""The journey's map and its results, through the real keys."""

import pytest

from facets.games.gems import level
from facets_host.games.gems.journey import LEVELS
from match_boards import filled
from shell_support import captions, choose, screen, switch_on, words_on

# Swapping (2, 6) down makes three reds along the bottom.
BOARD = filled("......YY .....Y.. " + "........ " * 4 + "..R..... RRO.....")
LONGEST = b"moves: 99\nscore: 999999\ncollect: 250 red, 250 blue\nstars: 999999 999999\n"


def play_last_move(sim, number, won):
    """An icy level, whose only ice is in the move or out of its reach."""
    sim.start("gems", "journey", seed=1)
    sim.app.game.kit.kept = bytes([1] * (number - 1))
    ice = [[0, 7] if won else [7, 3]]
    sim.start("gems", "journey", level=number, board=BOARD, cursor=[2, 6], ice=ice, moves_left=1)
    goals = sim.app.game.rules.goals
    goals.score, goals.collect[:6] = 0, bytes(6)
    sim.keys("a down settle")
    assert (screen(sim), sim.state()["result"]) == ("over", "won" if won else "lost")


def test_a_lost_level_is_no_record_and_a_tries_it_again():
    with switch_on() as sim:
        play_last_move(sim, 3, won=False)
        assert sim.state()["score"] > 0 and sim.state()["scores"] == []
        assert captions(sim) == ["Try again", "Choose a level", "Menu"]
        sim.keys("a settle")
        assert [sim.state()[key] for key in ("screen", "level", "score")] == ["play", 3, 0]


def test_a_won_level_is_a_record_and_a_leads_to_the_next():
    with switch_on() as sim:
        play_last_move(sim, 3, won=True)
        assert [row["score"] for row in sim.state()["scores"]] == [sim.state()["score"]]
        assert captions(sim) == ["Next level", "Submit your score", "Menu"]
        sim.keys("a settle a settle")
        assert (screen(sim), sim.state()["level"]) == ("play", 4)


def test_the_next_level_is_still_on_offer_after_the_top_ten():
    with switch_on() as sim:
        play_last_move(sim, 3, won=True)
        choose(sim, "Submit your score")
        sim.keys("start settle a settle")
        assert captions(sim) == ["Next level", "Menu"]


def test_the_last_level_has_no_next():
    with switch_on() as sim:
        play_last_move(sim, LEVELS, won=True)
        assert captions(sim) == ["Submit your score", "Play again", "Menu"]


@pytest.mark.parametrize("number", [*range(1, LEVELS + 1), "the longest that a file may ask"])
def test_the_map_shows_each_goal_after_its_icon_and_the_moves_in_full(number):
    with switch_on() as sim:
        if isinstance(number, str):
            number = 1
            sim.drive.write("lib/facets/games/gems/levels/01.txt", LONGEST)
        sim.start("gems", "zen")
        sim.app.game.kit.kept = bytes([1] * (number - 1))
        sim.keys("start settle")
        choose(sim, "Change mode", "Journey")
        terms = level.parse(sim.drive.read(f"lib/facets/games/gems/levels/{number:02d}.txt"), "")
        ice, relics, *crates = (terms.cells.count(mark) for mark in (b"*", 9, 11, 12))
        wanted = [n for n in (*terms.collect, ice, terms.score, relics, sum(crates)) if n]
        line = " ".join(words_on(sim).split())
        moves = f"in {terms.moves} moves"
        if terms.score == 999_999:  # The more room the goals take, the less is left for the words.
            moves = f"in {terms.moves}"
        elif number in (14, 23, 24, 60):
            moves = f"{terms.moves} moves"
        assert " ".join([*map(str, wanted), moves]) in line
        card = sim.app.screen
        for icon, count in zip(card.icons, wanted, strict=False):
            column = (icon.x - card.line.grid.x) // 6
            after = "".join(chr(card.line.grid[at]) for at in range(column, 26))
            assert after.startswith(f"  {count}")
