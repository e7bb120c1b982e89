"""One page of options."""

from __future__ import annotations

from facets.core.options import FIELDS
from facets.ui import icons
from facets.ui.lists import ListPage, Row
from facets.ui.setting import SETTING_HINTS, Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from facets.app import App

_BARS = tuple([icons.BAR * count + icons.NO_BAR * (5 - count) for count in range(6)])
_SWITCH = ("off", "on")

# field, caption, blurb, the names of its values
_PAGES = (
    (
        ("effect_volume", "Effects", "How loud the sounds are", _BARS),
        ("music_volume", "Music", "How loud the tunes are", _BARS),
        ("brightness", "Brightness", "Dimmer lasts longer", _BARS[1:]),
        ("lights", "Lights", "The LEDs echo combos", _SWITCH),
    ),
    (
        ("speed", "Animation", "How fast things move", ("slow", "normal", "fast")),
        ("reduced_motion", "Reduced motion", "No sparks or spinning", _SWITCH),
        ("hints", "Hints", "Points out a move", ("off", "later", "on")),
        ("fall_by_rows", "Twist's fall", "How orbs drop", ("smooth", "by rows")),
    ),
    (
        ("das", "Delay (DAS)", "60ths before repeating", ()),
        ("arr", "Repeat (ARR)", "60ths a step; 0: at once", ()),
    ),
)


class Settings(ListPage):
    name = "settings"

    def __init__(self, app: App, came_from: str, page: int, title: str) -> None:
        super().__init__(app, title, SETTING_HINTS)
        self._came_from = came_from
        self._page = page
        spans = {name: (lowest, highest) for name, lowest, highest, _ in FIELDS}
        rows: list[Row] = [
            Setting(caption, app.options, field, spans[field], blurb, names)
            for field, caption, blurb, names in _PAGES[page]
        ]
        self.set_rows(rows)

    def adjusted(self) -> None:
        app = self.app
        app.handheld.apply(app.options)
        field = _PAGES[self._page][self.chosen][0]
        if field == "music_volume":  # let the player hear that volume, not the effects'
            app.cues.hush()
            app.handheld.speaker.pluck(523, 20, is_effect=False)
        elif field == "lights":
            app.cues.glow(5, 0x4080FF)

    def back(self) -> None:
        self.app.save_soon()
        self.app.go("options", self._came_from, self._page)


SCENE = Settings
