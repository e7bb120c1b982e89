import pytest

from shell_support import switch_on


def restarts(sim, reason="BROWNOUT"):
    sim.power_cycle(safe_mode=reason)
    return sim.state()["screen"] == "menu"


def test_a_flat_battery_gets_two_restarts_and_no_more_until_it_is_switched_off():
    with switch_on() as sim:
        assert [restarts(sim) for _ in range(4)] == [True, True, False, False]
        sim.power_cycle()
        assert restarts(sim)


def test_a_run_of_twenty_seconds_earns_fresh_tries():
    with switch_on() as sim:
        for _ in range(4):
            assert restarts(sim)
            sim.tick(1200)


@pytest.mark.parametrize("reason", ["USER", "HARD_FAULT"])
def test_any_other_safe_mode_is_respected(reason):
    with switch_on() as sim:
        assert not restarts(sim, reason)
