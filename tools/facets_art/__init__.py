"""Draws sprites/ from its source: `python -m facets_art`. A game's own art is in its folder."""
