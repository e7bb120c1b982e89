"""What the shared stand-ins know as `_machine`. The simulator's Machine has the same names."""

from facets_host.standins.controls import Controls
from facets_host.standins.pins import make_pins

from . import link, pixels, protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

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


def shape(attack: float, decay: float, release: float, peak: float, sustain: float) -> None:
    """It keeps none of an Envelope's floats, which take heap here but not on the board."""


def voice(action: str, note: "Any") -> None:
    if action != "change":
        stream(action, note._number)


def stream(action: str, number: int = 0, channels: int = 0) -> None:
    link.trace(protocol.SOUND, protocol.SOUND_ORDERS.index(action), number)


def sample(source: "Any", pins: int, loop: bool) -> None:
    stream("play", 0)  # It needs no refills.


def _unheard(value: object) -> None:
    """Nothing on the VM listens to the speaker or looks at the lights."""


amplify = light = _unheard
