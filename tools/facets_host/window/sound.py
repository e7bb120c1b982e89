"""Plays on the PC's speaker what the simulated DAC is given."""

import sys

import pygame

from facets_host.simulator.dac import RATE, Dac
from facets_host.window.quiet import quietly

_BUFFER = 512  # samples: about 12 ms late
_LOOP_SECONDS = 2


class Sound:
    def __init__(self) -> None:
        self._channel: pygame.mixer.Channel | None = None
        try:
            with quietly():
                pygame.mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)
        except pygame.error:
            print("No sound device was found, so the game is silent.", file=sys.stderr)

    def follow(self, dac: Dac) -> None:
        """Each sample cuts off the one before, so only the latest matters."""
        if not dac.playbacks:
            return
        latest = dac.playbacks[-1]
        dac.playbacks.clear()
        if self._channel is None:
            return
        if dac.amplified and len(latest.samples):
            wave = latest.resampled(RATE * _LOOP_SECONDS if latest.loop else None)
            sound = pygame.mixer.Sound(buffer=wave.tobytes())
            self._channel.play(sound, loops=-1 if latest.loop else 0)
        else:
            self._channel.stop()
