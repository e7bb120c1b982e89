"""How the boards differ. Their screens, speakers and lights are wired alike."""

import board


class Profile:
    def __init__(self, key_count: int, has_stick: bool) -> None:
        self.key_count = key_count
        self.has_stick = has_stick


_PROFILES = {
    "pygamer": Profile(key_count=4, has_stick=True),
    "pybadge": Profile(key_count=8, has_stick=False),  # the LC and the EdgeBadge too
}


def detect() -> Profile:
    if board.board_id not in _PROFILES:
        raise ValueError(f"Facets needs a PyGamer or a PyBadge. This board is '{board.board_id}'.")
    return _PROFILES[board.board_id]
