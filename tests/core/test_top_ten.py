import pytest

from facets.core import scores
from facets.core.save import Save


def table(*entries, lowest_wins=False):
    save = Save()
    for initials, score in entries:
        place = scores.place_for(scores.read(save, "g", "m"), score, lowest_wins)
        if place is not None:
            scores.insert(save, "g", "m", place, (initials, score, 99_999))
    return save


def names(save):
    return [row[0] for row in scores.read(save, "g", "m")]


def test_the_highest_leads_and_a_tie_goes_below():
    save = table(("LOW", 5), ("ONE", 9), ("TWO", 9))
    assert names(save) == ["ONE", "TWO", "LOW"]
    assert scores.best(save, "g", "m") == 9


def test_in_a_race_the_lowest_leads():
    assert names(table(("SLO", 9), ("ONE", 5), ("TWO", 5), lowest_wins=True))[:2] == ["ONE", "TWO"]


def test_an_eleventh_pushes_the_last_out_but_only_by_beating_it():
    ten = [(f"AA{n}", 100 - n) for n in range(10)]
    assert names(table(*ten, ("TIE", 91)))[8:] == ["AA8", "AA9"]
    assert names(table(*ten, ("NEW", 92)))[8:] == ["AA8", "NEW"]


def test_a_row_holds_the_largest_score_and_number_for_its_own_mode_alone():
    save = table(("A.9", scores.MAX_SCORE))
    assert scores.read(save, "g", "m") == [("A.9", 9_999_999, 99_999)]
    assert scores.best(save, "g", "other") is None
    scores.erase(save, "g", "m")
    assert names(save) == []


@pytest.mark.parametrize(
    ("ms", "text"), [(0, "0:00.00"), (67_259, "1:07.25"), (3_600_000, "60:00.00")]
)
def test_a_time_reads_as_a_clock(ms, text):
    assert scores.as_text(ms, True) == text
