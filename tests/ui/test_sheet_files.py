"""Sheets in the forms that paint programs save."""

import io
import struct

import numpy as np
import pytest
from PIL import Image

from facets_art.build import SPRITES
from shell_support import NAMES, play, switch_on

WIDTH, HEIGHT = 13, 6  # so that every depth pads its rows


def bmp(indexes, colours, bits, header=40, top_down=False, padded=False, compression=0):
    height, width = indexes.shape
    rows = np.unpackbits((indexes if top_down else indexes[::-1])[..., None], axis=2)
    rows = rows[..., -bits:].reshape(height, -1)
    pixels = np.packbits(np.pad(rows, ((0, 0), (0, -width * bits % 32)))).tobytes()
    colours = list(colours) + [0] * ((1 << bits) - len(colours)) * (padded or header == 12)
    table = b"".join(int(colour).to_bytes(3 if header == 12 else 4, "little") for colour in colours)
    if header == 12:
        info = struct.pack("<IHHHH", 12, width, height, 1, bits)
    else:
        size = (width, -height if top_down else height)
        used = 0 if padded else len(colours)
        info = struct.pack("<IiiHHI12xI", header, *size, 1, bits, compression, used)
    start = 14 + header + len(table)
    file_header = struct.pack("<2sI4xI", b"BM", start + len(pixels), start)
    return file_header + info.ljust(header, b"\0") + table + pixels


def picture(bits):
    count = min(1 << bits, 40)
    indexes = np.random.default_rng(1).integers(count, size=(HEIGHT, WIDTH), dtype=np.uint8)
    return indexes, [0xFF00FF] + [0x030507 * index for index in range(1, count)]


def by_pillow(mode, form="BMP"):
    file = io.BytesIO()
    Image.open(io.BytesIO(bmp(*picture(8), 8))).convert(mode).save(file, form)
    return file.getvalue()


def colours_of(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB"), int) @ (1 << 16, 1 << 8, 1)


@pytest.fixture(scope="module")
def load():
    with switch_on() as sim:

        def load(data):
            sim.drive.write("sprites/test.bmp", data)
            return sim.module("facets.ui.sheets").Sheet("test", WIDTH, HEIGHT)

        yield load


def shown(sheet):
    return [[sheet.colours[sheet.bitmap[x, y]] for x in range(WIDTH)] for y in range(HEIGHT)]


@pytest.mark.parametrize("bits", [1, 4, 8])
@pytest.mark.parametrize("padded", [False, True])
@pytest.mark.parametrize(
    ("header", "top_down"),
    [(12, False), (40, False), (40, True), (56, False), (108, True), (124, False)],
)
def test_each_depth_header_and_row_order_reads_as_pillow_reads_it(
    load, bits, padded, header, top_down
):
    data = bmp(*picture(bits), bits, header, top_down, padded)
    assert shown(load(data)) == colours_of(data).tolist()


@pytest.mark.parametrize("mode", ["1", "L", "P"])
def test_what_pillow_saves(load, mode):
    assert shown(load(by_pillow(mode))) == colours_of(by_pillow(mode)).tolist()


def test_few_colours_in_a_padded_8_bit_file_take_no_more_memory(load):
    sheet = load(bmp(*picture(4), 8, padded=True))
    assert (len(sheet.palette), sheet.bitmap.bits_per_value) == (16, 4)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (by_pillow("RGB"), "is true colour"),
        (by_pillow("RGBA"), "is true colour"),
        (bmp(*picture(8), 8, compression=1), "is compressed"),
        (bmp(*picture(4), 4, compression=2), "is compressed"),
        (by_pillow("P", "PNG"), "is not a BMP"),
        (b"", "is not a BMP"),
        (bmp(*picture(4), 4)[:-1], "is cut short"),
        (bmp(np.zeros((900, 800), np.uint8), [0], 1)[:60], "is 800x900, but must be 13x6"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sheet_that_cannot_be_used_is_named_from_its_header(load, data, cause):
    with pytest.raises(ValueError, match=f"^sprites/test.bmp {cause}"):
        load(data)


@pytest.fixture(scope="module")
def saved_again():
    """Every sheet top-down in 8 bits, with its palette reversed and padded."""
    files = {}
    for path in SPRITES.rglob("*.bmp"):
        pixels = colours_of(path.read_bytes())
        colours, indexes = np.unique(pixels, return_inverse=True)
        flipped = (len(colours) - 1 - indexes).astype(np.uint8).reshape(pixels.shape)
        name = path.relative_to(SPRITES.parent).as_posix()
        files[name] = bmp(flipped, colours[::-1], 8, 124, top_down=True, padded=True)
    return files


@pytest.mark.parametrize("game", NAMES)
def test_no_game_depends_on_how_its_sheets_were_saved(game, saved_again):
    def pictures(files):
        with switch_on() as sim:
            for name, data in files.items():
                sim.drive.write(name, data)
            sim.power_cycle()
            play(sim, game)
            seen = [sim.image()]
            sim.keys("auto:1 start settle down down a settle right settle")
            return [*seen, sim.image()]

    assert pictures(saved_again) == pictures({})


def surveyed(survey, data, *wanted):
    try:
        return survey(io.BytesIO(data), *wanted)
    except ValueError as error:
        return str(error)


def test_our_own_sheets_are_all_read_the_quick_way():
    with switch_on() as sim:
        survey = sim.module("facets.ui.bmp").survey
        for path in SPRITES.glob("*/*.bmp"):
            assert survey(io.BytesIO(path.read_bytes()), *Image.open(path).size, None)[2]
        assert "facets.ui.bmp_unusual" not in sim.module("sys").modules


@pytest.mark.parametrize("bits", [1, 4, 8])
def test_the_quick_way_agrees_with_the_thorough_one_whatever_byte_is_changed(bits):
    sound = bmp(*picture(bits), bits)
    files = [sound[:size] for size in range(0, len(sound) + 1, 2)] + [
        sound[:at] + bytes([value]) + sound[at + 1 :]
        for at in range(62)
        for value in (0, 1, 4, 8, 12, 255, sound[at] ^ 2)
    ]
    with switch_on() as sim:
        quick, thorough = (
            sim.module(f"facets.ui.{name}").survey for name in ("bmp", "bmp_unusual")
        )
        for data in files:
            for wanted in ((WIDTH, HEIGHT, None), (WIDTH, 2, None), (WIDTH, 2, 1), (WIDTH, 2, 3)):
                assert surveyed(quick, data, *wanted) == surveyed(thorough, data, *wanted)
