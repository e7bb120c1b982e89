"""Reads RTTTL, the ring-tone text format, into the bytes that core/cues.py plays.

    name:d=4,o=5,b=120:8c,8e.,g#6,p

Two bytes give the beats a minute. Then each note has two: its MIDI number, or 0 for a rest,
and its length in 128ths of a whole note. `load_parts` adds one last byte, which is the key's
semitones above C major * 16, plus the instrument's number.
"""

from __future__ import annotations

from micropython import const

MAX_BYTES = 2048
MAX_NOTES = 400

_SEMITONES = {b"c": 0, b"d": 2, b"e": 4, b"f": 5, b"g": 7, b"a": 9, b"b": 11, b"h": 11}
_DURATIONS = const((1, 2, 4, 8, 16, 32, 64))
_ENCODING_BYTES = const(b"\x00\xef\xbb\xbf\xfe\xff")  # byte-order marks, and UTF-16's padding
# In the order of hardware/speaker.py's table.
_INSTRUMENTS = const(b"pluck chime bell flute reed brass bass noise drums")
_MAX_PARTS = const(3)
_MAJOR_SCALE = const((0, 2, 4, 5, 7, 9, 11))


def load(path: str) -> bytes:
    """Raises ValueError with the file and the cause."""
    return _parse_file(path, _read(path))


def load_instruments(folder: str) -> dict[bytes, bytes]:
    """For each tune that the folder's list names, the number of each part's instrument."""
    path = folder + "/instruments.txt"
    data = _read(path, b"")
    if len(data) > MAX_BYTES:
        raise ValueError(f"{path} is over {MAX_BYTES} bytes")
    known = _INSTRUMENTS.split()
    listed = {}
    for at, line in enumerate(data.replace(b"\x00", b"").lstrip(_ENCODING_BYTES).splitlines()):
        if line.strip()[:1] not in b"#":
            name, sep, rest = line.rpartition(b":")
            words = rest.lower().replace(b",", b" ").split()
            numbers = bytes([known.index(word) for word in words if word in known])
            if not (sep and 0 < len(words) <= _MAX_PARTS):
                raise ValueError(f"{path} line {at + 1} needs name: 1 to 3 instruments")
            if len(numbers) < len(words):
                raise ValueError(f"{path} line {at + 1} has an unknown instrument")
            listed[name.strip()] = numbers
    return listed


def load_parts(stem: str, listed: dict[bytes, bytes]) -> list[bytes]:
    """The melody and the parts beside it. A tune that is not listed by its name plays alone."""
    path = stem + ".rtttl"
    data = _read(path)
    name = data[: data.find(b"=")].rpartition(b":")[0]
    parts = []
    for at, number in enumerate(
        listed.get(name.replace(b"\x00", b"").lstrip(_ENCODING_BYTES).strip(), b"\x00")
    ):
        notes = load(f"{stem}.{at + 1}.rtttl") if at else _parse_file(path, data)
        parts.append(notes + bytes((number if at else _key(notes) << 4 | number,)))
    return parts


def _key(notes: bytes) -> int:
    """The major scale that the tune spends longest in. A minor tune has its relative's."""
    if len(notes) < 40:  # an effect, or too little to tell by
        return 0
    lengths = [0] * 12
    for at in range(2, len(notes), 2):
        if notes[at]:
            lengths[notes[at] % 12] += notes[at + 1]
    totals = [sum([lengths[(key + step) % 12] for step in _MAJOR_SCALE]) for key in range(12)]
    return totals.index(max(totals))


def _read(path: str, default: bytes | None = None) -> bytes:
    try:
        with open(path, "rb") as file:
            size = min(file.seek(0, 2), MAX_BYTES + 1)
            file.seek(0)
            return file.read(size)
    except OSError:
        if default is None:
            raise ValueError(f"{path} is missing")
        return default


def _parse_file(path: str, data: bytes) -> bytes:
    try:
        return parse(data)
    except ValueError as error:
        raise ValueError(f"{path} {error}")


def parse(data: bytes) -> bytes:
    """Raises ValueError with the cause."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"is over {MAX_BYTES} bytes")
    if b"\x00" in data:
        data = data.replace(b"\x00", b"")
    sections = data.rsplit(b":", 2)  # the name may hold anything, colons too
    if len(sections) < 2:
        raise ValueError("is not name:defaults:notes")
    if len(sections) == 2 and b"=" not in sections[0]:
        sections[0] = b""
    duration, octave, tempo = _defaults(_squeeze(sections[-2].lstrip(_ENCODING_BYTES)))
    notes = bytearray(tempo.to_bytes(2, "little"))
    seen: dict[bytes, bytes] = {}  # a tune repeats its notes
    for word in _squeeze(sections[-1].replace(b"\r", b",").replace(b"\n", b",")).split(b","):
        if word:
            if word not in seen:
                seen[word] = _note(word, duration, octave)
            notes.extend(seen[word])
    if len(notes) == 2:
        raise ValueError("has no notes")
    if len(notes) > 2 + 2 * MAX_NOTES:
        raise ValueError(f"has over {MAX_NOTES} notes")
    return bytes(notes)


def _squeeze(data: bytes) -> bytes:
    """It stays bytes, since the firmware looks for every new str among all its names."""
    if data and max(data) > 126:
        raise ValueError("has a character that is not ASCII")
    return b"".join(data.lower().split())


def _defaults(text: bytes) -> tuple[int, int, int]:
    values = {b"d": 4, b"o": 6, b"b": 63}  # the format's own defaults
    for setting in text.replace(b"bpm", b"b").split(b","):
        name, sep, value = setting.partition(b"=")
        if setting and (not sep or (name in values and not value.isdigit())):
            raise ValueError(f"has a bad default '{setting[:12].decode()}'")
        if name in values:
            values[name] = int(value)
    if not 10 <= values[b"b"] <= 900:
        raise ValueError("needs b=10 to 900")
    return values[b"d"], values[b"o"], values[b"b"]


def _note(word: bytes, duration: int, octave: int) -> bytes:
    # In the wild the dot and the sharp stand on either side of their neighbours.
    plain = word.replace(b".", b"").replace(b"#", b"").replace(b"_", b"")
    rest = plain.lstrip(b"0123456789")
    letter = rest[:1]
    if rest != plain:
        duration = int(plain[: len(plain) - len(rest)])
    if len(rest) > 1:
        octave = int(rest[1:]) if rest[1:].isdigit() else -1
    if (letter not in _SEMITONES and letter != b"p") or duration not in _DURATIONS:
        raise ValueError(f"has a bad note '{word[:12].decode()}'")
    length = (192 if b"." in word else 128) // duration
    if letter == b"p":
        return bytes((0, length))
    sharp = 1 if b"#" in word or b"_" in word else 0
    number = 12 * (octave + 1) + _SEMITONES[letter] + sharp
    if not 2 <= number // 12 - 1 <= 8:  # b#8 is in the ninth
        raise ValueError(f"needs octave 2 to 8 in '{word[:12].decode()}'")
    return bytes((number, length))
