"""That words fit their places, however their files were saved."""

import pytest

from facets.games.catalogue import GAMES
from shell_support import NAMES, choose, open_modes, play, quit_to_menu, switch_on, words_on

HELP = "# Caf\u00e9\nIt\u2019s {A} to go.\n\n# Two\nMore\n"


@pytest.mark.parametrize("game", NAMES)
def test_every_page_of_help_fits_and_has_its_picture(game):
    with switch_on() as sim:
        open_modes(sim, game)
        choose(sim, "How to play")
        read_page = sim.module("facets.ui.screens.help").read_page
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


def test_titles_look_the_same_with_and_without_display_text():
    def titles(sim):
        menu = sim.image()
        sim.keys("start settle")
        options = sim.image()
        sim.keys("b settle")
        return sim.app.heading.__name__, menu, options

    with switch_on() as sim:
        first, *with_label = titles(sim)
        play(sim, "gems")
        quit_to_menu(sim)
        second, *without = titles(sim)
    assert (first, second) == ("LabelHeading", "Heading")
    assert with_label == without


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
