"""Reading awards.txt, tips.txt and a save's lifetime figures."""

import pytest

import career_saves
from facets.core import career
from facets.core.save import Save

TEXT = "# goal | award\n1 | First | Finish a game\n5,000 | Miner | Dig, and don't stop | Dug\n"
ROWS = [(1, b"First", b"Finish a game", b""), (5000, b"Miner", b"Dig, and don't stop", b"Dug")]
PATH = "lib/facets/games/mine/awards.txt"
CURLY = TEXT.replace("'", "\u2019")


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / PATH).parent.mkdir(parents=True)

    def write(data, path=PATH):
        (tmp_path / path).write_bytes(data if isinstance(data, bytes) else data.encode())

    return write


SAVED = {
    "plain": TEXT,
    "windows": TEXT.replace("\n", "\r\n"),
    "old mac": TEXT.replace("\n", "\r"),
    "no last newline": TEXT.rstrip(),
    "blank lines and indents": "\n \n" + TEXT.replace("\n", "  \n\n\t"),
    "tabs": TEXT.replace(" | ", "\t|\t"),
    "no spaces": TEXT.replace(" | ", "|"),
    "utf-8 with a mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16, high byte first": ("\ufeff" + TEXT).encode("utf-16-be"),
    "hard spaces": TEXT.replace(" ", "\xa0"),
    "a curly apostrophe": CURLY,
    "a curly apostrophe in ansi": CURLY.encode("cp1252"),
    "an accent in a comment": "# Caf\xe9\n" + TEXT,
}


@pytest.mark.parametrize("way", SAVED)
def test_awards_read_the_same_however_they_were_saved(write, way):
    write(SAVED[way])
    assert career.awards("mine") == ROWS


def test_a_figure_needs_no_award(write):
    write("| | | Jumps\n0 | | | Falls")
    assert career.awards("mine") == [(0, b"", b"", b"Jumps"), (0, b"", b"", b"Falls")]


def test_a_missing_or_empty_file_has_none(write):
    assert career.awards("mine") == career.tips("mine") == []
    write("")
    assert career.awards("mine") == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# Awards\n\nten | First", "line 3 needs goal | award | how | caption"),
        ("-1 | First", "line 1 needs goal | award | how | caption"),
        ("5.000 | First", "line 1 needs goal | award | how | caption"),
        ("1000000000 | First", "line 1 needs goal | award | how | caption"),
        ("1 ; First ; Finish", "line 1 needs goal | award | how | caption"),
        ("1 | a | b | c | d", "line 1 needs goal | award | how | caption"),
        ("5 | | Finish", "line 1 needs both a goal and an award, or neither"),
        ("0 | First", "line 1 needs both a goal and an award, or neither"),
        ("1 | First\n" * 14, "line 14 is one figure too many"),
        ("1 | First\r\n2 | Caf\xe9", "line 2 has a character that is not ASCII"),
        ("#" * 2049, "is over 2048 bytes"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_with_its_file_and_line(write, text, cause):
    write(text)
    with pytest.raises(ValueError) as caught:
        career.awards("mine")
    assert str(caught.value) == f"{PATH} {cause}"


def test_a_game_may_have_13_figures_and_all_games_four(write):
    write("999,999,999 | First\n" * 13)
    assert [row[0] for row in career.awards("mine")] == [999_999_999] * 13
    write("1 | First\n" * 5, "lib/facets/games/awards.txt")
    with pytest.raises(ValueError, match=r"games/awards\.txt line 5 is one figure too many"):
        career.awards("")


def test_there_may_be_30_tips(write):
    path = PATH.replace("awards", "tips")
    write("# Tips\n" + "{A} digs\r\n" * 30, path)
    assert career.tips("mine") == [b"{A} digs"] * 30
    write("{A} digs\n" * 31, path)
    with pytest.raises(ValueError, match="has over 30 tips"):
        career.tips("mine")


def test_figures_come_back_in_order_and_add_up():
    save = Save()
    save.put("career/one", career_saves.section(3, 0, 258, seconds=70_000, awards=2))
    save.put("career/two", career_saves.section(0, 9, seconds=5, awards=1))
    assert list(career.read(save, "one")) == [3, 0, 258, *[0] * 10, 70_000, 2, 0]
    assert list(career.read(save, "three")) == [0] * career.SHARED
    assert list(career.totals(save, ["one", "two", "three"])) == [1, 3, 70_005, 3]
