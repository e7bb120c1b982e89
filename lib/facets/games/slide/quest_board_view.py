"""A quest's board: fire, fog, the dragon's moods, a move peeked at, and each floor's colour."""

from __future__ import annotations

from micropython import const

from facets.games.slide import quest
from facets.games.slide.art_view import BACK, FIRE, NOTHING
from facets.games.slide.board_view import MARKED, BoardView
from facets.games.slide.stage_view import look_of
from facets.ui.sheets import CLEAR, make_palette
from facets.ui.theme import WELL

if False:  # for the type checker
    from displayio import Group, Palette

    from facets.games.slide.quest_play import QuestPlay

# The faces that follow the dragon's own
FUMING = const(7)
_HIT = const(8)
_LIT_BOMB = const(9)
_FIREBALL = const(11)

_TINTS = const((0xFFB070, 0x80E090, 0xB090FF, 0x70D0FF, 0xFFD850, 0xFF6048))  # by look
_ROWS = const(4)
_ROW_COST = const(125)  # of the allowance


class QuestBoard(BoardView):
    play: QuestPlay
    rim: Group  # the view's, with the `rim_colours` of its sheet
    rim_colours: list[int]
    _look = -1
    _untinted = 0  # rows of the floor that are still in the last look, and then the rim

    def face(self, cell: int) -> int:
        play = self.play
        rules = play.peek or play.rules
        if rules.lit >> cell & 1:
            return _LIT_BOMB
        burning = rules.flames >> cell & 1
        if play.peek:
            face = rules.cells[cell]
            return (face or FIRE) + MARKED if burning else face or NOTHING
        face = BoardView.face(self, cell)
        if face == quest.DRAGON:
            if burning or not rules.dragon_life:
                return _HIT
            return FUMING if rules.breath_in < 2 or play.phase == quest.BREATH else face
        if burning:
            if play.options.reduced_motion:
                return _FIREBALL
            bursts = 2 if play.phase == quest.VICTORY else 1
            return FIRE + play.clock * 3 * bursts // play.length % 3
        return BACK if rules.curse == quest.FOG and face != NOTHING else face

    def tint(self) -> None:
        """A new floor's colour rises a row at a time. It repaints tiles, so none may be stale."""
        look = look_of(self.play.rules.floor)
        if look != self._look and self.allowance >= _ROW_COST:
            self._look = look
            self._untinted = _ROWS + 1
            colours = self._tinted(self._art.floor_colours)
            self._palette: Palette = make_palette(colours, None)
            self.glide.cells.lay_on(colours)
        while self._untinted and self.allowance >= _ROW_COST:
            self.allowance -= _ROW_COST
            self._untinted -= 1
            if self._untinted:
                self.group[self._untinted - 1].pixel_shader = self._palette
            else:
                palette = make_palette(self._tinted(self.rim_colours), None)
                for side in self.rim:
                    side.pixel_shader = palette

    def _tinted(self, colours: list[int]) -> list[int]:
        tint = _TINTS[self._look]
        tinted = []
        for colour in colours:
            if colour == CLEAR:
                colour = WELL
            level = ((colour >> 16) + (colour >> 8 & 255) + (colour & 255)) // 8
            level = level if level < 64 else 64
            red_blue = (tint & 0xFF00FF) * level >> 6 & 0xFF00FF
            tinted.append(red_blue | (tint & 0xFF00) * level >> 6 & 0xFF00)
        return tinted
