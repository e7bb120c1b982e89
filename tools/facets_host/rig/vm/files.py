"""The CIRCUITPY drive, which is the VM's working folder."""

import errno
import os

from . import link, protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_host: "Any" = os
_open = open
_READ_ONLY = 30  # EROFS
_writable = False


def remount(
    mount_path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
) -> None:
    global _writable
    if mount_path != "/":
        raise OSError(errno.EINVAL)
    if link.script == "code.py":
        raise RuntimeError("Cannot remount path when visible via USB.")
    _writable = not readonly


def _find(path: str, writing: bool = False) -> str:
    link.charge(protocol.OPEN)
    if writing and not _writable:
        raise OSError(_READ_ONLY)
    return path.lstrip("/") or "."


def stat(path: str) -> "Any":
    return _host.stat(_find(path))


def listdir(dir: str = ".") -> "Any":  # noqa: A002
    return sorted(_host.listdir(_find(dir)))


def mkdir(path: str) -> None:
    _host.mkdir(_find(path, True))


def sync() -> None:
    pass


class File:
    """What `open` returns. With the file inside, it weighs about what the firmware's does."""

    def __init__(self, name: str, mode: str = "r", encoding: "str | None" = None) -> None:
        self._file: Any = _open(_find(name, mode not in ("r", "rb", "rt")), mode)
        self._weight = bytearray(16)

    def __enter__(self) -> "File":
        return self

    def __exit__(self, kind: "Any", error: "Any", traceback: "Any") -> None:
        self.close()

    def __iter__(self) -> "File":
        return self

    def __next__(self) -> "Any":
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def read(self, size: int = -1) -> "Any":
        data = self._file.read(size)
        link.charge(protocol.READ, len(data))
        return data

    def readline(self, size: int = -1) -> "Any":
        line = self._file.readline(size)
        link.charge(protocol.READ_LINE, len(line))
        return line

    def readinto(self, buffer: "Any") -> "Any":
        return self.rig_read(buffer, 1 << 20)

    def rig_read(self, buffer: "Any", most: int) -> "Any":
        count = self._file.readinto(buffer, most)
        link.charge(protocol.READ, count)
        return count

    def write(self, data: "Any") -> "Any":
        return self._file.write(data)

    def seek(self, offset: int, whence: int = 0) -> "Any":
        return self._file.seek(offset, whence)

    def tell(self) -> "Any":
        return self._file.tell()

    def flush(self) -> None:
        self._file.flush()

    def close(self) -> None:
        self._file.close()
