"""The tools' parts for Blocks."""
