"""A row of a list that changes a number."""

from __future__ import annotations

from facets.ui import icons
from facets.ui.page import Row

SETTING_HINTS = f"{icons.LEFT}{icons.RIGHT} Change   {icons.B} Back"


class Setting(Row):
    """Left and right set a number on `owner`. `names`, if given, stand for the numbers."""

    def __init__(
        self,
        caption: str,
        owner: object,
        attribute: str,
        span: tuple[int, int],
        blurb: str = "",
        names: tuple[str, ...] | list[str] = (),
    ) -> None:
        super().__init__(caption, None, blurb)
        self.owner = owner
        self.attribute = attribute
        self.span = span
        self.names = names
        self.adjust(0, False)

    def adjust(self, step: int, wrap: bool) -> bool:
        lowest, highest = self.span
        before: int = getattr(self.owner, self.attribute)
        number = lowest if wrap and before == highest else max(lowest, min(before + step, highest))
        setattr(self.owner, self.attribute, number)
        self.value = (
            (icons.LEFT if number > lowest else " ")
            + (self.names[number - lowest] if self.names else str(number))
            + (icons.RIGHT if number < highest else " ")
        )
        return number != before
