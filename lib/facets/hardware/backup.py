"""A copy of the save on the drive, for when a power cut spoils nvm."""

from __future__ import annotations

import os
from binascii import crc32, hexlify

import microcontroller
import storage

from facets.core.record import IMAGE_SIZE, inspect, lift, load
from facets.core.save import Save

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


def _read() -> bytearray:
    """The same, in a form that a save can change."""
    try:
        with open(PATH, "rb") as file:
            image = bytearray(min(file.seek(0, 2), IMAGE_SIZE))
            file.seek(0)
            file.readinto(image)
            return image
    except OSError:
        return bytearray()


def restore(save: Save, nvm_is_damaged: bool) -> str | None:
    """Use the backup, as nvm is damaged or blank. Returns what the player should be told.

    A cut just after an erase leaves nvm blank, so that may be a loss too.
    """
    state = load(save, _read())
    save.locked = state == "newer"
    if state == "ok":
        if save.length:  # It is stored as it lies: laying it out afresh takes three times the heap.
            save.changed = True
        else:
            lift(save)
        return "The save was damaged, so it was restored from the backup."
    if save.locked:
        return "The save was lost. Only its backup is left."
    had_backup = _has_backup()
    if not (nvm_is_damaged or had_backup):
        return None
    save.changed = True  # or every start would say this again
    if had_backup:
        return "The save and its backup were both damaged. Starting afresh."
    return "The save was damaged and has no backup. Starting afresh."


def _has_backup() -> bool:
    try:
        os.stat(PATH)
    except OSError:
        return False
    return True


def give_up(save: Save) -> None:
    """Let `save` replace nvm, and the backup as it now is, even if a newer Facets made them."""
    save.locked = False
    save.changed = True
    save.put("replaces", _fingerprint(read_backup()))


def _fingerprint(backup: bytes) -> bytes:
    """Of it as text, since every sealed record has the same CRC as a whole."""
    return crc32(hexlify(backup)).to_bytes(4, "little")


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
        if save.get("replaces") != _fingerprint(old):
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
