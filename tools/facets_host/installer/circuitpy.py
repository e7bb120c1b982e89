"""Finds the handheld's drive, and reads what the firmware says of itself there."""

import glob
import os
import re
from dataclasses import dataclass
from pathlib import Path

import psutil

from facets_host.errors import FacetsError, brief

BOARDS = ("pygamer", "pybadge")
COMPILED_FOR = (9, 10)  # major versions
OLDEST = (9, 2)  # 9.1.0 leaves the screen black, and 9.0 runs out of timers after a few reloads
ADVISED = (10, 0, 3)

_BOOT_OUT = "boot_out.txt"
_BOOT_OUT_BYTES = 4096
# For mounts that the list of partitions leaves out, as under ChromeOS and WSL.
_USUAL_PLACES = (
    "/Volumes",
    "/media",
    "/media/*",
    "/run/media/*",
    "/mnt",
    "/mnt/chromeos/removable",
)


@dataclass(frozen=True)
class Firmware:
    board: str
    version: str
    number: tuple[int, ...]


def find() -> Path:
    """Returns the one drive that CircuitPython has written to, whatever its label."""
    drives = sorted({place.resolve() for place in mount_points() if has_boot_out(place)})
    if not drives:
        raise FacetsError(
            "no CIRCUITPY drive was found. Switch the handheld on, plug it in with a cable that "
            "carries data, or name the drive"
        )
    if len(drives) > 1:
        names = ", ".join(map(str, drives))
        raise FacetsError(
            f"found {len(drives)} CircuitPython drives ({names}): name the one to use"
        )
    return drives[0]


def here_or_plugged_in() -> Path:
    """The current folder if it is a copy of Facets, and otherwise the handheld's drive."""
    return Path.cwd() if Path("lib/facets").is_dir() else find()


def spelled(number: tuple[int, ...]) -> str:
    return ".".join(map(str, number))


def mount_points() -> list[Path]:
    places = [part.mountpoint for part in psutil.disk_partitions() if "cdrom" not in part.opts]
    for folder in _USUAL_PLACES:
        places += glob.glob(f"{folder}/CIRCUITPY*")  # noqa: PTH207
    return [Path(place) for place in places]


def named(text: str) -> Path:
    """On Windows a bare "E:" means that drive's current folder, which nobody intends."""
    return Path(text + os.sep if re.fullmatch(r"[A-Za-z]:", text) else text).expanduser()


def read_firmware(drive: Path) -> Firmware:
    """Refuses a folder that is not the drive of a board and firmware that Facets runs on."""
    if not drive.is_dir():
        raise FacetsError(f"there is no drive or folder {drive}")
    if (drive / "INFO_UF2.TXT").is_file():
        raise FacetsError(f"{drive} is the bootloader's drive: put CircuitPython on it first")
    if not has_boot_out(drive):
        raise FacetsError(
            f"{drive} has no {_BOOT_OUT}, so it is not a CIRCUITPY drive. "
            "`facets bundle` writes to an ordinary folder"
        )
    with (drive / _BOOT_OUT).open(encoding="utf-8", errors="replace") as file:
        text = file.read(_BOOT_OUT_BYTES)
    version = re.search(r"CircuitPython ((\d{1,4}(?:\.\d{1,4}){1,2})[\w.+-]*)", text)
    if version is None:
        raise FacetsError(f"{drive / _BOOT_OUT} names no version: reset the board to rewrite it")
    number = tuple(map(int, version[2].split(".")))
    if number < OLDEST:
        raise FacetsError(
            f"{drive} has CircuitPython {version[1]}, and Facets needs {spelled(OLDEST)} or later: "
            f"update it to {spelled(ADVISED)} or later, from circuitpython.org"
        )
    board = re.search(r"^Board ID: *(\S+)", text, re.MULTILINE)
    if board is None:
        raise FacetsError(f"{drive / _BOOT_OUT} has no Board ID: reset the board to rewrite it")
    if board[1] not in BOARDS:
        raise FacetsError(f"{drive} is a {brief(board[1])} board, not a PyGamer or a PyBadge")
    return Firmware(board[1], version[1], number)


def has_boot_out(place: Path) -> bool:
    try:
        return (place / _BOOT_OUT).is_file()
    except OSError:  # an empty card reader, or someone else's mount
        return False
