"""Each option, set by the keys; the battery; dozing; the self-test."""

import pytest

from facets.core.options import FIELDS
from facets.games.blocks import options as blocks
from facets.games.twist import options as twist
from facets.ui import icons
from shell_support import (
    NAMES,
    captions,
    choose,
    game_state,
    know_the_tips,
    play,
    point_at,
    screen,
    sections_of,
    switch_on,
    words_on,
)

ALL_FIELDS = FIELDS + twist.FIELDS + blocks.FIELDS
DOZE_TICKS = 3 * 60 * 60

# field: page, caption, a game and keys that show what it does
OPTIONS = {
    "effect_volume": ("Sound and light", "Effects", "gems", "auto:1"),
    "music_volume": ("Sound and light", "Music", "gems", "wait:30"),
    "brightness": ("Sound and light", "Brightness", "gems", "wait:1"),
    "lights": ("Sound and light", "Lights", "gems", "auto:4"),
    "speed": ("Play", "Animation", "gems", "auto:1"),
    "reduced_motion": ("Play", "Reduced motion", "gems", "auto:1"),
    "hints": ("Play", "Hints", "gems", "wait:700"),
    "fall_by_rows": ("Twist's fall", "Orbs fall", "twist", "auto:1"),
    "das": ("Blocks handling", "Delay (DAS)", "blocks", "+left wait:30"),
    "arr": ("Blocks handling", "Repeat (ARR)", "blocks", "+left wait:30"),
    "soft_drop": ("Blocks handling", "Soft drop", "blocks", "+down wait:30"),
    "up_key": ("Blocks handling", "Up", "blocks", "up"),
    "a_key": ("Blocks handling", "A", "blocks", "a"),
    "b_key": ("Blocks handling", "B", "blocks", "b"),
    "select_key": ("Blocks handling", "Select", "blocks", "select"),
}


def experience(field, direction):
    """All that is seen and heard, after turning an option to one end and switching off and on."""
    page, caption, game, keys = OPTIONS[field]
    with switch_on() as sim:
        sim.keys("start settle")
        choose(sim, page)
        point_at(sim, caption)
        sim.keys(f"+{direction} wait:100 -{direction} b settle")
    seen = set()

    def look(sim):
        picture = sim.image().tobytes() if sim.ticks % 9 == 0 else None
        loudness = [note.amplitude for note in sim.machine.dac.presses[-1:]]
        outputs = (hash(picture), sim.machine.lights, sim.display.brightness, *loudness)
        seen.add((sim.ticks, str(sim.state()["piece"]), *outputs))

    with switch_on(save=sim.nvm, listen=True, paint=field == "reduced_motion") as sim:
        sim.start(game, "marathon" if game == "blocks" else "classic", 7)
        know_the_tips(sim)
        sim.on_tick = look
        sim.keys(keys)
        return getattr(sim.app.options, field), seen


@pytest.mark.parametrize(("field", "lowest", "highest"), [field[:3] for field in ALL_FIELDS])
def test_an_option_reaches_both_its_ends_is_kept_and_makes_a_difference(field, lowest, highest):
    (low, at_lowest), (high, at_highest) = experience(field, "left"), experience(field, "right")
    assert (low, high) == (lowest, highest)
    assert at_lowest != at_highest


def test_a_games_options_keep_their_released_place_and_disturb_no_others():
    with switch_on() as sim:
        sim.keys("start settle")
        choose(sim, "Blocks handling")
        sim.keys("down right b settle")
        assert sections_of(sim.nvm) == {"options": b"\xff" * 8 + bytes([11, 3, 1, 0, 1, 2, 3])}
        choose(sim, "Sound and light")
        sim.keys("left b settle")
        assert sections_of(sim.nvm) == {
            "options": bytes([2, 2, 4, 1, 1, 0, 2, 255, 11, 3, 1, 0, 1, 2, 3])
        }


@pytest.mark.parametrize(
    ("game", "own"), [("gems", []), ("twist", ["Twist's fall"]), ("blocks", ["Blocks handling"])]
)
def test_a_pause_offers_the_shared_options_and_the_games_own(game, own):
    with switch_on() as sim:
        play(sim, game)
        sim.keys("start settle")
        choose(sim, "Options")
        assert captions(sim) == ["Sound and light", "Play", *own]


def test_a_new_games_options_get_a_section_of_their_own():
    with switch_on() as sim:
        folder = "lib/facets/games/"
        fields = 'FIELDS = (("pace", 1, 3, 2),)\nROWS = (("pace", "Pace", "How fast", ()),)\n'
        sim.drive.write(folder + "slide/options.py", fields.encode())
        catalogue = sim.drive.read(folder + "catalogue.py")
        listed = catalogue.replace(b"stars=(2, 7)),", b'stars=(2, 7)), options="Slide pace",')
        sim.drive.write(folder + "catalogue.py", listed)
        sim.power_cycle()
        sim.keys("start settle")
        choose(sim, "Slide pace")
        sim.keys("right b settle b settle")
        assert sections_of(sim.nvm) == {"options/slide": bytes([3])}
        play(sim, "slide")
        assert vars(sim.app.game.kit.options)["pace"] == 3
        with pytest.raises(AttributeError, match="no option 'pase'"):
            sim.app.game.kit.options.pase  # noqa: B018


def test_the_same_options_make_no_difference():
    assert experience("speed", "left") == experience("speed", "left")


@pytest.mark.parametrize("game", ["gems", "twist", "slide", "rainbow"])
def test_left_alone_it_pauses_saves_and_dims_and_a_key_wakes_it(game):
    with switch_on() as sim:
        play(sim, game)
        sim.keys("auto:1 left")
        sim.app.upkeep.quiet_ticks += DOZE_TICKS - 60
        sim.tick(50)
        assert (screen(sim), sim.display.brightness) == ("play", 0.7)
        sim.tick(20)
        assert (screen(sim), sim.nvm_writes, sim.display.brightness) == ("pause", 1, 0.04)
        sim.keys("a settle")
        assert (screen(sim), sim.display.brightness) == ("play", 0.7)


def test_the_menu_dims_after_three_minutes_and_across_the_counters_wrap():
    with switch_on() as sim:
        sim.keys(f"right wait:{DOZE_TICKS - 10}")
        assert sim.display.brightness == 0.7
        sim.tick(10)
        assert (screen(sim), sim.display.brightness, sim.nvm_writes) == ("menu", 0.04, 0)


@pytest.mark.parametrize(("volts", "bars"), [(3.3, 0), (3.5, 1), (3.8, 2), (4.2, 3)])
def test_the_menu_and_the_pause_menu_show_the_battery(volts, bars):
    with switch_on() as sim:
        sim.machine.battery_volts = volts
        sim.power_cycle()
        assert icons.BATTERY[bars].strip() in words_on(sim)
        play(sim, "slide")
        sim.keys("start settle")
        assert icons.BATTERY[bars].strip() in words_on(sim)


@pytest.mark.parametrize("game", NAMES[:1])
def test_a_low_battery_warns_once_in_play_and_again_only_after_a_charge(game):
    with switch_on() as sim:
        play(sim, game)
        warnings = []
        for volts in (3.4, 3.5, 3.4, 4.0, 3.4):
            sim.machine.battery_volts = volts
            sim.tick(1200)
            warnings.append("Battery low" in words_on(sim))
            cursor = game_state(sim)["cursor"]
            sim.keys("left wait:200 right")
            assert game_state(sim)["cursor"] == cursor and sim.state()["message"] is None
        assert warnings == [True, False, False, False, True]


@pytest.mark.parametrize(
    ("board", "stick"), [("pygamer", "Stick 0 32768"), ("pybadge", "Stick none")]
)
def test_the_self_test_tries_each_part(board, stick):
    with switch_on(board, listen=True) as sim:
        sim.keys("start settle")
        choose(sim, "Self-test")
        lamps = sim.app.screen._lamps
        assert {lamp.palette[1] for lamp in lamps} == {0x5860B8}
        sim.keys("up down right b select start a +left wait:12")
        assert [lamp.palette[1] for lamp in lamps] == [0xF8D048] + [0x68E088] * 7
        shown = " ".join(words_on(sim).split())
        for reading in (stick, "Tone melody", "Lights red", "nvm ok, in", "Modelled 79 ms"):
            assert reading in shown
        assert "Battery 3899 mV" in shown or "Battery 3900 mV" in shown
        assert "Repaint 0 ms" in shown  # the simulator's clock stands still within a step
        assert sim.machine.lights == bytes([0, 7, 0] * 5)
        assert (sim.nvm_writes, sim.machine.dac.presses[-1].frequency) == (1, 659)
        sim.keys("-left +b wait:50 -b settle")
        assert screen(sim) == "options"
