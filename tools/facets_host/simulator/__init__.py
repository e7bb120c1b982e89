"""A PyGamer or PyBadge on a virtual clock, running the handheld's files unchanged."""

from facets_host.simulator.simulator import Simulator

__all__ = ["Simulator"]
