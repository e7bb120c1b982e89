"""The tools' parts for Gems."""
