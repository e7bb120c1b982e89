"""The game program: one game, its pause menu and its results."""
