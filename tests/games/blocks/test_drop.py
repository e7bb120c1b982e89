"""The stack's drop after a clear, judged by the pixels on the panel."""

import itertools

import numpy as np
import pytest

from facets_host import sheets
from facets_host.simulator import Simulator

ROWS = ["IOTSZJLIO.", "SZJLIOTSZ.", "LIOTSZJLI."] * 6
HOLED = "JL.OSZTIJ."
GOLD = 16  # a winning stack's tiles
SKY = ("L", "J")  # blocks in the sky's row and the hidden one above it, over the first column


def well(*rows, height=20):
    """These rows, with an upright I at the foot of their last column."""
    width = len(rows[0])
    piece = {"kind": "I", "rotation": 1, "at": [width - 3, height - 4]}
    setup = {"board": list(rows), "piece": piece, "next": "O"}
    return setup if (width, height) == (10, 20) else setup | {"well": [width, height]}


def narrow(rows, width):
    return [row[-width:] for row in rows]


QUAD = well("JJ........", *ROWS[:6])
SPLIT = well("JJ........", *ROWS[:3], HOLED, HOLED, ROWS[0])
BRIMFUL = well("IOT....IO.", "SZJ....SZ.", *ROWS)
BIG = well("TS....O.", "JL....Z.", *narrow(ROWS[:7], 8), height=9)


def test_a_pixel_past_the_end_of_its_palette_is_clear_as_in_displayio():
    sheet = sheets.encode(np.full((36, 48), 3, np.uint8), np.full((3, 3), 200, np.uint8), 4)
    with Simulator(paint=False) as sim:
        sim.drive.write("sprites/blocks/cells.bmp", sheet)
        sim.start("blocks")
        pictures = sim.module("facets.games.blocks.art_loading").load().pictures
        assert {pictures[at] for at in range(pictures.width * pictures.height)} == {0}


class Clear:
    """Locks the I, and watches every frame from then on."""

    def __init__(self, sim, mode, setup, sky=()):
        self.sim = sim
        sim.on_tick = None
        sim.start("blocks", mode, **setup)
        self.play = sim.app.game.play
        self.well = self.play.rules.well
        for y, kind in enumerate(sky, 1):
            self.well.put(0, -y, "_IOTSZJL".index(kind) * 9)
        sim.tick()
        group = sim.app.game.view.well.group
        self.left, self.top, self.size = group.x, group.y, 6 * group.scale
        self.before = self.last = sim.display.panel.pixels.copy()
        self.frames = []  # those that the canvas drew
        self.on_canvas = np.zeros(self.before.shape, bool)
        sim.on_tick = self.watch
        sim.keys("+down wait:1 -down" if mode == "classic" else "+up wait:1 -up")
        assert self.play.rules.award.lines

    def watch(self, sim):
        if sim.app.screen.name != "play" or not self.play.clear_ticks_left():
            self.on_canvas[:] = False
        for x1, y1, x2, y2 in sim.display.dirty:
            box = np.s_[y1:y2, x1:x2]
            if self.on_canvas[box].any():
                changed = sim.display.repainted()[box] != self.last[box]
                assert not changed[self.on_canvas[box]].any(), "displayio painted over the drop"
        self.last = sim.display.panel.pixels.copy()
        if sim.display.direct_pixels:
            self.frames.append(self.last)
        for x1, y1, x2, y2 in sim.display.panel.direct_boxes:
            self.on_canvas[y1:y2, x1:x2] = True

    def cell(self, pixels, x, y, down=0):
        left, top = self.left + x * self.size, self.top + y * self.size + down
        return pixels[top : top + self.size, left : left + self.size]

    def offsets(self, board, rows):
        """How far down all the blocks of those rows of the board are, in each frame."""
        first = self.well.height - len(board)
        cells = [(x, first + y) for y in rows for x, kind in enumerate(board[y]) if kind != "."]

        def is_at(frame, down):
            return all(
                np.array_equal(self.cell(frame, *at, down), self.cell(self.before, *at))
                for at in cells
            )

        places = range(4 * self.size + 1)
        return [next((d for d in places if is_at(frame, d)), None) for frame in self.frames]

    def ends_clean(self):
        """By the next piece or the ending, the tiles are the well's and the panel is theirs."""
        while self.sim.app.screen.name != "play" or self.play.clear_ticks_left():
            self.sim.tick()
        grid = self.sim.app.game.view.well.grid.grid
        for x, y in itertools.product(range(self.well.width), range(self.well.height)):
            colour = self.well.get(x, y) >> 3
            assert grid[x + 1, y + 1] in (colour, GOLD + colour), (x, y)
        assert self.sim.image() == self.sim.repainted()


@pytest.fixture(scope="module")
def sim():
    with Simulator() as simulator:
        simulator.start("blocks", "marathon")  # into Blocks' program, whose options the tests set
        yield simulator


def with_options(sim, **options):
    vars(sim.app.options).update({"speed": 1, "reduced_motion": 0} | options)


@pytest.mark.parametrize(
    ("mode", "setup", "options", "offsets"),
    [
        ("sprint", QUAD, {"speed": 2}, [1, 2, 4, 7, 10, 14, 19, 24]),
        ("marathon", QUAD, {"speed": 0}, [1, 1, 2, 4, 5, 7, 9, 12, 14, 17, 21, 24]),
        ("marathon", QUAD, {"speed": 2, "reduced_motion": 1}, [2, 5, 10, 16, 24]),
        ("classic", BIG, {}, [2, 4, 8, 14, 20, 28, 38, 48]),
    ],
)
def test_the_whole_stack_falls_as_one_and_gathers_speed(sim, mode, setup, options, offsets):
    with_options(sim, **options)
    clear = Clear(sim, mode, setup)
    clear.ends_clean()
    assert clear.offsets(setup["board"], range(len(setup["board"]) - 4)) == offsets


def test_after_a_split_clear_each_part_falls_its_own_distance(sim):
    with_options(sim)
    clear = Clear(sim, "marathon", SPLIT)
    clear.ends_clean()
    assert clear.offsets(SPLIT["board"], range(3)) == [1, 1, 2, 4, 5, 7, 10, 12]
    assert clear.offsets(SPLIT["board"], (4, 5)) == [1, 1, 1, 2, 3, 4, 5, 6]


def test_the_empty_well_stands_still_behind_the_stack(sim):
    with_options(sim)
    clear = Clear(sim, "marathon", QUAD)
    clear.ends_clean()
    empty = clear.cell(clear.before, 0, 5)
    for frame, y in itertools.product(clear.frames, range(13, 20)):
        assert np.array_equal(clear.cell(frame, 9, y), empty)


@pytest.mark.parametrize(
    ("mode", "setup", "sky"),
    [
        ("ultra", BRIMFUL, SKY),
        ("classic", BIG, SKY),  # whose sky is half off the screen
        ("classic", well("T.....", "J.....", *narrow(ROWS[:4], 6), height=6), SKY),
        ("classic", well(*narrow(ROWS[:9], 7), height=13), ()),
        ("marathon", well(*ROWS[:4]), ()),  # nothing is left to fall
        ("sprint", QUAD | {"lines": 36}, ()),
    ],
    ids=["sky", "large sky", "smallest", "odd size", "perfect", "last lines"],
)
def test_the_drop_lands_on_what_displayio_then_shows(sim, mode, setup, sky):
    with_options(sim)
    clear = Clear(sim, mode, setup, sky)
    sim.keys("wait:17")
    assert len(clear.frames) == 8
    assert np.array_equal(clear.frames[-1], sim.display.repainted())
    clear.ends_clean()


@pytest.mark.parametrize("speed", [1, 2])
def test_slow_frames_anywhere_in_a_clear_leave_nothing_stale(sim, speed):
    with_options(sim, speed=speed)
    high = QUAD | {"piece": {"kind": "I", "rotation": 1, "at": [7, 0]}}  # for its trail
    for ticks in range(0, 18 if speed == 1 else 12, 3):
        clear = Clear(sim, "marathon", high)
        sim.keys(f"wait:{ticks} lag:90 wait:1")
        clear.ends_clean()


def test_the_previews_wait_a_frame_if_the_next_piece_comes_with_rows_to_hand_back(sim):
    with_options(sim)
    clear = Clear(sim, "marathon", QUAD)
    sim.keys("wait:16 lag:17 wait:1")
    assert sim.state()["piece"]
    previews = np.s_[:58, 112:]
    assert np.array_equal(clear.last[previews], clear.before[previews])
    sim.tick()
    assert not np.array_equal(clear.last[previews], clear.before[previews])


def test_a_piece_that_locks_in_the_slow_frame_that_ends_a_clear_leaves_nothing_stale(sim):
    with_options(sim)
    clear = Clear(sim, "marathon", QUAD)
    sim.keys("wait:13")
    for _ in range(5):
        clear.play.tick(sim.module("facets.core.keys").Keys())
    sim.keys("+up wait:1 -up")
    assert clear.play.rules.locks == 2
    clear.ends_clean()


@pytest.mark.parametrize("ticks", [3, 10, 13])  # in the wipe; in the drop, with and without rows
def test_after_a_pause_the_countdown_stays_on_top_of_a_still_well(sim, ticks):
    with_options(sim)
    clear = Clear(sim, "marathon", BRIMFUL)
    sim.keys(f"wait:{ticks} +start wait:1 -start settle +a wait:1 -a wait:5")
    drawn = len(clear.frames)
    assert clear.play.countdown
    while clear.play.countdown > 1:
        sim.tick()
    assert len(clear.frames) == drawn
    assert sim.image() == sim.repainted()
    clear.ends_clean()
    assert len(clear.frames) - drawn == {3: 8, 10: 5, 13: 0}[ticks]


def test_a_save_that_falls_due_in_mid_drop_waits_for_the_next_clear(sim):
    with_options(sim)
    clear = Clear(sim, "marathon", well(*ROWS[:8]) | {"next": "I"})
    sim.keys("wait:9")
    sim.app.session.unsaved_ticks = 90 * 60
    writes = sim.nvm_writes
    clear.ends_clean()
    assert sim.nvm_writes == writes
    sim.keys("a +right wait:20 -right +up wait:1 -up")
    assert sim.nvm_writes == writes  # not in the lock's own slow frame
    sim.tick()
    assert sim.nvm_writes == writes + 1
    clear.ends_clean()
    assert sim.app.upkeep.mark  # which has been there all through the drop


@pytest.mark.parametrize("bits", [1, 4, 8])
def test_an_edited_sheet_with_see_through_pixels_drops_as_it_is_shown(bits):
    colours = 1 << min(bits, 6)
    palette = np.random.default_rng(1).integers(0, 256, (colours, 3), np.uint8)
    palette[1] = sheets.TRANSPARENT
    indexes = np.random.default_rng(2).integers(0, colours, (36, 48), np.uint8)
    with Simulator() as sim:
        sim.drive.write("/sprites/blocks/cells.bmp", sheets.encode(indexes, palette, bits))
        clear = Clear(sim, "marathon", QUAD)
        sim.keys("wait:17")
        assert np.array_equal(clear.frames[-1], sim.display.repainted())
        clear = Clear(sim, "classic", BIG)
        sim.on_tick = None  # here the backdrop shows through, but not on the canvas
        clear.ends_clean()


@pytest.mark.parametrize(("own_rows", "falls"), [(0, 0), (3, 3)])
def test_in_dig_the_rubble_rises_as_the_stack_stands_or_drops(sim, own_rows, falls):
    with_options(sim)
    board = ["JL.OS.....", *["TS.ZJLIOTS"] * own_rows]
    piece = {"kind": "I", "rotation": 1, "at": [0, 8]}
    clear = Clear(sim, "dig", {"board": board, "piece": piece, "next": "O"})
    clear.ends_clean()

    def places(x, y, span):
        block = clear.cell(clear.before, x, y)
        return [
            next(d for d in span if np.array_equal(clear.cell(frame, x, y, d), block))
            for frame in clear.frames
        ]

    rising = places(5, 18, range(-6, 1))
    assert rising == sorted(rising, reverse=True) and rising[-1] == -6 and len(set(rising)) > 3
    assert places(0, 10 - own_rows, range(25))[-1] == 6 * falls
