"""Puts a picture up, then loads the rest, which takes seconds when it is plain source."""

from __future__ import annotations

import sys

from facets.loader import PAGE_MODULES, borrow, collect, dismantle, tidy_before_imports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCREENS = "selftest settings options erase help scores initials number over pause replace modes"
_NO_DISPLAY_TEXT = (
    "A library is missing. Copy the folder adafruit_display_text from the Adafruit "
    "CircuitPython bundle into lib on CIRCUITPY, or run: facets install"
)


def start() -> Any:
    """The App or, if it cannot start, a fault.Halted that says why.

    Raises ValueError, for code.py to print, if there is no screen or font to explain with.
    """
    tidy_before_imports()
    profile = borrow("facets.hardware.profile").detect()

    from facets.hardware.screen import Screen

    __import__("facets.ui.text")  # while the console can still show what is wrong with the font
    screen = Screen()
    try:
        screen.show(borrow("facets.ui.pictures").large_picture("ui/logo", 16, 44, ground=0))
        screen.refresh()
        screen.release()
        collect()
        note = borrow("facets.hardware.handover").take_note()
        if note is None:
            try:
                # First, while the heap is empty: compiling it takes 40 KB.
                __import__("adafruit_display_text.label")
            except ImportError:
                return borrow("facets.ui.fault").Halted(screen, _NO_DISPLAY_TEXT)

        from facets.app import App
        from facets.hardware.handheld import Handheld
        from facets.ui.headings import Heading

        heading = Heading if note else borrow("facets.ui.label_heading").LabelHeading
        _rehearse_screens()
        app = App(Handheld(profile, screen), heading)
        if note:
            borrow("facets.launcher").follow_note(app, note)
        return app
    except Exception as error:
        fault = borrow("facets.ui.fault")
        return fault.Halted(screen, fault.report(error))


def _rehearse_screens() -> None:
    """Import each screen once, so that its names enter the heap now, packed together.

    Names are never freed. Met later, they would land in the room that a paused game has made,
    and chop it into pieces too small for the game's return.
    """
    for name in _SCREENS.split():
        dismantle(borrow("facets.ui.screens." + name))
    for path in ("facets.ui.fault", "facets.core.packing"):
        dismantle(borrow(path))
    for path in PAGE_MODULES:
        if path in sys.modules:
            dismantle(borrow(path))
    collect()
