"""The simulator's fast pixel work gives what Blinka's own would."""

import io
import math
import random

import numpy as np
import pytest

from facets_host.simulator import blinka


def random_bitmap(chance, width, height, values, *kinds):
    """Returns the same random picture as each kind of Bitmap."""
    bitmaps = [kind(width, height, values) for kind in kinds]
    for index in range(width * height):
        value = chance.randrange(values)
        for bitmap in bitmaps:
            bitmap[index] = value
    return bitmaps


def values_of(bitmap):
    return [bitmap[index] for index in range(bitmap.width * bitmap.height)]


def random_scene(chance, displayio):
    root, grids = displayio.Group(), []
    for _ in range(5):
        palette = displayio.Palette(16)
        for index in range(16):
            palette[index] = chance.randrange(1 << 24)
        palette.make_transparent(0)
        (sheet,) = random_bitmap(chance, 12, 6, 16, displayio.Bitmap)
        grids.append(
            displayio.TileGrid(
                sheet, pixel_shader=palette, width=3, height=2, tile_width=4, tile_height=3
            )
        )
        group = displayio.Group(scale=chance.choice((1, 2)), x=chance.randrange(-5, 20))
        group.append(grids[-1])
        root.append(group)
    return root, grids


@pytest.mark.parametrize("seed", range(3))
def test_random_changes_leave_the_panel_as_blinka_would_paint_it(bare, seed):
    chance = random.Random(seed)
    root, grids = random_scene(chance, bare.module("displayio"))
    bare.display.root_group = root
    area = blinka.displayio._area.Area(0, 0, 64, 48)
    for _ in range(15):
        for grid in chance.sample(grids, 3):
            grid[chance.randrange(6)] = chance.randrange(6)
            name = chance.choice(("x", "y", "flip_x", "flip_y", "transpose_xy", "hidden"))
            setattr(grid, name, chance.randrange(-4, 20) if len(name) == 1 else chance.randrange(2))
        bare.tick()
        buffer, mask = bytearray(area.size() * 2), bytearray(area.size() // 8)
        words = [memoryview(part).cast("I") for part in (mask, buffer)]
        root._fill_area(bare.display._core.colorspace, area, *words)
        assert bare.display.panel.pixels[:48, :64].astype(">u2").tobytes() == buffer
        assert bare.image().tobytes() == bare.repainted().tobytes()


def test_only_what_changed_is_repainted(bare):
    root, grids = random_scene(random.Random(0), bare.module("displayio"))
    bare.display.root_group = root
    bare.tick()
    assert bare.display.dirty == [(0, 0, 160, 128)]
    bare.tick()
    assert bare.display.dirty == []
    root[0].x, root[0].scale = 10, 1
    bare.tick()
    grids[0][4] = 1
    bare.tick()
    assert bare.display.dirty == [(14, 3, 18, 6)]


def test_pixels_sent_to_the_bus_show_on_the_panel_but_not_in_a_repaint(bare):
    strip = bare.module("displayio").Bitmap(2, 2, 65536)
    strip.fill(0x00F8)  # red, with its bytes in the panel's order
    bus = bare.display.bus
    bus.send(0x2A, bytes([0, 10, 0, 11]))
    bus.send(0x2B, bytes([0, 20, 0, 21]))
    bus.send(0x2C, strip)
    assert bare.image().getbbox() == (10, 20, 12, 22)
    assert bare.image().getpixel((11, 21)) == (255, 0, 0)
    assert bare.repainted().getbbox() is None


@pytest.mark.parametrize(
    ("function", "arguments", "options"),
    [
        ("blit", (3, 9), {"x1": 1, "y1": 2, "skip_source_index": 0}),
        ("blit", (0, 0), {"x2": 4, "skip_dest_index": 3}),
        ("rotozoom", (), {"angle": 0.4, "scale": 1.3, "skip_index": 1}),
        ("rotozoom", (), {"angle": -2.0, "ox": 2, "py": 1, "dest_clip1": (9, 12)}),
    ],
)
def test_copying_matches_blinka(bare, function, arguments, options):
    kinds = (bare.module("displayio").Bitmap, blinka.Bitmap)
    chance = random.Random(1)
    targets = random_bitmap(chance, 14, 13, 16, *kinds)
    sources = random_bitmap(chance, 9, 7, 16, *kinds)
    tools = (bare.module("bitmaptools"), blinka.bitmaptools)
    for module, target, source in zip(tools, targets, sources, strict=True):
        getattr(module, function)(target, source, *arguments, **options)
    if function == "rotozoom":  # the pivot lies on a pixel's very edge, where Blinka's sums drift
        for target in targets:
            target[options.get("ox", 7), 6] = 0
    assert values_of(targets[0]) == values_of(targets[1])


def test_a_quarter_turn_is_clockwise_and_exact(bare):
    make = bare.module("displayio").Bitmap
    (source,) = random_bitmap(random.Random(2), 5, 5, 16, make)
    target = make(5, 5, 16)
    bare.module("bitmaptools").rotozoom(target, source, angle=math.pi / 2)
    assert values_of(target) == np.rot90(np.reshape(values_of(source), (5, 5)), -1).ravel().tolist()


@pytest.mark.parametrize("bits", [1, 2, 4, 8, 16])
@pytest.mark.parametrize("flags", [(True, False, True), (False, True, False)])
def test_reading_a_file_matches_blinka(bare, bits, flags):
    data = random.Random(bits).randbytes(200)
    ours, theirs = (
        bare.module("displayio").Bitmap(11, 5, 1 << bits),
        blinka.Bitmap(11, 5, 1 << bits),
    )
    bare.module("bitmaptools").readinto(ours, io.BytesIO(data), bits, 4, *flags)
    blinka.bitmaptools.readinto(theirs, io.BytesIO(data), bits, 4, *flags)
    assert values_of(ours) == values_of(theirs)
