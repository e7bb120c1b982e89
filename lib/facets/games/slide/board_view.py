"""The sixteen tiles: gliding, popping and fading in, within what a frame can repaint."""

from __future__ import annotations

from displayio import Group, Palette, TileGrid
from micropython import const

from facets.core.easing import ease_out
from facets.games.slide.art_view import FACE_COST, LEFT, PITCH, TOP, place
from facets.games.slide.art_view import NOTHING as NOTHING
from facets.games.slide.glide_view import Glide
from facets.games.slide.looks import tinted
from facets.games.slide.play import ENDED, ENDING, GLIDE, READY
from facets.games.slide.pop_view import Pops
from facets.games.slide.rules import CELLS, NEW_TILE, SIDE

if False:  # for the type checker
    from displayio import Bitmap

    from facets.games.slide.art_view import Art
    from facets.games.slide.play import Play
    from facets.hardware.screen import Screen

# Faces are numbered as in the sheet: the back, then each kind by its number.
BACK = 0
FIRE = 10  # in a quest: a flash, then a fireball and smoke
MARKED = const(32)  # added to a face, to show it in the colours of fire
_MARK = const(0xF82000)
_SOCKET = const(0x182020)  # which a new tile fades in from
_PEEK_COST = const(90)  # the rules', for the longest chain

_OFF_SCREEN = const(-200)  # cheaper than hiding: a sprite that reappears may repaint its old place
_FADE_STEPS = const(8)

# Work is counted in tenths of a ms. What does not fit a frame's allowance waits for the next.
_ALLOWANCE = const(180)
_LAND_COST = const(20)  # mostly the rules', in the same frame
_FIRE_COST = const(38)  # a face that is mostly see-through


class BoardView:
    def __init__(self, play: Play, art: Art, screen: Screen) -> None:
        self.play = play
        self.art = art
        self.group = Group()
        self.sprites = [self.add_sprite(art.floor, art.palette) for _ in range(CELLS)]
        self.pops = Pops()

        # What is on the panel, which may be a frame behind the play
        self.faces = bytearray([NOTHING] * CELLS)
        self.stale = 0  # cells whose sprites are still as before a glide. They must not repaint.
        self.move = 0  # the one that is gliding
        self.fading = -1
        self.share = 0
        self.peek: object = None
        self.drawn = 0  # the last of the play's phases that was drawn whole
        self.glide = Glide(art, self.faces, screen)
        self.look = -1
        self.floor_palette = Palette(len(art.floor_colours))
        self.spare = Palette(len(art.floor_colours))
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

    def recolour(self, look: int) -> None:
        """The empty cells take that look as they are handed back."""
        self.look = look
        # Changing the palette that is in use would repaint them all at once.
        self.floor_palette, self.spare = self.spare, self.floor_palette
        colours = self.art.floor_colours
        for index in range(len(colours)):
            self.floor_palette[index] = tinted(colours[index], look)
        for cell in range(CELLS):
            if self.faces[cell] == NOTHING:
                self.stale |= 1 << cell

    def draw(self, everything: bool = False) -> None:
        play = self.play
        everything = everything or not self.art.cells
        self.allowance = 9999 if everything else _ALLOWANCE
        if play.phase == READY and self.drawn == play.phases:
            return
        if play.peek and play.peek is not self.peek:
            self.allowance -= _PEEK_COST
            if not self.peek:
                self.fade(-1)
                self.art.fade(3, _MARK)
        self.peek = play.peek
        glide = self.glide
        gliding = play.phase == GLIDE
        if glide.moving and not (gliding and self.move == play.rules.moves):
            if 0 < glide.offset < PITCH:  # a late frame has left them between cells
                self.aim(PITCH)
                return
            moving = glide.moving
            self.stale |= glide.land()
            self.allowance -= _LAND_COST
            if not self.art.cells:  # so the sprites themselves have moved
                self.stale |= moving
                self.hand_back()
        if not glide.moving:
            if not self._draw_still():
                self.allowance = 0
                return
            self.drawn = play.phases
            if not gliding:
                return
            if everything:  # which includes the empty cells of a game that was paused in a glide
                self.hand_back()
            glide.begin(play.rules.moving, play.rules.step, self.look)
            self.move = play.rules.moves
        self.aim(ease_out(PITCH, play.clock + 1, play.length))

    def aim(self, offset: int) -> None:
        glide = self.glide
        self.allowance = glide.aim(offset, self.allowance)
        if self.art.cells:
            return
        # Edited sheets have no pictures to send. displayio moves the tiles, in slower frames.
        offset = offset if glide.step > 0 else -offset
        across = offset if glide.step & 1 else 0
        for cell in range(CELLS):
            if glide.moving >> cell & 1:
                self.sprites[cell].x = LEFT + 1 + cell % SIDE * PITCH + across
                self.sprites[cell].y = TOP + 1 + cell // SIDE * PITCH + offset - across

    def hand_back(self) -> None:
        """Bring stale sprites up to date. They repaint what the panel shows, so nobody sees it."""
        cell = CELLS
        while self.stale and self.allowance >= FACE_COST:
            cell -= 1  # from the bottom, as a notice uncovers that row when it goes
            if self.stale >> cell & 1:
                self.show(cell, self.faces[cell])

    def add_sprite(self, picture: Bitmap, palette: Palette) -> TileGrid:
        sprite = TileGrid(picture, pixel_shader=palette, y=_OFF_SCREEN)
        self.group.append(sprite)
        return sprite

    def _draw_still(self) -> bool:
        """Returns whether all of it fitted the allowance."""
        play = self.play
        self.fade(play.rules.newest if play.phase == NEW_TILE else -1)
        for cell in range(CELLS):
            face = self.face(cell)
            if face != self.faces[cell]:
                if self.allowance < self.cost(face):
                    return False
                self.show(cell, face)
        return self.pops.draw(self)

    def show(self, cell: int, face: int) -> None:
        self.allowance -= self.cost(face)
        self.faces[cell] = face
        self.stale &= ~(1 << cell)
        sprite = self.sprites[cell]
        if face == NOTHING:
            sprite.pixel_shader = self.floor_palette
            place(sprite, cell, self.art.floor)
        else:
            faint = face >= MARKED or cell == self.fading
            sprite.pixel_shader = self.art.faint if faint else self.art.palette
            place(sprite, cell, self.art.faces[face % MARKED])

    def fade(self, cell: int) -> None:
        """Lend the new tile a palette that goes from the floor's colour to its own."""
        if cell != self.fading:
            before, self.fading = self.fading, cell
            if before >= 0:
                self.show(before, self.faces[before])
            if cell >= 0:
                self.show(cell, self.face(cell))
                self.allowance += FACE_COST  # the first step below pays for it
            self.share = 0
        if cell < 0:
            return
        share = 1 + (_FADE_STEPS - 1) * self.play.clock // self.play.length
        if share != self.share:
            self.share = share
            self.allowance -= FACE_COST + 10
            self.art.fade(share, _SOCKET)

    def cost(self, face: int) -> int:
        return _FIRE_COST if face != NOTHING and face % MARKED >= FIRE else FACE_COST
