"""Turns a game's state into bytes and back, for suspending it.

A class names its state in a `SAVED` tuple. Each such attribute is an int, a bool, a
bytearray or another object with `SAVED`. The order is the save format: to add a field,
append it to the last object, and older saves will leave it as `start` set it.
"""

from __future__ import annotations

from micropython import const

if False:  # for the type checker
    from typing import Any

_REPEAT = const(14)  # and then how many more times, less one
_LARGE = const(15)  # and then the byte's two halves


def pack(*objects: Any) -> bytes:
    data = bytearray()
    for owner, name in _fields(objects):
        value = getattr(owner, name)
        if isinstance(value, bytearray):
            _write_number(data, len(value))
            data.extend(value)
        else:
            _write_number(data, int(value))
    return bytes(data)


def unpack(data: bytes, *objects: Any) -> None:
    """Fill `objects` from what `pack` made of their like. Bytearrays are filled in place."""
    at = 0
    for owner, name in _fields(objects):
        if at == len(data):
            return
        number, at = _read_number(data, at)
        value = getattr(owner, name)
        if isinstance(value, bytearray):
            if not 0 <= number <= len(data) - at:
                raise ValueError("The saved game is cut short")
            value[:] = data[at : at + number]
            at += number
        else:
            setattr(owner, name, bool(number) if isinstance(value, bool) else number)


def shrink(data: bytes) -> bytes:
    """Boards are small numbers and runs, so a number under 14 takes half a byte and a run one."""
    halves = bytearray()
    last = repeats = -1
    for byte in data:
        if byte != last:
            last = byte
            repeats = 0
            if byte >= _REPEAT:
                halves.append(_LARGE)
                halves.append(byte >> 4)
            halves.append(byte & 15)
        elif repeats & 15:
            halves[-1] = repeats & 15
            repeats += 1
        else:
            halves.extend(b"\x0e\x00")  # _REPEAT, once
            repeats = 1
    halves.append(_LARGE)  # fills out an odd byte, and means nothing there
    return bytes([halves[at] << 4 | halves[at + 1] for at in range(0, len(halves) - 1, 2)])


def grow(small: bytes) -> bytes:
    """The opposite of `shrink`."""
    data = bytearray()
    code = 0  # the halves of the one being read
    for at in range(2 * len(small)):
        code = code << 4 | (small[at >> 1] & 15 if at & 1 else small[at >> 1] >> 4)
        if code >> 4 == _REPEAT:
            data.extend(bytes(data[-1:]) * ((code & 15) + 1))
        elif code < _REPEAT or code >> 8:
            data.append(code & 255)
        else:
            continue
        code = 0
    return bytes(data)


def _fields(objects: tuple[Any, ...]) -> list[tuple[Any, str]]:
    """Every plain field. A nested object's fields come after those of all the outer ones."""
    fields = []
    owners = list(objects)
    for owner in owners:  # grows as it goes, since the stack is too small to recurse
        for name in owner.SAVED:
            value = getattr(owner, name)
            if hasattr(value, "SAVED"):
                owners.append(value)
            else:
                fields.append((owner, name))
    return fields


def _write_number(data: bytearray, number: int) -> None:
    """Seven bits a byte, lowest first, with the sign in the lowest bit."""
    number = -2 * number - 1 if number < 0 else 2 * number
    while number > 127:
        data.append(number & 127 | 128)
        number >>= 7
    data.append(number)


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    number = shift = 0
    while at < len(data):
        byte = data[at]
        at += 1
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            return (-(number + 1) // 2 if number & 1 else number // 2), at
    raise ValueError("The saved game is cut short")
