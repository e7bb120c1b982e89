"""levels.terms stands in for a level's text for just as long as that is unchanged."""

import pytest

from facets.games.gems import level, level_terms
from facets_host.games.gems.journey import LEVELS
from shell_support import choose, open_modes, switch_on, words_on

FIRST = "lib/facets/games/gems/levels/01.txt"
TERMS = "lib/facets/games/gems/levels.terms"


def parsed(sim, number):
    found = level.parse(sim.drive.read(FIRST.replace("01", f"{number:02d}")), "")
    terms = list(found.terms(number))
    terms[3] = terms[3] or b"." * 64
    return found.name.encode(), terms


def parser_modules(sim):
    names = [name for name in sim.module("sys").modules if name != level_terms.__name__]
    return [name for name in names if name.startswith(level.__name__)]


def open_the_map(sim):
    open_modes(sim, "gems")
    choose(sim, "Journey")


def test_each_of_our_levels_is_read_as_its_text_says_with_no_parser():
    with switch_on() as sim:
        open_the_map(sim)
        read, game = sim.module(level_terms.__name__).read, sim.app.game
        for number in range(1, LEVELS + 1):
            assert (read(game, number), game.terms) == parsed(sim, number)
        assert parser_modules(sim) == []


@pytest.mark.parametrize(
    ("path", "edit", "needs_parser"),
    [
        (FIRST, lambda data: data.replace(b"\n", b"\r\n"), False),
        (FIRST, lambda data: data.replace(b"\n", b"\r"), True),
        (FIRST, lambda data: b"name: Mine\nmoves: 7\nscore: 10\nstars: 20 30\n", True),
        (FIRST, lambda data: data + b"collect: 3 red\n", True),
        (TERMS, lambda data: b"", True),
        (TERMS, lambda data: data[:50], True),
        (TERMS, lambda data: data[:4] + b"\x63" + data[5:], True),
        (TERMS, lambda data: data[112:], True),
    ],
    ids=["CRLF", "CR", "rewritten", "added to", "empty", "cut short", "damaged", "out of step"],
)
def test_the_text_has_the_last_word(path, edit, needs_parser):
    with switch_on() as sim:
        sim.drive.write(path, edit(sim.drive.read(path)))
        name, terms = parsed(sim, 1)
        open_the_map(sim)
        assert f"1 {name.decode()}" in words_on(sim) and sim.app.game.terms == terms
        assert bool(parser_modules(sim)) == needs_parser
        sim.keys("a settle")
        assert sim.state()["moves_left"] == terms[1] and parser_modules(sim) == []
