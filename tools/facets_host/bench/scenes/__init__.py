"""The cases of the screens that all games share. A game's own are in games/NAME/bench.py."""
