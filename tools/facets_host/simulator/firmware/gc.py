"""The simulator has no heap to measure, so it always reports that of a board just started."""

_HEAP = 146_000


def collect() -> None:
    pass


def mem_free() -> int:
    return _HEAP


def mem_alloc() -> int:
    return 0
