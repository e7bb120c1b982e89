"""Finds the changes of screen among frames, and adds each one up from key to last pixel."""

from facets_host.rig import costs
from facets_host.rig.frames import Frame

_BETWEEN_SCREENS = "blank"


def by_scene(frames: list[Frame], key_scan: float) -> dict[str, list[Frame]]:
    found: dict[str, list[Frame]] = {}
    steps: list[Frame] = []
    for frame in frames:
        steps.append(frame)
        if frame.screen == _BETWEEN_SCREENS or not frame.refreshed:
            continue
        if frame.new_screen:
            wait = _joined(steps, key_scan)
            found.setdefault(_scene(wait), []).append(wait)
        steps = []
    return found


def _scene(wait: Frame) -> str:
    if wait.number == 0:
        return "boot"
    if wait.reloaded:
        return "launch"
    return "pause" if wait.saved else "screen"


def _joined(steps: list[Frame], key_scan: float) -> Frame:
    first, last = steps[0], steps[-1]
    wait = Frame(first.number, 0, last.screen, first.keyed, alive=last.alive)
    if first.keyed:  # At worst the key just misses a scan, and the scan just misses a tick.
        wait.charge("python", "waiting for the key to be seen", key_scan + costs.TICK)
    for step in steps:
        if step.cover:
            wait.cover = wait.total + step.cover
        wait.ticks += step.ticks
        wait.saved |= step.saved
        wait.reloaded |= step.reloaded
        wait.allocated += step.allocated
        wait.pixels += step.pixels
        wait.repaints += step.repaints
        wait.spent.update(step.spent)
        if step is not last and step.sleep > step.total:
            wait.charge("python", "sleeping between steps", step.sleep - step.total)
    return wait
