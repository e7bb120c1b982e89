"""Joins modules that always load together, since each import costs the board 10 to 20 ms.

A group's code all goes into its first module, the host. Imports of the others are pointed there,
and their own files are left to pass on what they had. A member written as `+folder.module` is only
copied in, and stays as it is for its other users. The source is never joined.
"""

import ast
import graphlib
import re
from collections.abc import Callable, Iterable
from copy import deepcopy

from facets_host.scopes import GlobalRenamer, inner_names, top_level_names

# A game lists its groups in the docstring of its __init__.py, as `joined: rules play view`.
_SHELL = (
    "core.keys core.clock core.easing core.options core.packing core.rng core.save core.waiting",
    "ui.sheets ui.bmp ui.headings ui.scene ui.text ui.theme ui.widgets",
    "program loop upkeep core.cues core.stick hardware.handheld hardware.pad hardware.speaker",
    "play.program play.session",
    "play.results play.result_card +core.wording",
    "play.tally play.awards play.prizes +core.wording",
    "play.initials +core.scores +core.bests +core.wording",
    "core.tunes core.rtttl",
    "ui.page ui.frame",
    "pages.help +ui.pictures +ui.png",
    "pages.modes +core.bests +core.wording",
    "pages.scores +core.scores +core.bests +core.wording",
    "menu.awards menu.shelf",
    "menu.card menu.stack",
    "menu.program menu.save",
    "menu.selftest +core.record",
)

Origin = tuple[str, str]  # a module, and one of its names; or "" for the module itself


class CannotJoinError(Exception):
    pass


def join(sources: dict[str, bytes], report: Callable[[str], None]) -> dict[str, bytes]:
    """Returns the new text of each module that changes. All are keyed by their dotted names.

    A group that cannot be joined is reported, and left as it is.
    """
    try:
        trees = {name: ast.parse(source) for name, source in sources.items()}
    except (SyntaxError, ValueError):
        return {}  # the compiler names the fault
    imports = {name: _from_imports(tree) for name, tree in trees.items()}
    changed: set[str] = set()
    for listed in _groups(trees):
        members = [name.lstrip("+") for name in listed]
        moved = [name for name in members if name in listed]
        try:
            group = _Group(members, trees)
            trees |= {name: group.stub(name) for name in moved[1:]} | {group.host: group.joined()}
        except CannotJoinError as error:
            report(f"The parts of {members[0]} are not joined, which costs time and heap: {error}.")
            continue
        imports |= {name: _from_imports(trees[name]) for name in moved}
        for name in trees:
            if group.redirect(imports[name], moved) or name in moved:
                changed.add(name)
    return {name: text(_with_fewer_imports(trees[name])) for name in changed}


def _from_imports(tree: ast.Module) -> list[ast.ImportFrom]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and not node.level]


def _with_fewer_imports(tree: ast.Module) -> ast.Module:
    """Several members' imports now name one host, and each statement costs the board up to 1 ms."""
    body: list[ast.stmt] = []
    firsts: dict[str | None, ast.ImportFrom] = {}
    for statement in tree.body:
        if isinstance(statement, ast.ImportFrom) and not statement.level:
            names = {alias.asname or alias.name for alias in statement.names}
            if statement.names[0].name == "*":
                firsts.clear()
            elif statement.module in firsts and not names & set(top_level_names(body)):
                firsts[statement.module].names += statement.names
                continue
            else:
                firsts[statement.module] = statement
        body.append(statement)
    return ast.Module(body, [])


def text(tree: ast.Module) -> bytes:
    for node in ast.walk(tree):
        # In brackets, as `unparse` has it, the right of `a, b = b, a` would be built as a tuple.
        match node:
            case ast.Assign(value=ast.Tuple(elts=[_, _, *_] as values)):
                node.value = ast.Name(", ".join(map(ast.unparse, values)))
    return ast.unparse(ast.fix_missing_locations(tree)).encode()


def _groups(trees: dict[str, ast.Module]) -> list[list[str]]:
    groups = [[re.sub(r"^\+?", r"\g<0>facets.", name) for name in line.split()] for line in _SHELL]
    for name, tree in trees.items():
        if name.endswith(".__init__"):
            for line in re.findall(r"(?m)^joined: (.*(?:\n +.*)*)", ast.get_docstring(tree) or ""):
                groups.append([_member(name, part) for part in line.split()])
    return groups


def _member(package_file: str, part: str) -> str:
    if part.startswith("+"):
        return f"+{package_file.rsplit('.', 2)[0]}.{part[1:]}"
    return package_file.removesuffix("__init__") + part


def _imported(statement: ast.stmt, modules: Iterable[str]) -> dict[str, Origin]:
    """The names that an import binds. `from a import b` may bind one of these `modules`."""
    found = {}
    for alias in statement.names if isinstance(statement, ast.Import | ast.ImportFrom) else ():
        name = alias.asname or alias.name
        if alias.name == "*" or getattr(statement, "level", None) or "." in name:
            raise CannotJoinError(f"`{ast.unparse(statement)}` does not say what it binds")
        if not isinstance(statement, ast.ImportFrom):
            found[name] = alias.name, ""
        elif f"{statement.module}.{alias.name}" in modules:
            found[name] = f"{statement.module}.{alias.name}", ""
        else:
            found[name] = statement.module or "", alias.name
    return found


def _import(origin: Origin, name: str) -> ast.stmt:
    module, wanted = origin if origin[1] else origin[0].rpartition(".")[::2]
    alias = ast.alias(wanted, None if name == wanted else name)
    return ast.ImportFrom(module, [alias], 0) if module else ast.Import([alias])


def _is_for_the_type_checker(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.If):
        return ast.unparse(statement.test) == "False" and not statement.orelse
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


class _Group:
    def __init__(self, members: list[str], trees: dict[str, ast.Module]) -> None:
        if missing := [name for name in members if name not in trees]:
            raise CannotJoinError(f"{missing[0]} is missing")
        self.host = members[0]
        # These are copies, since renaming may be given up half way.
        self.bodies = {
            name: [deepcopy(one) for one in trees[name].body if not _is_for_the_type_checker(one)]
            for name in members
        }
        self.origins: dict[str, dict[str, Origin]] = {}  # of each member's global names
        for member, body in self.bodies.items():
            origins = self.origins[member] = {}
            for statement in body:
                own = {name: (member, name) for name in top_level_names([statement])}
                for name, origin in (own | _imported(statement, members)).items():
                    if origins.setdefault(name, origin) != origin:
                        raise CannotJoinError(f"{member} imports {name}, and also binds it anew")
        self.names = self._choose_names()
        if renamed := self._renamed(self.host):
            raise CannotJoinError(f"{renamed[0]} of {self.host} would have to change its name")

    def _choose_names(self) -> dict[Origin, str]:
        """Each keeps its name unless another has that, or code elsewhere would mistake it."""
        inner = {member: inner_names(body) for member, body in self.bodies.items()}
        names: dict[Origin, str] = {}
        for member, origins in self.origins.items():
            for name, origin in origins.items():
                if origin in names or (origin[0] in self.bodies and origin[0] != member):
                    continue
                taken = set(names.values())
                for other in self.bodies:
                    if self.origins[other].get(name) != origin:
                        reaches = (member, "") in self.origins[other].values() or name.isupper()
                        taken |= inner[other].builtins | (inner[other].locals if reaches else set())
                while name in taken:
                    name += "_"
                names[origin] = name
        return names

    def name_of(self, module: str, name: str) -> str:
        """What a member's global is called in the host."""
        while module in self.bodies:
            if name not in self.origins[module]:
                raise CannotJoinError(f"{module} has no {name or 'place but in an attribute'}")
            if self.origins[module][name] == (module, name):
                break
            module, name = self.origins[module][name]
        return self.names[module, name]

    def joined(self) -> ast.Module:
        needs = {
            member: {module for module, _ in origins.values()} & {*self.bodies} - {member}
            for member, origins in self.origins.items()
        }
        graph = {member: sorted(needed) for member, needed in needs.items()}
        try:
            order = list(graphlib.TopologicalSorter(graph).static_order())
        except graphlib.CycleError:
            raise CannotJoinError(f"the parts of {self.host} import each other") from None
        body: list[ast.stmt] = []
        done: set[Origin] = set()
        for member in order:
            renamer = self._renamer(member)
            for statement in self.bodies[member]:
                origins = _imported(statement, self.bodies).values()
                if not origins:
                    body.append(renamer.visit(statement))
                new = [each for each in origins if each[0] not in self.bodies and each not in done]
                done.update(new)
                imports = [_import(origin, self.names[origin]) for origin in new]
                body += _merged(imports)
        return ast.Module(body, [])

    def _renamer(self, member: str) -> GlobalRenamer:
        names, attributes = {}, {}
        for name, (module, wanted) in self.origins[member].items():
            if module in self.bodies and not wanted:
                attributes[name] = self._exports(module)
            else:
                names[name] = self.name_of(member, name)
        return GlobalRenamer(names, attributes, CannotJoinError)

    def _exports(self, member: str) -> dict[str, str]:
        return {
            name: self.name_of(member, name)
            for name, (module, wanted) in self.origins[member].items()
            if not name.startswith("_") and (wanted or module not in self.bodies)
            if module != "micropython"
        }

    def _renamed(self, member: str) -> list[str]:
        """Its public names that are no longer the same, leaving out what it only imports."""
        return [
            name
            for name, new in self._exports(member).items()
            if new != name and self.origins[member][name][0] in self.bodies
        ]

    def stub(self, member: str) -> ast.Module:
        """For code that is copied on later, and imports a member by its own name."""
        imports = [_import((self.host, new), name) for name, new in self._exports(member).items()]
        return ast.Module(_merged(imports), [])

    def redirect(self, imports: list[ast.ImportFrom], moved: list[str]) -> bool:
        """Point an outsider's imports of those members at the host. Returns whether it had any."""
        found = False
        package, _, host = self.host.rpartition(".")
        for node in imports:
            if node.module and node.module in moved:
                exports = self._exports(node.module)
                if all(alias.name in exports for alias in node.names):
                    for alias in node.names:
                        alias.asname, alias.name = alias.asname or alias.name, exports[alias.name]
                    found, node.module = True, self.host
            for alias in node.names if node.module == package else ():
                member = f"{package}.{alias.name}"
                if member in moved and not self._renamed(member):
                    alias.asname, alias.name = alias.asname or alias.name, host
                    found = True
        return found


def _merged(imports: list[ast.stmt]) -> list[ast.stmt]:
    """Those of one statement, as one again: the board searches its names for each statement."""
    for other in imports[1:]:
        if not (isinstance(imports[0], ast.ImportFrom) and isinstance(other, ast.ImportFrom)):
            return imports
        imports[0].names += other.names
    return imports[:1]
