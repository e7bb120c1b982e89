"""Whatever goes wrong is explained, costs no save, and leaves a way on."""

import shutil

import pytest

from shell_support import (
    NAMES,
    choose,
    open_modes,
    play,
    quit_to_menu,
    screen,
    switch_on,
    words_on,
)
from untidy import with_colours_last


def raising(error):
    def fail(*arguments):
        raise error

    return fail


def assert_explained_and_recovered(sim, words, saved, mend=lambda: None):
    assert screen(sim) == "error"
    assert words in sim.state()["message"] and words in words_on(sim)
    assert "Traceback" in sim.serial
    assert sim.image().tobytes() == sim.repainted().tobytes()
    mend()
    sim.keys("settle b settle")
    assert (screen(sim), sim.nvm) == ("menu", saved)
    play(sim, "gems", "Continue")
    sim.keys("auto:1")
    assert (screen(sim), sim.state()["moves_left"]) == ("play", 28)


@pytest.fixture
def sim():
    """In a game of Gems that was saved after one move."""
    with switch_on(paint=True) as sim:
        play(sim, "gems")
        sim.keys("auto:1 start settle b settle")
        yield sim


@pytest.mark.parametrize("method", ["tick", "draw", "painted", "hidden", "suspend"])
def test_a_fault_in_a_game(sim, method):
    saved = sim.nvm
    setattr(sim.app.game, method, raising(IndexError("list index out of range")))
    sim.keys("wait:1 start")
    assert_explained_and_recovered(sim, "IndexError: list index out of range", saved)


@pytest.mark.parametrize("method", ["tick", "suspend"])
def test_running_out_of_memory(sim, method):
    saved = sim.nvm
    setattr(sim.app.game, method, raising(MemoryError()))
    sim.keys("wait:1 start")
    assert_explained_and_recovered(sim, "Out of memory", saved)


def test_a_write_that_nvm_refuses(sim):
    saved = sim.nvm
    sim.machine.nvm._store = raising(RuntimeError("Unable to write to nvm."))
    sim.keys("auto:1 start")
    assert_explained_and_recovered(sim, "Unable to write to nvm.", saved)


@pytest.mark.parametrize(
    ("path", "ending", "keys", "words"),
    [
        ("pages/help.py", "Help.__init__ = lambda *_: 1 // 0", "How to play", "ZeroDivision"),
        ("pages/scores.py", "def broken(", "Top ten", "SyntaxError"),
        ("games/twist/rules.py", "import missing", "Classic", "no module named"),
        ("games/twist/options.py", "FIELDS = None", "Classic", "TypeError"),
    ],
)
def test_a_tinkerers_mistake_in_a_screen_or_a_game(sim, path, ending, keys, words):
    quit_to_menu(sim)
    play(sim, "twist", "Challenge")  # which gives it its place in the save
    quit_to_menu(sim)
    saved, path = sim.nvm, "lib/facets/" + path
    source = sim.drive.read(path)
    sim.drive.write(path, source + ending.encode())
    open_modes(sim, "twist")
    choose(sim, keys)
    assert_explained_and_recovered(sim, words, saved, lambda: sim.drive.write(path, source))


def test_a_suspended_game_that_cannot_be_read_does_not_block_a_new_one(sim):
    quit_to_menu(sim)
    sim.app.save.put("game/gems/classic", sim.app.save.get("game/gems/classic")[:40])
    sim.app.handheld.write(sim.app.save)
    open_modes(sim, "gems")
    choose(sim, "Continue")
    assert sim.state()["message"] == "The saved game is cut short"
    sim.keys("a settle")
    play(sim, "gems")


def test_keys_meant_for_the_game_and_a_later_notice_do_not_sweep_the_message_away(sim):
    sim.app.game.tick = raising(KeyError("x"))
    sim.machine.battery_volts = 3.3
    sim.keys("a a a a wait:1200")
    assert (screen(sim), sim.state()["message"]) == ("error", "KeyError: 'x'")


@pytest.mark.parametrize("game", NAMES)
def test_a_sheet_of_the_wrong_size_is_named_when_its_page_needs_it(game):
    with switch_on() as sim:
        sim.drive.write(f"sprites/{game}/help.bmp", sim.drive.read("sprites/ui/panel.bmp"))
        open_modes(sim, game)
        choose(sim, "How to play")
        assert sim.state()["message"] == f"sprites/{game}/help.bmp is 12x24, but must be 128x36"


def test_a_bad_tune_gives_silence_and_a_notice_that_a_key_dismisses():
    with switch_on(listen=True) as sim:
        sim.drive.write("sounds/gems/tune.rtttl", b"tune:d=4:c,z")
        play(sim, "gems")
        sim.machine.dac.log.clear()
        sim.tick(200)
        assert sim.state()["message"] == "sounds/gems/tune.rtttl has a bad note 'z'"
        assert "has a bad note 'z'" in words_on(sim)
        assert not sim.machine.dac.presses
        sim.keys("auto:1")
        assert (sim.state()["message"], sim.state()["moves_left"]) == (None, 29)


@pytest.fixture
def copy(whole_drive, tmp_path):
    return shutil.copytree(whole_drive, tmp_path / "CIRCUITPY")


def test_with_no_sounds_at_all_it_plays_in_silence_after_a_few_notices(copy):
    shutil.rmtree(copy / "sounds")
    with switch_on(drive=copy) as sim:
        assert sim.state()["message"] == "sounds/ui/move.rtttl is missing"
        play(sim, "gems")
        sim.keys("auto:1" + " wait:180 left" * 4)
        assert (screen(sim), sim.state()["message"]) == ("play", None)


def test_a_macs_stray_files_are_ignored(copy):
    for path in list(copy.rglob("*")):
        path.with_name("._" + path.name).write_bytes(b"\x00\x05\x16\x07" + bytes(60))
    with switch_on(drive=copy) as sim:
        for game in NAMES:
            play(sim, game)
            quit_to_menu(sim)
        assert sim.serial == ""


@pytest.mark.parametrize(
    ("missing", "words"),
    [
        ("lib/adafruit_display_text", "Copy the folder adafruit_display_text"),
        ("lib/facets", "Copy lib, sprites and sounds to CIRCUITPY"),
        ("sprites", "sprites/ui/font.bmp is missing"),
    ],
)
def test_a_copy_by_hand_that_missed_a_folder_says_which(copy, missing, words):
    shutil.rmtree(copy / missing)
    with switch_on(drive=copy) as sim:
        sim.keys("a wait:60 a")
        assert sim.state()["screen"] == "error" and words in sim.state()["message"]
        if sim.app:
            assert sim.state()["message"] in words_on(sim)


@pytest.mark.parametrize(
    "module", ["facets/modules", "facets/ui/text", "facets/program", "adafruit_display_text/label"]
)
def test_an_mpy_for_other_firmware_says_what_to_run(copy, module):
    (copy / f"lib/{module}.py").rename(copy / f"lib/{module}.mpy")
    with switch_on(drive=copy) as sim:
        assert sim.state()["screen"] == "error"
        assert "facets install --source" in sim.state()["message"]


def test_that_advice_stays_on_the_console_and_fits_it(copy):
    (copy / "lib/facets/modules.py").rename(copy / "lib/facets/modules.mpy")
    with switch_on(drive=copy, paint=True) as sim:
        sim.tick(600)
        # The firmware prints six more rows when a program ends, and its console has nine.
        assert sim._runtime.running
        lines = sim.state()["message"].splitlines()
        assert sum(-(-len(line) // 26) for line in lines) <= 8
        assert lines[-1] == "facets install --source"
        assert sim.image().getbbox() and sim.image() == sim.repainted()


def test_a_fault_leads_back_to_a_fresh_menu_on_the_same_game(sim):
    quit_to_menu(sim)
    play(sim, "slide")
    broken = sim.app
    broken.game.tick = raising(KeyError("x"))
    sim.keys("wait:1 settle a settle")
    assert sim.app is not broken and (screen(sim), sim.app.entry.name) == ("menu", "slide")


def test_an_unknown_board_is_told_which_it_needs():
    with switch_on("feather_m4_express") as sim:
        assert "needs a PyGamer or a PyBadge" in sim.state()["message"]
        assert "feather_m4_express" in sim.state()["message"]


def test_running_out_of_memory_names_a_sheet_with_a_long_palette(sim):
    for path in ("sprites/blocks/cells.bmp", "sprites/gems/gems.bmp"):
        sim.drive.write(path, with_colours_last(sim.drive.read(path)))
    sim.app.game.tick = raising(MemoryError())
    sim.keys("wait:1 settle")
    assert "sprites/gems/gems.bmp has a palette of 256 colours" in sim.state()["message"]
    assert "convert" in words_on(sim)


def test_a_list_in_saved_is_named_on_pausing(sim):
    rules = sim.app.game.rules
    rules.SAVED, rules.path = (*rules.SAVED, "path"), [1, 2]
    sim.keys("start settle")
    assert sim.state()["message"].startswith("'path' is in SAVED, so it must be an int")
