"""What a game asks of the speaker and the lights, and the clock that plays it out."""

from __future__ import annotations

from micropython import const

if False:  # for the type checker
    from collections.abc import Callable

    from facets.hardware.handheld import Lights
    from facets.hardware.speaker import Speaker

# C8 to B8. Halving gives the octaves below.
_HERTZ = const((4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902))
# Each tick takes beats a minute * tempo percent off a note. A whole note is four beats and
# a minute 3,600 ticks, so a 128th of one is worth 4 * 3,600 * 100 / 128.
_PER_LENGTH = const(11250)
_FIRST_NOTE = const(2)
_FIRST_EFFECT = const(3)  # the voices before it are the music's


class _Voice:
    """A place in one part of a tune, as core/tunes.py encodes it."""

    def __init__(self, speaker: Speaker, number: int) -> None:
        self.speaker = speaker
        self.number = number
        self.start(b"", 100, 0)

    def start(self, tune: bytes, pitch: int, key: int) -> None:
        self.tune = tune
        self.pitch = pitch
        self.key = key
        self.at = _FIRST_NOTE
        self.left = 0
        if not tune:
            self.speaker.release(self.number)

    def tick(self, tempo: int) -> None:
        tune = self.tune
        if self.left <= 0:
            at = self.at
            if at + 1 >= len(tune):
                if self.number >= _FIRST_EFFECT:
                    self.start(b"", 100, 0)
                    return
                at = _FIRST_NOTE
            self.at = at + 2
            # A note shorter than a tick still takes one, and must not run up a debt.
            self.left += tune[at + 1] * _PER_LENGTH
            if self.left < 1:
                self.left = 1
            if tune[at]:
                self.press(tune[at])
            else:
                self.speaker.release(self.number)
        self.left -= (tune[0] | tune[1] << 8) * tempo

    def press(self, note: int) -> None:
        instrument = self.tune[-1] & 15
        pitch = self.pitch
        if instrument == 1:  # the chime, which plays in the music's key
            # Count in white notes, with a step up for each 12% of pitch.
            step = (note * 7 + 6) // 12 + (pitch - 94) // 12
            note = (step * 12 + 5) // 7 + self.key
            pitch = 100
        hertz = (_HERTZ[note % 12] * pitch << note // 12 >> 9) + 50
        self.speaker.press(self.number, instrument, hertz // 100)


class Cues:
    """Sounds are named by their file: "ui/move" is sounds/ui/move.rtttl."""

    def __init__(self, speaker: Speaker, lights: Lights, load: Callable[..., None]) -> None:
        self.tunes: dict[str, bytes] = {}
        self.parts: dict[str, tuple[bytes, ...]] = {}  # a tune's further ones, if it has any
        self.waiting: list[str] = []  # the pieces whose .notes files are sound
        self.music_on = False
        self.speaker = speaker
        self.lights = lights
        self.load = load
        self.voices = [_Voice(speaker, number) for number in range(5)]
        self.loaded = ""  # the last that `music` had to load
        self.tempo = 100
        self.key = 0  # the music's, in semitones from C major
        self.last = _FIRST_EFFECT  # the voice that the latest effect took
        self._glow_left = 0

    def sound(self, name: str, pitch: int = 100) -> None:
        """Play an effect over whatever is sounding. Pitch is a percentage; tempo follows it."""
        voices = self.voices
        other = 7 - self.last
        if not voices[other].tune or voices[self.last].tune:  # a free voice, or else the older
            other, self.last = self.last, other
        voices[self.last].start(self.tunes[name], pitch, self.key)
        if name in self.parts:
            voices[other].start(self.parts[name][0], pitch, self.key)

    def music(self, name: str | None) -> None:
        """Loop a tune from its start, or none. It is heard on the playing screen only.

        One that is not in the heap is read now, in place of the last such.
        """
        for number in range(_FIRST_EFFECT):
            self.voices[number].start(b"", 100, 0)
        self.tempo = 100
        if not name:
            return
        if name not in self.tunes:
            self.tunes.pop(self.loaded, None)
            self.parts.pop(self.loaded, None)
            self.loaded = name
            if name not in self.waiting:
                self.speaker.hold()
                self.load(name)
            if name in self.waiting:
                with open("sounds/" + name + ".notes", "rb") as file:
                    parts = file.read()[4:].split(b"\xff\xff")
                self.tunes[name] = parts[0]
                self.parts[name] = tuple(parts[1:])
        tune = self.tunes[name]
        self.key = ((tune[-1] >> 4) + 7) % 12 - 7 if tune else 0
        self.voices[0].start(tune, 100, self.key)
        for number, tune in enumerate(self.parts.get(name, ())):
            self.voices[number + 1].start(tune, 100, self.key)

    def music_tempo(self, percent: int) -> None:
        self.tempo = percent

    def glow(self, count: int, colour: int) -> None:
        """Light up to five NeoPixels in 0xRRGGBB for a moment."""
        self.lights.show(count, colour)
        self._glow_left = 40  # ticks

    def pause(self) -> None:
        """The music keeps its place until `music_on` is set again."""
        self.music_on = False
        for number in range(_FIRST_EFFECT):
            self.speaker.release(number)

    def hush(self) -> None:
        """Cut the effects short."""
        for number in range(_FIRST_EFFECT, 5):
            self.voices[number].start(b"", 100, 0)

    def tick(self) -> None:
        if self._glow_left:
            self._glow_left -= 1
            if not self._glow_left:
                self.lights.show(0, 0)
        playing = False
        for number in range(0 if self.music_on else _FIRST_EFFECT, 5):
            voice = self.voices[number]
            if voice.tune:
                voice.tick(self.tempo if number < _FIRST_EFFECT else voice.pitch)
                playing = True
        if playing:
            self.speaker.tick()
