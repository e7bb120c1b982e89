"""Makes a new game's files from the manual's example, under another name."""

import ast
import keyword
import re
from pathlib import Path

from facets_host import paths, texts
from facets_host.errors import FacetsError, brief

CATALOGUE = "lib/facets/games/catalogue.py"
MAX_NAME = 10  # what fits under the title's icon, and on a cover

_EXAMPLE = paths.HANDHELD / "docs/example"
_ENTRY = 'Entry("{}", "Put them all out", Mode("classic", "The fewest presses win"))'
_ONLY_IN_A_CLONE = ("tools", "tests")
_FOLDERS = ("lib/facets/games", "sprites", "sounds", "tools/facets_host/games", "tests/games")
# With a capital, these would clash with what the example imports, or with Python.
_TAKEN = ("game", "keys", "play", "rules", "view", "none", "true", "false")


def files(name: str, root: Path) -> dict[str, bytes]:
    """What to write, by path. The catalogue comes last, so that it never names half a game."""
    _check_name(name, root)
    made = {}
    for path in sorted(_EXAMPLE.rglob("*")):
        parts = path.relative_to(_EXAMPLE).parts
        is_wanted = paths.is_clone(root) or parts[0] not in _ONLY_IN_A_CLONE
        if path.is_file() and is_wanted and "__pycache__" not in parts and path.name[0] != ".":
            content = path.read_bytes()
            if path.suffix != ".bmp":
                content = _renamed(path.read_text(), name).encode()
            own = "/".join(parts).replace("/lamps/", f"/{name}/")
            made[own.replace("test_lamps", f"test_{name}")] = content
    return made | {CATALOGUE: _listed((root / CATALOGUE).read_bytes(), name)}


def _check_name(name: str, root: Path) -> None:
    if not re.fullmatch(rf"[a-z][a-z0-9]{{0,{MAX_NAME - 1}}}", name):
        raise FacetsError(
            f"{brief(name)} cannot be a game's name: "
            f"use up to {MAX_NAME} letters and digits, a letter first"
        )
    if (
        keyword.iskeyword(name)
        or name in _TAKEN
        or re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name)
    ):
        raise FacetsError(f"{name!r} means something else to Python or to Windows: choose another")
    for folder in _FOLDERS:
        for path in (root / folder).glob("*"):
            if path.name.lower().partition(".")[0] == name:
                raise FacetsError(f"{name!r} is taken by {path}: choose another name")


def _renamed(text: str, name: str) -> str:
    """The game's name changes. Its lamps, and their sheet, stay lamps."""
    text = re.sub(r'(?<=games\.)lamps|(?<=")lamps(?=/)|(?<=\(")lamps(?=")', name, text)
    text = re.sub(r"\bLamps\b", name.capitalize(), text)
    return re.sub(r"(?m)(^from facets\..*\n)+", _sorted_lines, text)


def _sorted_lines(found: re.Match[str]) -> str:
    return "".join(sorted(found[0].splitlines(keepends=True)))


def _listed(catalogue: bytes, name: str) -> bytes:
    """With an entry after the last, and all else as its owner typed it."""
    text = texts.python_for_the_board(CATALOGUE, catalogue)
    try:
        tree = ast.parse(text.decode())
    except (SyntaxError, ValueError) as error:
        raise FacetsError(f"{CATALOGUE} does not compile: {error}") from None
    for statement in tree.body:
        match statement:
            case ast.Assign(
                [ast.Name("GAMES")], ast.Tuple([*_, last] as all_) | ast.List([*_, last] as all_)
            ):
                if any(ast.unparse(entry).startswith(f"Entry('{name}'") for entry in all_):
                    raise FacetsError(f"{name!r} is already in {CATALOGUE}: choose another name")
                assert last.end_lineno and last.end_col_offset
                lines = text.splitlines(keepends=True)
                at = len(b"".join(lines[: last.end_lineno - 1])) + last.end_col_offset
                line_end = b"\r\n" if b"\r\n" in text else b"\n"
                comment = re.match(rb" *, *#[^\r\n]*", text[at:])  # which stays with its entry
                entry = line_end + b"    " + _ENTRY.format(name).encode()
                if comment:
                    return text[: at + comment.end()] + entry + b"," + text[at + comment.end() :]
                return text[:at] + b"," + entry + text[at:]
    raise FacetsError(f"{CATALOGUE} has no `GAMES = (...)` to add the game to")
