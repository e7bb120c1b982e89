"""Sets up and describes Twist for a replay."""

from facets_host.games.match import probe as match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETUP_KEYS = ("board", "cursor", "moves_left")

watch = match.watch
describe = match.describe


def arrange(game: "Any", setup: "dict[str, Any]") -> None:
    on_screen = match.put_away(game)
    if "board" in setup:
        match.write_board(game.rules.board, setup["board"], specials=False)
    match.take_over(game, setup, on_screen)
