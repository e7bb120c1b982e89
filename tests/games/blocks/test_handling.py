"""What the keys do, tick by tick."""

import random

import pytest

from blocks_support import Table, dealt, pictured
from facets.core.options import FAST, SLOW
from facets.core.packing import pack, unpack
from facets.games.blocks.play import FALLING
from facets.games.blocks.rules import GOAL_MET, TIME_UP, TOPPED_OUT
from facets_host.games.blocks.bot import move


def in_the_air(mode="marathon", kind="T", x=3, level=1, **options):
    return Table(dealt(mode, level=level, piece={"kind": kind, "at": [x, 5]}), **options)


def on_the_floor(mode="marathon", **options):
    return Table(dealt(mode, piece={"kind": "T", "at": [3, 18]}), **options)


def clearing(mode="marathon", **options):
    """The first tick of a line clear, with a T to come."""
    piece = {"kind": "I", "at": [6, 18]}
    rules = dealt(mode, board=["O.........", "OOOOOO...."], piece=piece, next="TOS")
    return Table(rules, **options).keys("+up wait:1 -up")


def ticks_to_lock(table, each_tick=lambda tick: ""):
    locks = table.rules.locks
    for tick in range(1, 2000):
        if table.keys(each_tick(tick) + " wait:1").rules.locks > locks:
            return tick
    raise AssertionError("it never locked")


class TestShifting:
    def test_a_held_key_shifts_at_once_then_after_das_then_every_arr(self):
        assert in_the_air(x=0).keys("+right").track(16) == [1] * 11 + [2, 2, 3, 3, 4]

    def test_das_and_arr_are_options(self):
        assert in_the_air(x=0, das=4, arr=1).keys("+right").track(7) == [1, 1, 1, 1, 2, 3, 4]

    def test_arr_0_goes_straight_to_the_wall(self):
        assert in_the_air(x=0, das=4, arr=0).keys("+right").track(5) == [1, 1, 1, 1, 7]

    def test_taps_shorter_than_a_tick_each_count_once(self):
        table = in_the_air().keys("+left -left wait:1 +left -left wait:30")
        assert table.piece.x == 1

    def test_the_newer_of_two_opposite_keys_wins(self):
        table = in_the_air().keys("+left wait:20 +right")
        assert table.track(12) == [1] * 11 + [2]

    def test_a_tap_back_from_the_wall_stays_for_a_whole_das(self):
        table = in_the_air().keys("+left wait:20 +right wait:2 -right")
        assert table.track(12) == [1] * 11 + [0]

    def test_letting_go_of_the_older_key_does_not_restart_das(self):
        table = in_the_air().keys("+left wait:20 +right wait:5 -left")
        assert table.track(7) == [1] * 6 + [2]

    def test_both_at_once_cancel_until_one_is_let_go(self):
        table = in_the_air().keys("+left +right wait:20")
        assert table.piece.x == 3
        assert table.keys("-left wait:12").piece.x == 4

    def test_das_stays_charged_through_a_turn_and_for_the_next_piece(self):
        table = in_the_air().keys("+left wait:20 +a wait:2")
        assert table.piece.x == -1
        table.rules.supply.coming[0] = table.piece.block
        assert table.keys("+up wait:1").track(3) == [2, 2, 1]

    def test_a_piece_held_against_a_tower_slips_into_the_first_gap(self):
        rules = pictured("##OO...... ##OO...... .......... .......... ##........ ##........")
        assert Table(rules).keys("+left wait:12 +down wait:12").piece.x == 0


class TestTurning:
    def test_a_turns_clockwise_and_b_back_and_neither_repeats(self):
        assert in_the_air().keys("+a wait:50").piece.rotation == 1
        assert in_the_air().keys("+b wait:50").piece.rotation == 3

    def test_a_shift_a_turn_and_a_drop_in_one_tick_all_happen(self):
        table = in_the_air().keys("+left +a +up wait:1")
        assert [table.rules.well.get(3, y) > 0 for y in (16, 17, 18, 19)] == [0, 1, 1, 1]

    def test_in_classic_up_turns_too_and_nothing_holds_or_hard_drops(self):
        table = in_the_air("classic").keys("up a b select")
        assert (table.piece.rotation, table.piece.y, table.rules.held) == (2, 5, 0)


class TestDropping:
    def test_level_1_falls_a_row_a_second(self):
        assert in_the_air().track(120, "y") == [5] * 59 + [6] * 60 + [7]

    def test_level_15_falls_several_rows_a_tick(self):
        assert in_the_air(level=15).track(3, "y") == [7, 9, 12]

    @pytest.mark.parametrize("mode", ["classic", "marathon"])
    def test_a_tap_of_down_is_one_row_and_holding_it_repeats(self, mode):
        assert in_the_air(mode).keys("down").piece.y == 6
        assert in_the_air(mode).keys("+down").track(9, "y") == [6] * 6 + [7, 7, 8]

    def test_drops_score_by_the_row_whatever_the_level(self):
        table = in_the_air(level=2).keys("down down up")
        assert table.rules.points == 2 * 1 + 11 * 2
        assert in_the_air("classic").keys("down down").rules.points == 0

    def test_a_soft_drop_does_not_lock(self):
        assert ticks_to_lock(on_the_floor().keys("+down")) == 31

    def test_holding_up_drops_one_piece(self):
        assert in_the_air().keys("+up wait:100").rules.locks == 1

    def test_a_stick_that_rolled_through_a_diagonal_does_not_hard_drop(self):
        table = in_the_air()
        table.pad.slanted = True
        table.keys("+up wait:5")
        table.pad.slanted = False
        assert table.keys("wait:5").rules.locks == 0

    @pytest.mark.parametrize(("late", "locks"), [(0, 1), (7, 1), (8, 2)])
    def test_up_just_after_a_piece_locks_by_itself_spares_the_next(self, late, locks):
        assert on_the_floor().keys(f"wait:{31 + late} up").rules.locks == locks

    def test_hard_drops_can_follow_each_other_at_once(self):
        assert in_the_air().keys("+up wait:1 -up wait:1 +up wait:1").rules.locks == 2

    def test_classic_fixes_a_piece_when_it_cannot_fall(self):
        assert ticks_to_lock(on_the_floor("classic")) == 60
        assert ticks_to_lock(on_the_floor("classic").keys("+down")) == 1

    def test_in_classic_down_must_be_pressed_anew_for_the_next_piece(self):
        table = on_the_floor("classic").keys("+down wait:1")
        assert len(set(table.track(40, "y"))) == 1


class TestLockDelay:
    @staticmethod
    def wiggle(tick):
        return {0: "+left -left", 10: "+right -right"}.get(tick % 20, "")

    def test_a_piece_locks_half_a_second_after_it_lands(self):
        assert ticks_to_lock(on_the_floor().keys("wait:1")) == 30

    def test_a_shift_or_a_turn_starts_the_delay_again(self):
        assert ticks_to_lock(on_the_floor().keys("wait:20 +left -left wait:1")) == 30
        assert ticks_to_lock(on_the_floor().keys("wait:20 +a wait:1")) == 30

    def test_a_refused_move_does_not(self):
        table = Table(pictured("##OO###### ##OO#####."))
        assert ticks_to_lock(table, self.wiggle) == 31

    def test_only_fifteen_times(self):
        assert ticks_to_lock(on_the_floor(), self.wiggle) == 15 * 10 + 30

    def test_a_new_lowest_row_gives_fifteen_more(self):
        table = Table(pictured("..OO...... ..OO...... ####......"))
        table.keys("wait:1" + " left right" * 7 + " right right down")
        assert (table.piece.y, table.rules.locks) == (18, 0)
        assert ticks_to_lock(table, self.wiggle) == 15 * 10 + 30

    @pytest.mark.parametrize("kind", "IOTSZJL")
    def test_turning_for_ever_cannot_stall_the_game(self, kind):
        table = Table(dealt(piece={"kind": kind, "at": [3, 17]}))
        assert ticks_to_lock(table, lambda tick: "" if tick % 4 else "+a -a") < 400


class TestDuringALineClear:
    def test_the_player_waits_18_ticks(self):
        table = clearing()
        assert [table.keys("wait:1").busy for _ in range(18)] == [True] * 17 + [False]

    def test_turns_and_taps_are_kept_for_the_next_piece(self):
        piece = clearing().keys("a +a -a wait:1 left +left -left settle").piece
        assert (piece.rotation, piece.x) == (2, 1)

    def test_hold_is_kept_and_comes_before_the_turn(self):
        table = clearing().keys("b select settle")
        assert (table.rules.held & 7, table.piece.block & 7, table.piece.rotation) == (3, 2, 3)

    def test_das_charges(self):
        table = clearing().keys("+right settle")
        assert [table.piece.x, *table.track(4)] == [4, 5, 5, 6, 6]

    def test_up_never_drops_a_piece_that_has_not_appeared(self):
        assert clearing().keys("wait:2 up +up settle wait:5").rules.locks == 1

    @pytest.mark.parametrize(
        ("mode", "speed", "ticks"),
        [("marathon", SLOW, 27), ("marathon", FAST, 12), ("sprint", FAST, 18), ("ultra", SLOW, 18)],
    )
    def test_animation_speed_changes_the_wait_except_against_the_clock(self, mode, speed, ticks):
        assert clearing(mode, speed=speed).keys("settle").play.ticks == 1 + ticks


class TestCountdown:
    def test_nothing_moves_and_the_clock_stands(self):
        table = in_the_air()
        table.play.count_down()
        table.keys("a up select left down settle")
        assert (table.piece.x, table.piece.y, table.piece.rotation) == (3, 5, 0)
        assert (table.play.ticks, table.rules.held) == (0, 0)
        assert [name for name, _ in table.sounds] == ["blocks/count"] * 3 + ["blocks/go"]

    def test_das_charges(self):
        table = in_the_air()
        table.play.count_down()
        assert table.keys("+left settle").track(3) == [2, 2, 1]


class TestEndings:
    def test_ultra_lasts_two_minutes(self):
        table = Table(dealt("ultra")).keys("+left wait:2400 -left +right wait:2400 -right")
        table.keys("wait:2399")
        assert not table.rules.ending
        assert table.keys("wait:1").rules.ending == TIME_UP
        assert table.keys("up settle").play.ticks == 7200

    def test_the_sprint_clock_stops_as_the_last_piece_locks(self):
        table = Table(pictured("######IIII", mode="sprint"))
        table.rules.lines = 39
        table.keys("wait:9 up settle")
        assert (table.rules.ending, table.play.ticks) == (GOAL_MET, 10)

    def test_a_held_piece_with_no_room_tops_out(self):
        table = Table(dealt(piece={"kind": "O", "at": [0, 5]}, hold="T"))
        table.rules.well.put(4, -1, 9)
        table.keys("+select +up wait:1")
        assert (table.rules.ending, table.rules.locks) == (TOPPED_OUT, 0)


class TestSound:
    def test_each_clear_of_a_combo_is_higher(self):
        rules = dealt(board=["OOOOOO...."] * 5, piece={"kind": "I"}, next="III")
        table = Table(rules).keys("right right right up settle " * 4)
        pitches = [pitch for name, pitch in table.sounds if name == "blocks/clear"]
        assert pitches == [100, 112, 126, 133]

    def test_a_click_does_not_cut_a_clear_short(self):
        assert clearing().keys("left a settle").sounds == [("blocks/clear", 100)]

    def test_the_tune_hurries_while_the_stack_is_high(self):
        rules = dealt(board=["OOOOOOOOO."] * 15, piece={"kind": "I"}, next="ITO")
        table = Table(rules)
        tempos = [table.tempo]
        for _ in range(2):
            tempos.append(table.keys("a +right wait:20 -right up settle").tempo)
        assert tempos == [135, 135, 100]


def played(table, pieces):
    while table.rules.locks < pieces and not table.rules.ending:
        for word in move(table):
            table.keys(word)
    return table


@pytest.mark.parametrize("mode", ["classic", "marathon", "sprint", "ultra"])
def test_a_game_packed_at_any_tick_goes_on_exactly(mode):
    chance = random.Random(mode)
    rules = dealt(mode, 3, board=["OOO....OOO"] * 6, piece={"kind": "I"}, next="III")
    table = Table(rules).keys("up" if rules.mode.modern else "+down wait:45")
    phases = set()
    while not table.rules.ending and table.play.ticks < 1500:
        data = pack(table.play)
        assert len(data) <= 480
        twin = Table(dealt(mode, 3))
        unpack(data, twin.play)
        twin.play.update_speeds()
        twin.held = table.held
        phases.add(table.play.phase)
        key = chance.choice(["a", "b", "left", "right", "down", "down", "up", "select"])
        words = f"{chance.choice('+-')}{key} wait:{chance.randrange(1, 12)}"
        assert pack(twin.keys(words).play) == pack(table.keys(words).play)
    assert phases > {FALLING}


@pytest.mark.parametrize("seed", range(3))
def test_the_bot_finishes_sprint(seed):
    table = played(Table(dealt("sprint", seed)), 130)
    assert table.rules.ending == GOAL_MET


def test_the_bot_finishes_marathon_through_all_fifteen_levels():
    table = played(Table(dealt("marathon", 1)), 420)
    assert (table.rules.ending, table.rules.level) == (GOAL_MET, 15)


def test_ultra_beeps_out_its_last_five_seconds():
    table = Table(dealt("ultra"))
    table.play.ticks = 113 * 60
    names = [name for name, _ in table.keys("wait:420").sounds]
    assert names == ["blocks/count"] * 5 + ["blocks/end"]
