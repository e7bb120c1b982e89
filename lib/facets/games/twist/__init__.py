"""Twist: match three on 7x7, and the board turns after every move.

The part of each file, beside the usual ones:

rules: level tumble_rules
play: tumble_play
view: turn_view tumble_view

joined: play turn_view
joined: rules view +match.refill +match.score_view
joined: tumble_rules tumble_play tumble_view
joined: lobby +twist.level +match.map_view +match.map_road +match.map_picture
"""

# fmt: off
SOUNDS = (
    "match/pick", "match/swap", "match/clear1", "match/clear2", "match/clear3", "match/line",
    "match/colour", "match/shuffle", "twist/turn", "twist/land", "twist/tune",
    "twist/rewind", "twist/warning",
)
# fmt: on
