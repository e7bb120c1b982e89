"""Five puzzle games for the PyGamer and PyBadge."""
