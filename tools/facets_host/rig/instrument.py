"""Rewrites board code so that it measures itself. vm/meters.py has what the new code calls.

Counting what runs, where timing it would do, gives the same answer on any machine under any
load, and says where the cost lies. The unchanged code always runs too, and decides all else.
"""

import ast
from dataclasses import dataclass, field
from typing import ClassVar

Function = ast.FunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

CALL_BYTES = 72
LOCAL_BYTES = 4


@dataclass(frozen=True)
class Site:
    """A function or a line."""

    path: str
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line} {self.text}"


@dataclass
class Meter:
    """Rewrites one module after another, and numbers the sites that the counters stand for."""

    sites: list[Site] = field(default_factory=list)
    path: str = ""

    @property
    def counter_count(self) -> int:
        return len(self.sites)

    def survey(self, modules: list[ast.Module]) -> None:
        """Sees all the modules before any is rewritten."""

    def rewrite(self, module: ast.Module) -> None:
        raise NotImplementedError

    def site(self, node: ast.AST, text: str) -> int:
        self.sites.append(Site(self.path, getattr(node, "lineno", 1), text))
        return len(self.sites) - 1


def call(name: str, *arguments: ast.expr | int) -> ast.Call:
    values = [ast.Constant(value) if isinstance(value, int) else value for value in arguments]
    return ast.Call(ast.Name("rig_" + name, ast.Load()), values, [])


def _guarded(name: str, first: ast.Call, body: list[ast.stmt], last: ast.Call) -> list[ast.stmt]:
    """`name = first`, then `try: body` and `finally: last`."""
    start = ast.Assign([ast.Name(name, ast.Store())], first, lineno=0)
    return [start, ast.Try(body, [], [], [ast.Expr(last)])]


def _own_nodes(scope: ast.AST) -> list[ast.AST]:
    """The nodes of a function, without the insides of the scopes within it."""
    found = []
    for child in ast.iter_child_nodes(scope):
        found.append(child)
        if not isinstance(child, Function | Comprehension | ast.ClassDef):
            found += _own_nodes(child)
    return found


class StackMeter(Meter):
    """Finds the deepest chain of calls. Imports and comprehensions are calls too."""

    counter_count: ClassVar[int] = 64

    def rewrite(self, module: ast.Module) -> None:
        self._descend(module, set())
        module.body = self._entered(module, "<module>", 0, module.body or [ast.Pass()])

    def _descend(self, node: ast.AST, outer: set[str]) -> None:
        for name, value in ast.iter_fields(node):
            if isinstance(value, list):
                value[:] = [self._visit(item, outer) for item in value]
            elif name not in ("annotation", "returns"):
                setattr(node, name, self._visit(value, outer))

    def _visit(self, node: object, outer: set[str]) -> object:
        if not isinstance(node, ast.AST) or isinstance(node, ast.JoinedStr):
            return node
        if not isinstance(node, Function | Comprehension):
            self._descend(node, outer)
            return node
        own = _own_nodes(node)
        names = _local_names(own)
        used = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
        count = len(names | (used & outer))
        self._descend(node, outer | names)
        # A generator keeps its frame on the heap.
        if any(isinstance(inner, ast.Yield | ast.YieldFrom) for inner in own):
            return node
        if isinstance(node, ast.FunctionDef):
            node.body = self._entered(node, node.name, count, node.body)
        elif isinstance(node, ast.Lambda):
            node.body = call("leave", self._enter(node, "<lambda>", count), node.body)
        elif not isinstance(node, ast.GeneratorExp):
            return call("leave", self._enter(node, "<comprehension>", count + 1), node)
        return node

    def _enter(self, node: ast.AST, name: str, local_count: int) -> ast.Call:
        size = CALL_BYTES + LOCAL_BYTES * local_count
        return call("enter", self.site(node, f"{name} ({size} B)"), size)

    def _entered(
        self, node: ast.AST, name: str, count: int, body: list[ast.stmt]
    ) -> list[ast.stmt]:
        leave = call("leave", ast.Name("rig_calls", ast.Load()))
        return _guarded("rig_calls", self._enter(node, name, count), body, leave)


def _local_names(own: list[ast.AST]) -> set[str]:
    names: set[str] = set()
    elsewhere: set[str] = set()
    for node in own:
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                names.add(name)
            case ast.ExceptHandler(name=str(name)) | ast.ClassDef(name):
                names.add(name)
            case ast.alias(name, alias):
                names.add(alias or name)
            case ast.Global(declared):
                elsewhere.update(declared)
    return names - elsewhere


class AllocationMeter(Meter):
    """Counts the bytes that each statement inside a function allocates."""

    def rewrite(self, module: ast.Module) -> None:
        for function in [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)]:
            self._watch(function, 0)

    def _watch(self, node: ast.AST, depth: int) -> None:
        for handler in getattr(node, "handlers", ()):
            self._watch(handler, depth)
        for part in ("body", "orelse", "finalbody"):
            watched: list[ast.stmt] = []
            for statement in getattr(node, part, ()):
                site = self.site(statement, ast.unparse(statement).partition("\n")[0])
                if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                    self._watch(statement, depth + 1)
                before = f"rig_before_{depth}"
                blame = call("blame", site, call("since", ast.Name(before, ast.Load())))
                watched += _guarded(before, call("since", 0), [statement], blame)
            if watched:
                setattr(node, part, watched)
