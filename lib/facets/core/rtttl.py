"""Reads RTTTL, the ring-tone text format, into the bytes that core/cues.py plays.

    name:d=4,o=5,b=120:8c,8e.,g#6,p

Two bytes give the beats a minute. Then each note has two: its MIDI number, or 0 for a rest,
and its length in 128ths of a whole note.

This is the quick way, for a tidy file. core/typed_tunes.py takes any other, and words the faults.
"""

from __future__ import annotations

from micropython import const

MAX_BYTES = const(2048)
MAX_NOTES = const(400)

_PITCHES = const((21, 23, 12, 14, 16, 17, 19, 23))  # the MIDI numbers of a0 to h0
_DURATIONS = const((1, 2, 4, 8, 16, 32, 64))


def plain(data: bytes) -> bytes:
    """As ASCII. It stays bytes, since the firmware looks for every new str among all its names."""
    if data and (max(data) > 126 or b"\x00" in data):
        from facets.core import typed

        return typed.plain(data)
    return data


def parse(data: bytes) -> bytes:
    """Raises ValueError with the cause."""
    end = data.rfind(b":")
    start = data.find(b":", 0, end) + 1
    header = data[start:end]
    if end > 0 and len(data) <= MAX_BYTES and b":" not in header and plain(header) is header:
        text = data[end + 1 :].replace(b"\r", b",").replace(b"\n", b",")
        notes = _notes(
            text if text.endswith(b",") else text + b",",
            *_defaults(header if start or b"=" in header else b""),
        )
        if 2 < len(notes) <= 2 + 2 * MAX_NOTES and (notes[0] or notes[1]):
            return bytes(notes)
    from facets.core.typed_tunes import parse

    return parse(data, MAX_BYTES, MAX_NOTES)


def _defaults(text: bytes) -> tuple[int, int, int]:
    """The tempo is 0 if any is at fault."""
    values = {b"d": 4, b"o": 6, b"b": 63}  # the format's own defaults
    for word in text.split(b",") if text else ():
        name, _, value = word.partition(b"=")
        if name not in values or not value.isdigit():
            return 0, 0, 0
        values[name] = int(value)
    return values[b"d"], values[b"o"], values[b"b"] if 10 <= values[b"b"] <= 900 else 0


def _notes(text: bytes, duration: int, octave: int, tempo: int) -> bytearray:
    """It goes by the byte. Splitting a piece into words would make 10 KB of garbage.

    In the wild the dot and the sharp stand on either side of their neighbours.
    It is empty if a note is at fault.
    """
    notes = bytearray(tempo.to_bytes(2, "little"))
    append = notes.append
    letter = sharp = 0
    length = number = -1
    whole = 128
    for code in text:
        if code == 44:  # ","
            length = duration if length < 0 else length
            if letter == 112 and length in _DURATIONS:  # "p", a rest
                append(0)
            elif 97 <= letter <= 104 and length in _DURATIONS:  # "a" to "h"
                pitch = 12 * (octave if number < 0 else number) + _PITCHES[letter - 97] + sharp
                if not 36 <= pitch < 120:  # b#8 is in the ninth
                    return notes[:0]
                append(pitch)
            elif letter or sharp or number >= 0 or whole > 128:
                return notes[:0]
            else:
                length = -1
                continue
            append(whole // length)
            letter = sharp = 0
            length = number = -1
            whole = 128
        elif code > 57 and code != 95 and not letter:
            letter = code | 32  # in lower case
            length = number
            number = -1
        elif 48 <= code <= 57:  # a digit
            number = code - 48 + (10 * number if number > 0 else 0)
        elif code == 46:  # "."
            whole = 192
        elif code == 35 or code == 95:  # "#", or "_" which is a sharp too
            sharp = 1
        elif code > 32:
            letter = -1
    return notes
