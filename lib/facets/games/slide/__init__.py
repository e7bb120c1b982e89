"""Slide: push tiles together, one cell at a time."""
