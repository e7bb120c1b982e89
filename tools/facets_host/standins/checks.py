"""The firmware's argument checks, in its own words."""


def in_range(
    value: int, low: int, high: int, name: str, error: "type[Exception]" = ValueError
) -> int:
    if not isinstance(value, int):
        raise TypeError(f"{name} must be of type int, not {type(value).__name__}")
    if not low <= value <= high:
        raise error(f"{name} must be {low}-{high}")
    return value
