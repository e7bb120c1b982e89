"""Plays on the PC's speaker what the simulated DAC is given."""

from facets_host.simulator.dac import Dac


class Sound:
    def follow(self, dac: Dac, ms: int) -> None:
        dac.log.clear()
