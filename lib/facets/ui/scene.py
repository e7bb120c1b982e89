"""What the app asks of every screen."""

from __future__ import annotations

import sys

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App
    from facets.core.keys import Keys

_SCREENS = "facets.ui.screens"


class Scene:
    name = "blank"
    message: str | None = None  # the fault or notice on show

    def __init__(self, app: App) -> None:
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

    def left_alone(self) -> None:
        """Nobody has pressed a key for minutes."""


def load_scene(name: str) -> type[Scene]:
    """Import a shared screen and forget its module, so that leaving it frees its code."""
    path = f"{_SCREENS}.{name}"
    scene: type[Scene] = __import__(path, None, None, ["SCENE"]).SCENE
    del sys.modules[path]
    delattr(sys.modules[_SCREENS], name)
    return scene
