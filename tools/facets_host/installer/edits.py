"""The sheets that a player has edited on the drive itself, which an install leaves there."""

from pathlib import Path

from facets_host import drive, sheets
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
    for name, ours in files.items():
        path = found.get(name.lower())
        if path is None or not name.lower().endswith(".bmp"):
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
        if installed[name] == manifest.digest(ours) if name in installed else sheet != data:
            kept[name] = sheet
            is_news = not (target / name).is_file() or (target / name).read_bytes() != sheet
            report(" ".join([f"Left your {own_name} on the drive.", *notes * is_news]))
    return kept


def _check_size(name: str, sheet: bytes, ours: bytes) -> None:
    (width, height), wanted = sheets.size(sheet), sheets.size(ours)
    is_stack = Path(name).stem.lower() in sheets.STACKS
    if width != wanted[0] or (height < wanted[1] if is_stack else height != wanted[1]):
        raise FacetsError(f"{name} is {width}x{height}, but must be {wanted[0]}x{wanted[1]}")
