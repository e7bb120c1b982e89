"""Chooses a newcomer's tip, and points at what it is about. It loads until all are known."""

from __future__ import annotations

from micropython import const

from facets.core import keys as buttons
from facets.games.blocks.handling import HARD_DROP, HOLD, TURN_LEFT, TURN_RIGHT
from facets.games.blocks.modes import MODES
from facets.games.blocks.pieces import CELL_X, CELL_Y
from facets.games.blocks.play import FALLING
from facets.games.blocks.well_grid import CELL
from facets.ui import pointer

if False:  # for the type checker
    from displayio import Group

    from facets.core.keys import Keys
    from facets.games.blocks.play import Play
    from facets.games.blocks.well_view import WellView
    from facets.games.interface import Kit

# Lines of tips.txt
_SHIFT = const(0)
_TURN = const(1)
_SOFT_DROP = const(2)
_HARD_DROP = const(3)
_FILL = const(4)
_HOLD = const(5)
_DANGER = const(6)
_DIG = const(7)


class Tips:
    def __init__(self, play: Play, kit: Kit, well: WellView, group: Group) -> None:
        self.play = play
        self.kit = kit
        self.well = well
        self.sprite = pointer.build()
        group.append(self.sprite)
        self.locks = play.rules.locks
        self.stale = True  # whether the tip has to be chosen again
        self.drawn = 0  # what the arrow points at, folded into one number; 0 for nothing
        # In the order that they come. One that names a key is left out if that does something else.
        keys = play.handling.buttons
        self.tips = [_SHIFT]
        if keys[TURN_RIGHT] & buttons.A or keys[TURN_LEFT] & buttons.A:
            self.tips.append(_TURN)
        self.tips.append(_HARD_DROP if keys[HARD_DROP] & buttons.UP else _SOFT_DROP)
        self.tips.append(_DIG if play.rules.mode is MODES["dig"] else _FILL)
        if keys[HOLD] & buttons.SELECT:
            self.tips.append(_HOLD)

    def tick(self, keys: Keys) -> None:
        play = self.play
        if play.countdown or not play.ticks:
            return
        if keys.pressed:
            self.note(keys)
        if play.rules.locks != self.locks:
            self.locked()
        elif self.stale and play.phase == FALLING and not keys.pressed:
            self.stale = False
            self.choose()

    def note(self, keys: Keys) -> None:
        kit = self.kit
        pressed = keys.pressed
        handling = self.play.handling
        if pressed & (buttons.LEFT | buttons.RIGHT):
            kit.learn(_SHIFT)
        if pressed & (handling.buttons[TURN_RIGHT] | handling.buttons[TURN_LEFT]):
            kit.learn(_TURN)
        if pressed & buttons.DOWN:
            kit.learn(_SOFT_DROP)
        if handling.hard_drop(keys):
            kit.learn(_HARD_DROP)
        if pressed & handling.buttons[HOLD]:
            kit.learn(_HOLD)
        self.stale = True

    def locked(self) -> None:
        kit = self.kit
        rules = self.play.rules
        self.locks = rules.locks
        if rules.award.lines:
            kit.learn(_FILL)
            if _DIG in self.tips and rules.to_go() < rules.mode.line_goal:
                kit.learn(_DIG)
        if kit.tip == _DANGER and (rules.award.lines or rules.ending):
            kit.learn(_DANGER)
        self.stale = True

    def choose(self) -> None:
        kit = self.kit
        if self.play.sounds.danger and kit.teach(_DANGER):
            return
        for tip in self.tips:
            if kit.teach(tip):
                return
        kit.teach(-1)

    def draw(self, spare: bool) -> None:
        """The arrow is gone for a clear, when the well is on a canvas."""
        play = self.play
        tip = self.kit.tip
        if tip < 0 or self.kit.changed or play.phase != FALLING or self.well.stale:
            if self.drawn and (spare or play.phase != FALLING):
                self.drawn = 0
                pointer.remove(self.sprite)
        elif spare:
            piece = play.rules.piece
            pose = (piece.shape * 16 + piece.x + 2) * 32 + piece.y + 8 if tip < _FILL else 0
            drawn = (pose * 64 + self.locks % 64) * 8 + tip + 1
            if drawn != self.drawn:
                self.drawn = drawn
                self.point(tip)

    def point(self, tip: int) -> None:
        rules = self.play.rules
        piece = rules.piece
        if tip == _HOLD:
            pointer.point(self.sprite, pointer.LEFT, 38, 20)
        elif tip == _DANGER:
            self._at_cell(pointer.UP, 0, -1)
        elif tip == _FILL or tip == _DIG:
            self._at_gap()
        elif tip == _HARD_DROP:
            cell = _furthest(CELL_Y, piece.shape, -1)
            self._at_cell(pointer.DOWN, piece.x + CELL_X[cell], rules.landing + CELL_Y[cell])
        else:  # from the side with more room: an arrow from below would seem to ask for Up
            side = 1 if 2 * piece.x + 4 <= rules.well.width else -1
            cell = _furthest(CELL_X, piece.shape, side)
            way = pointer.LEFT if side > 0 else pointer.RIGHT
            self._at_cell(way, piece.x + CELL_X[cell], piece.y + CELL_Y[cell])

    def _at_gap(self) -> None:
        well = self.play.rules.well
        column = lowest = -1
        for x in range(well.width):
            y = well.top
            while not well.get(x, y):
                y += 1
            if y > lowest:
                column, lowest = x, y
        self._at_cell(pointer.DOWN, column, lowest)

    def _at_cell(self, way: int, x: int, y: int) -> None:
        group = self.well.group
        size = CELL * group.scale
        reach = size // 2 + 1
        x = group.x + x * size + size // 2
        y = group.y + y * size + size // 2
        if way == pointer.DOWN or way == pointer.UP:
            y += reach if way == pointer.UP else -reach
        else:
            x += reach if way == pointer.LEFT else -reach
        pointer.point(self.sprite, way, x, y)


def _furthest(offsets: bytearray, shape: int, sign: int) -> int:
    """The cell of a shape that lies furthest along one axis."""
    best = shape
    for cell in range(shape + 1, shape + 4):
        if sign * offsets[cell] > sign * offsets[best]:
            best = cell
    return best
