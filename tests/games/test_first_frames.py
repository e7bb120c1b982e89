"""In its second frame, displayio repaints the place of every layer that began hidden."""

import pytest

from facets_host.simulator import Simulator

_CLEAR_A_LINE = {"board": ["JJJ....LLL"], "piece": {"kind": "I"}}
_BALLS = {"held": ["red", "green"]}


def hidden_on_screen(group, left=0, top=0, scale=1, hidden=False):
    """The corner and size of each hidden TileGrid that lies on the screen."""
    left, top, scale = left + group.x * scale, top + group.y * scale, scale * group.scale
    for layer in group:
        is_hidden = hidden or group.hidden or layer.hidden
        if not hasattr(layer, "bitmap"):
            yield from hidden_on_screen(layer, left, top, scale, is_hidden)
        elif is_hidden:
            x, y = left + layer.x * scale, top + layer.y * scale
            width = layer.width * layer.tile_width * scale
            height = layer.height * layer.tile_height * scale
            if -width < x < 160 and -height < y < 128:
                yield x, y, width, height


@pytest.mark.parametrize(
    ("game", "mode", "setup", "keys"),
    [
        ("gems", "classic", {}, ""),
        ("gems", "journey", {}, "auto:1 a"),
        ("twist", "classic", {}, "a"),
        ("blocks", "classic", {}, ""),
        ("blocks", "marathon", _CLEAR_A_LINE, "up"),
        ("slide", "classic", {}, ""),
        ("slide", "quest", {}, "left"),
        ("rainbow", "classic", _BALLS, "select a"),
        ("rainbow", "deduce", _BALLS, "select"),
        ("rainbow", "rush", {}, "a"),
    ],
)
def test_hidden_layers_start_off_the_screen(game, mode, setup, keys):
    first_frames = []

    def look(sim):
        screens.append(sim.state()["screen"])
        if screens[-1] == "play" != screens[-2]:
            first_frames.append(list(hidden_on_screen(sim.display.root_group)))

    screens = [None]
    with Simulator(paint=False, on_tick=look) as sim:
        sim.start(game, mode, **setup)
        sim.keys(f"{keys} start settle a settle")
    assert first_frames == [[], []]  # a new game, and then resumed


def test_twists_selector_is_off_the_screen_when_resumed_in_a_turn():
    five = ["RRGRRBO", "GBROVYG", "YOVGBRO", "BGYVRGY", "ORYBOVR", "VBGYGBO", "GYROVRB"]
    with Simulator(paint=False) as sim:
        sim.start("twist", board=five, cursor=[2, 0])
        sim.keys("a down")
        turning = sim.module("facets.games.twist.play").TURNING
        for _ in range(300):
            if sim.app.game.play.phase != turning:
                sim.tick()
        sim.keys("start settle +a")
        while sim.state()["screen"] != "play":
            sim.tick()
        assert sim.app.game.play.phase == turning
        assert list(hidden_on_screen(sim.display.root_group)) == []
