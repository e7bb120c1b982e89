"""Who may import what. In a game's folder, a file's name says which part it is."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

LIB = Path(__file__).parents[1] / "lib"
FILES = sorted((LIB / "facets").rglob("*.py"))

PURE = {"__future__", "array", "binascii", "math", "micropython", "struct"}
DRAWING = {"adafruit_display_text", "bitmaptools", "displayio", "fontio"}
RUNTIME = {"builtins", "gc", "sys", "time", "traceback"}
MAY_IMPORT = {
    "core": {"pure", "core"},
    "rules": {"pure", "core", "rules"},
    "play": {"pure", "core", "rules", "play"},
    "view": {
        "pure",
        "core",
        "rules",
        "play",
        "view",
        "ui",
        "drawing",
        "runtime",
        "loader",
        "games",
    },
    "games": {"pure", "games"},
    "loader": {"pure", "runtime"},
    "hardware": {"pure", "core", "hardware", "firmware", "drawing", "loader"},
    "ui": {"pure", "core", "ui", "drawing", "runtime", "loader"},
    "shell": {"pure", "core", "ui", "drawing", "runtime", "loader", "games", "hardware", "shell"},
}


def layer(module):
    top, *rest = module.split(".")
    if top != "facets":
        kinds = {"pure": PURE, "drawing": DRAWING, "runtime": RUNTIME}
        return next((kind for kind, names in kinds.items() if top in names), "firmware")
    if rest[0] == "games" and len(rest) > 2:
        if rest[2] == "game" or any(word in rest[2] for word in ("view", "hud", "lobby")):
            return "view"
        return "play" if "play" in rest[2] or rest[2] == "handling" else "rules"
    if rest[:2] == ["ui", "screens"]:
        return "shell"
    return rest[0] if rest[0] in MAY_IMPORT else "shell"


def imports(node):
    """What is imported when it runs, which leaves out `if TYPE_CHECKING:`."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        is_package = (LIB / node.module.replace(".", "/")).is_dir()
        yield from (f"{node.module}.{a.name}" if is_package else node.module for a in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def name_of(path):
    return ".".join(path.relative_to(LIB).with_suffix("").parts)


def trespasses(module, source):
    def is_another_game(other):
        theirs, mine = other.split("."), module.split(".")
        in_a_game = theirs[:2] == ["facets", "games"] and len(theirs) > 3
        return in_a_game and theirs[2] not in (*mine[2:3], "match")

    return [
        other
        for other in imports(ast.parse(source))
        if layer(other) not in MAY_IMPORT[layer(module)] or is_another_game(other)
    ]


@pytest.mark.parametrize("path", FILES, ids=name_of)
def test_a_module_imports_only_what_its_layer_may(path):
    assert trespasses(name_of(path), path.read_text()) == []


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("facets.games.gems.rules", "import displayio"),
        ("facets.games.gems.rules", "from facets.games.gems import play"),
        ("facets.games.gems.play", "def tick():\n    from facets.ui.text import Text"),
        ("facets.games.gems.view", "from facets.games.slide.rules import X"),
        ("facets.ui.text", "import board"),
        ("facets.app", "import supervisor"),
        ("facets.app", "from facets.games.gems.game import GAME"),
    ],
)
def test_a_trespass_is_caught(module, source):
    assert trespasses(module, source)


def test_rules_and_play_load_with_no_display_package():
    modules = [name for name in map(name_of, FILES) if layer(name) in ("core", "rules", "play")]
    script = f"import sys; sys.path.insert(0, {str(LIB)!r})\n"
    script += f"import {', '.join(modules)}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-I", "-c", script], capture_output=True, text=True, check=True
    )
    assert not (DRAWING | {"pygame", "board"}) & set(loaded.stdout.split())
