"""Finds text that a player could not read in full, on any screen of the simulator.

    with watching() as checker, switch_on() as sim:
        ...
        checker.look(sim)
    assert not checker.faults

Text that is cut off is noticed as it is written. The rest is found by `look`, which goes by the
displayio tree alone. What is sent straight to the panel, such as a game's cover, is not seen.
"""

import contextlib
import copy
import functools
import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from unittest import mock

import numpy as np

from facets_host.simulator import compositor
from facets_host.simulator.interpreter import Interpreter
from facets_host.simulator.layers import Palette, TileGrid
from facets_host.simulator.panel import HEIGHT, WIDTH

# An overlay, such as a notice, may cover text. So may a layer of the screen itself, if a module,
# class or function with one of these in its name had a part in making it.
MEANT_TO_COVER = re.compile(
    r"banner|dialog|toast"
    r"|ClueLine|FieldView|CrashView",  # Rainbow's news, its field over the sky, its blue screen
    re.IGNORECASE,
)
_PARKED = 50  # A layer that is this far off the screen has been put out of sight.
_SHADOW = 2  # the furthest that the same letters may be shifted, as a shadow or a second colour

_INK = Palette(2)
_INK.make_transparent(0)


@contextlib.contextmanager
def watching():
    """Follows every simulator that starts inside it."""
    checker = Checker()
    load, make = Interpreter._load, TileGrid.__init__

    def loading(interpreter, name):
        module = load(interpreter, name)
        if name == "facets.ui.text":
            module.font.is_font = True
            checker.watch_text(module)
        return module

    def making(grid, *arguments, **keywords):
        make(grid, *arguments, **keywords)
        grid.makers = _callers()

    with (
        mock.patch.object(Interpreter, "_load", loading),
        mock.patch.object(TileGrid, "__init__", making),
    ):
        yield checker


class Checker:
    def __init__(self):
        self.faults = set()
        self._looked_at = set()

    def watch_text(self, module):
        text, spread = module.Text, module.spread
        show, show_wrapped, digits = text.show, text.show_wrapped, text.digits

        def showing(box, words, *more, **keywords):
            if len(words.encode() if isinstance(words, str) else words) > box.columns:
                self._note(f"{words!r} is cut off at {box.columns} columns")
            show(box, words, *more, **keywords)

        def wrapping(box, words, *more, **keywords):
            if any(module.wrap(words, box.columns)[box.rows :]):
                self._note(f"{words!r} is cut off at {box.rows} rows")
            show_wrapped(box, words, *more, **keywords)

        def counting(box, number, start, end, minimum):
            if len(str(number)) > end - start:
                self._note(f"{number} is cut off at {end - start} digits")
            digits(box, number, start, end, minimum)

        def spreading(left, right, columns):
            if left[-1:].strip(" ") and right[:1].strip(" ") and len(left + right) >= columns:
                self._note(f"{left!r} runs into {right!r}")
            return spread(left, right, columns)

        text.show, text.show_wrapped, text.digits = showing, wrapping, counting
        module.spread = spreading

    def look(self, sim):
        """Checks the screen as it stands. Returns a value that differs if its text does."""
        parts = list(sim.display.root_group)  # the screen, and then the overlays
        layers = list(_layers(parts[:1]))
        layers += [replace(layer, is_overlay=True) for layer in _layers(parts[1:])]
        layers = [layer for layer in layers if not layer.is_parked]
        for index, text in enumerate(layers):
            if not text.is_text:
                continue
            above = [layer for layer in layers[index + 1 :] if _meet(text.box, layer.box)]
            sight = tuple(layer.looks for layer in (text, *above))
            if sight not in self._looked_at:
                self._looked_at.add(sight)
                self.faults.update(_faults(text, above))
        return tuple((layer.looks, layer.colours) for layer in layers if layer.is_text)

    def _note(self, fault):
        self.faults.add(f"{fault} ({_place(_callers())})")


def _faults(text, above):
    ink = text.mask(text.box, ink=True)
    ys, xs = np.nonzero(ink)
    xs, ys = xs + text.box[0], ys + text.box[1]
    if ((xs < 0) | (xs >= WIDTH) | (ys < 0) | (ys >= HEIGHT)).any():
        yield f"{text} runs off the screen"
    covers = [layer for layer in above if layer.is_overlay or layer.purposes - text.purposes]
    for layer in covers:
        ink &= ~layer.mask(text.box)
    for layer in above:
        if layer in covers or _is_overprint(text, layer):
            continue
        if layer.is_text and (ink & layer.mask(text.box, ink=True)).any():
            yield f"{text} is overlapped by {layer}"
        elif (ink & layer.mask(text.box)).any():
            yield f"{text} is covered by {layer}"


def _is_overprint(lower, upper):
    """The same letters again, or some of them, with no paper."""
    shifts = np.subtract(lower.box, upper.box)
    if not upper.is_text or abs(shifts).max() > _SHADOW or (shifts[:2] != shifts[2:]).any():
        return False
    return not (upper.mask(upper.box) & ~lower.mask(lower.box, ink=True)).any()


@dataclass(eq=False)
class _Layer:
    """A grid, or all those of a heading or a label."""

    grids: list
    is_text: bool
    words: str = ""
    is_overlay: bool = False

    def __post_init__(self):
        areas = [grid._current_area for grid in self.grids]
        self.box, *others = [(area.x1, area.y1, area.x2, area.y2) for area in areas]
        for box in others:
            self.box = *map(min, self.box[:2], box[:2]), *map(max, self.box[2:], box[2:])

    def __str__(self):
        what = repr(self.words) if self.words else "a heading" if self.is_text else "a picture"
        return f"{what} ({_place(self.grids[0].makers)})"

    @property
    def is_parked(self):
        return not _meet(self.box, (-_PARKED, -_PARKED, WIDTH + _PARKED, HEIGHT + _PARKED))

    @property
    def purposes(self):
        names = " ".join(f"{Path(path).stem} {name}" for path, name, _ in self.grids[0].makers)
        return set(MEANT_TO_COVER.findall(names))

    @property
    def colours(self):
        return self.grids[0].pixel_shader._rgb565[:2].tobytes()

    @functools.cached_property
    def looks(self):
        """All that decides what is found of it."""
        return self.box, *(
            (grid.makers, bytes(grid._tiles), _pixels(grid), grid.flip_x, grid.flip_y, grid.x)
            for grid in self.grids
        )

    def mask(self, box, ink=False):
        """Which pixels of `box` it fills, or with `ink` which are its letters'."""
        left, top, right, bottom = box
        mask = np.zeros((bottom - top, right - left), bool)
        for grid in self.grids:
            if ink:
                grid = copy.copy(grid)
                grid._pixel_shader = _INK
            if found := compositor.sample(grid, box):
                (x1, y1, x2, y2), _, opaque = found
                mask[y1 - top : y2 - top, x1 - left : x2 - left] |= opaque
        return mask


def _pixels(grid):
    return hasattr(grid.bitmap, "is_font") or hash(grid.bitmap._pixels.tobytes())


def _layers(group):
    """Those that show, bottom first."""
    for layer in group:
        if layer.hidden:
            continue
        if isinstance(layer, TileGrid):
            is_font = hasattr(layer.bitmap, "is_font")
            words = bytes(layer._tiles).decode().strip(" ") if is_font else ""
            yield _Layer([layer], bool(words), words)
        elif not any(kind.__name__ in ("Heading", "LabelBase") for kind in type(layer).__mro__):
            yield from _layers(layer)
        elif grids := list(compositor.layers(layer)):
            yield _Layer(grids, True, getattr(layer, "text", ""))


def _meet(one, other):
    return one[1] < other[3] and other[1] < one[3] and one[0] < other[2] and other[0] < one[2]


def _callers():
    """The board's own functions that are running, innermost first."""
    found, frame = [], sys._getframe(2)
    while frame:
        code = frame.f_code
        if frame.f_globals.get("__name__", "").startswith("facets."):
            found.append((code.co_filename, code.co_qualname, frame.f_lineno))
        frame = frame.f_back
    return tuple(found)


def _place(callers):
    """The innermost line that is not the toolkit's."""
    for path, _, line in callers:
        name = Path(path).as_posix().rpartition("lib/facets/")[2]
        if not name.startswith("ui/"):
            return f"{name}:{line}"
    return "not in lib/facets"
