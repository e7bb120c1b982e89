"""The files that go on a CIRCUITPY drive, compiled or as source."""

import ast
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from facets_host import banded, folding, joining, paths, pixels, sheets, texts
from facets_host.errors import FacetsError

Report = Callable[[str], None]

_LITTER = ("__pycache__", "thumbs.db", "desktop.ini")
_LITTER_ENDINGS = (".pyc", ".mpy", "~")


def files(
    compiled: bool, source: Path = paths.HANDHELD, report: Report = lambda note: None
) -> dict[str, bytes]:
    """Returns each file's content by its path on the drive, in the order to write them."""
    check_source(source)
    compiler = find_compiler() if compiled else None
    if compiled and compiler is None:
        report("mpy-cross does not run on this computer, so lib/ is copied as source.")
    found = origins(source) | paths.display_text_files()
    found["lib/facets/LICENSE.txt"] = paths.HANDHELD / "LICENSE"
    plain = {name: for_the_board(name, path, report) for name, path in sorted(found.items())}
    for name in paths.display_text_files():
        if name.endswith(".py"):  # A quarter of the library is docstrings.
            plain[name] = texts.without_docstrings(plain[name])
    plain |= pixels.remade(plain)
    modules = _compile_all(compiler, plain, report) if compiler else {}
    contents = {}
    for name in sorted(plain, key=_writing_order):
        if name in modules:
            contents[name.removesuffix(".py") + ".mpy"] = modules[name]
        else:
            contents[name] = plain[name]
    return contents


def check_source(source: Path) -> None:
    if not (source / "code.py").is_file() or not (source / "lib/facets/__init__.py").is_file():
        raise FacetsError(f"{source} is not a source copy of Facets: no code.py or lib/facets/*.py")


def is_compiled(folder: Path) -> bool:
    package = folder / "lib/facets"
    return (package / "__init__.mpy").is_file() and not (package / "__init__.py").is_file()


def for_the_board(name: str, path: Path, report: Report) -> bytes:
    """The content of the drive's file `name`, which is made from the one at `path`."""
    if name.lower().endswith(".bmp"):
        return sheets.for_the_board(name[:-4] + path.suffix, path, report)
    content = path.read_bytes()
    return texts.python_for_the_board(name, content) if name.endswith(".py") else content


def build(out_dir: Path | str, compiled: bool) -> None:
    """Writes the drive's files into a folder, with no checks of what is there."""
    for name, content in files(compiled).items():
        target = Path(out_dir, name)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)


def origins(source: Path) -> dict[str, Path]:
    """Where each of the drive's files comes from.

    A PNG that the board cannot read stands for the BMP of the same name.
    """
    found = {name: path for name, path in _entries(source) if path.is_file()}
    found.pop(paths.MANIFEST, None)  # a source that was itself bundled has one
    spellings = {name.lower(): name for name in found}
    for name in list(found):
        is_png = name.startswith("sprites/") and name.lower().endswith(".png")
        if is_png and not banded.is_banded(found[name]):
            sheet = name[:-4] + ".bmp"
            found[spellings.get(sheet.lower(), sheet)] = found.pop(name)
    return found


def broken_links(source: Path) -> list[str]:
    return [name for name, path in _entries(source) if path.is_symlink() and not path.exists()]


def _entries(source: Path) -> Iterator[tuple[str, Path]]:
    for name in (*paths.SCRIPTS, *paths.FOLDERS):
        yield name, source / name
    for folder in paths.FOLDERS:
        for path in (source / folder).rglob("*"):
            relative = path.relative_to(source)
            if not any(is_litter(part) for part in relative.parts):
                yield relative.as_posix(), path


def is_litter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _LITTER or name.endswith(_LITTER_ENDINGS)


def _writing_order(name: str) -> tuple[int, str]:
    """Puts the scripts after what they import, and code.py last."""
    return (1 + paths.SCRIPTS.index(name) if name in paths.SCRIPTS else 0, name)


def find_compiler() -> str | None:
    try:
        import mpy_cross

        mpy_cross.fix_perms()
        subprocess.run([mpy_cross.mpy_cross, "--version"], capture_output=True, check=True)
    except (ImportError, OSError, SystemExit, subprocess.CalledProcessError):
        return None
    return str(mpy_cross.mpy_cross)


def _without_needless_imports(source: bytes) -> bytes:
    """Those that only CPython needs. Each would take a place among the module's globals."""
    source = re.sub(rb"(?m)^from __future__ import annotations\b", b"", source)
    stripped = re.sub(rb"(?m)^from micropython import const(?=\r?$)", b"", source)
    # The compiler deals with `NAME = const(...)` itself, but with no other use.
    others = re.sub(rb"(?m)^\w+ = const\(", b"", stripped)
    return source if re.search(rb"\bconst\b", others) else stripped


def _without_source_only_code(source: bytes) -> bytes:
    """With `modules.FROM_SOURCE` spelled out as False, the compiler leaves out what it guards."""
    if not re.search(rb"(?m)^from facets\.modules import .*\bFROM_SOURCE\b", source):
        return source
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return source  # the compiler names the fault
    lines = source.splitlines(keepends=True)
    for node in nodes:
        if isinstance(node, ast.Name) and node.id == "FROM_SOURCE":
            line, at = lines[node.lineno - 1], node.col_offset
            lines[node.lineno - 1] = line[:at] + line[at:].replace(
                b"FROM_SOURCE", b"False      ", 1
            )
    return b"".join(lines)


def _compile_all(compiler: str, plain: dict[str, bytes], report: Report) -> dict[str, bytes]:
    names = {
        name[4:-3].replace("/", "."): name
        for name in sorted(plain)
        if name.startswith("lib/") and name.endswith(".py")
    }
    sources = {module: plain[name] for module, name in names.items()}
    try:
        folded = sources | folding.fold(sources)
        joined = folded | joining.join(folded, report)
        return {name: _compile(compiler, joined[module], name) for module, name in names.items()}
    except FacetsError as error:
        # Apart, a fault is found in its own file and line.
        apart = {name: _compile(compiler, sources[module], name) for module, name in names.items()}
        report(f"Modules are not joined, so games load more slowly and need more heap: {error}.")
        return apart


def _compile(compiler: str, source: bytes, name: str) -> bytes:
    text = _without_needless_imports(_without_source_only_code(source))
    compiled = run_compiler(compiler, text, name)
    if not table_sizes(compiled)[1]:
        # The firmware's pointer to an empty table of constants can be that of whatever lies next
        # in the heap, which is then never collected.
        compiled = run_compiler(compiler, text + b"\n[...]\n", name)
    return compiled


def table_sizes(compiled: bytes) -> list[int]:
    """An .mpy file's header ends with two numbers, at seven bits a byte: names, then constants."""
    header = re.match(rb"(?s).{4}([\x80-\xff]*.)([\x80-\xff]*.)", compiled)
    assert header
    return [
        sum((byte & 127) << 7 * at for at, byte in enumerate(reversed(number)))
        for number in header.groups()
    ]


def run_compiler(compiler: str, text: bytes, name: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        source.write_bytes(text)
        # The board keeps this name for tracebacks. If it is the file's own, it is kept only once.
        own_name = "/" + name.removesuffix(".py") + ".mpy"
        # -O3 leaves out the tables of line numbers, which would take 3.5 KB of a game's heap.
        command = [compiler, "-O3", "-s", own_name, "-o", str(output), str(source)]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if result.returncode:
            cause = " ".join((result.stderr + result.stdout).split()).rpartition('", ')[2]
            raise FacetsError(f"{name} does not compile: {cause}")
        # CircuitPython's format is MicroPython's, with "C" for "M" in the first byte.
        return b"C" + output.read_bytes()[1:]
