"""What is left after the switch is flicked, held against the table in docs/saving.md."""

import random
from itertools import pairwise

import pytest

from facets.core import scores, waiting
from facets.core.packing import grow
from facets.games.catalogue import ENDLESS, GAMES, find
from shell_support import BLANK, MODES, choose, opened, screen, start_long_game, switch_on, words_on

TWO_MINUTES = 120 * 60
LONG_MODES = [(game, mode) for game, mode in MODES if not find(game).mode(mode).is_race]
RACES = [pair for pair in MODES if pair not in LONG_MODES]
CUTS_A_MODE = -(-200 // len(MODES))
# Ways on from each screen, the first of which leads towards play. B leaves any other.
WANDERS = {
    "over": ["a", "a", "down a"],
    "initials": ["up a a a", "b"],
    "menu": ["a"],
    "play": ["start"],
    "confirm": ["a"],
    "options": ["b", "a"],
    "settings": ["left b"],
    "lobby": ["a"],
    "map": ["a"],
}


def top_ten(image, game, mode):
    return [] if image == BLANK else scores.read(opened(image), game, mode)


def slowly(sim, seconds):
    """The bot's play, with time to think."""
    until = sim.ticks + 60 * seconds
    think = 40 if sim.app.entry.name == "blocks" else 420
    while sim.ticks < until and screen(sim) == "play":
        sim.keys(f"auto:1 wait:{think}")


class Witness:
    """Notes, tick by tick, all that a player would expect to find after switching off."""

    def __init__(self, game, mode):
        self.game, self.mode = game, find(game).mode(mode)
        self.results = []  # the score and number of each that belongs in the top ten
        self.number = None  # of the game in play, if there is one
        self.played = 0  # its ticks
        self.ticks_at = {}  # by each state of it that might have been saved
        self.paused = False
        self.kept = b""
        self.moments = []
        self._writes = 0

    def __call__(self, sim):
        app = sim.app
        if getattr(app, "playing", False):
            self._watch(sim, app.session, app.game)
        self._writes = sim.nvm_writes
        if screen(sim) != "blank":
            notes = (
                self.number,
                self.played,
                self.ticks_at,
                self.paused,
                len(self.results),
                self.kept,
            )
            self.moments.append((screen(sim), sim.nvm, *notes))

    def _watch(self, sim, session, game):
        self.kept = game.kit.kept
        if game.result:
            needs_win = self.mode.is_timed or self.mode.name == "journey"
            if self.number is not None and (game.result == "won" or not needs_win):
                self.results.append((game.score, session.seed))
            self.number = None
        elif screen(sim) != "blank":
            if session.seed != self.number:
                self.number, self.played, self.ticks_at = session.seed, 0, {}
            self.paused = screen(sim) != "play"
            self.played += not self.paused
            if sim.nvm_writes != self._writes or self.paused:
                self.ticks_at[game.suspend()] = self.played

    def check(self, moment):
        _, image, number, played, ticks_at, paused, results, kept = moment
        best = sorted(self.results[:results], key=lambda row: row[0] * (self.mode.is_timed - 0.5))
        with switch_on(save=image) as sim:
            assert (screen(sim), sim.state()["message"]) == ("menu", None)
            save = sim.app.save
            assert [row[1:] for row in scores.read(save, self.game, self.mode.name)] == best[:10]
            assert save.get("kept/" + self.game) == kept
            facts = dict(waiting.read(save, find(self.game))).get(self.mode)
            if number is None:
                assert not facts
                return
            lost = played
            if facts and facts[0] == number:
                state = grow(save.get(f"game/{self.game}/{self.mode.name}"))
                lost -= ticks_at[state]
                sim.keys("a settle +a -a")
                while screen(sim) != "play":
                    sim.tick()
                assert (sim.app.seed, sim.app.game.score) == (number, facts[1])
            assert lost <= (0 if paused else played if self.mode.is_race else TWO_MINUTES)


def wander(sim, chance, mode, steps):
    """Over the pages at random, and then back into play."""
    for step in range(steps + 12):
        name = screen(sim)
        if name == "play" and step >= steps:
            return
        if name == "modes":
            choose(sim, chance.choice(("Top ten", "Game number", mode)) if step < steps else mode)
        elif name == "pause":
            pages = ("Resume", "Restart", "How to play", "Options", "Change mode")
            choose(sim, chance.choice(pages) if step < steps else "Resume")
        else:
            ways = WANDERS.get(name, ["b"])
            sim.keys((chance.choice(ways) if step < steps else ways[0]) + " settle wait:9")
    pytest.fail(f"found no way back into play from {screen(sim)}")


def end_the_game(sim):
    if sim.app.mode.ranking == ENDLESS:
        sim.keys("start settle")
        choose(sim, "Finish and submit")
        if screen(sim) == "confirm":
            choose(sim, "Yes, finish")
    while screen(sim) == "play":
        is_endless_for_the_bot = sim.app.entry.name in ("blocks", "slide")
        sim.keys("left down right up settle" if is_endless_for_the_bot else "auto:1")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "mode"), MODES)
def test_switching_off_at_random_ticks_loses_no_more_than_the_table_says(game, mode):
    chance, witness = random.Random(f"{game} {mode}"), Witness(game, mode)
    with switch_on() as sim:
        sim.start(game, mode, chance.randrange(100_000))
        sim.on_tick = witness
        slowly(sim, 200)
        if screen(sim) == "play":
            sim.keys("start settle")
        wander(sim, chance, mode.capitalize(), 14)
        sim.keys("start settle a settle")  # a race may have ended without a pause
        end_the_game(sim)
        wander(sim, chance, mode.capitalize(), 4)
    by_screen = {}
    for moment in witness.moments:
        by_screen.setdefault(moment[0], []).append(moment)
    assert {"play", "pause", "over"} <= set(by_screen)
    cuts = chance.sample(by_screen["play"], CUTS_A_MODE)
    for moment in cuts + [chance.choice(moments) for moments in by_screen.values()]:
        witness.check(moment)


@pytest.mark.parametrize(("game", "mode"), LONG_MODES)
def test_a_long_game_saves_itself_at_rest_under_a_mark_and_plays_on_the_same(game, mode):
    ends = []
    for unsaved_seconds in (85 if game == "blocks" else 105, 0):
        with switch_on() as sim:
            start_long_game(sim, game, mode, 3)
            sim.app.session.unsaved_ticks = 60 * unsaved_seconds
            seen, store = [], sim.machine.nvm._store

            def watched(content, sim=sim, seen=seen, store=store):
                seen.append((screen(sim), sim.app.game.busy, "Saving" in words_on(sim)))
                store(content)

            sim.machine.nvm._store = watched
            slowly(sim, 20)
            assert seen == [("play", game == "blocks", True)] * bool(unsaved_seconds)
            assert "Saving" not in words_on(sim)
            ends.append((sim.ticks, sim.state()))
    assert ends[0] == ends[1]


@pytest.mark.parametrize(("game", "mode"), RACES)
def test_no_save_interrupts_a_race(game, mode):
    with switch_on() as sim:
        sim.start(game, mode, 3)
        sim.app.session.unsaved_ticks = TWO_MINUTES
        sim.keys("auto:4 wait:60")
        assert (screen(sim), sim.nvm_writes) == ("play", 0)


@pytest.mark.parametrize(("keys", "saved_by"), [("up wait:60", 115), ("wait:60", 119)])
def test_blocks_with_no_line_to_clear_still_saves_within_two_minutes(keys, saved_by):
    with switch_on() as sim:
        sim.start("blocks", "marathon", 3)
        sim.keys("wait:300")
        sim.app.session.unsaved_ticks = 108 * 60
        began = sim.ticks
        while not sim.nvm_writes:
            sim.keys(keys)
        assert 108 + (sim.ticks - began) // 60 in (saved_by, saved_by + 1)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "mode"), [("gems", "zen"), ("twist", "classic")])
def test_steady_play_saves_often_enough_and_at_most_forty_times_an_hour(game, mode):
    with switch_on() as sim:
        sim.start(game, mode, 3)
        times, store = [sim.ticks], sim.machine.nvm._store
        sim.machine.nvm._store = lambda content: (times.append(sim.ticks), store(content))
        slowly(sim, 8 * 60)
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert len(gaps) == 4 and all(3600 * 60 // 40 <= gap <= TWO_MINUTES for gap in gaps)


@pytest.mark.parametrize("key", ["left", "a"])
def test_a_key_in_the_middle_of_a_save_is_not_lost(key):
    with switch_on() as sim:
        sim.start("gems", "zen", 3)
        sim.app.session.unsaved_ticks = TWO_MINUTES
        store, refresh = sim.machine.nvm._store, sim.app.handheld.screen.refresh

        def slow_store(content):
            sim.set_key(key, True)
            sim.machine.advance(75)
            store(content)

        def let_go():
            if sim.nvm_writes:
                sim.set_key(key, False)
            refresh()

        sim.machine.nvm._store, sim.app.handheld.screen.refresh = slow_store, let_go
        sim.tick(10)
        state = sim.state()
        assert (state["cursor"], state["picked"]) == (
            ([2, 3], False) if key == "left" else ([3, 3], True)
        )


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_a_result_is_saved_in_its_first_tick_and_only_once(entry):
    mode = next(mode.name for mode in reversed(entry.modes) if mode.name not in ("deduce", "dig"))
    with switch_on() as sim:
        sim.start(entry.name, mode, 3)
        images = []
        sim.on_tick = lambda sim: (
            sim.app.game.result and screen(sim) == "play" and images.append(sim.nvm)
        )
        end_the_game(sim)
        assert screen(sim) == "over" and set(images) <= {sim.nvm}
        assert top_ten(sim.nvm, entry.name, mode) == [("AAA", sim.state()["score"], 3)]


def test_play_again_keeps_the_score_and_submitting_changes_only_the_initials():
    with switch_on() as sim:
        for moves, way in ((1, "Submit your score"), (4, "Play again")):
            sim.start("gems", "zen", 3)
            sim.keys(f"auto:{moves} start settle")
            choose(sim, "Finish and submit")
            entered = top_ten(sim.nvm, "gems", "zen")
            choose(sim, way)
            if screen(sim) == "initials":
                sim.keys("up start settle")
                assert top_ten(sim.nvm, "gems", "zen") == [("BAA", *entered[0][1:])]
        assert [row[0] for row in entered] == ["BAA", "BAA"]
        assert top_ten(sim.nvm, "gems", "zen") == entered


def test_keeping_the_same_initials_writes_nothing():
    with switch_on() as sim:
        sim.start("gems", "zen", 3)
        sim.keys("auto:1 start settle")
        choose(sim, "Finish and submit", "Submit your score")
        writes = sim.nvm_writes
        sim.keys("start settle")
        assert (screen(sim), sim.nvm_writes) == ("scores", writes)
