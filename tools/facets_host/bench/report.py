"""The bench's findings as JSON, as a table, and at length."""

import statistics
from typing import Any

from facets_host.bench import room
from facets_host.bench.cases import ALLOCATE_NOTHING, BUDGETS_MS, COVER_MS, SOURCE_ALLOWANCE, WAITS
from facets_host.bench.measure import Result
from facets_host.rig import costs
from facets_host.rig.board import HEAP_LIMIT
from facets_host.rig.frames import PARTS

_HEADINGS = ("Scene", "Budget", "Worst", "Median", "Python", "Drawing", "Bus", "Loading", "GC")
_CAUSES_SHOWN = 14


def _ms(microseconds: float) -> float:
    return round(microseconds / 1000, 2)


def _verdict(met: bool, known: bool = False) -> str:
    return "ok" if met else "MISS, known" if known else "MISS"


def _budget(scene: str, source: bool) -> int:
    return BUDGETS_MS[scene] * (SOURCE_ALLOWANCE if source and scene in WAITS else 1)


def _is_as_expected(result: Result, source: bool) -> bool:
    """Inside the budget, but for one wait that is known to miss it and has not grown."""
    case = result.case
    slowest, *others = sorted([frame.total / 1000 for frame in result.frames], reverse=True)
    budget = _budget(case.scene, source)
    allowed = max(budget, case.known_miss_ms * (SOURCE_ALLOWANCE if source else 1))
    return slowest <= allowed and all(time <= budget for time in others)


def summary(
    results: list[Result],
    heaps: dict[str, tuple[int, str]],
    rooms: dict[str, tuple[int, str]],
    broken: list[str],
    source: bool,
) -> dict[str, Any]:
    scenes: dict[str, dict[str, Any]] = {}
    for scene in BUDGETS_MS:
        budget = _budget(scene, source)
        own = [result for result in results if result.case.scene == scene]
        if not own:
            continue
        worst = max(own, key=lambda result: result.worst.total)
        frames = [frame for result in own for frame in result.frames]
        # Frames in which nothing moves would only flatter the median.
        moving = [frame for frame in frames if frame.pixels and scene != "idle"] or frames
        allocated = max(frame.allocated for frame in frames)
        scenes[scene] = {
            "max_ms": _ms(worst.worst.total),
            "median_ms": _ms(statistics.median(frame.total for frame in moving)),
            "budget_ms": budget,
            **{f"{part}_ms": _ms(worst.worst.part(part)) for part in PARTS},
            "dirty_pixels": worst.worst.pixels,
            "allocated": allocated,
            "worst_case": str(worst.case),
            "met": worst.worst.total <= 1000 * budget
            and not (allocated and scene in ALLOCATE_NOTHING),
            "known_miss": worst.worst.total > 1000 * budget
            and all(_is_as_expected(result, source) for result in own),
        }
    if covers := [
        (frame.cover or frame.total, str(result.case))
        for result in results
        for frame in result.frames
        if result.case.scene == "launch" and frame.reloaded and frame.screen != "menu"
    ]:
        (time, case), budget = max(covers), COVER_MS * (SOURCE_ALLOWANCE if source else 1)
        cover = {"max_ms": _ms(time), "budget_ms": budget, "worst_case": case}
        scenes["launch"]["cover"] = cover | {"met": time <= 1000 * budget}
        scenes["launch"]["met"] &= time <= 1000 * budget
    free: dict[str, dict[str, Any]] = {
        game: {
            "bytes": size,
            "set_by": mode,
            "budget": room.promised(game),
            "met": size >= room.promised(game),
            "known_miss": 0 < room.promised(game) - size <= room.known_shortfall(game),
        }
        for game, (size, mode) in rooms.items()
    }
    misses = [row for row in (*scenes.values(), *free.values()) if not row["met"]]
    least = max((size for size, _ in heaps.values()), default=None)
    is_sound = (least or 0) <= HEAP_LIMIT and not broken
    return {
        "scenes": scenes,
        "min_heap": least,
        "heap": {form: {"bytes": size, "set_by": name} for form, (size, name) in heaps.items()},
        "free_in_play": free,
        "broken_cases": broken,
        "met": is_sound and not misses,
        "new_miss": not (is_sound and all(row["known_miss"] for row in misses)),
    }


def table(found: dict[str, Any]) -> str:
    """Lined up for a terminal, and Markdown as well."""
    rows = [[*_HEADINGS, "Pixels", "Bytes", "", "Worst case"]]
    for scene, row in found["scenes"].items():
        times = [f"{row[name + '_ms']:.1f}" for name in ("max", "median", *PARTS)]
        counts = [f"{row['dirty_pixels']:,}", f"{row['allocated']:,}"]
        verdict = _verdict(row["met"], row["known_miss"])
        rows.append([scene, str(row["budget_ms"]), *times, *counts, verdict, row["worst_case"]])
    widths = [max(2, *map(len, column)) for column in zip(*rows, strict=True)]
    sides = "<" + ">" * (len(widths) - 3) + "<<"
    rule = [
        "-" * (width - 1) + (":" if side == ">" else "-")
        for width, side in zip(widths, sides, strict=True)
    ]
    rows.insert(1, rule)
    lines = ["| " + " | ".join(map("{:{}{}}".format, row, sides, widths)) + " |" for row in rows]
    lines += ["", "Times are in ms, modelled for a PyGamer. Nothing here ran on a board."]
    if cover := found["scenes"].get("launch", {}).get("cover"):
        lines.append(
            f"A launch shows its cover after {cover['max_ms']:.1f} ms of {cover['budget_ms']},"
            f" {_verdict(cover['met'])} ({cover['worst_case']})."
        )
    lines += [f"MISS: {name} did not run as written." for name in found["broken_cases"]]
    for form, heap in found["heap"].items():
        verdict = _verdict(heap["bytes"] <= HEAP_LIMIT)
        lines.append(
            f"Least heap, {form}: {heap['bytes']:,} B of {HEAP_LIMIT:,}, {verdict}"
            f" ({heap['set_by']})."
        )
    for game, free in found["free_in_play"].items():
        lines.append(
            f"Free in play, {game}: {free['bytes']:,} B for {free['budget']:,} promised,"
            f" {_verdict(free['met'], free['known_miss'])} ({free['set_by']})."
        )
    return "\n".join(lines)


def details(result: Result, source: bool) -> str:
    """Where a case's worst frame went."""
    frame, budget = result.worst, _budget(result.case.scene, source)
    over = sum(other.total > 1000 * budget for other in result.frames)
    lines = [
        f"{result.case.scene} ({result.case}): {_ms(frame.total)} ms of {budget};"
        f" {over} of {len(result.frames)} frames over",
        f"  worst: frame {result.frames.index(frame) + 1}, {frame.ticks} tick(s),"
        f" on {frame.screen}; {frame.allocated:,} B allocated, {frame.alive:,} B alive",
    ]
    allocating = [other for other in result.frames if other.allocated]
    if allocating and result.case.scene not in WAITS:
        lines.append(
            f"  {len(allocating)} frames allocate {sum(f.allocated for f in allocating):,} B;"
            f" a collection in one would add {_ms(costs.collection(frame.alive, 0, True))} ms"
        )
    for (part, cause), time in frame.spent.most_common(_CAUSES_SHOWN):
        lines.append(f"  {time / 1000:8.2f} {part:8} {cause}")
    repaints = sorted(frame.repaints, key=lambda repaint: -repaint.drawing_us)
    for repaint in repaints[:_CAUSES_SHOWN]:
        x1, y1, x2, y2 = repaint.box
        lines.append(
            f"  {(repaint.drawing_us + repaint.bus_us) / 1000:8.2f} repaint  {x2 - x1}x{y2 - y1}"
            f" at {x1},{y1}: {repaint.transparent} transparent, {repaint.covered} covered,"
            f" {repaint.chunks} chunks of {repaint.layers} layers"
        )
    if len(repaints) > _CAUSES_SHOWN:
        lines.append(f"           and {len(repaints) - _CAUSES_SHOWN} smaller repaints")
    return "\n".join(lines)


def timeline(result: Result) -> str:
    """Each frame's ms, with the ticks that it ran if more than one."""
    cells = (
        f"{f.total / 1000:.0f}" + (f"x{f.ticks}" if f.ticks > 1 else "") for f in result.frames
    )
    return "  frames: " + " ".join(cells)
