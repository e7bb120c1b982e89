"""Every game and mode, as the menu lists them. A name is also the game's folder."""

from facets.games.listing import ENDLESS, TIME, Entry, Mode

GAMES = (
    Entry(
        "gems",
        "Swap, match, cascade",
        Mode("classic", "Score big in 30 moves"),
        Mode("blitz", "90 seconds; combos add", race=True),
        Mode("zen", "No clock and no end", ENDLESS),
        Mode("journey", "60 levels, 180 stars", stars=(0, 60)),
        colour=0xE03090,
        room=1950,
    ),
    Entry(
        "twist",
        "The board turns!",
        Mode("classic", "Play as long as you like", ENDLESS),
        Mode("challenge", "Score big in 25 moves"),
        Mode("tumble", "48 puzzles that fall", stars=(0, 48)),
        colour=0x10A0B0,
        options="Twist's fall",
        room=1700,
    ),
    Entry(
        "blocks",
        "Stack and clear lines",
        Mode("classic", "Plain rules, any well"),
        Mode("marathon", "150 lines, or endless"),
        Mode("sprint", "Race to clear 40 lines", TIME, race=True),
        Mode("ultra", "Score big in 2 minutes", race=True),
        Mode("dig", "Race down through rubble", TIME, race=True),
        tables=(Mode("endless", "", ENDLESS),),  # a choice in marathon
        colour=0x3070F0,
        options="Blocks handling",
        room=2480,
    ),
    Entry(
        "slide",
        "Push tiles together",
        Mode("classic", "Keep the board open"),
        Mode("quest", "Bombs, coins and dragons", stars=(2, 7)),  # the shop's upgrades
        colour=0xF07020,
        room=655,
    ),
    Entry(
        "rainbow",
        "Dig up five colours",
        Mode("classic", "Look sharp, dig fast", TIME, race=True),
        Mode("deduce", "Pure logic, no guessing"),
        Mode("rush", "Five fields, one clock", TIME, race=True),
        colour=0x30B050,
        room=970,
    ),
)


def place_of(name: str) -> int:
    for place, entry in enumerate(GAMES):
        if entry.name == name:
            return place
    raise ValueError(f"There is no game '{name}'")


def find(name: str) -> Entry:
    return GAMES[place_of(name)]
