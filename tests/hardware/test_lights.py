from shell_support import switch_on


def test_a_glow_is_dim_in_the_pixels_order_and_goes_out():
    with switch_on() as sim:
        sim.app.cues.glow(2, 0xFF8020)
        assert sim.machine.lights == bytes([4, 7, 1] * 2 + [0] * 9)
        sim.tick(40)
        assert not any(sim.machine.lights)


def test_switched_off_they_stay_dark():
    with switch_on(options={"lights": 0}) as sim:
        sim.app.cues.glow(5, 0xFFFFFF)
        assert not any(sim.machine.lights)
