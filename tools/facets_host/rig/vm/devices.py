"""The board's display, keys and memories."""

from facets_host.standins.checks import in_range

from . import displayio, link, machine, protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TICKS_MASK = (1 << 29) - 1


class FourWire:
    def send(self, command: int, data: "Any", *, toggle_every_byte: bool = False) -> None:
        in_range(command, 0, 255, "command")
        if not link.tracing:
            return
        if isinstance(data, bytearray):  # as most are. Discounting walks the whole heap
            link.charge(protocol.SEND, len(data))
            return
        link.discount(True)
        view = memoryview(data)
        link.charge(protocol.SEND, len(view) and len(view) * len(bytes(view[:1])))
        link.discount(False)


class BusDisplay:
    width = 160
    height = 128
    rotation = 0

    def __init__(self) -> None:
        self.auto_refresh = True
        self.bus = FourWire()
        self._brightness = 1.0
        self._root_group = None

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        self._brightness = level

    @property
    def root_group(self) -> "Any":
        return self._root_group

    @root_group.setter
    def root_group(self, group: "Any") -> None:
        if group is not self._root_group:
            displayio.show(self._root_group, group)
            self._root_group = group

    def refresh(
        self, *, target_frames_per_second: "int | None" = None, minimum_frames_per_second: int = 0
    ) -> bool:
        if target_frames_per_second is not None:
            raise NotImplementedError("a paced refresh may skip painting; call refresh() bare")
        link.trace(protocol.REFRESH)
        return True


def set_key(number: int, pressed: int) -> None:
    machine.controls.set(protocol.KEYS[number], bool(pressed))


class Memory:
    """nvm or sleep_memory, filled from CPython at the start."""

    def __init__(self, code: int) -> None:
        self._code = code
        self._bytes = bytearray(8192)
        link.commands.readinto(self._bytes)

    def __len__(self) -> int:
        return len(self._bytes)

    def __getitem__(self, index: "Any") -> "Any":
        return self._bytes[index]

    def __setitem__(self, index: "Any", value: "Any") -> None:
        if isinstance(index, int):
            in_range(value, 0, 255, "value")
        else:
            link.discount(True)
            length = len(range(len(self._bytes))[index])
            link.discount(False)
            if length != len(value):
                raise ValueError("Slice and value different lengths.")
        self._bytes[index] = value
        link.send(self._code, self._bytes, len(self._bytes))
