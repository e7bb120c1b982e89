"""What must stay true of the tunes and effects in sounds/."""

from itertools import accumulate
from pathlib import Path

import pytest

from facets.core import rtttl

SOUNDS = Path(__file__).parents[2] / "sounds"
MUSIC = [
    "ui/title",
    "gems/tune",
    "gems/zen",
    *(f"gems/world{number}" for number in range(1, 6)),
    "twist/tune",
    "blocks/tune",
    "slide/classic",
    "slide/quest",
    "rainbow/tune",
]
JINGLES = ["ui/win", "ui/lose", "ui/best", "ui/award"]
TUNES = sorted(
    f"{path.parent.name}/{path.stem}" for path in SOUNDS.glob("*/*.rtttl") if "." not in path.stem
)
EFFECTS = [tune for tune in TUNES if tune not in MUSIC]
FOLDERS = sorted({tune.split("/")[0] for tune in TUNES})

INSTRUMENTS = {"pluck", "bell", "flute", "reed", "brass", "bass", "drums", "noise", "chime"}
MAJOR = {0, 2, 4, 5, 7, 9, 11}
C3, C4, E4, C5, E6, C7 = 48, 60, 64, 72, 88, 96


class Part:
    """Lengths are in 128ths of a whole note, and a pitch of 0 is a rest."""

    def __init__(self, path):
        text = path.read_bytes()
        data = rtttl.parse(text)
        self.name = text.split(b":")[0].decode()
        self.tempo = int.from_bytes(data[:2], "little")
        self.notes = list(zip(data[2::2], data[3::2], strict=True))
        self.pitches = {pitch for pitch, _ in self.notes if pitch}
        self.length = sum(length for _, length in self.notes)

    def seconds(self, length):
        return length * 60 / 32 / self.tempo

    def timeline(self):
        return [pitch for pitch, length in self.notes for _ in range(length)]


def parts(tune):
    paths = (SOUNDS / f"{tune}{suffix}.rtttl" for suffix in ("", ".2", ".3"))
    return [Part(path) for path in paths if path.exists()]


def instrument_lines(folder):
    lines = (SOUNDS / folder / "instruments.txt").read_text().splitlines()
    pairs = (line.split(":") for line in lines if line and not line.startswith("#"))
    return [(name, instruments.split()) for name, instruments in pairs]


def instruments_of(tune):
    return dict(instrument_lines(tune.split("/")[0])).get(parts(tune)[0].name, ["pluck"])


@pytest.mark.parametrize("tune", MUSIC)
def test_music_plays_for_45_seconds_before_it_repeats(tune):
    melody = parts(tune)[0]
    assert melody.seconds(melody.length) >= 45
    notes = melody.notes
    assert all(notes[shift:] + notes[:shift] != notes for shift in range(1, len(notes)))


@pytest.mark.parametrize("tune", MUSIC)
def test_music_has_three_parts_that_loop_together_on_whole_ticks(tune):
    melody, bass, third = parts(tune)
    assert melody.length % bass.length == melody.length % third.length == 0
    assert 1800 % melody.tempo == 0  # an eighth lasts 1800 / tempo ticks


@pytest.mark.parametrize("tune", MUSIC)
def test_music_has_a_second_section(tune):
    """Some quarter of the melody has another rhythm than the opening, and none of its figures."""
    notes = parts(tune)[0].notes
    ends = list(accumulate(length for _, length in notes))
    quarter = ends[-1] // 4

    def section(start):
        inside = [n for n, end in zip(notes, ends, strict=True) if start < end <= start + quarter]
        figures = {tuple(inside[at : at + 3]) for at in range(len(inside) - 2)}
        return figures, {tuple(length for _, length in figure) for figure in figures}

    figures, rhythms = section(0)
    later = (section(start) for start in ends if quarter <= start <= 3 * quarter)
    assert any(not f & figures and len(r - rhythms) > len(r) / 2 for f, r in later)


@pytest.mark.parametrize("tune", MUSIC)
def test_music_fits_the_heap(tune):
    limit = 340 if tune.startswith(("gems/", "twist/")) else 400
    assert sum(len(part.notes) for part in parts(tune)) <= limit


@pytest.mark.parametrize("tune", MUSIC)
def test_music_is_seldom_silent(tune):
    melody, bass, _ = parts(tune)
    both = zip(melody.timeline(), bass.timeline() * (melody.length // bass.length), strict=True)
    assert sum(map(any, both)) >= 0.9 * melody.length


@pytest.mark.parametrize("tune", MUSIC)
def test_music_suits_the_speaker(tune):
    melody, bass, _ = parts(tune)
    assert all(C4 <= pitch <= E6 for pitch in melody.pitches)
    assert all(C3 <= pitch <= E4 for pitch in bass.pitches)
    assert "chime" not in instruments_of(tune)


@pytest.mark.parametrize("tune", MUSIC)
def test_a_melody_has_one_clear_key_for_chimes_to_follow(tune):
    pitches = [pitch for pitch, _ in parts(tune)[0].notes if pitch]
    covered = sorted(sum((pitch - key) % 12 in MAJOR for pitch in pitches) for key in range(12))
    assert covered[-1] > covered[-2]
    assert covered[-1] >= 0.9 * len(pitches)


@pytest.mark.parametrize("tune", JINGLES)
def test_a_jingle_is_short_and_has_two_parts(tune):
    melody, _ = parts(tune)
    assert 1.5 <= melody.seconds(melody.length) <= 3


@pytest.mark.parametrize("tune", EFFECTS)
def test_an_effect_fits_its_voices(tune):
    voices = parts(tune)
    assert len(voices) <= (2 if tune in (*JINGLES, "rainbow/win", "slide/victory") else 1)
    assert len({part.length for part in voices}) == 1
    assert max(max(part.pitches) for part in voices) <= C7


@pytest.mark.parametrize("tune", TUNES)
def test_parts_share_a_name_and_a_tempo(tune):
    assert len({(part.name, part.tempo) for part in parts(tune)}) == 1


@pytest.mark.parametrize("tune", TUNES)
def test_each_part_has_an_instrument_that_can_play_it(tune):
    for part, instrument in zip(parts(tune), instruments_of(tune), strict=True):
        assert instrument in INSTRUMENTS
        if instrument == "chime":
            assert all(pitch % 12 in MAJOR and pitch <= E6 for pitch in part.pitches)
        if instrument == "drums":
            assert part.pitches <= {C3, C5, C7}


@pytest.mark.parametrize("tune", TUNES)
def test_no_note_is_under_33_ms(tune):
    assert min(part.seconds(length) for part in parts(tune) for _, length in part.notes) >= 0.033


@pytest.mark.parametrize("folder", FOLDERS)
def test_each_line_of_instruments_names_one_tune(folder):
    names = [parts(tune)[0].name for tune in TUNES if tune.startswith(f"{folder}/")]
    listed = [name for name, _ in instrument_lines(folder)]
    assert len(set(names)) == len(names)
    assert len(set(listed)) == len(listed)
    assert set(listed) <= set(names)


def test_every_file_is_a_part_of_a_tune():
    assert sum(len(parts(tune)) for tune in TUNES) == len(list(SOUNDS.rglob("*.rtttl")))
