"""What the catalogue says of a game and of a mode."""

POINTS = 0  # the highest score wins
ENDLESS = 1  # likewise, and the player ends it from the pause menu
TIME = 2  # the lowest time wins, and only a won game has one


class Mode:
    def __init__(
        self,
        name: str,
        blurb: str,
        ranking: int = POINTS,
        race: bool = False,
        stars: tuple[int, int] | None = None,
    ) -> None:
        self.name = name
        self.blurb = blurb  # at most 24 characters
        self.ranking = ranking
        self.is_timed = ranking == TIME
        self.is_race = race  # short and against the clock, so no save may interrupt it
        # Where its progress starts and ends in the game's kept bytes, at 0 to 3 stars a byte.
        self.stars = stars


class Entry:
    def __init__(
        self,
        name: str,
        blurb: str,
        *modes: Mode,
        options: str = "",
        room: int = 0,
        mono: bool = False,  # retired: every game has both channels
        colour: int = 0x6070F0,
        tables: tuple[Mode, ...] = (),
    ) -> None:
        self.name = name
        self.blurb = blurb  # at most 22 characters
        self.modes = modes
        # Each has a top ten. Those after the modes are not in the menu: see `own_top_ten`.
        self.tables = modes + tables if tables else modes
        self.options = options  # the title of its page of options, if it has an options.py
        self.room = room or 160 + 400 * len(modes)  # bytes to set aside for it in the save
        self.colour = colour  # its menu is in darker shades of this

    def shade(self, colour: int) -> int:
        """The game's own colour, as light as one of the theme's is blue."""
        if colour == 0xFF00FF or not colour & 0xE0:  # what is see-through, and outlines
            return colour
        return (self.colour >> 4 & 0x0F0F0F) * (colour >> 4 & 15)

    def mode(self, name: str) -> Mode:
        for mode in self.tables:
            if mode.name == name:
                return mode
        raise ValueError(f"{self.name} has no mode '{name}'")
