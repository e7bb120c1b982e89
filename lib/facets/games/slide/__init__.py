"""Slide: push tiles together, one cell at a time.

The part of each file, beside the usual ones:

rules: quest upgrades
play: quest_play
view: art_view board_view glide_view quest_view
"""
