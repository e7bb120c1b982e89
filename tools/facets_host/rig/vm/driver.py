"""Runs one of the board's scripts, taking orders from CPython whenever the script sleeps."""

import builtins
import gc
import json
import os
import sys
from array import array

import vfs  # type: ignore[import-not-found]

from facets_host import probes

from . import devices, firmware, imports, link, names, protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FLOAT_BYTES = 16
_LENT_BLOCKS = 800

# These are asked when the heap is at its fullest, where compiling would leave its mark.
_COMPILED = {
    text: compile(text, "<rig>", "eval") for text in ("probes.rows(app)", "probes.stay(app)")
}

_heap: "Any" = gc
_builtins: "Any" = builtins

_script: "dict[str, Any]" = {"__name__": "__main__"}  # the script's globals
_command = array("i", range(protocol.FIELDS))
_no_counts = array("i", bytes(4 * link.counter_count))
_counters = array("i", _no_counts)
_steps = 0  # run since the last order
_wanted = 0
_until_calm = 0
_ballast: "Any" = None


def sleep(seconds: float) -> None:
    """time.sleep, which the app calls once after each step."""
    global _steps
    if link.tracing:
        link.weigh(_FLOAT_BYTES)  # `seconds` takes no heap on the board
    milliseconds = round(seconds * 1000)
    if link.leaving:  # A reload is part of the step that asks for it.
        link.trace(protocol.LAST_SLEEP, milliseconds)
    else:
        _steps += 1
        app = _script.get("app")
        if link.watching and app is not None:
            probes.attach(app)
        if _steps >= _wanted or (_until_calm and not getattr(app, "busy", False)):
            _report(app, milliseconds)
            _obey(app)
    link.clock = (link.clock + milliseconds) & devices.TICKS_MASK
    if link.tracing:
        link.start_weighing()


def _report(app: "Any", milliseconds: int) -> None:
    _send_counters()
    screen, game = getattr(app, "screen", None), getattr(app, "game", None)
    if not getattr(app, "playing", False):
        game = None
    _text(0, getattr(screen, "name", None))
    _text(1, getattr(screen, "message", None))
    _text(2, getattr(getattr(app, "entry", None), "name", None))
    _text(3, getattr(getattr(app, "mode", None), "name", None))
    _text(4, getattr(game, "result", None))
    score, busy = getattr(game, "score", 0), getattr(app, "busy", False)
    _clear_counters()  # Looking at the game is not the board's work.
    link.report(protocol.STOPPED, _steps, busy, score, link.clock, milliseconds)
    link.flush()


def _text(field: int, text: "str | None") -> None:
    if text:
        link.send(protocol.TEXT, text, len(text), field)  # The font has only ASCII.


def _send_counters() -> None:
    if link.counter_count:
        link.send(protocol.COUNTERS, _counters, 4 * link.counter_count)


def _clear_counters() -> None:
    if link.counter_count:
        _counters[:] = _no_counts


def _obey(app: "Any") -> None:
    global _steps, _wanted, _until_calm
    while link.commands.readinto(_command):
        if _command[0] == protocol.KEY:
            devices.set_key(_command[1], _command[2])
        elif _command[0] == protocol.EVALUATE:
            _evaluate(app, link.commands.read(_command[1]).decode(), _command[2])
        elif _command[0] == protocol.WEIGH:
            link.report(protocol.WEIGHT, _alive())
            link.flush()
        else:
            _steps, _wanted, _until_calm = 0, _command[1], _command[2]
            link.clock = (link.clock + _command[3]) & devices.TICKS_MASK
            return
    sys.exit()


def _evaluate(app: "Any", expression: str, wanted: int) -> None:
    scope = {"app": app, "game": getattr(app, "game", None), "probes": probes}
    scope.update(alive=_alive, arrange=_arrange, load=_load)
    try:
        if expression in _COMPILED:
            code = _COMPILED[expression]
        elif expression.startswith(("arrange(", "setattr(")):  # these take kilobytes to compile
            code = _in_lent_room(compile, expression, "<rig>", "eval")
        else:
            code = compile(expression, "<rig>", "eval")
        if link.tracing:
            link.start_weighing()
        value = eval(code, scope)
        if link.tracing:
            link.weigh()
        answer = json.dumps([value if wanted else None]).encode()
    except Exception as error:
        firmware.print_exception(error)
        answer = b"[]"
    _send_counters()
    _clear_counters()
    link.send(protocol.ANSWER, answer, len(answer))


def _alive() -> "Any":
    _heap.collect()
    return _heap.mem_alloc() - link.rig_bytes


def _in_lent_room(work: "Any", *arguments: "Any") -> "Any":
    """Do the rig's own work in the rig's own share of the heap."""
    _lend()
    try:
        return work(*arguments)
    finally:
        _take_back(_LENT_BLOCKS)


def _lend() -> None:
    global _ballast
    for _ in range(_LENT_BLOCKS):
        _ballast = _ballast[0]
    _heap.collect()


def _take_back(blocks: int) -> None:
    """They go into the lowest gaps, which are those that were lent."""
    global _ballast
    _heap.collect()
    for _ in range(blocks):
        _ballast = (_ballast,)


def _arrange(app: "Any", setup: "Any") -> None:
    """Use a game's probe and forget it. It is the rig's, so the rig lends it room and names.

    The game gets none of that room. Its objects would push the rig's into its own largest gap.
    """
    names.excuse(True)
    _lend()
    before = _alive()
    own = _load_probe(app)
    held = min(max(0, _alive() - before) // 16, _LENT_BLOCKS)
    _take_back(_LENT_BLOCKS - held)
    try:
        probes.find(app.entry.name).arrange(app.game, setup)
    finally:
        _forget_probe(own)
        _take_back(held)
        names.excuse(False)


def _load_probe(app: "Any") -> "list[str]":
    """Returns the game's modules that came with it."""
    loaded = list(sys.modules)
    probes.find(app.entry.name)
    return [name for name in sys.modules if name.startswith("facets.") and name not in loaded]


def _forget_probe(own: "list[str]") -> None:
    for name in sorted(sys.modules, reverse=True):  # a module before its package
        if not name.startswith(("facets_host.games.", "facets_host.probes.")) and name not in own:
            continue
        package, _, child = name.rpartition(".")
        # Deleting alone would leave the old value where the collector still sees it.
        sys.modules[name] = None  # type: ignore[assignment]
        setattr(sys.modules[package], child, None)
        del sys.modules[name]
        delattr(sys.modules[package], child)


def _load(name: str) -> "Any":
    __import__(name)
    return sys.modules[name]


def _leave_free(size: int) -> None:
    """Fill the heap until `size` bytes are free, all in one piece as on the board."""
    global _ballast
    _heap.collect()
    held = _heap.mem_alloc()
    # Single blocks go into the lowest gaps, which are those that loading the rig left.
    for _ in range((_heap.mem_free() - size) // 16):
        _ballast = (_ballast,)
    link.rig_bytes = _heap.mem_alloc()
    link.report(protocol.READY, held, _heap.mem_free())


def _mount_drive() -> None:
    """A module's path is a name in the heap, so it must be spelled as on the board."""
    drive, library = vfs.VfsPosix(os.getcwd()), vfs.VfsPosix(sys.path[-1])
    vfs.umount("/")
    vfs.mount(drive, "/")
    vfs.mount(library, "/rig")
    sys.path[:] = ["", "/lib", "/rig"]
    for name in sys.modules:
        package: Any = sys.modules[name]
        if hasattr(package, "__path__"):
            package.__path__ = "/rig/" + name.replace(".", "/")


def main() -> None:
    firmware.install(sleep)
    _obey(None)  # CPython says which keys are held
    if link.counter_count:
        from . import meters

        meters.install(_counters)
    _mount_drive()
    if not link.counter_count:  # Only the unchanged program's heap means anything.
        names.open_pool()
        names.start_charging()
        imports.install()
    _leave_free(link.free_heap)
    link.start_weighing()
    why = protocol.FINISHED
    try:
        _builtins.execfile(link.script, _script)
    except firmware.Restart as restart:
        why = restart.args[0]
    except Exception as error:
        firmware.print_exception(error)
    if link.tracing:
        link.weigh()
    _send_counters()
    if link.watching:
        sounds = json.dumps(probes.sounds)
        link.send(protocol.SOUNDS, sounds, len(sounds))
    link.report(protocol.ENDED, _steps, why, 0, link.clock)
    link.flush()
