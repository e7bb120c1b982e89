"""The tools' parts for Rainbow."""
