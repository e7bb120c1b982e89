"""`facets bundle`."""

import argparse
import io
import zipfile
from pathlib import Path

from facets_host import paths
from facets_host.errors import FacetsError
from facets_host.installer import manifest, source
from facets_host.installer.update import update


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="a folder, or a name ending in .zip")
    source.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    out: Path = args.out
    source.check_apart(out, args.origin)
    as_zip = out.suffix.lower() == ".zip" and not out.is_dir()
    if out.is_file() and not as_zip:
        raise FacetsError(f"{out} is a file: name a folder, or a file ending in .zip")
    if (out / paths.BACKUP).exists():
        raise FacetsError(
            f"{out} holds {paths.BACKUP}, which in a bundle would replace a player's own backup. "
            "Move it away or, for a handheld's drive, use `facets install`"
        )
    files = source.checked_files(args, compiled=not args.source)
    (out.parent if as_zip else out).mkdir(parents=True, exist_ok=True)
    if as_zip:
        paths.write_atomically(out, _zip({paths.MANIFEST: manifest.encode(files), **files}))
    else:
        update(out, files, print, ignore_space=args.ignore_space)
    print(f"Bundled {len(files)} files in {out}. Copy all that is inside it to CIRCUITPY.")
    return 0


def _zip(files: dict[str, bytes]) -> bytes:
    """Entries get no date, so the same files always make the same archive."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
