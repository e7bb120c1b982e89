"""The dungeon's looks, and the colour that each gives to the board."""

from __future__ import annotations

from micropython import const

LOOKS = const(6)
TINTS = (0xD08040, 0x60B878, 0x9070E0, 0x58A8E0, 0xD0B040, 0xE04830)
_GAP = const(0x101430)  # between the cells, as the sheets have it


def look_of(floor: int) -> int:
    """Below the last look, the deepest three come round again."""
    return floor - 1 if floor <= LOOKS else LOOKS - 3 + (floor - LOOKS - 1) % 3


def tinted(colour: int, look: int) -> int:
    """Gaps turn black in every look, so one picture of a gliding tile serves for all."""
    if colour == _GAP or colour == 0xFF00FF:
        return 0
    tint = TINTS[look]
    level = min(((colour >> 16) + (colour >> 8 & 255) + (colour & 255)) // 6, 63)
    return (tint & 0xFF00FF) * level >> 6 & 0xFF00FF | (tint & 0xFF00) * level >> 6 & 0xFF00
