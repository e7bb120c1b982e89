"""What lasts from one quest to the next: coins, and the upgrades that they have bought."""

from __future__ import annotations

from micropython import const

UPGRADES = 5  # quest.py names them
TOP_LEVEL = 3

_FIRST_PRICES = const((25, 30, 20, 15, 10))
_MARK_UPS = const((1, 3, 7))  # by level
_MOST_COINS = const(9999)


class Purse:
    """Kept as two bytes of coins, lowest first, then a byte for each upgrade's level."""

    def __init__(self, kept: bytes) -> None:
        kept += bytes(2 + UPGRADES)
        self.coins = 0
        self.earn(kept[0] | kept[1] << 8)
        self.levels = bytearray([min(level, TOP_LEVEL) for level in kept[2 : 2 + UPGRADES]])

    def to_bytes(self) -> bytes:
        return bytes((self.coins & 255, self.coins >> 8)) + bytes(self.levels)

    def earn(self, coins: int) -> None:
        self.coins = min(self.coins + coins, _MOST_COINS)

    def price(self, upgrade: int) -> int:
        """Of the next level, or 0 if there is none."""
        level = self.levels[upgrade]
        return _FIRST_PRICES[upgrade] * _MARK_UPS[level] if level < TOP_LEVEL else 0

    def buy(self, upgrade: int) -> bool:
        price = self.price(upgrade)
        if not 0 < price <= self.coins:
            return False
        self.coins -= price
        self.levels[upgrade] += 1
        return True
