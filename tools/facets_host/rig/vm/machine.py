"""What the shared stand-ins know as `_machine`. The simulator's Machine has the same names."""

from facets_host.standins.controls import Controls
from facets_host.standins.pins import make_pins

from . import link, pixels, protocol

__all__ = ["pixels"]

controls = Controls(link.board_id == "pygamer")
pins = make_pins(controls.has_stick)
discount = link.discount
stream_state = "stopped"


def charge(native: str, amount: int = 1) -> None:
    link.charge(protocol.NATIVES.index(native), amount)


def ticks_ms() -> int:
    return link.clock


def battery_level() -> int:
    return 39700  # half of a battery at 4 V


number_voice = link.serial


def _unheard(a: object = None, b: object = None, c: object = None) -> None:
    """Nothing on the VM listens to the speaker or looks at the lights."""


amplify = light = voice = stream = _unheard
