"""The dragon's portraits, each 64x48. It leans in from the right, and faces the hero."""

from PIL.Image import Image

from facets.ui import theme
from facets_art.paint import Mask, Painting, Point, grown, moved, placed, points, smoothed
from facets_art.palette import GREY, ORANGE, RED, YELLOW
from facets_host.games.slide.cover import _BONE, _SCALES, _WING, _flame

_FLASH = (RED[0], RED[2], RED[3], RED[4], theme.WHITE)
_ASH = (theme.NIGHT, *GREY[:4])
_BELLY = (ORANGE[1], _BONE[1], _BONE[2])
_EMBERS = (RED[2], ORANGE[2], YELLOW[2])


class _Head:
    """Its eye is at x, y. `tilt` raises the snout, and `gape` drops the jaw, in degrees."""

    def __init__(self, x: int, y: int, tilt: int, gape: int) -> None:
        self.x, self.y, self.tilt, self.gape = x, y, tilt, gape

    def at(self, text: str, jaw: bool = False) -> list[Point]:
        path = points(text)
        spots = [point[:2] for point in path]
        if jaw:
            spots = placed([(u - 5, v - 8) for u, v in spots], 5, 8, 1, -self.gape)
        spots = placed(spots, self.x, self.y, 1, self.tilt)
        return [(*spot, *point[2:]) for spot, point in zip(spots, path, strict=True)]

    def eye(self, scene: Painting) -> Mask:
        return scene.polygon(self.at("-4,1 3,-2 3,1 0,2"))


def _body(scene: Painting, head: _Head, scales: tuple[int, ...], hot: bool) -> None:
    droop = max(head.y - 19, 0)
    scene.solid(scene.polygon([(50, 30), (52, 4 + droop), (64, droop - 2), (64, 40)]), _WING, 3)
    for tip in (16, 26):
        scene.fill(scene.stroke([(52, 4 + droop), (64, tip + droop)]), _WING[1])
    spine = smoothed([(head.x + 6, head.y + 4, 7), (58, 30, 8), (52, 41, 9), (58, 52, 13)])
    body = scene.stroke(spine)
    scene.solid(body, scales, 4)
    belly = body & ~moved(body, 6, 0) & (scene.y > head.y + 8)
    scene.shade(belly, _EMBERS if hot else _BELLY, 1 - scene.y % 3 / 2, 0)
    scene.solid(scene.stroke("56,39,4 49,43,3 43,44,2.4"), scales, 2)
    for x in (38, 42, 46):
        scene.solid(scene.stroke([(x + 2, 44, 1.2), (x - 1, 46, 0.5)]), _BONE, 1)


def _dragon(
    head: _Head, scales: tuple[int, ...] = _SCALES, hot: bool = False, shut: bool = False
) -> Painting:
    scene = Painting(64, 48)
    at = head.at
    _body(scene, head, scales, hot)
    scene.solid(scene.stroke(smoothed(at("1,-5,2 4,-11,1.6 3,-16,.4"))), _BONE, 1)
    scene.solid(scene.polygon(at("8,0 18,-1 14,4 17,9 11,9 12,14 6,10")), _WING, 1)
    throat = scene.polygon(at("-17,5 3,4") + at("3,10 -15,9", jaw=True))
    scene.shade(throat, _EMBERS if hot else (RED[0], RED[1]), 1 - scene.away(*at("-2,8")[0]) / 18)
    scene.solid(scene.stroke(at("5,9,4 -5,10,2.4 -16,10,1.6", jaw=True)), scales, 2)
    for u in (-15, -11, -7):
        scene.fill(scene.polygon(at(f"{u - 1},8 {u},5.6 {u + 1},8", jaw=True)), theme.WHITE)
    skull = scene.stroke(at("4,1,7 -5,2.5,4.4 -16,3.5,3")) | scene.stroke(at("-15,.5 -15,.5"), 2.2)
    scene.solid(skull, scales, 3)
    for u in (-17, -13, -9, -5):
        scene.fill(scene.polygon(at(f"{u - 1},7 {u},9.6 {u + 0.6},7")), theme.WHITE)
    scene.solid(scene.stroke(smoothed(at("6,-3,2.4 12,-7,1.9 13,-15,.4"))), _BONE, 1)
    scene.fill(scene.stroke(at("-16,1 -15,1"), 0.7), YELLOW[2] if hot else theme.NIGHT)
    if shut:
        scene.fill(scene.stroke(at("-3,-2 2,2"), 0.7) | scene.stroke(at("-3,2 2,-2")), theme.NIGHT)
        return scene
    scene.fill(grown(head.eye(scene)), theme.NIGHT)
    scene.fill(head.eye(scene), RED[2] if hot else YELLOW[2])
    scene.fill(scene.stroke(at("0,-1 0,2"), 0.5), theme.WHITE if hot else theme.NIGHT)
    scene.fill(scene.stroke(at("-5,-1 4,-5"), 0.8), scales[4])
    return scene


def _lurking() -> Painting:
    """A shape in the dark, with an eye."""
    head = _Head(50, 19, -4, 0)
    scene = _dragon(head)
    shape = scene.rgba[..., 3] > 0
    scene.fill(shape, theme.NIGHT)
    scene.fill(grown(head.eye(scene)), RED[0])
    scene.fill(head.eye(scene), YELLOW[2])
    scene.fill(scene.stroke(head.at("0,-1 0,2"), 0.5), RED[1])
    return scene


def _breathing(step: int) -> Painting:
    scene = _dragon(_Head(45, 16, -8, 30), hot=True)
    _flame(scene, f"30,31,4 22,{25 - step},5 {15 - 2 * step},{20 + 2 * step},1")
    _flame(scene, f"42,26,1.5 33,29,4 26,{33 - step},{8 + step} 20,{35 + 2 * step},7 14,39,2")
    return scene


def _smoke(step: int) -> Painting:
    scene = Painting(64, 48)
    if not step:
        scene = _dragon(_Head(45, 33, -6, 4), _ASH, shut=True)
    for x, y, radius in ((34, 36, 5), (52, 26, 7), (42, 27, 6), (46, 39, 6), (55, 40, 5)):
        puff = scene.disc(x, y - 9 * step, radius - 1 - step)
        if step:
            scene.solid(puff, GREY, 2)
        else:
            _flame(scene, f"{x},{y + 2},{radius} {x - 1},{y - 5},{radius - 1} {x + 2},{y - 17},.6")
    if step:
        for x, y in ((37, 44), (43, 44), (49, 44), (55, 44), (40, 42), (46, 41), (52, 42)):
            scene.solid(scene.disc(x, y, 2.8, 1.6), YELLOW, 1, ORANGE[0])
    return scene


def portraits() -> dict[str, Image]:
    """The board's code expects the first three where they are."""
    scenes = {
        "lurk": _lurking(),
        "calm": _dragon(_Head(45, 18, -6, 7)),
        "fume": _dragon(_Head(46, 17, 4, 20), hot=True),
        "roar": _dragon(_Head(46, 17, 20, 48)),
        "fire0": _breathing(0),
        "fire1": _breathing(1),
        "hurt": _dragon(_Head(48, 17, 26, 30), _FLASH, shut=True),
        "slump": _dragon(_Head(45, 31, -10, 6), shut=True),
        "blaze": _smoke(0),
        "smoke": _smoke(1),
    }
    return {name: scene.image() for name, scene in scenes.items()}
