"""The VM's stand-ins against the firmware: weights, refusals, signatures, pixels and reloads."""

import ast
import importlib.metadata
from pathlib import Path

import pytest

from facets_host import paths
from facets_host.rig import dialect
from facets_host.rig.board import Board
from facets_host.rig.frames import MeteredBoard
from facets_host.simulator import Simulator

SETUP = """
import time, gc, board, bitmaptools, microcontroller, storage
import analogio, audiocore, audioio, digitalio, keypad, neopixel_write, synthio
from array import array
from displayio import Bitmap, Group, Palette, TileGrid
sheet, ink = Bitmap(32, 16, 16), Palette(16)
wave = bytearray(8)
def stereo(): return audioio.AudioOut(board.A0, right_channel=board.A1)
def synth(): return synthio.Synthesizer(sample_rate=11025, channel_count=2)
def envelope(n): return synthio.Envelope(attack_time=n / 9, decay_time=n / 7, sustain_level=n / 100)
def streaming(source): out = stereo(); out.play(source); return out
def buttons():
    return keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH, key_count=4, value_when_pressed=True)
def spent(device): device.deinit(); return device
def grid(**more): return TileGrid(sheet, pixel_shader=ink, tile_width=8, tile_height=8, **more)
"""


def weight_of(program, thing):
    code = f"{SETUP}\nkept = [None] * 101\nfor n in range(101):\n kept[n] = {thing}\n time.sleep(0)"
    with Board(program(code).source) as board:
        before = board.evaluate("alive()")
        board.run(100)
        return (board.evaluate("alive()") - before) / 100


@pytest.mark.parametrize(
    ("thing", "native", "excess"),
    [
        ("grid()", 96, 0),
        ("grid(width=7, height=7)", 160, 0),
        ("Group()", 80, 0),
        ("Palette(16)", 272, 0),
        ("Palette(2)", 48, 16),
        ("Bitmap(112, 112, 16)", 6320, 32),
        ("Bitmap(112, 16, 65536)", 3632, 32),
        ("envelope(n)", 32, 0),
        ("synthio.Note(frequency=n)", 128, 0),
        ("synth()", 2384, 0),
        ("spent(stereo())", 192, 0),
        ("spent(streaming(synth()))", 192 + 2048, 0),
    ],
)
def test_weighs_what_the_native_object_does(program, thing, native, excess):
    assert weight_of(program, thing) == pytest.approx(native + excess, abs=4)


@pytest.mark.parametrize(
    ("thing", "weight"),
    [
        ("keypad.Event()", 48),
        ("audiocore.RawSample(wave)", 32),
        ("spent(analogio.AnalogIn(board.A6))", 32),
        ("spent(digitalio.DigitalInOut(board.NEOPIXEL))", 32),
        ("spent(buttons())", 608),
    ],
)
def test_a_device_weighs_no_more_than_its_few_attributes(program, thing, weight):
    assert weight_of(program, thing) == pytest.approx(weight, abs=8)


def test_calls_that_allocate_nothing_on_the_board_allocate_nothing_here(looping):
    setup = SETUP + (
        "light, grb = digitalio.DigitalInOut(board.NEOPIXEL), bytearray(15)\n"
        "cells, group, event = grid(width=3), Group(), keypad.Event()\n"
        "out, note = stereo(), audiocore.RawSample(wave)\n"
        "stick, strip = analogio.AnalogIn(board.JOYSTICK_X), Bitmap(8, 8, 65536)\n"
        "keys = buttons()"
    )
    step = """
        cells[1] = cells[2]; cells.x += 1; cells.hidden = False; cells.flip_x = True
        group.append(cells); group.y = n; group.remove(cells)
        ink[1] = n; ink.make_transparent(0); sheet[3] = sheet[4]; sheet.fill(1)
        bitmaptools.blit(sheet, sheet, 0, 0, x1=8); bitmaptools.fill_region(sheet, 0, 0, 2, 2, 1)
        bitmaptools.rotozoom(strip, sheet, angle=0.5); board.DISPLAY.bus.send(0x2C, strip)
        out.play(note); stick.value; keys.events.get_into(event); supervisor.ticks_ms()
        event.pressed; note.sample_rate = 9000; light.switch_to_output(); light.value = True
        neopixel_write.neopixel_write(light, grb)
    """
    with MeteredBoard(looping(step, setup)) as board:
        board.set_key("a", True)
        board.run(3)
        assert [frame.allocated for frame in board.frames[1:]] == [0, 0, 0], board.serial


def test_playing_the_synthesizer_allocates_nothing(looping):
    setup = SETUP + (
        "source, note, shape = synth(), synthio.Note(frequency=440), envelope(1)\n"
        "out, cycle = streaming(source), memoryview(array('h', range(16)))[8:]"
    )
    step = """
        note.waveform = cycle; note.envelope = shape; note.frequency = 200 + n; note.bend = -4
        note.amplitude = 0.5; note.panning = -1
        source.press(note); source.release(note); source.release_all()
        out.playing; out.pause(); out.paused; out.resume(); out.stop(); out.play(source)
    """
    with MeteredBoard(looping(step, setup)) as board:
        board.run(3)
        assert [frame.allocated for frame in board.frames[1:]] == [0, 0, 0]
        assert not board.serial


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("grid()[0] = 8", "ValueError: Tile index out of bounds"),
        (
            "TileGrid(sheet, pixel_shader=ink, tile_width=1, tile_height=1)[0] = 256",
            "must be 0-255",
        ),
        ("grid(width=2)[-1] = 0", "IndexError"),
        ("grid(width=2, height=2)[2, 0] = 0", "IndexError"),
        ("grid().x = 1.5", "TypeError"),
        ("TileGrid(sheet, pixel_shader=ink, tile_width=5)", "must exactly divide"),
        ("grid().bitmap = Bitmap(8, 8, 2)", "same size"),
        ("sheet[32, 0] = 1", "IndexError"),
        ("sheet[0] = 16", "ValueError"),
        ("ink[16] = 0", "IndexError"),
        ("one = grid(); Group().append(one); Group().append(one)", "already in a group"),
        ("Group(scale=0)", "ValueError"),
        ("bitmaptools.blit(sheet, sheet, -1, 0)", "ValueError"),
        ("bitmaptools.blit(sheet, Bitmap(1, 1, 256), 0, 0)", "palette too large"),
        ("bitmaptools.readinto(Bitmap(200, 200, 16), open('code.py', 'rb'), 4)", "EOFError"),
        ("microcontroller.nvm[0:4] = b'abc'", "different lengths"),
        ("open('new.txt', 'w')", "OSError: 30"),
        ("storage.remount('/')", "RuntimeError"),
        ("stereo(); audioio.AudioOut(board.SPEAKER)", "A0 in use"),
        ("stereo().pause()", "RuntimeError: Not playing"),
        ("synthio.Note(frequency=40000)", "must be 0-32767"),
        ("synthio.Note(frequency=1).waveform = wave", "array of type 'h'"),
        ("spent(buttons()).reset()", "deinitialized"),
        ("time.ticks_ms()", "AttributeError"),
    ],
)
def test_refuses_what_the_firmware_refuses(program, statement, error):
    with Board(program(SETUP + statement).source) as board:
        assert error in board.serial.splitlines()[-1]


def test_writes_the_pixels_that_the_simulator_does(program):
    drawing = program(
        SETUP
        + """
for bits in (1, 2, 4, 8):
    for colours in (1 << bits, 256):
        for reverse in (False, True):
            small = Bitmap(5, 3, colours)
            with open("code.py", "rb") as file:
                bitmaptools.readinto(small, file, bits, 4, reverse, False, reverse)
            print([small[i] for i in range(15)])
for i in range(512): sheet[i] = i * 7 % 13
bitmaptools.fill_region(sheet, 3, 2, 9, 5, 15)
bitmaptools.blit(sheet, sheet, 4, 3, x1=1, y1=1, x2=20, y2=9, skip_source_index=2)
half = Bitmap(16, 8, 16)
bitmaptools.rotozoom(half, sheet, ox=0, oy=0, px=0, py=0, scale=0.5)
strip = Bitmap(3, 2, 65536)
strip.fill(0x1234)
print(strip[0], strip[5])
print([sheet[i] for i in range(512)], [half[i] for i in range(128)])
time.sleep(0)
"""
    )
    with Board(drawing.source) as board, Simulator(drive=drawing.source.folder) as simulator:
        assert board.serial.count("[") == 18
        assert board.serial in simulator.serial


def test_the_terminal_can_be_shown_and_left(looping):
    step = "board.DISPLAY.root_group = displayio.CIRCUITPYTHON_TERMINAL if n % 2 else group"
    with MeteredBoard(looping(step, "group = displayio.Group()")) as board:
        board.run(3)
        assert [frame.pixels for frame in board.frames] == [160 * 128] * 4, board.serial


def test_a_reload_gives_a_fresh_heap_and_keeps_both_memories(program):
    code = """
        import alarm, microcontroller, supervisor, time
        hog = bytearray(100_000)
        print(microcontroller.nvm[5], alarm.sleep_memory[5], supervisor.ticks_ms() & 0xFFFF)
        microcontroller.nvm[5] = alarm.sleep_memory[5] = 7
        time.sleep(0.1)
        supervisor.reload()
    """
    with Board(program(code).source, 136_000) as board:
        board.run()
        assert board.serial.splitlines() == ["255 0 0", "7 7 122"]
        assert (board.reloads, board.nvm_writes) == (1, 2)


def test_a_program_is_told_the_firmwares_version_as_in_the_simulator(program):
    asking = program("import sys, time\nprint(sys.implementation.version)\ntime.sleep(0)")
    with Board(asking.source) as board, Simulator(drive=asking.source.folder) as simulator:
        assert board.serial.startswith("(10, ")
        assert board.serial in simulator.serial


def test_boot_py_leaves_its_backup_outside_the_image(facets):
    with Board(facets.compiled) as board:
        board.evaluate("app.save.put('initials', b'RIG'), app.save_soon(), app.go('menu')")
        board.run(2)
        saved = board.nvm
    with Board(facets.compiled, nvm=saved) as board:
        assert board.evaluate("b'RIG' in open('saves/backup.bin', 'rb').read()")
    assert not (facets.compiled.folder / "saves").exists()


# Which of the firmware's modules have their stand-ins in which file. Those that the simulator
# shares are checked with its own, in tests/host.
HOMES = {
    "displayio": "displayio",
    "devices": "busdisplay fourwire",
    "files": "storage",
    "firmware": "microcontroller supervisor traceback zlib",
}
# The rig's own, and those of gc, binascii and os, which have no stubs.
UNSTUBBED = {
    "show",
    "set_key",
    "install",
    "Memory",
    "File",
    "Module",
    "Restart",
    "collect",
    "crc32",
}
UNSTUBBED |= {"listdir", "mkdir", "stat", "sync", "urandom", "mem_alloc", "mem_free"}
MADE_BY_FIRMWARE = {"BusDisplay.__init__"}


def members(source):
    """Parameters by qualified name, for functions and methods; None for other members."""
    found = {}
    for node in ast.parse(source).body:
        inner = node.body if isinstance(node, ast.ClassDef) else []
        for item, prefix in [(node, ""), *((item, f"{node.name}.") for item in inner)]:
            if isinstance(item, ast.AnnAssign):
                found[prefix + item.target.id] = None
            elif isinstance(item, ast.FunctionDef):
                given = item.args
                shape = [
                    [a.arg for a in part]
                    for part in (given.posonlyargs + given.args, given.kwonlyargs)
                ]
                is_property = any(ast.unparse(mark) != "overload" for mark in item.decorator_list)
                found[prefix + item.name] = None if is_property else shape
    return found


def disagreements(source, modules):
    stubs = {}
    for module in modules.split():
        path = importlib.metadata.distribution("circuitpython-stubs").locate_file(f"{module}-stubs")
        stubs |= members((Path(path) / "__init__.pyi").read_text())
    wrong = []
    for name, shape in members(source).items():
        parts = name.split(".")
        private = any(part.startswith(("_", "rig_")) and not part.endswith("__") for part in parts)
        is_variable = len(parts) == 1 and shape is None
        if private or is_variable or parts[0] in UNSTUBBED or name in MADE_BY_FIRMWARE:
            continue
        if stubs.get(name, "absent") != shape:
            wrong.append(f"{name}: {shape}, but the stub has {stubs.get(name, 'nothing')}")
    return wrong


@pytest.mark.parametrize("home", HOMES)
def test_signatures_are_those_of_circuitpython_stubs(home):
    assert disagreements((paths.PACKAGE / f"rig/vm/{home}.py").read_text(), HOMES[home]) == []


@pytest.mark.parametrize("method", ["pop(self, index=-1)", "pop(self, *, i=-1)", "clear(self)"])
def test_a_wrong_signature_is_caught(method):
    assert len(disagreements(f"class Group:\n def {method}: pass", "displayio")) == 1


def test_the_list_of_firmware_names_is_in_the_stubs_too():
    stubs = importlib.metadata.distribution("circuitpython-stubs")
    checked = 0
    for module, names in dialect.MODULES.items():
        path = Path(stubs.locate_file(f"{module}-stubs/__init__.pyi"))
        if path.exists() and module != "board":
            words = set(path.read_text().replace("(", " ").replace(":", " ").split())
            assert names <= words, module
            checked += 1
    assert checked >= 15


def test_the_rig_has_room_of_its_own_to_lend_in_the_smallest_heap(program):
    with Board(program("import time\ntime.sleep(0)").source, 16_000) as board:
        board.evaluate("setattr(probes, 'sounds', [])")
        assert board.free_at_start == 16_000
