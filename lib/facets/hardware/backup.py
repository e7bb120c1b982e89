"""A copy of the save on the drive, for when a power cut spoils nvm."""

from __future__ import annotations

import os

import microcontroller
import storage
from micropython import const

from facets.core.record import IMAGE_SIZE, inspect, load
from facets.core.save import Save

# In a folder, because the root directory shares its flash sector with the drive's own tables.
_FOLDER = "saves"
PATH = _FOLDER + "/backup.bin"
_CHECKSUM_AT = const(4)


def read_backup() -> bytes:
    """The backup's bytes; none if it is missing or unreadable."""
    try:
        with open(PATH, "rb") as file:
            return file.read(IMAGE_SIZE)
    except OSError:
        return b""


def restore(save: Save, nvm_is_damaged: bool) -> str | None:
    """Use the backup, as nvm is damaged or blank. Returns what the player should be told.

    A cut just after an erase leaves nvm blank, so that may be a loss too.
    """
    state = load(save, read_backup())
    save.locked = state == "newer"
    if state == "ok":
        save.changed = True
        return "The save was damaged, so it was restored from the backup."
    if nvm_is_damaged and not save.locked:
        save.changed = True  # or every start would say this again
        return "The save was damaged and has no backup. Starting afresh."
    return None


def give_up(save: Save) -> None:
    """Let `save` replace nvm, and the backup as it now is, even if a newer Facets made them."""
    save.locked = False
    save.changed = True
    save.put("replaces", read_backup()[_CHECKSUM_AT : _CHECKSUM_AT + 4])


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
    if state == "ok" and inspect(old)[0] == "newer":
        save = Save()
        load(save, record)
        if save.get("replaces") != old[_CHECKSUM_AT : _CHECKSUM_AT + 4]:
            return
    storage.remount("/", readonly=False)
    try:
        if len(old) == IMAGE_SIZE:
            with open(PATH, "r+b") as file:  # in place, which leaves the drive's tables alone
                file.write(record)
        else:
            if _FOLDER not in [name.lower() for name in os.listdir()]:  # FAT ignores case
                os.mkdir(_FOLDER)
            with open(PATH, "wb") as file:
                file.write(record + b"\xff" * (IMAGE_SIZE - length))
        os.sync()
    finally:
        storage.remount("/", readonly=True)  # read-only here means writable by the PC
