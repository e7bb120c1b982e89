"""A row of characters to turn, like a combination lock: for initials and game numbers."""

from __future__ import annotations

from micropython import const

from facets.core.keys import START, A, B
from facets.ui import headings, icons, theme, widgets
from facets.ui.page import Page
from facets.ui.text import Text

if False:  # for the type checker
    from facets.core.keys import Keys

HINTS = f"{icons.UP}{icons.DOWN} Turn  {icons.A} Next  {icons.B} Back"
_PITCH = const(28)
_TOP = const(54)


class DialPage(Page):
    def set_dials(self, alphabet: str, text: str) -> None:
        self.alphabet = alphabet
        # As places in the alphabet. Each one-letter string would be a name, and stay for good.
        self._places = [max(0, alphabet.find(text[at : at + 1])) for at in range(len(text))]
        self.chosen = 0
        self._labels = []
        for index in range(len(text)):
            centre = self._centre(index)
            self.group.append(widgets.panel(centre - 12, _TOP, 24, 28, sunken=True))
            self._labels.append(headings.Heading(self.letter(index), centre, _TOP + 5, scale=2))
            self.group.append(self._labels[index])
        self._arrows = [Text(0, y, 1, ink=theme.GOLD) for y in (_TOP - 10, _TOP + 29)]
        for label, icon in zip(self._arrows, (icons.UP, icons.DOWN)):
            label.show(icon)
            self.group.append(label.grid)
        self._choose(0)

    def tick(self, keys: Keys) -> None:
        chosen = self.chosen
        last = len(self._places) - 1
        step = 1 if keys.pressed & A else -1 if keys.pressed & B else keys.dx
        if keys.pressed & START or (keys.pressed & A and chosen == last):
            self.entered("".join([self.letter(index) for index in range(last + 1)]))
        elif keys.pressed & B and chosen == 0:
            self.back()
        elif step and 0 <= chosen + step <= last:
            self.app.cues.sound("ui/move")
            self._choose(chosen + step)
        elif keys.dy:
            self.app.cues.sound("ui/move")
            self._places[chosen] = (self._places[chosen] - keys.dy) % len(self.alphabet)
            self._labels[chosen].show(self.letter(chosen), self._centre(chosen))

    def entered(self, text: str) -> None:
        raise NotImplementedError

    def back(self) -> None:
        raise NotImplementedError

    def _choose(self, index: int) -> None:
        self._labels[self.chosen].recolour(theme.WHITE)
        self._labels[index].recolour(theme.GOLD)
        self.chosen = index
        for label in self._arrows:
            label.grid.x = self._centre(index) - 3

    def letter(self, index: int) -> str:
        return self.alphabet[self._places[index] : self._places[index] + 1]

    def _centre(self, index: int) -> int:
        return theme.WIDTH // 2 + (2 * index + 1 - len(self._places)) * _PITCH // 2
