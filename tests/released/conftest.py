"""A player who has only what the first release promised: replay files, keys and the JSON state."""

import hashlib
import json
import zlib
from contextlib import ExitStack
from pathlib import Path

import pytest

from facets_host import replay

FIXTURES = Path(__file__).parent / "fixtures"
READABLE = ("screen", "score", "result", "moves_left", "cursor", "piece", "time_left_ms")
IN_A_GAME = ("play", "pause", "over", "initials", "scores")


class Player:
    """Starts as a replay file with no `format` does, and then takes more keys."""

    def __init__(self, header="", save=None, drive=None, paint=False):
        self._unsubmitted = None
        loaded = replay.parse('keys = ""\n' + header)
        self.handheld = replay.run(loaded, None, saved(save), drive, paint).simulator

    def state(self):
        """The release lost a result that was not submitted, so its rows are left out here."""
        state = self.handheld.state()
        session = getattr(self.handheld.app, "session", None)
        if state["screen"] == "over" and session.place is not None:
            self._unsubmitted = state["scores"][session.place]
        elif state["screen"] == "scores":
            self._unsubmitted = None
        if self._unsubmitted in state["scores"]:
            state["scores"].remove(self._unsubmitted)
        return state

    def keys(self, text):
        """A replay's key words, and three that do not depend on the menus' rows or speed."""
        for word in text.split():
            verb, _, argument = word.partition(":")
            if verb == "point":
                self._point_at(argument.replace("_", " "))
            elif verb == "until":
                self._wait_for(argument)
            elif verb == "power":
                self._power_on_at_the_first_game()
            else:
                self.handheld.keys(word)

    def step(self, keys, fields, every_tick):
        """Plays `keys`, and returns what a fixture holds about them."""
        seen = []
        heard = len(self.state()["sounds"])
        was_playing = self.state()["screen"] == "play"

        def watch(handheld):
            nonlocal heard, was_playing
            state = self.state()
            playing = state["screen"] == "play"
            if playing:
                sounds = state["sounds"][heard:] if was_playing else []
                seen.append([only(state, fields), [[s["name"], s["pitch"]] for s in sounds]])
            heard, was_playing = len(state["sounds"]), playing

        self.handheld.on_tick = watch if every_tick else None
        self.keys(keys)
        self.handheld.on_tick = None
        state = self.state()
        state = only(state, fields if state["screen"] in IN_A_GAME else ["screen"])
        found = {"keys": keys} | {f: state[f] for f in READABLE if state.get(f) is not None}
        if every_tick:
            found["ticks_in_play"] = len(seen)
        return found | {"digest": hashlib.sha256(as_json([*seen, state])).hexdigest()[:12]}

    def _power_on_at_the_first_game(self):
        """The menu now opens on the game last played."""
        self.handheld.power_cycle()
        while self.handheld.app.entry is not self.handheld.app.games[0]:
            self.handheld.keys("left settle")

    def _point_at(self, caption):
        if caption == "Restart":  # It now asks first in a game that has been played.
            self.handheld.app.session.flags = 0
        page = self.handheld.app.screen  # a ListPage
        steps = [row.caption for row in page.rows].index(caption) - page.chosen
        self.handheld.keys(("down " if steps > 0 else "up ") * abs(steps))

    def _wait_for(self, screen):
        for _ in range(600):
            if self.state()["screen"] == screen:
                return
            self.handheld.tick()
        pytest.fail(f"{screen} never came: {self.state()}\n{self.handheld.serial}")


def saved(name):
    if name is None:
        return None
    if name == "save-v1":
        return (FIXTURES.parents[1] / "fixtures/save-v1.bin").read_bytes()
    return zlib.decompress((FIXTURES / "saves" / f"{name}.zlib").read_bytes())


def only(state, fields):
    """Leaves out fields that came later, and sorts the cells that have no set order."""
    kept = {field: state[field] for field in fields if state.get(field) is not None}
    if "piece" in kept:
        kept["piece"] = sorted(kept["piece"])
    if "clears" in kept:
        kept["clears"] = [sorted(wave) for wave in kept["clears"]]
    return kept


def as_json(value):
    return json.dumps(value, sort_keys=True).encode()


@pytest.fixture
def switch_on():
    with ExitStack() as switched_on:

        def switch_on(*args, **settings):
            player = Player(*args, **settings)
            switched_on.enter_context(player.handheld)
            return player

        yield switch_on
