"""What the keys did in one tick, as bit masks."""

# The bits follow the order in which the hardware numbers its keys.
B = 1
A = 2
START = 4
SELECT = 8
RIGHT = 16
DOWN = 32
UP = 64
LEFT = 128
DIRECTIONS = RIGHT | DOWN | UP | LEFT

REPEAT_DELAY = 15
REPEAT_INTERVAL = 5


class Keys:
    """Test a field against a key: `keys.pressed & A`.

    held     keys that are down now
    pressed  keys that went down in this tick, even if they are up again already
    dx, dy   -1, 0 or 1: a cursor step from the newest direction, with repeat
    slanted  the stick has touched a diagonal since it last left the centre
    """

    def __init__(self) -> None:
        self.held = 0
        self.pressed = 0
        self.dx = 0
        self.dy = 0
        self.slanted = False
        self._repeating = 0
        self.ticks = 0

    def update(self, held: int, pressed: int) -> None:
        self.held = held
        self.pressed = pressed
        step = pressed & DIRECTIONS
        if step:
            step &= -step  # of two directions at once, take one
            self._repeating = step
            self.ticks = REPEAT_DELAY
        elif held & self._repeating:
            self.ticks -= 1
            if self.ticks == 0:
                self.ticks = REPEAT_INTERVAL
                step = self._repeating
        if step:
            self.dx = 1 if step == RIGHT else -1 if step == LEFT else 0
            self.dy = 1 if step == DOWN else -1 if step == UP else 0
        else:
            self.dx = self.dy = 0

    def stop_repeating(self) -> None:
        """Keep a direction held on one screen from running on into the next."""
        self._repeating = 0
