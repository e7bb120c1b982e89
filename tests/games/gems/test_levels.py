from statistics import mean

import pytest

from facets.games.gems import level
from facets_host.games.gems import journey
from facets_host.games.match import probe as match
from facets_host.simulator import Simulator

TEXT = "name: Test\nmoves: 12\ncolours: 5\ncollect: 10 red, 5 blue\nstars: 100 200\nice:\n"
TEXT += "**......\n" + "........\n" * 7
PATH = "lib/facets/games/gems/levels/01.txt"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r").encode("utf-16"),
        TEXT.upper().replace("TEST", "Test").replace("COLOURS", "Colors ").encode(),
        ("# caf\u00e9\n\n" + TEXT.replace("\n", "  # why\n").replace(".", " .")).encode(),
        TEXT.replace("...", "\u2026").replace(" ", "\xa0").encode("cp1252"),
        TEXT.replace("...", "\u2026").encode("utf-16-be"),
    ],
    ids=["plain", "windows", "utf-16", "capitals", "comments and spaces", "word", "utf-16-be"],
)
def test_a_level_reads_as_editors_save_it(data):
    read = level.parse(data, "x.txt")
    assert (read.name, read.moves, read.colours, read.stars) == ("Test", 12, 5, [100, 200])
    assert (list(read.collect), read.cells[:8]) == ([10, 0, 0, 0, 5, 0], b"**......")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("moves: 12", "moves: many", "line 2: moves needs a number from 1 to 99"),
        ("moves: 12", "mvoes: 12", "line 2: 'mvoes' is not a setting"),
        ("moves: 12", "moves 12", "line 2: expected 'setting: value'"),
        ("moves: 12", "", "line 14: the level ends with no moves"),
        ("colours: 5", "moves: 5", "line 3: 'moves' is given twice"),
        ("10 red", "10 pink", "line 4: 'pink' is not a colour"),
        ("10 red", "red", "line 4: collect needs pairs"),
        ("10 red", "10 violet", "5 colours end at blue"),
        ("5 blue", "5 blue 5 green", "a level needs 1 to 3 goals"),
        ("100 200", "200 100", "line 5: stars needs two scores, the lower first"),
        ("100 200", "12,500", "line 5: stars is ambiguous"),
        ("100 200", "100,200,300", "line 5: stars is ambiguous"),
        ("5 blue", "5 red", "line 4: collect is ambiguous: red is given twice"),
        ("moves: 12", "score: 30,00", "line 2: score needs a number"),
        ("**......", "**.....", "line 7: a row of ice is 8 of"),
        ("**......", "**..o...", "line 7: a row of ice is 8 of"),
        ("**......\n", "", "ice needs 8 rows"),
        ("Test", "T\u00e9st", "line 1: has a character that is not ASCII"),
        ("Test", "Test\n" + "#" * 3000, "is over 2048 bytes"),
    ],
)
def test_a_bad_level_names_its_file_line_and_cause(old, new, complaint):
    with pytest.raises(ValueError, match=r"^x\.txt") as error:
        level.parse(TEXT.replace(old, new).encode(), "x.txt")
    assert complaint in str(error.value)


@pytest.mark.parametrize("score", ["3,000", "3.000", "3 000", "3'000", "3\u202f000"])
@pytest.mark.parametrize(
    "stars", ["3,400 12,000", "3,400, 12,000", "3,400,12,000", "3400,12000", "3 400 12 000"]
)
def test_thousands_may_be_set_apart(score, stars):
    read = level.parse(f"moves: 9\nscore: {score}\nstars: {stars}".encode(), "x.txt")
    assert (read.score, read.stars) == (3000, [3400, 12000])


def test_two_scores_of_three_digits_still_need_no_space():
    assert level.parse(TEXT.replace("100 200", "500,900").encode(), "x.txt").stars == [500, 900]


def with_rows(**keys):
    """Each key's first rows, made up to eight."""
    text = "moves: 9\nscore: 100\nstars: 100 200\n"
    for key, rows in keys.items():
        text += "\n".join([key + ":", *(rows.split() + ["........"] * 8)[:8], ""])
    return text.encode()


def test_holes_crates_and_relics_are_laid_over_one_another():
    data = with_rows(holes="*.......", crates=".12*....", relics="....*...")
    rules = journey.dealt(level.parse(data, "x.txt"), 0)
    assert match.read_board(rules.board)[0][:5] == "#121$"
    assert [rules.goals.left(goal, 0) for goal in rules.goals.asked] == [100, 1, 3]


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"holes": "*.......", "ice": "*......."}, "row 1 has two things in one cell"),
        ({"crates": "3......."}, "line 5: a row of crates is 8 of '1', '2' or '.'"),
        ({"relics": "2......."}, "line 5: a row of relics is 8 of '*' or '.'"),
        ({"holes": "##......"}, "holes needs 8 rows"),
        ({"holes": "...*.... ...*.... ...*.... ****...."}, "row 1 has a cell that is in no line"),
        ({"holes": "........ .*......", "relics": "*......."}, "row 2 needs four cells side by"),
        ({"holes": "*.......", "ice": "........ ******** *****..."}, "at most 12 of ice"),
        ({"ice": "******** " * 5 + "*......."}, "at most 40 of ice"),
        ({"relics": "*******."}, "may have 6 relics"),
        ({"crates": "11111111 " * 5 + "1......."}, "needs 24 plain gems"),
    ],
)
def test_a_board_that_could_not_be_played_is_refused(keys, complaint):
    with pytest.raises(ValueError, match=r"^x\.txt line") as error:
        level.parse(with_rows(**keys), "x.txt")
    assert complaint in str(error.value)


def test_a_bad_level_leaves_the_map_usable_and_is_explained_when_chosen():
    with Simulator(paint=False) as board:
        board.drive.write(PATH, b"name: Oops\nmoves: 0\n")
        board.keys("a settle down down down a settle")
        assert board.state()["screen"] == "map"
        board.keys("a settle")
        assert board.state()["message"] == f"{PATH} line 2: moves needs a number from 1 to 99"


@pytest.mark.slow
def test_the_bot_wins_less_often_as_the_journey_goes_on():
    rates = [journey.win_rate(number, 10) for number in range(1, 25)]
    first, middle, last = (mean(rates[at : at + 8]) for at in (0, 8, 16))
    assert first > middle > last > 0.2
    assert first > 0.85
    assert last < 0.6


@pytest.mark.slow
@pytest.mark.parametrize("first", [25, 37, 49])
def test_each_later_world_starts_easy_and_ends_hard(first):
    rates = [journey.win_rate(first + step, 10) for step in (0, 1, 10, 11)]
    assert mean(rates[:2]) >= 0.75 and 0.1 <= mean(rates[2:]) <= 0.55
