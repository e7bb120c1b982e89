"""Replays: reading one, writing one, and running one. docs/simulator.md has the format."""

import base64
import re
import textwrap
import tomllib
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO

import tomlkit

from facets_host import keywords, paths, texts
from facets_host.catalogue import Catalogue
from facets_host.errors import FacetsError, brief, unknown
from facets_host.simulator import Simulator
from facets_host.simulator.machine import BOARDS
from facets_host.simulator.memory import NVM_SIZE
from facets_host.simulator.simulator import FORMAT

MAX_BYTES = 4_000_000
MAX_KEYS = 100_000  # of TOML, counting each part of a dotted one
MAX_KEY_PARTS = 8
MAX_SEED = 99_999
MAX_UPTIME_MS = 2**63 - 1

_COMMON_SETUP = ("board", "cursor", "piece")
_KEYS = (
    *("game", "mode", "seed", "uptime_ms", "hardware", "release", "resume"),
    *("format", "save", "keys", "options", "expect"),
)
_FIRST_RELEASE = "1.0.0"  # its recordings name none
# What editors make of quotes, dashes and spaces.
_PLAIN = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u2013\u2014\u2212\xa0\u202f", '"""\'\'---  ')
_STRINGS_AND_COMMENTS = re.compile(
    r"""
    \#[^\n]*
    | "{3} (?: \\. | [^"\\] | "(?!"") )*+ "*
    | '{3} (?: [^'] | '(?!'') )*+ '*
    | " (?: \\. | [^"\\\n] )*+ "?
    | ' [^'\n]* '?
    """,
    re.DOTALL | re.VERBOSE,
)


@dataclass
class Replay:
    keys: str
    game: str | None = None
    mode: str = "classic"
    seed: int = 0
    resume: bool = False  # whether to continue the mode's suspended game
    uptime_ms: int = 0
    hardware: str = BOARDS[0]
    release: str = _FIRST_RELEASE  # the one that recorded it
    save: bytes | None = None
    options: dict[str, int] = field(default_factory=dict)
    setup: dict[str, Any] = field(default_factory=dict)  # the rest, which the game's probe takes
    expect: dict[str, Any] = field(default_factory=dict)
    format: int = 1


@dataclass
class Outcome:
    state: dict[str, Any]
    script: list[list[Any]]
    simulator: Simulator


def load(path: Path | str, drive: Path | str | None = None) -> Replay:
    with Path(path).open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    try:
        if len(content) > MAX_BYTES:
            raise FacetsError(f"a replay may have {MAX_BYTES:,} bytes")
        return parse(texts.decode(content), drive)
    except FacetsError as error:
        raise FacetsError(f"{path}: {error}") from None


def parse(text: str, drive: Path | str | None = None) -> Replay:
    """Its game and options must be among those of `drive`, or else of Facets itself."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        table = _read_toml(text)
    except FacetsError:
        if text.isascii():
            raise
        table = _read_toml(text.translate(_PLAIN))
    catalogue = Catalogue(drive)
    setup = {key: value for key, value in table.items() if key not in _KEYS}
    if "game" not in table or "keys" not in table:
        for key in setup:
            if key not in _COMMON_SETUP and ("game" not in table or "key" in key.lower()):
                raise unknown("key", key, _KEYS + _COMMON_SETUP)
    if "keys" not in table:
        raise FacetsError("keys is missing: write it above any [table]")
    if "game" not in table and (stray := [*setup, *sorted({"mode", "resume"} & {*table})]):
        raise FacetsError(f"{stray[0]} needs a game")
    replay = Replay(
        keys=_take(table, "keys", str, "").translate(_PLAIN),
        game=_take(table, "game", str, None),
        mode=_take(table, "mode", str, "classic"),
        seed=_number("seed", table.get("seed", 0), 0, MAX_SEED),
        resume=_take(table, "resume", bool, False),
        uptime_ms=_number("uptime_ms", table.get("uptime_ms", 0), 0, MAX_UPTIME_MS),
        hardware=_take(table, "hardware", str, BOARDS[0]),
        release=_take(table, "release", str, _FIRST_RELEASE),
        save=_unpack_save(_take(table, "save", str, None)),
        options=_check_options(_take(table, "options", dict, {}), catalogue),
        setup=_check_setup(setup),
        expect=_take(table, "expect", dict, {}),
        format=_check_format(table.get("format", 1)),
    )
    keywords.parse(replay.keys)
    if replay.resume and setup:
        raise FacetsError(f"{next(iter(setup))} arranges a new game, so it cannot go with resume")
    if replay.hardware not in BOARDS:
        raise unknown("hardware", replay.hardware, BOARDS)
    if replay.game is not None:
        catalogue.check(replay.game, replay.mode)
    return replay


def dumps(replay: Replay) -> str:
    """Returns a replay as TOML, without what is at its default."""
    table: dict[str, Any] = {"format": replay.format} if replay.format != 1 else {}
    table |= {"game": replay.game, "mode": replay.mode} if replay.game else {}
    table |= {"seed": replay.seed, "hardware": replay.hardware}
    if replay.release != _FIRST_RELEASE:
        table["release"] = replay.release
    if replay.resume:
        table["resume"] = True
    if replay.uptime_ms:
        table["uptime_ms"] = replay.uptime_ms
    if replay.save:
        table["save"] = _paragraph(base64.b64encode(zlib.compress(replay.save)).decode())
    table |= {"keys": _paragraph(replay.keys), **replay.setup}
    table |= {name: part for name in ("options", "expect") if (part := getattr(replay, name))}
    return tomlkit.dumps(table)


def run(
    replay: Replay,
    board: str | None = None,
    save: bytes | None = None,
    drive: Path | str | None = None,
    paint: bool = False,
    *,
    listen: bool = False,
    echo: TextIO | None = None,
    on_tick: Callable[[Simulator], None] | None = None,
) -> Outcome:
    """Plays a replay. `on_tick` sees a game from its first playable tick, or else power-on."""
    simulator = Simulator(
        board or replay.hardware,
        save or replay.save,
        drive,
        replay.uptime_ms,
        paint,
        seed=replay.seed,
        options=replay.options,
        pacing=replay.format,
        listen=listen,
        echo=echo,
        on_tick=None if replay.game else on_tick,
    )
    if replay.game:
        open_game(replay, simulator)
        simulator.on_tick = on_tick
    simulator.keys(replay.keys)
    return Outcome(simulator.state(), simulator.script, simulator)


def open_game(replay: Replay, simulator: Simulator) -> None:
    assert replay.game
    if replay.resume:
        simulator.resume(replay.game, replay.mode)
    else:
        simulator.start(replay.game, replay.mode, replay.seed, **replay.setup)


def menu_warning(replay: Replay, simulator: Simulator) -> str | None:
    """Rows move between releases, so the same keys may now choose something else."""
    screens = [
        screen
        for screen, key in simulator.presses
        if screen not in ("play", "blank") and (screen != "pause" or key in ("up", "down"))
    ]
    if replay.release == paths.release() or not screens:
        return None
    return (
        f"this replay is from Facets {brief(replay.release)} and walks through a menu"
        f" ({screens[0]}), whose rows may have moved in {paths.release()}"
    )


def mismatches(expect: dict[str, Any], state: dict[str, Any]) -> list[str]:
    """Returns a line for each field of an [expect] table that the end state does not bear out."""
    return [
        f"{name} is {state.get(name)!r}, not the expected {wanted!r}"
        for name, wanted in expect.items()
        if _comparable(name, wanted) != _comparable(name, state.get(name))
    ]


def _comparable(name: str, value: Any) -> Any:
    """The cells of a piece, and of each wave of clears, come in no set order."""
    if not isinstance(value, list):
        return value
    if name == "clears":
        return [_comparable("piece", wave) for wave in value]
    return sorted(value, key=repr) if name == "piece" else value


def _read_toml(text: str) -> dict[str, Any]:
    """tomllib's time and memory grow with the square of a dotted key's length."""
    bare = _STRINGS_AND_COMMENTS.sub("", text)
    if re.search(rf"(?:\.[^.=,\n]*+){{{MAX_KEY_PARTS}}}", bare):
        raise FacetsError(f"a dotted key may have {MAX_KEY_PARTS} parts")
    if bare.count("=") + bare.count(".") + bare.count("\n[") > MAX_KEYS:
        raise FacetsError(f"a replay may have {MAX_KEYS:,} TOML keys")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise FacetsError(f"not valid TOML: {error}") from None


def _take(table: dict[str, Any], key: str, kind: type, default: Any) -> Any:
    if key in table and not isinstance(table[key], kind):
        wanted = {str: "text in quotes", bool: "true or false"}.get(kind, "a table")
        raise FacetsError(f"{key} must be {wanted}, not {brief(table[key])}")
    return table.get(key, default)


def _number(name: str, value: Any, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        raise FacetsError(
            f"{name} must be a whole number from {lowest} to {highest}, not {brief(value)}"
        )
    return value


def _check_format(value: Any) -> int:
    if type(value) is int and value > FORMAT:
        raise FacetsError(f"format {brief(value)} needs a newer Facets; this one reads 1 and 2")
    return _number("format", value, 1, FORMAT)


def _check_options(options: dict[str, Any], catalogue: Catalogue) -> dict[str, int]:
    limits = catalogue.option_limits() if options else {}
    checked = {}
    for name, value in options.items():
        if name not in limits:
            raise unknown("option", name, limits)
        is_switch = isinstance(value, bool) and limits[name] == (0, 1)
        checked[name] = _number(
            f"options.{name}", int(value) if is_switch else value, *limits[name]
        )
    return checked


def _check_setup(setup: dict[str, Any]) -> dict[str, Any]:
    """Checks the shapes that all games share. A game's probe checks the values."""
    rows = setup.get("board", [])
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise FacetsError(f"board must be a list of rows in quotes, not {brief(rows)}")
    piece = _take(setup, "piece", dict, {})
    for name, point in (("cursor", setup.get("cursor")), ("piece.at", piece.get("at"))):
        if point is not None and not (
            isinstance(point, list) and [type(part) for part in point] == [int, int]
        ):
            raise FacetsError(f"{name} must be [x, y] in whole numbers, not {brief(point)}")
    return setup


def _unpack_save(text: str | None) -> bytes | None:
    if text is None:
        return None
    try:
        image = zlib.decompressobj().decompress(base64.b64decode(text), NVM_SIZE + 1)
    except (ValueError, zlib.error):
        image = b""
    if len(image) != NVM_SIZE:
        raise FacetsError("save must be an nvm image as `facets play --record` writes it")
    return image


def _paragraph(text: str) -> Any:
    lines = textwrap.wrap(text, 96, break_on_hyphens=False)
    return tomlkit.string("\n".join([*lines, ""]), multiline=True)
