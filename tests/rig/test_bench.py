"""The cost of a frame, the closed loop, the least heap, and the command."""

import json
from pathlib import Path

import pytest

from facets_host import cli, pacing
from facets_host.bench import cases, measure
from facets_host.bench.cases import Case
from facets_host.rig import calibration, costs, fetch, stopwatch, tour
from facets_host.rig.board import Board
from facets_host.rig.frames import Heap, MeteredBoard
from facets_host.simulator import Simulator


def second_frame(program, **more):
    with MeteredBoard(program, **more) as board:
        board.run()
        assert not board.serial
        return board.frames[1]


def test_the_calibration_workload_takes_its_known_time_on_the_vm(looping):
    frame = second_frame(looping("workload()", Path(calibration.__file__).read_text()))
    assert frame.part("python") == pytest.approx(calibration.DEVICE_US, rel=0.01)


@pytest.mark.parametrize(("statement", "measured"), [("thing.method()", 13.5), ("function()", 6.5)])
def test_a_call_costs_about_what_it_does_on_the_firmware(statement, measured):
    source = (
        "class Thing:\n def method(self): pass\ndef function(): pass\n"
        f"def run(thing, times):\n for _ in range(times): {statement}"
    )
    weight = stopwatch.count(source, "run(Thing(), 1)") - stopwatch.count(source, "run(Thing(), 0)")
    time = (weight - stopwatch.NEXT_NUMBER) * stopwatch.scale()
    assert measured - 0.5 <= time <= measured + 4.5


def test_only_what_runs_is_charged():
    source = "def pick(flag, cells):\n return flag and sum([cell * 2 for cell in cells if cell])"
    skipped, short, long = (
        stopwatch.count(source, f"pick({arguments})")
        for arguments in ("0, [1] * 99", "1, [1] * 9", "1, [1] * 99")
    )
    assert 5 * skipped < short < long / 5


def test_direct_pixels_cost_their_copying_and_the_wire(looping):
    setup = "strip, source = displayio.Bitmap(112, 16, 65536), displayio.Bitmap(112, 112, 65536)"
    step = "bitmaptools.rotozoom(strip, source, angle=0.1)\nboard.DISPLAY.bus.send(0x2C, strip)"
    frame = second_frame(looping(step, setup))
    assert frame.pixels == 112 * 16
    assert frame.part("bus") == pytest.approx(112 * 16 * 0.67, rel=0.03)
    assert frame.part("drawing") == pytest.approx(112 * 16 * 1.4, rel=0.03)


def test_an_import_costs_by_its_size_and_much_more_as_source(program):
    importing = program(
        "import time\ntime.sleep(0)\nimport big\ntime.sleep(0)",
        big='"""' + "free " * 900 + '"""\n' + "x = 12345\n" * 500,
    )
    for source, milliseconds in ((False, 1 + 5 * 0.8), (True, 1 + 5 * 16)):
        loading = second_frame(importing, source=source).part("loading")
        assert loading == pytest.approx(1000 * milliseconds, rel=0.02)


def test_collections_are_charged_when_asked_for_and_when_garbage_fills_the_heap(looping):
    setup = "kept = bytearray(80_000)"
    assert 7_000 < second_frame(looping("gc.collect()", setup)).part("gc") < 23_000
    with MeteredBoard(looping("bytearray(5000)", setup)) as board:
        board.run(40)
    assert sum(frame.part("gc") > 7_000 for frame in board.frames[1:]) in (3, 4)


def test_a_growing_heap_is_collected_at_each_doubling():
    at_doublings = sum(costs.collection(costs.FIRST_HEAP << step) for step in range(4))
    assert Heap().allocate(100_000, 100_000) == pytest.approx(at_doublings, rel=0.05)


@pytest.mark.parametrize(("loops", "ticks"), [(1000, {1}), (5000, {1, 2}), (10_000, {2, 3})])
def test_a_slow_frame_makes_the_next_catch_up(looping, loops, ticks):
    with MeteredBoard(looping(f"for _ in range({loops}): pass")) as board:
        board.paced = True
        board.run(60)
    assert sum(frame.ticks for frame in board.frames[1:]) == 60
    assert {frame.ticks for frame in board.frames[2:-1]} == ticks


def test_the_app_runs_as_many_ticks_as_the_model_says(facets):
    count = "app.upkeep._quiet_ticks"
    with MeteredBoard(facets) as board:
        board.run(5)
        before = board.evaluate(count)
        board._lateness = 3.2 * costs.TICK
        board.run(4)
        assert (board.frames[-1].ticks, board.evaluate(count) - before) == (4, 4)


def test_bisection_finds_the_hungriest_workload(looping):
    image = looping("bytearray(20_000 * n)").source
    workloads = [(f"{n} steps", lambda board, n=n: board.run(n)) for n in (1, 3, 2)]
    heap, hungriest = measure.least_heap(image, workloads)
    assert hungriest == "3 steps"
    with Board(image, heap - measure.HEAP_STEP) as board:
        board.run(3)
        assert "MemoryError" in board.serial


def test_a_case_that_does_not_show_what_it_claims_is_a_miss(facets, monkeypatch, capsys):
    astray = Case("menu", "astray", "a", shows="app.screen.name == 'menu'")
    monkeypatch.setattr(cases, "discover", lambda game: [astray, Case("idle", "menu", "wait:2")])
    assert cli.main(["bench", "--no-heap"]) == 1
    printed = capsys.readouterr()
    assert "is false at the end" in printed.err
    assert "| idle" in printed.out and "MISS: menu (shell: astray)" in printed.out


def test_a_bots_keys_are_written_out_and_play_the_same_game(facets):
    game = tour.games()[0].name
    with Simulator(paint=False) as simulator:
        simulator.start(game, seed=3)
        simulator.keys("wait:1 auto:12")
        score = simulator.state()["score"]
    case = Case("idle", "a bot", "auto:10", "auto:2", game, seed=3, shows=f"game.score == {score}")
    assert "auto" not in case.without_bots().keys
    assert measure.measure(facets, case).frames


def test_json_has_the_promised_shape_and_a_miss_exits_1(facets, capsys, monkeypatch):
    arguments = ["bench", "--json", "--scene", "boot"]
    cli.main(arguments)
    found = json.loads(capsys.readouterr().out)
    assert 100 < found["scenes"]["boot"]["max_ms"] < 2000
    assert found["min_heap"] == max(form["bytes"] for form in found["heap"].values()) > 50_000
    for budget, status in ((2000, 0), (100, 1)):
        monkeypatch.setitem(cases.BUDGETS_MS, "boot", budget)
        assert cli.main([*arguments, "--no-heap"]) == status


def test_update_rewrites_only_the_table(facets, tmp_path):
    page = tmp_path / "page.md"
    page.write_text("above\n<!-- facets bench -->\nstale\n<!-- end -->\nbelow\n")
    cli.main(["bench", "--scene", "boot", "--no-heap", "--update", str(page)])
    lines = page.read_text().splitlines()
    assert (lines[0], lines[4][:6], lines[-1]) == ("above", "| boot", "below")
    assert "stale" not in lines


@pytest.mark.parametrize("arguments", [["--game", "gams"], ["--case", "no such case"]])
def test_a_bad_filter_exits_2(arguments):
    assert cli.main(["bench", *arguments]) == 2


def test_the_window_is_paced_much_as_the_bench_would_have_it(facets):
    with Simulator() as simulator, MeteredBoard(facets) as board:
        simulator.tick(20)
        board.run(20)
        pacer = pacing.Pacer(simulator)
        for down in (False, True):
            simulator.set_key("right", down)
            board.set_key("right", down)
            simulator.tick()
            board.run()
            drawing = board.frames[-1].part("drawing") + board.frames[-1].part("bus")
            assert pacer.frame_ms() == pytest.approx(drawing / 1000, rel=0.1, abs=0.5)


@pytest.mark.parametrize(
    "listing",
    [
        "Other|file:/a/debian/\nDebian-Security|file:/b/debian-security/\nDebian|file:/wanted/\n",
        "$(LABEL)|file:/b/debian-security/\n$(LABEL)|file:/wanted/debian/\n",
    ],
)
def test_the_vm_comes_from_the_machines_own_mirror(listing):
    assert fetch.debian_mirror(listing).startswith("file:/wanted/")


def test_with_no_mirror_the_reason_is_given():
    with pytest.raises(fetch.UnavailableError, match="no Debian mirror"):
        fetch.debian_mirror("Ubuntu|file:/ubuntu/\n")
