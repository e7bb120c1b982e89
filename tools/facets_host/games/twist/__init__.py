"""The tools' parts for Twist."""
