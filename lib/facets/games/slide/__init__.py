"""Slide: push tiles together, one cell at a time.

The part of each file, beside the usual ones:

rules: forecast looks quest upgrades
play: hero quest_play
view: art_view board_view glide_view meter_view pop_view quest_view stage_view

joined: rules hero looks play art_view board_view glide_view meter_view pop_view
  stage_view view
joined: quest_play forecast quest quest_view
joined: lobby +slide.upgrades
"""

# fmt: off
SOUNDS = (
    "slide/glide", "slide/bump", "slide/merge", "slide/many", "slide/end", "slide/heal",
    "slide/coin", "slide/curse", "slide/blast", "slide/wound", "slide/roar", "slide/fire",
    "slide/victory", "slide/classic", "slide/quest",
)
# fmt: on
