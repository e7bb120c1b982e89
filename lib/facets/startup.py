"""Puts a picture up, then loads the rest, which takes seconds when it is plain source."""

from __future__ import annotations

import gc

from facets.loader import borrow, collect, tidy_before_imports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SPARE_NAMES = 180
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
        try:
            # First, while the heap is empty: compiling it takes 40 KB.
            __import__("adafruit_display_text.label")
        except ImportError:
            return borrow("facets.ui.fault").Halted(screen, _NO_DISPLAY_TEXT)

        from facets.app import App
        from facets.hardware.handheld import Handheld

        _grow_name_table()
        collect()
        return App(Handheld(profile, screen))
    except Exception as error:
        fault = borrow("facets.ui.fault")
        return fault.Halted(screen, fault.report(error))


def _grow_name_table() -> None:
    """Use up some names, so that their table doubles soon, while a 7.7 KB block is easy to find.

    Otherwise it would double on some later screen, in a heap that a game has nearly filled.
    """
    collect()
    for number in range(_SPARE_NAMES):
        hasattr(gc, str(number))
