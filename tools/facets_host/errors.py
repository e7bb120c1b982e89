"""The one kind of error that the command reports as a line of text, with exit status 2."""

import difflib
from collections.abc import Iterable


class FacetsError(Exception):
    """Bad input, or a refusal. The message names the cause."""


def unknown(kind: str, name: str, known: Iterable[str]) -> FacetsError:
    """Returns the error for a name that is not one of `known`, with a hint."""
    choices = list(known)
    close = difflib.get_close_matches(name.lower(), choices, n=1)
    hint = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(choices)}"
    return FacetsError(f"unknown {kind} {brief(name)}; {hint}")


def brief(value: object) -> str:
    """Quotes a value from the user on one short line."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."
