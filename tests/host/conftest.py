"""Fixtures for the tests of the `facets` command."""

import shutil
import textwrap
from types import SimpleNamespace

import pytest

from facets_host import cli, drive, paths
from facets_host.simulator import Simulator


@pytest.fixture(autouse=True)
def user_data(tmp_path, monkeypatch):
    """No test may touch the real user's save."""
    folder = tmp_path / "user-data"
    monkeypatch.setattr(paths, "user_data", lambda: folder)
    return folder


@pytest.fixture
def facets(capsys):
    """Runs the command, and returns its status, out and err."""

    def run(*arguments):
        status = cli.main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def refused(facets):
    """Runs the command, which must exit 2 with one line, and returns that line."""

    def run(*arguments):
        result = facets(*arguments)
        assert result.status == 2
        assert len(result.err.splitlines()) == 1
        return result.err

    return run


@pytest.fixture
def bundle(whole_drive, tmp_path, monkeypatch):
    """All of Facets, as source. For speed, nothing is compiled."""
    monkeypatch.setattr(drive, "find_compiler", lambda: None)
    return shutil.copytree(whole_drive, tmp_path / "bundle")


@pytest.fixture
def scripts(tmp_path):
    """Writes small scripts, such as code="...", to a drive and returns its folder."""

    def write(**sources):
        folder = tmp_path / "scripts"
        folder.mkdir(exist_ok=True)
        for name, source in sources.items():
            (folder / f"{name}.py").write_text(textwrap.dedent(source))
        return folder

    return write


@pytest.fixture
def bare(scripts):
    """A board with nothing to run, whose modules a test can use through `.module`."""
    with Simulator(drive=scripts(), listen=True) as simulator:
        yield simulator
