"""What Twist does differently in tumble: its levels, its tips and its results."""

from __future__ import annotations

from facets.games.match.board import COLOURLESS
from facets.games.match.play import BURSTING, ENDING, READY
from facets.games.twist.play import WINDING
from facets.games.twist.tumble_play import TumblePlay
from facets.games.twist.tumble_rules import BLOCK, TumbleRules
from facets.modules import borrow

if False:  # for the type checker
    from typing import Any


def prepare(game: Any) -> None:
    game.rules = TumbleRules()
    game.play = TumblePlay(game.rules, game.kit.cues, game.kit.options)


def deal(game: Any) -> None:
    """Lay out the chosen level. The map has read it, and a restart has it already."""
    rules = game.rules
    number = game.level_number = game.level_number or game.furthest_level()
    if game.level and game.level[0] == number:
        _, par, cells = game.level
    elif number == rules.number:
        par, cells = rules.par, rules.first
    else:
        _, par, cells = borrow("facets.games.twist.level").load(number)
    game.level = None
    rules.load(number, par, bytes(cells))


def look(game: Any) -> None:
    """A phase has begun. Count it, or choose the tip and what the hand points at."""
    kit = game.kit
    rules = game.rules
    play = game.play
    if play.phase == BURSTING:
        kit.add(1, rules.wave_size)
        kit.reach(2, rules.combo)
        if rules.read(rules.moves_made - 1):
            kit.learn(0)
    elif play.phase == WINDING and play.way < 0:
        kit.learn(5)
    elif play.phase == WINDING:
        kit.add(3)
        if not rules.combo:
            kit.learn(4)
        if kit.tip > 5:
            kit.learn(kit.tip)
    elif play.phase == READY:
        game.view.motion.still.cell = point(game)
    elif play.phase == ENDING:
        kit.learn(3)


def point(game: Any) -> int:
    """Teach a tip. Returns the cell for the hand, or 0, or -1 to have it show a swap."""
    kit = game.kit
    rules = game.rules
    lost: int = game.play.lost
    if lost:
        kit.teach(-1)  # the warning has the tips' place
        return lost
    if rules.moves_made >= rules.par and kit.teach(5):
        return 0
    if rules.moves.find():
        if kit.teach(0):
            return -1
    elif kit.teach(4):
        return 0
    for tip, colour in ((6, BLOCK), (7, COLOURLESS)):
        cell = bytes(rules.board.colours).find(bytes((colour,)))
        if cell > 0 and kit.teach(tip):
            return cell
    if not kit.teach(3):
        kit.teach(-1)
    return 0


def summary(game: Any) -> list[tuple[str, str]]:
    return [("Moves", str(game.rules.moves_made)), ("Par", str(game.rules.par))]
