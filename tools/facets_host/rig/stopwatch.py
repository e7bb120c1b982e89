"""The meter for Python's time: it adds up a weight for each operation that runs.

A weight is the time that the operation took in a tight loop on the 32-bit VM, in tenths of a
microsecond on the board, going by calibration.py. `scale` then makes that workload exact.
"""

import ast
import builtins
import functools
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from facets_host.rig import calibration
from facets_host.rig.instrument import Comprehension, Meter, call

LOCAL = 1
CONSTANT = 3
GLOBAL = 11
BUILTIN = 32  # looked for among the globals first
ATTRIBUTE = 10
ATTRIBUTE_STORE = 15
PROPERTY_CLASS_STORE = 130  # any store on an instance whose class has a property
OPERATOR = 10
SUBSCRIPT = 16
BRANCH = 9
NEXT_ITEM = 26
NEXT_NUMBER = 38
CALL = 25
METHOD_CALL = 70
KEYWORD = 9
ENTER_FUNCTION = 60
NEW_TUPLE = 45
NEW_COLLECTION = 90
NEW_SLICE = 160
NEW_TEXT = 380
COMPREHENSION = 260
EACH_ITEM = 35  # native code going through a list
EACH_BYTE = 1

_BUILTINS = frozenset(dir(builtins))
_GO_THROUGH_ARGUMENT = {
    *("all", "any", "bytearray", "bytes", "extend", "join", "list", "max", "min", "set"),
    *("sorted", "sum", "tuple"),
}
_GO_THROUGH_OWNER = {"count", "index", "remove", "sort", "reverse"}
_MAKE_TEXT = {
    *("array", "bytearray", "bytes", "chr", "decode", "encode", "format", "join", "lower"),
    *("lstrip", "pack", "partition", "replace", "rstrip", "split", "str", "strip", "unpack"),
    *("unpack_from", "upper"),
}


@dataclass
class TimeMeter(Meter):
    """A counter for each function, and one for the times that each module is imported."""

    module_bytes: dict[int, int] = field(default_factory=dict)  # of bare source, by site
    _with_properties: set[str] = field(default_factory=set)

    def survey(self, modules: list[ast.Module]) -> None:
        classes = [node for tree in modules for node in tree.body if isinstance(node, ast.ClassDef)]
        for _ in range(4):  # enough for inheritance to carry it down
            for node in classes:
                marks = [mark for item in node.body for mark in getattr(item, "decorator_list", ())]
                names = {ast.unparse(name).rpartition(".")[2] for name in marks + node.bases}
                if names & ({"property"} | self._with_properties):
                    self._with_properties.add(node.name)

    def rewrite(self, module: ast.Module) -> None:
        imports, site = self.site(module, "<import>"), self.site(module, "<module>")
        self.module_bytes[imports] = _bare_size(module)
        constants = {
            node.targets[0].id
            for node in module.body
            if isinstance(node, ast.Assign)
            and isinstance(node.targets[0], ast.Name)
            and _is_const(node.value)
        }
        module.body = _Scope(self, site, set(), constants, False).block(module.body)
        module.body[:0] = ast.parse(f"rig_counters[{imports}] += 1").body

    def has_property(self, class_name: str) -> bool:
        return class_name in self._with_properties


def _is_const(node: ast.expr) -> bool:
    return (
        isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "const"
    )


def _bare_size(module: ast.Module) -> int:
    """The length of a module's source without comments and docstrings."""
    scopes = ast.Module | ast.ClassDef | ast.FunctionDef
    docstrings = [ast.get_docstring(n, False) for n in ast.walk(module) if isinstance(n, scopes)]
    return len(ast.unparse(module)) - sum(len(text) + 6 for text in docstrings if text)


@dataclass
class _Scope:
    """Weighs the code of one function, and plants the counting in it."""

    meter: TimeMeter
    site: int
    local_names: set[str]
    constants: set[str]
    slow_stores: bool

    def block(self, statements: list[ast.stmt], entry: int = 0) -> list[ast.stmt]:
        """Charge for each straight run of statements as it begins."""
        counted: list[ast.stmt] = []
        run: list[ast.stmt] = []
        for statement in statements:
            entry += self._statement(statement)
            run.append(statement)
            if statement is statements[-1] or isinstance(
                statement, ast.If | ast.For | ast.While | ast.Try | ast.With
            ):
                counted += ast.parse(f"rig_counters[{self.site}] += {entry}").body + run
                entry, run = 0, []
        return counted

    def _statement(self, node: ast.stmt) -> int:
        match node:
            case ast.FunctionDef():
                self._function(node)
                return NEW_TUPLE
            case ast.ClassDef():
                slow = self.meter.has_property(node.name)
                inside = _Scope(self.meter, self.site, set(), self.constants, slow)
                node.body = inside.block(node.body)
                return NEW_TEXT
            case ast.If() | ast.While():
                test = self._value(node.test) + BRANCH
                node.body = self.block(node.body, test if isinstance(node, ast.While) else 0)
                node.orelse = self.block(node.orelse)
                return test
            case ast.For(iter=ast.Call(ast.Name("range"), limits)):  # compiled to a plain count
                node.body, node.orelse = self.block(node.body, NEXT_NUMBER), self.block(node.orelse)
                return NEXT_NUMBER + sum(map(self._value, limits))
            case ast.For():
                node.body = self.block(node.body, NEXT_ITEM + self._value(node.target))
                node.orelse = self.block(node.orelse)
                return NEXT_ITEM + self._value(node.iter)
            case ast.Try():
                node.body = self.block(node.body)
                for handler in node.handlers:
                    handler.body = self.block(handler.body)
                node.orelse, node.finalbody = self.block(node.orelse), self.block(node.finalbody)
                return 2 * BRANCH
            case ast.With():
                node.body = self.block(node.body)
                return 2 * METHOD_CALL + sum(self._value(item.context_expr) for item in node.items)
            case ast.AnnAssign(target, _, value):
                return self._value(target) + self._value(value) if value else 0
            case ast.AugAssign(target, _, value):
                reload = LOCAL if isinstance(target, ast.Name) else SUBSCRIPT
                return reload + OPERATOR + self._value(target) + self._value(value)
            case ast.Import() | ast.ImportFrom():
                return NEW_TEXT
        return self._children(node)

    def _function(self, node: ast.FunctionDef) -> None:
        names = {arg.arg for arg in ast.walk(node) if isinstance(arg, ast.arg)}
        names |= {
            name.id
            for name in ast.walk(node)
            if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)
        }
        site = self.meter.site(node, node.name)
        inside = _Scope(
            self.meter, site, self.local_names | names, self.constants, self.slow_stores
        )
        node.body = inside.block(node.body, ENTER_FUNCTION)

    def _children(self, node: ast.AST) -> int:
        children = ast.iter_child_nodes(node)
        return sum(self._value(n) for n in children if isinstance(n, ast.expr | ast.keyword))

    def _when_reached(self, node: ast.expr, extra: int = 0) -> ast.expr:
        return call("charge", self.site, self._value(node) + extra, node)

    def _each(self, node: ast.expr) -> ast.expr:
        return call("each", self.site, EACH_ITEM, EACH_BYTE, node)

    def _is_constant(self, node: ast.expr) -> bool:
        match node:
            case ast.Name(name):
                return name in self.constants
            case ast.BinOp(left, _, right):
                return self._is_constant(left) and self._is_constant(right)
            case ast.UnaryOp(_, operand):
                return self._is_constant(operand)
            case ast.Tuple(items, ast.Load()):
                return all(map(self._is_constant, items))
        return isinstance(node, ast.Constant) or _is_const(node)

    def _value(self, node: ast.expr | ast.keyword) -> int:
        """The weight of what always runs. Parts that may not are made to charge for themselves."""
        if isinstance(node, ast.keyword):
            return KEYWORD + self._value(node.value)
        if self._is_constant(node):
            return CONSTANT
        match node:
            case ast.Name(name):
                return (
                    LOCAL if name in self.local_names else BUILTIN if name in _BUILTINS else GLOBAL
                )
            case ast.Attribute(ast.Name("self"), _, ast.Store()) if self.slow_stores:
                return PROPERTY_CLASS_STORE
            case ast.Attribute(owner, _, use):
                own = ATTRIBUTE if isinstance(use, ast.Load) else ATTRIBUTE_STORE
                return own + self._value(owner)
            case ast.Call():
                return self._call(node)
            case ast.BoolOp(_, [first, *rest]):
                node.values[1:] = [self._when_reached(value, BRANCH) for value in rest]
                return self._value(first)
            case ast.IfExp(test, body, otherwise):
                node.body, node.orelse = self._when_reached(body), self._when_reached(otherwise)
                return BRANCH + self._value(test)
            case ast.Compare(_, operators, [*_, last]):
                weight = len(operators) * (OPERATOR + BRANCH) - BRANCH + self._children(node)
                if isinstance(operators[-1], ast.In | ast.NotIn):
                    node.comparators[-1] = self._each(last)
                return weight
            case ast.Lambda(_, body):
                node.body = self._when_reached(body, ENTER_FUNCTION)
                return NEW_COLLECTION
            case ast.JoinedStr(parts):
                return NEW_TEXT * sum(isinstance(part, ast.FormattedValue) for part in parts)
            case ast.BinOp(ast.Constant(str() | bytes())) | ast.BinOp(_, _, ast.Constant(str())):
                return NEW_TEXT + self._children(node)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                return self._comprehension(node)
            case ast.Tuple(_, ast.Load()):
                return NEW_TUPLE + self._children(node)
            case ast.List() | ast.Set() | ast.Dict():
                return NEW_COLLECTION + self._children(node)
            case ast.Slice():
                return NEW_SLICE + self._children(node)
            case ast.Subscript():
                return SUBSCRIPT + self._children(node)
        return OPERATOR + self._children(node)

    def _call(self, node: ast.Call) -> int:
        function = node.func
        weight = self._children(node)
        if isinstance(function, ast.Attribute):
            name, weight = function.attr, weight + METHOD_CALL - ATTRIBUTE
            if name in _GO_THROUGH_OWNER:
                function.value = self._each(function.value)
        else:
            name, weight = getattr(function, "id", ""), weight + CALL
        if name in _GO_THROUGH_ARGUMENT and len(node.args) == 1:
            if not isinstance(node.args[0], ast.Starred):
                node.args[0] = self._each(node.args[0])
        elif name in ("min", "max"):
            weight += EACH_ITEM
        if name.lstrip("_")[:1].isupper():
            weight += NEW_COLLECTION
        return weight + (NEW_TEXT if name in _MAKE_TEXT else 0)

    def _comprehension(self, node: Comprehension) -> int:
        self.local_names = self.local_names | {
            name.id
            for loop in node.generators
            for name in ast.walk(loop.target)
            if isinstance(name, ast.Name)
        }
        first, *others = node.generators
        for loop in others:
            loop.iter = self._when_reached(loop.iter)
        for loop in node.generators:
            tests = [self._when_reached(test, BRANCH) for test in loop.ifs]
            loop.ifs = [call("charge", self.site, NEXT_ITEM, 1), *tests]
        if isinstance(node, ast.DictComp):
            node.value = self._when_reached(node.value, NEW_TUPLE + self._value(node.key))
        else:
            node.elt = self._when_reached(node.elt, SUBSCRIPT)
        return COMPREHENSION + self._value(first.iter)


def count(source: str, expression: str) -> int:
    """The weight of evaluating `expression` once `source` has run, on CPython."""
    meter, module = TimeMeter(), ast.parse(source)
    meter.survey([module])
    meter.rewrite(module)
    counters = [0] * meter.counter_count

    def charge(site: int, weight: int, value: Any) -> Any:
        counters[site] += weight
        return value

    def each(site: int, item: int, byte: int, items: Any) -> Any:
        return charge(site, item * len(items) if isinstance(items, list | tuple) else 0, items)

    names = {"rig_counters": counters, "rig_charge": charge, "rig_each": each}
    exec(ast.unparse(module), names)
    before = sum(counters)
    eval(expression, names)
    return sum(counters) - before


@functools.cache
def scale() -> float:
    """Microseconds on the board for one unit of weight."""
    return calibration.DEVICE_US / count(Path(calibration.__file__).read_text(), "workload()")
