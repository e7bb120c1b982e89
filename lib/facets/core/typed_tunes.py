"""Reads a ring tone that is too untidy for core/rtttl.py, or says what is wrong with it."""

from __future__ import annotations

from micropython import const

from facets.core import typed

_PITCHES = const((21, 23, 12, 14, 16, 17, 19, 23))  # the MIDI numbers of a0 to h0
_DURATIONS = const((1, 2, 4, 8, 16, 32, 64))


def parse(data: bytes, size: int, count: int) -> bytes:
    """As `rtttl.parse`, for a tune of up to `size` characters and `count` notes."""
    if len(data) > 2 * size + 2 or len(data := typed.plain(data)) > size:
        raise ValueError(f"is over {size} bytes")
    header, text = _first(data.lower().replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
    notes = _notes(b"," + text.replace(b";", b",") + b",", *_defaults(header))
    if len(notes) == 2:
        raise ValueError("has no notes")
    if len(notes) > 2 + 2 * count:
        raise ValueError(f"has over {count} notes")
    return bytes(notes)


def _first(data: bytes) -> tuple[bytes, bytes]:
    """The defaults and the notes of the first tune. A title may hold anything, colons too."""
    parts = data.split(b":")
    if len(parts) < 2:
        raise ValueError("is not name:defaults:notes")
    for at in range(len(parts) - 3):
        header, text = parts[at : at + 2]
        if (b"=" in header or (at and not header.strip())) and text.strip() and b"=" not in text:
            text = text.lstrip()
            if b"\n" not in text:
                raise ValueError("has two tunes on a line")
            return header, text[: text.rfind(b"\n")].split(b"\n\n")[0]  # less the next title
    return parts[-2] if len(parts) > 2 or b"=" in parts[0] else b"", parts[-1]


def _defaults(text: bytes) -> tuple[int, int, int]:
    values = {b"d": 4, b"o": 6, b"b": 63}
    text = b"".join(text.split()).replace(b"bpm", b"b").replace(b";", b",")
    for name in values if text.count(b"=") > text.count(b",") + 1 else ():  # commas are missing
        text = text.replace(name + b"=", b"," + name + b"=")
    for word in text.split(b","):
        name, sep, value = word.partition(b"=")
        if word and (not sep or (name in values and not value.isdigit())):
            raise fault("has a bad default", word + b",", 0)
        if name in values:
            values[name] = int(value)
    if not 10 <= values[b"b"] <= 900:
        raise ValueError("needs b=10 to 900")
    return values[b"d"], values[b"o"], values[b"b"]


def _notes(text: bytes, duration: int, octave: int, tempo: int) -> bytearray:
    """From letter to letter. What lies between two ends the one note and starts the other."""
    notes = bytearray(tempo.to_bytes(2, "little"))
    at = letter = start = sharp = 0
    first = b""  # what stands before the letter
    for end in range(1, len(text) + 1):
        code = text[end] if end < len(text) else 0
        if end < start or (code and not (97 <= code <= 104 or code == 112)):
            continue
        if code == 98 and end == at + 1 and letter not in (0, 112):  # "b" straight after a note
            sharp = -1
            start += 1
            continue
        last, rest = split(text, start, end, letter)
        if letter:
            length, number = _number(first, duration), _number(last, octave)
            if length not in _DURATIONS or (number < 0 and letter != 112):
                raise fault("has a bad note", text, at)
            last += first
            pitch = 0
            if letter != 112:  # "p", a rest
                pitch = 12 * number + _PITCHES[letter - 97] + sharp + (b"#" in last or b"_" in last)
                if not 36 <= pitch < 120:
                    raise fault("needs octave 2 to 8 in", text, at)
            notes.extend(bytes((pitch, (192 if b"." in last else 128) // length)))
        at, letter, start, sharp, first = end, code, end + 1, 0, rest
        if text[end : end + 5] == b"pause":
            start += 4
    return notes


def split(text: bytes, start: int, end: int, letter: int) -> tuple[bytes, bytes]:
    """The end of one note and the start of the next, which are `text[start:end]` together."""
    data = text[start:end]
    if b"," in data:
        first, last = data.find(b","), data.rfind(b",")
        rest = data[first:last].lstrip(b", \t\n")
        if rest:
            raise fault("has a bad note", text, start + last - len(rest))
        return data[:first], data[last + 1 :]
    if not data and letter != 112 and text[end] != 112:
        raise fault("has a bad note", text, end)
    for marks in (b"\n", b" \t", b"0123456789,"):  # the likeliest place for the comma first
        found = set()
        for at, code in enumerate(data + b","):
            if bytes((code,)) in marks:
                number = _number(data[:at], 5)
                fits = number == 5 if letter == 112 and code > 32 else 2 <= number <= 8
                if fits and _number(data[at:], 4) in _DURATIONS:
                    found.add((data[:at].strip(), data[at:].strip()))
        if len(found) > 1:
            raise fault("needs a comma near", text, end)
        if found:
            return found.pop()
    raise fault("has a bad note", text, start if data[:1].strip() else end - 1)


def _number(text: bytes, other: int) -> int:
    """The digits among a note's sharp and dot: `other` if it has none, and -1 for anything else."""
    for mark in (b"#", b"_", b"."):
        text = text.replace(mark, b"")
    text = b"".join(text.split())
    return int(text) if text.isdigit() else -1 if text else other


def fault(cause: str, text: bytes, at: int) -> ValueError:
    """Names the word at that place."""
    text = text.replace(b"\n", b",").replace(b" ", b",")
    word = text[text.rfind(b",", 0, at + 1) + 1 : text.find(b",", at + 1)]
    if max(word + b" ") > 126:
        return ValueError("has a character that is not ASCII")
    return ValueError(f"{cause} '{word[:12].decode()}'")
