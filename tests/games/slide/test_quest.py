"""The quest's rules, as text boards: 1 heart, 2 coin, 3 brick, 4 bomb, 5 skull, D dragon."""

import pytest

from facets.games.slide.quest import (
    ARMOUR,
    CHARM,
    DAMP,
    DRAGON,
    FOG,
    HERBS,
    POISON,
    POWDER,
    VIGOUR,
    WITHER,
)
from facets.games.slide.upgrades import Purse
from facets_host.games.slide.bot import take_turn
from slide_support import STEPS, played, quest, rows

NO_MERGE = "...3 .... .... ...."


def after_left(board, **state):
    rules = quest(board, **state)
    played(rules, "left")
    return rules


def test_a_press_that_moves_nothing_does_nothing():
    rules = quest("12.. .... .... ....")
    assert not take_turn(rules, STEPS["left"])
    assert (rows(rules), rules.health, rules.moves) == ("12.. .... .... ....", 40, 0)


@pytest.mark.parametrize(("floor", "cost"), [(1, 1), (5, 1), (6, 2), (11, 3)])
def test_moves_cost_more_deeper_down(floor, cost):
    assert after_left(NO_MERGE, floor=floor).health == 40 - cost


def test_no_health_ends_the_run():
    assert after_left(NO_MERGE, health=1).is_over()
    assert not after_left(NO_MERGE, health=2).is_over()


def test_hearts_merged_with_the_last_health_save_the_run():
    assert after_left("11.. .... .... ....", health=1).health == 4


def test_hearts_heal_no_further_than_full():
    assert after_left("11.. .... .... ....", health=39).health == 40


def test_merges_made_together_each_give_more():
    alone = [after_left(f"{kind * 2}.. .... .... ....", health=10) for kind in "123"]
    assert (alone[0].health, alone[1].coins, alone[2].score) == (13, 2, 20)
    together = after_left("11.. 22.. 33.. ....", health=10)
    assert (together.health, together.coins, together.score) == (15, 4, 60)


def test_a_blast_takes_the_four_neighbours_and_spares_the_corners():
    rules = quest("123. 3441 251. ....")
    assert played(rules, "left") == ["123. 341. 251. ....", "1.3. .... 2.1. ...."]
    assert (rules.coins, rules.score, rules.health, rules.curse) == (1, 40, 39, 0)


def test_a_blast_does_not_wrap_round_the_edges():
    assert played(quest("1231 44.. .... 3..."), "left")[-1] == ".231 .... .... 3..."
    assert played(quest(".... ..44 1231 ...."), "right")[-1] == ".... .... 123. ...."


def test_bombs_chain_a_wave_at_a_time_and_later_waves_pay_more():
    rules = quest("44.. 4... 43.. 14..")
    assert played(rules, "left") == [
        "4... 4... 43.. 14..",
        ".... 4... 43.. 14..",
        ".... .... 43.. 14..",
        ".... .... .... .4..",
    ]
    assert rules.score == 5 + 2 * 5 + 3 * (5 + 20 + 5)


def test_skulls_bring_each_of_four_curses():
    curses = {after_left("55.. .... .... ....", seed=seed).curse for seed in range(40)}
    assert curses == {POISON, WITHER, DAMP, FOG}


def test_poison_adds_to_each_move_until_it_wears_off():
    rules = quest(NO_MERGE, curse=POISON, curse_left=2)
    healths = []
    for _ in range(3):
        played(rules, "left")
        healths.append(rules.health)
    assert healths == [38, 36, 35]


def test_withered_hearts_merge_without_healing():
    assert after_left("11.. .... .... ....", health=9, curse=WITHER, curse_left=1).health == 8


def test_damp_bombs_merge_without_going_off_even_in_fire():
    rules = quest("44.. D... .... ....", curse=DAMP, curse_left=5, breath_in=1)
    assert played(rules, "left")[-1] == "4... D... .... ...."
    assert rules.dragon_life == 9


def test_enough_merges_bring_one_dragon_after_a_move_of_warning():
    rules = quest("33.. .... .... ....", progress=9)
    take_turn(rules, STEPS["left"])
    assert (rules.next_kind, rules.dragon_cell()) == (DRAGON, -1)
    take_turn(rules, STEPS["right"])
    assert (rows(rules).count("D"), rules.dragon_life) == (1, 2)
    assert rules.next_kind != DRAGON


@pytest.mark.parametrize(
    ("board", "life"), [("44.. D... .... ....", 7), ("44.. 1D.. .... ....", 9)]
)
def test_only_a_blast_beside_the_dragon_hurts_it(board, life):
    assert after_left(board).dragon_life == life


def test_each_wave_of_a_chain_can_hurt_the_dragon():
    assert after_left("444. D4.. .... ....").dragon_life == 5


def test_fire_bakes_loot_beside_the_dragon_into_bricks():
    rules = quest("21.. 5D2. 13.. ....", breath_in=1, floor=2)
    rules.cells[15] = 1
    assert played(rules, "left")[-1] == "23.. 5D3. 13.. ..1."
    assert (rules.health, rules.breath_in) == (40 - 1 - 4, 5)


def test_fire_comes_every_five_moves_and_hurts_more_each_time():
    rules = quest(".D.. .... .... ....")
    losses = []
    for key in ["left", "right"] * 5:
        before = rules.health
        played(rules, key)
        losses.append(before - rules.health)
    assert losses == [1, 1, 1, 1, 4, 1, 1, 1, 1, 5]


def test_a_dragon_can_be_slain_by_a_bomb_that_it_lit():
    assert after_left("D4.. .... .... ...3", breath_in=1, dragon_life=2).floor == 2


def test_slaying_the_dragon_heals_pays_clears_skulls_and_lifts_the_curse():
    rules = quest(
        "44.. D... .... 515.",
        dragon_life=1,
        floor=2,
        health=9,
        curse=FOG,
        curse_left=3,
        progress=12,
    )
    assert played(rules, "left")[-1] == ".... .... .... .1.."
    assert (rules.floor, rules.health, rules.coins, rules.score) == (3, 18, 10, 410)
    assert (rules.curse, rules.progress) == (0, 0)


def test_what_each_upgrade_does():
    assert quest(NO_MERGE, upgrades={VIGOUR: 2}).health == 60
    assert after_left("11.. .... .... ....", health=1, upgrades={HERBS: 2}).health == 6
    assert after_left("44.. D... .... ....", upgrades={POWDER: 2}).dragon_life == 5
    assert (
        after_left(".D.. .... .... ....", breath_in=1, floor=2, upgrades={ARMOUR: 2}).health == 37
    )
    charmed = after_left("55.. .... .... ....", upgrades={CHARM: 2})
    charmed.cast(POISON)
    assert (charmed.curse_left, charmed.score) == (4, 30)


def test_the_purse_pays_for_three_levels_and_no_more():
    purse = Purse(b"")
    assert not purse.buy(CHARM)
    purse.earn(500)
    assert [purse.buy(CHARM) for _ in range(4)] == [True, True, True, False]
    again = Purse(purse.to_bytes())
    assert (again.coins, list(again.levels)) == (500 - 10 - 30 - 70, [0, 0, 0, 0, 3])


def test_a_purse_of_strange_bytes_is_brought_within_limits():
    purse = Purse(b"\xff" * 64)
    purse.earn(5)
    assert (purse.coins, list(purse.levels)) == (9999, [3] * 5)
