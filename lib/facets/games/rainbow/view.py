"""The whole screen, and what moves over it: the cursor, a ball in the air, and crumbs."""

from __future__ import annotations

from micropython import const

from facets.core.clock import TICKS_PER_SECOND
from facets.core.easing import ease_both, ease_in, hop
from facets.games.rainbow.art_view import BALL, SLOT_Y, TOP, bag_x, slot_x
from facets.games.rainbow.field import STRIDE
from facets.games.rainbow.field_view import FieldView
from facets.games.rainbow.hud import Hud
from facets.games.rainbow.play import CLEARED, FOUND, MISSED, OPENING, PLACED, PLAYING
from facets.games.rainbow.rules import place_of
from facets.games.rainbow.sky_view import SkyView
from facets.ui.sheets import set_tile, set_visible

if False:  # for the type checker
    from displayio import Group, TileGrid

    from facets.games.rainbow.art_view import Art
    from facets.games.rainbow.play import Play

_FLIGHT_TICKS = const(30)
_LIFT = const(9)  # of a ball in the hand, over its slot
_CRUMB_FRAMES = const(14)
_CRUMB_SPEEDS = ((-5, -7), (4, -10), (-2, -11), (6, -5))  # quarter pixels a frame
_CRUMB = const(0)
_GLINT = const(1)
_OFF_SCREEN = const(-200)  # a layer that starts hidden on the screen is repainted once


class View:
    def __init__(self, play: Play, art: Art, group: Group) -> None:
        self.play = play
        self.sky = SkyView(play, art)
        self.field = FieldView(play, art)
        self.hud = Hud(play, art)
        self.cursor = art.cursor.grid(18, 18)
        self.ball = art.balls.grid(BALL, BALL)
        self._crumbs = [art.bits.grid(8, 8) for _ in _CRUMB_SPEEDS]
        group.append(self.sky.group)
        group.append(self.field.group)
        group.append(self.hud.group)
        for sprite in [self.cursor, self.ball] + self._crumbs:
            sprite.hidden = True
            sprite.y = _OFF_SCREEN
            group.append(sprite)
        self.in_sky = play.in_sky
        self.changes = play.changes
        self.digs = play.rules.digs
        self._stale = 0  # frames until the strip, and then the hint, are up to date
        self.airborne = self._crumbs_left = self._crumbs_x = self._crumbs_y = 0
        if play.phase == OPENING:
            self.field.notice_changes()
        self.hud.draw_strip(0)

    def draw(self) -> None:
        play = self.play
        if play.in_sky != self.in_sky:  # The crumbs belong to the other screen.
            self.in_sky = play.in_sky
            if self._crumbs_left:
                self._crumbs_left = 1
                self._scatter()
        airborne = self._fly() if play.news or play.picked else 0
        if play.changes != self.changes or airborne != self.airborne:
            self.changes = play.changes
            self.airborne = airborne
            set_visible(self.ball, airborne > 0)
            self.field.notice_changes()
            self._stale = 2
            if play.rules.digs != self.digs:  # which may have been a frame's work already
                self.digs = play.rules.digs
                self._throw(_CRUMB, self._cell_x(play.dug), self._cell_y(play.dug))
                return
        # A clue that comes or goes leaves no time for the ripple and crumbs, nor does a row.
        due = self.hud.clue_is_due() if self._stale else self.field.rows_are_due()
        if self._stale == 2:
            self.hud.draw_strip(airborne)
            self.sky.draw(airborne)
            self._stale = 1
        elif self._stale:
            self._stale = int(self.hud.draw_hint())
        elif not (due and play.in_sky and self.sky.update_a_clue()):
            self.field.toggle_row()
        if not due:
            self.field.draw()
        self.hud.time.show_time(play.ticks // TICKS_PER_SECOND)
        self.point()
        if (play.phase == CLEARED or play.phase > PLAYING) and not play.options.reduced_motion:
            self.sky.celebrate()
        if self._crumbs_left and not due:
            self._scatter()

    def changing(self) -> bool:
        field = self.field
        return bool(self._stale or self._crumbs_left or field.frames or field.rows_are_due())

    def _cell_x(self, cell: int) -> int:
        """Of a ball on it."""
        size = self.field.size
        return self.field.left + (cell % STRIDE - 1) * size + (size - BALL) // 2

    def _cell_y(self, cell: int) -> int:
        size = self.field.size
        return TOP + (cell // STRIDE - 1) * size + (size - BALL) // 2

    def point(self) -> None:
        play = self.play
        size = self.field.size
        if not play.in_sky:
            x = self.field.left + play.x * size
            y = TOP + play.y * size
        elif play.at_slots:
            x = slot_x(play.column)
            y = SLOT_Y + 6
        else:
            x = bag_x(play.column)
            y = 2
        wanted = play.phase == PLAYING or play.rules.lost
        if wanted:
            set_tile(self.cursor, 0, 0 if play.in_sky or size == BALL else 1)
            self._glide(self.cursor, x - 1, y - 1)
        set_visible(self.cursor, wanted)

    def _glide(self, sprite: TileGrid, x: int, y: int) -> None:
        """Half of the way each frame."""
        if self.play.options.reduced_motion or sprite.hidden:
            sprite.x = x
            sprite.y = y
        elif sprite.x != x or sprite.y != y:
            sprite.x = (sprite.x + x + (x > sprite.x)) // 2
            sprite.y = (sprite.y + y + (y > sprite.y)) // 2

    def _fly(self) -> int:
        """Move the ball that is in the hand or in the air, and return it, or else 0."""
        play = self.play
        ball = self.ball
        if play.picked:
            if play.picked != self.airborne:
                ball[0] = play.picked
                ball.x = bag_x(place_of(play.rules.bag, play.picked))
                ball.y = 2
                ball.hidden = False
            x = slot_x(play.column) if play.at_slots else bag_x(play.column)
            self._glide(ball, x, SLOT_Y - _LIFT if play.at_slots else 2 + _LIFT // 2)
            return play.picked
        age = play.news_age
        length = play.options.paced(_FLIGHT_TICKS // (2 if play.news == PLACED else 1))
        if age >= length or play.options.reduced_motion:
            return 0
        if play.news == FOUND:  # it jumps out of the ground, then swoops to the bag
            x = self._cell_x(play.spot)
            y = self._cell_y(play.spot)
            late = max(0, age - length // 2)
            x += ease_both(bag_x(place_of(play.rules.bag, play.subject)) - x, late, length // 2)
            y += ease_both(2 - y, late, length // 2) - hop(9, age, length // 2)
        elif play.news == PLACED:  # it drops in, and bounces
            x = slot_x(play.spot)
            y = SLOT_Y - _LIFT + ease_in(_LIFT, age, length // 3)
            y -= hop(3, max(0, age - length // 3), length - length // 3)
            if not self._crumbs_left:
                self._throw(_GLINT, x, SLOT_Y)
        elif play.news == MISSED:  # the slot spits it out, and it falls off the screen
            x = slot_x(play.spot) + age * (1 if play.spot < 3 else -1)
            y = SLOT_Y - _LIFT + ease_in(48, age, length) - hop(34, age, length)
        else:
            return 0
        set_tile(ball, 0, play.subject)
        ball.x = x
        ball.y = y
        return play.subject

    def _throw(self, tile: int, x: int, y: int) -> None:
        if not self.play.options.reduced_motion:
            self._crumbs_left = _CRUMB_FRAMES
            self._crumbs_x = x + 4
            self._crumbs_y = y + 4
            for crumb in self._crumbs:
                crumb[0] = tile

    def _scatter(self) -> None:
        self._crumbs_left -= 1
        age = _CRUMB_FRAMES - self._crumbs_left
        for index in range(len(_CRUMB_SPEEDS)):
            crumb = self._crumbs[index]
            crumb.x = self._crumbs_x + _CRUMB_SPEEDS[index][0] * age // 4
            crumb.y = self._crumbs_y + (2 * _CRUMB_SPEEDS[index][1] + age) * age // 8
            set_visible(crumb, self._crumbs_left > 0)
