"""Blocks: falling pieces of four cells.

The part of each file, beside the usual ones:

rules: dig modes pieces scoring supply well
play: handling sounds
view: art_loading drop hud layout marathon_lobby scenery tips_view well_grid well_view

joined: rules dig modes pieces scoring supply well
joined: play handling sounds
joined: view drop hud scenery well_grid well_view
"""

# fmt: off
SOUNDS = (
    "blocks/tune", "blocks/shift", "blocks/turn", "blocks/wedge", "blocks/hold", "blocks/lock",
    "blocks/drop", "blocks/clear", "blocks/level", "blocks/quad", "blocks/spin", "blocks/perfect",
    "blocks/count", "blocks/go", "blocks/end",
)
# fmt: on
