"""Help as people type it, and as their editors save it."""

import pytest

from shell_support import NAMES, choose, open_modes, switch_on, words_on

PATH = "lib/facets/games/gems/help.txt"
PLAIN = '# It\'s "on"\nPress {A} - or "go"... it\'s 1-2.\n\n# Two\n{STAR} More\n'
TYPED = (
    "# It\u2019s \u201con\u201d\nPress\xa0{A} \u2014 or \u201cgo\u201d\u2026\tit\u2019s 1\u20132.\n"
    "\n\xa0# Two\n{STAR} More\n"
)
PARAGRAPH = " ".join(f"word{number}" if number % 7 else "{SELECT}" for number in range(260))


@pytest.fixture(scope="module")
def sim():
    with switch_on() as sim:
        open_modes(sim, "gems")
        yield sim


def pictures(sim, data):
    sim.drive.write(PATH, data)
    choose(sim, "How to play")
    found = []
    while sim.state()["screen"] == "help":
        found.append(sim.image().tobytes())
        sim.keys("a settle")
    assert sim.state()["screen"] == "modes", sim.serial
    return found


@pytest.mark.parametrize(
    ("text", "encoding", "line_end"),
    [
        (PLAIN, "ascii", "\r"),
        (PLAIN, "utf-16-le", "\r\n"),
        (TYPED, "utf-8", "\n"),
        (TYPED, "utf-8-sig", "\r"),
        (TYPED, "utf-16", "\r\n"),
        (TYPED, "utf-16-be", "\n"),
        (TYPED, "cp1252", "\r\n"),
    ],
    ids=lambda value: repr(value[:9]),
)
def test_it_shows_as_the_plain_text_does(sim, text, encoding, line_end):
    plain = pictures(sim, PLAIN.encode())
    assert len(set(plain)) == 2
    assert pictures(sim, text.replace("\n", line_end).encode(encoding)) == plain


@pytest.mark.parametrize("text", [PARAGRAPH, "1\n2\n3\n4\n5\n6", "x" * 130], ids=len)
def test_a_long_page_runs_on_and_loses_nothing(sim, text):
    sim.drive.write(PATH, f"# Long\n{text}\n# Next\nThe end".encode())
    icon = sim.module("facets.ui.icons").SELECT
    rows = sim.module("facets.ui.text").wrap(text.replace("{SELECT}", icon), 24)
    choose(sim, "How to play")
    for part, first in enumerate(range(0, len(rows), 5), start=1):
        grid = sim.app.screen.group[-1]
        shown = bytes(grid[at] for at in range(120)).decode()
        assert shown == "".join(row.ljust(24) for row in rows[first : first + 5]).ljust(120)
        assert f"1.{part}/2" in words_on(sim)
        sim.keys("right settle")
    assert "The end" in words_on(sim)
    sim.keys("left settle")
    assert f"1.{part}/2" in words_on(sim)
    sim.keys("b settle")


def test_a_character_is_whole_wherever_the_reading_stops(sim):
    read_page = sim.module("facets.pages.typed_help").read_page
    for padding in range(56, 66):
        sim.drive.write(PATH, ("#" + " " * padding + "\n\u2019\U0001f600\u2019").encode())
        assert read_page("gems", 0, 0)[1] == [b"'?'"]


@pytest.mark.parametrize("game", NAMES)
def test_our_own_help_is_read_the_quick_way_and_both_ways_agree(game):
    with switch_on() as sim:
        quick = sim.module("facets.pages.help").read_page
        thorough = sim.module("facets.pages.typed_help").read_page
        assert quick(game, 0)[2]
        for page in range(quick(game, 0)[2]):
            title, text, pages = quick(game, page)
            rows = [row.encode() for row in sim.module("facets.ui.text").wrap(text, 24)]
            assert thorough(game, page, 0) == (title, rows, pages, 1)
