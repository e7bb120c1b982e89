"""Set-up shared by every test."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# `python -m pytest` puts the root first on the path, where the handheld's code.py would shadow
# the standard library's `code` and start the game as soon as pdb is imported.
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT]
