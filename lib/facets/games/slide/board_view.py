"""The sixteen tiles: gliding, popping and fading in, within what a frame can repaint."""

from __future__ import annotations

from displayio import Group, TileGrid
from micropython import const

from facets.core.easing import ease_out
from facets.games.slide.art_view import BACK, FIRE, LEFT, NOTHING, PITCH, TOP
from facets.games.slide.glide_view import Glide
from facets.games.slide.play import ENDED, ENDING, GLIDE, READY
from facets.games.slide.rules import CELLS, NEW_TILE, SIDE
from facets.ui.sheets import make_palette

if False:  # for the type checker
    from displayio import Bitmap, Palette

    from facets.games.slide.art_view import Art
    from facets.games.slide.play import Play
    from facets.hardware.screen import Screen

MARKED = const(32)  # added to a face, to show it in the colours of fire
_MARK = const(0xF82000)
_PEEK_COST = const(90)  # the rules', for the longest chain

_OFF_SCREEN = const(-200)  # cheaper than hiding: a sprite that reappears may repaint its old place
_FADE_STEPS = const(8)
_LONGEST_POP = const(15)  # ticks

# Work is counted in tenths of a ms. What does not fit a frame's allowance waits for the next.
_ALLOWANCE = const(180)
_LAND_COST = const(20)  # mostly the rules', in the same frame
_FACE_COST = const(25)
_FIRE_COST = const(38)  # a face that is mostly see-through
_POP_COST = const(48)  # as sparkles
_SOLID_POP_COST = const(35)  # as a swollen tile, or as it goes


class BoardView:
    def __init__(self, play: Play, art: Art, screen: Screen) -> None:
        self.play = play
        self._art = art
        self._faint = make_palette(art.colours, None)  # for a tile that fades in, or marked ones
        self.group = Group()
        palette = art.floor_palette
        for y in range(TOP, TOP + SIDE * PITCH, PITCH):  # by rows, which a quest recolours in turn
            self.group.append(TileGrid(art.floor, pixel_shader=palette, width=SIDE, x=LEFT, y=y))
        self._sprites = self._add_sprites(CELLS, art.faces[0], art.palette)  # by cell
        self._pops = self._add_sprites(SIDE, art.pops[0], art.pop_palette)  # one merge a line

        # What is on the panel, which may be a frame behind the play
        self._faces = bytearray([NOTHING] * CELLS)
        self._pop_faces = bytearray([NOTHING] * SIDE)
        self.stale = 0  # cells whose sprites are still as before a glide. They must not repaint.
        self._move = 0  # the one that is gliding
        self._fading = -1
        self._fade_step = 0
        self._peek: object = None
        self._drawn = 0  # the last of the play's phases that was drawn whole
        self.glide = Glide(art.cells, self._faces, screen)
        self.allowance = 0  # what is left of this frame's

    def face(self, cell: int) -> int:
        play = self.play
        kind = play.rules.cells[cell]
        if not kind:
            return NOTHING
        if play.phase <= ENDING:
            # After time for a last look, the tiles turn over from corner to corner.
            turn = 7 + cell % SIDE + cell // SIDE
            if play.phase == ENDED or play.clock * 16 > turn * play.length:
                return BACK
        return kind

    def draw(self, everything: bool = False) -> None:
        play = self.play
        self.allowance = 9999 if everything else _ALLOWANCE
        if play.phase == READY and self._drawn == play.phases:
            return
        if play.peek and play.peek is not self._peek:
            self.allowance -= _PEEK_COST
            if not self._peek:
                self._fade(-1)
                self._art.fade(self._faint, 3, _FADE_STEPS, _MARK)
        self._peek = play.peek
        glide = self.glide
        gliding = play.phase == GLIDE
        if glide.moving and not (gliding and self._move == play.rules.moves):
            if 0 < glide.offset < PITCH:  # a late frame has left them between cells
                self.allowance = glide.aim(PITCH, self.allowance)
                return
            self.stale |= glide.land()
            self.allowance -= _LAND_COST
        if not glide.moving:
            if not self._draw_still():
                self.allowance = 0
                return
            self._drawn = play.phases
            if not gliding:
                return
            glide.begin(play.rules.moving, play.rules.step)
            self._move = play.rules.moves
        self.allowance = glide.aim(ease_out(PITCH, play.clock + 1, play.length), self.allowance)

    def hand_back(self) -> None:
        """Bring stale sprites up to date. They repaint what the panel shows, so nobody sees it."""
        cell = CELLS
        while self.stale and self.allowance >= _FACE_COST:
            cell -= 1  # from the bottom, as a notice uncovers that row when it goes
            if self.stale >> cell & 1:
                self._show(cell, self._faces[cell])

    def _add_sprites(self, count: int, picture: Bitmap, palette: Palette) -> list[TileGrid]:
        sprites = [TileGrid(picture, pixel_shader=palette, y=_OFF_SCREEN) for _ in range(count)]
        for sprite in sprites:
            self.group.append(sprite)
        return sprites

    def _draw_still(self) -> bool:
        """Returns whether all of it fitted the allowance."""
        play = self.play
        self._fade(play.rules.newest if play.phase == NEW_TILE else -1)
        for cell in range(CELLS):
            face = self.face(cell)
            if face != self._faces[cell]:
                if self.allowance < _cost(face):
                    return False
                self._show(cell, face)
        popping = 0 if play.options.reduced_motion else play.popping
        # In tenths of a pop: the tile swells for four, then two sparkles take three each.
        stage = play.clock * 10 // max(min(play.length, _LONGEST_POP), 1)
        cell = 0
        for index in range(SIDE):
            while cell < CELLS and not popping >> cell & 1:
                cell += 1
            face = NOTHING
            if cell < CELLS and stage < 10:
                face = 1 + play.rules.cells[cell] if stage < 4 else int(stage > 6)
            if face != self._pop_faces[index]:
                cost = _POP_COST if face < 2 else _SOLID_POP_COST
                if face != NOTHING and self.stale >> cell & 1:  # it would show through
                    if self.allowance < cost + _FACE_COST:
                        return False
                    self._show(cell, self._faces[cell])
                if self.allowance < cost:
                    return False
                self.allowance -= cost
                self._pop_faces[index] = face
                _place(self._pops[index], cell, self._art.pops, face)
            cell += 1
        return True

    def _show(self, cell: int, face: int) -> None:
        self.allowance -= _cost(face)
        marked = MARKED <= face < NOTHING
        if marked != (MARKED <= self._faces[cell] < NOTHING):
            self._sprites[cell].pixel_shader = self._faint if marked else self._art.palette
        self._faces[cell] = face
        self.stale &= ~(1 << cell)
        _place(self._sprites[cell], cell, self._art.faces, face - MARKED * marked)

    def _fade(self, cell: int) -> None:
        """Lend the new tile a palette that goes from the floor's colour to its own."""
        if cell != self._fading:
            if self._fading >= 0:
                self._sprites[self._fading].pixel_shader = self._art.palette
                self.allowance -= _FACE_COST
            if cell >= 0:
                self._sprites[cell].pixel_shader = self._faint
                self._show(cell, self.face(cell))
                self.allowance += _FACE_COST  # the first step below pays for it
            self._fading = cell
            self._fade_step = 0
        if cell < 0:
            return
        share = 1 + (_FADE_STEPS - 1) * self.play.clock // self.play.length
        if share != self._fade_step:
            self._fade_step = share
            self.allowance -= _FACE_COST + 10
            self._art.fade(self._faint, share, _FADE_STEPS)


def _cost(face: int) -> int:
    return _FIRE_COST if face != NOTHING and face % MARKED >= FIRE else _FACE_COST


def _place(sprite: TileGrid, cell: int, pictures: list[Bitmap], face: int) -> None:
    if face == NOTHING:
        sprite.y = _OFF_SCREEN
        return
    picture = sprite.bitmap = pictures[face]
    inset = (PITCH - picture.width) // 2
    sprite.x = LEFT + cell % SIDE * PITCH + inset
    sprite.y = TOP + cell // SIDE * PITCH + inset
