"""A copy of the save on the drive, for when a power cut spoils nvm."""

from __future__ import annotations

import os

import microcontroller
import storage

from facets.core.record import IMAGE_SIZE, inspect

# In a folder, because the root directory shares its flash sector with the drive's own tables.
_FOLDER = "saves"
PATH = _FOLDER + "/backup.bin"


def read_backup() -> bytes:
    """The backup's bytes; none if it is missing or unreadable."""
    try:
        with open(PATH, "rb") as file:
            return file.read(IMAGE_SIZE)
    except OSError:
        return b""


def back_up() -> None:
    """Copy a sound record that has changed. Only boot.py may call this."""
    nvm = microcontroller.nvm
    assert nvm is not None
    state, length = inspect(nvm)
    if state not in ("ok", "newer"):
        return
    record = bytes(nvm[0:length])
    old = read_backup()
    if old.startswith(record):
        return
    storage.remount("/", readonly=False)
    try:
        if len(old) == IMAGE_SIZE:
            with open(PATH, "r+b") as file:  # in place, which leaves the drive's tables alone
                file.write(record)
        else:
            if _FOLDER not in os.listdir():
                os.mkdir(_FOLDER)
            with open(PATH, "wb") as file:
                file.write(record + b"\xff" * (IMAGE_SIZE - length))
        os.sync()
    finally:
        storage.remount("/", readonly=True)  # read-only here means writable by the PC
