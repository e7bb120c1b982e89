"""Who may import what.

A module's layer is its folder. In a game's folder, a file has one of the USUAL_NAMES, or is listed
under its part in the docstring of that folder's __init__.py.
"""

import ast
import graphlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from facets.games.catalogue import GAMES

LIB = Path(__file__).parents[1] / "lib"
FILES = sorted((LIB / "facets").rglob("*.py"))

OUTSIDE = {
    "pure": [
        "__future__",
        "array",
        "binascii",
        "collections",
        "json",
        "math",
        "micropython",
        "struct",
    ],
    "drawing": ["_stage", "bitmaptools", "displayio", "zlib"],
    "runtime": ["gc", "io", "sys", "time", "traceback"],
    "label": ["adafruit_display_text"],
}
USUAL_NAMES = {
    "__init__": "games",  # it lists what the game has, as the catalogue does
    **dict.fromkeys(("options", "rules"), "rules"),
    "play": "play",
    **dict.fromkeys(("game", "lobby", "view"), "view"),
}
TOP_LEVEL = {
    "__init__": "core",
    **dict.fromkeys(("loader", "modules"), "modules"),
    **dict.fromkeys(("loop", "opening", "program", "switch", "upkeep"), "shell"),
}

_UI = {"pure", "core", "ui", "drawing", "runtime", "modules"}
_PAGES = _UI | {"games", "hardware", "pages"}
MAY_IMPORT = {
    "core": {"pure", "core"},
    "modules": {"pure", "runtime", "modules"},
    "hardware": {"pure", "core", "modules", "hardware", "firmware", "drawing", "runtime"},
    "ui": _UI,
    "games": {"pure", "core", "games", "modules"},
    "rules": {"pure", "core", "rules"},
    "play": {"pure", "core", "rules", "play"},
    "view": _UI | {"games", "rules", "play", "view"},
    "pages": _PAGES,
    "shell": _PAGES | {"shell"},
    "the menu program": _PAGES | {"shell", "label", "the menu program"},
    "the game program": _PAGES | {"shell", "the game program"},
    "start": _PAGES | {"shell", "the menu program", "the game program"},
}


def parts_of(game):
    """From lines such as `view: hud well_view` in the docstring."""
    listed = ast.get_docstring(ast.parse((LIB / f"facets/games/{game}/__init__.py").read_text()))
    lines = re.findall(r"^(rules|play|view): (.*)", listed or "", re.MULTILINE)
    return USUAL_NAMES | {name: part for part, names in lines for name in names.split()}


def layer(module):
    match module.split("."):
        case ["facets", "games", game, file]:
            parts = parts_of(game)
            assert file in parts, f"list {file} under its part in games/{game}/__init__.py"
            return parts[file]
        case ["facets", "menu", *_]:
            return "the menu program"
        case ["facets", "play", *_]:
            return "the game program"
        case ["facets", folder, *_]:
            return TOP_LEVEL.get(folder, folder)
        case [top, *_]:
            return next((kind for kind, names in OUTSIDE.items() if top in names), "firmware")


def imports(node):
    """What is imported when it runs, which leaves out what is there for the type checker."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        is_package = (LIB / node.module.replace(".", "/")).is_dir()
        yield from (f"{node.module}.{a.name}" if is_package else node.module for a in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) in ("False", "TYPE_CHECKING")):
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
        ("facets.games.match.timing", "from facets.games.match import motion_view"),
        ("facets.ui.text", "import board"),
        ("facets.ui.page", "from facets.program import Program"),
        ("facets.pages.help", "from facets.play.pause import Pause"),
        ("facets.play.pause", "from adafruit_display_text.label import Label"),
        ("facets.play.pause", "from facets.menu import labels"),
        ("facets.loop", "import supervisor"),
        ("facets.program", "from facets.games.gems.game import GAME"),
    ],
)
def test_a_trespass_is_caught(module, source):
    assert trespasses(module, source)


def test_imports_form_no_circle():
    graph = {name_of(path): set(imports(ast.parse(path.read_text()))) for path in FILES}
    order = list(graphlib.TopologicalSorter(graph).static_order())  # which refuses a circle
    assert order.index("facets.core.keys") < order.index("facets.loop")


def test_rules_and_play_load_with_no_display_package():
    modules = [name for name in map(name_of, FILES) if layer(name) in ("core", "rules", "play")]
    script = f"import sys; sys.path.insert(0, {str(LIB)!r})\n"
    script += f"import {', '.join(modules)}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-I", "-c", script], capture_output=True, text=True, check=True
    )
    assert not {*OUTSIDE["drawing"], "pygame", "board"} & set(loaded.stdout.split())


def test_on_the_handheld_only_the_catalogue_names_a_game():
    def names_a_game(path):
        tree = ast.parse(path.read_text())
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""  # a docstring may give an example
        texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
        words = set(re.findall("[a-z]+", f"{texts} {list(imports(tree))}".lower()))
        return any(entry.name in words for entry in GAMES)

    shared = [path for path in FILES if path.parent.parent.name != "games"]
    assert [name_of(path) for path in shared if names_a_game(path)] == ["facets.games.catalogue"]
