import random
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from facets.core import rtttl, tunes, typed_tunes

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
    "spaces in place of commas": "Tune:d=4 o=5 b=120:8c#.6 e 2p 16b4",
    "semicolons": PLAIN.replace(",", ";"),
    "hard spaces": PLAIN.replace(",", ",\xa0"),
    "no comma after a rest": PLAIN.replace("2p,", "2p"),
    "no comma where only one place fits": PLAIN.replace("6,e", "6e"),
    "flats": "Tune:d=4,o=5,b=120:8db.6,fb,2p,16cb",
    "a printed sharp": PLAIN.replace("#", "\u266f"),
    "a line above it": "From a forum\n\n" + PLAIN,
    "a second tune": PLAIN + "\nOther:d=8,o=6,b=90:a,b\n",
    "a second tune under a heading": PLAIN + "\r\n\r\nAnother one\r\nOther::a,b",
    "BOM": "\ufeff" + PLAIN,
    "BOM and no name": "\ufeff" + PLAIN[5:],
}


@pytest.mark.parametrize("form", IN_THE_WILD)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
def test_a_tune_loads_as_it_is_found(form, encoding):
    assert rtttl.parse(IN_THE_WILD[form].encode(encoding)) == PARSED


@pytest.mark.parametrize(
    ("typed", "clean"),
    [("8c,8p8g,8e", "8c,8p,8g,8e"), ("eb,bb,8ab5.", "d#,a#,8g#5."), ("c d e b", "c,d,e,b")],
)
def test_notes_as_people_type_them(typed, clean):
    assert rtttl.parse(f"x:o=5:{typed}".encode()) == rtttl.parse(f"x:o=5:{clean}".encode())


def test_a_line_may_wrap_anywhere():
    for at in range(len(PLAIN)):
        assert rtttl.parse(f"{PLAIN[:at]}\r\n{PLAIN[at:]}".encode()) == PARSED, at


def test_the_longest_tune_may_be_saved_as_utf_16(tmp_path):
    text = "x::" + "16c#," * 400
    (tmp_path / "long").write_bytes(text.encode("utf-16"))
    assert tunes.part(str(tmp_path / "long"), pytest.fail) == (b"x", rtttl.parse(text.encode()))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_piece_that_was_only_saved_again_keeps_its_notes(encoding, tmp_path, monkeypatch):
    shutil.copytree(SOUNDS / "ui", tmp_path / "sounds/ui")
    monkeypatch.chdir(tmp_path)
    for path in (Path("sounds/ui/title.2.rtttl"), Path("sounds/ui/instruments.txt")):
        path.write_text(path.read_text(), encoding, newline="\r\n")
    cues = SimpleNamespace(waiting=[])
    tunes.load(("ui/title",), cues, pytest.fail)
    assert cues.waiting == ["ui/title"]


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
        ("x::c♮".encode(), "not ASCII"),
        (b"x::c,8c8d", "needs a comma near '8c8d'"),
        (b"x::c32d", "needs a comma near 'c32d'"),
        (b"x::c,face", "bad note 'face'"),
        (b"x::c,8,d", "bad note '8'"),
        (b"x::cb2", "octave 2 to 8 in 'cb2'"),
        (b"One:d=4:c,d Two:d=8:e", "two tunes on a line"),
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


def test_our_own_sounds_load_the_quick_way_and_both_ways_agree(monkeypatch):
    thorough = typed_tunes.parse
    monkeypatch.setattr(typed_tunes, "parse", pytest.fail)
    for path in SOUNDS.rglob("*.rtttl"):
        data = path.read_bytes()
        assert rtttl.parse(data) == thorough(data, 2048, 400), path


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
