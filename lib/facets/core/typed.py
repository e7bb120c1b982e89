"""Turns text as an editor saved it into ASCII. A reader imports this only for a file that needs it.

It takes UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark. The firmware has no
codec for the last two.
"""

from __future__ import annotations

from micropython import const

# A row has an ASCII code, and then what editors make of it. Those under 160 are Windows-1252's.
# fmt: off
NAMES = const((
    39, 0x91, 0x92, 0xB4, 0x2018, 0x2019, 0x201A, 0x2032,  # '
    34, 0x84, 0x93, 0x94, 0xAB, 0xBB, 0x201C, 0x201D, 0x201E,  # "
    45, 0x96, 0x97, 0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2015, 0x2212,  # -
    32, 0xA0, 0x2002, 0x2003, 0x2007, 0x2009, 0x200A, 0x202F, 0x3000,  # a space
    46, 0x85, 0x2026,  # three dots
    42, 0x95, 0xB7, 0x2022,  # *
    120, 0xD7,  # x
    35, 0x266F,  # a sharp
    98, 0x266D,  # a flat
    10, 0x2028, 0x2029,  # a line feed
    0, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF,  # nothing
))
# fmt: on


def plain(data: bytes, header: bytes = b"", other: int = 0) -> bytes:
    """A character with no plain form becomes `other`, or else some byte from 192 up.

    If `data` is a piece of a file, `header` is how that file starts.
    """
    header = (header or data)[:2]
    size = width(header)
    if size == 1 and max(data + b" ") < 127:
        return data.replace(b"\x00", b"")
    first = 1 if header[0] in (0, 0xFE) else 0  # which byte of a pair is the low one
    text = bytearray()
    at = 0
    while at + size <= len(data):
        code = data[at]
        if size == 2:
            code = data[at + first] | data[at + 1 - first] << 8
        elif code > 0xC1:
            count = 1 if code < 0xE0 else 2 if code < 0xF0 else 3
            rest = data[at + 1 : at + 1 + count]
            if len(rest) == count and min(rest) >> 6 == max(rest) >> 6 == 2:  # then it is UTF-8
                code &= 63 >> count
                for value in rest:
                    code = code << 6 | value & 63
                at += count
        at += size
        if code > 127 and code in NAMES:
            end = NAMES.index(code)
            while code > 127:
                end -= 1
                code = NAMES[end]
            if code == 46:
                text.extend(b"..")
        elif 0x300 <= code < 0x370 or 0xDC00 <= code < 0xE000:  # more of the last character
            code = 0
        elif code > 126:
            code = other or 192 | code & 63
        if code:
            text.append(code)
    return bytes(text)


def width(header: bytes) -> int:
    """From a file's first two bytes: 2 for UTF-16, and otherwise 1."""
    return 2 if header in (b"\xff\xfe", b"\xfe\xff") or b"\x00" in header else 1
