"""Twist: match three on 7x7, and the board turns after every move.

The part of each file, beside the usual ones:

view: turn_view
"""

from facets.games import match

SOUNDS = match.SOUNDS + ("twist/turn", "twist/land", "twist/tune")
