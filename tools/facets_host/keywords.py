"""The key words of a replay."""

import re
from typing import Any, NamedTuple

from facets_host.errors import FacetsError, brief, unknown

KEYS = ("up", "down", "left", "right", "a", "b", "start", "select")
TAP_TICKS = 3
MAX_TICKS = 10_000_000
MAX_MOVES = 1_000_000

_LIMITS = {"wait": MAX_TICKS, "auto": 100_000, "lag": 60_000}


class Word(NamedTuple):
    verb: str  # tap, press, release, settle, wait, auto or lag
    key: str = ""
    amount: int = 0


def parse(text: str) -> list[Word]:
    words = []
    for place, word in enumerate(text.split(), start=1):
        try:
            words.append(_parse_word(word))
        except FacetsError as error:
            raise FacetsError(f"keys, word {place}: {error}") from None
    if sum(word.amount for word in words if word.verb == "wait") > MAX_TICKS:
        raise FacetsError(f"keys: the waits may add up to {MAX_TICKS:,} ticks")
    if sum(word.amount for word in words if word.verb == "auto") > MAX_MOVES:
        raise FacetsError(f"keys: the moves of auto:N may add up to {MAX_MOVES:,}")
    return words


def _parse_word(word: str) -> Word:
    if word in KEYS:
        return Word("tap", word)
    if word[0] in "+-" and word[1:] in KEYS:
        return Word("press" if word[0] == "+" else "release", word[1:])
    if word == "settle":
        return Word("settle")
    verb, _, amount = word.partition(":")
    if verb not in _LIMITS:
        raise unknown(
            "key word", word, [*KEYS, "+KEY", "-KEY", "settle", *(f"{v}:N" for v in _LIMITS)]
        )
    if not re.fullmatch(r"[0-9]{1,9}", amount) or int(amount) > _LIMITS[verb]:
        raise FacetsError(f"{brief(word)} must be {verb}:N, with N from 0 to {_LIMITS[verb]:,}")
    return Word(verb, amount=int(amount))


def from_script(script: list[list[Any]], first_tick: int) -> str:
    """Returns the key words that repeat a simulator's script from `first_tick` on."""
    patterns = {"press": "+{}", "release": "-{}", "lag": "lag:{}"}
    words = []
    now = first_tick
    for tick, action, value in script:
        if tick > now:
            words.append(f"wait:{tick - now}")
            now = tick
        if action in patterns and tick >= first_tick:
            words.append(patterns[action].format(value))
    return " ".join(words)
