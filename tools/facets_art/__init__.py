"""The editable source of everything in sprites/. `python -m facets_art` draws it."""
