"""A clone, bundle or drive, read as the handheld would find it."""

import ast
import contextlib
import errno
import io
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from facets_host import banded, drive, paths
from facets_host.checks import stock
from facets_host.checks.constants import Constants, called
from facets_host.checks.findings import Finding, fault, note
from facets_host.errors import FacetsError
from facets_host.installer import manifest
from facets_host.simulator.filesystem import os_error
from facets_host.simulator.interpreter import Interpreter
from facets_host.simulator.machine import BOARDS, Machine
from facets_host.simulator.memory import BLANK_NVM

GAMES = "lib/facets/games"
CONVERTED = "is converted as it is installed"
_CONVERT = "the board cannot use it as it is. Run: facets convert"


class NoParserError(Exception):
    """In a clone, the board's own parsers may be among what has been broken."""


class Copy:
    def __init__(self, root: Path, as_is: bool) -> None:
        self.root = root
        self.as_is = as_is
        self.is_compiled = drive.is_compiled(root)
        if not self.is_compiled:
            drive.check_source(root)
        self.findings: list[Finding] = []
        self.files: dict[str, bytes] = {}  # by their paths on the drive
        self.trees: dict[str, ast.Module] = {}  # of the Python that parses
        self._origins: dict[str, str] = {}  # by path in lower case, as the drive ignores case
        self._contents: dict[str, bytes] = {}  # likewise
        self._recorded = manifest.read(root)[0]
        self.stock = stock.read()
        self._read_all()
        # Compiled code cannot be read, so this release's source says what it needs.
        self.code = (_own_trees() if self.is_compiled else {}) | self.trees
        self.constants = Constants(self.code)
        self.games = self._find_games()
        self._vm = Interpreter(Machine(BOARDS[0], BLANK_NVM, None, False, False))
        vars(self._vm.module("builtins"))["open"] = self._open

    def has(self, name: str) -> bool:
        return name.lower() in self._origins

    def read(self, name: str) -> bytes | None:
        """None if it is missing, or has already been found at fault."""
        return self._contents.get(name.lower())

    @contextlib.contextmanager
    def reading(self, name: str, content: bytes) -> Iterator[None]:
        """Meanwhile, the parsers find this in that file."""
        real = self._contents[name.lower()]
        self._contents[name.lower()] = content
        try:
            yield
        finally:
            self._contents[name.lower()] = real

    def shown(self, name: str) -> str:
        """Its name as its owner knows it, which for a sheet may end in .png."""
        return self._origins.get(name.lower(), name)

    def once_had(self, name: str) -> bool:
        """Whether a file of this release belongs here, where an older one never had it."""
        return name in self._recorded if self._recorded else "lib/facets/modules.py" in self.code

    def needs(self, asker: str, name: str) -> bool:
        """Whether it must have a file that the code at the path `asker` names."""
        folder = asker.removeprefix(GAMES + "/").partition("/")[0]
        is_a_game = f"{folder}/icon" in self.stock or self.has(f"{GAMES}/{folder}/help.txt")
        if is_a_game and folder not in self.games:
            return False
        return not self.is_compiled or self.once_had(name)

    def lost(self) -> list[str]:
        """What it was bundled or installed with, and no longer has."""
        return [name for name in self._recorded if not (self.root / name).exists()]

    def parser(self, name: str) -> ModuleType:
        """One of this release's modules for the board, whose `open` reads this copy."""
        try:
            return self._vm.module(name)
        except Exception as error:
            path = f"lib/{name.replace('.', '/')}.py"
            raise NoParserError(
                f"{path} does not load ({error}), so its files are unchecked"
            ) from None

    def _open(self, path: str, mode: str) -> io.BytesIO:
        content = self.read(path)
        if content is None:
            raise os_error(errno.ENOENT)
        return io.BytesIO(content)

    def _read_all(self) -> None:
        for link in drive.broken_links(self.root):
            self.findings.append(fault(f"{link} is a link that leads nowhere"))
        for name, path in sorted(drive.origins(self.root).items()):
            own_name = path.relative_to(self.root).as_posix()
            if self.has(name):
                self.findings.append(
                    fault(f"{own_name} and {self.shown(name)} differ only in case")
                )
            self._origins[name.lower()] = own_name
            try:
                self._read(name, own_name, path)
            except FacetsError as error:
                self.findings.append(fault(str(error)))
            except OSError as error:
                self.findings.append(fault(f"{own_name} cannot be read: {error.strerror}"))
        for name in [name for name in self.files if name.startswith("sprites/")]:
            if name.endswith(".png") and not self.has(name[:-3] + "bmp"):
                self._read_as_bmp(name)

    def _read_as_bmp(self, name: str) -> None:
        """A PNG that the board can read is checked as the sheet that it stands for."""
        sheet = name[:-3] + "bmp"
        self._origins[sheet.lower()] = name
        try:
            self.files[sheet] = self._contents[sheet.lower()] = banded.to_bmp(self.files[name])
        except (OSError, SyntaxError, ValueError):
            self.findings.append(fault(f"{name} is damaged"))

    def _read(self, name: str, own_name: str, path: Path) -> None:
        notes: list[str] = []
        content = drive.for_the_board(name, path, notes.append)
        if not self.as_is:
            self.findings += [note(f"{own_name} {CONVERTED}") for _ in notes]
        elif not (lying := self.root / name).is_file() or lying.read_bytes() != content:
            if path == lying and name.lower().endswith(".bmp"):
                content = path.read_bytes()  # The board's own reader is the judge of that.
            else:
                self.findings.append(fault(f"{own_name}: {_CONVERT}"))
        self.files[name] = self._contents[name.lower()] = content
        if name.endswith(".py"):
            self.trees[name] = _parse(name, content)

    def _find_games(self) -> list[str]:
        """Those of the catalogue or, if that cannot be read, those that have a folder."""
        catalogue = self.trees.get(f"{GAMES}/catalogue.py")
        entries = [node for node in ast.walk(catalogue or ast.Pass()) if called(node) == "Entry"]
        names = [self.constants.argument(f"{GAMES}/catalogue.py", node, 0) for node in entries]
        if names and all(isinstance(name, str) for name in names):
            return [str(name) for name in names]
        return sorted({path.parent.name for path in self.root.glob(f"{GAMES}/*/help.txt")})


def _parse(name: str, content: bytes) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(content.decode())
    except SyntaxError as error:
        raise FacetsError(
            f"{name} does not compile: line {error.lineno or 1}, {error.msg}"
        ) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise FacetsError(
            f"{name} does not compile: {error or 'it is nested too deeply'}"
        ) from None


def _own_trees() -> dict[str, ast.Module]:
    files = {
        p.relative_to(paths.HANDHELD).as_posix(): p for p in paths.HANDHELD.glob("lib/**/*.py")
    }
    return {name: _parse(name, path.read_bytes()) for name, path in files.items()}
