"""The title's animation, on the VM."""

from facets_host.bench import cases, measure


def test_a_frame_of_it_takes_under_a_tick_and_allocates_nothing(facets):
    (case,) = [case for case in cases.discover("shell") if case.name == "the title, left alone"]
    frames = measure.measure(facets, case)[0].frames
    assert sum(bool(frame.pixels) for frame in frames) > 500
    assert max(frame.total for frame in frames) < 16_000
    assert not any(frame.allocated for frame in frames)
