"""The tools' parts for Lamps."""
