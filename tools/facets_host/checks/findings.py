"""What a check finds."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    """A fault stops an install. The text starts with the file, and then any line."""

    kind: Literal["fault", "warning", "note"]
    text: str

    def __str__(self) -> str:
        # A file's name, or a word quoted from it, must not steer the terminal.
        text = "".join(char if char.isprintable() else "?" for char in self.text)
        return f"{self.kind}: {text}"


def fault(text: str) -> Finding:
    return Finding("fault", text)


def warning(text: str) -> Finding:
    return Finding("warning", text)


def note(text: str) -> Finding:
    return Finding("note", text)
