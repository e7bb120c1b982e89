def const(value: int) -> int:
    return value
