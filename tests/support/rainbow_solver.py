"""Solves Rainbow's deduce from what a player sees. It shares no code or method with the dealer.

The dealer knows where the bad mounds are and applies two rules. This searches every arrangement
that the numbers allow, and calls a mound safe only if it is bad in none of them.
"""

import itertools

COLOURS = ("red", "yellow", "green", "blue", "violet")


def safe_mounds(rows):
    """Some of the provably safe `#` in rows of digits; none only if there is none."""
    mounds = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
    numbers = []
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark.isdigit():
                near = mounds.intersection(itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1)))
                if near:
                    numbers.append((near, int(mark)))
    known = _forced(numbers, {})
    assert known is not None, "the numbers contradict each other"
    if safe := {spot for spot, bad in known.items() if not bad}:
        return safe
    numbers = [number for number in numbers if not number[0] <= known.keys()]
    suspects = set().union(*(near for near, _ in numbers)) - known.keys()
    while suspects:
        spot = min(suspects)
        example = _arrangement(numbers, known | {spot: True})
        if example is None:
            return {spot}
        suspects -= {spot for spot, bad in example.items() if bad}
    return set()


def _forced(numbers, known):
    """`known`, with all that any one number then forces; or None if a number cannot be met."""
    size = -1
    while size != len(known):
        size = len(known)
        for near, count in numbers:
            unknown = near - known.keys()
            missing = count - sum(known[spot] for spot in near - unknown)
            if not 0 <= missing <= len(unknown):
                return None
            if missing in (0, len(unknown)):
                known = known | dict.fromkeys(unknown, missing > 0)
    return known


def _arrangement(numbers, known):
    known = _forced(numbers, known)
    if known is None:
        return None
    open_ends = [(near - known.keys(), near) for near, _ in numbers if not near <= known.keys()]
    if not open_ends:
        return known
    last = next(reversed(known))  # stay beside the last choice, so that a dead end shows early
    spot = min(min(open_ends, key=lambda end: (last not in end[1], len(end[0])))[0])
    return _arrangement(numbers, known | {spot: True}) or _arrangement(
        numbers, known | {spot: False}
    )


def orders(clues):
    """Every order that fits clues as a replay's JSON words them."""
    return [
        order
        for order in itertools.permutations(COLOURS)
        if all(_fits(order, *clue) for clue in clues)
    ]


def _fits(order, ball, relation, other):
    at = order.index(ball)
    before, after = order[:at], order[at + 1 :]
    match relation:
        case "next to":
            return other in before[-1:] + after[:1]
        case "not next to":
            return other in before[:-1] + after[1:]
        case "just left of":
            return other in after[:1]
        case "left of":
            return other in after
        case "at an end":
            return not (before and after)
        case "not at an end":
            return bool(before and after)
        case "in the middle":
            return len(before) == len(after)
    raise ValueError(relation)
