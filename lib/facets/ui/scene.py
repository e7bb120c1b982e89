"""What a program asks of every screen. Of the program, `app`, the toolkit uses `cues` and `go`."""

from __future__ import annotations

import displayio

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys


class Scene:
    name = "blank"
    message: str | None = None  # the fault or notice on show

    def __init__(self, app: Any) -> None:
        self.app = app
        self.group = displayio.Group()

    @property
    def busy(self) -> bool:
        """Whether an animation is keeping the player waiting."""
        return False

    def tick(self, keys: Keys) -> None:
        """Advance by 1/60 s."""

    def draw(self) -> None:
        """Bring `group` up to date, once a frame."""

    def painted(self) -> None:
        """The frame is on the panel."""

    def leaving(self) -> None:
        """Another screen is about to take its place."""

    def left_alone(self) -> None:
        """Nobody has pressed a key for minutes."""
