"""Keeps the save in nvm."""

from __future__ import annotations

import microcontroller

from facets.core.save import Save
from facets.loader import borrow


class Store:
    def __init__(self) -> None:
        nvm = microcontroller.nvm
        assert nvm is not None
        self.nvm = nvm
        self.save = Save()
        self.locked = False  # a newer Facets made the record, and the player has not given it up

    def load(self) -> str | None:
        """Read nvm or, failing that, the backup. Returns what the player should be told."""
        state = backup_state = self.save.load(self.nvm)
        if state in ("blank", "damaged"):
            # A cut just after the erase leaves nvm blank, so that may be a loss too.
            backup_state = self.save.load(borrow("facets.hardware.backup").read_backup())
            if backup_state == "ok":
                self.save.changed = True
                return "The save was damaged, so it was restored from the backup."
        self.locked = backup_state == "newer"
        if state == "damaged" and not self.locked:
            return "The save was damaged and has no backup. Starting afresh."
        return None

    def write(self) -> None:
        """One assignment, since each erases the whole of nvm. It blocks for up to 250 ms."""
        record = self.save.seal()
        self.nvm[0 : len(record)] = record
        self.save.load(self.nvm)
