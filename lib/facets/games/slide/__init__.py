"""Slide: push tiles together, one cell at a time.

The part of each file, beside the usual ones:

rules: quest upgrades
play: quest_play
view: art_view board_view glide_view quest_view
"""

from facets.modules import FROM_SOURCE

_NAMES = "glide bump merge many end heal coin curse blast wound roar fire victory"
# A change of mode has no time to read its tune. Plain source has the time, but not the heap.
_NAMES += "" if FROM_SOURCE else " classic quest"
SOUNDS = tuple(["slide/" + name for name in _NAMES.split()])
