"""Gems: match three on 8x8, with special gems.

The part of each file, beside the usual ones:

rules: goals level level_lines
view: goal_icons goals_view journey

joined: rules play view
joined: goals goal_icons journey
joined: level level_lines
joined: lobby +gems.level +match.map_view +match.map_picture
"""

from facets.modules import FROM_SOURCE

# fmt: off
SOUNDS: tuple[str, ...] = (
    "match/pick", "match/swap", "match/clear1", "match/clear2", "match/clear3", "match/line",
    "match/colour", "match/shuffle", "gems/blast", "gems/pair", "gems/made", "gems/praise",
    "gems/tick",
)
# fmt: on
# A change of mode or world has no time to read its tune. Plain source has the time but no room.
if not FROM_SOURCE:
    SOUNDS += ("gems/tune", "gems/zen", "gems/world1", "gems/world2")
