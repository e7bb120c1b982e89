from statistics import mean

import pytest

from facets.games.gems import level
from facets_host.games.gems import journey
from facets_host.games.gems.journey import LEVELS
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
    ],
    ids=["plain", "windows", "utf-16", "capitals", "comments and spaces"],
)
def test_a_level_reads_as_editors_save_it(data):
    read = level.parse(data, "x.txt")
    assert (read.name, read.moves, read.colours, read.stars) == ("Test", 12, 5, [100, 200])
    assert (list(read.collect), read.ice[:8]) == ([10, 0, 0, 0, 5, 0], b"**......")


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


def test_a_bad_level_leaves_the_map_usable_and_is_explained_when_chosen():
    with Simulator(paint=False) as board:
        board.drive.write(PATH, b"name: Oops\nmoves: 0\n")
        board.keys("a settle down down down a settle")
        assert board.state()["screen"] == "map"
        board.keys("a settle")
        assert board.state()["message"] == f"{PATH} line 2: moves needs a number from 1 to 99"


def test_the_bot_wins_less_often_as_the_journey_goes_on():
    rates = [journey.win_rate(number, 10) for number in range(1, LEVELS + 1)]
    first, middle, last = (mean(rates[at : at + 8]) for at in (0, 8, 16))
    assert first > middle > last > 0.2
    assert first > 0.85
    assert last < 0.6
