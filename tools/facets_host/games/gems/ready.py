"""Makes levels.terms, which the journey reads in place of parsing a level's text."""

from pathlib import Path

from facets_host import paths

_FOLDER = "lib/facets/games/gems"


def files(root: Path) -> dict[str, bytes]:
    """By their paths from `root`."""
    level = paths.pure_module("facets.games.gems.level")
    reader = paths.pure_module("facets.games.gems.level_terms")
    records = b""
    for path in sorted(root.glob(f"{_FOLDER}/levels/[0-9][0-9].txt")):
        text = path.read_bytes()
        terms = level.parse(text, path.name).pack()
        records += reader.fingerprint(text, terms) + terms
    return {f"{_FOLDER}/levels.terms": records}
