"""Turns a game's state into bytes and back, for suspending it.

A class names its state in a `SAVED` tuple. Each such attribute is an int, a bool, a
bytearray or another object with `SAVED`. The order is the save format: to add a field,
append it to the last object, and older saves will leave it as `start` set it.
"""

from __future__ import annotations

from binascii import hexlify, unhexlify

from micropython import const

if False:  # for the type checker
    from typing import Any

_LARGE = const(102)  # "f"


def pack(*parts: Any) -> bytes:
    data = bytearray()
    get = getattr  # a local name is quicker to find
    for owner, name in fields(parts):
        value = get(owner, name)
        if isinstance(value, bytearray):
            _write_number(data, len(value))
            data.extend(value)
        else:
            try:
                _write_number(data, int(value))
            except Exception:
                raise TypeError("SAVED", name)  # pages/fault.py has the words, to spare the heap
    return bytes(data)


def unpack(data: bytes, *parts: Any) -> None:
    """Fill `parts` from what `pack` made of their like. Bytearrays are filled in place."""
    at = 0
    end = len(data)
    for owner, name in fields(parts):
        if at == end:
            return
        number, at = _read_number(data, at, end)
        value = getattr(owner, name)
        if isinstance(value, bytearray):
            if not 0 <= number <= end - at:
                raise ValueError("The saved game is cut short")
            value[:] = data[at : at + number]
            at += number
        else:
            setattr(owner, name, bool(number) if isinstance(value, bool) else number)


def shrink(data: bytes) -> bytes:
    """Boards are small numbers and runs, so write a number under 14 as one hexadecimal digit.

    Any other is "f" and its two digits, and "e" and a digit repeat the last 1 to 16 times.
    """
    digits = b"0123456789abcdef"
    size = len(data) + 8  # which is mostly enough
    text = bytearray(size)  # in one go, as appending would take twice as long
    at = end = run = 0
    last = -1
    for value in data + (b"\x00" if data[-1:] != b"\x00" else b"\x01"):  # which ends the last run
        if value == last:
            run += 1
            continue
        if at + run + 5 > size:
            text.extend(bytes(size))
            size *= 2
        while run:
            count = run if run < 16 else 16
            text[at] = 101  # "e"
            text[at + 1] = digits[count - 1]
            at += 2
            run -= count
        end = at
        if value > 13:
            text[at] = _LARGE
            text[at + 1] = digits[value >> 4]
            at += 2
        text[at] = digits[value & 15]
        at += 1
        last = value
    text[end] = _LARGE  # fills out an odd byte, and means nothing there
    return unhexlify(memoryview(text)[: (end + 1) & ~1])


def grow(source: bytes) -> bytes:
    """The opposite of `shrink`."""
    data = bytearray()
    append = data.append
    code = last = 0  # the digits so far of the one being read, and the byte before it
    for letter in hexlify(source):
        code = code << 4 | (letter - 87 if letter > 57 else letter - 48)
        if code < 14 or code > 255:
            last = code & 255
            append(last)
            code = 0
        elif code >> 4 == 14:
            data.extend(bytes((last,)) * (code - 0xDF))
            code = 0
    return bytes(data)


def fields(parts: tuple[Any, ...]) -> list[tuple[Any, str]]:
    """Every plain field. A nested object's fields come after those of all the outer ones."""
    found = []
    waiting = list(parts)
    get, check = getattr, hasattr
    for owner in waiting:  # grows as it goes, since the stack is too small to recurse
        for name in owner.SAVED:
            value = get(owner, name)
            if check(value, "SAVED"):
                waiting.append(value)
            else:
                found.append((owner, name))
    return found


def _write_number(data: bytearray, number: int) -> None:
    """Seven bits a byte, lowest first, with the sign in the lowest bit."""
    number = -2 * number - 1 if number < 0 else 2 * number
    while number > 127:
        data.append(number & 127 | 128)
        number >>= 7
    data.append(number)


def _read_number(data: bytes, at: int, end: int) -> tuple[int, int]:
    number = shift = 0
    while at < end:
        value = data[at]
        at += 1
        number |= (value & 127) << shift
        shift += 7
        if value < 128:
            return (-(number + 1) // 2 if number & 1 else number // 2), at
    raise ValueError("The saved game is cut short")
