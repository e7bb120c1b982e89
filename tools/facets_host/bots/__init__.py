"""Players for a replay's `auto:N`, one module a game, found by the game's name.

Each has `move(game)`, a generator of the key words of one move. Every word is played before the
generator resumes, so it can look at the game in between.
"""
