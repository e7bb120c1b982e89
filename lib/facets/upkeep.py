"""What goes on behind every screen: notices, dozing, and watching the battery."""

from __future__ import annotations

from micropython import const

from facets.ui import icons, theme
from facets.ui.text import CENTRE, CHAR_HEIGHT, Text, wrap

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.hardware.screen import Screen
    from facets.program import Program

_DOZE_TICKS = const(180 * 60)
_BATTERY_TICKS = const(20 * 60)
_COLUMNS = const(27)  # one more than fits, so that the paper reaches both edges
_MIN_TICKS = const(180)
_MARK_TICKS = const(30)
_MAX_WAITING = const(3)  # a missing sounds folder would otherwise queue dozens


class Upkeep:
    def __init__(self, app: Program) -> None:
        self.app = app
        self.quiet_ticks = 0
        self._battery_ticks = _BATTERY_TICKS
        self._battery_low = False

    def tick(self, keys: Keys) -> None:
        app = self.app
        if app.notices.showing:
            app.notices.tick(keys)
            if app.screen.name != "error":
                app.screen.message = app.notices.text

        if app.notices.mark_ticks:
            app.notices.age_mark()

        if keys.pressed:
            if self.quiet_ticks >= _DOZE_TICKS:
                app.handheld.screen.set_brightness(app.options.brightness)
            self.quiet_ticks = 0
        elif self.quiet_ticks < _DOZE_TICKS:
            self.quiet_ticks += 1
            if self.quiet_ticks == _DOZE_TICKS:
                app.handheld.screen.set_brightness(0)
                app.screen.left_alone()

        self._battery_ticks -= 1
        if not self._battery_ticks:
            self._battery_ticks = _BATTERY_TICKS
            self._check_battery()

    def _check_battery(self) -> None:
        self.app.handheld.forget_brownouts()  # it has run for long enough to deserve fresh tries
        bars = self.app.handheld.battery_bars()
        if bars == 0 and not self._battery_low:
            self._battery_low = True
            self.app.notices.post(icons.BATTERY[0] + " Battery low: plug in")
        elif bars > 1:
            self._battery_low = False


class Notices:
    """Short messages over the foot of any screen, and the mark that shows a save.

    A notice stays for three seconds and then until a key is pressed. It takes no keys.
    """

    def __init__(self, screen: Screen) -> None:
        self.text: str | None = None
        self.showing: Text | None = None
        self.screen = screen
        self.waiting: list[str] = []
        self.ticks = self.mark_ticks = 0

    def post(self, text: str | None) -> None:
        if text and len(self.waiting) < _MAX_WAITING:
            print(text)
            self.waiting.append(text)
            if not self.showing:
                self._show_next()

    def tick(self, keys: Keys) -> None:
        if self.ticks < _MIN_TICKS:
            self.ticks += 1
        elif keys.pressed and self.showing:
            self.screen.remove_overlay(self.showing.grid)
            self._show_next()

    def show_again(self) -> None:
        """After a change of screen, which removes every overlay."""
        self.mark: Text | None = None
        if self.showing:
            self.screen.add_overlay(self.showing.grid)

    def clear(self) -> None:
        self.waiting.clear()
        self._show_next()

    def mark_saving(self) -> None:
        """It shows at once, and for a moment or until the screen is replaced."""
        if self.mark_ticks:
            return
        self.mark_ticks = _MARK_TICKS
        mark = self.mark = Text(theme.WIDTH - 48, theme.HINTS_Y, 8, 1, theme.NIGHT, theme.GOLD)
        mark.show(b"Saving", CENTRE)
        self.screen.add_overlay(mark.grid)
        self.screen.refresh()

    def age_mark(self) -> None:
        self.mark_ticks -= 1
        if self.mark and not self.mark_ticks:
            self.screen.remove_overlay(self.mark.grid)
            self.mark = None

    def _show_next(self) -> None:
        self.ticks = 0
        self.text = self.waiting.pop(0) if self.waiting else None
        self.showing = self._strip(wrap(self.text, _COLUMNS - 2)) if self.text else None

    def _strip(self, lines: list[str]) -> Text:
        top = theme.HEIGHT - CHAR_HEIGHT * len(lines)
        strip = Text(-1, top, _COLUMNS, len(lines), theme.NIGHT, theme.GOLD)
        for row, line in enumerate(lines):
            strip.show(line, CENTRE, row)
        strip.grid.x = -1
        self.screen.add_overlay(strip.grid)
        return strip
