"""Sheets that the board cannot read are converted, with their pixels kept."""

import io
import struct

import numpy as np
import pytest
from PIL import Image

from facets_host import paths, sheets
from facets_host.errors import FacetsError
from untidy import with_colours_last


def picture(colours):
    palette = np.random.default_rng(colours).integers(0, 255, (colours, 3), np.uint8)
    palette[-1] = sheets.TRANSPARENT
    return Image.fromarray(palette[np.arange(37 * 21).reshape(21, 37) % colours])


@pytest.fixture
def convert(tmp_path):
    def run(sheet, kind="BMP"):
        path = tmp_path / "sheet.bmp"
        path.write_bytes(sheet) if isinstance(sheet, bytes) else sheet.save(path, kind)
        return sheets.for_the_board("sheet.bmp", path, print)

    return run


def colours_of(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


@pytest.mark.parametrize(("colours", "bits"), [(2, 1), (16, 4), (17, 8), (256, 8)])
def test_true_colour_becomes_as_few_bits_as_keep_it_exact(convert, colours, bits):
    data = convert(picture(colours))
    assert struct.unpack_from("<HI", data, 28) == (bits, 0)
    assert colours_of(data).tobytes() == picture(colours).tobytes()


def test_too_many_colours_are_reduced_but_magenta_stays_exact(convert):
    result = colours_of(convert(picture(700)))
    assert len(result.getcolors()) <= 256
    assert result.getpixel((699 % 37, 699 // 37)) == sheets.TRANSPARENT


def test_see_through_pixels_of_a_renamed_png_become_magenta(convert):
    image = Image.new("RGBA", (2, 1))
    image.putpixel((1, 0), (1, 2, 3, 255))
    assert colours_of(convert(image, "PNG")).tobytes() == bytes([*sheets.TRANSPARENT, 1, 2, 3])


def test_a_run_length_sheet_is_unpacked_with_the_colours_in_use_in_order(convert):
    runs = bytes([3, 2, 1, 0, 0, 0, 0, 1])
    info = struct.pack("<IiiHHII8xI4x", 40, 4, 1, 1, 8, 1, len(runs), 3)
    table = bytes([9, 9, 9, 0, 255, 0, 255, 0, 1, 2, 3, 0])
    data = convert(struct.pack("<2sI4xI", b"BM", 74, 66) + info + table + runs)
    assert struct.unpack_from("<HI", data, 28) == (1, 0)
    assert data[54:62] == table[:4] + table[8:]
    assert Image.open(io.BytesIO(data)).tobytes() == bytes([1, 1, 1, 0])


def test_an_indexed_sheet_is_not_touched(convert, tmp_path):
    assert convert(picture(5).quantize()) == (tmp_path / "sheet.bmp").read_bytes()


def test_a_palette_is_reduced_to_the_colours_in_use(convert):
    stock = (paths.HANDHELD / "sprites/gems/gems.bmp").read_bytes()
    assert convert(with_colours_last(stock)) == stock


def test_a_bad_sheet_is_named_with_its_cause(convert):
    whole = convert(picture(16))
    for sheet, cause in (
        (b"text", "not a BMP"),
        (whole[:-40], "truncated"),
        (Image.new("1", (1025, 1)), "1025x1"),
    ):
        with pytest.raises(FacetsError, match=f"sheet.bmp .*{cause}"):
            convert(sheet)
