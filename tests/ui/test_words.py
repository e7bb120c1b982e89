"""That words fit their places, however their files were saved."""

import pytest

from facets.games.catalogue import GAMES
from shell_support import NAMES, choose, open_modes, switch_on, words_on

HELP = "# Caf\u00e9\nIt\u2019s {A} to go.\n\n# Two\nMore\n"


@pytest.mark.parametrize("game", NAMES)
def test_every_page_of_help_fits_and_has_its_picture(game):
    with switch_on() as sim:
        open_modes(sim, game)
        choose(sim, "How to play")
        read_page = sim.module("facets.pages.help").read_page
        for page in range(read_page(game, 0)[2]):
            title, text, _ = read_page(game, page)
            assert len(sim.module("facets.ui.text").wrap(text, 24)) <= 5, title
            assert sim.module("facets.ui.headings").width(title) <= 140, title
            assert "{" not in text
            assert sim.state()["screen"] == "help", sim.serial
            sim.keys("a settle")
        assert sim.state()["screen"] == "modes"


def test_every_blurb_fits_its_line():
    assert max(len(entry.blurb) for entry in GAMES) <= 22
    assert max(len(mode.blurb) for entry in GAMES for mode in entry.modes) <= 24


@pytest.mark.parametrize(
    "data",
    [HELP.encode(), HELP.replace("\n", "\r\n").encode("utf-8-sig"), HELP.encode("cp1252")],
    ids=["utf-8", "notepad", "windows-1252"],
)
def test_help_reads_as_editors_save_it(data):
    with switch_on() as sim:
        sim.drive.write("lib/facets/games/gems/help.txt", data)
        open_modes(sim, "gems")
        choose(sim, "How to play")
        assert "It's \x01\x02 to go." in words_on(sim)
        assert "1/2" in words_on(sim)


@pytest.mark.parametrize("words", ["Options", "Rainbow 24!"])
def test_a_label_has_the_pixels_of_the_toolkits_own_text(words):
    def picture(layer):
        group = sim.module("displayio").Group()
        group.append(layer)
        sim.app.handheld.screen.show(group)
        return sim.image().crop(sim.image().getbbox()).tobytes()

    with switch_on() as sim:
        labels = sim.module("facets.menu.labels")
        small = sim.module("facets.ui.text").Text(0, 0, 20, ink=0xFFFFFF, paper=None)
        small.show(words)
        assert picture(labels.centred(labels.SmallFont(), words, 80, 0xFFFFFF)) == picture(
            small.grid
        )


@pytest.mark.parametrize("first", ["a longer line", ""])
def test_new_words_leave_nothing_of_the_old(first):
    with switch_on() as sim:
        text = sim.module("facets.ui.text")
        line = text.Text(0, 0, 14)
        line.show(first, text.RIGHT)
        line.show("short", text.CENTRE)
        assert bytes(line.grid[at] for at in range(14)) == b"    short     "


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("one two three", ["one two", "three"]),
        ("sprites/ui/logo.bmp is", ["sprites/", "ui/logo.", "bmp is"]),
        ("a\nb", ["a", "b"]),
    ],
)
def test_wrapping(text, lines):
    with switch_on() as sim:
        assert sim.module("facets.ui.text").wrap(text, 8) == lines


@pytest.mark.parametrize(
    ("number", "shown"),
    [
        (0, "   0"),
        (9999, "9999"),
        (25_000, " 25k"),
        (999_999, "999k"),
        (1_000_000, "  1M"),
        (999_999, "999999"),
        (1_234_567, " 1234k"),
        (123_456_789, "  123M"),
        (100, "9+"),
        (10_000, "9+"),
    ],
)
def test_a_number_too_long_for_its_place_is_shortened_and_never_sticks(number, shown):
    with switch_on() as sim:
        line = sim.module("facets.ui.text").Text(0, 0, len(shown))
        for value, expected in ((number, shown), (7, "7".rjust(len(shown)))):
            line.show_number(value)
            assert "".join(chr(line.grid[at]) for at in range(len(shown))) == expected
