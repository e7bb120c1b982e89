"""The simulator starts, reloads and loses power as the firmware does."""

import pytest

from facets_host import paths
from facets_host.errors import FacetsError
from facets_host.simulator import Simulator

RELOAD_ONCE = """
    import alarm, board, digitalio, helper, microcontroller, supervisor
    digitalio.DigitalInOut(board.SPEAKER_ENABLE)
    helper.runs += 1
    print("code", helper.runs, board.DISPLAY.brightness, alarm.sleep_memory[0:2] == b"hi")
    if microcontroller.nvm[0]:
        microcontroller.nvm[0] = 0
        alarm.sleep_memory[0:2] = b"hi"
        board.DISPLAY.brightness = 0.5
        supervisor.reload()
"""
WRITE_A_FILE = """
    import storage
    storage.remount("/", readonly=False)
    with open("data.bin", "r+b") as file:
        file.write(b"n" * 8192)
"""


def test_a_reload_skips_boot_py_and_keeps_only_brightness_and_sleep_memory(scripts):
    drive = scripts(boot="print('boot')", code=RELOAD_ONCE, helper="runs = 0")
    assert Simulator(drive=drive).serial == "boot\ncode 1 1.0 False\ncode 1 0.5 True\n"


def test_sleep_memory_can_be_made_to_fail(scripts):
    simulator = Simulator(drive=scripts(code=RELOAD_ONCE, helper="runs = 0"))
    simulator.machine.keeps_sleep_memory = False
    simulator.machine.nvm[0] = 1  # reload once more
    simulator.power_cycle()
    assert simulator.state()["message"] == "code 1 0.5 False"


def test_endless_reloading_is_an_error_and_not_a_hang(scripts):
    with pytest.raises(FacetsError, match="restarts for ever"):
        Simulator(drive=scripts(code="import supervisor; supervisor.reload()"))


def test_safe_mode_runs_only_safemode_py_until_it_resets(scripts):
    safemode = """
        import microcontroller, supervisor, time
        if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
            time.sleep(2)
            microcontroller.reset()
    """
    simulator = Simulator(drive=scripts(code="print('code')", safemode=safemode))
    simulator.power_cycle("HARD_FAULT")
    assert "safe mode" in simulator.state()["message"]
    simulator.power_cycle("BROWNOUT")
    assert simulator.state()["message"] == "code"


def test_a_crash_shows_its_traceback_on_the_panel(scripts):
    simulator = Simulator(drive=scripts(code="import helper", helper="\n1 / 0"))
    state = simulator.state()
    assert state["screen"] == "error"
    assert 'File "helper.py", line 2' in state["message"]
    assert simulator.image().getbbox() is not None


@pytest.mark.parametrize("module", ["typing", "pathlib", "dataclasses", "numpy"])
def test_modules_that_the_board_lacks_cannot_be_imported(scripts, module):
    assert f"no module named '{module}'" in Simulator(drive=scripts(code=f"import {module}")).serial


def test_the_tick_counter_wraps_65_seconds_after_power_on(scripts):
    code = """
        import supervisor, time
        print(supervisor.ticks_ms())
        time.sleep(0.01)
        print(supervisor.ticks_ms())
    """
    simulator = Simulator(drive=scripts(code=code), uptime_ms=65_530)
    simulator.keys("lag:5 wait:1")
    assert simulator.serial.split() == [str(2**29 - 6), "9"]


@pytest.mark.parametrize("pages", [0, 1, 15, 16])
def test_a_cut_leaves_nvm_erased_after_the_last_page_written(scripts, pages):
    code = "import microcontroller, time; time.sleep(0); microcontroller.nvm[0] = 1"
    simulator = Simulator(drive=scripts(code=code), save=b"\1" * 8192)
    simulator.cut_power("nvm", pages)
    simulator.keys("wait:3")
    assert simulator.state()["screen"] == "off"
    assert simulator.nvm == b"\1" * 512 * pages + b"\xff" * 512 * (16 - pages)
    assert simulator.nvm_writes == 1


def test_a_cut_spoils_only_the_drive_sector_being_written(bare, scripts):
    drive = scripts(boot=WRITE_A_FILE)
    (drive / "data.bin").write_bytes(b"o" * 8192)
    bare.cut_power("drive", 3)
    bare.power_cycle()
    assert not bare.powered
    assert (drive / "data.bin").read_bytes() == b"n" * 1536 + b"\xff" * 2560 + b"o" * 4096
    bare.power_cycle()
    assert (drive / "data.bin").read_bytes() == b"n" * 8192


def test_the_drive_is_read_only_unless_boot_py_remounts_it(scripts):
    assert "Read-only" in Simulator(drive=scripts(code="open('x', 'w')")).serial
    assert "Cannot remount" in Simulator(drive=scripts(code=WRITE_A_FILE)).serial


def test_paths_cannot_leave_the_drive(bare, tmp_path):
    (tmp_path / "outside.txt").write_text("private")
    assert not bare.drive.is_file("../outside.txt")
    assert not bare.drive.is_file(str(tmp_path / "outside.txt"))


def test_the_backup_is_never_written_among_our_own_files():
    with Simulator(paint=False) as simulator:
        simulator.start("gems")
        simulator.keys("start settle")
        simulator.power_cycle()
        assert simulator.drive.read(paths.BACKUP) == simulator.nvm
        assert "pyproject.toml" not in simulator.drive.listdir("/")
    assert not (paths.HANDHELD / "saves").exists()


WINDS_DOWN = """
import supervisor, time
try:
    time.sleep(0.01)
    supervisor.reload()
finally:
    time.sleep(0.1)
    print("wound down")
"""


def test_sleeping_on_the_way_to_a_reload_takes_time_but_no_tick(scripts):
    with Simulator(drive=scripts(code=WINDS_DOWN), settle=False) as simulator:
        simulator.tick(2)
        assert simulator.serial.count("wound down") == 2
        assert simulator.machine.elapsed_ms == 2 * (10 + 100 + 22)


def test_a_power_cut_does_not_wait_for_a_program_to_wind_down(scripts):
    with Simulator(drive=scripts(code=WINDS_DOWN), settle=False) as simulator:
        simulator.tick()
        pins = simulator.machine.pins
    assert simulator.serial.count("wound down") == 1
    assert simulator.machine.pins is not pins  # The script has ended.
