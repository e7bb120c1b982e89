"""Reads RTTTL, the ring-tone text format, into the bytes that core/cues.py plays.

    name:d=4,o=5,b=120:8c,8e.,g#6,p

Two bytes give the beats a minute. Then each note has two: its MIDI number, or 0 for a rest,
and its length in 128ths of a whole note.
"""

from __future__ import annotations

from micropython import const

MAX_BYTES = const(2048)
MAX_NOTES = const(400)

_PITCHES = const((21, 23, 12, 14, 16, 17, 19, 23))  # the MIDI numbers of a0 to h0
_DURATIONS = const((1, 2, 4, 8, 16, 32, 64))


def plain(data: bytes) -> bytes:
    """Text as an editor may have saved it, without a byte-order mark or UTF-16's padding.

    It stays bytes, since the firmware looks for every new str among all its names.
    """
    return data.replace(b"\x00", b"").lstrip(b"\xef\xbb\xbf\xfe\xff")  # UTF-16, byte-order marks


def parse(data: bytes) -> bytes:
    """Raises ValueError with the cause."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"is over {MAX_BYTES} bytes")
    data = plain(data)
    end = data.rfind(b":")  # from the right, as the title may hold anything, colons too
    if end < 0:
        raise ValueError("is not name:defaults:notes")
    start = data.rfind(b":", 0, end) + 1
    header = data[start:end]
    text = data[end + 1 :].replace(b"\r", b",").replace(b"\n", b",")
    notes = _notes(
        text if text.endswith(b",") else text + b",",
        *_defaults(header if start or b"=" in header else b""),
    )
    if len(notes) == 2:
        raise ValueError("has no notes")
    if len(notes) > 2 + 2 * MAX_NOTES:
        raise ValueError(f"has over {MAX_NOTES} notes")
    return bytes(notes)


def _defaults(text: bytes) -> tuple[int, int, int]:
    values = {b"d": 4, b"o": 6, b"b": 63}  # the format's own defaults
    for word in b"".join(text.lower().split()).replace(b"bpm", b"b").split(b","):
        name, sep, value = word.partition(b"=")
        if word and (not sep or (name in values and not value.isdigit())):
            raise _bad("has a bad default", word)
        if name in values:
            values[name] = int(value)
    if not 10 <= values[b"b"] <= 900:
        raise ValueError("needs b=10 to 900")
    return values[b"d"], values[b"o"], values[b"b"]


def _notes(text: bytes, duration: int, octave: int, tempo: int) -> bytearray:
    """It goes by the byte. Splitting a piece into words would make 10 KB of garbage.

    In the wild the dot and the sharp stand on either side of their neighbours.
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
                    raise _bad("needs octave 2 to 8 in", _next_word(text, notes))
                append(pitch)
            elif letter or sharp or number >= 0 or whole > 128:
                raise _bad("has a bad note", _next_word(text, notes))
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
        elif code > 32 and letter != 112:
            letter = -1
    return notes


def _next_word(text: bytes, notes: bytearray) -> bytes:
    return [word for word in b"".join(text.lower().split()).split(b",") if word][
        len(notes) // 2 - 1
    ]


def _bad(cause: str, word: bytes) -> ValueError:
    if max(word) > 126:
        return ValueError("has a character that is not ASCII")
    return ValueError(f"{cause} '{word[:12].decode()}'")
