"""The CIRCUITPY drive, as the board's code sees it."""

import errno
import functools
import io
import os
import posixpath
from pathlib import Path
from typing import IO, Any

from facets_host import banded, paths, sheets
from facets_host.errors import FacetsError
from facets_host.simulator.power import Supply

_SECTOR = 4096
_OURS = ("", *paths.SCRIPTS, *paths.FOLDERS)

_display_text_files = functools.cache(paths.display_text_files)


def os_error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


class Filesystem:
    """Shows a folder, and writes to it. A clone's files are never written: changes stay in RAM.

    A PNG that the board cannot read stands for its sheet, as in an install, except on a real drive.

    `read` and `write` are the PC's side, for tests and tools. `open` is the board's.
    """

    def __init__(self, root: Path | None, supply: Supply) -> None:
        self.root = paths.HANDHELD if root is None else root.resolve()
        self.writable = False  # by the board, after storage.remount()
        self._supply = supply
        self._is_ours = self.root == paths.HANDHELD or paths.is_clone(self.root)
        self._takes_png = not (self.root / "boot_out.txt").exists()
        self._added = _display_text_files() if self._is_ours else {}
        self._files: dict[str, bytes] = {}
        self._folders = {posixpath.dirname(name) for name in self._added}

    def origin(self, path: str) -> Path | None:
        """Returns where on the PC a path leads, or None if it is not read from there."""
        name = _normal(path)
        if name in self._files:
            return None
        if self._is_ours and name.partition("/")[0] not in _OURS:
            return None
        if self._takes_png and name.startswith("sprites/") and name.endswith(".bmp"):
            for ending in ("png", "PNG"):
                picture = _joined(self.root, name[:-3] + ending)
                if picture.is_file() and not banded.is_banded(picture):
                    return picture
        return self._added.get(name) or _joined(self.root, name)

    def is_file(self, path: str) -> bool:
        return self._holds(path, self.origin(path))

    def _holds(self, path: str, origin: Path | None) -> bool:
        return origin.is_file() if origin else _normal(path) in self._files

    def is_dir(self, path: str) -> bool:
        origin = self.origin(path)
        return _normal(path) in self._folders or (origin is not None and origin.is_dir())

    def listdir(self, path: str) -> list[str]:
        if not self.is_dir(path):
            raise os_error(errno.ENOENT)
        folder, origin = _normal(path), self.origin(path)
        names = {item.name for item in origin.iterdir()} if origin and origin.is_dir() else set()
        names = {name for name in names - {"__pycache__"} if self.origin(f"{folder}/{name}")}
        extra = map(posixpath.split, (*self._files, *self._folders, *self._added))
        return sorted(names | {name for parent, name in extra if parent == folder})

    def read(self, path: str) -> bytes:
        origin = self.origin(path)
        if not self._holds(path, origin):
            raise os_error(errno.ENOENT)
        if not origin:
            return self._files[_normal(path)]
        if path.endswith(".bmp") and origin.name[-3:] != "bmp":
            try:
                return sheets.for_the_board(origin.name, origin, lambda note: None)
            except FacetsError as error:
                raise ValueError(f"comes from a PNG, and {error}") from None
        with io.FileIO(origin) as file:  # which is twice as quick as `read_bytes`
            return file.readall()

    def write(self, path: str, content: bytes) -> None:
        name = _normal(path)
        self._make_folder(posixpath.dirname(name))
        if self._is_ours:
            self._files[name] = bytes(content)
        else:
            (self.root / name).write_bytes(content)

    def mkdir(self, path: str) -> None:
        self._check_may_create(path)
        if self.is_dir(path) or self.is_file(path):
            raise os_error(errno.EEXIST)
        self._make_folder(_normal(path))

    def open(self, path: str, mode: str = "r", encoding: str | None = None) -> IO[Any]:
        if mode.strip("bt") == "r":
            file: io.BytesIO = io.BufferedReader(io.BytesIO(self.read(path)))  # type: ignore[assignment]
        else:
            self._check_may_create(path)
            if self.is_dir(path):
                raise os_error(errno.EISDIR)
            if "w" in mode or ("r" not in mode and not self.is_file(path)):
                self.write(path, b"")
            file = _WrittenFile(self, path)
            file.seek(0, io.SEEK_END if "a" in mode else io.SEEK_SET)
        # The firmware translates no line ends.
        return file if "b" in mode else io.TextIOWrapper(file, "utf-8", newline="\n")

    def program(self, path: str, content: bytes, sectors: set[int]) -> None:
        """Rewrites some of a file's sectors, as far as the power lasts."""
        stored = bytearray(self.read(path).ljust(len(content), b"\xff"))
        try:
            for sector in sorted(sectors):
                span = slice(sector * _SECTOR, (sector + 1) * _SECTOR)
                self._supply.program("drive", memoryview(stored)[span], content[span])
            self._supply.finish("drive")
        finally:
            self.write(path, bytes(stored))

    def _check_may_create(self, path: str) -> None:
        if not self.writable:
            raise os_error(errno.EROFS)
        if not self.is_dir(posixpath.dirname(_normal(path))):
            raise os_error(errno.ENOENT)

    def _make_folder(self, name: str) -> None:
        if not self._is_ours:
            (self.root / name).mkdir(parents=True, exist_ok=True)
        elif name:
            self._folders.add(name)
            self._make_folder(posixpath.dirname(name))


class _WrittenFile(io.BytesIO):
    """Reaches the flash when it is flushed or closed, and not if it is only forgotten."""

    def __init__(self, drive: Filesystem, path: str) -> None:
        super().__init__(drive.read(path))
        self._drive = drive
        self._path = path
        self._touched: set[int] = set()

    def write(self, data: Any) -> int:
        first = self.tell() // _SECTOR
        count = super().write(data)
        self._touched.update(range(first, (self.tell() - 1) // _SECTOR + 1))
        return count

    def flush(self) -> None:
        touched, self._touched = self._touched, set()
        if touched:
            self._drive.program(self._path, self.getvalue(), touched)

    def close(self) -> None:
        self.flush()
        super().close()

    def __del__(self) -> None:
        pass


# Every start of the board looks for the same hundred modules, and pathlib is slow.
@functools.lru_cache(maxsize=4096)
def _joined(root: Path, name: str) -> Path:
    return root / name


@functools.lru_cache(maxsize=4096)
def _normal(path: str) -> str:
    """Returns a path from the drive's root, which ".." cannot leave."""
    return posixpath.normpath("/" + path.replace("\\", "/")).lstrip("/")
