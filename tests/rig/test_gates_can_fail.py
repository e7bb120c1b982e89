"""Each gate, shown a program that it must stop and one that it must let through."""

import pytest

from facets_host import replay
from facets_host.rig import dialect, gates, images, player, soak, tour
from facets_host.rig.board import Board, RigError
from facets_host.rig.frames import MeteredBoard


def spoiled(facets, path, old, new):
    assert old.encode() in facets.files[path]
    return images.Program(
        facets.files | {path: facets.files[path].replace(old.encode(), new.encode())}
    )


def with_step(facets, code):
    """Facets, with `code` run before each tick."""
    lines = "".join(f"        {line}\n" for line in code.splitlines())
    return spoiled(
        facets,
        "code.py",
        "app.run()",
        f"kept, real = [], app.tick\ndef tick(keys):\n{lines}        real(keys)\n"
        "app.tick = tick\napp.run()",
    )


def test_the_heap_is_the_limit_and_no_more(looping):
    gates.fit(looping("pass", "kept = bytearray(131_000)").source, Board.run)
    with pytest.raises(RigError, match="134,000 B of heap ran out"):
        gates.fit(looping("pass", "kept = bytearray(134_000)").source, Board.run)


def test_the_free_heap_is_exact_and_in_one_piece(program):
    with Board(program("x = bytearray(134_000)\nprint('fits')").source, 136_000) as board:
        assert (board.free_at_start, board.serial) == (136_000, "fits\n")


def test_a_probe_leaves_next_to_nothing_in_the_games_heap(facets):
    with Board(facets.compiled) as board:
        player.start(board, "gems", "classic", 0, {})
        before = board.evaluate("alive()")
        board.evaluate("arrange(app, {'cursor': [1, 2]})")
        assert 0 <= board.evaluate("alive()") - before < 1000


def test_a_module_too_long_to_compile_fails_only_as_source(program):
    long = program("import long", long="def f(x):\n" + "    x = x * 3 + (x >> 1)\n" * 1500)
    gates.fit(long.compiled, Board.run)
    with pytest.raises(RigError, match="MemoryError"):
        gates.fit(long.source, Board.run)


def test_the_table_of_names_doubles_when_the_boards_would(program):
    def alive(count):
        code = f"""
            import time
            for i in range({count}): hasattr(time, "q%d" % i)
            import gc
            time.sleep(0)
        """
        with Board(program(code).source) as board:
            return board.evaluate("alive()")

    assert alive(1200) - alive(1160) < 500
    assert alive(1240) - alive(1200) == pytest.approx(1280 * 6, abs=500)


def test_a_sort_that_needs_to_be_stable_ends_in_another_state(facets, tmp_path):
    unstable = with_step(facets, "app.screen.message = str(sorted(range(9), key=lambda n: n % 2))")
    outcome = replay.run(replay.parse('keys = "wait:2"'), drive=unstable.source.folder)
    with outcome.simulator, Board(unstable.source, watch=True) as board:
        player.follow(board, outcome.script, watched=True)
        state = player.state(board)
    assert state["screen"] == outcome.state["screen"] == "menu"
    assert gates.comparable(state) != gates.comparable(outcome.state)


def test_an_allocating_frame_is_seen_and_its_line_named(looping):
    wasteful = looping("if n == 3:\n    pair = (n, n)\ntotal = n + 1")
    with MeteredBoard(wasteful) as board:
        board.run(5)
    assert [frame.allocated for frame in board.frames[1:]] == [0, 0, 16, 0, 0]
    lines = gates.allocating_lines(wasteful, lambda board: None, "wait:5")
    assert lines.split() == ["16", "B", "code.py:5", "pair", "=", "(n,", "n)"]


@pytest.mark.parametrize(("depth", "fits"), [(16, True), (17, False)])
def test_the_stack_counts_72_bytes_a_call_and_4_a_local(program, depth, fits):
    deep = program(f"def dive(n):\n    left = n - 1\n    if left: dive(left)\ndive({depth})")
    stack = gates.deepest_stack(deep, Board.run)
    assert stack.size == 72 + depth * 80
    assert (stack.size <= gates.STACK_LIMIT) == fits
    assert stack.calls[:2] == ("code.py:1 <module> (72 B)", "code.py:1 dive (80 B)")


def test_imports_comprehensions_and_lambdas_are_calls_and_errors_unwind(program):
    nested = program(
        """
        def fail(): raise ValueError
        for _ in range(30):
            try: fail()
            except ValueError: pass
        import inner
        """,
        inner="rows = [(lambda cell: cell)(row) for row in range(2)]",
    )
    names = [call.split()[1] for call in gates.deepest_stack(nested, Board.run).calls]
    assert names == ["<module>", "<module>", "<comprehension>", "<lambda>"]


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("if app.playing: kept[:] = [(kept and kept[0],)]", "keeps growing"),
        ("if __import__('supervisor').ticks_ms() < 9999: app.go('nowhere')", "error screen"),
        ("if app.screen.name == 'pause': app.screen.tick = id", "stuck"),
    ],
    ids=["leak", "fault at the wrap", "dead screen"],
)
def test_mashing_finds(facets, monkeypatch, fault, complaint):
    monkeypatch.setattr(soak, "HEAP_LIMIT", 600_000)  # so that only this fault can end the run
    with pytest.raises(RigError, match=complaint):
        soak.soak(with_step(facets, fault).source, tour.games()[0], ticks=4000)


def test_one_step_up_or_a_slight_settling_is_no_leak():
    soak.check_level([90_000] * 9 + [98_000] * 7)
    soak.check_level([99_456, 100_048, 100_352, 100_592])


def test_the_tour_names_the_visit_that_ran_out(facets):
    hungry = with_step(facets, "if app.playing: kept.append(bytearray(50_000))")
    with pytest.raises(RigError, match=r"(?s)visit 1, to .*MemoryError"):
        gates.fit(hungry.source, lambda board: tour.tour(board, tour.games(), 1), heap=600_000)


@pytest.mark.parametrize(
    ("source", "lacking"),
    [
        ("import machine", "module machine"),
        ("from typing import Any", "module typing"),
        ("import time\ntime.ticks_ms()", "time.ticks_ms"),
        ("import gc as heap\nheap.threshold(9)", "gc.threshold"),
        ("from sys import print_exception", "sys.print_exception"),
        ("import micropython\nmicropython.heap_lock()", "micropython.heap_lock"),
        ("from math import tau", "math.tau"),
        ("execfile('x')", "builtin execfile"),
        ("format(1, 'x')", "builtin format"),
        ("raise FileNotFoundError", "builtin FileNotFoundError"),
        ("name.ljust(3)", "method ljust"),
        ("int.from_bytes(data)", "default byte order"),
        ("int.from_bytes(data, 'big', signed=True)", "keywords"),
        ("next(steps, None)", "default for next"),
        ("x = [*a, b]", "* inside"),
        ("x = text[::-1]", "slice with a step"),
        ("match x:\n case 1: pass", "match"),
    ],
)
def test_what_circuitpython_lacks_is_named(source, lacking):
    (problem,) = dialect.problems({"a.py": source})
    assert problem.startswith(f"a.py:{source.count(chr(10)) + 1 - ('match' in source)}: ")
    assert lacking in problem


def test_types_and_our_own_names_are_let_through():
    source = (
        "if TYPE_CHECKING:\n from typing import Any\n"
        "def title(vars: complex) -> None:\n first, *rest = vars\n vars.title()"
    )
    assert dialect.problems({"a.py": source}) == []
