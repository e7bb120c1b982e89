"""The wheel works from any folder, and the root's code.py does not get in pytest's way."""

import json
import os
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

from facets_host import drive, paths


def test_the_wheel_carries_the_whole_game(tmp_path):
    (wheel,) = WheelBuilder(str(paths.HANDHELD)).build(directory=str(tmp_path))
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        assert not [name for name in archive.namelist() if "__pycache__" in name]
    carried = drive.files(compiled=False, source=tmp_path / "site/facets_host/handheld")
    assert carried == drive.files(compiled=False)

    (tmp_path / "move.toml").write_text("game = 'gems'\nkeys = 'auto:1'")
    result = subprocess.run(
        [sys.executable, "-m", "facets_host", "replay", "move.toml"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        check=True,
    )
    assert json.loads(result.stdout)["moves_left"] == 29
    assert (tmp_path / "site/facets_host/checks/stock.txt").is_file()
    assert (tmp_path / "site/facets_host/handheld/docs/example/sprites/lamps/icon.bmp").is_file()


def test_only_windows_on_arm_goes_without_the_compiler():
    project = tomllib.loads((paths.HANDHELD / "pyproject.toml").read_text())["project"]
    (compiler,) = [Requirement(line) for line in project["dependencies"] if "mpy-cross" in line]
    systems = [("win32", "ARM64"), ("win32", "AMD64"), ("darwin", "arm64"), ("linux", "x86_64")]
    wanted = [
        compiler.marker.evaluate({"sys_platform": system, "platform_machine": machine})
        for system, machine in systems
    ]
    assert wanted == [False, True, True, True]


def test_python_m_pytest_works_from_the_root():
    target = Path(__file__).with_name("test_scores.py")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", str(target)]
    result = subprocess.run(command, cwd=paths.HANDHELD, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
