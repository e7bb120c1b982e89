"""Turns keys into what the player wants of the piece, and keeps it until there is one."""

from facets.core.keys import DOWN, LEFT, RIGHT, SELECT, UP, A, B, Keys

SOFT_DROP_DELAY = 6  # ticks before Down repeats, so that a tap is one row
SOFT_DROP_INTERVAL = 2

_SIDEWAYS = LEFT | RIGHT


class Handling:
    """`taps`, `turns` and `hold` add up until play takes them, as through a line clear."""

    SAVED = ("taps", "turns", "hold", "side", "side_wait", "down_wait")

    def __init__(self, modern: bool) -> None:
        self.modern = modern
        self.taps = 0  # columns to the right
        self.turns = 0  # quarter turns clockwise
        self.hold = False
        self.side = 0  # the key that repeats: LEFT, RIGHT or neither
        self.side_wait = 0  # ticks until it does
        self.down_wait = -1  # ticks until Down repeats; -1 while it does not

    def charge(self, keys: Keys, das: int) -> None:
        """Follow the held directions. Of two opposite ones, the newer wins."""
        new = keys.pressed & _SIDEWAYS
        if new or not keys.held & self.side:
            # Going back to the older key takes a whole delay, or it would undo a tap at once.
            side = new or keys.held & _SIDEWAYS
            self.side = 0 if side == _SIDEWAYS else side
            self.side_wait = das
        elif self.side_wait:
            self.side_wait -= 1
        if keys.pressed & DOWN:
            self.down_wait = SOFT_DROP_DELAY
        elif not keys.held & DOWN:
            self.down_wait = -1
        elif self.down_wait > 0:
            self.down_wait -= 1

    def note(self, pressed: int) -> None:
        """Remember the presses that act once and never repeat."""
        if pressed & RIGHT:
            self.taps += 1
        if pressed & LEFT:
            self.taps -= 1
        if pressed & (A if self.modern else A | UP):
            self.turns += 1
        if self.modern:
            if pressed & B:
                self.turns -= 1
            if pressed & SELECT:
                self.hold = True

    def repeat(self) -> int:
        """-1 or 1 if a held direction is due to shift the piece, else 0."""
        if not self.side or self.side_wait:
            return 0
        return 1 if self.side == RIGHT else -1

    def soft_drop(self, keys: Keys) -> bool:
        """Whether Down asks for a row in this tick."""
        if self.down_wait == 0:
            self.down_wait = SOFT_DROP_INTERVAL
            return True
        return bool(keys.pressed & DOWN)

    def hard_drop(self, keys: Keys) -> bool:
        """Only a fresh, straight push counts, since a hard drop cannot be taken back."""
        return self.modern and bool(keys.pressed & UP) and not keys.slanted

    def release_down(self) -> None:
        self.down_wait = -1
