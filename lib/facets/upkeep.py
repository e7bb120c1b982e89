"""What goes on behind every screen: notices, dozing, and watching the battery."""

from __future__ import annotations

from micropython import const

from facets.hardware import power
from facets.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.core.keys import Keys
    from facets.program import Program

_DOZE_TICKS = const(180 * 60)
_BATTERY_TICKS = const(20 * 60)


class Upkeep:
    def __init__(self, app: Program) -> None:
        self._app = app
        self.quiet_ticks = 0
        self._battery_ticks = _BATTERY_TICKS
        self._battery_low = False

    def tick(self, keys: Keys) -> None:
        app = self._app
        if app.notices.showing:
            app.notices.tick(keys)
            if app.screen.name != "error":
                app.screen.message = app.notices.text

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
        power.forget_brownouts()  # it has run for long enough to deserve fresh tries
        bars = self._app.handheld.battery.bars()
        if bars == 0 and not self._battery_low:
            self._battery_low = True
            self._app.notices.post(icons.BATTERY[0] + " Battery low: plug in")
        elif bars > 1:
            self._battery_low = False
