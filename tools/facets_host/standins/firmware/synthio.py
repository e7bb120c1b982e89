from array import array

from facets_host.standins.checks import in_range

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets_host.simulator.machine import Machine

_machine: "Machine"

_NUMBERS = (int, float)
_BUFFERS = (array, memoryview)
_BLOCK_BYTES = 512  # for each channel
# These bring each object to its weight in the firmware's heap.
_NOTE_PADDING = 32
_SYNTHESIZER_PADDING = 208


def _number(value: float, name: str) -> float:
    if not isinstance(value, _NUMBERS):
        raise TypeError(f"{name} must be of type float, not {type(value).__name__}")
    return value


def _up_to(value: float, most: int, name: str) -> float:
    if not 0 <= _number(value, name) <= most:
        raise ValueError(f"{name} must be 0-{most}")
    return value


def _time(value: float, name: str) -> float:
    if _number(value, name) < 0:
        raise ValueError(f"{name} must be >= 0")
    return value


def _setting(value: "float | None", name: str) -> float:
    """The firmware takes an LFO here too."""
    return 0 if value is None else _number(value, name)


def _waveform(buffer: "Any") -> "Any":
    if buffer is None:
        return None
    if not isinstance(buffer, _BUFFERS):
        memoryview(buffer)  # A TypeError, if it is no buffer at all.
        kind = "B"
    else:  # MicroPython does not tell.
        kind = getattr(buffer, "typecode" if isinstance(buffer, array) else "format", "h")
    if kind != "h":
        raise ValueError("waveform must be array of type 'h'")
    in_range(len(buffer), 2, 16384, "waveform length")
    return buffer


def _envelope(envelope: "Envelope | None") -> "Envelope | None":
    if envelope is not None and not isinstance(envelope, Envelope):
        raise TypeError(f"envelope must be of type Envelope, not {type(envelope).__name__}")
    return envelope


class Envelope:
    def __init__(
        self,
        *,
        attack_time: float = 0.1,
        decay_time: float = 0.05,
        release_time: float = 0.2,
        attack_level: float = 1.0,
        sustain_level: float = 0.8,
    ) -> None:
        self._shape = _machine.shape(
            _time(attack_time, "attack_time"),
            _time(decay_time, "decay_time"),
            _time(release_time, "release_time"),
            _up_to(attack_level, 1, "attack_level"),
            _up_to(sustain_level, 1, "sustain_level"),
        )
        _machine.charge("make an Envelope")


class Note:
    def __init__(
        self,
        frequency: float,
        *,
        panning: float = 0.0,
        waveform: "Any" = None,
        envelope: "Envelope | None" = None,
        amplitude: float = 1.0,
        bend: float = 0.0,
    ) -> None:
        self._frequency = _up_to(frequency, 32767, "frequency")
        self._panning = _setting(panning, "panning")
        self._waveform = _waveform(waveform)
        self._envelope = _envelope(envelope)
        self._amplitude = _setting(amplitude, "amplitude")
        self._bend = _setting(bend, "bend")
        self._number = _machine.number_voice()
        self._padding = bytearray(_NOTE_PADDING)
        _machine.charge("make a Note")

    @property
    def frequency(self) -> float:
        return self._frequency

    @frequency.setter
    def frequency(self, value: float) -> None:
        self._frequency = _up_to(value, 32767, "frequency")
        self._changed()

    @property
    def panning(self) -> float:
        return self._panning

    @panning.setter
    def panning(self, value: float) -> None:
        self._panning = _setting(value, "panning")
        self._changed()

    @property
    def amplitude(self) -> float:
        return self._amplitude

    @amplitude.setter
    def amplitude(self, value: float) -> None:
        self._amplitude = _setting(value, "amplitude")
        self._changed()

    @property
    def bend(self) -> float:
        return self._bend

    @bend.setter
    def bend(self, value: float) -> None:
        self._bend = _setting(value, "bend")
        self._changed()

    @property
    def waveform(self) -> "Any":
        return self._waveform

    @waveform.setter
    def waveform(self, value: "Any") -> None:
        self._waveform = _waveform(value)
        self._changed()

    @property
    def envelope(self) -> "Envelope | None":
        return self._envelope

    @envelope.setter
    def envelope(self, value: "Envelope | None") -> None:
        self._envelope = _envelope(value)
        self._changed("set a Note's envelope")

    def _changed(self, native: str = "set a Note") -> None:
        _machine.charge(native)
        _machine.voice("change", self)


class Synthesizer:
    def __init__(self, *, sample_rate: int = 11025, channel_count: int = 1) -> None:
        self._sample_rate = in_range(sample_rate, 1, 0x3FFFFFFF, "sample_rate")
        self._channel_count = in_range(channel_count, 1, 2, "channel_count")
        size = _BLOCK_BYTES * channel_count
        self._buffers = (bytearray(size), bytearray(size), bytearray(_SYNTHESIZER_PADDING))
        _machine.stream("new", self._sample_rate, channel_count)

    @property
    def sample_rate(self) -> int:
        return self._sample_rate

    def press(self, press: "Any" = ()) -> None:
        self._each("press", press)

    def release(self, release: "Any" = ()) -> None:
        self._each("release", release)

    def release_all(self) -> None:
        _machine.stream("release_all")

    def _each(self, action: str, notes: "Any") -> None:
        if isinstance(notes, Note):
            _machine.voice(action, notes)
            return
        if isinstance(notes, int):
            raise NotImplementedError("the stand-in plays only Notes")
        for note in notes:
            if not isinstance(note, Note):
                raise TypeError(f"note must be of type int or Note, not {type(note).__name__}")
            self._each(action, note)
