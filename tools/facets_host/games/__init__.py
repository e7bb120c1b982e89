"""What the tools know of each game, in a folder that has the game's name.

probe.py  `SETUP_KEYS`, `arrange(game, setup)`, `describe(game)` and perhaps `watch(game)`, for
          replays. It runs beside the game, on the MicroPython VM too, as this file does.
bot.py    `move(game)`, a generator of the key words of one move, for `auto:N`. Every word is
          played before the generator resumes, so it can look at the game in between.
bench.py  `CASES`, a list of bench.cases.Case, and perhaps `FREE_IN_PLAY`, in bytes of heap,
          and `KEPT`, its kept bytes in the fullest save.
art.py    `sheets()`, the pictures of its folder in sprites/, by name. `AS_PNG` may list which
          of its "help" and "modes" to pack small.
cover.py  `sheets()` again, if it has them: its "cover", "banner" and "modes".
award_art.py  `sheets()` once more, if it has awards: their pictures.
ready.py  `files(root)`, if it has any that are made from its text files, by their paths.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Release 1.0 had a folder for each part, and games written for it still keep theirs there.
_OLD_PLACES = {"probe": "probes", "bot": "bots", "bench": "bench.scenes"}


def find(game: str, part: str) -> "Any":
    """Returns a game's "probe", "bot" or "bench" module, or None if it has none."""
    for name in (f"{__name__}.{game}.{part}", f"facets_host.{_OLD_PLACES[part]}.{game}"):
        try:
            __import__(name)
            return sys.modules[name]
        except ImportError as error:
            missing = str(error).partition("o module named '")[2].rstrip("'")
            if not (name + ".").startswith(missing + "."):
                raise  # The part is there, and one of its own imports is at fault.
    return None
