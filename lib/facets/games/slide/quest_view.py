"""What a quest adds to the screen: fire, fog, the dragon, a peek, health, coins and the floor."""

from __future__ import annotations

from micropython import const

from facets.games.slide import quest
from facets.games.slide.board_view import BACK, FIRE, MARKED, NOTHING, BoardView
from facets.games.slide.view import View
from facets.ui import theme

if False:  # for the type checker
    from facets.games.slide.quest_play import QuestPlay

# The faces that follow the dragon's own
_FUMING = const(7)
_HIT = const(8)
_LIT_BOMB = const(9)

_CURSES = const((b"", b"Poisoned", b"No healing", b"Damp bombs", b"Fog"))
_NEWS = const((
    b"", b"Bricks", b"Coins", b"Healed", b"Boom!", b"", b"Burned!", b"Direct hit!", b"Slain!",
))  # fmt: skip
_FORECASTS = const((
    b"Would just move", b"Would score", b"Would earn", b"Would heal", b"Would blast",
    b"Would curse you", b"Would burn you", b"Would wound it", b"Would slay it",
))  # fmt: skip
_VIOLET = const(0xC888F8)
_CYAN = const(0x80E8F0)


class QuestBoard(BoardView):
    play: QuestPlay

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
            return _FUMING if rules.breath_in < 2 or play.phase == quest.BREATH else face
        if burning:
            if play.options.reduced_motion:
                return FIRE + 1
            bursts = 2 if play.phase == quest.VICTORY else 1
            return FIRE + play.clock * 3 * bursts // play.length % 3
        return BACK if rules.curse == quest.FOG and face != NOTHING else face


class QuestView(View):
    HINTS = b"\x01\x02+\x05\x06 Peek  \x07\x08\x0e Pause"  # with the icons of A, the pad and Start
    BOARD = QuestBoard
    play: QuestPlay

    def lay_out(self) -> None:
        self.health = self.add_text(13, 65, 2)
        self.cost = self.add_text(35, 65, 3)
        self.depth = self.add_text(41, 82, 2)
        self.coins = self.add_text(12, 93, 3, theme.GOLD)

    def arrange(self) -> None:
        rules = self.play.rules
        if rules.dragon_cell() >= 0:
            count = rules.breath_in
            mood = 2 if count < 2 else 1
        else:
            count = -1
            mood = 0 if rules.next_kind == quest.DRAGON else -1
        self.stage.arrange(rules.floor, self.failing(), mood, count)

    def draw_totals(self) -> None:
        self.coins.show_number(self.play.rules.coins)
        self.depth.show_number(self.play.rules.floor)

    def draw_meters(self) -> None:
        rules = self.play.rules
        peek = self.play.peek
        health = rules.health
        self.health.show_number(health)
        self.health.recolour(theme.RED if self.failing() else theme.WHITE)
        change = peek.health - health if peek else -min(rules.next_cost(), health)
        self.cost.recolour(theme.GOLD if change < 0 else theme.GREEN if health else 0)
        self.cost.digits(abs(change), 0, 3, 1)  # as formatting would allocate
        self.cost.grid[int(-10 < change < 10)] = 45 if change < 0 else 43  # "-" or "+"
        self.meter.show(0, health, rules.full_health(), change)
        if rules.dragon_cell() >= 0:
            change = (peek or rules).dragon_life - rules.dragon_life
            self.goal.show(2, rules.dragon_life, rules.full_dragon_life(), change)
        else:
            self.goal.show(1, rules.progress, rules.quota())

    def draw_headline(self) -> None:
        play = self.play
        rules = play.rules
        peek = play.peek
        if play.is_over():
            self.say(b"No moves left" if rules.health else b"Out of health", theme.RED)
        elif peek and not peek.health:
            self.say(b"Would kill you", theme.RED)
        elif peek:
            self.say(_FORECASTS[peek.news], _CYAN, peek.amount if peek.news < quest.CURSED else 0)
        elif play.peeking:
            self.say(b"Too foggy" if rules.curse == quest.FOG else b"Peek which way?", _CYAN)
        elif rules.curse and rules.news < quest.BURNED:
            self.say(_CURSES[rules.curse], _VIOLET, rules.curse_left)
        elif rules.dragon_life and rules.newest == rules.dragon_cell():
            self.say(b"A dragon wakes!", theme.RED)
        elif rules.news:
            ink = theme.RED if rules.news == quest.BURNED else theme.GOLD
            chain = rules.news == quest.BLASTED and rules.waves > 1
            self.say(b"Chain!" if chain else _NEWS[rules.news], ink, rules.amount)
        elif self.failing():
            self.say(b"Merge hearts!", theme.RED)
        elif rules.dragon_life:
            self.say(b"Bomb the dragon", theme.PALE)
        elif rules.progress >= rules.quota():
            self.say(b"Something stirs", theme.RED)
        else:
            self.say(b"Merges left", theme.PALE, rules.quota() - rules.progress)

    def failing(self) -> bool:
        rules = self.play.rules
        return rules.health <= 8 * rules.move_cost()
