"""The sixteen tiles: gliding, popping and fading in, within what a frame can repaint."""

from __future__ import annotations

from displayio import Group, TileGrid
from micropython import const

from facets.core.easing import ease_out
from facets.games.slide.art_view import FACE, PITCH
from facets.games.slide.play import ENDED, ENDING, GLIDE, READY
from facets.games.slide.rules import CELLS, NEW_TILE, SIDE, edge_cell
from facets.ui.sheets import make_palette

if False:  # for the type checker
    from displayio import Bitmap, Palette

    from facets.games.slide.art_view import Art
    from facets.games.slide.play import Play

LEFT = 60
TOP = 19

# Faces are numbered as in the art: the back, then each kind by its number.
BACK = 0
NOTHING = 255

_OFF_SCREEN = const(-200)  # cheaper than hiding: a sprite that reappears may repaint its old place
_FADE_STEPS = const(8)
_LONGEST_POP = const(15)  # ticks
_SOCKET = const(0x141838)

# Repainting is counted in strips as long as a face and a pixel wide. What does not fit in
# a frame's allowance waits for the next.
_ALLOWANCE = const(240)
_FACE_COST = const(26)
_POP_COST = const(42)


class BoardView:
    def __init__(self, play: Play, art: Art) -> None:
        self.play = play
        self._art = art
        self._faint = make_palette(art.colours, None)  # for the tile that is fading in
        self.group = Group()
        self.group.append(art.floor.grid(PITCH, PITCH, SIDE, SIDE, LEFT, TOP))
        self._sprites = self._add_sprites(CELLS, art.faces[0], art.palette)  # by cell
        self._pops = self._add_sprites(SIDE, art.pops[0], art.pop_palette)  # one merge a line

        # What is on the screen, which may be a frame behind the play
        self._faces = bytearray([NOTHING] * CELLS)
        self._pop_faces = bytearray([NOTHING] * SIDE)
        self._offsets = bytearray(SIDE)
        self._moving = self._step = self._move = 0
        self._fading = -1
        self._fade_step = 0
        self._drawn = 0  # the last of the play's phases that was drawn whole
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
        gliding = play.phase == GLIDE
        if self._moving and not (gliding and self._move == play.rules.moves):
            if not self._glide(True):
                return
            self._land()
        if not self._moving:
            if not self._draw_still():
                self.allowance = 0
                return
            self._drawn = play.phases
            if gliding:
                self._moving = play.rules.moving
                self._step = play.rules.step
                self._move = play.rules.moves
        if self._moving:
            self._glide(False)

    def _add_sprites(self, count: int, picture: Bitmap, palette: Palette) -> list[TileGrid]:
        sprites = [TileGrid(picture, pixel_shader=palette, y=_OFF_SCREEN) for _ in range(count)]
        for sprite in sprites:
            self.group.append(sprite)
        return sprites

    def _glide(self, to_the_end: bool) -> bool:
        """Returns whether every line is up to date."""
        play = self.play
        step = self._step
        ticks = play.length - play.delays[SIDE - 1]
        for line in range(SIDE):
            clock = ticks if to_the_end else play.clock + 1 - play.delays[line]
            offset = ease_out(PITCH, max(clock, 0), ticks) if clock < ticks else PITCH
            distance = offset - self._offsets[line]
            if distance <= 0:
                continue
            if self.allowance < 2 * (FACE + distance):
                return False
            self._offsets[line] = offset
            shift = distance if step > 0 else -distance
            cell = edge_cell(step, line)
            for _ in range(SIDE - 1):
                cell -= step
                if self._moving >> cell & 1:
                    self.allowance -= FACE + distance
                    if step & 1:
                        self._sprites[cell].x += shift
                    else:
                        self._sprites[cell].y += shift
        return True

    def _land(self) -> None:
        """Each sprite takes over the cell that it has reached, so that nothing is repainted."""
        sprites = self._sprites
        faces = self._faces
        for line in range(SIDE):
            self._offsets[line] = 0
            cell = edge_cell(self._step, line)
            for _ in range(SIDE - 1):
                ahead = cell
                cell -= self._step
                if self._moving >> cell & 1:
                    if faces[ahead] != NOTHING:
                        self._show(ahead, NOTHING)
                    sprites[ahead], sprites[cell] = sprites[cell], sprites[ahead]
                    faces[ahead], faces[cell] = faces[cell], NOTHING
        self._moving = 0

    def _draw_still(self) -> bool:
        """Returns whether all of it fitted the allowance."""
        play = self.play
        self._fade(play.rules.newest if play.phase == NEW_TILE else -1)
        for cell in range(CELLS):
            face = self.face(cell)
            if face != self._faces[cell]:
                if self.allowance < _FACE_COST:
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
                if self.allowance < _POP_COST:
                    return False
                self.allowance -= _POP_COST
                self._pop_faces[index] = face
                _place(self._pops[index], cell, self._art.pops, face)
            cell += 1
        return True

    def _show(self, cell: int, face: int) -> None:
        self.allowance -= _FACE_COST
        self._faces[cell] = face
        _place(self._sprites[cell], cell, self._art.faces, face)

    def _fade(self, cell: int) -> None:
        """Lend the new tile a palette that goes from the floor's colour to its own."""
        if cell != self._fading:
            if self._fading >= 0:
                self._sprites[self._fading].pixel_shader = self._art.palette
                self.allowance -= _FACE_COST
            if cell >= 0:
                self._sprites[cell].pixel_shader = self._faint
            self._fading = cell
            self._fade_step = 0
        if cell < 0:
            return
        share = 1 + (_FADE_STEPS - 1) * self.play.clock // self.play.length
        if share != self._fade_step:
            self._fade_step = share
            self.allowance -= _FACE_COST + 10
            colours = self._art.colours
            # Red and blue are mixed in one sum, with room between them for the carry.
            red_blue = (_SOCKET & 0xFF00FF) * (_FADE_STEPS - share)
            green = (_SOCKET & 0xFF00) * (_FADE_STEPS - share)
            for index in range(len(colours)):
                colour = colours[index]
                mixed = ((colour & 0xFF00FF) * share + red_blue) // _FADE_STEPS & 0xFF00FF
                self._faint[index] = (
                    mixed | ((colour & 0xFF00) * share + green) // _FADE_STEPS & 0xFF00
                )


def _place(sprite: TileGrid, cell: int, pictures: list[Bitmap], face: int) -> None:
    if face == NOTHING:
        sprite.y = _OFF_SCREEN
        return
    picture = sprite.bitmap = pictures[face]
    inset = (PITCH - picture.width) // 2
    sprite.x = LEFT + cell % SIDE * PITCH + inset
    sprite.y = TOP + cell // SIDE * PITCH + inset
