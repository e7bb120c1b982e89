"""The meter for Python's time: it adds up a weight for each operation that runs.

A weight is what one more such operation adds to a loop of mixed code on the emulated firmware.
"""

import ast
import builtins
from dataclasses import dataclass, field

from facets_host.rig.instrument import Comprehension, Meter, call

UNIT_US = 0.105  # a tenth, and 5% for interrupts and for the cache's misses in longer code
LOCAL = 2
CONSTANT = 2
GLOBAL = 11
BUILTIN = 102  # looked for among the globals, and then one by one
ATTRIBUTE = 11
CLASS_ATTRIBUTE = 90  # a property or a class's constant, after the instance has been searched
NATIVE_ATTRIBUTE = 55
ATTRIBUTE_STORE = 19
PROPERTY_CLASS_STORE = 51  # any store on an instance whose class has a property
OPERATOR = 8
SUBSCRIPT = 24
SUBSCRIPT_STORE = 40
BRANCH = 8
NEXT_ITEM = 17
NEXT_NUMBER = 28
CALL = 25
METHOD_CALL = 82
KEYWORD = 23
ENTER_FUNCTION = 30
NEW_TUPLE = 44
NEW_COLLECTION = 73
NEW_SLICE = 100
NEW_TEXT = 150  # A string is also searched for among the names, which is counted apart.
FORMAT = 600
COMPREHENSION = 120
EACH_ITEM = 25  # native code going through a list
EACH_BYTE = 1
PACK_INTO = 190  # reading its format, and copying a tile

STRINGS = 0  # the counter of strings made

_NATIVE_ATTRIBUTES = {"height", "hidden", "value", "width", "x", "y"}
_BUILTINS = frozenset(dir(builtins))
_GO_THROUGH_ARGUMENT = {
    *("all", "any", "bytearray", "bytes", "extend", "join", "list", "max", "min", "set"),
    *("sorted", "sum", "tuple"),
}
_GO_THROUGH_OWNER = {"count", "index", "remove", "sort", "reverse"}
_MAKE_STRINGS = {
    *("chr", "decode", "format", "join", "lower", "lstrip", "replace", "rstrip", "str", "strip"),
    *("read", "readline", "upper"),
}
_SPLIT_STRINGS = {"partition", "rpartition", "rsplit", "split"}
_MAKE_TEXT = {
    *("array", "bytearray", "bytes", "encode", "pack", "unpack", "unpack_from"),
    *_MAKE_STRINGS,
    *_SPLIT_STRINGS,
}


@dataclass
class TimeMeter(Meter):
    """A counter for each function, after the one for strings made."""

    class_attributes: set[str] = field(default_factory=set)
    _with_properties: set[str] = field(default_factory=set)

    def survey(self, modules: list[ast.Module]) -> None:
        self.site(ast.Pass(), "<strings>")
        classes = [node for tree in modules for node in tree.body if isinstance(node, ast.ClassDef)]
        for item in [item for node in classes for item in node.body]:
            match item:
                case ast.Assign([ast.Name(name)]) | ast.FunctionDef(name, decorator_list=[_]):
                    self.class_attributes.add(name)
        for _ in range(4):  # enough for inheritance to carry it down
            for node in classes:
                marks = [mark for item in node.body for mark in getattr(item, "decorator_list", ())]
                names = {ast.unparse(name).rpartition(".")[2] for name in marks + node.bases}
                if names & ({"property"} | self._with_properties):
                    self._with_properties.add(node.name)

    def rewrite(self, module: ast.Module) -> None:
        site = self.site(module, "<module>")
        constants = {
            node.targets[0].id
            for node in module.body
            if isinstance(node, ast.Assign)
            and isinstance(node.targets[0], ast.Name)
            and _is_const(node.value)
        }
        module.body = _Scope(self, site, set(), constants, False).block(module.body)
        _StringCounter().visit(module)

    def has_property(self, class_name: str) -> bool:
        return class_name in self._with_properties


def _is_const(node: ast.expr) -> bool:
    return (
        isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "const"
    )


class _StringCounter(ast.NodeTransformer):
    """The firmware searches its table of names for every string that it makes."""

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.JoinedStr):
            return call("made", node)
        if isinstance(node, ast.Call) and _is_const(node):
            return node
        self.generic_visit(node)
        match node:
            case ast.Subscript(owner, _, ast.Load()):
                node.value = call("made", owner)  # A piece of a string is a string.
            case ast.For(iter=ast.Call(ast.Name("range"))):
                pass
            case ast.For() | ast.comprehension():
                node.iter = call("walked", node.iter)
            case ast.BinOp(_, ast.Add() | ast.Mod() | ast.Mult()):
                return call("made", node)
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)) if name in _MAKE_STRINGS:
                return call("made", node)
            case ast.Call(ast.Attribute(_, name)) if name in _SPLIT_STRINGS:
                return call("split", node)
        return node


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
            case ast.Assign([ast.Tuple([_, _]) as target], ast.Tuple([_, _]) as value):
                return self._children(target) + self._children(value)  # It makes no tuple.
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
            case ast.Attribute(owner, name, ast.Load()):
                return self._attribute(owner, name) + self._value(owner)
            case ast.Attribute(owner):
                return ATTRIBUTE_STORE + self._value(owner)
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
                return FORMAT * sum(isinstance(part, ast.FormattedValue) for part in parts)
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
            case ast.Subscript(_, _, use):
                own = SUBSCRIPT if isinstance(use, ast.Load) else SUBSCRIPT_STORE
                return own + self._children(node)
        return OPERATOR + self._children(node)

    def _attribute(self, owner: ast.expr, name: str) -> int:
        """Types are not known here, so it goes by the name."""
        if name in _NATIVE_ATTRIBUTES and getattr(owner, "id", "") != "self":
            return NATIVE_ATTRIBUTE
        return CLASS_ATTRIBUTE if name in self.meter.class_attributes else ATTRIBUTE

    def _call(self, node: ast.Call) -> int:
        function = node.func
        weight = self._children(node)
        if isinstance(function, ast.Attribute):
            name = function.attr
            weight += METHOD_CALL - self._attribute(function.value, name)
            if name in _GO_THROUGH_OWNER:
                function.value = self._each(function.value)
        else:
            name, weight = getattr(function, "id", ""), weight + CALL
        if name in _GO_THROUGH_ARGUMENT and len(node.args) == 1:
            if not isinstance(node.args[0], ast.Starred):
                node.args[0] = self._each(node.args[0])
        elif name == "pack_into":
            weight += PACK_INTO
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
