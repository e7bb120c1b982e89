"""The cost of a frame, the closed loop, the least heap, and the command."""

import json
from pathlib import Path

import pytest

import calibration
from facets_host import cli, pacing
from facets_host.bench import cases, measure, report, room, waits
from facets_host.bench.cases import Case
from facets_host.rig import costs, fetch, images, tour
from facets_host.rig.board import Board
from facets_host.rig.frames import Frame, Heap, MeteredBoard
from facets_host.simulator import Simulator


def second_frame(program, **more):
    with MeteredBoard(program, **more) as board:
        board.run()
        assert not board.serial
        return board.frames[1]


def python_us(looping, step, setup):
    """Beyond that of an empty step."""
    times = [second_frame(looping(body, setup)).part("python") for body in (step, "pass")]
    return times[0] - times[1]


def test_the_calibration_workload_takes_its_known_time(looping):
    time = python_us(looping, "workload()", Path(calibration.__file__).read_text())
    assert time == pytest.approx(calibration.DEVICE_US, rel=0.05)


@pytest.mark.parametrize(
    ("statement", "emulated"),
    [("thing.method()", 12), ("function()", 6.4), ("len(cells)", 14), ("thing.size", 14)],
)
def test_an_operation_costs_about_what_it_does_on_the_firmware(looping, statement, emulated):
    setup = (
        "class Thing:\n def method(self): pass\n @property\n def size(self): return 1\n"
        "def function(): pass\nthing, cells = Thing(), []"
    )
    assert python_us(looping, statement, setup) == pytest.approx(emulated, rel=0.15)


def test_only_what_runs_is_charged(looping):
    setup = (
        "def pick(flag, cells):\n return flag and sum([cell * 2 for cell in cells if cell])\n"
        "few, many = [1] * 9, [1] * 99"
    )
    skipped, short, long = (
        python_us(looping, f"pick({arguments})", setup)
        for arguments in ("0, many", "1, few", "1, many")
    )
    assert 5 * skipped < short < long / 5


def test_a_new_string_is_searched_for_among_the_names_but_bytes_are_not(looping):
    setup = "text, data = 'abcdef', b'abcdef'"
    extra = python_us(looping, "text[1:]", setup) - python_us(looping, "data[1:]", setup)
    assert extra == pytest.approx(costs.new_name(0), rel=0.1)


def test_direct_pixels_cost_their_copying_and_the_wire(looping):
    setup = "strip, source = displayio.Bitmap(112, 16, 65536), displayio.Bitmap(112, 112, 65536)"
    step = "bitmaptools.rotozoom(strip, source, angle=0.1)\nboard.DISPLAY.bus.send(0x2C, strip)"
    frame = second_frame(looping(step, setup))
    assert frame.pixels == 112 * 16
    assert frame.part("bus") == pytest.approx(112 * 16 * 0.67, rel=0.03)
    assert frame.part("drawing") == pytest.approx(112 * 16 * 1.2, rel=0.03)


def importing(program, statement, before="", **modules):
    code = f"import time\n{before}\ntime.sleep(0)\n{statement}\ntime.sleep(0)"
    return program(code, **modules)


def test_an_import_costs_much_more_as_source(program):
    big = importing(program, "import big", big="x = 12345\n" * 500)
    compiled, source = (second_frame(big, source=form).part("loading") for form in (False, True))
    assert 10 * compiled < source


def test_the_fuller_the_heap_the_longer_source_takes_to_compile(program):
    empty, full = (
        second_frame(importing(program, "import some", kept, some="x = 1\n" * 99), source=True)
        for kept in ("", "kept = bytearray(110_000)")
    )
    assert full.spent["loading", "compiling"] > 1.5 * empty.spent["loading", "compiling"] > 0


def test_each_module_and_package_that_loads_ends_in_a_collection(program):
    modules = {"pack/__init__": "", "pack/one": "", "pack/two": ""}
    kept = "kept = bytearray(80_000)"
    for statement, collections in (("import pack.one", 2), ("from pack import one, two", 3)):
        frame = second_frame(importing(program, statement, kept, **modules))
        time = frame.spent["gc", "collections after imports"]
        assert time == pytest.approx(collections * costs.collection(80_000), rel=0.05)
    again = importing(program, "import pack.one", "import pack.one", **modules)
    assert second_frame(again).part("gc") == 0


def test_the_more_names_there_are_the_longer_each_takes_to_find(program):
    modules = {
        name: "".join(f"{name}_{number} = 0\n" for number in range(count))
        for name, count in (("many", 900), ("few", 100))
    }
    first, later = (
        second_frame(importing(program, "import few", before, **modules)).spent[
            "loading", "searching for the modules' names"
        ]
        for before in ("", "import many")
    )
    assert first == pytest.approx(100 * costs.known_name(0), rel=0.1)
    assert later == pytest.approx(100 * costs.known_name(900), rel=0.1)


def test_a_wait_runs_from_the_key_through_every_step_to_the_new_screen():
    def step(number, screen, milliseconds, **more):
        frame = Frame(number, 1, screen, sleep=17_000, **more)
        frame.charge("python", "work", 1000 * milliseconds)
        return frame

    steps = [
        step(1, "play", 2, refreshed=True),
        step(2, "blank", 90, keyed=True, refreshed=True, saved=True),
        step(3, "blank", 5),
        step(4, "pause", 120, refreshed=True, new_screen=True),
        step(5, "pause", 2, refreshed=True),
        step(6, "help", 130, refreshed=True, new_screen=True),
    ]
    found = waits.by_scene(steps, key_scan=10_000)
    totals = {scene: [round(wait.total / 1000) for wait in found[scene]] for scene in found}
    assert totals == {"pause": [27 + 90 + 17 + 120], "screen": [130]}


def test_a_pause_includes_the_write_and_resuming_is_a_screen(facets):
    case = Case("pause", "and resume", "start settle a settle", game=tour.games()[0].name)
    resume, pause = measure.measure(facets, case)
    assert (resume.case.scene, resume.worst.screen) == ("screen", "play")
    assert (pause.case.scene, pause.worst.screen) == ("pause", "pause")
    assert pause.worst.spent["loading", "writing the save"] == costs.NVM_WRITE


def test_a_known_miss_of_a_pause_does_not_excuse_the_screens_on_the_way(facets):
    keys, game = "start settle a settle", tour.games()[0].name
    results = measure.measure(facets, Case("pause", "slow", keys, game=game, known_miss_ms=400))
    excused = {result.case.scene: result.case.known_miss_ms for result in results}
    assert excused == {"screen": 0, "pause": 400}


def test_a_late_cover_is_a_miss(facets, capsys, monkeypatch):
    case = Case("launch", "first", "a settle", "a settle")
    monkeypatch.setattr(cases, "discover", lambda game: [case])
    monkeypatch.setitem(cases.BUDGETS_MS, "launch", 9000)
    for budget, status in ((300, 0), (20, 1)):
        monkeypatch.setattr("facets_host.bench.report.COVER_MS", budget)
        assert cli.main(["bench", "--json", "--no-heap"]) == status
        launch = json.loads(capsys.readouterr().out)["scenes"]["launch"]
        assert 27 < launch["cover"]["max_ms"] < launch["max_ms"] / 4


def test_what_a_page_leaves_behind_comes_off_the_room_in_play(facets):
    files, page = dict(facets.files), "lib/facets/pages/number.py"
    files[page] += b"import facets\nfacets.kept = bytearray(5000)\n"
    entry = tour.games()[1]
    sound, _ = room.least_free(facets.source, entry)
    leaky, _ = room.least_free(images.Program(files).source, entry)
    assert sound - leaky == pytest.approx(5000, abs=400)


def test_collections_are_charged_when_asked_for_and_when_garbage_fills_the_heap(looping):
    setup = "kept = bytearray(80_000)"
    assert 6_000 < second_frame(looping("gc.collect()", setup)).part("gc") < 8_000
    with MeteredBoard(looping("bytearray(5000)", setup)) as board:
        board.run(40)
    assert sum(frame.part("gc") > 6_000 for frame in board.frames[1:]) in (3, 4)


def test_a_growing_heap_is_collected_at_each_doubling():
    at_doublings = sum(costs.collection(costs.FIRST_HEAP << step) for step in range(4))
    assert Heap().allocate(100_000, 100_000) == pytest.approx(at_doublings, rel=0.05)


@pytest.mark.parametrize(("loops", "ticks"), [(1000, {1}), (6500, {1, 2}), (13_000, {2, 3})])
def test_a_slow_frame_makes_the_next_catch_up(looping, loops, ticks):
    with MeteredBoard(looping(f"for _ in range({loops}): pass")) as board:
        board.paced = True
        board.run(60)
    assert sum(frame.ticks for frame in board.frames[1:]) == 60
    assert {frame.ticks for frame in board.frames[2:-1]} == ticks


def test_the_app_runs_as_many_ticks_as_the_model_says(facets):
    count = "app.upkeep.quiet_ticks"
    with MeteredBoard(facets) as board:
        board.run(5)
        before = board.evaluate(count)
        board._lateness = 3.2 * costs.TICK
        board.run(4)
        assert (board.frames[-1].ticks, board.evaluate(count) - before) == (4, 4)


def test_bisection_finds_the_hungriest_workload(looping):
    image = looping("bytearray(20_000 * n)").source
    workloads = [(f"{n} steps", lambda board, n=n: board.run(n), {}) for n in (1, 3, 2)]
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
    assert measure.measure(facets, case)[0].frames


def test_json_has_the_promised_shape_and_a_miss_exits_1(facets, capsys, monkeypatch):
    arguments = ["bench", "--json", "--scene", "boot", "--case", "first"]
    cli.main(arguments)
    found = json.loads(capsys.readouterr().out)
    assert 100 < found["scenes"]["boot"]["max_ms"] < 2000
    assert found["min_heap"] == max(form["bytes"] for form in found["heap"].values()) > 50_000
    for budget, status in ((2000, 0), (100, 1)):
        monkeypatch.setitem(cases.BUDGETS_MS, "boot", budget)
        assert cli.main([*arguments, "--no-heap"]) == status


@pytest.mark.parametrize(
    ("waits", "known_ms", "verdict"),
    [
        ([150, 190], 250, "ok"),
        ([150, 240], 250, "MISS, known"),
        ([150, 240], 0, "MISS"),
        ([150, 260], 250, "MISS"),
        ([210, 240], 250, "MISS"),
    ],
)
def test_a_known_miss_is_still_reported_and_excuses_one_wait_up_to_its_figure(
    waits, known_ms, verdict
):
    frames = [Frame(1, 1, "play", True) for _ in waits]
    for frame, ms in zip(frames, waits, strict=True):
        frame.charge("python", "work", 1000 * ms)
    result = measure.Result(Case("screen", "slow", known_miss_ms=known_ms), frames)
    found = report.summary([result], {}, {}, [], source=False)
    assert f"| {verdict} |" in report.table(found)
    assert (found["met"], found["new_miss"]) == (verdict == "ok", verdict == "MISS")


@pytest.mark.parametrize(
    ("ms", "source", "verdict"),
    [(790, True, "ok"), (810, True, "MISS"), (190, False, "ok"), (210, False, "MISS")],
)
def test_only_source_may_take_four_times_a_waits_budget(ms, source, verdict):
    frame = Frame(1, 1, "play", True)
    frame.charge("python", "work", 1000 * ms)
    result = measure.Result(Case("screen", "slow"), [frame])
    assert f"| {verdict} |" in report.table(report.summary([result], {}, {}, [], source))


@pytest.mark.parametrize(("free", "verdict"), [(900, "ok"), (800, "MISS, known"), (799, "MISS")])
def test_room_in_play_may_fall_short_by_no_more_than_is_known(monkeypatch, free, verdict):
    monkeypatch.setattr(room, "promised", lambda game: 900)
    monkeypatch.setattr(room, "known_shortfall", lambda game: 100)
    found = report.summary([], {}, {"lamps": (free, "classic")}, [], source=False)
    assert f"promised, {verdict} (classic)" in report.table(found)
    assert (found["met"], found["new_miss"]) == (verdict == "ok", verdict == "MISS")


def test_update_rewrites_only_the_table(facets, tmp_path):
    page = tmp_path / "page.md"
    page.write_text("above\n<!-- facets bench -->\nstale\n<!-- end -->\nbelow\n")
    cli.main(["bench", "--case", "first power-on", "--no-heap", "--update", str(page)])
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
