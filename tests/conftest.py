"""Set-up shared by every test."""

import gc
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

# `python -m pytest` puts the root first on the path, where the handheld's code.py would shadow
# the standard library's `code` and start the game as soon as pdb is imported.
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT]

# Whole kinds of test that belong to `make gates`: all of Facets on the VM, and statistics over
# hundreds of games. Any other test can join them with `@pytest.mark.slow`.
SLOW = ("test_on_the_vm.py", "test_balance.py", "test_a_thousand_")
# These take a minute or so each. Left till last, they would keep all cores but one idle.
LONGEST = "test_twenty_shuffled_visits"


@pytest.fixture(scope="session")
def whole_drive(tmp_path_factory):
    """All of Facets, as source. A test that changes it must work on a copy."""
    from facets_host import drive  # here, as the path is put right first

    folder = tmp_path_factory.mktemp("drive")
    drive.build(folder, compiled=False)
    return folder


@pytest.fixture(scope="session")
def compiled_install():
    """Its files, by their paths on the drive."""
    from facets_host import drive

    return drive.files(compiled=True, report=pytest.fail)


def pytest_itemcollected(item):
    on_the_vm = {"facets", "vm"} <= set(getattr(item, "fixturenames", ()))
    if on_the_vm or any(part in item.nodeid for part in SLOW):
        item.add_marker(pytest.mark.slow)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: LONGEST not in item.nodeid)


def pytest_collection_finish():
    """Every start of a board makes garbage, and each collection would go through all the tests."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
