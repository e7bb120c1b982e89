"""`microcontroller.nvm` and `alarm.sleep_memory`."""

import random
from typing import Any

from facets_host.simulator.power import Supply
from facets_host.standins.checks import in_range

NVM_SIZE = 8192
BLANK_NVM = b"\xff" * NVM_SIZE
_SLEEP_MEMORY_SIZE = 8192


class _Memory:
    """Indexed and sliced like a bytearray, but of fixed size and with no buffer to share."""

    def __init__(self, content: bytes) -> None:
        self._content = bytearray(content)

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        return len(self._content)

    def __getitem__(self, index: int | slice) -> Any:
        _refuse_step(index)
        return self._content[index]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        _refuse_step(index)
        changed = bytearray(self._content)
        if isinstance(index, slice):
            view = memoryview(value)
            if view.nbytes != len(changed[index]):
                raise ValueError("Slice and value different lengths.")
            if view.itemsize != 1:
                raise ValueError("Array values should be single bytes.")
            changed[index] = view
        else:
            changed[index] = in_range(value, 0, 255, "bytes")
        self._store(bytes(changed))

    def _store(self, content: bytes) -> None:
        self._content[:] = content


def _refuse_step(index: int | slice) -> None:
    if isinstance(index, slice) and index.step not in (None, 1):
        raise NotImplementedError("only slices with step=1 (aka None) are supported")


class SleepMemory(_Memory):
    """Holds noise at power-on, as RAM does."""

    def __init__(self) -> None:
        super().__init__(random.Random(0).randbytes(_SLEEP_MEMORY_SIZE))


class Nvm(_Memory):
    """One erase block: any assignment erases and rewrites all of it."""

    def __init__(self, content: bytes, supply: Supply) -> None:
        super().__init__(content)
        self._supply = supply
        self._writes = 0

    def _store(self, content: bytes) -> None:
        self._writes += self._supply.on
        self._supply.program("nvm", memoryview(self._content), content)
        self._supply.finish("nvm")
