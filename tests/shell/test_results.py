"""The fanfare, the results, and what a top ten says of each row."""

import pytest

from facets.core import scores, wording
from facets.games.catalogue import GAMES
from facets.ui import icons, theme
from match_boards import filled
from shell_support import captions, choose, opened, screen, switch_on, words_on

# Swapping (2, 6) down makes three reds along the bottom.
BOARD = filled("......YY .....Y.. " + "........ " * 4 + "..R..... RRO.....")


def last_move(sim, score, mode="classic", **setup):
    """Up to the first frame after the game, which ends with about that score."""
    sim.start("gems", mode, 1, board=BOARD, cursor=[2, 6], moves_left=1, **setup)
    rules = sim.app.game.rules
    rules.score = score
    if rules.goals:
        rules.goals.score, rules.goals.collect[:6] = 0, bytes(6)
    sim.keys("a down")
    while screen(sim) != "over":
        sim.tick()
    return sim.state()["score"]


def win_level(sim, level, score):
    return last_move(sim, score, "journey", level=level, ice=[[0, 7]])


def headings_of(sim):
    """All that large text shows from now on."""
    heading, shown = type(sim.app.screen.text), []
    show = heading.show
    heading.show = lambda self, text, centre: (shown.append(text), show(self, text, centre))
    return shown


def sounds_after(sim, keys):
    before = len(sim.state()["sounds"])
    sim.keys(keys)
    return [sound["name"] for sound in sim.state()["sounds"][before:]]


def test_the_score_counts_up_and_then_the_stars_land_one_by_one():
    with switch_on() as sim:
        score = win_level(sim, 3, 90_000)
        tally, shown, lit = sim.app.screen, [], []
        show = tally.text.show
        tally.text.show = lambda text, centre: (shown.append(int(text)), show(text, centre))
        while sim.app.screen is tally:
            lit.append((shown[-1:] == [score], sum(star[0] > 0 for star in tally.prizes.stars)))
            sim.tick()
        assert shown == sorted(shown) and len(set(shown)) > 20 and shown[-1] == score
        assert list(dict.fromkeys(lit)) == [(False, 0), *((True, count) for count in range(4))]


def test_a_hurries_the_fanfare_but_not_with_a_press_meant_for_the_game():
    with switch_on() as sim:
        last_move(sim, 500)
        tally = sim.app.screen
        sim.keys("a wait:25")
        assert sim.app.screen is tally
        assert sounds_after(sim, "a wait:4")[-1] == "ui/best"
        assert captions(sim)[0] == "Submit your score"
        sim.keys("a settle")
        assert screen(sim) == "initials"


@pytest.mark.parametrize(
    ("second", "jingle", "words"), [(900, "ui/best", "New best! Was"), (100, "ui/win", "to beat")]
)
def test_only_a_better_score_is_celebrated_and_both_name_the_old_best(second, jingle, words):
    with switch_on() as sim:
        first = last_move(sim, 500)
        assert "ui/best" in sounds_after(sim, "settle") and "Your first best!" in words_on(sim)
        last_move(sim, second)
        assert sounds_after(sim, "settle")[-1] == jingle
        assert f"{words} {first}" in words_on(sim)


@pytest.mark.parametrize("settings", [{"options": {"reduced_motion": 1}}, {"pacing": 1}])
def test_reduced_motion_and_old_replays_go_straight_to_the_results(settings):
    with switch_on(**settings) as sim:
        last_move(sim, 500)
        assert captions(sim)[0] == "Submit your score"
        assert sim.state()["sounds"][-1]["name"] == "ui/best"


def test_a_lost_level_says_what_was_missing():
    with switch_on() as sim:
        last_move(sim, 0, "journey", level=1, ice=[[7, 3], [6, 3]])
        sim.keys("settle")
        assert "Ice to break 2" in " ".join(words_on(sim).split())


def test_a_lost_race_says_how_far_it_got():
    with switch_on() as sim:
        sim.start("blocks", "sprint")
        sim.app.game.play.rules.lines = 30
        while screen(sim) == "play":
            sim.keys("up wait:20")
        headings = headings_of(sim)
        sim.keys("settle")
        *counted, title, headline = headings
        assert len(set(counted)) > 20 and all(text.endswith(b"%") for text in counted)
        assert (counted[-1], title, headline) == (b"75%", "Game over", b"75%")
        assert "of the way" in words_on(sim)


def test_a_lost_game_gives_both_how_far_it_got_and_the_best():
    with switch_on() as sim:
        for points in (900, 300):
            sim.start("blocks", "marathon")
            rules = sim.app.game.play.rules
            rules.lines, rules.points = 15, points
            while screen(sim) == "play":
                sim.keys("wait:60 +down wait:60 -down")
            sim.keys("settle")
        assert f"10% there. Best {sim.state()['scores'][0]['score']}" in words_on(sim)


def test_no_points_are_no_best():
    with switch_on() as sim:
        sim.start("blocks", "classic")
        while screen(sim) == "play":
            sim.keys("+down wait:60 -down")
        assert sim.state()["score"] == 0 and "ui/best" not in sounds_after(sim, "settle")
        assert "best" not in words_on(sim).lower()


def test_a_level_is_named_in_its_pause_and_results_and_the_last_is_the_end():
    with switch_on() as sim:
        sim.start("gems", "journey", 1, level=12)
        sim.keys("start settle")
        assert "Journey 12 #00001" in words_on(sim)
        for level, title in ((12, "You win!"), (60, "The end. Bravo!")):
            win_level(sim, level, 9000)
            sim.keys("settle")
            assert (
                f"Level {level} cleared" in words_on(sim) and wording.title(sim.app.game) == title
            )


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_a_games_shades_leave_what_is_see_through_and_the_outlines(entry):
    assert (entry.shade(theme.CLEAR), entry.shade(theme.NIGHT)) == (theme.CLEAR, theme.NIGHT)


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_every_page_beside_a_game_is_in_its_colours_alone(entry):
    panel, own = theme.rgb565(theme.PANEL), theme.rgb565(entry.shade(theme.PANEL))
    with switch_on() as sim:
        sim.start(entry.name, entry.modes[0].name, 1)
        sim.keys("left start settle")
        pages = [("pause",), ("options", "pause"), ("confirm", "Restart", None), ("modes",)]
        pages += [("settings", "pause", 0, "Sound", None), ("scores",), ("number",)]
        pages += [("replace", "12"), ("initials", 0, 1), ("over",)]
        for page in pages:
            sim.app.go(*page)
            sim.keys("settle")
            pixels = sim.display.repainted()
            assert (pixels == own).mean() > 0.3 and not (pixels == panel).any(), page


def test_each_level_has_its_own_best_which_the_map_shows_and_erasing_removes():
    with switch_on() as sim:
        high, low = win_level(sim, 1, 9000), win_level(sim, 2, 500)
        assert "ui/best" not in sounds_after(sim, "settle")
        better = win_level(sim, 2, 700)  # though it is not the best of the journey
        assert sounds_after(sim, "settle")[-1] == "ui/best" and f"Was {low}" in words_on(sim)
        win_level(sim, 2, 100)
        sim.keys("settle a settle left wait:4")
        assert f"Best {better}" in words_on(sim)
        sim.keys("left wait:4")
        assert f"Best {high}" in words_on(sim)
        save = opened(sim.nvm)
    assert len(save.get("best/gems/journey")) == 6
    scores.erase(save, "gems", "journey")
    assert save.get("best/gems/journey") == b""


def test_a_table_of_levels_names_each_and_select_gives_the_game_numbers():
    with switch_on() as sim:
        sim.start("gems", "journey")
        scores.insert(sim.app.save, "gems", "journey", 0, ("OLD", 50, 99_999))
        win_level(sim, 12, 9000)
        sim.keys("settle")
        choose(sim, "Submit your score")
        sim.keys("start settle")
        assert all(part in words_on(sim) for part in ("Lv 12", "#99999", icons.SELECT))
        sim.keys("select settle")
        assert "#00001" in words_on(sim) and "Lv" not in words_on(sim)
        assert [row[2] for row in scores.read(opened(sim.nvm), "gems", "journey")] == [1, 99_999]
