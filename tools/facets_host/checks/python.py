"""Python that the board cannot run."""

import ast
from collections.abc import Iterator

from facets_host import drive, paths
from facets_host.checks import firmware
from facets_host.checks.constants import called, guarded_lines
from facets_host.checks.copy import GAMES, Copy
from facets_host.checks.findings import Finding, fault, warning
from facets_host.errors import FacetsError
from facets_host.rig import dialect
from facets_host.scopes import top_level_names

# Whether these fail depends on a type, which the source does not give.
_DOUBTFUL = ("slice with a step", "call of __", "method tobytes", "method tolist")
_ASYNC = ast.AsyncFunctionDef | ast.AsyncFor | ast.AsyncWith
_UNSAVED = ast.List | ast.ListComp | ast.Dict | ast.DictComp | ast.Set | ast.SetComp | ast.Tuple


def check(copy: Copy) -> Iterator[Finding]:
    yield from _missing_files(copy)
    compiler = drive.find_compiler()
    methods = dialect.methods_lacking(copy.trees.values())
    for path, tree in copy.trees.items():
        found = []
        if path.startswith("lib/facets/") or path in paths.SCRIPTS:  # not a library for any board
            found = [*_lacking(copy, path, methods), *_imports(copy, path), *_saved(path, tree)]
        if b"async" in copy.files[path]:
            found += _asynchronous(path, tree, copy.as_is)
        yield from found
        if compiler and not any(finding.kind == "fault" for finding in found):
            try:
                drive.run_compiler(compiler, copy.files[path], path)
            except FacetsError as error:
                yield fault(str(error))


def _missing_files(copy: Copy) -> Iterator[Finding]:
    """Pages and games are imported by names that only the running program puts together."""
    for name in copy.lost():
        folder = name.removeprefix(GAMES + "/").rpartition("/")[0]
        is_of_a_removed_game = name.startswith(GAMES) and folder not in ("", *copy.games)
        is_code = name.endswith((".py", ".mpy")) and name.startswith("lib/facets/")
        if is_code and not is_of_a_removed_game and not _exists(copy, name.rpartition(".")[0]):
            yield fault(f"{name} is missing")
    if copy.as_is and not _exists(copy, "lib/adafruit_display_text/label"):
        yield fault("lib/adafruit_display_text is missing. Copy it from Adafruit's library bundle")


def _lacking(copy: Copy, path: str, methods: frozenset[str]) -> Iterator[Finding]:
    tree = copy.trees[path]
    for node, what in dialect.lacking(tree, methods):
        line = getattr(node, "lineno", None) or node.posonlyargs[0].lineno  # type: ignore[attr-defined]
        if what.startswith("module "):
            name = what.split()[1].partition(".")[0]
            if name in firmware.MODULES or _exists(copy, f"lib/{name}") or _exists(copy, name):
                continue
        if what not in firmware.NAMES and line not in guarded_lines(tree):
            kind = warning if what.startswith(_DOUBTFUL) else fault
            yield kind(f"{path} line {line}: the board has no {what}")


def _imports(copy: Copy, path: str) -> Iterator[Finding]:
    tree = copy.trees[path]
    for node in dialect.run_time_nodes(tree):
        match node:
            case ast.Import(aliases):
                causes = [_absence(copy, alias.name) for alias in aliases]
            case ast.ImportFrom(str(module), aliases, 0):
                causes = [_absence(copy, module, alias.name) for alias in aliases]
            case ast.Call(_, [ast.Constant(str(module)), *_]):
                is_import = called(node) in ("borrow", "__import__")
                causes = [_absence(copy, module)] if is_import else []
            case _:
                continue
        if any(causes) and node.lineno not in guarded_lines(tree):
            yield from (fault(f"{path} line {node.lineno}: {cause}") for cause in causes if cause)


def _absence(copy: Copy, module: str, name: str = "*") -> str | None:
    """Why that cannot be imported, if it is one of Facets' own."""
    if module.partition(".")[0] != "facets":
        return None
    stem = "lib/" + module.replace(".", "/")
    if not _exists(copy, stem):
        return f"{stem}.py is missing"
    tree = copy.trees.get(f"{stem}.py")
    if tree is None:  # a folder, unless it does not parse or is compiled
        package = copy.trees.get(f"{stem}/__init__.py")
        if name == "*" or not (copy.root / stem).is_dir() or _exists(copy, f"{stem}/{name}"):
            return None
        return None if package and _defines(package, name) else f"{stem}/{name}.py is missing"
    return None if name == "*" or _defines(tree, name) else f"{stem}.py has no {name}"


def _defines(tree: ast.Module, name: str) -> bool:
    for statement in tree.body:  # The usual ways come first, as they are far quicker to find.
        match statement:
            case ast.FunctionDef(own) | ast.ClassDef(own) | ast.Assign([ast.Name(own)]):
                if own == name:
                    return True
    shared = [n for node in ast.walk(tree) if isinstance(node, ast.Global) for n in node.names]
    return bool({name, "*", "__getattr__"} & {*top_level_names(tree.body), *shared})


def _exists(copy: Copy, stem: str) -> bool:
    if not copy.as_is and not copy.is_compiled:  # An install leaves out any .mpy.
        return copy.has(f"{stem}.py") or (stem.startswith("lib/") and (copy.root / stem).is_dir())
    return any((copy.root / (stem + ending)).exists() for ending in (".py", ".mpy", ""))


def _asynchronous(path: str, tree: ast.Module, as_is: bool) -> Iterator[Finding]:
    """mpy-cross is MicroPython's, whose `await` never calls `__await__` as CircuitPython's does."""
    if as_is and not path.startswith("lib/facets/"):
        return  # another program's library, which Facets neither compiles nor imports
    for node in ast.walk(tree):
        if isinstance(node, _ASYNC):
            cause = "async is compiled wrongly for the board. Use a generator, or count ticks"
            yield fault(f"{path} line {node.lineno}: {cause}")


def _saved(path: str, tree: ast.Module) -> Iterator[Finding]:
    for owner in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        names = []
        for statement in owner.body:
            match statement:
                case ast.Assign([ast.Name("SAVED")], ast.Tuple(items) | ast.List(items)):
                    names = [item.value for item in items if isinstance(item, ast.Constant)]
        for node in ast.walk(owner) if names else ():
            match node:
                case ast.Assign([ast.Attribute(ast.Name("self"), name), *_], value) | ast.AnnAssign(
                    ast.Attribute(ast.Name("self"), name), _, ast.expr() as value
                ):
                    held = value.left if isinstance(value, ast.BinOp) else value  # as in [0] * 9
                    if name in names and isinstance(held, _UNSAVED):
                        yield fault(
                            f"{path} line {node.lineno}: '{name}' is in SAVED, "
                            "so it must be an int, a bool or a bytearray"
                        )
