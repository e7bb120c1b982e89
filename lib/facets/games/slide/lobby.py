"""Before a quest: the shop, where the coins of earlier quests buy lasting upgrades."""

from __future__ import annotations

from micropython import const

from facets.core.keys import START
from facets.games.slide.upgrades import TOP_LEVEL, UPGRADES, Purse
from facets.ui import icons, theme
from facets.ui.page import ListPage, Row
from facets.ui.sheets import Sheet
from facets.ui.text import Text, spread

if False:  # for the type checker
    from typing import Any

    from facets.core.keys import Keys

_WARES = (
    ("Vigour", "10 more health"),
    ("Herbs", "Hearts heal 1 more"),
    ("Powder", "Blasts hurt dragons more"),
    ("Armour", "Fire hurts 25% less"),
    ("Charm", "Short curses; skulls pay"),
)
_ICON = const(9)
_ICON_TOPS = (23, 36, 47, 58, 69, 80, 91)  # the coin, then each row's


class Shop(ListPage):
    name = "lobby"

    def __init__(self, app: Any) -> None:
        hints = f"{icons.A} OK  {icons.START} Play  {icons.B} Back"
        super().__init__(app, "Shop", hints, app.entry)
        self._kit = app.game.kit
        self._purse = Purse(self._kit.kept)
        caption = Text(26, 23, 10, 1, theme.GOLD, self.paper)
        caption.show(b"Your coins")
        self.group.append(caption.grid)
        self._balance = Text(122, 23, 4, 1, theme.GOLD, self.paper)
        self.group.append(self._balance.grid)
        rows = [Row("  Begin the quest", self._begin, "Down into the dungeon")]
        rows += [Row("  " + name, self._buy, blurb) for name, blurb in _WARES]
        self.rows = rows
        self._price_up()
        self.set_rows(rows, top=35)
        wares = Sheet("slide/wares", len(_ICON_TOPS) * _ICON, _ICON)
        for tile, top in enumerate(_ICON_TOPS):
            self.group.append(wares.grid(_ICON, _ICON, x=15, y=top, tile=tile))

    def tick(self, keys: Keys) -> None:
        if keys.pressed & START:
            self._begin()
        else:
            super().tick(keys)

    def back(self) -> None:
        self.app.save_soon()
        self.app.go("modes")

    def _begin(self) -> None:
        self.app.save_soon()
        self.app.new_game()

    def _buy(self) -> None:
        bought = self._purse.buy(self.chosen - 1)
        self.app.cues.sound("slide/coin" if bought else "ui/refuse")
        if bought:
            self._kit.kept = self._purse.to_bytes()
            self._price_up()
            self.show_row(self.chosen)

    def _price_up(self) -> None:
        purse = self._purse
        self._balance.show_number(purse.coins)
        for upgrade in range(UPGRADES):
            level = purse.levels[upgrade]
            stars = icons.STAR * level + icons.NO_STAR * (TOP_LEVEL - level)
            price = str(purse.price(upgrade) or "Full")
            self.rows[upgrade + 1].value = spread(stars, price + " ", 11)
