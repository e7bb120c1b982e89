"""The ways in which a run of the VM is cut short, and flash that a power cut can spoil."""

PAGE = 512


class Reload(BaseException):
    """`supervisor.reload()` was called."""


class Reset(BaseException):
    """`microcontroller.reset()` was called."""


class PowerCut(BaseException):
    """The power has gone."""


class Supply:
    """The battery. It can be made to fail after so many pages of a write."""

    def __init__(self) -> None:
        self.on = False
        self.pages_left: dict[str, int] = {}  # by kind of flash: "nvm" or "drive"

    def program(self, flash: str, block: memoryview, content: bytes) -> None:
        """Erases one block of flash, then writes it a page at a time."""
        if not self.on:
            raise PowerCut
        block[:] = b"\xff" * len(block)
        for start in range(0, len(block), PAGE):
            self._cut_if_due(flash)
            block[start : start + PAGE] = content[start : start + PAGE]
            if flash in self.pages_left:
                self.pages_left[flash] -= 1

    def finish(self, flash: str) -> None:
        """Ends a write. A cut may come just after its last page."""
        self._cut_if_due(flash)

    def _cut_if_due(self, flash: str) -> None:
        if self.pages_left.get(flash) == 0:
            del self.pages_left[flash]
            self.on = False
            raise PowerCut
