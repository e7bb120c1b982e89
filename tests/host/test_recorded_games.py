"""Every replay in tests/replays/ ends as its [expect] table says."""

from pathlib import Path

import pytest

from facets_host import replay

FOLDER = Path(__file__).parent.parent / "replays"
# The VM's gates play only those in the top folder, which has the journey's fullest levels.
REPLAYS = sorted([*FOLDER.glob("*.toml"), *FOLDER.glob("journey/*.toml")])


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_replay_ends_as_expected(path):
    loaded = replay.load(path)
    outcome = replay.run(loaded)
    assert "Traceback" not in outcome.simulator.serial
    assert replay.mismatches(loaded.expect, outcome.state) == []
