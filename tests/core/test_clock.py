import random

import pytest

from facets.core.clock import Clock

WRAP = 2**29


def started(now):
    clock = Clock(now)
    assert clock.ticks_due(now) == 1
    return clock


@pytest.mark.parametrize("start", [0, WRAP - 30_000], ids=["plainly", "across the wrap"])
def test_sleeping_as_told_gives_a_tick_a_step_and_3600_a_minute(start):
    clock, now = started(start), start
    for _ in range(3600):
        now += clock.ms_to_next_tick(now % WRAP)
        assert clock.ticks_due(now % WRAP) == 1
    assert now - start == 60_000


@pytest.mark.parametrize("seed", range(5))
def test_every_frame_has_a_tick_though_the_counter_steps_1024_times_a_second(seed):
    def counter(seconds):
        return int(seconds * 1024) * 1000 // 1024

    work, now = random.Random(seed), 0.0
    clock = started(0)
    for _ in range(3600):
        now += work.uniform(0.001, 0.010)
        # CircuitPython 9 also rounds a sleep down to those steps.
        now += clock.ms_to_next_tick(counter(now)) * 1024 // 1000 / 1024 - work.random() / 1024
        assert clock.ticks_due(counter(now)) == 1
    assert now == pytest.approx(60, abs=0.005)


def test_slow_frames_lose_no_time():
    clock = started(0)
    assert sum(clock.ticks_due(now) for now in range(40, 10_001, 40)) == 600


@pytest.mark.parametrize("stall", [120, 5000, WRAP - 1])
def test_a_stall_is_caught_up_by_six_ticks_and_the_rest_forgiven(stall):
    clock = started(0)
    assert [clock.ticks_due(stall), clock.ticks_due(stall)] == [6, 0]


def test_a_late_step_does_not_sleep_and_an_early_one_does_not_tick():
    clock = started(0)
    assert clock.ms_to_next_tick(30) == 0
    assert clock.ticks_due(14) == 0


def test_time_spent_loading_is_not_owed():
    clock = started(0)
    clock.forgive(500)
    assert clock.ticks_due(501) == 0
