"""Works out the values that source code spells out, such as a sheet's size, without running it."""

import ast
import operator
from collections import Counter
from collections.abc import Iterator

from facets_host.rig.dialect import run_time_nodes

Value = int | str | tuple["Value", ...] | None  # None if it cannot be told

_ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
}
_MOST_STEPS = 200
_LARGEST = 1 << 30


def called(node: ast.AST) -> str | None:
    """The name of the function or method, if this is a call."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
            return name
    return None


def guarded_lines(tree: ast.Module) -> set[int]:
    """Those in a `try`, whose author has allowed for them to fail."""
    blocks = [node.body for node in ast.walk(tree) if isinstance(node, ast.Try) and node.handlers]
    return {
        line for body in blocks for line in range(body[0].lineno, (body[-1].end_lineno or 0) + 1)
    }


class Constants:
    """A name counts if its module binds it only once, and at the top."""

    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self._trees = trees
        self._scopes: dict[str, dict[str, ast.expr | str]] = {}
        self._steps = 0
        self._calls = [
            (path, node)
            for path, tree in trees.items()
            for node in run_time_nodes(tree)
            if isinstance(node, ast.Call)
        ]

    def calls(self, *names: str) -> Iterator[tuple[str, ast.Call]]:
        return ((path, node) for path, node in self._calls if called(node) in names)

    def argument(self, path: str, call: ast.AST, place: int) -> Value:
        assert isinstance(call, ast.Call)
        return self.value(path, call.args[place]) if place < len(call.args) else None

    def value(self, path: str, node: ast.expr) -> Value:
        self._steps = 0
        return self._value(path, node)

    def _value(self, path: str, node: ast.expr) -> Value:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            return None
        match node:
            case ast.Constant(int(value) | str(value)):
                return value
            case ast.Tuple(items) | ast.List(items):
                return tuple(self._value(path, item) for item in items)
            case ast.Call(ast.Name("const"), [inner]):
                return self._value(path, inner)
            case ast.Call(ast.Name("len"), [inner]):
                whole = self._value(path, inner)
                return len(whole) if isinstance(whole, tuple) else None
            case ast.Name(name):
                return self._named(path, name)
            case ast.Attribute(ast.Name(name), member):
                module = self._scope(path).get(name)
                return self._named(_file(module), member) if isinstance(module, str) else None
            case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
                a, b = self._value(path, left), self._value(path, right)
                if isinstance(a, int) and isinstance(b, int) and b and abs(a) < _LARGEST:
                    return int(_ARITHMETIC[type(sign)](a, b))
        return None

    def _named(self, path: str, name: str) -> Value:
        found = self._scope(path).get(name)
        if not isinstance(found, str):
            return None if found is None else self._value(path, found)
        module, _, member = found.rpartition(".")
        return self._value(_file(module), ast.Name(member))

    def _scope(self, path: str) -> dict[str, ast.expr | str]:
        """Each name's expression or, if it is imported, its dotted path."""
        if path not in self._scopes:
            tree = self._trees.get(path) or ast.Module([], [])
            scope: dict[str, ast.expr | str] = {}
            for statement in tree.body:
                match statement:
                    case ast.Assign([ast.Name(name)], value):
                        scope[name] = value
                    case ast.ImportFrom(str(module), aliases, 0):
                        scope |= {a.asname or a.name: f"{module}.{a.name}" for a in aliases}
            bound = Counter(map(_binds, ast.walk(tree)))
            self._scopes[path] = {name: scope[name] for name in scope if bound[name] == 1}
        return self._scopes[path]


def _binds(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            return name
        case ast.alias(name, other):
            return other or name
    return None


def _file(module: str) -> str:
    return f"lib/{module.replace('.', '/')}.py"
