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

from facets_host import banded, paths
from facets_host.drive import Report
from facets_host.errors import FacetsError
from facets_host.installer import manifest
from facets_host.installer.progress import Progress

_FAT_CLUSTER = 1024  # on the PyGamer's drive; used where the system cannot be asked
_MAX_LISTED = 12
_READ_ONLY = "is read-only. Reset the board; if that does not help, see docs/installing.md"


@dataclass
class Plan:
    write: dict[str, bytes] = field(default_factory=dict)
    remove: list[str] = field(default_factory=list)
    keep: list[str] = field(default_factory=list)  # of those, what is the player's
    litter: list[str] = field(default_factory=list)  # macOS's files beside ours
    unchanged: int = 0
    record: bytes | None = None  # the manifest, if it needs writing


def update(
    target: Path,
    files: dict[str, bytes],
    report: Report,
    edited: dict[str, bytes] | None = None,
    ignore_space: bool = False,
) -> Plan:
    """The player's `edited` files take the place of ours, and are not recorded as ours."""
    plan = _plan(target, files, edited or {})
    if plan.record is None:
        _sweep(target, plan.litter)
    else:
        _carry_out(target, plan, report, ignore_space)
    return plan


def rewrite(target: Path, files: dict[str, bytes], report: Report) -> None:
    """Replaces some of the player's own files, and keeps a copy of each. Most of them shrink."""
    for name in files:
        _check_way(target, name)
    if files:
        keep = [name for name in files if (target / name).exists()]
        _carry_out(target, Plan(write=files, keep=keep), report, ignore_space=True)


def _carry_out(target: Path, plan: Plan, report: Report, ignore_space: bool) -> None:
    _check_writable(target, plan)
    if not ignore_space:
        _check_space(target, plan)
    if plan.keep:
        _keep_copies(target, plan.keep, report)
    try:
        _apply(target, plan)
    except OSError as error:
        if error.errno in (errno.EROFS, errno.EACCES):  # The second is how Windows says it.
            raise FacetsError(f"{target} {_READ_ONLY}") from None
        if error.errno == errno.ENOSPC:
            raise FacetsError(
                f"{target} is full. Make room on it, and then run the same command again"
            ) from None
        raise FacetsError(
            f"writing to {error.filename or target} failed ({error.strerror}). "
            "Running the same command again finishes the job"
        ) from None


def _plan(target: Path, files: dict[str, bytes], edited: dict[str, bytes]) -> Plan:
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
    for name, content in (files | edited).items():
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
    # So would a BMP be read in place of a PNG.
    shadows |= {sheet for name in files for sheet in banded.read_before(name)}
    wanted = {name.lower() for name in files | edited}  # the drive ignores case
    for name in sorted({*installed, *earlier, *shadows}):
        if name.lower() not in wanted and (target / name).is_file():
            _check_way(target, name)
            plan.remove.append(name)
            displace(name)
            outgoing.setdefault(name, "edited")

    litter = _companions([*files, *plan.remove, paths.MANIFEST])
    plan.litter = [name for name in litter if (target / name).is_file()]
    digests = {name: manifest.digest(content) for name, content in files.items()}
    if plan.write or plan.remove or digests != installed:
        plan.record = manifest.encode(files, outgoing)
    return plan


def _check_way(target: Path, name: str) -> None:
    path = target / name
    paths.check_links(path)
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


def _check_space(target: Path, plan: Plan) -> None:
    cluster = os.statvfs(target).f_frsize if hasattr(os, "statvfs") else _FAT_CLUSTER

    def on_disk(size: int) -> int:
        return -(-size // cluster) * cluster

    old = [target / name for name in (*plan.write, *plan.remove, *plan.litter)]
    freed = sum(on_disk(path.stat().st_size) for path in old if path.exists())
    added = sum(on_disk(len(content)) for content in plan.write.values())
    # Directory entries take room too.
    folders = {folder for name in plan.write for folder in PurePosixPath(name).parents}
    needed = on_disk(len(plan.record or b"")) + max(0, added - freed) + len(folders) * cluster
    free = shutil.disk_usage(target).free
    if needed > free:
        raise FacetsError(
            f"{target} is too full: Facets needs {needed:,} bytes of space and {free:,} are free. "
            "Nothing was changed. macOS can get that figure wrong: --ignore-space tries anyway"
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


def _apply(target: Path, plan: Plan) -> None:
    _sweep(target, plan.litter)
    if plan.record is not None:
        (target / paths.MANIFEST).parent.mkdir(parents=True, exist_ok=True)
        paths.write_atomically(target / paths.MANIFEST, plan.record)
        _sweep(target, _companions([paths.MANIFEST]))
    for name in plan.remove:
        (target / name).unlink()
        for folder in PurePosixPath(name).parents[:-1]:
            with contextlib.suppress(OSError):  # it still holds something
                (target / folder).rmdir()
    with contextlib.closing(Progress(len(plan.write))) as progress:
        for name, content in plan.write.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            paths.write_through(target / name, content)
            _sweep(target, _companions([name]))  # at once, or they could fill the drive first
            progress.advance()
    changed = (*plan.write, *plan.remove, paths.MANIFEST)
    for folder in {folder for name in changed for folder in PurePosixPath(name).parents}:
        _flush_folder(target / folder)


def _companions(names: list[str]) -> list[str]:
    """On a FAT drive, macOS puts a file of 4 KB beside each file and folder that it writes."""
    places = {place for name in names for place in (Path(name), *Path(name).parents[:-1])}
    return sorted(place.with_name(f"._{place.name}").as_posix() for place in places)


def _sweep(target: Path, names: list[str]) -> None:
    for name in names:
        with contextlib.suppress(OSError):  # There is none, or it may as well stay.
            (target / name).unlink()


def _flush_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows cannot open a folder, and has no need to
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
