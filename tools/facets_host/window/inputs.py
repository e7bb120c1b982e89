"""Turns the keyboard and gamepads into the handheld's eight keys."""

from collections import deque
from collections.abc import Hashable, Iterator

import pygame
from pygame._sdl2 import controller

_KEYBOARD = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    **dict.fromkeys((pygame.K_z, pygame.K_a, pygame.K_SPACE), "a"),
    **dict.fromkeys((pygame.K_x, pygame.K_b, pygame.K_BACKSPACE), "b"),
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_p), "start"),
    **dict.fromkeys((pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_c), "select"),
}
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "select",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
# Of 32,767. The gap keeps a stick at the edge of its dead zone from chattering.
_STICK_PRESSES = 18_000
_STICK_RELEASES = 12_000
_THE_KEYBOARD = -1  # gamepads are numbered from 0


class Inputs:
    def __init__(self) -> None:
        controller.init()
        self._gamepads: list[controller.Controller] = []  # one reports only while it is open
        self._held: dict[tuple[int, Hashable], str] = {}  # by device and control
        self._changes: deque[tuple[str, bool]] = deque()

    def handle(self, event: pygame.event.Event, in_play: bool) -> None:
        if event.type == pygame.KEYDOWN:
            escape = "start" if in_play else "b"
            key = escape if event.key == pygame.K_ESCAPE else _KEYBOARD.get(event.key)
            self._set((_THE_KEYBOARD, event.key), key)
        elif event.type == pygame.KEYUP:
            self._set((_THE_KEYBOARD, event.key), None)
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            self._set((event.instance_id, event.button), _BUTTONS.get(event.button))
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._set((event.instance_id, event.button), None)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            source = (event.instance_id, _AXES[event.axis])
            needed = _STICK_RELEASES if source in self._held else _STICK_PRESSES
            pushed = abs(event.value) >= needed
            self._set(source, _AXES[event.axis][event.value > 0] if pushed else None)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self._gamepads.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._gamepads = [gamepad for gamepad in self._gamepads if gamepad.attached()]
            for control in [held for held in self._held if held[0] == event.instance_id]:
                self._set(control, None)

    def changes(self) -> Iterator[tuple[str, bool]]:
        """Yields a tick's worth: one change a key, or the polled stick would miss a quick tap."""
        changed = set()
        while self._changes and self._changes[0][0] not in changed:
            changed.add(self._changes[0][0])
            yield self._changes.popleft()

    def _set(self, source: tuple[int, Hashable], key: str | None) -> None:
        """A key is down while any of its controls is."""
        before = set(self._held.values())
        self._held.pop(source, None)
        if key is not None:
            self._held[source] = key
        after = set(self._held.values())
        self._changes.extend((key, False) for key in before - after)
        self._changes.extend((key, True) for key in after - before)
