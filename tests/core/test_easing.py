import pytest

from facets.core.easing import ease_both, ease_in, ease_out, hop


@pytest.mark.parametrize("curve", [ease_in, ease_out, ease_both])
@pytest.mark.parametrize("distance", [1, 14, 900, -31])
def test_a_curve_goes_all_the_way_and_never_back(curve, distance):
    for ticks in range(1, 30):
        path = [curve(distance, tick, ticks) for tick in range(ticks + 3)]
        assert (path[0], path[ticks], path[-1]) == (0, distance, distance)
        assert path == sorted(path, reverse=distance < 0)


@pytest.mark.parametrize(
    ("curve", "path"),
    [
        (ease_in, [0, 4, 16, 36, 64]),
        (ease_out, [0, 28, 48, 60, 64]),
        (ease_both, [0, 10, 32, 54, 64]),
        (hop, [0, 48, 64, 48, 0]),
    ],
)
def test_each_has_its_shape(curve, path):
    assert [curve(64, tick, 4) for tick in range(5)] == path


def test_an_animation_of_no_ticks_is_over():
    assert [curve(9, 0, 0) for curve in (ease_in, ease_out, ease_both, hop)] == [9, 9, 9, 0]
