"""The forms of a drive that the VM runs, each built when first asked for."""

import ast
import atexit
import functools
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import mpy_cross

from facets_host import drive, paths
from facets_host.rig.instrument import AllocationMeter, Meter, StackMeter
from facets_host.rig.stopwatch import TimeMeter

_ON_THE_VM = "rig/vm/*.py standins/**/*.py probes/*.py games/__init__.py games/*/probe.py"
_IS_SOURCE = b'__file__.endswith(".py")'  # in modules.py


@dataclass
class Image:
    folder: Path
    meter: Meter | None = None
    originals: dict[str, ast.Module] = field(default_factory=dict)  # by path, once rewritten

    def true_lines(self, serial: str) -> str:
        """Give a traceback from rewritten code the line numbers of the source."""

        def mend(found: re.Match[str]) -> str:
            path, line = found[1].lstrip("/"), int(found[2])
            if path in self.originals:
                written = ast.parse(ast.unparse(self.originals[path]))
                for new, old in zip(*map(_statements, (written, self.originals[path]))):
                    if new.lineno == int(found[2]) and getattr(old, "lineno", 0):
                        line = old.lineno
            return f'File "{path}", line {line}'

        return re.sub(r'File "([^"]+)", line (\d+)', mend, serial)


def _statements(module: ast.Module) -> list[ast.stmt]:
    return [node for node in ast.walk(module) if isinstance(node, ast.stmt)]


class Program:
    """Facets' own files, or others given by their paths on the drive."""

    def __init__(self, files: dict[str, bytes] | None = None) -> None:
        self.files = drive.files(compiled=False) if files is None else files
        self._own = files is None

    @functools.cached_property
    def source(self) -> Image:
        return Image(_written(self.files))

    @functools.cached_property
    def compiled(self) -> Image:
        if not self._own:
            return Image(_compiled(_written(self.files), "lib"))
        # What `facets install` writes, with MicroPython's mark put back in the first byte.
        files = drive.files(compiled=True).items()
        return Image(_written({n: b"M" + d[1:] if n.endswith(".mpy") else d for n, d in files}))

    @functools.cached_property
    def timed(self) -> Image:
        """It is made from source, but must make the choices of a compiled install."""
        files = {n: data.replace(_IS_SOURCE, b"False") for n, data in self.files.items()}
        return Program(files).timed_as_source

    @functools.cached_property
    def timed_as_source(self) -> Image:
        return self._instrumented(TimeMeter())

    @functools.cached_property
    def stacked(self) -> Image:
        return self._instrumented(StackMeter())

    @functools.cached_property
    def itemised(self) -> Image:
        return self._instrumented(AllocationMeter())

    def _instrumented(self, meter: Meter) -> Image:
        modules = {n: ast.parse(data, n) for n, data in self.files.items() if n.endswith(".py")}
        meter.survey(list(modules.values()))
        files = dict(self.files)
        for meter.path, module in modules.items():
            meter.rewrite(module)
            files[meter.path] = ast.unparse(module).encode()
        return Image(_precompiled(_written(files)), meter, modules)


@functools.cache
def facets() -> Program:
    return Program()


@functools.cache
def library() -> Path:
    """The rig's own modules and the probes, compiled so that loading them leaves no litter."""
    files = {"facets_host/__init__.py": b"", "facets_host/rig/__init__.py": b""}
    for pattern in _ON_THE_VM.split():
        for path in paths.PACKAGE.glob(pattern):
            files[path.relative_to(paths.PACKAGE.parent).as_posix()] = path.read_bytes()
    return _compiled(_written(files), "facets_host")


def _written(files: dict[str, bytes]) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="facets-rig-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def _compiled(folder: Path, package: str) -> Path:
    mpy_cross.fix_perms()
    for path in list((folder / package).rglob("*.py")):
        subprocess.run([mpy_cross.mpy_cross, str(path.relative_to(folder))], cwd=folder, check=True)
        path.unlink()
    return folder


def _precompiled(folder: Path) -> Path:
    """Saves the VM from compiling at every start, for a copy whose heap and loading do not count.

    A module that could tell the difference stays as source, and so does one with a mistake.
    """
    mpy_cross.fix_perms()
    for path in list((folder / "lib").rglob("*.py")):
        if b"__file__" not in path.read_bytes():
            command = [mpy_cross.mpy_cross, str(path.relative_to(folder))]
            if not subprocess.run(command, cwd=folder, capture_output=True).returncode:
                path.unlink()
    return folder
