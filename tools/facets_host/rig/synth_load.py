"""The share of the processor that synthio takes to refill the DAC's buffers."""

from facets_host.rig import costs
from facets_host.simulator.synthesis import BLOCK


class SynthLoad:
    """A voice counts from its press to its release, whatever its envelope does."""

    def __init__(self) -> None:
        self._rate = 0
        self._running = False
        self._down: set[int] = set()
        self._samples = 0.0  # charged for in this frame

    def obey(self, order: str, number: int) -> None:
        """`number` is the voice, or for `play` the sample rate."""
        match order:
            case "play":
                self._running, self._rate = True, number
            case "pause" | "resume" | "stop":
                self._running = order == "resume"
            case "press":
                self._down.add(number)
            case "release":
                self._down.discard(number)
            case "new" | "release_all":
                self._down.clear()

    def during(self, microseconds: float) -> float:
        """How much longer the refills make that much other work take."""
        share = self._running * self._rate * self._each() / 1_000_000
        time = microseconds * share / (1 - share)
        self._samples += time / self._each()
        return time

    def end_frame(self) -> float:
        """The rest of the last block. Refills come whole, and the worst frame catches one."""
        rest, self._samples = -self._samples % BLOCK, 0
        return self._running * rest * self._each()

    def _each(self) -> float:
        return costs.SYNTH_SAMPLE + costs.SYNTH_VOICE_SAMPLE * len(self._down)
