"""Finds what the handheld would stumble over in a copy of Facets. It runs none of that copy's code.

Each module here checks one kind of file, and has `check(copy)`, which yields what it finds.
"""
