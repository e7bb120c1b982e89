"""What a handheld would catch, checked on Facets itself."""

import json
from pathlib import Path

import pytest

from facets_host import drive, replay
from facets_host.bench import cases, measure, room, saves
from facets_host.rig import dialect, gates, player, soak, tour
from facets_host.rig.board import Board

REPLAYS = sorted((Path(__file__).parent.parent / "replays").glob("*.toml"))
CASES = cases.discover()
each_game = pytest.mark.parametrize("entry", tour.games(), ids=lambda entry: entry.name)
each_form = pytest.mark.parametrize("form", ["compiled", "source"])


@pytest.fixture(scope="module", params=REPLAYS, ids=lambda path: path.stem)
def simulated(request):
    """As a fixture it brings a replay's gates together, so one worker simulates it for all."""
    recorded = replay.load(request.param)
    outcome = replay.run(recorded)
    with outcome.simulator:
        return json.loads(json.dumps(outcome.state)), outcome.script, player.settings(recorded)


def test_a_replay_ends_in_the_same_state_as_on_cpython(facets, simulated):
    expected, script, settings = simulated
    with Board(facets.compiled, watch=True, **settings) as board:
        player.follow(board, script, watched=True)
        assert gates.comparable(player.state(board)) == gates.comparable(expected), board.serial


@each_form
def test_a_replay_fits_the_heap(facets, simulated, form):
    expected, script, settings = simulated
    ended = gates.fit(getattr(facets, form), lambda board: player.follow(board, script), **settings)
    assert (ended.screen, ended.score) == (expected["screen"], expected["score"] or 0)


def test_a_replay_fits_the_stack(facets, simulated):
    _, script, settings = simulated
    stack = gates.deepest_stack(facets, lambda board: player.follow(board, script), **settings)
    assert stack.size <= gates.STACK_LIMIT, str(stack)


def named(case):
    return f"{case.scene}, {case}"


@pytest.mark.parametrize("case", [c for c in CASES if c.scene in cases.ALLOCATE_NOTHING], ids=named)
def test_a_quiet_frame_allocates_nothing(facets, case):
    case = case.without_bots()
    frames = measure.measure(facets, case)[0].frames
    guilty = [number for number, frame in enumerate(frames, start=1) if frame.allocated]
    assert not guilty, f"frames {guilty}:\n{gates.allocating_lines(facets, case.begin, case.keys)}"


@pytest.mark.parametrize("case", CASES, ids=named)
def test_a_bench_case_fits_the_stack(facets, case):
    stack = gates.deepest_stack(facets, case.without_bots().play, **case.settings())
    assert stack.size <= gates.STACK_LIMIT, str(stack)


@each_game
def test_every_game_has_an_idle_case(entry):
    assert any(case.scene == "idle" and case.game == entry.name for case in CASES)


def test_every_budget_has_a_case():
    assert {case.scene for case in CASES} == set(cases.BUDGETS_MS)


@each_form
def test_twenty_shuffled_visits_to_every_mode_fit_the_heap(facets, form):
    gates.fit(getattr(facets, form), lambda board: tour.tour(board, tour.games(), rounds=20))


@each_form
@each_game
def test_every_mode_and_page_of_a_game_fit_the_heap_in_one_run(facets, entry, form):
    image = getattr(facets, form)
    ended = gates.fit(image, lambda board: room.go_everywhere(board, entry), nvm=saves.fullest())
    assert (ended.screen, ended.mode) == ("play", entry.modes[-1].name)


@each_game
def test_plain_source_stays_under_the_step_in_the_table_of_names(facets, entry):
    assert room.most_names(facets.source, entry) <= 1260


@pytest.mark.parametrize(
    "entry", [e for e in tour.games() if room.promised(e.name)], ids=lambda entry: entry.name
)
def test_a_game_has_the_room_in_play_that_it_promises(facets, entry):
    free, mode = room.least_free(facets.compiled, entry)
    short = room.promised(entry.name) - free
    assert short <= room.known_shortfall(entry.name), mode
    if short > 0:
        pytest.xfail(f"a known miss: {short:,} B short in {mode}")


@each_game
def test_mashing_the_keys_breaks_nothing(facets, entry):
    alive = soak.soak(facets.compiled, entry, ticks=20_000)
    assert len(alive) >= 16


def test_no_module_as_source_keeps_its_neighbour_in_the_heap_alive():
    """With no constants, the firmware's pointer to them lies just past the module's table of names.
    If that table ends with a block of the heap, this is a pointer to whatever comes next.
    """
    compiler, guilty = drive.find_compiler(), []
    for name, content in drive.files(compiled=False).items():
        if name.startswith("lib/facets/") and name.endswith(".py"):
            names, constants = drive.table_sizes(drive.run_compiler(compiler, content, name))
            if not constants and (names + 1) // 2 % 4 == 0:
                guilty.append(name)
    assert not guilty, "give each a constant, such as bytes or a tuple of numbers"


def test_the_board_has_all_that_the_code_uses():
    sources = {
        name: content.decode()
        for name, content in drive.files(compiled=False).items()
        if name.endswith(".py") and "adafruit" not in name
    }
    assert len(sources) > 30
    assert dialect.problems(sources) == []
