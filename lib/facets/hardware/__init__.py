"""The only package that imports the firmware's hardware modules."""
