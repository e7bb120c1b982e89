"""What a game asks of the speaker and the lights, and the clock that plays it out."""

from __future__ import annotations

from micropython import const

if False:  # for the type checker
    from facets.hardware.handheld import Lights
    from facets.hardware.speaker import Speaker

# C8 to B8. Halving gives the octaves below.
_HERTZ = const((4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902))
# Each tick takes beats a minute * tempo percent off a note. A whole note is four beats and
# a minute 3,600 ticks, so a 128th of one is worth 4 * 3,600 * 100 / 128.
_PER_LENGTH = const(11250)
_FIRST_NOTE = const(2)
_GLOW_TICKS = const(40)


class _Voice:
    """A place in a tune, as core/rtttl.py encodes it."""

    def __init__(self) -> None:
        self.start(b"", 100, 100)

    def start(self, tune: bytes, pitch: int, tempo: int) -> None:
        self.tune = tune
        self.pitch = pitch
        self.tempo = tempo
        self.at = _FIRST_NOTE
        self.left = 0

    def tick(self, speaker: Speaker | None, is_effect: bool) -> None:
        tune = self.tune
        rate = (tune[0] | tune[1] << 8) * self.tempo
        if self.left <= 0:
            at = self.at if self.at < len(tune) else _FIRST_NOTE
            self.at = at + 2
            # A note shorter than a tick still takes one, and must not run up a debt.
            self.left = max(1, self.left + tune[at + 1] * _PER_LENGTH)
            note = tune[at]
            if speaker and note:
                hertz = (_HERTZ[note % 12] * self.pitch >> (9 - note // 12)) // 100
                speaker.pluck(hertz, (self.left + rate - 1) // rate, is_effect)
        self.left -= rate


class Cues:
    """Sounds are named by their file: "ui/move" is sounds/ui/move.rtttl."""

    def __init__(self, speaker: Speaker, lights: Lights) -> None:
        self.tunes: dict[str, bytes] = {}
        self.music_on = False
        self.speaker = speaker
        self.lights = lights
        self._effect = _Voice()
        self._music = _Voice()
        self._glow_left = 0

    def sound(self, name: str, pitch: int = 100) -> None:
        """Play an effect over whatever is sounding. Pitch is a percentage; tempo follows it."""
        self._effect.start(self.tunes[name], pitch, pitch)

    def music(self, name: str | None) -> None:
        """Loop a tune from its start, or none. It is heard on the playing screen only."""
        self._music.start(self.tunes[name] if name else b"", 100, 100)

    def music_tempo(self, percent: int) -> None:
        self._music.tempo = percent

    def glow(self, count: int, colour: int) -> None:
        """Light up to five NeoPixels in 0xRRGGBB for a moment."""
        self.lights.show(count, colour)
        self._glow_left = _GLOW_TICKS

    def hush(self) -> None:
        self._effect.start(b"", 100, 100)
        self.speaker.silence()

    def tick(self) -> None:
        if self._glow_left:
            self._glow_left -= 1
            if not self._glow_left:
                self.lights.show(0, 0)
        effect = self._effect
        interrupted = effect.left > 0 or effect.at < len(effect.tune)
        if interrupted:
            effect.tick(self.speaker, True)
        if self.music_on and self._music.tune:
            # It keeps time under an effect, unheard, so that the beat never wobbles.
            muted = interrupted and self.speaker.effects.volume
            self._music.tick(None if muted else self.speaker, False)
