"""Gems through the real keys."""

import pytest

from facets_host.simulator import Simulator
from match_boards import filled, has_run

# Swapping (2, 6) down makes three reds along the bottom. The yellows are a spare move.
BOARD = filled("......YY .....Y.. " + "........ " * 4 + "..R..... RRO.....")
DEAD = ["ROYGBVRO", "YGBVROYG", "BVROYGBV"] * 2 + ["ROYGBVRO", "YGBVROYG"]


@pytest.fixture(params=["pygamer", "pybadge"])
def board(request):
    with Simulator(request.param, paint=False) as simulator:
        yield simulator


def play(board, keys, mode="classic", **setup):
    board.start("gems", mode, **({"board": BOARD, "cursor": [2, 6]} | setup))
    board.keys(keys)
    return board.state()


@pytest.mark.parametrize("keys", ["a down", "+a wait:3 down -a", "a +a wait:3 down -a"])
def test_tap_then_push_or_drag_swaps_and_the_cursor_follows(board, keys):
    state = play(board, keys + " settle")
    assert (state["moves_left"], state["cursor"]) == (29, [2, 7])
    assert sorted(state["clears"][0]) == [[0, 7], [1, 7], [2, 7]]
    assert state["score"] == sum(10 * n * len(w) for n, w in enumerate(state["clears"], start=1))


@pytest.mark.parametrize("key", ["a", "b"])
def test_a_or_b_puts_the_gem_down(board, key):
    state = play(board, f"a {key} down settle")
    assert (state["board"], state["cursor"], state["picked"]) == (BOARD, [2, 7], False)


def test_a_refused_swap_goes_back_for_free_with_the_cursor(board):
    state = play(board, "a up settle")
    assert (state["board"], state["moves_left"], state["cursor"]) == (BOARD, 30, [2, 6])


def test_swaps_are_locked_in_a_move_but_the_cursor_moves(board):
    state = play(board, "a down a up right settle")
    assert (state["moves_left"], state["cursor"], state["picked"]) == (29, [3, 6], False)


def test_a_held_direction_does_not_swap_a_gem_picked_on_the_way(board):
    state = play(board, "+right wait:17 a wait:30 -right settle")
    assert (state["board"], state["picked"]) == (BOARD, True)


def test_the_edge_stops_the_cursor_and_refuses_a_swap(board):
    state = play(board, "left a left settle", cursor=[0, 0])
    assert (state["board"], state["cursor"]) == (BOARD, [0, 0])


@pytest.mark.parametrize("keys", ["a down", "down a up"])
def test_ice_cannot_be_swapped_from_either_side(board, keys):
    state = play(board, keys + " settle", ice=[[2, 7]])
    assert (state["board"], state["moves_left"]) == (BOARD, 30)


def test_a_hint_comes_on_select_or_after_eight_seconds_and_is_a_legal_swap(board):
    assert play(board, "wait:470")["hint"] is None
    assert play(board, "wait:481")["hint"] == play(board, "select")["hint"] != None  # noqa: E711
    (x, y), (to_x, to_y) = board.state()["hint"]
    way = {(1, 0): "right", (-1, 0): "left", (0, 1): "down", (0, -1): "up"}[to_x - x, to_y - y]
    assert play(board, f"a {way} settle", cursor=[x, y])["moves_left"] == 29


def test_with_hints_off_only_select_shows_one():
    with Simulator(paint=False, options={"hints": 0}) as board:
        assert play(board, "wait:1500")["hint"] is None
        assert play(board, "select")["hint"]


def test_a_board_with_no_move_reshuffles_at_no_cost(board):
    board.start("gems", board=DEAD)
    board.keys("settle select")
    state = board.state()
    assert sorted("".join(state["board"])) == sorted("".join(DEAD))
    assert state["hint"]
    assert not has_run(state["board"])
    assert (state["score"], state["moves_left"]) == (0, 30)


def test_clearing_sounds_change_and_rise_with_the_combo(board):
    board.start("gems", "zen", seed=1)
    board.keys("auto:60")
    heard = {(s["name"], s["pitch"]) for s in board.state()["sounds"] if "clear" in s["name"]}
    assert heard >= {("match/clear1", 1.0), ("match/clear2", 1.12), ("match/clear3", 1.24)}


def test_each_special_has_its_own_sound(board):
    def sound(top, keys="a up", **kinds):
        board.start(
            "gems", board=filled(top + " ..R....." + " ........" * 6), cursor=[2, 1], **kinds
        )
        board.keys(keys + " wait:10")
        return board.state()["sounds"][-1]["name"]

    assert [
        sound("RR.R...."),
        sound("rR......"),
        sound("rR......", blasts=[[0, 0]]),
        sound("..*....."),
        sound("..*.....", row_gems=[[2, 1]]),
    ] == ["gems/made", "match/line", "gems/blast", "match/colour", "gems/pair"]


def test_classic_ends_with_its_last_move(board):
    state = play(board, "a down settle", moves_left=1)
    assert (state["screen"], state["result"], state["moves_left"]) == ("over", "finished", 0)


def test_blitz_ends_after_ninety_seconds(board):
    assert play(board, "wait:5390", "blitz")["result"] is None
    board.keys("wait:10 settle")
    assert (board.state()["screen"], board.state()["result"]) == ("over", "finished")


def test_in_blitz_each_further_wave_adds_two_seconds(board):
    board.start("gems", "blitz", seed=1)
    began, left = board.ticks, board.app.game.rules.time_left
    board.keys("auto:15")
    extra_waves = len(board.state()["clears"]) - 15
    assert extra_waves > 0
    assert board.app.game.rules.time_left == left - (board.ticks - began) + 120 * extra_waves


def test_zen_goes_on_until_it_is_finished_from_the_pause_menu(board):
    board.start("gems", "zen")
    board.keys("auto:35")
    assert (board.state()["result"], board.state()["moves_left"]) == (None, None)
    board.keys("start settle up up a settle")
    assert (board.state()["screen"], board.state()["result"]) == ("over", "finished")


def test_goals_count_down_as_gems_and_ice_clear(board):
    state = play(board, "a down wait:10", "journey", level=20, ice=[[0, 7], [5, 5]])
    assert state["goals"] == {"red": 27, "ice": 1}


def test_a_level_is_lost_with_goals_unmet_and_earns_nothing(board):
    state = play(board, "a down settle", "journey", moves_left=1)
    assert (state["result"], state["stars"][0]) == ("lost", 0)


def test_stars_are_kept_and_open_the_next_level_only(board):
    board.keys("a settle down down down a settle right a settle auto:40")
    won = board.state()
    assert (won["level"], won["result"]) == (1, "won")
    board.power_cycle()
    board.keys("a settle down down down a settle right right down a settle")
    assert (board.state()["level"], board.state()["stars"]) == (2, won["stars"])
    assert won["stars"][0] > 0


def test_a_worse_win_takes_no_star_away():
    with Simulator(paint=False) as board:
        board.start("gems", "journey", seed=1, level=3)
        board.app.game.kit.kept = bytes([3, 3, 3])
        board.start(
            "gems", "journey", board=BOARD, cursor=[2, 6], level=3, ice=[[0, 7]], moves_left=1
        )
        board.keys("a down settle")
        assert (board.state()["result"], board.state()["stars"][:4]) == ("won", [3, 3, 3, 0])
