"""Drawing helpers. Pictures are RGBA Pillow images, and colours are 0xRRGGBB."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from PIL import Image as Images
from PIL import ImageDraw, ImageFilter
from PIL.Image import Image

from facets.ui import theme

_FONTS = Path(__file__).parent / "fonts"


def rgba(colour: int) -> tuple[int, int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255, 255


def blank(width: int, height: int, colour: int | None = None) -> Image:
    return Images.new("RGBA", (width, height), (0, 0, 0, 0) if colour is None else rgba(colour))


def pixels(art: str, ramp: Sequence[int] = (), **legend: int) -> Image:
    """Pixel art from text: `.` is clear, digits index `ramp`, `w` is white, `k` is the outline.

    Other letters are named in `legend`.
    """
    colours: Mapping[str, int] = {
        "w": theme.WHITE,
        "k": theme.NIGHT,
        **{str(shade): colour for shade, colour in enumerate(ramp)},
        **legend,
    }
    rows = art.split()
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"Rows of unequal length in:{art}")
    picture = blank(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark != ".":
                picture.putpixel((x, y), rgba(colours[mark]))
    return picture


def paste(onto: Image, picture: Image, x: int, y: int) -> Image:
    onto.paste(picture, (x, y), picture)
    return onto


def box(onto: Image, x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> None:
    corners = (x, y, x + width - 1, y + height - 1)
    ImageDraw.Draw(onto).rounded_rectangle(corners, radius, rgba(colour))


def silhouette(picture: Image, colour: int) -> Image:
    shape = blank(*picture.size)
    shape.paste(rgba(colour), mask=picture.getchannel("A"))
    return shape


def outlined(picture: Image, colour: int = theme.NIGHT, corners: bool = False) -> Image:
    """One pixel bigger on each side."""
    result = blank(picture.width + 2, picture.height + 2)
    shape = silhouette(picture, colour)
    if corners:
        paste(result, shape, 1, 1)
        result.paste(rgba(colour), mask=result.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    for x, y in ((1, 0), (0, 1), (2, 1), (1, 2)):
        paste(result, shape, x, y)
    return paste(result, picture, 1, 1)


def centred(picture: Image, width: int, height: int) -> Image:
    x, y = (width - picture.width) // 2, (height - picture.height) // 2
    return paste(blank(width, height), picture, x, y)


def tiled(pictures: Iterable[Image], columns: int) -> Image:
    """A sheet of equal pictures, row by row. One column makes the stack that help.bmp is."""
    tiles = list(pictures)
    width, height = tiles[0].size
    sheet = blank(width * columns, height * -(-len(tiles) // columns))
    for index, tile in enumerate(tiles):
        paste(sheet, tile, index % columns * width, index // columns * height)
    return sheet


def font_sheet(name: str, colour: int = theme.WHITE) -> Image:
    """fonts/<name>.txt has 16 glyphs to a block, with a space between them."""
    text = (_FONTS / f"{name}.txt").read_text(encoding="ascii")
    return pixels(text.replace(" ", "").replace("#", "i"), i=colour)


def words(text: str, colour: int = theme.WHITE) -> Image:
    """A line in the small font, 6x10 a character. It may hold facets.ui.icons."""
    sheet = font_sheet("small", colour)
    corners = [(ord(character) % 16 * 6, ord(character) // 16 * 10) for character in text]
    return tiled((sheet.crop((x, y, x + 6, y + 10)) for x, y in corners), len(text))


def icon_plate(ramp: Sequence[int]) -> Image:
    """The 28x28 tile that a game's menu picture stands on; the picture has the inner 24x24."""
    plate = blank(28, 28)
    box(plate, 0, 0, 28, 28, theme.NIGHT, 4)
    box(plate, 1, 1, 26, 26, ramp[1], 3)
    box(plate, 1, 1, 25, 25, ramp[3], 3)
    box(plate, 2, 2, 24, 24, theme.WELL, 2)
    return plate


def help_strip() -> Image:
    """The 128x36 ground of one help page's picture."""
    strip = blank(128, 36)
    box(strip, 0, 0, 128, 36, theme.WELL, 3)
    return strip


def radial(size: int, colour_at: Callable[[float, float], int | None]) -> Image:
    """A picture from a rule on each pixel's offset from the centre."""
    picture = blank(size, size)
    for y in range(size):
        for x in range(size):
            colour = colour_at(x - (size - 1) / 2, y - (size - 1) / 2)
            if colour is not None:
                picture.putpixel((x, y), rgba(colour))
    return picture


def arrow() -> Image:
    return pixels("....w.. ....ww. wwwwwww ....ww. ....w..", w=theme.GOLD)


def place_row(onto: Image, pictures: Iterable[Image | None], x: int, y: int, pitch: int) -> Image:
    for index, picture in enumerate(pictures):
        if picture:
            paste(onto, picture, x + index * pitch, y)
    return onto
