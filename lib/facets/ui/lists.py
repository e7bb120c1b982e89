"""For games written for Facets 1.0. New code imports these from facets.ui.page."""

from facets.ui.page import HINTS, ListPage, Row

__all__ = ("HINTS", "ListPage", "Row")
