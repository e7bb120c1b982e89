"""What the catalogue says of a game and of a mode."""

POINTS = 0  # the highest score wins
ENDLESS = 1  # likewise, and the player ends it from the pause menu
TIME = 2  # the lowest time wins, and only a won game has one


class Mode:
    def __init__(self, name: str, blurb: str, ranking: int = POINTS, race: bool = False) -> None:
        self.name = name
        self.blurb = blurb  # at most 24 characters
        self.ranking = ranking
        self.is_timed = ranking == TIME
        self.is_race = race  # short and against the clock, so no save may interrupt it


class Entry:
    def __init__(
        self,
        name: str,
        blurb: str,
        *modes: Mode,
        options: str = "",
        room: int = 0,
        mono: bool = False,  # retired: every game has both channels
    ) -> None:
        self.name = name
        self.blurb = blurb  # at most 22 characters
        self.modes = modes
        self.options = options  # the title of its page of options, if it has an options.py
        self.room = room or 160 + 400 * len(modes)  # bytes to set aside for it in the save

    def mode(self, name: str) -> Mode:
        for mode in self.modes:
            if mode.name == name:
                return mode
        raise ValueError(f"{self.name} has no mode '{name}'")
