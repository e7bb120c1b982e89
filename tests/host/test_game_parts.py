"""A game's parts are found by its name, and no shared file has that name in it."""

import re

import pytest

from facets.games.catalogue import GAMES
from facets_host import games, paths


def test_a_part_that_is_absent_is_none():
    assert games.find("absent", "bot") is None
    assert games.find("match", "bench") is None


def test_a_part_that_cannot_be_imported_is_not_taken_for_absent(tmp_path, monkeypatch):
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken/bot.py").write_text("import facets_host.games.broken.brain")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    with pytest.raises(ImportError, match="brain"):
        games.find("broken", "bot")


def test_no_shared_tool_imports_or_quotes_a_game():
    names = "|".join(entry.name for entry in GAMES)
    # A line such as `"slide": 25,` is the budget of a bench scene, whose name is fixed.
    naming = re.compile(rf"""games[./]({names})\b|["']({names})["'](?!: \d)""")
    shared = [
        path
        for path in (paths.HANDHELD / "tools").rglob("*.py")
        if not re.search(rf"/({names}|match)(/\w+)?\.py$", path.as_posix())
    ]
    assert len(shared) > 50
    assert [path.name for path in shared if naming.search(path.read_text())] == []
