"""Rainbow: dig up five balls, and put them in order.

The part of each file, beside the usual ones:

rules: dealer field proof rush
play: rush_play tips
view: art_view crash_view field_view finale_view hud marks_view rush_view sky_view tips_view

joined: view art_view field field_view hud play rules sky_view
joined: tips_view marks_view proof tips
joined: rush_view rush rush_play
"""

# fmt: off
SOUNDS = (
    "rainbow/tune", "rainbow/dig", "rainbow/open", "rainbow/flag", "rainbow/ball", "rainbow/clue",
    "rainbow/switch", "rainbow/pick", "rainbow/place", "rainbow/wrong", "rainbow/uh-oh",
    "rainbow/crash", "rainbow/win",
)
# fmt: on
