"""Blocks in the whole program: real keys in, pixels and saves out."""

import itertools
import random

import pytest
from PIL import Image, ImageChops

from facets_host import paths
from facets_host.errors import FacetsError
from facets_host.simulator import Simulator

STACK = ["JJ........", "JSS....OO.", *["LTTSSIIII."] * 8]
UPRIGHT_I = {"kind": "I", "rotation": 1, "at": [7, 0]}
TAGS = ["SINGLE", "DOUBLE", "TRIPLE", "QUAD", "MINI", "T-SPIN", "B2B", "COMBO", "PERFECT", "LEVEL"]


@pytest.fixture
def sim():
    with Simulator(paint=False) as simulator:
        yield simulator


def tile(sheet, index, width, height):
    picture = Image.open(paths.HANDHELD / f"sprites/blocks/{sheet}.bmp").convert("RGB")
    row, column = divmod(index, picture.width // width)
    return picture.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def alike(one, other):
    """Within what the panel's 16 bits lose."""
    difference = ImageChops.difference(one.convert("RGB"), other)
    return max(high for _, high in difference.getextrema()) <= 8


def tags_on_screen(sim):
    screen = sim.image().convert("L").point(lambda grey: 248 if grey > 100 else 16).convert("RGB")
    return [
        name
        for y in range(32, 86, 9)
        for index, name in enumerate(TAGS)
        if alike(screen.crop((3, y, 33, y + 9)), tile("tags", index, 46, 9).crop((2, 0, 32, 9)))
    ]


def well_on_screen(sim):
    """The 10x20 well's tiles, as `.` or the letter of the block whose picture is there."""
    pictures = {".": tile("cells", 0, 6, 6)}
    pictures |= {letter: tile("cells", n, 6, 6) for n, letter in enumerate("IOTSZJL", 1)}
    screen = sim.image()

    def letter_at(x, y):
        cell = screen.crop((x, y, x + 6, y + 6))
        return next((name for name, picture in pictures.items() if alike(cell, picture)), "?")

    return ["".join(letter_at(x, y) for x in range(50, 110, 6)) for y in range(6, 126, 6)]


def test_the_screen_shows_the_stack_the_piece_and_its_ghost(sim):
    sim.start("blocks", "marathon", board=["SS......ZZ"], piece={"kind": "T", "at": [0, 3]})
    sim.keys("wait:1")
    rows = well_on_screen(sim)
    assert rows[3:5] == [".T........", "TTT......."]
    assert rows[17:] == [".?........", "???.......", "SS......ZZ"]


@pytest.mark.parametrize(
    ("mode", "setup", "options"),
    [
        ("marathon", {"board": STACK}, {}),
        ("marathon", {"board": STACK, "level": 12}, {"speed": 2}),
        ("ultra", {"board": STACK}, {"reduced_motion": 1}),
        ("classic", {"well": [6, 9], "level": 12}, {"speed": 2}),
    ],
)
def test_effects_leave_nothing_behind_even_in_slow_frames(mode, setup, options):
    chance = random.Random(1)
    with Simulator(paint=False, options=options) as sim:
        sim.start("blocks", mode, 4, **setup)
        game = sim.app.game
        view = game.view.well
        well = game.play.rules.well
        for _ in range(12):
            for _ in range(chance.randrange(1, 4)):
                sim.keys("auto:1" + chance.choice(["", f" lag:{chance.randrange(100)} wait:1"]))
            sim.keys("wait:8 settle")
            while view._fade or view.stale:  # a piece has fallen by itself meanwhile
                sim.tick()
            for x, y in itertools.product(range(well.width), range(well.height)):
                assert view.grid.grid[x + 1, y + 1] == well.get(x, y) >> 3, (x, y)
        assert game.play.rules.lines >= 8


def test_a_hard_drop_leaves_a_trail_unless_motion_is_reduced():
    for reduced, column in ((0, "?" * 10), (1, "......IIII")):
        with Simulator(paint=False, options={"reduced_motion": reduced}) as sim:
            sim.start("blocks", "marathon", piece=UPRIGHT_I)
            sim.keys("wait:1 +up wait:2")
            assert "".join(row[9] for row in well_on_screen(sim)[10:]) == column


@pytest.mark.parametrize(
    ("setup", "keys", "tags"),
    [
        ({"board": STACK, "piece": UPRIGHT_I}, "up", ["QUAD"]),
        (
            {"board": STACK[2:], "piece": UPRIGHT_I, "next": "I", "lines": 2},
            "up settle a +right wait:20 -right up",
            ["B2B", "QUAD", "COMBO", "PERFECT", "LEVEL"],
        ),
        (
            {"board": [".OOOOOOOOO"], "piece": {"kind": "T", "at": [0, 17]}},
            "a up",
            ["MINI", "T-SPIN", "SINGLE"],
        ),
    ],
)
def test_what_scores_is_named_for_a_while(sim, setup, keys, tags):
    sim.start("blocks", "marathon", **setup)
    sim.keys(keys + " settle")
    assert tags_on_screen(sim) == tags
    sim.keys("wait:120")
    assert tags_on_screen(sim) == []


def test_every_kind_differs_in_grey_even_in_one_colour():
    for row in range(3):  # in their own colours, all grey and all gold
        faces = [tile("cells", row * 8 + kind, 6, 6).convert("L") for kind in range(1, 8)]
        for one, other in itertools.combinations(faces, 2):
            assert sum(ImageChops.difference(one, other).histogram()[40:]) >= 4


def test_the_stick_hard_drops_only_when_pushed_straight(sim):
    sim.start("blocks", "marathon")
    for position in ((0, 32768), (6000, 6000), (30000, 0), (32768, 32768)):
        sim.machine.controls.raw_stick = position
        sim.tick(3)
    assert sim.state()["pieces"] == 0
    sim.machine.controls.raw_stick = (36000, 0)
    sim.tick()
    assert sim.state()["pieces"] == 1


def test_the_d_pad_hard_drops_with_a_direction_held_and_loses_no_tap_in_a_slow_frame():
    with Simulator("pybadge", paint=False) as sim:
        sim.start("blocks", "marathon", piece={"kind": "O"})
        sim.keys("+left -left +left -left +left -left lag:80 wait:2 +left wait:1 up")
        assert sim.state()["board"][-1] == "OO........"


def test_unpausing_counts_down_before_anything_moves(sim):
    sim.start("blocks", "marathon", level=10)
    sim.keys("+start wait:1 -start settle")
    piece = sim.state()["piece"]
    sim.keys("start wait:80")
    assert (sim.state()["screen"], sim.state()["piece"]) == ("play", piece)
    digit_1 = tile("count", 0, 20, 20).crop((5, 5, 15, 15))
    assert alike(sim.image().crop((75, 61, 85, 71)), digit_1)
    sim.keys("settle wait:8")
    assert not alike(sim.image().crop((75, 61, 85, 71)), digit_1)
    assert sim.state()["piece"] != piece


@pytest.mark.parametrize(
    ("mode", "setup", "keys"),
    [
        ("sprint", {"board": STACK, "piece": UPRIGHT_I, "hold": "T"}, "up a"),
        ("classic", {"well": [7, 9], "level": 5}, "auto:4 wait:13"),
    ],
)
def test_a_paused_game_goes_on_the_same_after_power_off(mode, setup, keys):
    ends = []
    for switched_off in (False, True):
        with Simulator(paint=False) as sim:
            sim.start("blocks", mode, 11, **setup)
            sim.keys(keys + " start settle")
            if switched_off:
                sim.power_cycle()
                sim.keys("a settle")
            sim.keys("+a wait:1 -a settle wait:70 auto:6")
            ends.append(sim.app.game.suspend())
            assert sim.state()["screen"] == "play"
    assert ends[0] == ends[1]


def test_the_lobby_chooses_the_level_and_well_and_remembers_them(sim):
    sim.keys("right right a settle a settle right right down left down left left a settle")
    state = sim.state()
    assert (state["level"], len(state["board"][0]), len(state["board"])) == (3, 9, 18)
    sim.keys("start settle")
    sim.power_cycle()
    sim.start("blocks", "classic")
    assert (sim.state()["level"], len(sim.state()["board"])) == (3, 18)
    sim.start("blocks", "marathon")
    assert (sim.state()["level"], len(sim.state()["board"])) == (1, 20)


def test_the_results_give_lines_time_quads_and_pieces_a_second(sim):
    sim.start("blocks", "marathon", board=STACK, piece=UPRIGHT_I, lines=147)
    sim.keys("wait:119 up settle")
    assert (sim.state()["screen"], sim.state()["result"]) == ("over", "won")
    facts = [("Lines 151", "Time 0:02"), ("Quads 1", "T-spins 0"), ("Pieces a second", "0.50")]
    assert sim.app.game.summary() == facts


def test_a_games_t_spins_are_counted_through_a_power_cycle_and_a_race_gives_its_pieces(sim):
    piece = {"kind": "T", "at": [0, 17]}
    sim.start("blocks", "sprint", board=[".OOOOOOOOO"], piece=piece, lines=38)
    sim.keys("a up settle start settle")
    sim.power_cycle()
    sim.keys("a settle a settle auto:9 settle")
    pieces = f"Pieces {sim.state()['pieces']}"
    assert sim.app.game.summary()[:2] == [("Lines 40", pieces), ("Quads 0", "T-spins 1")]


@pytest.mark.parametrize(
    ("mode", "setup", "cause"),
    [
        ("classic", {"board": ["OOO"]}, "row 1 must be 10 letters"),
        ("classic", {"board": ["....X....."]}, "'X' is not one of IOTSZJL"),
        ("classic", {"piece": {"kind": "I", "at": [7, 3]}}, r"no room for it at \[7, 3\]"),
        ("classic", {"piece": {"kind": "T", "rotation": 4}}, "from 0 to 3"),
        ("classic", {"well": [11, 20]}, "the width must be a whole number from 6 to 10"),
        ("sprint", {"well": [6, 6]}, "only classic"),
        ("marathon", {"level": 16}, "from 1 to 15"),
        ("sprint", {"endless": True}, "only marathon"),
        ("marathon", {"endless": 1}, "true or false"),
        ("dig", {"board": ["O........."] * 12}, "at most 11 rows"),
    ],
)
def test_a_replay_that_cannot_be_set_up_says_why(sim, mode, setup, cause):
    with pytest.raises(FacetsError, match=cause):
        sim.start("blocks", mode, **setup)
