"""One run of the VM: a table of modules of its own, and builtins that reach only the board."""

import __future__

import builtins
import functools
import importlib
import importlib.util
from collections.abc import Sequence
from types import CodeType, ModuleType
from typing import Any

from facets_host import paths
from facets_host.simulator.layers import buffer_of
from facets_host.simulator.machine import Machine

_STAND_INS = {
    path.stem: path
    for folder in ("simulator", "standins")
    for path in (paths.PACKAGE / folder / "firmware").glob("*.py")
    if path.stem != "__init__"
}

# CPython's own modules serve for these. What they have and the board lacks, the 32-bit VM catches.
_SHARED = frozenset(
    (
        "__future__",
        "array",
        "binascii",
        "collections",
        "errno",
        "io",
        "json",
        "math",
        "re",
    )
)
_SEARCH_PATH = ("", "lib/")
_PROBES = ("facets_host.probes", "facets_host.games")  # these run beside the program


@functools.lru_cache(maxsize=1024)
def _compile(source: bytes, filename: str) -> CodeType:
    # The firmware never evaluates an annotation.
    code: CodeType = compile(source, filename, "exec", __future__.annotations.compiler_flag, True)
    return code


class Interpreter:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.modules: dict[str, ModuleType] = {}  # the board's sys.modules
        self.main = ModuleType("__main__")
        self._firmware: dict[str, ModuleType] = {}
        self._builtins = vars(builtins) | {
            "__import__": self._import,
            "memoryview": buffer_of,
            "open": machine.drive.open,
            "print": self._print,
        }
        # Its attributes are the table itself, so that a program can replace a builtin.
        table = self._firmware["builtins"] = ModuleType("builtins")
        vars(table).update(self._builtins)
        self._builtins = vars(table)

    def run(self, script: str) -> None:
        self._execute(self.main, script, self._read(script))

    def module(self, name: str) -> ModuleType:
        """Imports a module as the board would."""
        found = self.modules.get(name) or self._firmware.get(name)
        if found is not None:
            return found
        if name in _SHARED:
            return importlib.import_module(name)
        if name in _STAND_INS and name not in self.machine.missing_modules:
            return self._load_stand_in(name)
        parent_name, _, child = name.rpartition(".")
        parent = self.module(parent_name) if parent_name else None
        module = self.modules.get(name) or self._load(name)
        if parent is not None:
            setattr(parent, child, module)
        return module

    def _import(
        self,
        name: str,
        scope: dict[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level and scope:
            name = importlib.util.resolve_name("." * level + name, scope["__package__"])
        module = self.module(name)
        if not fromlist:
            return self.module(name.partition(".")[0])
        if hasattr(module, "__path__") and name not in _SHARED:
            for item in fromlist:
                if item != "*" and not hasattr(module, item):
                    setattr(module, item, self.module(f"{name}.{item}"))
        return module

    def _load(self, name: str) -> ModuleType:
        path, is_package, source = self._find(name)
        module = ModuleType(name)
        module.__package__ = name if is_package else name.rpartition(".")[0]
        if is_package:
            vars(module)["__path__"] = path.removesuffix("/__init__.py")
        self.modules[name] = module
        try:
            self._execute(module, path, source)
        except BaseException:
            self.modules.pop(name, None)
            raise
        return module

    def _find(self, name: str) -> tuple[str, bool, CodeType | None]:
        """Returns a module's path, whether it is a package, and its code."""
        stem = name.replace(".", "/")
        if name == "facets_host" or name.startswith(_PROBES):
            for path in (f"{stem}/__init__.py", f"{stem}.py"):
                origin = paths.PACKAGE.parent / path
                if origin.is_file():
                    return path, path != f"{stem}.py", _compile(origin.read_bytes(), str(origin))
            if (paths.PACKAGE.parent / stem).is_dir():
                return f"{stem}/__init__.py", True, None
        drive = self.machine.drive
        for folder in _SEARCH_PATH:
            is_package = drive.is_dir(folder + stem)
            base = folder + stem + ("/__init__" if is_package else "")
            if drive.is_file(f"{base}.py"):
                return f"{base}.py", is_package, self._read(f"{base}.py")
            if drive.is_file(f"{base}.mpy"):
                raise ValueError("incompatible .mpy file")
            if is_package:
                return f"{base}.py", True, None
        raise ImportError(f"no module named '{name}'")

    def _read(self, path: str) -> CodeType:
        drive = self.machine.drive
        return _compile(drive.read(path), str(drive.origin(path) or path))

    def _execute(self, module: ModuleType, path: str, code: CodeType | None) -> None:
        vars(module).update(__file__=path, __builtins__=self._builtins)
        if code is not None:
            exec(code, vars(module))

    def _load_stand_in(self, name: str) -> ModuleType:
        """Each run gets its own copy of a stand-in, wired to this machine."""
        path = _STAND_INS[name]
        module = self._firmware[name] = ModuleType(name)
        vars(module).update(_machine=self.machine, _interpreter=self)
        exec(_compile(path.read_bytes(), str(path)), vars(module))
        return module

    def _print(self, *values: object, sep: str = " ", end: str = "\n", file: Any = None) -> None:
        (file or self.machine).write(sep.join(map(str, values)) + end)
