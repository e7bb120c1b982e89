"""What the model charges for sound, against figures emulated on CircuitPython 10.2.1."""

import pytest

from facets_host.rig.frames import MeteredBoard

SETUP = """
import array, audioio, synthio
synth = synthio.Synthesizer(sample_rate=11025, channel_count=2)
out = audioio.AudioOut(board.A0, right_channel=board.A1)
out.play(synth)
notes = [synthio.Note(frequency=440) for _ in range(5)]
note, shape, wave = notes[0], synthio.Envelope(), array.array("h", range(128))
"""
WORK = "for _ in range(300_000): pass"
PAINT = "bitmaptools.fill_region(sheet, 0, 0, 100, 100, 1)"


def step_us(looping, step, setup):
    with MeteredBoard(looping(step, SETUP + setup)) as board:
        board.run()
        assert not board.serial
        return board.frames[1].total


@pytest.mark.parametrize(
    ("statement", "emulated"),
    [
        ("note.frequency = 440", 6.9),
        ("note.waveform = wave", 6.4),
        ("note.envelope = shape", 13),
        ("synth.press(note)", 7.2),
        ("synth.release(note)", 6.8),
        ("out.playing", 5.2),
        ("out.pause()", 5.2),
        ("synthio.Note(frequency=440)", 127),
        ("out.play(synth); out.pause()", 540),
    ],
)
def test_a_call_costs_about_what_it_does_on_the_firmware(looping, statement, emulated):
    """The 5 us are for the global names here, which were locals in the emulator."""
    time, empty = (step_us(looping, step, "out.pause()") for step in (statement, "pass"))
    assert emulated * 0.9 < time - empty < emulated * 1.1 + 5


@pytest.mark.parametrize(
    ("orders", "emulated"),
    [
        ("", 1.0096),
        ("synth.press(notes[:2]); synth.press(note)", 1.0256),
        ("synth.press(notes)", 1.0483),
        ("synth.press(notes); synth.release(note); out.pause(); out.resume()", 1.0399),
        ("synth.press(notes); synth.release_all()", 1.0096),
        ("synth.press(notes); out.stop()", 1),
    ],
)
def test_refills_slow_other_work_while_the_stream_runs(looping, orders, emulated):
    paused = step_us(looping, WORK, "synth.press(notes); out.pause()")
    assert step_us(looping, WORK, orders) / paused == pytest.approx(emulated, abs=0.002)


@pytest.mark.parametrize(("orders", "emulated"), [("", 220), ("synth.press(notes)", 1070)])
def test_a_short_frame_pays_for_one_whole_refill(looping, orders, emulated):
    running, paused = (step_us(looping, "pass", setup) for setup in (orders, "out.pause()"))
    assert running - paused == pytest.approx(emulated, rel=0.03)


def test_only_the_work_before_a_pause_is_slowed(looping):
    setup = "synth.press(notes); sheet = displayio.Bitmap(100, 100, 2)"
    before, after = (
        step_us(looping, f"out.resume(); {step}", setup)
        for step in (f"{PAINT}; out.pause()", f"out.pause(); {PAINT}")
    )
    assert before / after == pytest.approx(1.048, abs=0.003)


def test_sleeping_on_the_way_to_a_reload_adds_to_the_step_but_not_to_its_cover(program):
    code = """
        import board, displayio, supervisor, time
        time.sleep(0)
        try:
            board.DISPLAY.bus.send(0x2C, bytearray(2 * 160 * 128))
            for _ in range(2000):
                pass
            supervisor.reload()
        finally:
            time.sleep({0})
            time.sleep({0})
    """
    frames = []
    for seconds in (0, 0.1):
        with MeteredBoard(program(code.format(seconds))) as board:
            board.run()
            frames.append(board.frames[1])
    quick, slow = frames
    assert slow.reloaded and slow.cover == pytest.approx(quick.cover, abs=50)
    assert slow.total - quick.total == pytest.approx(200_000 - quick.cover, abs=500)
