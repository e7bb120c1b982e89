"""One folder a game, the catalogue that lists them and the interface they keep."""
