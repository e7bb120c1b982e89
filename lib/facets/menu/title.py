"""The title: a picture of each game under the logo, and the other choices along the foot."""

from __future__ import annotations

import displayio
from micropython import const

from facets.core import bests, waiting
from facets.core.easing import ease_out, hop
from facets.core.keys import DOWN, SELECT, START, UP, A, B
from facets.games.catalogue import GAMES, place_of
from facets.menu.sky import Sky
from facets.modules import FROM_SOURCE, borrow, collect, forget
from facets.ui import headings, icons, theme
from facets.ui.scene import Scene
from facets.ui.sheets import Sheet
from facets.ui.text import CENTRE, CHAR_WIDTH, RIGHT, Text, capitalised

if False:  # for the type checker
    from facets.core.keys import Keys
    from facets.core.save import Save
    from facets.games.listing import Entry
    from facets.menu.program import MenuProgram

# Down leads to these: each is a caption, a screen and a blurb. The foot has room for two.
EXTRAS = [
    ("Options", "options", "Sound, light and play"),
    ("Awards", "awards", "And lifetime figures"),
]

_ICON = const(28)
_PITCH = const(31)
_SHOWN = const(5)  # further games go on further pages
_ICONS_Y = const(60)
_LIFT = const(4)
_GLIDE_TICKS = const(7)
_BOB_TICKS = const(64)
_CENTRE = const(80)
_NAME_Y = const(97)
_BLURB_COLUMNS = const(22)


class Shelf:
    """What the title shows of the games from `first` on."""

    def __init__(self, first: int, save: Save) -> None:
        self.first = first
        self.group = displayio.Group()
        entries = GAMES[first : first + _SHOWN]
        self.left = (theme.WIDTH + _PITCH - _ICON - _PITCH * len(entries)) // 2
        self.words = [_words(entry, save) for entry in entries]  # so that moving allocates nothing
        self.icons = []
        for place, entry in enumerate(entries):
            icon = Sheet(entry.name + "/icon", _ICON, _ICON)
            self.icons.append(icon.picture(self.left + place * _PITCH, _ICONS_Y))
            self.group.append(self.icons[-1])
        after = len(GAMES) - first - len(entries)
        if first:
            self.add_sign(2, f"{icons.LEFT}+{first}", 0)
        if after:
            self.add_sign(theme.WIDTH - 2 - 4 * CHAR_WIDTH, f"+{after}{icons.RIGHT}", RIGHT)

    def add_sign(self, x: int, words: str, align: int) -> None:
        """How many more games there are on that side."""
        sign = Text(x, _NAME_Y - 1, 4, ink=theme.WHITE, paper=None)
        sign.show(words, align)
        self.group.append(sign.grid)


def _words(entry: Entry, save: Save) -> tuple[bytes, bytes, int]:
    """Its name; what is waiting, in the longest wording that fits, or else what it is; the ink."""
    title = entry.name.upper().encode()
    games = waiting.read(save, entry)
    if not games:
        return title, entry.blurb.encode(), theme.PALE
    name = capitalised(games[0][0].name)
    progress = bests.progress(*games[0])
    words = f"{name} saved: {progress}" if progress else name + " is waiting"
    if progress and len(words) > _BLURB_COLUMNS:
        words = f"{name}: {progress}"
    return title, words.encode(), theme.GREEN


class Foot:
    """What A does, and the extras."""

    def __init__(self) -> None:
        self.group = displayio.Group(y=theme.HINTS_Y)
        self.words = [
            (name.upper().encode(), blurb.encode(), theme.PALE) for name, _, blurb in EXTRAS
        ]
        self.hints = f"{icons.A} Play".encode(), f"{icons.A} Open".encode()
        self.hint = Text(4, 0, 7, ink=theme.PALE, paper=theme.NIGHT)
        self.group.append(self.hint.grid)
        x = theme.WIDTH + 3 - sum([CHAR_WIDTH * (len(extra[0]) + 1) for extra in EXTRAS])
        self.arrow = Text(x - 10, 0, 1, ink=theme.GOLD, paper=theme.NIGHT)
        self.group.append(self.arrow.grid)
        labels = borrow("facets.menu.labels")
        forget("adafruit_display_text.label", "adafruit_display_text")
        self.palettes = []
        for name, _, _ in EXTRAS:
            letters = labels.centred(labels.SmallFont(), name, x + 3 * len(name), theme.DIM)
            self.group.append(letters)
            self.palettes.append(letters[0].pixel_shader)
            x += CHAR_WIDTH * (len(name) + 1)
        self.shown = len(EXTRAS)

    def show(self, extra: int) -> None:
        """That one is chosen or, with -1, none."""
        if extra == self.shown:
            return
        self.shown = extra
        self.hint.show(self.hints[extra >= 0])
        self.arrow.grid[0] = ord(icons.DOWN if extra < 0 else icons.UP)
        for index in range(len(self.palettes)):
            self.palettes[index][1] = theme.GOLD if index == extra else theme.DIM


class Title(Scene):
    name = "menu"
    # These are slow to make, so they are kept: the large sky only from one shelf to the next.
    kept_sky: Sky | None = None
    foot = Foot()
    shelf: Shelf | None = None

    def __init__(self, app: MenuProgram) -> None:
        super().__init__(app)
        self._chosen = self._before = place_of(app.entry.name)
        self._extra = -1  # or the chosen one of EXTRAS
        self._first = self._chosen // _SHOWN * _SHOWN
        self._ticks = _GLIDE_TICKS
        self._dozing = False
        if not Title.shelf:  # before the sky, so that it does not split the gap which that leaves
            collect()
            app.check_cover("ui")
            Title.shelf = Shelf(self._first, app.save)
        if not Title.kept_sky:
            collect()  # or the sky would be scattered among garbage
        self.sky = Title.kept_sky or Sky(app)
        Title.kept_sky = None
        if Title.shelf.first != self._first:
            Title.shelf = Shelf(self._first, app.save)
        shelf = self._shelf = Title.shelf
        self._pointer = Sheet("ui/pointer", 12, 7).picture(0, _ICONS_Y + _ICON)
        # The widest letters go first, so that no name needs a new bitmap.
        longest = max([len(words[0]) for words in shelf.words + self.foot.words])
        self._name = headings.Heading(b"W" * longest, _CENTRE, _NAME_Y, theme.GOLD)
        self._blurb = Text(14, _NAME_Y + 10, _BLURB_COLUMNS, paper=theme.WELL)
        bars = app.handheld.battery_bars()
        battery = Text(146, 1, 2, ink=theme.DIM if bars else theme.RED, paper=None)
        battery.show(icons.BATTERY[bars])
        for layer in (self.sky.group, shelf.group, self.foot.group, self._pointer, self._name):
            self.group.append(layer)
        self.group.append(self._blurb.grid)
        self.group.append(battery.grid)
        self._show_words()

    def leaving(self) -> None:
        for layer in (self.sky.group, self._shelf.group, self.foot.group):
            self.group.remove(layer)  # a layer can be in only one group
        if FROM_SOURCE:  # which has the time to read the icons again, and little room
            Title.shelf = None

    def left_alone(self) -> None:
        self._dozing = True

    def tick(self, keys: Keys) -> None:
        app = self.app
        if keys.pressed:
            self._dozing = False
        if not (app.options.reduced_motion or self._dozing):
            self.sky.tick()
            self._ticks += 1  # the glide, and then one bob after another
            if self._ticks == _GLIDE_TICKS + _BOB_TICKS:
                self._ticks = _GLIDE_TICKS
        if keys.pressed & (START | SELECT):
            self._open("options")
        elif keys.pressed & A:
            self._open("modes" if self._extra < 0 else EXTRAS[self._extra][1])
        elif keys.pressed & (UP | DOWN) or (keys.pressed & B and self._extra >= 0):
            app.cues.sound("ui/move")
            self._extra = 0 if self._extra < 0 else -1
        elif keys.dx and self._extra >= 0:
            app.cues.sound("ui/move")
            self._extra = (self._extra + keys.dx) % len(EXTRAS)
        elif keys.dx:
            app.cues.sound("ui/move")
            self._before = self._chosen
            self._chosen = (self._chosen + keys.dx) % len(GAMES)
            self._ticks = _GLIDE_TICKS if app.options.reduced_motion else 0
            app.choose(GAMES[self._chosen], GAMES[self._chosen].modes[0])
            if not 0 <= self._chosen - self._first < _SHOWN:
                Title.kept_sky = self.sky
                app.go("menu")

    def _open(self, screen: str) -> None:
        self.app.cues.sound("ui/accept")
        self.app.go(screen)

    def draw(self) -> None:
        ticks = self._ticks
        shelf = self._shelf
        glide = ease_out((self._chosen - self._before) * _PITCH, ticks, _GLIDE_TICKS)
        x = shelf.left + (self._before - self._first) * _PITCH + glide + 8
        self._pointer.x = x if self._extra < 0 else -_ICON
        if self._named is not self._words():  # the words take this frame; the pictures move next
            self._show_words()
            return
        lift = ease_out(_LIFT, ticks, _GLIDE_TICKS)
        bob = hop(3, ticks - _GLIDE_TICKS, _BOB_TICKS) if ticks > _GLIDE_TICKS else 0
        for place in range(len(shelf.icons)):
            index = self._first + place
            height = _LIFT - lift if index == self._before else 0
            if index == self._chosen:
                height = lift - bob if self._extra < 0 else 0
            shelf.icons[place].y = _ICONS_Y - height
        self.foot.show(self._extra)
        self.sky.draw()

    def _words(self) -> tuple[bytes, bytes, int]:
        if self._extra < 0:
            return self._shelf.words[self._chosen - self._first]
        return self.foot.words[self._extra]

    def _show_words(self) -> None:
        name, blurb, ink = self._named = self._words()
        self._name.show(name, _CENTRE)
        self._blurb.recolour(ink)
        self._blurb.show(blurb, CENTRE)


SCENE = Title
