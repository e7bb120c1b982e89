"""T-spins, and what each kind of clear is worth."""

import pytest

from blocks_support import before_and_after, picture_of, pictured
from facets.games.blocks.rules import ANTICLOCKWISE, CLOCKWISE
from facets.games.blocks.scoring import FULL_SPIN, MINI_SPIN, NO_SPIN, Award

# The rotation before, the turn, then the spin, lines and points that it comes to.
SET_UPS = {
    "T-spin double": (1, CLOCKWISE, FULL_SPIN, 2, 1200, """
        ###T......  ###.......
        ##.TT#####  ##TTT#####
        ###T######  ###T######
    """),
    "T-spin double, mirrored": (3, ANTICLOCKWISE, FULL_SPIN, 2, 1200, """
        ......T###  .......###
        #####TT.##  #####TTT##
        ######T###  ######T###
    """),
    "T-spin single": (1, CLOCKWISE, FULL_SPIN, 1, 800, """
        ###T......  ###.......
        ##.TT####.  ##TTT####.
        ###T######  ###T######
    """),
    "T-spin with no line": (1, CLOCKWISE, FULL_SPIN, 0, 400, """
        ###T......  ###.......
        ##.TT####.  ##TTT####.
        ###T#####.  ###T#####.
    """),
    "T-spin triple": (0, CLOCKWISE, FULL_SPIN, 3, 1600, """
        ##T.......  ##........
        #TTT......  #.........
        #.########  #T########
        #..#######  #TT#######
        #.########  #T########
    """),
    "T-spin triple at the right wall": (0, ANTICLOCKWISE, FULL_SPIN, 3, 1600, """
        ........T#  .........#
        .......TTT  ..........
        #########.  #########T
        ########..  ########TT
        #########.  #########T
    """),
    "the fifth kick makes a full spin with one front corner": (
        0, CLOCKWISE, FULL_SPIN, 2, 1200, """
        ##T.......  ##........
        #TTT......  #.........
        #.########  #T########
        #..#######  #TT#######
        #..#######  #T.#######
    """),
    "mini single at the wall": (0, CLOCKWISE, MINI_SPIN, 1, 200, """
        .T........  T.........
        TTT.......  TT........
        .#########  T#########
    """),
    "mini with no line": (0, CLOCKWISE, MINI_SPIN, 0, 100, """
        .T........  T.........
        TTT.......  TT........
        .########.  T########.
    """),
    "mini on the floor": (1, ANTICLOCKWISE, MINI_SPIN, 1, 200, """
        ..T.......  ..........
        ##TT#.....  ##.T#.....
        ##T..#####  ##TTT#####
    """),
    "mini double": (2, ANTICLOCKWISE, MINI_SPIN, 2, 400, """
        ..##......  ..##......
        ..TTT.....  ..........
        ###T......  ###T......
        ###..#####  ###TT#####
        ###.######  ###T######
    """),
    "two corners are no spin": (1, CLOCKWISE, NO_SPIN, 2, 300, """
        #..T......  #.........
        ##.TT#####  ##TTT#####
        ###T######  ###T######
    """),
}  # fmt: skip


@pytest.mark.parametrize("name", SET_UPS)
def test_set_up(name):
    rotation, direction, spin, lines, points, text = SET_UPS[name]
    before, after = before_and_after(text)
    rules = pictured(before, rotation)
    assert rules.turn(direction)
    assert picture_of(rules, len(after)) == after
    rules.fall(20)  # a hard drop of no rows keeps the spin
    rules.lock()
    assert (rules.award.spin, rules.lines, rules.points) == (spin, lines, points)


def test_a_fall_after_the_turn_is_no_spin():
    rules = pictured("T......... TT........ T......... .......... .#########", 1)
    rules.turn(CLOCKWISE)
    rules.shift(-1)
    rules.turn(ANTICLOCKWISE)
    rules.shift(-1)
    assert rules.fall(20) == 2
    rules.lock()
    assert (rules.award.spin, rules.points) == (NO_SPIN, 100)


def test_sliding_into_three_corners_is_no_spin():
    rules = pictured("#..T...... ..TTT.....")
    rules.shift(-10)
    assert picture_of(rules, 2) == ["#T........", "TTT......."]
    assert rules.spin() == NO_SPIN


def test_classic_knows_no_spins_and_gives_a_point_a_line():
    before, _ = before_and_after(SET_UPS["T-spin double"][-1])
    rules = pictured(before, 1, mode="classic", level=7)
    rules.turn(CLOCKWISE)
    rules.lock()
    assert (rules.award.spin, rules.points) == (NO_SPIN, 2)


def worth(*locks):
    award = Award()
    return [award.judge(lines, spin, False) for lines, spin in locks]


MISS, SINGLE, QUAD = (0, NO_SPIN), (1, NO_SPIN), (4, NO_SPIN)


def test_plain_clears():
    assert [worth((lines, NO_SPIN))[0] for lines in range(5)] == [0, 100, 300, 500, 800]


def test_back_to_back_outlasts_pieces_that_clear_nothing():
    assert worth(QUAD, MISS, (2, FULL_SPIN), MISS, (1, MINI_SPIN)) == [800, 0, 1800, 0, 300]


def test_an_easy_clear_ends_back_to_back():
    assert worth(QUAD, MISS, SINGLE, MISS, QUAD) == [800, 0, 100, 0, 800]


def test_a_spin_with_no_line_neither_starts_nor_ends_back_to_back():
    assert worth((0, FULL_SPIN), QUAD, (0, FULL_SPIN), QUAD) == [400, 800, 400, 1200]


def test_a_combo_adds_50_a_step_until_a_piece_clears_nothing():
    assert worth(SINGLE, SINGLE, SINGLE, MISS, SINGLE) == [100, 150, 200, 0, 100]


def test_back_to_back_does_not_multiply_the_combo():
    assert worth(QUAD, QUAD) == [800, 1250]


@pytest.mark.parametrize(
    ("picture", "rotation", "points"),
    [
        ("######IIII", 0, 100 + 800),
        ("########OO ########OO", 0, 300 + 1200),
        ("########LL #########L #########L", 3, 500 + 1800),
        ("#########I " * 4, 1, 800 + 2000),
    ],
)
def test_a_perfect_clear_adds_its_bonus_times_the_level(picture, rotation, points):
    rules = pictured(picture, rotation, level=3)
    rules.lock()
    assert rules.award.perfect
    assert rules.points == 3 * points


def test_one_block_left_is_not_perfect():
    rules = pictured("#......... ######IIII")
    rules.lock()
    assert (rules.award.perfect, rules.points) == (False, 100)


def test_the_clear_that_ends_a_level_scores_at_that_level():
    rules = pictured("#......... ######IIII")
    rules.lines = 9
    rules.lock()
    assert (rules.level, rules.points) == (2, 100)
