"""The rules of `quest`: what each merge does, blasts, curses, dragons and floors."""

from __future__ import annotations

from micropython import const

from facets.games.slide.rules import CELLS, EMPTY, NEW_TILE, SIDE, Rules

HEART, COIN, BRICK, BOMB, SKULL, DRAGON = range(1, 7)
VIGOUR, HERBS, POWDER, ARMOUR, CHARM = range(5)  # the upgrades

# A turn's events, before NEW_TILE
BLAST, BREATH, VICTORY = range(1, 4)

POISON, WITHER, DAMP, FOG = range(1, 5)

# What a turn is remembered for. The higher outranks the lower.
BUILT, EARNED, HEALED, BLASTED, CURSED, BURNED, WOUNDED, SLAIN = range(1, 9)

# New tiles are drawn from these kinds: on the way to a dragon, in the fight, and near a jam.
_ROAMING = const(b"11111222233334444555")
_FIGHTING = const(b"11111223334444444555")
_CROWDED = const(b"11111244444444444445")
_CROWDED_ROOM = const(4)
BREATH_MOVES = 5
_LEFT_COLUMN = const(0x1111)
_RIGHT_COLUMN = const(0x8888)


def beside(cells: int) -> int:
    """Those to the left, right, top and bottom of any of `cells`."""
    across = (cells & ~_LEFT_COLUMN) >> 1 | (cells & ~_RIGHT_COLUMN) << 1
    return (across | cells >> SIDE | cells << SIDE) & 0xFFFF


class Quest(Rules):
    SAVED = Rules.SAVED + (
        "levels", "health", "coins", "floor", "progress", "curse", "curse_left",
        "dragon_life", "breath_in", "rage", "lit", "flames", "waves", "news", "amount",
    )  # fmt: skip

    def __init__(self, seed: int, levels: bytearray) -> None:
        self.levels = levels
        self.health = self.full_health()
        self.coins = 0
        self.floor = 1
        self.progress = 0  # merges on this floor
        self.curse = self.curse_left = 0
        self.dragon_life = 0
        self.breath_in = 0  # moves until it breathes fire
        self.rage = 0  # the times that it has
        # The latest turn
        self.lit = self.flames = 0  # bombs about to go off, and cells on fire
        self.waves = 0
        self.news = self.amount = 0
        super().__init__(seed)

    def full_health(self) -> int:
        return 40 + 10 * self.levels[VIGOUR]

    def move_cost(self) -> int:
        return 1 + (self.floor - 1) // 5 + (self.curse == POISON)

    def fire_harm(self) -> int:
        return ((2 + self.floor + self.rage) * (4 - self.levels[ARMOUR]) + 3) // 4

    def next_cost(self) -> int:
        """The health that the next move takes, with any fire, if it merges nothing."""
        return self.move_cost() + (self.dragon_life and self.breath_in == 1 and self.fire_harm())

    def quota(self) -> int:
        """The merges that wake this floor's dragon."""
        return 8 + 2 * self.floor

    def full_dragon_life(self) -> int:
        return 1 + self.floor

    def dragon_cell(self) -> int:
        """-1 if there is no dragon."""
        return self.cells.find(b"\x06")

    def is_over(self) -> bool:
        return self.health == 0 or Rules.is_over(self)

    def can_pass(self) -> bool:
        return False

    def pick_kind(self) -> int:
        if not self.dragon_life and self.progress >= self.quota():
            return DRAGON
        kinds = _FIGHTING if self.dragon_life else _ROAMING
        if self.room() <= _CROWDED_ROOM:
            kinds = _CROWDED
        return kinds[self.rng.below(len(kinds))] - 48  # from its digit

    def reward(self) -> None:
        """Pay for the move, and take what its merges give: more, the more there are at once."""
        curse = self.curse
        self.health -= self.move_cost()
        self.curse_left = max(self.curse_left - 1, 0)
        if not self.curse_left:
            self.curse = 0
        self.news = self.amount = self.waves = self.flames = 0
        self.progress += self.pairs
        if self.dragon_life:
            self.breath_in -= 1
        for cell in range(CELLS):
            if self.merged >> cell & 1:
                self._merge(cell, curse)
        self.health = max(0, min(self.health, self.full_health()))

    def next_event(self) -> int:
        if self.lit:
            return BLAST
        if self.dragon_cell() < 0:
            return NEW_TILE
        if not self.dragon_life:
            return VICTORY
        return BREATH if self.health and not self.breath_in else NEW_TILE

    def go_on(self) -> int:
        event = self.next_event()
        if event == BLAST:
            self._blast()
        elif event == BREATH:
            self._breathe()
        elif event == VICTORY:
            self._descend()
        else:
            self.flames = 0
            if self.next_kind == DRAGON:
                self.dragon_life = self.full_dragon_life()
                self.breath_in = BREATH_MOVES
                self.rage = 0
            self.add_tile()
        return event

    def cast(self, curse: int) -> None:
        self.curse = curse
        self.curse_left = 10 - 3 * self.levels[CHARM]
        if curse == FOG:  # playing blind for long is no fun
            self.curse_left = min(self.curse_left, 3)

    def _merge(self, cell: int, curse: int) -> None:
        kind = self.cells[cell]
        if kind == HEART and curse != WITHER:
            healed = 3 + self.levels[HERBS] + self.pairs
            self.health += healed
            self._report(HEALED, healed)
        elif kind == COIN:
            self.coins += 1 + self.pairs
            self._report(EARNED, 1 + self.pairs)
        elif kind == BRICK:
            self._win(BUILT, 20 * self.pairs)
        elif kind == BOMB and curse != DAMP:
            self.lit |= 1 << cell
        elif kind == SKULL:
            self.cast(1 + self.rng.below(FOG))
            self._win(CURSED, 15 * self.levels[CHARM])

    def _blast(self) -> None:
        """Every lit bomb goes off. Bombs beside them are lit, for the next wave."""
        cells = self.cells
        bombs = self.lit
        self.lit = 0
        self.flames = bombs | beside(bombs)
        self.waves += 1
        for cell in range(CELLS):
            kind = cells[cell] if self.flames >> cell & 1 else EMPTY
            if kind == DRAGON:
                self.dragon_life = max(0, self.dragon_life - 2 - self.levels[POWDER])
                self._report(WOUNDED, 0)
            elif kind == BOMB and not bombs >> cell & 1:
                self.lit |= 1 << cell
            elif kind:
                cells[cell] = EMPTY
                self.coins += kind == COIN
                self._win(BLASTED, (20 if kind == BRICK else 5) * self.waves)

    def _breathe(self) -> None:
        """Fire hurts more each time, bakes nearby loot into bricks, and lights bombs."""
        harm = self.fire_harm()
        self.health = max(0, self.health - harm)
        self._report(BURNED, harm)
        self.rage += 1
        self.breath_in = BREATH_MOVES
        self.flames = beside(1 << self.dragon_cell())
        for cell in range(CELLS):
            kind = self.cells[cell] if self.flames >> cell & 1 else EMPTY
            if kind == HEART or kind == COIN:
                self.cells[cell] = BRICK
            elif kind == BOMB and self.curse != DAMP:
                self.lit |= 1 << cell

    def _descend(self) -> None:
        """The dragon goes up in flames, and its skulls with it."""
        self.flames = 0
        for cell in range(CELLS):
            if self.cells[cell] >= SKULL:
                self.cells[cell] = EMPTY
                self.flames |= 1 << cell
        self._win(SLAIN, 200)
        self.coins += 5 * self.floor
        self.health = min(self.health + self.full_health() // 4, self.full_health())
        self.floor += 1
        self.progress = self.curse = self.curse_left = 0

    def _win(self, news: int, points: int) -> None:
        self.score += points * self.floor
        self._report(news, points * self.floor)

    def _report(self, news: int, amount: int) -> None:
        if news > self.news:
            self.news = news
            self.amount = amount
        elif news == self.news:
            self.amount += amount
