"""What both screens share: the strip with the clock and the bag, the hints, and clues in words."""

from __future__ import annotations

import displayio
from micropython import const

from facets.games.rainbow.art_view import BALL, BLANK, SOCKET, TOP, bag_x
from facets.games.rainbow.field import BALLS, CLUES
from facets.games.rainbow.play import CLUE, MISSED, PLAYING
from facets.games.rainbow.rules import CLASSIC, MARKS, RUSH, count_bits
from facets.ui import icons, theme, widgets
from facets.ui.sheets import set_tile
from facets.ui.text import CENTRE, CHAR_WIDTH, Text

if False:  # for the type checker
    from facets.games.rainbow.art_view import Art
    from facets.games.rainbow.play import Play
    from facets.games.rainbow.rules import Rules

_PHRASES = (  # by MARKS. The last three are about one ball.
    b"is next to",
    b"is not next to",
    b"is just left of",
    b"is anywhere left of",
    b"is at an end",
    b"is not at an end",
    b"is in the middle",
)
_DIG = f"{icons.A} Dig   {icons.SELECT} Rainbow".encode()
_DEDUCE = f"{icons.A} Dig {icons.B} Flag {icons.SELECT} Rainbow".encode()
_PICK = f"{icons.A} Pick   {icons.SELECT} Mounds".encode()
_PLACE = f"{icons.A} Place   {icons.B} Put back".encode()
_EMPTY = f"No ball held   {icons.SELECT} Mounds".encode()
_ALL_DUG = f"All five! {icons.SELECT} Rainbow".encode()
_CLUES_FOUND = [f"Clue {count + 1} of {CLUES}!".encode() for count in range(CLUES)]
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class ClueLine(displayio.Group):
    def __init__(self, art: Art, y: int) -> None:
        super().__init__(y=y)
        self.words = Text(23, 3, 19)
        self.first = art.balls.grid(BALL, BALL, tile=BLANK)
        self._second = art.balls.grid(BALL, BALL, tile=BLANK)
        self.clue = -2
        self.panel = widgets.panel(4, 0, 152, BALL)
        self.face = displayio.Group(y=_OFF_SCREEN)
        self.face.append(self.words.grid)
        self.face.append(self.first)
        self.face.append(self._second)
        self.append(self.panel)
        self.append(self.face)

    def show(self, rules: Rules, clue: int) -> None:
        """-1 is one that has not been found."""
        if clue == self.clue:
            return
        self.clue = clue
        self.face.y = 0
        self.first.y = 0 if clue >= 0 else _OFF_SCREEN
        self.words.recolour(theme.WHITE if clue >= 0 else theme.DIM)
        kind = 0
        while clue >= 0 and MARKS[kind] != rules.clues[3 * clue + 1]:
            kind += 1
        words = _PHRASES[kind] if clue >= 0 else b"a clue lies buried"
        self.words.show(words, CENTRE)
        self._second.y = 0 if clue >= 0 and kind < 4 else _OFF_SCREEN
        self.first[0] = rules.clues[3 * clue]
        self._second[0] = rules.clues[3 * clue + 2]
        half = len(words) * CHAR_WIDTH // 2
        self.first.x = theme.WIDTH // 2 - half - BALL - 2
        self._second.x = theme.WIDTH // 2 + half + 1


class Hud:
    def __init__(self, play: Play, art: Art) -> None:
        self.play = play
        group = self.group = displayio.Group()
        self.hints = Text(2, theme.HINTS_Y, 26, 1, theme.PALE, theme.NIGHT)
        self.shown = b""
        self.hint = _DIG  # until the first ball is found. A newcomer gets a warning instead.
        self.message = b""  # rush's, in place of any hint
        self.time = Text(4, 5, 5, ink=theme.GOLD)
        palette = art.balls.palette_on(theme.PANEL)
        self.bag = [
            art.balls.grid(BALL, BALL, x=bag_x(place), y=2, palette=palette)
            for place in range(BALLS)
        ]
        group.append(self.hints.grid)
        group.append(widgets.panel(0, 0, theme.WIDTH, TOP))
        group.append(self.time.grid)
        if play.rules.size != RUSH:  # which has its shovels there
            self.count = Text(140, 5, 2)
            group.append(self.count.grid)
            group.append(art.bits.grid(8, 8, x=130, y=5, tile=3 - play.rules.deduce))
        for place in self.bag:
            group.append(place)
        if play.rules.deduce:
            self._toast = ClueLine(art, 2)
            self._toast.panel.y = _OFF_SCREEN
            group.append(self._toast)

    def clue_is_due(self) -> bool:
        """Whether the strip has a clue to show, or to take away."""
        return self.play.rules.deduce and (self.play.news == CLUE or not self._toast.panel.y)

    def draw_strip(self, elsewhere: int) -> None:
        """`elsewhere` is a held ball that is in the air or in the hand."""
        play = self.play
        rules = play.rules
        for place in range(BALLS):
            ball = rules.bag[place]
            set_tile(self.bag[place], 0, SOCKET if ball == elsewhere else ball)
        if rules.size == CLASSIC:
            self.count.show_number(rules.buried())
        if not rules.deduce:
            return
        if play.phase:
            self.count.show_number(max(0, rules.unflagged))
        # Layers that move together are painted twice, so `draw_hint` moves the toast's other one.
        if play.news == CLUE:
            self._toast.panel.y = 0
        else:
            self._toast.face.y = _OFF_SCREEN

    def draw_hint(self) -> bool:
        """Returns whether it needs another frame."""
        play = self.play
        rules = play.rules
        if play.news == CLUE:
            self._toast.show(rules, play.subject)
            self._toast.face.y = 0
        elif rules.deduce and self._toast.panel.y == 0:
            self._toast.panel.y = _OFF_SCREEN
            return True
        buried = rules.buried()
        clues = count_bits(rules.found >> BALLS + 1)
        if play.phase > PLAYING:
            hint = b"Uh-oh..." if rules.lost else b"There it is!"
        elif self.message:
            hint = self.message
        elif play.news == CLUE:
            hint = _CLUES_FOUND[clues - 1]
        elif play.news == MISSED:
            hint = b"Wrong slot: buried again!"
        elif play.in_sky:
            hint = _PLACE if play.picked else _PICK if max(rules.bag) else _EMPTY
        elif not rules.deduce:
            hint = (_DIG if rules.found else self.hint) if buried else _ALL_DUG
        else:
            hint = _DEDUCE if buried or clues < CLUES else _ALL_DUG
        if hint is not self.shown:
            self.shown = hint
            self.hints.show(hint, CENTRE)
        return False
