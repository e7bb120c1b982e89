"""Turns keys into what the player wants of the piece, and keeps it until there is one."""

from __future__ import annotations

from facets.core.keys import DOWN, LEFT, RIGHT, SELECT, UP, A, B, Keys

if False:  # for the type checker
    from facets.core.options import Options

# What a key can be set to do. The next number is nothing.
HARD_DROP = 0
TURN_RIGHT = 1
TURN_LEFT = 2
HOLD = 3

SOFT_DROP_DELAY = 6  # ticks before Down repeats, so that a tap is one row
SOFT_DROP_INTERVALS = (4, 2, 1, 0)  # ticks a row, by the option. 0 goes straight to the floor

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

    def read(self, options: Options) -> None:
        """Take up the player's controls, which may have changed in a pause."""
        self.interval = SOFT_DROP_INTERVALS[options.soft_drop]
        buttons = self.buttons = bytearray(5)  # the keys for each action
        if self.modern:
            buttons[options.up_key] |= UP
            buttons[options.a_key] |= A
            buttons[options.b_key] |= B
            buttons[options.select_key] |= SELECT
        else:
            buttons[TURN_RIGHT] = A | UP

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
        buttons = self.buttons
        if pressed & buttons[TURN_RIGHT]:
            self.turns += 1
        if pressed & buttons[TURN_LEFT]:
            self.turns -= 1
        if pressed & buttons[HOLD]:
            self.hold = True

    def repeat(self) -> int:
        """-1 or 1 if a held direction is due to shift the piece, else 0."""
        if not self.side or self.side_wait:
            return 0
        return 1 if self.side == RIGHT else -1

    def soft_drop(self, keys: Keys) -> int:
        """How many rows Down asks for in this tick."""
        if self.down_wait == 0:
            self.down_wait = self.interval
        elif not keys.pressed & DOWN:
            return 0
        return 1 if self.interval else 99

    def hard_drop(self, keys: Keys) -> bool:
        """Of Up, only a fresh, straight push counts, since a hard drop cannot be taken back."""
        pressed = keys.pressed & ~UP if keys.slanted else keys.pressed
        return bool(pressed & self.buttons[HARD_DROP])

    def release_down(self) -> None:
        self.down_wait = -1
