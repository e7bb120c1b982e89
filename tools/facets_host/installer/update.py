"""Brings a folder up to date: plans it all, checks it all, and only then writes."""

import contextlib
import errno
import os
import shutil
import stat
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from facets_host import paths
from facets_host.drive import Report
from facets_host.errors import FacetsError
from facets_host.installer import manifest

_FAT_CLUSTER = 1024  # on the PyGamer's drive; used where the system cannot be asked
_MAX_LISTED = 12
_READ_ONLY = "is read-only. Reset the board; if that does not help, see docs/installing.md"


@dataclass
class Plan:
    write: dict[str, bytes] = field(default_factory=dict)
    remove: list[str] = field(default_factory=list)
    keep: list[str] = field(default_factory=list)  # of those, what is the player's
    unchanged: int = 0
    record: bytes | None = None  # the manifest, if it needs writing


def update(target: Path, files: dict[str, bytes], report: Report) -> Plan:
    plan = _plan(target, files)
    if plan.record is None:
        return plan
    _check_writable(target, plan)
    _check_space(target, plan, len(plan.record))
    if plan.keep:
        _keep_copies(target, plan.keep, report)
    try:
        _apply(target, plan, plan.record)
    except OSError as error:
        if error.errno == errno.EROFS:
            raise FacetsError(f"{target} {_READ_ONLY}") from None
        raise FacetsError(
            f"writing to {error.filename or target} failed ({error.strerror}). "
            "Running the same command again finishes the job"
        ) from None
    return plan


def _plan(target: Path, files: dict[str, bytes]) -> Plan:
    installed, earlier = manifest.read(target)
    plan = Plan()
    outgoing = {}

    def displace(name: str) -> None:
        found = manifest.digest((target / name).read_bytes())
        if found in (installed.get(name), earlier.get(name)):
            outgoing[name] = found
        else:
            plan.keep.append(name)

    _check_way(target, paths.MANIFEST)
    for name, content in files.items():
        _check_way(target, name)
        exists = (target / name).exists()
        if exists and (target / name).read_bytes() == content:
            plan.unchanged += 1
            continue
        plan.write[name] = content
        if exists:
            displace(name)

    # A .py would be imported in place of the .mpy beside it, so it goes whoever put it there.
    shadows = {name.removesuffix(".mpy") + ".py" for name in files if name.endswith(".mpy")}
    wanted = {name.lower() for name in files}  # the drive ignores case
    for name in sorted({*installed, *earlier, *shadows}):
        if name.lower() not in wanted and (target / name).is_file():
            _check_way(target, name)
            plan.remove.append(name)
            displace(name)
            outgoing.setdefault(name, "edited")

    digests = {name: manifest.digest(content) for name, content in files.items()}
    if plan.write or plan.remove or digests != installed:
        plan.record = manifest.encode(files, outgoing)
    return plan


def _check_way(target: Path, name: str) -> None:
    path = target / name
    if path.is_dir():
        raise FacetsError(f"{path} is a folder, where Facets needs a file: move it away")
    if not path.resolve().is_relative_to(target.resolve()):
        raise FacetsError(f"{path} leads out of {target} through a link: move it away")
    for folder in PurePosixPath(name).parents:
        if (target / folder).is_file():
            raise FacetsError(f"{target / folder} is a file, where Facets needs a folder: move it")


def _check_writable(target: Path, plan: Plan) -> None:
    for path in (target, *(target / name for name in (*plan.write, *plan.remove))):
        if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
            raise FacetsError(f"{path} {_READ_ONLY if path == target else 'is read-only'}")


def _check_space(target: Path, plan: Plan, record_size: int) -> None:
    cluster = os.statvfs(target).f_frsize if hasattr(os, "statvfs") else _FAT_CLUSTER

    def on_disk(size: int) -> int:
        return -(-size // cluster) * cluster

    old = [target / name for name in (*plan.write, *plan.remove)]
    freed = sum(on_disk(path.stat().st_size) for path in old if path.exists())
    added = sum(on_disk(len(content)) for content in plan.write.values())
    # Directory entries take room too.
    folders = {folder for name in plan.write for folder in PurePosixPath(name).parents}
    needed = on_disk(record_size) + max(0, added - freed) + len(folders) * cluster
    free = shutil.disk_usage(target).free
    if needed > free:
        raise FacetsError(
            f"{target} is too full: Facets needs {needed:,} bytes of space and {free:,} are free. "
            "Nothing was changed"
        )


def _keep_copies(target: Path, names: list[str], report: Report) -> None:
    """Copies go on the PC: the drive is small, and no safe place while it is being written."""
    shelf = paths.user_data() / "replaced"
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d_%H%M%S_"), dir=shelf))
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            paths.write_through(folder / name, (target / name).read_bytes())
    except OSError as error:
        raise FacetsError(
            f"cannot keep a copy of your files in {shelf} ({error.strerror}). Nothing was changed"
        ) from None
    listed = sorted(names, key=lambda name: (name.endswith("py") and "/" in name, name))
    lines = listed[:_MAX_LISTED]
    if len(names) > _MAX_LISTED:
        lines.append(f"and {len(names) - _MAX_LISTED} more")
    report("\n  ".join([f"Kept a copy of each file that you added or edited in {folder}", *lines]))


def _apply(target: Path, plan: Plan, record: bytes) -> None:
    (target / paths.MANIFEST).parent.mkdir(parents=True, exist_ok=True)
    paths.write_atomically(target / paths.MANIFEST, record)
    for name in plan.remove:
        (target / name).unlink()
        for folder in PurePosixPath(name).parents[:-1]:
            with contextlib.suppress(OSError):  # it still holds something
                (target / folder).rmdir()
    for name, content in plan.write.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        paths.write_through(target / name, content)
    changed = (*plan.write, *plan.remove, paths.MANIFEST)
    for folder in {folder for name in changed for folder in PurePosixPath(name).parents}:
        _flush_folder(target / folder)


def _flush_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows cannot open a folder, and has no need to
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
