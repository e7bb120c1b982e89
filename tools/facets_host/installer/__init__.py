"""Finding a CIRCUITPY drive, and changing its files without losing any of the player's."""
