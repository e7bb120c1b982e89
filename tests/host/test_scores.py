"""`facets scores` reads the backup that boot.py writes."""

import pytest

import career_saves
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


def test_a_row_ends_with_its_level_or_size(facets, tmp_path):
    save = Save()
    scores.insert(save, "blocks", "classic", 0, ("ABC", 900, 7 | (20 * 128 + 10) << 17))
    scores.insert(save, "gems", "journey", 0, ("ABC", 800, 99_999 | 12 << 17))
    path = tmp_path / "save.bin"
    path.write_bytes(bytes(seal(save)).ljust(IMAGE_SIZE, b"\xff"))
    lines = facets("scores", path).out.splitlines()
    assert "   1  ABC        900  game 7      10x20" in lines
    assert "   1  ABC        800  game 99999  Lv 12" in lines
    assert facets("scores", path, "--csv").out.splitlines()[1:] == [
        "gems,journey,1,ABC,800,points,99999",
        "blocks,classic,1,ABC,900,points,7",
    ]


@pytest.fixture
def played(tmp_path):
    path = tmp_path / paths.BACKUP
    path.parent.mkdir()
    gems = career_saves.section(14, 3210, 7, 0, seconds=5400, awards=2)
    path.write_bytes(career_saves.image(gems=gems, slide=career_saves.section(2, seconds=3599)))
    return path


def test_it_shows_lifetime_figures_and_awards_from_any_folder(facets, played, monkeypatch):
    monkeypatch.chdir(played.parent)
    parts = [" ".join(part.split()) for part in facets("scores", played.name).out.split("\n\n")]
    assert parts[0] == "There are no scores yet."
    assert parts[1].startswith(
        "Gems, lifetime Games finished 14 Time played 1 h 30 min Gems cleared 3,210 Best combo 7 "
        "Special pairs 0 Gems, awards: 2 of 6 won First cut won Finish a game of Gems "
        "Jeweller 3,210 of 5,000 Clear 5,000 gems Avalanche won Make a combo of seven "
        "Fusion not won Swap"
    )
    assert parts[-2].startswith("All games, lifetime Games finished 16 Time played 2 h 29 min")
    assert "All-rounder 2 of 5" in parts[-2] and "Devoted 2.4 of 5 hours" in parts[-2]
    assert facets("scores", played, "--csv").out == "game,mode,place,name,score,unit,game_number\n"


def test_a_drives_own_awards_stay_text_and_a_bad_file_is_named(facets, played, tmp_path):
    games = tmp_path / "lib/facets/games"
    for name, text in (("", ""), ("gems", "20 | \x1b[2J{0}%s | Play on"), ("slide", "lots | Oh")):
        (games / name).mkdir(parents=True)
        (games / name / "awards.txt").write_text(text)
    result = facets("scores", tmp_path)
    assert result.status == 0
    assert "   ?[2J{0}%s  14 of 20  Play on" in result.out.splitlines()
    assert "Slide, lifetime" in result.out and "Slide, awards" not in result.out
    assert result.err.startswith("lib/facets/games/slide/awards.txt line 1 needs goal")
