"""Fetches Debian's 32-bit MicroPython into a folder of its own, leaving the system untouched."""

import functools
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import platformdirs

SUITE = "trixie"
PACKAGES = ("micropython", "libc6", "libffi8", "libmbedcrypto16", "libmbedtls21", "libmbedx509-7")
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


class UnavailableError(Exception):
    """The VM cannot be had on this machine. The message says why."""


def home() -> Path:
    """Where the VM is kept: .vm/ in a checkout, else the user's cache folder."""
    root = Path(__file__).resolve().parents[3]
    if (root / "pyproject.toml").is_file() and (root / "lib" / "facets").is_dir():
        return root / ".vm"
    return platformdirs.user_cache_path("facets") / "vm"


@functools.cache
def command() -> tuple[str, ...]:
    """The command that starts the VM, which is fetched first if need be."""
    if sys.platform != "linux" or platform.machine() not in ("x86_64", "i386", "i686"):
        raise UnavailableError("the 32-bit VM runs only on x86 Linux")
    root = home() / SUITE
    if not root.is_dir():
        fetch(root)
    libraries = root / "usr/lib/i386-linux-gnu"
    loader, program = libraries / "ld-linux.so.2", root / "usr/bin/micropython"
    start = (str(loader), "--library-path", str(libraries), str(program))
    _run(*start, "-c", "pass", doing=f"start the 32-bit VM in {root}")
    return start


def fetch(root: Path) -> None:
    """Unpack the VM at `root`. It appears whole or not at all, however many processes ask."""
    if not (shutil.which("apt-get") and shutil.which("dpkg") and KEYRING.is_file()):
        raise UnavailableError("fetching the 32-bit VM needs apt-get, dpkg and Debian's keyring")
    import fcntl  # Windows has none, and must still be able to import this module.

    try:
        root.parent.mkdir(parents=True, exist_ok=True)
        with (root.parent / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not root.is_dir():
                with tempfile.TemporaryDirectory(dir=root.parent) as scratch:
                    _download(Path(scratch)).rename(root)
    except OSError as error:
        raise UnavailableError(f"cannot keep the 32-bit VM in {root.parent}: {error}") from error


def debian_mirror(targets: str) -> str:
    """Pick Debian's main archive from lines of `label|address`, as apt lists its sources.

    Before the first `apt-get update` there are no labels, so the usual path has to do.
    """
    sources = [line.partition("|")[::2] for line in targets.splitlines()]
    found = [address for label, address in sources if label == "Debian"]
    found += [address for _, address in sources if address.rstrip("/").endswith("/debian")]
    if not found:
        raise UnavailableError("this machine's apt sources name no Debian mirror for the 32-bit VM")
    return found[0]


def _download(scratch: Path) -> Path:
    listing = ("apt-get", "indextargets", "--format", "$(LABEL)|$(REPO_URI)")
    doing = "list the apt sources"
    mirror = debian_mirror(
        _run(*listing, doing=doing) + _run(*listing, "--no-release-info", doing=doing)
    )
    for folder in ("lists/partial", "cache/archives/partial", "none"):
        (scratch / folder).mkdir(parents=True)
    (scratch / "status").touch()
    (scratch / "sources.list").write_text(f"deb [signed-by={KEYRING}] {mirror} {SUITE} main\n")
    private = {
        "Dir::Etc::SourceList": scratch / "sources.list",
        "Dir::Etc::SourceParts": scratch / "none",
        "Dir::State::Lists": scratch / "lists",
        "Dir::State::status": scratch / "status",
        "Dir::Cache": scratch / "cache",
        "APT::Architecture": "i386",
        "APT::Architectures": "i386",
        "APT::Update::Error-Mode": "any",
        "Acquire::Languages": "none",
    }
    apt = ["apt-get", *(f"-o{name}={value}" for name, value in private.items())]
    _run(*apt, "update", doing=f"read Debian {SUITE}'s package list")
    _run(*apt, "download", *PACKAGES, doing="download the 32-bit VM", folder=scratch)
    for package in scratch.glob("*.deb"):
        _run("dpkg", "-x", str(package), str(scratch / "root"), doing=f"unpack {package.name}")
    return scratch / "root"


def _run(*words: str, doing: str, folder: Path | None = None) -> str:
    try:
        done = subprocess.run(words, cwd=folder, capture_output=True, text=True, timeout=300)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UnavailableError(f"could not {doing}: {error}") from error
    if done.returncode:
        last_line = done.stderr.strip().rpartition("\n")[2]
        raise UnavailableError(f"could not {doing}: {last_line}")
    return done.stdout


if __name__ == "__main__":
    try:
        print(*command())
    except UnavailableError as reason:
        sys.exit(str(reason))
