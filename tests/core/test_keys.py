from facets.core.keys import DOWN, LEFT, RIGHT, UP, A, Keys


def steps(keys, held, pressed, ticks):
    """The ticks at which the cursor steps, and which way."""
    found = {}
    for tick in range(ticks):
        keys.update(held, 0 if tick else pressed)
        if keys.dx or keys.dy:
            found[tick] = (keys.dx, keys.dy)
    return found


def test_a_held_direction_steps_at_once_then_waits_then_repeats():
    assert steps(Keys(), LEFT, LEFT, 27) == dict.fromkeys((0, 15, 20, 25), (-1, 0))


def test_a_tap_within_one_tick_steps_once():
    assert steps(Keys(), 0, UP, 40) == {0: (0, -1)}


def test_the_newest_direction_takes_over_and_waits_afresh():
    keys = Keys()
    steps(keys, RIGHT, RIGHT, 18)
    assert steps(keys, RIGHT | DOWN, DOWN, 16) == {0: (0, 1), 15: (0, 1)}


def test_two_directions_at_once_never_step_diagonally():
    assert set(steps(Keys(), RIGHT | UP, RIGHT | UP, 30).values()) == {(1, 0)}


def test_a_button_neither_steps_nor_disturbs_the_repeat():
    keys = Keys()
    steps(keys, RIGHT, RIGHT, 10)
    assert steps(keys, RIGHT | A, A, 6) == {5: (1, 0)}


def test_a_direction_held_into_the_next_screen_does_not_run_on():
    keys = Keys()
    steps(keys, DOWN, DOWN, 20)
    keys.stop_repeating()
    assert steps(keys, DOWN, 0, 60) == {}
