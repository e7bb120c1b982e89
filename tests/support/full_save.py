"""Makes the sample save in tests/fixtures: all that a player can have saved, at once.

    PYTHONPATH=lib:tools python -P tests/support/full_save.py

Remake a version's sample only until that version is released. From then on it is the proof
that later versions still open its saves.
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

from facets.core import record, scores
from facets.games.catalogue import GAMES
from shell_support import BLANK, choose, game_state, open_modes, opened, switch_on

FIXTURES = Path(__file__).parents[1] / "fixtures"

# Every mode is suspended. These are each game's latest, and the moves to make before pausing.
SUSPENDED = {
    "gems": ("journey", 2),
    "twist": ("challenge", 3),
    "blocks": ("marathon", 12),
    "slide": ("quest", 20),
    "rainbow": ("deduce", 5),
}
KEPT = {
    "gems": bytes([3] * 23 + [0]),  # stars, so that the last level is the one in play
    "twist": bytes([3] * 47 + [0]),
    "slide": (9999).to_bytes(2, "little") + bytes([3] * 5),  # coins and upgrades
    "rainbow": bytes([2]),  # the largest field
}
GO_ON = "left a right wait:90 a down wait:90 up wait:90 right settle"


def make():
    save = opened(_paused_games())
    for entry in GAMES:
        for mode in entry.tables:
            for place in range(scores.PLACES):
                row = (f"AB{place}", scores.MAX_SCORE - place, 99_999 - place)
                scores.insert(save, entry.name, mode.name, place, row)
    save.put("initials", b"AB0")
    return _image(save)


def continued(image, game):
    """The state of a suspended game after some more play."""
    with switch_on(save=image) as sim:
        open_modes(sim, game)
        choose(sim, "Continue")
        sim.keys(GO_ON)
        return json.loads(json.dumps(game_state(sim)))


def _paused_games():
    with switch_on() as sim:
        save = sim.app.save
        save.put("options", opened((FIXTURES / "save-v1.bin").read_bytes()).get("options"))
        for game, kept in KEPT.items():
            save.put("kept/" + game, kept)
        image = _image(save)
    with switch_on(save=image) as sim:
        for entry in reversed(GAMES):
            latest, moves = SUSPENDED.get(entry.name, (entry.modes[0].name, 1))
            for mode in sorted(entry.modes, key=lambda mode: mode.name == latest):
                sim.start(entry.name, mode.name, 99_999)
                sim.keys(f"auto:{moves if mode.name == latest else min(moves, 2)} start settle")
                assert sim.state()["screen"] == "pause", sim.state()
        return sim.nvm


def _image(save):
    sealed = bytes(record.seal(save))
    return sealed + BLANK[len(sealed) :]


if __name__ == "__main__":
    sample = make()
    path = FIXTURES / f"save-v{record.VERSION}.bin"
    path.write_bytes(sample)
    states = {game: continued(sample, game) for game in SUSPENDED}
    lines = [f" {json.dumps(game)}: {json.dumps(state)}" for game, state in states.items()]
    path.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(f"{path}: {record.inspect(sample)[1]:,} bytes in use")
