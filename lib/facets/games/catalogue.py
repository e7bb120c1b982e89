"""Every game and mode, as the menu lists them. A name is also the game's folder."""

POINTS = 0  # the highest score wins
ENDLESS = 1  # likewise, and the player ends it from the pause menu
TIME = 2  # the lowest time wins, and only a won game has one


class Mode:
    def __init__(self, name: str, blurb: str, ranking: int = POINTS) -> None:
        self.name = name
        self.blurb = blurb  # at most 24 characters
        self.ranking = ranking


class Entry:
    def __init__(self, name: str, blurb: str, *modes: Mode) -> None:
        self.name = name
        self.blurb = blurb  # at most 22 characters
        self.modes = modes

    def mode(self, name: str) -> Mode:
        for mode in self.modes:
            if mode.name == name:
                return mode
        raise ValueError(f"{self.name} has no mode '{name}'")


GAMES = (
    Entry(
        "gems",
        "Swap, match, cascade",
        Mode("classic", "Score big in 30 moves"),
        Mode("blitz", "90 seconds; combos add"),
        Mode("zen", "No clock and no end", ENDLESS),
        Mode("journey", "24 levels, 72 stars"),
    ),
    Entry(
        "twist",
        "The board turns!",
        Mode("classic", "Play as long as you like", ENDLESS),
        Mode("challenge", "Score big in 25 moves"),
    ),
    Entry(
        "blocks",
        "Stack and clear lines",
        Mode("classic", "Plain rules, any well"),
        Mode("marathon", "15 levels, ever faster"),
        Mode("sprint", "Race to clear 40 lines", TIME),
        Mode("ultra", "Score big in 2 minutes"),
    ),
    Entry(
        "slide",
        "Push tiles together",
        Mode("classic", "Keep the board open"),
        Mode("quest", "Bombs, coins and dragons"),
    ),
    Entry(
        "rainbow",
        "Dig up five colours",
        Mode("classic", "Look sharp, dig fast", TIME),
        Mode("deduce", "Pure logic, no guessing"),
    ),
)


def find(name: str) -> Entry:
    for entry in GAMES:
        if entry.name == name:
            return entry
    raise ValueError(f"There is no game '{name}'")
