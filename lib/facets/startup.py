"""Puts a picture up, then loads the rest, which takes seconds when it is plain source."""

from __future__ import annotations

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App
    from facets.ui.fault import Halted

_NO_DISPLAY_TEXT = (
    "A library is missing. Copy the folder adafruit_display_text from the Adafruit "
    "CircuitPython bundle into lib on CIRCUITPY, or run: facets install"
)


def start() -> App | Halted:
    """Raises ValueError, for code.py to print, if there is no screen or font to explain with."""
    from facets.hardware.profile import detect

    profile = detect()

    from facets.hardware.screen import Screen
    from facets.ui import fault, sheets, text

    text.load_font()
    screen = Screen()
    try:
        screen.show(sheets.loading_picture())
        screen.refresh()
        screen.release()
        gc.collect()
        try:
            # First, while the heap is empty: compiling it takes 40 KB.
            __import__("adafruit_display_text.label")
        except ImportError:
            return fault.Halted(screen, _NO_DISPLAY_TEXT)

        from facets.app import App
        from facets.hardware.handheld import Handheld

        return App(Handheld(profile, screen))
    except Exception as error:
        return fault.Halted(screen, fault.report(error))
