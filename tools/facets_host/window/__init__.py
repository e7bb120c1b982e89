"""The simulator in a window, at the speed of the wall clock."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
