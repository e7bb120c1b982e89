"""For games written for Facets 1.0. New code uses facets.modules and gc."""

from gc import collect

from facets.modules import borrow, forget

__all__ = ("borrow", "collect", "dismantle", "forget", "tidy", "tidy_before_imports")


def _do_nothing(*args: object, **keywords: object) -> None:
    """The firmware collects after every import, and it is enough to let go of what is done with."""


tidy = tidy_before_imports = dismantle = _do_nothing
