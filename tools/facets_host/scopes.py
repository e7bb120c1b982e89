"""Which of a module's names are global, and renaming those alone."""

import ast
import builtins
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def _bound(nodes: Iterable[ast.AST]) -> list[str]:
    """The names that these bind in their own scope."""
    names = []
    for node in nodes:
        if isinstance(node, _DEFINITIONS):
            names.append(node.name)
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.append(node.id)
        elif isinstance(node, ast.alias):
            names.append((node.asname or node.name).partition(".")[0])
        elif isinstance(node, ast.AnnAssign) and node.value is None:
            continue
        elif not isinstance(node, (ast.Lambda, *_COMPREHENSIONS)):
            if isinstance(node, ast.ExceptHandler) and node.name:
                names.append(node.name)
            names += _bound(ast.iter_child_nodes(node))
    return names


def top_level_names(body: Sequence[ast.stmt]) -> list[str]:
    return _bound(body)


@dataclass
class InnerNames:
    locals: set[str]  # bound in any function or class
    builtins: set[str]  # those that it uses


def inner_names(body: Sequence[ast.stmt]) -> InnerNames:
    nodes = [node for statement in body for node in ast.walk(statement)]
    found = {node.arg for node in nodes if isinstance(node, ast.arg)}
    for node in nodes:
        if isinstance(node, (*_DEFINITIONS, *_COMPREHENSIONS)):
            found.update(_bound(ast.iter_child_nodes(node)))
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    return InnerNames(found, used & {*vars(builtins)})


class GlobalRenamer(ast.NodeTransformer):
    """Gives globals their new `names`, and turns `module.name` into a name by `attributes`.

    It raises `error` at anything whose meaning it could change.
    """

    def __init__(
        self, names: dict[str, str], attributes: dict[str, dict[str, str]], error: type[Exception]
    ) -> None:
        self.names = names
        self.attributes = attributes
        self.error = error
        self.hidden: set[str] = set()  # by the functions round about
        self.in_class: set[str] | None = None  # the names so far, in the body of a class

    def _is_global(self, name: str) -> bool:
        return name not in self.hidden and name not in (self.in_class or ())

    def _new(self, name: str) -> str:
        return self.names.get(name, name) if self._is_global(name) else name

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Name):
            return self._name(node)
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            module = node.value.id
            if self._is_global(module) and node.attr in self.attributes.get(module, ()):
                return ast.Name(self.attributes[module][node.attr], node.ctx)
        if isinstance(node, ast.Global | ast.Nonlocal | ast.AsyncFunctionDef):
            raise self.error(f"`{ast.unparse(node).splitlines()[0]}` is not followed")
        if isinstance(node, ast.alias | ast.ExceptHandler) and node.name:
            name = getattr(node, "asname", None) or node.name
            if self._new(name) != name:
                raise self.error(f"{name} is bound in two of the modules")
        if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Lambda, *_COMPREHENSIONS)):
            return self._scope(node)
        return self.generic_visit(node)

    def _name(self, node: ast.Name) -> ast.Name:
        if self.in_class is not None and not isinstance(node.ctx, ast.Load):
            return node
        if self._is_global(node.id) and node.id in (*self.attributes, "__name__", "__file__"):
            raise self.error(f"{node.id} would not be the module's own")
        return ast.Name(self._new(node.id), node.ctx)

    def _scope(self, node: Any) -> ast.AST:
        outside = self.hidden, self.in_class
        if isinstance(node, _DEFINITIONS):
            node.name = node.name if self.in_class is not None else self._new(node.name)
            node.decorator_list = [self.visit(each) for each in node.decorator_list]
        if isinstance(node, ast.ClassDef):
            node.bases = [self.visit(each) for each in node.bases]
            self.in_class = set()
            for statement in node.body:
                self.visit(statement)
                self.in_class.update(_bound([statement]))
        elif isinstance(node, _COMPREHENSIONS):
            first = self.visit(node.generators[0].iter)  # which is worked out in the outer scope
            node.generators[0].iter = ast.Constant(None)
            self.hidden, self.in_class = self.hidden | {*_bound(node.generators)}, None
            self.generic_visit(node)
            node.generators[0].iter = first
        else:
            arguments = node.args
            arguments.defaults = [self.visit(each) for each in arguments.defaults]
            arguments.kw_defaults = [each and self.visit(each) for each in arguments.kw_defaults]
            body = [node.body] if isinstance(node, ast.Lambda) else node.body
            own = {each.arg for each in ast.walk(arguments) if isinstance(each, ast.arg)}
            self.hidden, self.in_class = self.hidden | own | {*_bound(body)}, None
            body = [self.visit(each) for each in body]
            node.body = body[0] if isinstance(node, ast.Lambda) else body
        self.hidden, self.in_class = outside
        return node  # type: ignore[no-any-return]
