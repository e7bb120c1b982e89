"""Makes each piece of music's .notes file, which a game reads in place of parsing its text."""

import contextlib
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from facets.core import tunes


def _refuse(cause: str) -> None:
    raise ValueError(cause)


def pieces(root: Path) -> dict[str, bytes]:
    """By their paths from `root`. A piece has three parts, which no effect has."""
    found = {}
    with contextlib.chdir(root):
        for path in sorted(Path("sounds").glob("*/*.3.rtttl")):
            name = f"{path.parent.name}/{path.name.removesuffix('.3.rtttl')}"
            cues: Any = SimpleNamespace(tunes={}, parts={})
            tunes.parse(name, cues, _refuse)
            notes = b"\xff\xff".join((cues.tunes[name], *cues.parts.get(name, ())))
            found[f"sounds/{name}.notes"] = tunes.fingerprint(name, notes) + notes
    return found
