"""Blocks: falling pieces of four cells."""
