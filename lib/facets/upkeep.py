"""What goes on behind every screen: notices, the mark of a save, dozing, and the battery."""

from __future__ import annotations

from micropython import const

from facets.modules import borrow
from facets.ui import icons, theme
from facets.ui.text import CENTRE, Text

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.pages.notices import Notices
    from facets.program import Program

_DOZE_TICKS = const(180 * 60)
_BATTERY_TICKS = const(20 * 60)


class Upkeep:
    def __init__(self, app: Program) -> None:
        self.app = app
        self.notices: Notices | None = None
        self.mark: Text | None = None
        self.mark_ticks = self.quiet_ticks = 0
        self._battery_ticks = _BATTERY_TICKS
        self._battery_low = False

    def tell(self, text: str | None) -> None:
        """Show a notice, after any that are waiting."""
        if text and self.notices:
            self.notices.add(text)
        elif text:
            self.app.handheld.speaker.hold()
            self.notices = borrow("facets.pages.notices").Notices(self.app.handheld.screen, text)

    def mark_saving(self) -> None:
        """It shows at once, and for a moment or until the screen is replaced."""
        if not self.mark:
            self.mark = Text(theme.WIDTH - 48, theme.HINTS_Y, 8, 1, theme.NIGHT, theme.GOLD)
            self.mark.show(b"Saving", CENTRE)
            self.app.handheld.screen.add_overlay(self.mark.grid)
            self.app.handheld.screen.refresh()
        self.mark_ticks = 30

    def show_again(self) -> None:
        """After a change of screen, which removes every overlay."""
        self.mark = None
        if self.notices:
            self.app.screen.message = self.app.screen.message or self.notices.text
            self.notices.show()

    def tick(self, keys: Keys) -> None:
        app = self.app
        if self.notices:
            if not self.notices.tick(keys):
                self.notices = None
            if app.screen.name != "error":
                app.screen.message = self.notices.text if self.notices else None

        if self.mark:
            self.mark_ticks -= 1
            if not self.mark_ticks:
                app.handheld.screen.remove_overlay(self.mark.grid)
                self.mark = None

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
        count = self.app.handheld.battery_bars()
        if count == 0 and not self._battery_low:
            self._battery_low = True
            self.tell(icons.BATTERY[0] + " Battery low: plug in")
        elif count > 1:
            self._battery_low = False
