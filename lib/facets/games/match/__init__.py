"""The match-three engine that Gems and Twist share.

The part of each file, beside the usual ones:

rules: board
play: timing
view: board_view column_view sprites_view
"""
