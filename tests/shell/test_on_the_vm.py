"""The fullest save and faults, on the 32-bit VM in the heap that the board can spare."""

import os

import pytest

import full_save
from facets_host.bench import saves
from facets_host.rig import fetch, images, player
from facets_host.rig.board import HEAP_LIMIT, Board
from shell_support import NAMES, sections_of

FORMS = pytest.mark.parametrize("form", ["source", "compiled"])


@pytest.fixture(scope="module")
def facets():
    try:
        fetch.command()
    except fetch.UnavailableError as reason:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(reason))
    return images.facets()


@pytest.fixture(scope="module")
def fullest():
    return full_save.make()


def go(board, keys, screen):
    player.press(board, keys + " settle")
    assert board.status.screen == screen, board.serial


def continue_game(board, game):
    player.settle(board)
    go(board, "right " * NAMES.index(game) + "a settle a", "play")


@FORMS
@pytest.mark.parametrize("game", full_save.SUSPENDED)
def test_the_fullest_save_loads_and_is_written_again_and_again(facets, fullest, form, game):
    with Board(getattr(facets, form), HEAP_LIMIT, nvm=fullest) as board:
        continue_game(board, game)
        for way in ("down", "up"):  # a pause that finds nothing changed writes nothing
            go(board, "right wait:20 start", "pause")
            go(board, "down down a settle right b settle b", "play")  # by way of the help
            go(board, f"{way} wait:20 start settle up a", "menu")
            go(board, "a settle a", "play")
        before, after = sections_of(fullest), sections_of(board.nvm)
        assert board.nvm_writes == 4
        changed = {name for name in before if before[name] != after[name]}
        latest = f"game/{game}/{full_save.SUSPENDED[game][0]}"
        assert changed - {"last", "waiting/" + game} == {latest, "career/" + game}


@FORMS
def test_a_score_is_added_to_the_fullest_save_from_the_largest_game(facets, fullest, form):
    with Board(getattr(facets, form), HEAP_LIMIT, nvm=fullest) as board:
        player.settle(board)
        go(board, "right a settle down a settle down a", "play")
        board.evaluate("setattr(game.rules, 'score', 9999995)")
        go(board, "start settle up up a settle a settle start", "scores")
        assert b"AB0" + (9_999_995).to_bytes(4, "little") in board.nvm
        go(board, "a", "over")
        go(board, "down a", "menu")


@FORMS
@pytest.mark.parametrize("game", ["gems", "twist"])
def test_a_fault_in_the_largest_games_finds_room_for_its_message(facets, fullest, form, game):
    with Board(getattr(facets, form), HEAP_LIMIT, nvm=fullest) as board:
        continue_game(board, game)
        for fault in ("1 // 0", "[bytearray(200) for _ in range(9999)]"):
            board.evaluate(f"setattr(game, 'tick', lambda keys: {fault})")
            go(board, "wait:2", "error")
            go(board, "a", "menu")
            go(board, "a settle a", "play")
        assert "ZeroDivisionError" in board.serial and "MemoryError" in board.serial
        assert board.nvm == fullest


@FORMS
def test_the_fullest_backup_is_restored(facets, fullest, form):
    with Board(getattr(facets, form), HEAP_LIMIT, nvm=fullest) as board:
        board.nvm = b"\xff" * len(fullest)
        board._power_on()
        player.settle(board)
        assert "restored" in board.status.message
        assert sections_of(board.nvm) == sections_of(fullest)
        continue_game(board, "twist")


@FORMS
def test_only_a_compiled_install_ignores_the_pcs_writes(facets, form):
    with Board(getattr(facets, form)) as board:
        asked = "load('supervisor').runtime.autoreload"
        assert board.evaluate(asked) == (form == "source")
        continue_game(board, "slide")
        assert board.evaluate(asked) == (form == "source")


@FORMS
@pytest.mark.parametrize("game", ["gems", "twist"])
def test_the_fullest_games_have_both_channels(facets, game, form):
    with Board(getattr(facets, form), HEAP_LIMIT) as board:
        player.settle(board)
        player.start(board, game, "classic", 1, {})
        channels = board.evaluate("app.handheld.speaker.synth._channel_count")
    assert channels == 2


@FORMS
@pytest.mark.parametrize("make", [saves.fullest, saves.fullest_of_version_1])
def test_the_menu_changes_every_games_part_of_the_fullest_save(facets, make, form):
    before = sections_of(make())
    with Board(getattr(facets, form), HEAP_LIMIT, nvm=make()) as board:
        player.settle(board)
        go(board, "start settle down a settle up a b", "options")  # Show tips again
        go(board, "up up up a settle down a", "options")  # Erase scores
        after = sections_of(board.nvm)
    for name, data in before.items():
        if name.startswith(("top/", "best/")):
            assert name not in after
        elif name.startswith("career/"):
            assert after.get(name, b"") == (data[:8] + bytes(4) + data[12:]).rstrip(b"\0")
        else:
            assert after[name] == data


def test_a_game_number_never_comes_of_a_long_integer(facets):
    """CircuitPython 9 would leave it long, and with it every number that the game draws."""
    bytes_taken = "-gc.mem_alloc() + 0 * app.handheld.random_below(100_000) + gc.mem_alloc()"
    with Board(facets.compiled, HEAP_LIMIT) as board:
        player.settle(board)
        draw = f"(lambda gc: (gc.collect(), {bytes_taken})[1])(__import__('gc'))"
        assert len({board.evaluate(draw) for _ in range(30)}) == 1
