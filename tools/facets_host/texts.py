"""Text files as editors save them. The handheld has its own reader, core/typed.py."""

import ast
import codecs

from facets_host.errors import FacetsError

_WITH_DOCSTRINGS = (ast.Module, ast.ClassDef, ast.FunctionDef)


def decode(content: bytes) -> str:
    """Editors save UTF-8 or UTF-16, with a mark or without, or the Windows code page."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content[:2]:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise FacetsError("not a text file: save it as UTF-8")


def python_for_the_board(name: str, content: bytes) -> bytes:
    """The firmware reads only UTF-8, and takes a byte-order mark for a syntax error."""
    try:
        return decode(content).encode()
    except FacetsError as error:
        raise FacetsError(f"{name} is {error}") from None


def without_docstrings(content: bytes) -> bytes:
    """Each becomes an empty one, and every line keeps its number."""
    lines = content.splitlines(keepends=True)
    for node in ast.walk(ast.parse(content)):
        if isinstance(node, _WITH_DOCSTRINGS) and ast.get_docstring(node):
            first, last = node.body[0].lineno - 1, node.body[0].end_lineno or 0
            start = lines[first][: node.body[0].col_offset]
            lines[first:last] = [start + b'""\n'] + [b"\n"] * (last - first - 1)
    return b"".join(lines)
