"""Tidies a level's text. level.py imports this only for a file that it cannot read as it is."""

from __future__ import annotations

from facets.core.typed import plain


def tidy(data: bytes, path: str) -> bytes:
    """As ASCII, line for line, with plain numbers. Raises ValueError for what is ambiguous."""
    lines = plain(data).splitlines()
    for at, line in enumerate(lines):
        key, _, value = line.split(b"#")[0].lower().partition(b":")
        key = key.strip()
        words = value.replace(b",", b" ").split()
        text = ""
        if key == b"collect":
            for word in words:
                if word.isalpha() and words.count(word) > 1:
                    text = word[:12].decode() + " is given twice"
        elif key == b"stars":  # where a comma may part either the scores or their thousands
            parts = value.split()
            if len(parts) == 2:
                words = [word.strip(b",") for word in parts]
            elif len(words) == 4:
                words = [b" ".join(words[:2]), b" ".join(words[2:])]
            # 500,900 has always meant two scores, but 12,500 is more likely to be one.
            elif len(words) == 3 or (parts and parts[0][-4:-3] == b"," and len(parts[0]) < 7):
                text = "write two scores, as in 12000 15000"
            lines[at] = b"stars:" + b" ".join([_number(word) for word in words])
        elif key in (b"score", b"moves", b"colours", b"colors"):
            lines[at] = key + b":" + _number(b" ".join(words))
        if text:
            raise ValueError(f"{path} line {at + 1}: {key.decode()} is ambiguous: {text}")
    return b"\n".join(lines)


def _number(text: bytes) -> bytes:
    """3000 for 3,000, 3.000, 3 000 or 3'000."""
    return text[:-4] + text[-3:] if text[-4:-3] in b" ,.'" else text
