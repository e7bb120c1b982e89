"""A picture for each of a level's goals: the six colours, ice and the score."""

from facets.ui.sheets import Sheet

goal_icons = Sheet("gems/goals", 72, 9)
