"""The sheets that a player has edited on the drive itself, which an install leaves there."""

from collections.abc import Iterator
from pathlib import Path

from facets_host import banded, drive, sheets
from facets_host.drive import Report
from facets_host.errors import FacetsError
from facets_host.installer import manifest


def edited_sheets(target: Path, files: dict[str, bytes], report: Report) -> dict[str, bytes]:
    """Returns those that can stay, as the board reads them.

    One gives way if it cannot be used, or if the install has a newer picture for its place.
    """
    installed, earlier = manifest.read(target)
    found = {name.lower(): path for name, path in drive.origins(target).items()}
    kept = {}
    for name, ours, is_same in _places(files, installed):
        path = found.get(name.lower())
        if path is None:
            continue
        own_name = path.relative_to(target).as_posix()
        data = path.read_bytes()
        if data == ours or manifest.digest(data) in (installed.get(own_name), earlier.get(name)):
            continue
        notes: list[str] = []
        try:
            sheet = sheets.for_the_board(own_name, path, notes.append)
            _check_size(own_name, sheet, ours)
        except FacetsError as error:
            report(f"{error}, so the original is used.")
            continue
        # With no record, a sheet that needs no converting may just be another release's.
        if sheet != data if is_same is None else is_same:
            kept[name] = sheet
            is_news = not (target / name).is_file() or (target / name).read_bytes() != sheet
            report(" ".join([f"Left your {own_name} on the drive.", *notes * is_news]))
    return kept


def _places(
    files: dict[str, bytes], installed: dict[str, str]
) -> Iterator[tuple[str, bytes, bool | None]]:
    """Each BMP that a player may have, and our picture for it.

    With them is whether that is the picture that was installed last, or None with no record.
    """
    for name, ours in files.items():
        is_same = installed[name] == manifest.digest(ours) if name in installed else None
        if name.lower().endswith(".bmp"):
            yield name, ours, is_same
        for sheet in banded.read_before(name):
            if sheet not in files:
                yield sheet, banded.to_bmp(ours), True if installed else None


def _check_size(name: str, sheet: bytes, ours: bytes) -> None:
    (width, height), wanted = sheets.size(sheet), sheets.size(ours)
    is_stack = Path(name).stem.lower() in sheets.STACKS
    if width != wanted[0] or (height < wanted[1] if is_stack else height != wanted[1]):
        raise FacetsError(f"{name} is {width}x{height}, but must be {wanted[0]}x{wanted[1]}")
