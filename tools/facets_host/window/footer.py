"""The strip under the panel: the five NeoPixels, and which keys are the handheld's buttons."""

import functools
from collections.abc import Collection

import pygame

from facets_host.simulator.machine import LIGHTS

# The handheld's key, its name, and the keyboard's.
_LEGEND = (
    ("", "Move", "Arrows"),
    ("a", "A", "Z"),
    ("b", "B", "X"),
    ("start", "Start", "Enter"),
    ("select", "Select", "Shift"),
)
_DIRECTIONS = ("up", "down", "left", "right")
_CASE, _UNLIT, _KEY, _PRESSED = "#1c1c26", "#34343f", "#4a4a5c", "#ffd23c"
_BRIGHTEST = 7  # The game drives a light at 7 of 255, which on the handheld is plenty.


def height(scale: int) -> int:
    """It has two rows, and stays legible under the smallest panel."""
    return 2 * _row(scale)


def _row(scale: int) -> int:
    return max(12, 8 * scale)


def light_colours(lights: bytes) -> list[tuple[int, int, int]]:
    levels = [min(255, level * 255 // _BRIGHTEST) for level in lights]
    return [(levels[at + 1], levels[at], levels[at + 2]) for at in range(0, len(levels), 3)]


def light_centre(area: pygame.Rect, place: int) -> tuple[int, int]:
    row = area.height // 2
    return area.centerx + (place - LIGHTS // 2) * row, area.top + row // 2


def draw(surface: pygame.Surface, area: pygame.Rect, lights: bytes, held: Collection[str]) -> None:
    row = area.height // 2
    surface.fill(_CASE, area)
    for place, colour in enumerate(light_colours(lights)):
        centre = light_centre(area, place)
        pygame.draw.aacircle(surface, colour if any(colour) else _UNLIT, centre, row * 0.27)
    legend = _legend(row, frozenset(held))
    if legend.get_width() > area.width:
        legend = pygame.transform.smoothscale_by(legend, area.width / legend.get_width())
    surface.blit(legend, legend.get_rect(center=(area.centerx, area.top + row * 7 // 5)))


@functools.lru_cache(maxsize=32)
def _legend(row: int, held: frozenset[str]) -> pygame.Surface:
    pygame.font.init()
    font = pygame.font.Font(None, max(14, row * 7 // 10))
    gap = row // 5
    strip = pygame.Surface((30 * row, font.get_height() + 2 * gap))
    strip.fill(_CASE)
    x = gap
    for key, name, control in _LEGEND:
        is_down = key in held if key else any(way in held for way in _DIRECTIONS)
        x = strip.blit(font.render(name + ":", True, "#b8b8cc"), (x, gap)).right + gap
        word = font.render(control, True, "black" if is_down else "white")
        cap = word.get_rect(topleft=(x + gap, gap)).inflate(2 * gap, 2 * gap)
        pygame.draw.rect(strip, _PRESSED if is_down else _KEY, cap, border_radius=gap)
        strip.blit(word, (x + gap, gap))
        x = cap.right + 4 * gap
    return strip.subsurface(0, 0, x - 3 * gap, strip.get_height())
