"""The heap that a game has free in play, once everything that could leave a trace has run."""

import random
from typing import Any

from facets_host import games, paths
from facets_host.bench import saves
from facets_host.rig import costs, player, tour
from facets_host.rig.board import Board, RigError
from facets_host.rig.images import Image

_ENDLESS = paths.pure_module("facets.games.listing").ENDLESS
_KEYS_IN_A_MODE = 24
_MOST_LOBBIES = 3
# The tour cannot bring these about in every game.
_MET_LATER = ("play.tally", "play.results", "play.initials", "pages.notices")


def promised(game: str) -> int:
    """`FREE_IN_PLAY`, from among the game's cases; 0 if it promises nothing."""
    return int(getattr(games.find(game, "bench"), "FREE_IN_PLAY", 0))


def known_shortfall(game: str) -> int:
    """`SHORT_BY`: how many bytes the game is known to miss that by, at most."""
    return int(getattr(games.find(game, "bench"), "SHORT_BY", 0))


def least_free(image: Image, entry: Any) -> tuple[int, str]:
    """A PyGamer's free bytes after a collection, at their least, and the mode."""
    with Board(image, nvm=saves.fullest()) as board:
        go_everywhere(board, entry)
        found = []
        for mode in entry.modes:
            _change_mode(board, mode.name)
            found.append((costs.BOARD_HEAP - _play(board), mode.name))
        return min(found)


def most_names(image: Image, entry: Any) -> int:
    """How many names a board would have after all that a player can meet in one run of a game."""
    with Board(image, nvm=saves.fullest()) as board:
        go_everywhere(board, entry)
        for module in _MET_LATER:
            board.evaluate(f"load('facets.{module}')", answer=False)
        count: int = board.evaluate("load('facets_host.rig.vm.names').on_a_board()")
        return count


def go_everywhere(board: Board, entry: Any) -> None:
    """From the menu through every mode of a game, and every page, in one run of its program."""
    player.settle(board)
    player.start(board, entry.name, entry.modes[0].name, 1, {})
    for mode in entry.modes:
        _change_mode(board, mode.name)
        _play(board)
        _visit_pages(board, mode)


def _play(board: Board) -> int:
    """Returns the most that was alive."""
    chance, alive = random.Random(0), 0
    for _ in range(_KEYS_IN_A_MODE):
        tour.press(board, chance.choice(tour.PLAY_KEYS))
        if board.status.screen != "play":  # Random keys can end a game.
            tour.choose(board, "play again")
            _pass_lobby(board)
        alive = max(alive, board.alive())
    return alive


def _visit_pages(board: Board, mode: Any) -> None:
    tour.press(board, "start")
    _look_at(board, "how to play")
    tour.choose(board, "options")
    for _ in range(board.evaluate("len(app.screen.rows)")):
        tour.press(board, "a settle b settle down")
    tour.press(board, "b")
    _look_at(board, "restart")
    tour.choose(board, "change mode")
    for caption in ("how to play", "top ten", "game number"):
        _look_at(board, caption)
    tour.choose(board, "continue")
    if mode.ranking == _ENDLESS:  # No other mode can be ended on demand.
        tour.press(board, "start")
        tour.choose(board, "finish and submit")
        if board.status.screen == "confirm":
            tour.choose(board, "yes, finish")
        board.evaluate("app.go('initials', 0, 1)")  # whatever the score
        tour.press(board, "wait:1 settle b")
        tour.choose(board, "play again")
        _pass_lobby(board)


def _look_at(board: Board, caption: str) -> None:
    tour.choose(board, caption)
    tour.press(board, "b")


def _change_mode(board: Board, mode: str) -> None:
    tour.press(board, "start")
    tour.choose(board, "change mode")
    tour.choose(board, mode)
    if board.status.screen == "confirm":
        tour.choose(board, "start a new game")
    _pass_lobby(board)


def _pass_lobby(board: Board) -> None:
    for _ in range(_MOST_LOBBIES):
        if board.status.screen != "play":
            tour.press(board, "a")
    if board.status.screen != "play":
        raise RigError(f"expected to be in play, but came to {board.status}")
