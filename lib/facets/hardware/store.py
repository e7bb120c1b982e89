"""Keeps the save in nvm."""

from __future__ import annotations

import microcontroller

from facets.core.save import Save
from facets.modules import borrow


class Store:
    def __init__(self) -> None:
        nvm = microcontroller.nvm
        assert nvm is not None
        self.nvm = nvm
        self.save = Save()
        self.locked = False  # a newer Facets made the record, and the player has not given it up

    def load(self) -> str | None:
        """Read nvm or, failing that, the backup. Returns what the player should be told."""
        record = borrow("facets.core.record")
        state = backup_state = record.load(self.save, self.nvm)
        if state in ("blank", "damaged"):
            # A cut just after the erase leaves nvm blank, so that may be a loss too.
            backup_state = record.load(self.save, borrow("facets.hardware.backup").read_backup())
            if backup_state == "ok":
                self.save.changed = True
                return "The save was damaged, so it was restored from the backup."
        self.locked = backup_state == "newer"
        if state == "damaged" and not self.locked:
            self.save.changed = True  # or every start would say this again
            return "The save was damaged and has no backup. Starting afresh."
        return None

    def give_up_newer(self) -> None:
        """Let the next write replace what a newer Facets saved."""
        borrow("facets.hardware.backup").give_up(self.save)
        self.locked = False
        self.save.changed = True

    def write(self) -> None:
        """One assignment, since each erases the whole of nvm. It blocks for up to 250 ms."""
        sealed = borrow("facets.core.record").seal(self.save)
        self.nvm[0 : len(sealed)] = sealed
        self.save.use(self.nvm, len(sealed))
