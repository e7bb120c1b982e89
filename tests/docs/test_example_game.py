"""The example game of docs/adding-a-game.md, installed as that page says."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from facets.core.rng import Rng
from facets_host import cli
from shell_support import choose, open_modes, play, quit_to_menu, screen, switch_on, words_on

ROOT = Path(__file__).parents[2]
OLD_PLACES = {"bot": "bots", "probe": "probes", "bench": "bench/scenes"}
# Run in the copy of the project, so that its tools are the ones imported.
ASK_THE_TOOLS = """
import json
from facets_host.bench import cases
from facets_host.simulator import Simulator

with Simulator(paint=False) as handheld:
    handheld.start("lamps", seed=3, cursor=[2, 1])
    cursor = handheld.state()["cursor"]
    handheld.keys("auto:12")
    idle = any(case.scene == "idle" for case in cases.discover("lamps"))
    print(json.dumps({"cursor": cursor, "result": handheld.state()["result"], "idle": idle}))
"""


@pytest.fixture
def project(tmp_path):
    """A copy of the project, after `facets new lamps`."""
    for folder in ("lib", "sounds", "sprites", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in ("boot.py", "code.py", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    if not (tmp_path / "lib/facets/games/lamps").exists():  # The reader may have made it already.
        assert cli.main(["new", "lamps", str(tmp_path)]) == 0
    return tmp_path


def python_in(project, *arguments):
    path = os.pathsep.join(str(project / folder) for folder in ("tools", "lib"))
    command = [sys.executable, "-P", *arguments]
    result = subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def test_the_example_is_played_paused_continued_and_won(project):
    # A game is free to use plain words for its own ends, as the interface's names are longer.
    game = project / "lib/facets/games/lamps/game.py"
    own = "    LEVELS = progress = rating = table = variant = is_moving = 'its own'\n"
    game.write_text(game.read_text().replace("    SOUNDS =", own + "    SOUNDS =", 1))
    rng = Rng(3)
    dealt = [(rng.below(4), rng.below(4)) for _ in range(5)]

    def press(x, y):
        cursor = sim.app.game.play
        sim.keys("right " * ((x - cursor.x) % 4) + "down " * ((y - cursor.y) % 4) + "a settle")

    with switch_on(drive=project, seed=3) as sim:
        open_modes(sim, "lamps")
        choose(sim, "How to play")
        assert "flips a lamp" in words_on(sim)
        sim.keys("b settle b settle")
        play(sim, "lamps")
        press(*dealt[0])
        quit_to_menu(sim)
        sim.power_cycle()
        play(sim, "lamps", "Continue")
        for cell in dealt[1:]:
            press(*cell)
        assert (screen(sim), sim.state()["result"]) == ("over", "won")
        sim.keys("a settle start settle")
        assert sim.state()["scores"] == [{"name": "AAA", "score": 950}]
        assert sim.serial == ""


@pytest.mark.parametrize("layout", ["one folder", "release 1.0"])
def test_the_tools_find_its_probe_bot_and_cases(project, layout):
    if layout == "release 1.0":
        host = project / "tools/facets_host"
        for part, folder in OLD_PLACES.items():
            (host / folder).mkdir(exist_ok=True)
            (host / f"games/lamps/{part}.py").rename(host / folder / "lamps.py")
        shutil.rmtree(host / "games/lamps")
    found = json.loads(python_in(project, "-c", ASK_THE_TOOLS))
    assert found == {"cursor": [2, 1], "result": "won", "idle": True}


def test_its_sheets_are_what_its_art_draws(project):
    def sheets(root):
        return {path.name: path.read_bytes() for path in root.glob("sprites/lamps/*")}

    shutil.rmtree(project / "sprites/lamps")
    python_in(project, "-m", "facets_art", "lamps")
    assert sheets(project) == sheets(ROOT / "docs/example")
