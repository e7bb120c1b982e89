"""The match-three engine that Gems and Twist share.

The part of each file, beside the usual ones:

rules: board refill
play: timing first_pacing
view: inventory art_edited art_view boxes meter still_view motion_view score_view
view: columns sprites map_view map_road map_picture

joined: rules board timing play view boxes meter game art_view
joined: motion_view columns still_view sprites
"""
