"""Gems: match three on 8x8, with special gems."""
