"""The stand-ins have the firmware's signatures, and refuse what it refuses."""

import array
import io
import subprocess
import sys

import pytest

from facets_host import paths
from facets_host.simulator import Simulator

STUBBED = (
    "alarm analogio audiocore audioio bitmaptools digitalio keypad microcontroller "
    "neopixel_write storage supervisor synthio"
)
STUBTEST = """
import sys
from mypy import stubtest
from facets_host.simulator import Simulator

simulator = Simulator(drive=".")
for name in sys.argv[1:]:
    sys.modules[name] = simulator.module(name)
sys.modules["supervisor"].reload = lambda invented: None  # to show that the check can fail
stubtest.test_stubs(stubtest.parse_options(["--concise", *sys.argv[1:]]))
"""
# A stand-in may leave out what Facets does not use, and may be made of other stuff than C.
ACCEPTED = (
    "is not present at runtime",
    "is not a package",
    "synthio.Note.__init__ is inconsistent, runtime does not have parameter",
    "synthio.Synthesizer.__init__ is inconsistent, runtime does not have parameter",
    "TYPE_CHECKING",
    "__eq__",
    '"drive_mode" has a default value of type None',
    "Reason.__",
    "metaclass differs",
    "__all__",
    "is read-only at runtime",
    "@disjoint_base",
    "cannot be subclassed at runtime",
)
# The stubs are wrong about these: the firmware has defaults, takes a frequency with no keyword, and
# has its own kinds of memory.
STUB_FAULTS = (
    'synthio.Note.__init__ is inconsistent, runtime parameter "frequency" is not keyword-only',
    "bitmaptools.rotozoom is inconsistent, runtime",
    "microcontroller.nvm ",
    "alarm.sleep_memory ",
)


def test_signatures_agree_with_circuitpython_stubs(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(paths.PACKAGE.parent))
    command = [sys.executable, "-c", STUBTEST, *STUBBED.split()]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    faults = [
        line
        for line in result.stdout.splitlines()
        if not any(text in line for text in ACCEPTED) and not line.startswith(STUB_FAULTS)
    ]
    assert [fault.split()[0] for fault in faults] == ["supervisor.reload"], "\n".join(faults)


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("grid[0] = 4", ValueError),
        ("grid[-1, 0] = 0", IndexError),
        ("grid[3, 0] = 0", IndexError),
        ("grid[6]", IndexError),
        ("grid.x = 1.5", TypeError),
        ("bitmap[8, 0] = 1", IndexError),
        ("bitmap[0] = 4", ValueError),
        ("bitmap.fill(4)", ValueError),
        ("palette[4] = 0", IndexError),
        ("palette.make_transparent(-1)", ValueError),
        ("displayio.Group().append(grid); displayio.Group().append(grid)", ValueError),
        ("displayio.TileGrid(bitmap, pixel_shader=palette, tile_width=3)", ValueError),
        ("bitmaptools.blit(bitmap, bitmap, -1, 0)", ValueError),
        ("bitmaptools.blit(bitmap, displayio.Bitmap(1, 1, 16), 0, 0)", ValueError),
        ("bitmaptools.fill_region(bitmap, 0, 0, 9, 1, 1)", ValueError),
        ("bitmaptools.readinto(bitmap, io.BytesIO(bytes(63)), 8)", EOFError),
        ("board.DISPLAY.bus.send(0x2A, bytes([0, 0, 0, 160]))", ValueError),
        ("board.DISPLAY.brightness = 2", ValueError),
        ("microcontroller.nvm[0:2] = b'abc'", ValueError),
        ("microcontroller.nvm[8192]", IndexError),
        ("memoryview(microcontroller.nvm)", TypeError),
        ("audioio.AudioOut(board.SPEAKER); audioio.AudioOut(board.A0)", ValueError),
        ("audioio.AudioOut(board.NEOPIXEL)", ValueError),
        ("audiocore.RawSample(array.array('f', [0]))", ValueError),
        ("audioio.AudioOut(board.A0).pause()", RuntimeError),
        ("synthio.Note(frequency=-1)", ValueError),
        ("synthio.Note(frequency=1, waveform=array.array('H', [0, 1]))", ValueError),
        ("synthio.Note(frequency=1, envelope=(0, 0, 0, 1, 1))", TypeError),
        ("synthio.Envelope(sustain_level=2)", ValueError),
        ("synthio.Synthesizer(channel_count=3)", ValueError),
        ("digitalio.DigitalInOut(board.NEOPIXEL).value = True", AttributeError),
        ("time.sleep(-1)", ValueError),
    ],
)
def test_what_the_firmware_refuses_is_refused(bare, statement, error):
    names = "audiocore audioio bitmaptools board digitalio displayio microcontroller synthio time"
    scope = {name: bare.module(name) for name in names.split()} | {"array": array, "io": io}
    exec("bitmap = displayio.Bitmap(8, 8, 4); palette = displayio.Palette(4)", scope)
    scope["grid"] = scope["displayio"].TileGrid(
        scope["bitmap"],
        pixel_shader=scope["palette"],
        width=3,
        height=2,
        tile_width=4,
        tile_height=4,
    )
    with pytest.raises(error):
        exec(statement, scope)


def make_keys(simulator, count):
    board = simulator.module("board")
    return simulator.module("keypad").ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=count,
        value_when_pressed=True,
    )


@pytest.mark.parametrize(("board", "numbers"), [("pygamer", [1, 1]), ("pybadge", [1, 1, 7])])
def test_only_a_pybadge_has_directions_on_its_shift_register(scripts, board, numbers):
    simulator = Simulator(board, drive=scripts())
    events = make_keys(simulator, 8).events
    simulator.keys("+a -a +left")
    event = simulator.module("keypad").Event()
    assert [event.key_number for _ in iter(lambda: events.get_into(event), False)] == numbers
    assert hasattr(simulator.module("board"), "JOYSTICK_X") == (board == "pygamer")


def test_the_65th_unread_key_event_overflows_the_queue(bare):
    events = make_keys(bare, 4).events
    bare.keys("+a -a " * 32)
    assert not events.overflowed
    bare.keys("+b")
    assert (events.overflowed, len(events)) == (True, 64)


def test_the_stick_follows_the_later_of_two_opposite_keys(bare):
    stick = bare.module("analogio").AnalogIn(bare.module("board").JOYSTICK_X)
    readings = []
    for word in ("+left", "+right", "-right", "-left"):
        bare.keys(word)
        readings.append(stick.value)
    assert readings == [0, 65535, 0, 32768]
    bare.machine.controls.raw_stick = (123, 0)
    assert stick.value == 123


def test_the_battery_pin_sees_half_the_cell(bare):
    bare.machine.battery_volts = 3.3
    assert bare.module("analogio").AnalogIn(bare.module("board").A6).value == 32768


def test_a_stereo_output_holds_both_pins_until_it_is_let_go(bare):
    board, audio_out = bare.module("board"), bare.module("audioio").AudioOut
    with pytest.raises(ValueError, match="Invalid pin"):
        audio_out(board.A0, right_channel=board.A6)
    out = audio_out(board.A0, right_channel=board.A1)
    with pytest.raises(ValueError, match="A1 in use"):
        audio_out(board.A1)
    out.deinit()
    audio_out(board.A0, right_channel=board.A1)


def test_a_build_can_lack_a_module(scripts):
    with Simulator(drive=scripts(code="import fontio")) as simulator:
        assert simulator.serial == ""
        simulator.machine.missing_modules.add("fontio")
        simulator.power_cycle()
        assert "no module named 'fontio'" in simulator.serial
