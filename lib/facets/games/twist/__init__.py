"""Twist: match three on 7x7, and the board turns after every move.

The part of each file, beside the usual ones:

view: turn_view

joined: rules play view turn_view +match.score_view
"""

# fmt: off
SOUNDS = (
    "match/pick", "match/swap", "match/clear1", "match/clear2", "match/clear3", "match/line",
    "match/colour", "match/shuffle", "twist/turn", "twist/land", "twist/tune",
)
# fmt: on
