"""Blocks: falling pieces of four cells.

The part of each file, beside the usual ones:

rules: modes pieces scoring supply well
play: handling sounds
view: drop hud well_grid well_view
"""

_NAMES = "tune shift turn wedge hold lock drop clear level quad spin perfect count go end"
SOUNDS = tuple(["blocks/" + name for name in _NAMES.split()])
