"""Turning: the Super Rotation System in the modern modes, and no kicks in classic."""

import itertools

import pytest

from blocks_support import before_and_after, dealt, picture_of, pictured
from facets.games.blocks.rules import ANTICLOCKWISE, CLOCKWISE
from facets_host.games.blocks.probe import cells_of

# Written out apart from the game's tables, which derive the rotations and the reverse kicks.
SHAPES = {
    "I": (".... #### .... ....", "..#. ..#. ..#. ..#.", ".... .... #### ....", ".#.. " * 4),
    "O": ("## ##",) * 4,
    "T": (".#. ### ...", ".#. .## .#.", "... ### .#.", ".#. ##. .#."),
    "S": (".## ##. ...", ".#. .## ..#", "... .## ##.", "#.. ##. .#."),
    "Z": ("##. .## ...", "..# .## .#.", "... ##. .##", ".#. ##. #.."),
    "J": ("#.. ### ...", ".## .#. .#.", "... ### ..#", ".#. .#. ##."),
    "L": ("..# ### ...", ".#. .#. .##", "... ### #..", "##. .#. .#."),
}
# As SRS is published, with y up.
COMMON = {
    "0R 2R": [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    "R0 R2": [(1, 0), (1, -1), (0, 2), (1, 2)],
    "0L 2L": [(1, 0), (1, 1), (0, -2), (1, -2)],
    "L0 L2": [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
}
LONG = {
    "0R L2": [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    "R0 2L": [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    "R2 0L": [(-1, 0), (2, 0), (-1, 2), (2, -1)],
    "2R L0": [(1, 0), (-2, 0), (1, -2), (-2, 1)],
}
TURNS = list(itertools.product(range(4), (CLOCKWISE, ANTICLOCKWISE)))


def cells(kind, rotation, x, y):
    rows = SHAPES[kind][rotation].split()
    return {(x + i, y + j) for j, row in enumerate(rows) for i, c in enumerate(row) if c == "#"}


def candidates(kind, rotation, direction, x, y):
    """Where a turn may end, in the order tried."""
    target = (rotation + direction) % 4
    name = "0R2L"[rotation] + "0R2L"[target]
    table = LONG if kind == "I" else COMMON
    kicks = [] if kind == "O" else next(row for names, row in table.items() if name in names)
    return [cells(kind, target, x + dx, y - dy) for dx, dy in [(0, 0), *kicks]]


def falling(rules):
    return {tuple(cell) for cell in cells_of(rules)}


def inside(places):
    return all(0 <= x < 10 and y < 20 for x, y in places)


def placed(kind, rotation, x, y, mode="marathon"):
    return dealt(mode, piece={"kind": kind, "rotation": rotation, "at": [x, y]})


def against_the_edges(kind, rotation):
    """Every box position at or near a wall or the floor."""
    for x, y in itertools.product(range(-2, 9), (8, 15, 16, 17, 18)):
        if inside(cells(kind, rotation, x, y)):
            yield x, y


@pytest.mark.parametrize("kind", "ITSZJL")
def test_every_kick_is_taken_when_the_ones_before_it_are_blocked(kind):
    """The well is solid but for the piece and the place that one kick leads to."""
    taken = set()
    for (rotation, direction), kick in itertools.product(TURNS, range(5)):
        tries = candidates(kind, rotation, direction, 3, 12)
        start = cells(kind, rotation, 3, 12)
        free = start | tries[kick]
        picture = " ".join(
            "".join(kind if (x, y) in start else "." if (x, y) in free else "#" for x in range(10))
            for y in range(8, 20)
        )
        rules = pictured(picture, rotation)
        first = next(index for index, place in enumerate(tries) if place <= free)
        assert rules.turn(direction)
        assert falling(rules) == tries[first], picture.replace(" ", "\n")
        taken.add((rotation, direction, first))
    # A T has four kicks that an earlier one always forestalls.
    assert len(taken) == (36 if kind == "T" else 40)


@pytest.mark.parametrize("kind", SHAPES)
def test_every_turn_at_both_walls_and_the_floor_takes_the_first_kick_with_room(kind):
    for rotation, direction in TURNS:
        for x, y in against_the_edges(kind, rotation):
            rules = placed(kind, rotation, x, y)
            assert rules.turn(direction)
            tries = candidates(kind, rotation, direction, x, y)
            assert falling(rules) == next(filter(inside, tries)), (rotation, direction, x, y)


@pytest.mark.parametrize("kind", SHAPES)
def test_classic_turns_in_place_or_not_at_all(kind):
    for rotation in range(4):
        for x, y in against_the_edges(kind, rotation):
            rules = placed(kind, rotation, x, y, "classic")
            turned = cells(kind, (rotation + 1) % 4, x, y)
            assert rules.turn(CLOCKWISE) == inside(turned)
            assert falling(rules) == (turned if inside(turned) else cells(kind, rotation, x, y))


SITUATIONS = {
    "T off the left wall": (1, CLOCKWISE, """
        T.....  ......
        TT....  TTT...
        T.....  .T....
    """),
    "J off the right wall": (3, CLOCKWISE, """
        .....J  ...J..
        .....J  ...JJJ
        ....JJ  ......
    """),
    "I two columns off the left wall": (1, ANTICLOCKWISE, """
        I.....  ......
        I.....  IIII..
        I.....  ......
        I.....  ......
    """),
    "I off the right wall": (1, CLOCKWISE, """
        .....I  ......
        .....I  ......
        .....I  ..IIII
        .....I  ......
    """),
    "I stands up on the floor": (0, CLOCKWISE, """
        ......  ....I.
        ......  ....I.
        ......  ....I.
        .IIII.  ....I.
    """),
    "L up off the floor": (0, ANTICLOCKWISE, """
        ......  ..LL..
        ...L..  ...L..
        .LLL..  ...L..
    """),
    "S twists under an overhang": (1, CLOCKWISE, """
        ..S...  ......
        ##SS.#  ##SS.#
        #..S##  #SS.##
    """),
    "Z twists down into a slot": (3, ANTICLOCKWISE, """
        ..Z...  ......
        #ZZ###  #ZZ###
        #Z..##  #.ZZ##
    """),
    "O stays put": (0, CLOCKWISE, """
        ##OO##  ##OO##
        ##OO##  ##OO##
    """),
}  # fmt: skip


@pytest.mark.parametrize("name", SITUATIONS)
def test_turn(name):
    rotation, direction, text = SITUATIONS[name]
    before, after = before_and_after(text)
    rules = pictured(before, rotation)
    assert rules.turn(direction)
    assert picture_of(rules, len(after)) == after


@pytest.mark.parametrize("direction", [CLOCKWISE, ANTICLOCKWISE])
def test_an_i_deep_in_a_shaft_cannot_turn(direction):
    shaft = "#####. #####. #####I #####I #####I #####I"
    rules = pictured(shaft, 1)
    assert not rules.turn(direction)
    assert picture_of(rules, 6) == shaft.split()


def test_nothing_kicks_out_through_the_top():
    rules = placed("T", 0, 3, -6)
    for x in range(10):
        rules.well.put(x, -4, 9)
    assert not rules.turn(CLOCKWISE)
