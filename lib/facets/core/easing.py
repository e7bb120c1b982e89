"""Curves for animation, in whole numbers.

Each gives how much of `distance` is covered after `tick` of `ticks`.
"""


def ease_in(distance: int, tick: int, ticks: int) -> int:
    """Starts slowly, like a fall."""
    if tick >= ticks:
        return distance
    return distance * tick * tick // (ticks * ticks)


def ease_out(distance: int, tick: int, ticks: int) -> int:
    """Ends slowly, like a glide."""
    if tick >= ticks:
        return distance
    left = ticks - tick
    return distance - distance * left * left // (ticks * ticks)


def ease_both(distance: int, tick: int, ticks: int) -> int:
    """Starts and ends slowly."""
    if tick >= ticks:
        return distance
    scale = ticks * ticks * ticks
    return (distance * tick * tick * (3 * ticks - 2 * tick) + scale // 2) // scale


def hop(height: int, tick: int, ticks: int) -> int:
    """Up to `height` and back, like a bounce."""
    if tick >= ticks:
        return 0
    return 4 * height * tick * (ticks - tick) // (ticks * ticks)
