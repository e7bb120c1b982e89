"""Puts the stand-ins where `import` finds them, under the firmware's names."""

import binascii
import builtins
import gc
import io
import struct
import sys

from . import devices, displayio, files, link, machine, protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_heap: "Any" = gc
_system: "Any" = sys
_INFLATE_BYTES = 1_312
_SHARED = "_stage analogio audiocore audioio bitmaptools digitalio keypad neopixel_write synthio"


class Restart(BaseException):
    """Ends this run of the VM. Its argument is protocol.RELOADED or protocol.RESET."""


class Module:
    def __init__(self, **names: "Any") -> None:
        for name, value in names.items():
            setattr(self, name, value)


def reload() -> None:
    link.leaving = True
    raise Restart(protocol.RELOADED)


def reset() -> None:
    link.leaving = True
    raise Restart(protocol.RESET)


def urandom(size: int) -> bytes:
    link.report(protocol.ENTROPY, size)
    link.flush()
    return bytes(link.commands.read(size))


def mem_alloc() -> "Any":
    link.trace(protocol.HEAP_WALK)
    return _heap.mem_alloc() - link.rig_bytes


def mem_free() -> "Any":
    link.trace(protocol.HEAP_WALK)
    return _heap.mem_free()


def crc32(data: "Any", value: int = 0) -> int:
    link.charge(protocol.CRC, len(data))
    return binascii.crc32(data, value)


def decompress(data: "Any", wbits: int = 0, bufsize: int = 0) -> bytearray:
    """It takes the heap that the firmware's does: its tables, and a result that grows by steps."""
    link.discount(True)  # They need their room, but the firmware frees them at once.
    tables = bytearray(_INFLATE_BYTES)
    link.discount(False)
    link.send(protocol.INFLATE, data, len(data), wbits + 16)
    link.commands.readinto(tables, 4)
    size = struct.unpack_from("<i", tables)[0]
    if size < 0:
        raise ValueError(-3)
    result = bytearray(min(len(data), size))
    while len(result) < size:
        result.extend(memoryview(tables)[: min(256, size - len(result))])
    link.commands.readinto(result)
    link.charge(protocol.NATIVES.index("zlib.decompress"), size)
    return result


def print_exception(
    exc: "Any",
    value: "Any" = None,
    tb: "Any" = None,
    limit: "int | None" = None,
    file: "Any" = None,
    chain: bool = True,
) -> None:
    _system.print_exception(exc if value is None else value, file or sys.stdout)
    if isinstance(exc, MemoryError):
        _heap.collect()
        print(
            "rig:", _heap.mem_free(), "B free after unwinding; if that is plenty, it is fragmented"
        )


def install(sleep: "Any") -> None:
    board = Module(DISPLAY=devices.BusDisplay(), board_id=link.board_id, **machine.pins)
    displayio.CIRCUITPYTHON_TERMINAL = displayio.Group()  # type: ignore[attr-defined]
    reasons = Module(NONE="NONE", BROWNOUT="BROWNOUT")
    modules: Any = {
        "microcontroller": Module(nvm=devices.Memory(protocol.NVM), reset=reset),
        "alarm": Module(sleep_memory=devices.Memory(protocol.SLEEP_MEMORY)),
        "__future__": Module(annotations=True),
        "binascii": Module(crc32=crc32, hexlify=binascii.hexlify, unhexlify=binascii.unhexlify),
        "board": board,
        "displayio": displayio,
        "gc": Module(collect=link.collect, mem_free=mem_free, mem_alloc=mem_alloc),
        "io": Module(BytesIO=link.BytesIO, StringIO=io.StringIO),
        "os": Module(
            urandom=urandom,
            mkdir=files.mkdir,
            stat=files.stat,
            listdir=files.listdir,
            sync=files.sync,
        ),
        "storage": Module(remount=files.remount),
        "supervisor": Module(
            ticks_ms=machine.ticks_ms,
            reload=reload,
            runtime=Module(autoreload=True, safe_mode_reason=reasons.NONE),  # type: ignore[attr-defined]
            SafeModeReason=reasons,
        ),
        "sys": Module(
            modules=sys.modules,
            implementation=Module(name="circuitpython", version=(10, 2, 1, "")),
            stdout=sys.stdout,
            stderr=sys.stderr,
        ),
        "time": Module(sleep=sleep),
        "traceback": Module(print_exception=print_exception),
        "zlib": Module(decompress=decompress),
    }
    for name in _SHARED.split():
        modules[name] = __import__("facets_host.standins.firmware." + name, None, None, [name])
        modules[name]._machine = machine
    for name in modules:
        sys.modules[name] = modules[name]
    builtins.open = files.File  # type: ignore[assignment]
