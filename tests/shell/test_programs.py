"""The menu program and the game program: going between them, and what each has loaded."""

import pytest
from PIL.ImageChops import difference

from covers import cover_pixels
from facets.games.catalogue import GAMES
from facets_art.build import SPRITES
from facets_host.simulator import panel
from match_boards import repainted
from shell_support import (
    MODES,
    NAMES,
    captions,
    choose,
    game_state,
    image_of,
    open_modes,
    play,
    quit_to_menu,
    screen,
    switch_on,
)

# The modules that only one mode needs
OWN_CODE = {
    ("gems", "journey"): {"gems.goals"},
    ("twist", "tumble"): {f"twist.tumble{part}" for part in ("_rules", "_play", "_view")},
    ("slide", "quest"): {"slide.quest", "slide.quest_play", "slide.quest_view"},
}


def loaded(sim):
    return set(sim.module("sys").modules)


def pictures_until(sim, name):
    """The panel after each tick, up to the one in which that screen comes."""
    pictures = []
    while not pictures or screen(sim) != name:
        sim.tick()
        pictures.append(sim.image())
    return pictures[:-1]


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_a_game_is_a_program_of_its_own_that_gets_the_choices_and_the_options(board):
    with switch_on(board) as sim:
        menu = sim.app
        sim.keys("start settle a settle down down left b settle b settle")
        open_modes(sim, "twist")
        choose(sim, "Game number")
        sim.keys("up up a a a down a up a settle")
        choose(sim, "Challenge")
        assert sim.app is not menu
        assert (screen(sim), sim.app.mode.name, sim.app.seed) == ("play", "challenge", 20091)
        assert (sim.app.options.brightness, sim.display.brightness) == (3, 0.45)
        game = sim.app
        quit_to_menu(sim)
        assert sim.app is not game and (sim.app.entry.name, sim.app.seed) == ("twist", 20091)


def test_the_note_is_used_once():
    with switch_on() as sim:
        play(sim, "gems")
        sim.power_cycle(safe_mode="BROWNOUT")  # which keeps sleep memory
        assert screen(sim) == "menu"


def test_a_lost_note_lands_in_the_menu():
    with switch_on() as sim:
        sim.machine.keeps_sleep_memory = False
        open_modes(sim, "twist")
        choose(sim, "Classic")
        assert (screen(sim), sim.display.brightness, sim.serial) == ("menu", 0.7, "")


def test_the_key_that_asked_for_a_reload_does_not_act_again_after_it():
    with switch_on() as sim:
        open_modes(sim, "blocks")
        sim.keys("+a wait:30 -a settle")
        assert screen(sim) == "lobby"


def cover_of(folder):
    return panel.picture(cover_pixels((SPRITES / folder / "cover.raw").read_bytes()))


@pytest.mark.parametrize(
    "game", [name for name in NAMES if (SPRITES / name / "cover.raw").exists()]
)
def test_a_games_cover_stays_up_while_it_loads(game):
    with switch_on(paint=True) as sim:
        open_modes(sim, game)
        sim.machine.write("Words for the console, which must not show.\n")
        sim.keys("+a -a")
        (cover,) = pictures_until(sim, "lobby" if game == "blocks" else "play")
        assert cover == cover_of(game)
        sim.settle()  # a deal is drawn past displayio
        assert sim.image() == (repainted(sim) if game == "twist" else sim.repainted())


def test_with_a_bad_cover_its_icon_and_name_stay_up_instead():
    with switch_on(paint=True) as sim:
        sim.drive.write("sprites/twist/cover.raw", bytes(range(256)))
        open_modes(sim, "twist")
        sim.keys("+a -a")
        (cover,) = pictures_until(sim, "play")
        icon = sim.module("facets.ui.sheets").Sheet("twist/icon", 28, 28)
        colour = icon.colours[icon.bitmap[14, 14]]
        assert [part >> 3 for part in cover.getpixel((80, 52))] == [
            part >> 3 for part in colour.to_bytes(3)
        ]
        left, top, right, bottom = cover.crop((0, 80, 160, 128)).getbbox()
        assert (right - left, bottom - top) == (sim.module("facets.ui.headings").width("twist"), 9)
        assert cover.crop((0, 0, 52, 80)).getbbox() is None


def test_a_games_first_start_says_that_it_is_saving_and_its_second_does_not():
    with switch_on(paint=True) as sim:
        play(sim, "twist")
        quit_to_menu(sim)
        marks = []
        for _ in range(2):
            open_modes(sim, "slide")
            writes = sim.nvm_writes
            sim.keys("+a -a")
            (cover,) = pictures_until(sim, "play")
            marks.append((difference(cover, cover_of("slide")).getbbox(), sim.nvm_writes - writes))
            quit_to_menu(sim)
        assert marks == [((62, 112, 98, 122), 1), (None, 0)]


def test_the_menus_own_cover_stays_up_while_it_loads():
    with switch_on(paint=True) as sim:
        play(sim, "slide")
        sim.keys("start settle up")
        seen, release = [], sim.machine.release
        sim.machine.release = lambda: (release(), sim.display.refresh(), seen.append(sim.image()))
        sim.keys("a settle")
        assert seen[0] == cover_of("ui")
        assert screen(sim) == "menu" and sim.image() == sim.repainted()


def test_the_console_is_back_in_its_place_for_a_crash():
    with switch_on() as sim:
        (text,) = sim.display.console.group
        assert text.y == 0
        play(sim, "slide")
        assert text.y == 0


def test_both_programs_start_on_firmware_with_no_fontio():
    with switch_on() as sim:
        usual = sim.image()
        sim.machine.missing_modules |= {"fontio", "terminalio"}
        sim.power_cycle()
        assert sim.image() == usual
        play(sim, "gems")
        quit_to_menu(sim)
        assert sim.serial == ""


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_play_has_nothing_of_the_menu_of_pages_or_of_another_mode(game, mode):
    with switch_on() as sim:
        assert "facets.menu.title" in loaded(sim)
        play(sim, game, mode.capitalize())
        at_first = loaded(sim)
        sim.keys("start settle")
        for there in (["How to play"], ["Options", "Play"], ["Change mode", "Top ten"]):
            choose(sim, *there)
            sim.keys("b settle " * len(there))
        sim.keys("b settle")
        assert screen(sim) == "play" and loaded(sim) <= at_first
        unwanted = ("adafruit", "facets.menu", "facets.pages.", "facets.ui.page", "facets.loader")
        assert [name for name in at_first if name.startswith(unwanted)] == []
        for owner, modules in OWN_CODE.items():
            present = {name for name in modules if f"facets.games.{name}" in at_first}
            assert present == (modules if owner == (game, mode) else set())


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_change_mode_reaches_every_mode_with_no_reload(entry):
    with switch_on() as sim:
        play(sim, entry.name)
        program = sim.app
        for mode in reversed(entry.modes):
            sim.keys("start settle")
            choose(sim, "Change mode", mode.name.capitalize())
            sim.keys("down a settle" * (screen(sim) == "confirm"))
            sim.keys("a settle" * (screen(sim) != "play"))
            assert (sim.app, screen(sim), sim.app.mode.name) == (program, "play", mode.name)


@pytest.mark.parametrize("way_back", ["b settle b settle", "a settle"], ids=["B", "Continue"])
def test_a_look_at_other_modes_leaves_the_paused_game_as_it_was(way_back):
    with switch_on() as sim:
        play(sim, "slide")
        sim.keys("auto:3 start settle")
        sim.app.game.kit.kept = b"\1"  # a coin, so that the quest opens on its shop
        before = game_state(sim) | {"screen": "play"}
        choose(sim, "Change mode", "Quest")
        sim.keys("b settle")
        assert captions(sim)[sim.app.screen.chosen] == "Continue"
        sim.keys(way_back)
        assert (game_state(sim), sim.app.mode.name) == (before, "classic")
        sim.keys("auto:1")
        assert sim.serial == ""


def test_leaving_the_modes_with_no_game_in_play_goes_to_the_menu():
    with switch_on() as sim:
        open_modes(sim, "gems")
        choose(sim, "Journey")
        sim.keys("b settle b settle")
        assert (screen(sim), sim.app.entry.name) == ("menu", "gems")


def test_beside_a_newer_save_the_options_last_and_the_question_is_not_asked_again():
    with switch_on(save=image_of({"initials": b"NEW"}, version=3)) as sim:
        choose(sim, "Keep it")
        sim.keys("start settle a settle left left left b settle b settle")
        play(sim, "gems")
        assert sim.app.options.effect_volume == 0
        quit_to_menu(sim)
        assert (sim.app.options.effect_volume, sim.nvm_writes) == (0, 0)


def test_the_journeys_code_goes_when_another_mode_is_dealt():
    with switch_on() as sim:
        sim.start("gems", "journey")
        assert {name for name in loaded(sim) if "level" in name or "goal" in name} == {
            "facets.games.gems.goals",
        }
        sim.keys("start settle")
        choose(sim, "Change mode", "Zen")
        assert not [name for name in loaded(sim) if "level" in name or "goal" in name]


def test_the_loop_sleeps_in_play_and_on_a_page_but_not_on_the_way_between():
    with switch_on() as sim:
        play(sim, "gems")
        sleeps = {False: set(), True: set()}
        sim.on_tick = lambda _: sleeps[bool(sim.app.changing)].add(sim.sleep_ms)
        sim.keys("wait:3 start settle wait:3 b settle")
        assert sleeps == {False: {16, 17}, True: {0}}
