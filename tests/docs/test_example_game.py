"""The example game of docs/adding-a-game.md, installed as that page says."""

import re
import shutil
from pathlib import Path

from facets.core.rng import Rng
from facets_host import drive
from shell_support import choose, open_modes, play, quit_to_menu, screen, switch_on, words_on

DOCS = Path(__file__).parents[2] / "docs"


def test_the_example_is_played_paused_continued_and_won(tmp_path):
    drive.build(tmp_path, compiled=False)
    shutil.copytree(DOCS / "example", tmp_path, dirs_exist_ok=True)
    line = re.search(r'Entry\("lamps".*', (DOCS / "adding-a-game.md").read_text())[0]
    catalogue = tmp_path / "lib/facets/games/catalogue.py"
    catalogue.write_text(catalogue.read_text().replace("    ),\n)\n", f"    ),\n    {line}\n)\n"))
    rng = Rng(3)
    dealt = [(rng.below(4), rng.below(4)) for _ in range(5)]

    def press(x, y):
        cursor = sim.app.game.play
        sim.keys("right " * ((x - cursor.x) % 4) + "down " * ((y - cursor.y) % 4) + "a settle")

    with switch_on(drive=tmp_path, seed=3) as sim:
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
