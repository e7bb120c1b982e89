"""Where the handheld's files are, in a checkout and in an installed wheel."""

import errno
import importlib
import importlib.metadata
import os
import sys
from pathlib import Path
from types import ModuleType

import platformdirs

from facets_host.errors import FacetsError

PACKAGE = Path(__file__).resolve().parent
HANDHELD = PACKAGE / "handheld" if (PACKAGE / "handheld").is_dir() else PACKAGE.parent.parent

SCRIPTS = ("boot.py", "safemode.py", "code.py")
FOLDERS = ("lib", "sprites", "sounds")
BACKUP = "saves/backup.bin"
MANIFEST = "lib/facets/manifest.json"

_DISPLAY_TEXT = "adafruit-circuitpython-display-text"


def release() -> str:
    try:
        return importlib.metadata.version("facets")
    except importlib.metadata.PackageNotFoundError:
        return "(not installed)"


def user_data() -> Path:
    return platformdirs.user_data_path("facets", appauthor=False)


def display_text_files() -> dict[str, Path]:
    """Returns the installed files of adafruit_display_text that the game needs, by drive path."""
    package = importlib.metadata.distribution(_DISPLAY_TEXT)
    found = {}
    for file in package.files or ():
        if file.name == "LICENSE":
            found["lib/adafruit_display_text/LICENSE.txt"] = Path(file.locate())
        elif file.name in ("__init__.py", "label.py"):
            found[f"lib/adafruit_display_text/{file.name}"] = Path(file.locate())
    return found


def pure_module(name: str) -> ModuleType:
    """Imports one of the handheld's modules that needs no hardware, such as its save record."""
    library = str(HANDHELD / "lib")
    if library not in sys.path:
        sys.path.append(library)
    return importlib.import_module(name)


def is_clone(folder: Path) -> bool:
    return (folder / "tools/facets_host").is_dir()


def check_links(path: Path, may_be_new: bool = False) -> None:
    """Refuses a path that goes through a broken link. With `may_be_new`, its end may dangle."""
    for step in (*reversed(path.parents), path):
        if step.is_symlink():
            try:
                step.stat()
            except OSError as error:
                if error.errno == errno.ELOOP:
                    raise FacetsError(f"{step} is a link in a loop: remove it") from None
                if not (may_be_new and step == path and path.resolve().parent.is_dir()):
                    raise FacetsError(f"{step} is a link that leads nowhere: remove it") from None


def write_atomically(path: Path, data: bytes) -> None:
    """Replaces a file so that a crash leaves the old content or the new, never a part."""
    path = path.resolve()
    if path.exists() and not path.is_file():  # a device such as /dev/null must stay what it is
        path.write_bytes(data)
        return
    partial = path.with_name(f".{path.name}.partial")
    try:
        write_through(partial, data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_through(path: Path, data: bytes) -> None:
    """Writes a file and waits until the disk has it."""
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
