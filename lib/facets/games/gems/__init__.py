"""Gems: match three on 8x8, with special gems.

The part of each file, beside the usual ones:

rules: goals level
view: goals_view
"""
