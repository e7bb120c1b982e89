"""Once in each frame of a turn: the six kinds of orb at its angle, and every cell's place."""

from __future__ import annotations

import math
from struct import pack_into

import bitmaptools
from micropython import const

from facets.games.match.art_view import SIZE
from facets.games.match.board import COLOURS
from facets.games.twist.play import SWELL_TICKS, TURNING

if False:  # for the type checker
    from typing import Any

_WIDTH = const(16)  # of a cell
_LARGE = const(13)  # an orb's width as it draws in or swells
_SMALL = const(11)
_RADIANS = math.pi / 1800  # in a tenth of a degree


def turn(motion: Any) -> None:
    """Fill the `orbs` of a TurningMotion, and list them by strip."""
    play = motion.play
    is_moving = play.phase == TURNING and play.clock < play.length - SWELL_TICKS
    width = motion.width = _SMALL if is_moving else _LARGE
    angle = play.angle() * _RADIANS if play.phase == TURNING else 0.0
    left = 0 if is_moving else 2  # A large one is where it stands in its cell.
    first, end = (left, 0), (left + width, width)
    pixels = motion.art.pixels
    ground = motion.canvas.ground
    source = motion.orb
    picture = COLOURS
    for orb in motion.orbs:
        pack_into("512s", source, 0, pixels[picture])
        picture += 1
        orb.fill(ground)
        bitmaptools.rotozoom(  # type: ignore[call-arg]  # the stub lacks the defaults
            orb,
            source,
            ox=left + width // 2,
            oy=width // 2,
            dest_clip0=first,
            dest_clip1=end,
            angle=angle,
            scale=0.8 if is_moving else 0.87,
        )
    _place(motion, math.cos(angle), math.sin(angle))


def _place(motion: Any, cos: float, sin: float) -> None:
    """In 256ths of a pixel. The rows close up as far as keeps the corners in the frame."""
    board = motion.play.rules.board
    centre = board.size // 2
    pitch = 256 * min(_WIDTH, (SIZE - motion.width) / 2 / centre / (cos + sin))
    along = int(cos * pitch)  # from one orb to the next in a row
    across = int(sin * pitch)
    middle = (SIZE - motion.width) * 128 + 128
    xs = motion.xs
    ys = motion.ys
    links = motion.links
    firsts = motion.firsts
    size = board.size
    firsts[:] = b"\0\0\0\0\0\0\0"
    left = middle - centre * (along - across)  # where the row starts
    top = middle - centre * (across + along) + 256 * _WIDTH  # past the strip's margin
    for first in range(size + 1, (size + 1) * (size + 1), size + 1):
        x = left
        y = top
        left -= across
        top += along
        for cell in range(first, first + size):
            xs[cell] = x >> 8 & _WIDTH - 1
            ys[cell] = y >> 8
            strip = x >> 12
            links[cell] = firsts[strip]
            firsts[strip] = cell
            x += along
            y += across
