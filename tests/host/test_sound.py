"""The simulator's sound: against an emulated board's, in the WAV, and in the window."""

import io
import wave
from pathlib import Path

import numpy as np
import pygame
import pytest

from facets_host import media
from facets_host.simulator import Simulator
from facets_host.simulator.dac import RATE
from facets_host.window.sound import Sound

EMULATED = Path(__file__).with_name("emulated_sound")
DAC_RATE = 11025
DAC_STEP = 16
HUM = """
import audioio, board, digitalio, synthio, time
synth = synthio.Synthesizer(channel_count=2)
out = audioio.AudioOut(board.A0, right_channel=board.A1)
amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
amplifier.switch_to_output(True)
note = synthio.Note(frequency=441, amplitude=0.5, panning=1)
synth.press(note)
out.play(synth)
time.sleep(0.1)
"""
RISE = """
for tick in range(999):
    note.frequency += 5
    time.sleep(0.017 if tick % 3 else 0.016)
"""


def samples_of(file):
    with wave.open(file) as sound:
        return np.frombuffer(sound.readframes(sound.getnframes()), np.int16).reshape(-1, 2)


def runs(samples):
    """Each level, and how many samples it lasts."""
    starts = np.flatnonzero(np.r_[True, np.diff(samples, axis=0).any(axis=1)])
    return samples[starts].astype(int), np.diff(np.r_[starts, len(samples)])


def dac_steps(samples, rate):
    """A lone sample lies across two steps. The silence at each end is left off."""
    levels, lengths = runs(samples)
    counts = np.round((lengths + 1) * DAC_RATE / rate).astype(int) * (lengths > 1)
    return np.trim_zeros(np.repeat(levels, counts, axis=0), axis=0)


def without_pause(steps):
    """The steps, and when the longest hold began and how long it took, in ms."""
    levels, lengths = runs(steps)
    at = lengths.argmax()
    pause = np.array([lengths[:at].sum(), lengths[at]]) * 1000 / DAC_RATE
    lengths[at] = 1
    return np.repeat(levels, lengths, axis=0), pause


def test_the_dac_takes_the_steps_of_an_emulated_board():
    with Simulator(drive=EMULATED, paint=False, listen=True, settle=False) as simulator:
        simulator.tick(720)
        made = simulator.machine.dac.waveform(simulator.machine.elapsed_ms, raw=True)
    steps, pause = without_pause(dac_steps(made, RATE))
    emulated, emulated_pause = without_pause(samples_of(str(EMULATED / "dac.wav")))
    np.testing.assert_array_equal(steps, emulated)
    assert pause == pytest.approx(emulated_pause, abs=2)


@pytest.fixture
def heard(scripts):
    """The WAV of a script, after so many of its sleeps."""

    def listen(code, sleeps):
        with Simulator(drive=scripts(code=code), listen=True, settle=False) as simulator:
            simulator.tick(sleeps)
            assert not simulator.serial
            return samples_of(io.BytesIO(media.wav(simulator))).astype(int)

    return listen


def test_the_wav_has_the_notes_pitch_and_a0_on_the_right(heard):
    left, right = heard(HUM + "time.sleep(0.9)", 2).T
    assert (len(right), np.abs(np.fft.rfft(right)).argmax()) == (RATE, 441)
    assert (left.any(), right.max()) == (False, pytest.approx(8192, abs=DAC_STEP))


def test_an_output_on_one_pin_leaves_the_other_silent(heard):
    code = HUM.replace(", right_channel=board.A1", "").replace("panning=1", "panning=0")
    assert heard(code, 1).any(axis=0).tolist() == [False, True]


@pytest.mark.parametrize("order", ["out.pause()", "out.stop()", "amplifier.value = False"])
def test_a_sound_that_is_cut_off_dies_away_without_a_click(heard, order):
    right = heard(f"{HUM}{order}\ntime.sleep(0.2)", 2)[RATE // 10 - 1 :, 1]
    assert abs(right[1]) > 8000
    assert np.abs(np.diff(right[1:])).max() < 30
    assert not right[-100:].any()


@pytest.mark.parametrize(
    ("channels", "loop", "expected"),
    [
        (1, False, [[0, 16384], [0, -16384], [0, -16384]]),
        (1, True, [[0, 16384], [0, -16384], [0, 16384]]),
        (2, False, [[16384, 16384], [-16384, -16384], [-16384, -16384]]),
    ],
)
def test_after_a_sample_the_dac_holds_its_last_level_or_loops(bare, channels, loop, expected):
    board, raw_sample = bare.module("board"), bare.module("audiocore").RawSample
    out = bare.module("audioio").AudioOut(board.A0, right_channel=board.A1)
    levels = bytearray([128 + 64] * 20 * channels + [128 - 64] * 20 * channels)
    out.play(raw_sample(levels, channel_count=channels, sample_rate=1000), loop=loop)
    made = bare.machine.dac.waveform(60, raw=True).reshape(3, -1, 2)
    assert np.median(made, axis=1).tolist() == expected
    assert not bare.machine.dac.waveform(60).any()  # The amplifier is off.


class Channel:
    """pygame's, on a clock that the test moves."""

    def __init__(self):
        self.pieces, self.played, self.starts = [], 0, 0

    def left(self, pieces=None):
        return max(0, sum(map(len, self.pieces[:pieces])) - self.played)

    def get_busy(self):
        return self.left() > 0

    def get_queue(self):
        return self.pieces[-1] if self.left(-1) else None

    def play(self, sound):
        self.starts += 1
        self.queue(sound)

    def queue(self, sound):
        assert self.get_queue() is None
        self.pieces.append(pygame.sndarray.array(sound))

    def advance(self, ms):
        self.played += min(ms * RATE // 1000, self.left())


@pytest.fixture
def window(scripts, monkeypatch):
    """Plays a rising note, each tick taking the real time given. Returns the channel and WAV."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    channel, drive = Channel(), scripts(code=HUM + RISE)
    monkeypatch.setattr(pygame.mixer, "Channel", lambda number: channel)

    def play(real_ms):
        sound, log = Sound(0), []
        with Simulator(drive=drive, listen=True, settle=False) as simulator:
            dac = simulator.machine.dac
            for ms in real_ms:
                log += dac.log
                sound.follow(dac, simulator.machine.elapsed_ms + simulator.sleep_ms)
                channel.advance(ms)
                simulator.tick()
            dac.log = log
            return channel, dac.waveform(simulator.machine.elapsed_ms)

    yield play
    pygame.quit()


def test_the_window_streams_the_wavs_samples_with_no_gap_though_ticks_come_unevenly(window):
    channel, made = window([100] + [17, 30, 3, 17, 16, 17] * 20)
    streamed = np.trim_zeros(np.concatenate(channel.pieces), "f", axis=0).astype(int)
    made = np.trim_zeros(made, "f", axis=0)
    assert (channel.starts, len(streamed) > RATE) == (1, True)
    assert np.abs(streamed - made[: len(streamed)]).max() <= 1


def test_the_windows_sound_catches_up_after_a_rush_of_ticks(window):
    channel, _ = window([100] + [17] * 30 + [0] * 60 + [17, 16, 17] * 10)
    assert 0 < channel.left() < RATE * 0.13
