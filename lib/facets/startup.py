"""Puts a picture up, then loads the rest, which takes seconds when it is plain source."""

from __future__ import annotations

import gc

from facets.loader import borrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NO_DISPLAY_TEXT = (
    "A library is missing. Copy the folder adafruit_display_text from the Adafruit "
    "CircuitPython bundle into lib on CIRCUITPY, or run: facets install"
)


def start() -> Any:
    """The App or, if it cannot start, a fault.Halted that says why.

    Raises ValueError, for code.py to print, if there is no screen or font to explain with.
    """
    profile = borrow("facets.hardware.profile").detect()

    from facets.hardware.screen import Screen
    from facets.ui import text

    text.load_font()
    screen = Screen()
    try:
        screen.show(_loading_picture())
        screen.refresh()
        screen.release()
        gc.collect()
        try:
            # First, while the heap is empty: compiling it takes 40 KB.
            __import__("adafruit_display_text.label")
        except ImportError:
            return borrow("facets.ui.fault").Halted(screen, _NO_DISPLAY_TEXT)

        from facets.app import App
        from facets.hardware.handheld import Handheld

        return App(Handheld(profile, screen))
    except Exception as error:
        fault = borrow("facets.ui.fault")
        return fault.Halted(screen, fault.report(error))


def _loading_picture() -> Any:
    from displayio import Group

    from facets.ui.sheets import LOGO_SIZE, Sheet

    group = Group()
    group.append(Sheet("ui/logo", *LOGO_SIZE).picture(16, 44, ground=0))
    return group
