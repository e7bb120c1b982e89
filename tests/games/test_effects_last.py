"""Some effects count frames, so that slow ones spread their work. A frame has at least one tick."""

import pytest

from facets_host.simulator import Simulator

_FIELD = (0, 20, 160, 116)


def frames_until_still(sim, keys, box, lag):
    """How many frames after `keys` the picture in `box` last changed."""
    sim.keys(keys)
    last, before = 0, sim.image().crop(box).tobytes()
    for frame in range(1, 130):
        sim.keys(f"lag:{lag} wait:1")
        now = sim.image().crop(box).tobytes()
        last, before = last if now == before else frame, now
    return last


@pytest.mark.parametrize("lag", [0, 17])
def test_blocks_names_a_clear_for_its_full_time(lag):
    with Simulator() as sim:
        sim.start("blocks", "marathon", board=["O.........", "JJJ....LLL"], piece={"kind": "I"})
        assert (
            frames_until_still(sim, "+up wait:1 -up", (0, 32, 48, 86), lag) == 107
        )  # 100, and 7 to come and go


@pytest.mark.parametrize("lag", [0, 17])
def test_rainbows_crumbs_fly_for_14_frames(lag):
    with Simulator() as sim:
        sim.start("rainbow", board=["-" * 10] * 5 + ["RYGBV----X"], cursor=[4, 3])
        sim.keys("wait:30")
        assert frames_until_still(sim, "+a wait:1 -a", _FIELD, lag) == 14
