"""Gems: match three on 8x8, with special gems.

The part of each file, beside the usual ones:

rules: goals level level_layout level_lines level_typed
view: goal_icons goals_layout goals_view journey level_terms points_view

joined: rules play view +match.refill
joined: points_view +match.score_view
joined: goals +gems.goal_icons goals_layout goals_view journey
joined: level level_layout level_lines
joined: lobby +gems.goal_icons +gems.level_terms +match.map_view +match.map_road
    +match.map_picture
"""

# fmt: off
SOUNDS = (
    "match/pick", "match/swap", "match/clear1", "match/clear2", "match/clear3", "match/line",
    "match/colour", "match/shuffle", "gems/blast", "gems/pair", "gems/made", "gems/praise",
    "gems/tick", "gems/crate", "gems/tune", "gems/zen", "gems/world1", "gems/world2",
    "gems/world3", "gems/world4", "gems/world5",
)
# fmt: on
