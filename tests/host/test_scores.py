"""`facets scores` reads the backup that boot.py writes."""

import pytest

from facets.core import scores
from facets.core.record import IMAGE_SIZE, seal
from facets.core.save import Save
from facets_host import paths


@pytest.fixture
def backup(tmp_path):
    save = Save()
    scores.insert(save, "gems", "classic", 0, ("ABC", 4200, 7))
    scores.insert(save, "gems", "classic", 1, ("=1,", 90, 8))
    scores.insert(save, "blocks", "sprint", 0, ("Z\x1bZ", 67250, 9))
    path = tmp_path / paths.BACKUP
    path.parent.mkdir()
    path.write_bytes(bytes(seal(save)).ljust(IMAGE_SIZE, b"\xff"))
    return path


def test_the_tables_show_times_as_times_and_say_how_old_they_are(facets, backup, tmp_path):
    words = " ".join(facets("scores", tmp_path).out.split())
    assert words.startswith("Gems, classic 1 ABC 4200 game 7 2 =1, 90 game 8")
    assert "Blocks, sprint 1 Z?Z 1:07.25 game 9" in words
    assert "last power-on" in words


def test_the_csv_holds_only_the_table_and_no_formula(facets, backup, tmp_path):
    result = facets("scores", tmp_path, "--csv")
    assert result.out.splitlines() == [
        "game,mode,place,name,score,unit,game_number",
        "gems,classic,1,ABC,4200,points,7",
        'gems,classic,2,"\'=1,",90,points,8',
        "blocks,sprint,1,Z?Z,67250,ms,9",
    ]
    assert "last power-on" in result.err


def test_a_damaged_or_missing_backup_is_explained(refused, backup, tmp_path):
    backup.write_bytes(backup.read_bytes().replace(b"ABC", b"ABD"))
    assert "damaged" in refused("scores", backup)
    backup.unlink()
    assert "first power-on" in refused("scores", tmp_path)
