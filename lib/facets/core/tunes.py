"""Reads the files of sounds/: a tune, the parts beside it, and their instruments.

A part is as core/rtttl.py gives it, and then one more byte: the key's semitones above
C major * 16, plus the instrument's number. A piece's .notes file has its `fingerprint`, and then
its parts with two bytes of 255 between them.
"""

from __future__ import annotations

from binascii import crc32

from micropython import const

from facets.core import rtttl

if False:  # for the type checker
    from collections.abc import Callable

    from facets.core.cues import Cues

# In the order of hardware/audio.py's table.
_INSTRUMENTS = const(b"pluck chime bell flute reed brass bass noise drums")
_COUNT = const(3)

_lists: dict[bytes, dict[bytes, bytes]] = {}  # of instruments, by folder


def load(names: tuple[str, ...], cues: Cues, tell: Callable[[str], None]) -> None:
    """Give `cues` these sounds. Music whose .notes are up to date waits on the drive instead."""
    for name in names:
        try:
            with open(f"sounds/{name}.notes", "rb") as file:
                data = file.read()
            if data[:4] == fingerprint(name, data[4:]):
                cues.waiting.append(name)
                continue
        except (OSError, ValueError):
            pass
        parse(name, cues, tell)


def fingerprint(name: str, notes: bytes) -> bytes:
    """Of a piece's notes, and all the text that they are made from, whatever its line ends."""
    number = crc32(notes)
    for path in ("", ".2", ".3", None):
        path = name.split("/")[0] + "/instruments.txt" if path is None else f"{name}{path}.rtttl"
        number = crc32(read("sounds/" + path).replace(b"\r", b""), number)
    return number.to_bytes(4, "little")


def parse(name: str, cues: Cues, tell: Callable[[str], None]) -> None:
    """A bad or missing file is silent, and `tell` gets the cause."""
    folder = name.encode().rpartition(b"/")[0]
    if folder not in _lists:
        _lists[folder] = _instruments(f"sounds/{folder.decode()}/instruments.txt", tell)
    title, notes = part(f"sounds/{name}.rtttl", tell)
    numbers = _lists[folder].get(title, b"\x00")  # any other tune is plucked, alone
    cues.tunes[name] = notes and notes + bytes((key(notes) << 4 | numbers[0],))
    if notes and len(numbers) > 1:
        parts: tuple[bytes, ...] = ()
        for at in range(1, len(numbers)):
            notes = part(f"sounds/{name}.{at + 1}.rtttl", tell)[1]
            parts += (notes and notes + numbers[at : at + 1],)
        cues.parts[name] = parts


def part(path: str, tell: Callable[[str], None]) -> tuple[bytes, bytes]:
    """Its title and its notes."""
    try:
        data = read(path)
        return rtttl.plain(data[: data.find(b":")]).strip(), rtttl.parse(data)
    except ValueError as error:
        tell(f"{path} {error}")
        return b"", b""


def _instruments(path: str, tell: Callable[[str], None]) -> dict[bytes, bytes]:
    """For each title in a folder's list, the number of each part's instrument."""
    try:
        data = read(path)
    except ValueError:
        return {}  # a folder needs no list
    if len(data) > rtttl.MAX_BYTES:
        tell(f"{path} is over {rtttl.MAX_BYTES} bytes")
        return {}
    names = _INSTRUMENTS.split()
    found = {}
    for at, line in enumerate(rtttl.plain(data).splitlines()):
        title, sep, rest = line.strip().partition(b":")
        if (title or sep) and not title.startswith(b"#"):
            words = rest.lower().replace(b",", b" ").split()
            numbers = bytes([names.index(word) for word in words if word in names])
            if not (sep and 0 < len(words) <= _COUNT):
                tell(f"{path} line {at + 1} needs title: 1 to 3 instruments")
            elif len(numbers) < len(words):
                tell(f"{path} line {at + 1} has an unknown instrument")
            else:
                found[title.strip()] = numbers
    return found


def key(notes: bytes) -> int:
    """The major scale that the tune spends longest in. A minor tune has its relative's."""
    if len(notes) < 40:  # an effect, or too little to tell by
        return 0
    lengths = [0] * 12
    for at in range(2, len(notes), 2):
        if notes[at]:
            lengths[notes[at] % 12] += notes[at + 1]
    # A major scale is seven fifths in a row, from its fourth degree on.
    lengths = [lengths[(5 + 7 * at) % 12] for at in range(18)]
    totals = [sum(lengths[at : at + 7]) for at in range(12)]
    return 7 * totals.index(max(totals)) % 12


def read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            size = min(file.seek(0, 2), 2 * rtttl.MAX_BYTES + 3)  # UTF-16 takes twice as many
            file.seek(0)
            data = file.read(size)
    except OSError:
        raise ValueError("is missing")
    # A mark or UTF-16 shows at one end, and should not make a piece's .notes out of date.
    if 0 < size < 2 * rtttl.MAX_BYTES + 3 and not (0 < data[0] < 127 and data[-1]):
        return rtttl.plain(data)
    return data
