"""The match-three engine that Gems and Twist share.

The part of each file, beside the usual ones:

rules: board
play: timing first_pacing
view: inventory art_edited art_view boxes still_view motion_view effects_view score_view
view: map_view map_picture

joined: rules board timing play view boxes game art_view
joined: motion_view still_view effects_view
"""
