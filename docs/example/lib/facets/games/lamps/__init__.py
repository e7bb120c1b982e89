"""Lamps: put out all the lights."""
