"""Gems: match three on 8x8, with special gems.

The part of each file, beside the usual ones:

rules: goals level
view: goals_view
"""

from facets.games import match
from facets.modules import FROM_SOURCE

SOUNDS = match.SOUNDS + ("gems/blast", "gems/pair", "gems/made", "gems/praise", "gems/tick")
# A change of mode has no time to read its tune. Plain source has the time, but not the heap.
if not FROM_SOURCE:
    SOUNDS += ("gems/tune", "gems/zen")
