"""A replay's pictures and sound, as the bytes of a file."""

import io
import wave

import numpy as np
from PIL import Image

from facets_host.errors import FacetsError
from facets_host.simulator import Simulator, panel, playback
from facets_host.simulator.compositor import Pixels

MAX_GIF_FRAMES = 6000
MAX_WAV_MINUTES = 60

_FRAME_MS = 30  # a GIF counts in hundredths of a second, and viewers slow down anything faster
_LAST_FRAME_MS = 1000


def png(simulator: Simulator, scale: int) -> bytes:
    file = io.BytesIO()
    simulator.image(scale).save(file, "PNG")
    return file.getvalue()


def wav(simulator: Simulator) -> bytes:
    machine = simulator.machine
    if machine.elapsed_ms > MAX_WAV_MINUTES * 60_000:
        raise FacetsError(f"--wav takes a replay of up to {MAX_WAV_MINUTES} minutes")
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(2)
        writer.setsampwidth(2)
        writer.setframerate(playback.RATE)
        for piece in machine.dac.pieces(machine.elapsed_ms):
            writer.writeframes(piece.tobytes())
    return file.getvalue()


class Film:
    """Collects the panel's changes, for a GIF that plays at the replay's own speed."""

    def __init__(self) -> None:
        self._frames: list[Pixels] = []
        self._slots: list[int] = []

    def watch(self, simulator: Simulator) -> None:
        pixels = simulator.display.panel.pixels
        if self._frames and np.array_equal(pixels, self._frames[-1]):
            return
        slot = simulator.machine.elapsed_ms // _FRAME_MS
        if self._slots and slot == self._slots[-1]:
            self._frames[-1] = pixels.copy()
            return
        if len(self._frames) == MAX_GIF_FRAMES:
            raise FacetsError(f"--gif takes up to {MAX_GIF_FRAMES:,} frames: shorten the replay")
        self._frames.append(pixels.copy())
        self._slots.append(slot)

    def gif(self, simulator: Simulator, scale: int) -> bytes:
        self.watch(simulator)
        durations = [*(np.diff(self._slots) * _FRAME_MS).tolist(), _LAST_FRAME_MS]
        pictures = (_indexed(frame, scale) for frame in self._frames)
        file = io.BytesIO()
        next(pictures).save(
            file,
            "GIF",
            save_all=True,
            append_images=pictures,
            duration=[min(duration, 600_000) for duration in durations],
            loop=0,
        )
        return file.getvalue()


def _indexed(pixels: Pixels, scale: int) -> Image.Image:
    """Keeps the exact colours, if there are no more than a GIF can hold."""
    colours, indexes = np.unique(pixels, return_inverse=True)
    if len(colours) > 256:
        return panel.picture(pixels, scale).quantize(dither=Image.Dither.NONE)
    image = Image.fromarray(indexes.reshape(pixels.shape).astype(np.uint8))
    image.putpalette(panel.RGB[colours].tobytes())
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
