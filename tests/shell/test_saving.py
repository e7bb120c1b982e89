"""Pausing, Continue, and when nvm is written."""

import json
import random

import pytest

import full_save
from facets.core import career, record, scores
from facets.core.packing import grow, shrink
from facets.games.catalogue import GAMES, find
from shell_support import (
    MODES,
    NAMES,
    captions,
    choose,
    game_state,
    open_modes,
    opened,
    play,
    quit_to_menu,
    screen,
    sections_of,
    start_long_game,
    switch_on,
    words_on,
)

SAMPLES = sorted(full_save.FIXTURES.glob("save-v*.bin"))


def paused_in_mid_move(sim, ticks):
    """Has Start pressed so many ticks into the bot's play."""
    due = sim.ticks + ticks
    sim.on_tick = lambda sim: sim.ticks == due and sim.set_key("start", True)
    while sim.ticks <= due:
        sim.keys("auto:1 wait:1")
    sim.on_tick = None
    sim.keys("-start settle")


def trace_of_play(sim):
    """Every tenth tick of some play by fixed keys, and then all that the game would save."""
    trace = []
    for word in [
        "wait:4",
        "wait:4",
        "left",
        "a",
        "right",
        "down",
        "wait:4",
        "a",
        "up",
        "b",
        "left",
        "down",
    ] * 3:
        sim.keys(word + " wait:4")
        trace.append(game_state(sim))
        if trace[-1]["result"]:  # further keys would start a game with a new number
            break
    return trace, sim.app.game.suspend()


@pytest.mark.parametrize(("game", "mode"), MODES)
@pytest.mark.parametrize("case", range(4))
def test_continue_after_switching_off_goes_on_as_resume_would(game, mode, case):
    chance = random.Random(f"{game} {mode} {case}")
    with switch_on() as sim:
        start_long_game(sim, game, mode, chance.randrange(100_000))
        paused_in_mid_move(sim, chance.randrange(1, 130))
        if game not in full_save.SUSPENDED and screen(sim) == "over":
            pytest.skip("this game's bot finished before the pause")
        assert screen(sim) == "pause"
        number, image = sim.app.seed, sim.nvm
        sim.keys("+a -a")
        while screen(sim) != "play":
            sim.tick()
        expected = trace_of_play(sim)
    with switch_on(save=image) as sim:
        open_modes(sim, game)
        assert captions(sim)[sim.app.screen.chosen] == "Continue"
        sim.keys("+a -a")
        while screen(sim) in ("modes", "blank"):
            sim.tick()
        assert (sim.app.mode.name, sim.app.seed) == (mode, number)
        assert trace_of_play(sim) == expected


@pytest.mark.parametrize("game", NAMES)
def test_a_pause_is_one_silent_write_under_a_mark_and_a_short_spell_of_play_makes_none(game):
    with switch_on(listen=True) as sim:
        play(sim, game)
        sim.keys("auto:3 wait:30")
        assert sim.nvm_writes == 0
        store, seen = sim.machine.nvm._store, []

        def watched(content):
            seen.append((screen(sim), sim.machine.stream_state == "playing", marked[-1]))
            store(content)

        marked, refresh = [], sim.app.handheld.screen.refresh
        sim.app.handheld.screen.refresh = lambda: (
            marked.append("Saving" in words_on(sim)),
            refresh(),
        )
        sim.machine.nvm._store = watched
        sim.keys("start settle")
        assert seen == [("blank", False, True)]
        assert not marked[-1]
        choose(sim, "Options")
        sim.keys("b settle")
        choose(sim, "Save and quit")
        assert sim.nvm_writes == 1


def test_looking_round_and_undoing_a_change_write_nothing():
    with switch_on() as sim:
        sim.keys("start settle a settle right left b settle b settle")
        open_modes(sim, "gems")
        for there in ("How to play", "Top ten", "Game number"):
            choose(sim, there)
            sim.keys("b settle")
        assert (screen(sim), sim.nvm_writes) == ("modes", 0)


def test_a_finished_game_is_no_longer_offered():
    with switch_on() as sim:
        play(sim, "twist", "Challenge")
        sim.keys("start settle b settle auto:25")
        assert screen(sim) == "over"
        sim.power_cycle()
        open_modes(sim, "twist")
        assert "Continue" not in captions(sim)


def test_the_fullest_save_leaves_room_to_grow():
    image = full_save.make()
    sections = sections_of(image)
    assert all(0 < len(grow(sections[f"game/{game}/{mode}"])) <= 512 for game, mode in MODES)
    # A small game of a player's own, with its top ten. The journey and tumble already have room
    # for 99 levels.
    to_come = 300
    added = sum(entry.room for entry in GAMES if entry.name not in full_save.SUSPENDED)
    assert record.inspect(image)[1] - added + to_come <= record.IMAGE_SIZE


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
@pytest.mark.parametrize("game", NAMES)
def test_once_a_game_has_started_a_save_writes_only_its_slot(game, sample):
    with switch_on(save=sample.read_bytes()) as sim:
        sim.start(game)
        writes = sim.nvm_writes
        sizes, nvm = [], type(sim.machine.nvm)
        assign = nvm.__setitem__
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                nvm, "__setitem__", lambda *args: (sizes.append(len(args[2])), assign(*args))
            )
            for mode in [mode for name, mode in MODES if name == game]:
                start_long_game(sim, game, mode, 3)
                sim.keys("auto:1 start settle")
            choose(sim, "Options", "Play")
            sim.keys("left b settle")
        assert len(sizes) == sim.nvm_writes - writes > 1 and max(sizes) < find(game).room + 20


@pytest.mark.slow
@pytest.mark.parametrize("game", full_save.SUSPENDED)
def test_a_games_slot_holds_the_largest_state_of_every_mode_at_once(game):
    """Outgrowing it would take a buffer the size of the whole save, in the middle of play."""
    entry, image = find(game), (full_save.FIXTURES / "save-v2.bin").read_bytes()
    sections = {
        name: data
        for name, data in sections_of(image).items()
        if name.split("/")[1:2] in ([], [game])
    }
    sections |= {"replaces": bytes(4), "last": game.encode()}
    if game == "blocks":  # what came after that sample
        sections |= {f"top/blocks/{mode.name}": bytes(110) for mode in entry.tables}
        sections |= {"kept/blocks": bytes(5), "options": bytes(15)}
    sections["career/" + game] = bytes(4 * (3 + max(1, len(career.awards(game)))))
    with switch_on() as sim:
        sim.start(game)
        if sim.app.game.RANKED_LEVELS:
            sections[f"best/{game}/{entry.modes[-1].name}"] = bytes(3 * 99)
            sections["kept/" + game] = bytes(99)
    lines = [f"99999 9999999 99 3 {mode.name}" for mode in entry.modes]
    sections["waiting/" + game] = "\n".join(lines).encode()
    for mode in entry.modes:
        states = []
        with switch_on(save=image) as sim:
            start_long_game(
                sim, game, mode.name, 5
            )  # Its `kept` chooses the largest level and field.
            sim.on_tick = lambda sim, states=states: (
                sim.ticks % 5 or states.append(shrink(sim.app.game.suspend()))
            )
            sim.keys("auto:40" + " left down right up" * 12)
        sections[f"game/{game}/{mode.name}"] = max(states, key=len)
    needed = sum(3 + len(name) + len(data) for name, data in sections.items())
    assert needed * 1.05 <= entry.room, needed


def test_the_first_start_of_a_game_says_that_it_is_saving():
    with switch_on(paint=True) as sim:
        play(sim, "gems")
        quit_to_menu(sim)
        seen, store = [], sim.machine.nvm._store
        sim.machine.nvm._store = lambda content: (seen.append(sim.image()), store(content))
        play(sim, "twist")
        (picture,) = seen
        assert picture.crop((0, 112, 160, 121)).getbbox()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_sample_save_opens_whole(sample):
    with switch_on(save=sample.read_bytes()) as sim:
        assert (screen(sim), sim.state()["message"], sim.nvm_writes) == ("menu", None, 0)
        options = sim.app.options
        assert options.to_bytes() == bytes([5, 5, 5, 1, 2, 1, 2])
        assert (options.fall_by_rows, options.das, options.arr) == (1, 20, 6)
        for game, mode in [pair for pair in MODES if pair[0] in full_save.SUSPENDED]:
            if mode in ("tumble", "dig", "rush"):  # which came after these samples
                continue
            rows = scores.read(sim.app.save, game, mode)
            assert (len(rows), rows[9]) == (10, ("AB9", 9_999_990, 99_990))
        sim.start("gems", "journey")
        assert [sim.app.game.stars(level) for level in (1, 23, 24)] == [3, 3, 0]
        sim.start("slide", "quest")
        purse = sim.module("facets.games.slide.upgrades").Purse(sim.app.game.kit.kept)
        assert (purse.coins, list(purse.levels)) == (9999, [3] * 5)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
@pytest.mark.parametrize("game", full_save.SUSPENDED)
def test_a_sample_saves_game_continues_to_its_recorded_state(sample, game):
    recorded = json.loads(sample.with_suffix(".json").read_text())[game]
    state = full_save.continued(sample.read_bytes(), game)
    assert {field: state[field] for field in recorded} == recorded


def test_there_is_a_sample_of_this_version():
    assert opened((full_save.FIXTURES / f"save-v{record.VERSION}.bin").read_bytes()).length > 3000
