"""Twist: match three on 7x7, and the board turns after every move.

The part of each file, beside the usual ones:

rules: level tumble_rules
play: tumble_play
view: modes turn_view turn_orbs tumble tumble_motion tumble_turn tumble_view

joined: play modes
joined: rules view turn_view turn_orbs +match.score_view +match.motion_view
    +match.columns +match.still_view +match.effects_view +match.sprites
joined: tumble tumble_rules tumble_play tumble_motion tumble_turn tumble_view
joined: lobby +twist.level +match.map_view +match.map_road +match.map_picture
"""

# fmt: off
SOUNDS = (
    "match/pick", "match/swap", "match/clear1", "match/clear2", "match/clear3", "match/line",
    "match/colour", "match/shuffle", "twist/turn", "twist/land", "twist/tune",
    "twist/rewind", "twist/warning",
)
# fmt: on
