"""Plays on the PC's speaker what the simulated DAC is given."""

import sys

import pygame

from facets_host.simulator.dac import Dac
from facets_host.simulator.playback import RATE, Playback
from facets_host.window.quiet import quietly

_BUFFER = 512  # samples: about 12 ms late
_SAMPLE_BYTES = 4
# A channel has room for one piece behind the one that it plays, so each must outlast a late tick.
_SHORTEST_PIECE_MS = 30
_LEAD_MS = 25  # of silence at a start, which is how late a tick may be
_LONGEST_WAIT_MS = 60


def _bytes_in(ms: int) -> int:
    return ms * RATE // 1000 * _SAMPLE_BYTES


class Sound:
    """It starts at `ms` on the simulator's clock. Earlier orders are carried out unheard."""

    def __init__(self, ms: int) -> None:
        self._playback = Playback()
        self._ms = ms
        self._waiting = b""
        self._channel: pygame.mixer.Channel | None = None
        try:
            with quietly():
                pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)
        except pygame.error:
            print("No sound device was found, so the game is silent.", file=sys.stderr)

    def follow(self, dac: Dac, until_ms: int) -> None:
        """Takes the orders of the tick just run, and plays on up to the next."""
        events, dac.log = dac.log, []
        if self._channel is None:
            return
        if len(self._waiting) > _bytes_in(_LONGEST_WAIT_MS):  # or it would stay behind for good
            self._waiting = b""
        for event in events:
            self._render(event.ms)
            self._playback.obey(event)
        self._render(until_ms)
        if len(self._waiting) >= _bytes_in(_SHORTEST_PIECE_MS):
            self._hand_over(self._channel)

    def skip_to(self, ms: int) -> None:
        self._ms = ms

    def _render(self, until_ms: int) -> None:
        if until_ms > self._ms:
            count = (_bytes_in(until_ms) - _bytes_in(self._ms)) // _SAMPLE_BYTES
            self._waiting += self._playback.heard(count).tobytes()
            self._ms = until_ms

    def _hand_over(self, channel: pygame.mixer.Channel) -> None:
        if not channel.get_busy():
            channel.play(pygame.mixer.Sound(buffer=bytes(_bytes_in(_LEAD_MS)) + self._waiting))
        elif channel.get_queue() is None:
            channel.queue(pygame.mixer.Sound(buffer=self._waiting))
        else:
            return
        self._waiting = b""
