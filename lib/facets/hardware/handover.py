"""Going from one program to the other: a reload, with a note in sleep memory for the next run."""

from __future__ import annotations

import json
from binascii import crc32

import alarm
import board
import displayio
import supervisor
from micropython import const

if False:  # for the type checker
    from typing import Any

_AT = const(64)  # clear of safemode.py's bytes. A length, a checksum of 4 bytes, then the text
_TEXT_AT = const(69)
_OFF_SCREEN = const(1000)


def reload(note: list[Any]) -> None:
    """Start code.py again on an empty heap."""
    text = json.dumps(note).encode()
    alarm.sleep_memory[_AT : _TEXT_AT + len(text)] = header(text) + text
    supervisor.reload()


def take_note() -> Any:
    """What `reload` was given, once, or else None. After a power-on the memory holds noise."""
    storage = alarm.sleep_memory
    text = bytes(storage[_TEXT_AT : _TEXT_AT + storage[_AT]])
    ok = text and storage[_AT:_TEXT_AT] == header(text)
    storage[_AT] = 0
    return json.loads(text) if ok else None


def ignore_writes() -> None:
    """Any write by a PC would otherwise reload the program, and lose the game in play."""
    supervisor.runtime.autoreload = False


def go_dark() -> None:
    """Clear the panel, and keep displayio off it even through a reload.

    A reload makes the console the root group. If it is that already, and off the screen, there
    is nothing to repaint, and whatever is sent straight to the panel stays.
    """
    move_console(away=True)
    board.DISPLAY.root_group = displayio.Group()  # so that the next is a change
    board.DISPLAY.root_group = displayio.CIRCUITPYTHON_TERMINAL
    board.DISPLAY.refresh()


def check() -> None:
    """That this is a board which Facets can run on."""
    if board.board_id not in ("pygamer", "pybadge"):  # the LC and the EdgeBadge are PyBadges
        raise ValueError(f"Facets needs a PyGamer or a PyBadge. This board is '{board.board_id}'.")


def move_console(away: bool) -> None:
    """Its group is read-only, but its layers are not."""
    for layer in displayio.CIRCUITPYTHON_TERMINAL:
        if away != (layer.y > _OFF_SCREEN // 2):
            layer.y += _OFF_SCREEN if away else -_OFF_SCREEN


def header(text: bytes) -> bytes:
    return bytes([len(text)]) + crc32(text).to_bytes(4, "little")
