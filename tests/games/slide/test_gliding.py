"""Tiles that glide past displayio, and the board's way back to it."""

import io
import itertools
import random

import numpy as np
import pytest
from PIL import Image

from facets_host import paths
from facets_host.simulator import Simulator
from slide_support import board_on_screen, face_at, is_whole

FULL = ["1123", "1123", "3345", "5512"]  # pushed left, twelve tiles move
APART = ["....", ".12.", ".34.", "...."]
WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SHEET = "sprites/slide/classic.bmp"
RESUME = "start settle +a wait:1 -a wait:2"


def offsets_of(sim, board, key):
    """How far along its way each tile is shown that has a cell to go to."""
    screen, (across, down) = sim.image(), WAYS[key]
    found = []
    for row, column in itertools.product(range(4), repeat=2):
        if board[row][column] != "." and 0 <= row + down < 4 and 0 <= column + across < 4:
            x, y = 61 + 24 * column, 20 + 24 * row
            # From the far end, as a tile that follows may be of the same kind.
            places = ((at, x + across * at, y + down * at) for at in range(24, -1, -1))
            letter, mode = board[row][column], sim.app.mode.name
            found.append(next(at for at, x, y in places if face_at(screen, x, y, mode) == letter))
    return found


@pytest.mark.parametrize(
    ("mode", "board", "key"),
    [
        ("classic", FULL, "left"),
        ("quest", ["12D4", "2345", "3451", "...."], "down"),
        ("classic", APART, "up"),
        ("quest", APART, "right"),
    ],
)
def test_all_tiles_glide_together_and_slow_down(mode, board, key):
    with Simulator() as sim:
        sim.start("slide", mode, board=board)
        sim.keys("+" + key)
        for offset in (7, 12, 17, 20, 23, 24):
            sim.tick()
            assert set(offsets_of(sim, board, key)) == {offset}


@pytest.mark.parametrize("key", WAYS)
def test_a_gliding_tile_uncovers_the_floor_and_leaves_no_trail(key):
    across, down = WAYS[key]
    with Simulator() as sim:
        sim.start("slide", board=["....", ".1..", "....", "...."])
        sim.tick()
        expected = sim.display.panel.pixels[19:115, 60:156].copy()
        tile = expected[24:48, 24:48].copy()
        expected[24:48, 24:48] = expected[:24, :24]
        x, y = 24 + 12 * across, 24 + 12 * down
        expected[y : y + 24, x : x + 24] = tile
        sim.keys(f"+{key} wait:2")
        assert (sim.display.panel.pixels[19:115, 60:156] == expected).all()


@pytest.mark.parametrize(
    ("pacing", "board", "lengths"),
    [
        (2, FULL, [10, 7, 5]),
        (1, FULL, [19, 13, 9]),
        (1, ["1123", "2234", "44..", "...."], [10, 7, 5]),  # seven tiles
        (1, ["1123", "2234", "441.", "...."], [16, 11, 8]),
    ],
)
def test_a_crowd_takes_longer_only_in_a_replay_with_no_format(pacing, board, lengths):
    with Simulator(paint=False, pacing=pacing) as sim:
        for speed, length in enumerate(lengths):
            sim.start("slide", board=board)
            sim.app.options.speed = speed
            sim.keys(f"+left wait:{length} -left")
            assert sim.state()["moves"] == 0
            sim.tick()
            assert sim.state()["moves"] == 1


def watch_for_stale_repaints(sim):
    """Returns a list of the cells that displayio has changed while they were the canvas's."""
    stale, refresh, board = [], sim.display.refresh, sim.app.game.view.board

    def checked():
        before = sim.display.panel.pixels.copy()
        refresh()
        changed = (before != sim.display.panel.pixels)[19:115, 60:156].reshape(4, 24, 4, 24)
        theirs = 0xFFFF if board.glide.moving and board.glide.offset else board.stale
        faces = np.flatnonzero(changed[:, 1:-1, :, 1:-1].any(axis=(1, 3)))
        stale.extend(cell for cell in faces if theirs >> cell & 1)

    sim.display.refresh = checked
    return stale


@pytest.mark.parametrize(
    ("mode", "setup"), [("classic", {}), ("quest", {"curse": "fog"})], ids=["pops", "fog lifts"]
)
def test_a_move_that_begins_before_the_hand_back_ends_repaints_nothing_stale(mode, setup):
    with Simulator(options={"speed": 2}) as sim:
        sim.start("slide", mode, board=FULL, **setup)
        sim.tick()
        stale = watch_for_stale_repaints(sim)
        sim.keys("+left wait:1 -left +down wait:4 -down lag:60 wait:5 lag:60 wait:1 settle wait:3")
        assert (sim.state()["moves"], stale) == (2, [])
        assert is_whole(sim)


@pytest.mark.parametrize(
    ("mode", "speed", "reduced_motion"), [("classic", 2, 0), ("quest", 2, 0), ("classic", 0, 1)]
)
def test_hurried_moves_and_late_frames_leave_nothing_stale(mode, speed, reduced_motion):
    chance = random.Random(4)
    with Simulator(options={"speed": speed, "reduced_motion": reduced_motion}) as sim:
        for seed in range(3):
            sim.start("slide", mode, seed, board=FULL)
            sim.tick()
            stale = watch_for_stale_repaints(sim)
            for key in ["left", *chance.choices(list(WAYS), k=4)]:
                lags = [f"lag:{chance.choice([0, 0, 40, 90])} wait:1" for _ in range(4)]
                sim.keys(f"+{key} {lags[0]} -{key} {' '.join(lags[1:])}")
            sim.keys("settle wait:3")
            del sim.display.refresh
            assert not stale
            assert is_whole(sim)
            sim.app.game.kit.teach(-1)  # whose arrows lie over the tiles
            sim.tick()
            if sim.state().get("curse") != "fog":
                assert board_on_screen(sim) == sim.state()["board"]


def test_the_board_is_handed_back_before_the_turn_is_over():
    with Simulator(options={"speed": 2}) as sim:
        sim.start("slide", board=FULL)
        sim.keys("left settle")
        assert is_whole(sim)


@pytest.mark.parametrize("ticks", [2, 7, 9])
def test_a_pause_in_mid_move_leaves_nothing_stale(ticks):
    with Simulator() as sim:
        sim.start("slide", board=FULL)
        sim.keys(f"+left wait:{ticks} -left {RESUME} settle wait:3")
        assert is_whole(sim)
        assert [row[:3] for row in board_on_screen(sim)] == ["123", "123", "345", "512"]


def test_a_glide_saved_with_its_lines_apart_goes_on_together():
    with Simulator() as sim:
        sim.start("slide", board=FULL)
        sim.keys("+left wait:1 -left")
        game = sim.app.game
        game.play.delays[:], game.play.length = bytes([0, 2, 4, 6]), 13  # as in Facets 1.0
        sim.keys("start settle")
        sim.power_cycle()
        sim.resume("slide", "classic")
        assert sim.state()["moves"] == 1
        assert is_whole(sim)
        assert [row[:3] for row in board_on_screen(sim)] == ["123", "123", "345", "512"]


def test_a_move_straight_after_a_pause_glides_from_its_first_frame():
    with Simulator() as sim:
        sim.start("slide", board=FULL)
        sim.keys(f"{RESUME} +left wait:1")
        assert set(offsets_of(sim, FULL, "left")) == {7}


@pytest.mark.parametrize("floor", range(1, 7))
def test_a_tile_that_has_glided_looks_as_it_does_at_rest_on_every_floor(floor):
    with Simulator() as sim:
        sim.start("slide", "quest", board=["...1", "..2D", ".345", "...."], floor=floor, fire_in=1)
        sim.tick()
        before = sim.display.panel.pixels[19:115, 60:156].copy()
        sim.keys("+left wait:6")
        glided = sim.display.panel.pixels[19:115, 60:156]
        assert (glided[:, :72] == before[:, 24:]).all()
        assert (glided[:, 72:] == before[:, :24]).all()


@pytest.mark.parametrize("damage", ["edited sheet", "empty", "cut short"])
def test_without_its_ready_made_cells_a_tile_still_glides_and_lands(damage):
    with Simulator() as sim:
        if damage == "edited sheet":
            sim.drive.write(SHEET, sim.drive.read(SHEET) + b"\0")
        else:
            cells = sim.drive.read("sprites/slide/cells.raw")
            sim.drive.write("sprites/slide/cells.raw", cells[: 5000 * (damage != "empty")])
        sim.start("slide", board=APART)
        assert sim.app.game.art.cells is None
        sim.keys("+up wait:2 -up")
        assert set(offsets_of(sim, APART, "up")) == {12}
        sim.keys("+left wait:1 -left settle wait:3")
        sim.app.game.kit.teach(-1)  # whose arrows lie over the tiles
        sim.tick()
        assert board_on_screen(sim) == sim.state()["board"]
        assert is_whole(sim)


def test_tiles_glide_under_a_notice_and_are_in_place_when_it_goes():
    with Simulator() as sim:
        sim.start("slide", board=FULL)
        sim.app.upkeep.tell("One line\nand another")
        sim.tick()
        notice = sim.display.panel.pixels[108:].copy()
        sim.keys("+left wait:2 -left")
        assert (sim.display.panel.pixels[108:] == notice).all()
        sim.app.upkeep.notices.ticks = 999
        sim.keys("b settle")
        assert sim.state()["message"] is None
        assert is_whole(sim)


@pytest.mark.parametrize("colours", [2, 16, 200])
def test_edited_sheets_glide_in_their_own_colours(colours):
    chance = np.random.default_rng(1)
    # Magenta, what the panel cannot tell from it, and black
    palette = [255, 0, 255, 248, 0, 248, 0, 0, 0, *chance.integers(0, 256, 600).tolist()]
    with Simulator() as sim:
        for name in ("classic", "floor"):
            size = Image.open(paths.HANDHELD / f"sprites/slide/{name}.bmp").size
            sheet = Image.fromarray(chance.integers(0, colours, size[::-1], np.uint8))
            sheet.putpalette(palette[: 3 * colours])
            sheet.save(file := io.BytesIO(), "BMP")
            sim.drive.write(f"sprites/slide/{name}.bmp", file.getvalue())
        sim.start("slide", board=FULL)
        sim.keys("+left wait:7")
        glided = sim.display.panel.pixels[19:115, 60:132].copy()
        sim.keys("settle")
        assert (glided == sim.display.repainted()[19:115, 60:132]).all()
        assert is_whole(sim)
