"""Rainbow: dig up five balls, and put them in order.

The part of each file, beside the usual ones:

rules: dealer field
view: art_view crash_view field_view hud sky_view
"""

_NAMES = "tune dig open flag ball clue switch pick place wrong uh-oh crash win"
SOUNDS = tuple(["rainbow/" + name for name in _NAMES.split()])
