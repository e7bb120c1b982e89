"""A player's lifetime figures in each game, and the awards that they earn.

A game's awards.txt has a line for each of its figures, and games/awards.txt for those over all
games. An award is won when its figure reaches the goal. docs/adding-a-game.md has the format.
"""

from __future__ import annotations

from array import array

from micropython import const

if False:  # for the type checker
    from facets.core.save import Save

# A game's own figures come first, starting with the games that it has finished. Then these:
SECONDS = const(13)
AWARDS = const(14)
TIPS = const(15)  # a bit for each that has been learned
SHARED = const(16)  # on from here: games tried, games finished, seconds and awards, over all games
MAX_BYTES = const(2048)


def read(save: Save, game: str) -> array[int]:
    """A game's figures, up to SHARED. They are stored from SECONDS round, less the last zeroes."""
    data = save.get("career/" + game) + bytes(4 * SHARED)
    return array("I", data[12 : 4 * SHARED] + data[:12])


def totals(save: Save, games: list[str]) -> array[int]:
    """The figures over all of these games, in the order of games/awards.txt."""
    found = array("I", bytes(16))
    for game in games:
        figures = read(save, game)
        for at, amount in enumerate(
            (figures[0] > 0, figures[0], figures[SECONDS], figures[AWARDS])
        ):
            found[at] = min(found[at] + amount, (1 << 30) - 1)
    return found


def awards(game: str) -> list[tuple[int, bytes, bytes, bytes]]:
    """Each figure's goal or 0, its award, how that is won, and its caption as a lifetime figure.

    With no `game`, those over all games. Raises ValueError with the file, line and cause.
    """
    path = "/".join(["lib/facets/games"] + [game] * bool(game) + ["awards.txt"])
    found: list[tuple[int, bytes, bytes, bytes]] = []
    for number, line in lines(path):
        words = [word.strip() for word in line.split(b"|")] + [b"", b"", b""]
        goal = words[0].replace(b",", b"") or b"0"
        if not (goal.isdigit() and len(goal) < 10 and len(words) < 8):
            raise ValueError(f"{path} line {number} needs goal | award | how | caption")
        if bool(int(goal)) != bool(words[1]):
            raise ValueError(f"{path} line {number} needs both a goal and an award, or neither")
        if len(found) == (SECONDS if game else 4):
            raise ValueError(f"{path} line {number} is one figure too many")
        found.append((int(goal), words[1], words[2], words[3]))
    return found


def tips(game: str) -> list[bytes]:
    path = f"lib/facets/games/{game}/tips.txt"
    found = [line for _, line in lines(path)]
    if len(found) > 30:
        raise ValueError(f"{path} has over 30 tips")
    return found


def lines(path: str) -> list[tuple[int, bytes]]:
    """With their numbers, and without comments. A file that is missing has none."""
    try:
        with open(path, "rb") as file:
            size = min(file.seek(0, 2), MAX_BYTES + 1)
            file.seek(0)
            data = file.read(size)
    except OSError:
        return []
    if size > MAX_BYTES:
        raise ValueError(f"{path} is over {MAX_BYTES} bytes")
    if data and (max(data) > 126 or b"\x00" in data):
        from facets.core import typed

        data = typed.plain(data)
    found = []
    for number, line in enumerate(data.splitlines()):
        line = line.strip()
        if line and not line.startswith(b"#"):
            if max(line) > 126:
                raise ValueError(f"{path} line {number + 1} has a character that is not ASCII")
            found.append((number + 1, line))
    return found
