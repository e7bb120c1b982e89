"""Finds what board code uses that CircuitPython 9.2 or 10 lacks on a SAMD51.

Running on MicroPython catches most of CPython's extras, but only on the lines that run, and
MicroPython has extras of its own. The lists here are what both firmware versions have.
"""

import ast
import builtins
import functools
from collections.abc import Iterable, Iterator


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


MODULES = {
    "__future__": _names("annotations"),
    "_stage": _names("Layer render"),
    "alarm": _names("sleep_memory wake_alarm"),
    "analogio": _names("AnalogIn AnalogOut"),
    "array": _names("array"),
    "audiocore": _names("RawSample WaveFile"),
    "audioio": _names("AudioOut"),
    "binascii": _names("a2b_base64 b2a_base64 crc32 hexlify unhexlify"),
    "bitmaptools": _names("arrayblit blit draw_line fill_region readinto rotozoom"),
    "board": _names(
        "A0 A1 A6 BUTTON_CLOCK BUTTON_LATCH BUTTON_OUT DISPLAY JOYSTICK_X JOYSTICK_Y NEOPIXEL"
        " SPEAKER SPEAKER_ENABLE board_id"
    ),
    "builtins": _names("__import__"),
    "collections": _names("OrderedDict deque namedtuple"),
    "digitalio": _names("DigitalInOut Direction DriveMode Pull"),
    "displayio": _names(
        "Bitmap CIRCUITPYTHON_TERMINAL ColorConverter Colorspace Group OnDiskBitmap"
        " Palette TileGrid"
    ),
    "errno": _names("EACCES EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM EPERM errorcode"),
    "fontio": _names("BuiltinFont Glyph"),
    "gc": _names("collect disable enable isenabled mem_alloc mem_free"),
    "io": _names("BytesIO StringIO"),
    "json": _names("dump dumps load loads"),
    "keypad": _names("Event EventQueue ShiftRegisterKeys"),
    "math": _names(
        "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf"
        " isnan ldexp log modf pi pow radians sin sqrt tan trunc"
    ),
    "microcontroller": _names("ResetReason RunMode cpu nvm on_next_reset reset"),
    "micropython": _names("const"),
    "neopixel_write": _names("neopixel_write"),
    "os": _names(
        "chdir getcwd getenv listdir mkdir remove rename rmdir sep stat statvfs sync uname urandom"
    ),
    "random": _names("choice getrandbits randint random randrange seed uniform"),
    "storage": _names("getmount remount"),
    "struct": _names("calcsize pack pack_into unpack unpack_from"),
    "supervisor": _names("RunReason SafeModeReason reload runtime status_bar ticks_ms"),
    "synthio": _names("Envelope LFO Note Synthesizer midi_to_hz"),
    "sys": _names("byteorder implementation maxsize modules path platform stderr stdout version"),
    "time": _names("monotonic monotonic_ns sleep"),
    "traceback": _names("format_exception print_exception"),
    "zlib": _names("decompress"),
}
OWN_PACKAGES = ("facets", "adafruit_display_text")

BUILTINS = _names(
    "ArithmeticError AssertionError AttributeError BaseException EOFError Ellipsis Exception"
    " GeneratorExit ImportError IndexError KeyError KeyboardInterrupt LookupError MemoryError"
    " NameError NotImplementedError OSError OverflowError RuntimeError StopIteration SyntaxError"
    " SystemExit TypeError UnicodeError ValueError ZeroDivisionError __import__ __name__ abs all"
    " any bin bool bytearray bytes callable chr classmethod delattr dict dir divmod enumerate eval"
    " exec filter float frozenset getattr globals hasattr hash hex id int isinstance issubclass"
    " iter len list locals map max memoryview min next object oct open ord pow print property"
    " range repr reversed round set setattr slice sorted staticmethod str sum super tuple type zip"
)
_OTHER_BUILTINS = (frozenset(dir(builtins)) | {"execfile", "ViperTypeError"}) - BUILTINS

# Methods of the built-in types. A name that the board's code defines for itself is let through.
MISSING_METHODS = _names(
    "as_integer_ratio bit_count capitalize casefold expandtabs format_map is_integer isalnum"
    " isascii isdecimal isidentifier isnumeric isprintable istitle ljust maketrans removeprefix"
    " removesuffix rjust swapcase title tobytes tolist translate zfill"
)


def problems(files: dict[str, str]) -> list[str]:
    """One line for each fault in the given sources, which are keyed by path."""
    modules = {path: ast.parse(text, path) for path, text in files.items()}
    methods = methods_lacking(modules.values())
    return [
        f"{path}:{getattr(node, 'lineno', 1)}: the board has no {what}"
        for path, module in modules.items()
        for node, what in lacking(module, methods)
    ]


def methods_lacking(modules: Iterable[ast.Module]) -> frozenset[str]:
    nodes = (node for module in modules for node in run_time_nodes(module))
    return MISSING_METHODS - {node.name for node in nodes if isinstance(node, ast.FunctionDef)}


@functools.lru_cache(maxsize=256)  # Each check of a module goes through them.
def run_time_nodes(module: ast.AST) -> list[ast.AST]:
    """Every node but annotations and what is there only for the type checker."""
    nodes, waiting = [], [module]
    while waiting:
        node = waiting.pop()
        nodes.append(node)
        for_checker = isinstance(node, ast.If) and _is_unreached(node.test)
        for name, value in reversed(list(ast.iter_fields(node))):
            if name not in ("annotation", "returns") and not (for_checker and name == "body"):
                children = value[::-1] if isinstance(value, list) else [value]
                waiting += [child for child in children if isinstance(child, ast.AST)]
    return nodes


def _is_unreached(test: ast.expr) -> bool:
    match test:
        case ast.Constant(False) | ast.Name("TYPE_CHECKING"):
            return True
    return False


def lacking(module: ast.Module, methods: frozenset[str]) -> Iterator[tuple[ast.AST, str]]:
    """Each node that uses what the board lacks, and what that is."""
    nodes = run_time_nodes(module)
    imported = {
        alias.asname or alias.name: alias.name
        for node in nodes
        if isinstance(node, ast.Import)
        for alias in node.names
    }
    bound = {
        node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    named = ast.FunctionDef | ast.ClassDef | ast.alias
    bound |= {node.name for node in nodes if isinstance(node, named)}
    for node in nodes:
        match node:
            case ast.Import(aliases):
                yield from ((node, f"module {a.name}") for a in aliases if not _is_module(a.name))
            case ast.ImportFrom(str(name), _, 0) if not _is_module(name):
                yield node, f"module {name}"
            case ast.ImportFrom(str(name), aliases, 0) if name in MODULES:
                yield from (
                    (node, f"{name}.{a.name}") for a in aliases if a.name not in MODULES[name]
                )
            case ast.Attribute(ast.Name(name), member) if imported.get(name) in MODULES:
                if member not in MODULES[imported[name]]:
                    yield node, f"{imported[name]}.{member}"
            case ast.Name(name) if name in _OTHER_BUILTINS and name not in bound:
                yield node, f"builtin {name}"
            case ast.Call(ast.Attribute(_, name)) if name in methods:
                yield node, f"method {name}"
            case _:
                if what := _missing_form(node):
                    yield node, what


def _is_module(name: str) -> bool:
    return name in MODULES or name.partition(".")[0] in OWN_PACKAGES


def _missing_form(node: ast.AST) -> str | None:
    match node:
        case ast.Call(ast.Attribute(_, "to_bytes" | "from_bytes"), [_], []):
            return "default byte order (9.2 wants it given)" if _is_about_int(node) else None
        case ast.Call(ast.Attribute(_, "to_bytes" | "from_bytes"), _, [_, *_]):
            return "keywords for to_bytes or from_bytes"
        case ast.Call(ast.Name("zip"), _, [_, *_]):
            return "zip(strict=...)"
        case ast.Call(ast.Name("next"), [_, _]):
            return "default for next (9.2 lacks it)"
        case ast.Match():
            return "match statement"
        case ast.TryStar():
            return "except*"
        case ast.arguments([_, *_]):
            return "positional-only parameters"
        case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()) | ast.Set(items):
            starred = any(isinstance(item, ast.Starred) for item in items)
            return "* inside a list, tuple or set" if starred else None
        case ast.Dict(keys) if None in keys:
            return "** inside a dict"
        case ast.Slice(step=ast.expr()):
            return "slice with a step, except of a list; use a loop"
        case ast.FunctionDef("__del__" | "__init_subclass__" | "__set_name__" as name):
            return f"call of {name}"
        case ast.FunctionDef(decorator_list=marks):
            names = [ast.unparse(mark) for mark in marks if "micropython." in ast.unparse(mark)]
            return f"@{names[0]}" if names else None
    return None


def _is_about_int(node: ast.Call) -> bool:
    """Board classes have a to_bytes and from_bytes of their own, and are capitalised."""
    assert isinstance(node.func, ast.Attribute)
    return node.func.attr == "to_bytes" or ast.unparse(node.func.value) == "int"
