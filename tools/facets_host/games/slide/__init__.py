"""The tools' parts for Slide."""
