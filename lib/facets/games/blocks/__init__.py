"""Blocks: falling pieces of four cells.

The part of each file, beside the usual ones:

rules: modes pieces scoring supply well
play: handling sounds
view: drop hud well_grid well_view
"""
