"""Shows the panel, enlarged by a whole number and centred, over its footer."""

import os
from collections.abc import Collection

import pygame

from facets_host.errors import FacetsError
from facets_host.simulator import panel
from facets_host.simulator.compositor import Box
from facets_host.simulator.display import Display
from facets_host.simulator.machine import LIGHTS
from facets_host.window import footer
from facets_host.window.quiet import quietly

_TITLE = "Facets"
_BLIND_DRIVERS = ("dummy", "offscreen", "evdev")
_FULL_BACKLIGHT = 0.7  # the handheld's default, which a monitor shows undimmed
_GAMMA = 2.2
_OUTLINE_FRAMES = 10  # one frame would be too brief to see
_REPAINTED = "red"
_SENT_DIRECTLY = "cyan"


def lay_out(window: tuple[int, int]) -> tuple[pygame.Rect, pygame.Rect]:
    """Returns where the panel and the footer go in a window of that size."""
    scale = max(1, window[0] // panel.WIDTH)
    while scale > 1 and _size(scale)[1] > window[1]:
        scale -= 1
    whole = pygame.Rect((0, 0), _size(scale))
    whole.center = window[0] // 2, window[1] // 2
    area = pygame.Rect(whole.topleft, (whole.width, panel.HEIGHT * scale))
    return area, pygame.Rect(area.bottomleft, (whole.width, footer.height(scale)))


def _size(scale: int) -> tuple[int, int]:
    return panel.WIDTH * scale, panel.HEIGHT * scale + footer.height(scale)


class View:
    def __init__(self, scale: int, outline_dirty: bool) -> None:
        self._outline_dirty = outline_dirty
        self._shown: object = None
        self._fullscreen = False
        self._outlines: list[tuple[Box, str]] = []
        self._outline_age = 0
        try:
            with quietly():
                pygame.display.init()
            # With no screen, SDL falls back on a driver that draws nowhere.
            if pygame.display.get_driver() in _BLIND_DRIVERS and not os.getenv("SDL_VIDEODRIVER"):
                raise pygame.error("no display")
            self._window = pygame.Window(_TITLE, _size(scale), resizable=True)
            self._window.minimum_size = _size(1)
            self._window.get_surface()
        except pygame.error as error:
            raise FacetsError(
                f"there is no screen to open a window on ({error}). "
                "`facets replay FILE --shot PNG` plays without one"
            ) from None

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def invalidate(self) -> None:
        self._shown = None

    def show(
        self, display: Display, lights: bytes = bytes(3 * LIGHTS), held: Collection[str] = ()
    ) -> None:
        surface = self._window.get_surface()
        outlines = self._latest_outlines(display) if self._outline_dirty else []
        pixels = display.panel.pixels
        wanted = (
            pixels.tobytes(),
            display.brightness,
            surface.get_size(),
            outlines,
            lights,
            {*held},
        )
        if wanted == self._shown:
            return
        self._shown = wanted

        rgb = panel.RGB.take(pixels, axis=0).tobytes()
        frame = pygame.image.frombytes(rgb, (panel.WIDTH, panel.HEIGHT), "RGB").convert(surface)
        light = round(255 * min(1, display.brightness / _FULL_BACKLIGHT) ** (1 / _GAMMA))
        if light < 255:
            frame.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
        area, below = lay_out(surface.get_size())
        scale = area.width // panel.WIDTH
        surface.fill("black")
        surface.blit(pygame.transform.scale(frame, area.size), area)
        footer.draw(surface, below, lights, held)
        for (left, top, right, bottom), colour in outlines:
            edges = (left * scale, top * scale, (right - left) * scale, (bottom - top) * scale)
            pygame.draw.rect(surface, colour, pygame.Rect(edges).move(area.topleft), width=1)
        self._window.flip()

    def _latest_outlines(self, display: Display) -> list[tuple[Box, str]]:
        fresh = [(box, _REPAINTED) for box in display.dirty]
        fresh += [(box, _SENT_DIRECTLY) for box in display.panel.direct_boxes]
        self._outline_age += 1
        if fresh or self._outline_age > _OUTLINE_FRAMES:
            self._outlines, self._outline_age = fresh, 0
        return self._outlines
