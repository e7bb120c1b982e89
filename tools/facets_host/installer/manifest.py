"""The record on a drive of what was installed, by which Facets knows its own files.

It is written before any other file and also lists what is about to be replaced or removed. So
wherever an install is cut off, the next one knows every whole file that it finds.
"""

import hashlib
import json
from pathlib import Path, PurePosixPath

from facets_host import paths

_SECTIONS = ("files", "outgoing")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def encode(files: dict[str, bytes], outgoing: dict[str, str] | None = None) -> bytes:
    digests = {name: digest(content) for name, content in files.items()}
    return json.dumps({"files": digests, "outgoing": outgoing or {}}, indent=0).encode()


def read(drive: Path) -> tuple[dict[str, str], dict[str, str]]:
    """Returns the digests of the installed and the outgoing files. A damaged record has none."""
    try:
        record = json.loads((drive / paths.MANIFEST).read_bytes())
        files, outgoing = (
            {name: str(value) for name, value in record[section].items() if _may_be_ours(name)}
            for section in _SECTIONS
        )
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {}, {}
    return files, outgoing


def _may_be_ours(name: str) -> bool:
    parts = PurePosixPath(name).parts
    if len(parts) < 2:
        return name in paths.SCRIPTS
    return parts[0] in paths.FOLDERS and ".." not in parts and not set(name) & set("\\:\0")
