import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from facets.core import rtttl, tunes

SOUNDS = Path(__file__).parents[2] / "sounds"
PLAIN = "Tune:d=4,o=5,b=120:8c#.6,e,2p,16b4"
PARSED = bytes([120, 0, 85, 24, 76, 32, 0, 64, 71, 8])

IN_THE_WILD = {
    "plain": PLAIN,
    "capitals": PLAIN.upper(),
    "spaces": "My Tune : d = 4, o = 5, b = 120 : 8c#.6 , e,\t2p, 16 b 4 ",
    "dot after the octave": PLAIN.replace("c#.6", "c#6."),
    "dot before the note": PLAIN.replace("c#.6", ".c#6"),
    "sharp before the note": PLAIN.replace("c#", "#c"),
    "underscore for sharp": PLAIN.replace("#", "_"),
    "German h": PLAIN.replace("b4", "h4"),
    "defaults reordered, with others": PLAIN.replace("d=4,o=5,b=120", "b=120,l=15,s=n,o=5,d=4,"),
    "bpm": PLAIN.replace("b=", "BPM="),
    "leading zero": PLAIN.replace("120", "0120"),
    "missing defaults": "Tune:b=120:8c#.,e5,2p,16b4",
    "no name": PLAIN[4:],
    "no name or colon": PLAIN[5:],
    "colons and accents in the name": "Für Elise: part 1" + PLAIN[4:],
    "trailing comma": PLAIN + ",\n\n",
    "CRLF": PLAIN.replace(",2p", ",\r\n2p") + "\r\n",
    "lines in place of commas": PLAIN.replace(",e,", "\ne\r"),
    "BOM": "\ufeff" + PLAIN,
    "BOM and no name": "\ufeff" + PLAIN[5:],
}


@pytest.mark.parametrize("form", IN_THE_WILD)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
def test_a_tune_loads_as_it_is_found(form, encoding):
    assert rtttl.parse(IN_THE_WILD[form].encode(encoding)) == PARSED


@pytest.mark.parametrize("text", [b"x::a", b"x:a"])
def test_with_no_defaults_it_has_the_formats_own(text):
    assert rtttl.parse(text) == bytes([63, 0, 93, 32])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"", "is not name:defaults:notes"),
        (b"x:d=4:", "has no notes"),
        (b"x:d=four:c", "bad default 'd=four'"),
        (b"x:b=0:c", "b=10 to 900"),
        (b"x::c,x,d", "bad note 'x'"),
        (b"x::3c", "bad note '3c'"),
        (b"x::c9", "octave 2 to 8 in 'c9'"),
        (b"x::b#8", "octave 2 to 8 in 'b#8'"),
        ("x::c♯".encode(), "not ASCII"),
        (b"x::" + b"c," * 401, "over 400 notes"),
        (b"x::c" + b" " * 2045, "over 2048 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_tune_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        rtttl.parse(text)


def test_a_mistyped_tune_is_refused_or_can_be_played():
    typist, accepted = random.Random(2), 0
    for _ in range(3000):
        text = bytearray(PLAIN.encode())
        for _ in range(2):
            text[typist.randrange(len(text))] = typist.choice(b"0189abcp#.,:= \n\xff")
        try:
            tune = rtttl.parse(bytes(text))
        except ValueError:
            continue
        accepted += 1
        assert all(note == 0 or 36 <= note < 120 for note in tune[2::2]) and all(tune[3::2])
    assert accepted > 100


def test_our_own_sounds_load():
    assert min(len(rtttl.parse(path.read_bytes())) for path in SOUNDS.rglob("*.rtttl")) >= 4


def test_what_follows_a_rest_is_ignored():
    assert rtttl.parse(b"x::2p5,p#x") == rtttl.parse(b"x::2p,p")


@pytest.mark.parametrize(
    ("notes", "key"),
    [("c,d,e,f,g,a,b", 0), ("d,e,f#,g,a,b,c#", 2), ("g,a,a#,c,d,d#,f", 10)],
    ids=["C major", "D major", "G minor"],
)
def test_a_piece_is_in_the_key_that_it_spends_longest_in(notes, key, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sounds").mkdir()
    Path("sounds/tune.rtttl").write_text(f"x::{notes},32g#,{notes},{notes}")
    cues = SimpleNamespace(tunes={}, parts={})
    tunes.load(("tune",), cues, pytest.fail)
    assert cues.tunes["tune"][-1] >> 4 == key
