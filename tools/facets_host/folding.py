"""Writes out the numbers that one module takes from another, as `const` does within a module.

The board searches all its names for each one that it imports, which is a good part of the time
that a module takes to load. A number stays defined where it was, and the source is never changed.
"""

import ast
from collections import Counter
from contextlib import suppress

from facets_host import joining
from facets_host.scopes import GlobalRenamer, top_level_names

# Code that is copied on later may take any name from these, even one that they only import.
_PUBLIC = (
    *("facets.core.", "facets.ui.", "facets.loader"),
    *("facets.games.catalogue", "facets.games.interface", "facets.games.listing"),
)
_SMALL = 1 << 30  # a larger number takes heap
_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.Constant, ast.Name, ast.operator, ast.unaryop, ast.Load)

Numbers = dict[str, int]


class _CannotFoldError(Exception):
    pass


def fold(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Returns the new text of each module that changes. All are keyed by their dotted names."""
    try:
        trees = {name: ast.parse(text) for name, text in sources.items()}
    except (SyntaxError, ValueError):
        return {}  # the compiler names the fault
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    changeable = _changeable(nodes)
    numbers = {name: _numbers(tree, changeable) for name, tree in trees.items()}
    taken = _taken_from_modules(nodes)
    folded = {}
    for name, tree in trees.items():
        if name.startswith("facets."):
            with suppress(_CannotFoldError):
                keeps_all = name.startswith(_PUBLIC) or (name, "*") in taken
                wanted = {each for module, each in taken if module in (name, name.split(".")[-1])}
                if _fold(tree, numbers, None if keeps_all else wanted):
                    folded[name] = joining.text(tree)
    return folded


def _changeable(nodes: list[ast.AST]) -> set[str]:
    """Names that some function, or some other module, may assign."""
    found: set[str] = set()
    for node in nodes:
        match node:
            case ast.Global(names):
                found.update(names)
            case ast.Attribute(ast.Name(owner), name, ast.Store() | ast.Del()) if owner != "self":
                found.add(name)
            case ast.Call(ast.Name("setattr"), [_, ast.Constant(str(name)), _]):
                found.add(name)
    return found


def _taken_from_modules(nodes: list[ast.AST]) -> set[tuple[str, str]]:
    """Each `from module import name`, and each `module.name`."""
    found: set[tuple[str, str]] = set()
    for node in nodes:
        match node:
            case ast.ImportFrom(str(module), aliases):
                found.update((module, alias.name) for alias in aliases)
            case ast.Attribute(ast.Name(module) | ast.Attribute(_, module), name):
                found.add((module, name))
    return found


def _numbers(tree: ast.Module, changeable: set[str]) -> Numbers:
    """Its whole numbers that are set once. None, if it may be imported for what it does."""
    times_bound = Counter(top_level_names(tree.body))
    found: Numbers = {}
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value]) | value):
                number = _worked_out(value, found)
                if number is not None and times_bound[name] == 1 and name not in changeable:
                    found[name] = number
            case ast.ImportFrom(names=[ast.alias("*")]):
                return {}
            case ast.Import() | ast.ImportFrom() | ast.AnnAssign(ast.Name()):
                pass
            case ast.FunctionDef(decorator_list=[]) | ast.ClassDef(decorator_list=[]):
                pass
            case ast.Expr(ast.Constant()) | ast.If(ast.Constant(False), _, []):
                pass
            case _:
                return {}
    return found


def _worked_out(value: ast.expr, known: Numbers) -> int | None:
    if not all(isinstance(node, _ARITHMETIC) for node in ast.walk(value)):
        return None
    try:
        number = eval(ast.unparse(value), {"__builtins__": {}}, dict(known))
    except (NameError, ArithmeticError, TypeError, ValueError):
        return None
    return number if type(number) is int and abs(number) < _SMALL else None


class _Folder(GlobalRenamer):
    def _name(self, node: ast.Name) -> ast.Name:
        """A module whose numbers are written out may still be used for its other names."""
        return node if node.id in self.attributes else super()._name(node)


def _fold(tree: ast.Module, numbers: dict[str, Numbers], wanted: set[str] | None) -> bool:
    """Returns whether it had any. It keeps the imports that others have `wanted` from it."""
    imports = [one for one in tree.body if isinstance(one, ast.ImportFrom) and not one.level]
    times_bound = Counter(top_level_names(tree.body))
    if "*" in times_bound:
        return False
    names, attributes = {}, {}
    for statement in imports:
        for alias in statement.names:
            name = alias.asname or alias.name
            if times_bound[name] > 1:
                continue
            if alias.name in numbers.get(statement.module or "", ()):
                names[name] = f"({numbers[statement.module or ''][alias.name]})"
            elif own := numbers.get(f"{statement.module}.{alias.name}"):
                attributes[name] = {each: f"({number})" for each, number in own.items()}
    if not (names or attributes):
        return False
    before = _names_used(tree)
    folder = _Folder(names, attributes, _CannotFoldError)
    tree.body = [one if one in imports else folder.visit(one) for one in tree.body]
    spent = set() if wanted is None else before - _names_used(tree) - wanted
    for statement in imports:
        statement.names = [one for one in statement.names if (one.asname or one.name) not in spent]
    tree.body = [one for one in tree.body if one not in imports or getattr(one, "names", None)]
    return True


def _names_used(tree: ast.Module) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
