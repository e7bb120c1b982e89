"""Exercises each part of a real board, and sets its speed by the model's."""

from __future__ import annotations

import gc

import displayio

from facets.core import keys as key
from facets.core import record
from facets.ui import icons, theme, widgets
from facets.ui.page import COLUMNS, Page
from facets.ui.text import CHAR_WIDTH, Text, spread

if False:  # for the type checker
    from facets.program import Program

MODELLED_REPAINT_MS = 79  # one opaque layer over the whole screen

_KEYS = (
    (key.LEFT, icons.LEFT),
    (key.UP, icons.UP),
    (key.DOWN, icons.DOWN),
    (key.RIGHT, icons.RIGHT),
    (key.B, icons.B),
    (key.A, icons.A),
    (key.SELECT, icons.SELECT),
    (key.START, icons.START),
)
# What each press of A plays: its name, its panning, and each note's voice, instrument and pitch.
_TONES = (
    ("melody", 0, ((0, 5, 659),)),
    ("bass", 0, ((1, 6, 131),)),
    ("drums", 0, ((2, 8, 523),)),
    ("effect 1", 0, ((3, 1, 784),)),
    ("effect 2", 0, ((4, 7, 262),)),
    ("left ear", -1, ((3, 3, 440),)),
    ("right ear", 1, ((3, 3, 440),)),
    ("all five", 0, ((0, 5, 659), (1, 6, 131), (2, 3, 392), (3, 4, 523), (4, 2, 1047))),
)
_TONE_TICKS = 40
_COLOURS = (("red", 0xFF0000), ("green", 0x00FF00), ("blue", 0x0000FF), ("white", 0xFFFFFF))
_LEAVE_TICKS = 45
_READING_TICKS = 10
_STICK, _TONE, _LIGHTS, _NVM, _BATTERY, _HEAP, _REPAINT, _MODEL = range(8)
_CAPTIONS = ("Stick", "Tone", "Lights", "nvm", "Battery", "Free heap", "Repaint", "Modelled")


class SelfTest(Page):
    name = "selftest"

    def __init__(self, app: Program) -> None:
        super().__init__(app, "Self-test", f"Hold {icons.B} to leave")
        self._lamps = []
        x = 14
        for _, icon in _KEYS:
            self._lamps.append(Text(x, 23, len(icon), ink=theme.EDGE))
            self._lamps[-1].show(icon)
            self.group.append(self._lamps[-1].grid)
            x += (len(icon) + 1) * CHAR_WIDTH + 1
        self._lines = [self.add_line(34 + 10 * row, "", theme.PALE) for row in range(8)]
        self._tried = self._presses = self._ticks = self._leaving = self._tone_left = 0
        app.cues.pause()
        self._report(_TONE, f"press {icons.A}")
        self._report(_LIGHTS, f"press {icons.A}")
        self._report(_NVM, f"{record.inspect(app.handheld.nvm)[0]}; {icons.SELECT} writes")
        self._report(_REPAINT, f"press {icons.START}")
        self._report(_MODEL, f"{MODELLED_REPAINT_MS} ms")
        self._report(_HEAP, f"{gc.mem_free()} B")  # type: ignore[attr-defined]
        self._take_readings()

    def tick(self, keys: key.Keys) -> None:
        self._tried |= keys.pressed
        for lamp, (bit, _) in zip(self._lamps, _KEYS):
            tried = theme.GREEN if self._tried & bit else theme.EDGE
            lamp.recolour(theme.GOLD if keys.held & bit else tried)
        self._ticks = (self._ticks + 1) % _READING_TICKS
        self._leaving = self._leaving + 1 if keys.held & key.B else 0
        if self._tone_left:
            self._tone_left -= 1
            self.app.handheld.speaker.tick()
            if not self._tone_left:
                self._end_tone()
        if self._leaving == _LEAVE_TICKS:
            self.leave("ui/back", "options")
        elif keys.pressed & key.A:
            self._try_tone_and_lights()
        elif keys.pressed & key.SELECT:
            self._try_nvm()
        elif keys.pressed & key.START:
            self._time_repaint()
        elif self._ticks == 0:
            self._take_readings()

    def leaving(self) -> None:
        for note in self.app.handheld.speaker.notes:
            note.panning = 0
        self.app.cues.music_on = True

    def _report(self, row: int, value: str) -> None:
        self._lines[row].show(spread(_CAPTIONS[row], value, COLUMNS))

    def _take_readings(self) -> None:
        axes = self.app.handheld.pad.axes
        self._report(_STICK, f"{axes[0].value:5d} {axes[1].value:5d}" if axes else "none")
        self._report(_BATTERY, f"{self.app.handheld.millivolts()} mV")

    def _try_tone_and_lights(self) -> None:
        app = self.app
        tone, panning, notes = _TONES[self._presses % len(_TONES)]
        name, colour = _COLOURS[self._presses % len(_COLOURS)]
        self._presses += 1
        speaker = app.handheld.speaker
        app.cues.hush()
        self._end_tone()
        muted = 0
        for voice, instrument, hertz in notes:
            speaker.notes[voice].panning = panning
            speaker.press(voice, instrument, hertz)
            muted |= speaker.muted >> voice & 1
        self._tone_left = _TONE_TICKS
        app.cues.glow(5, colour)
        self._report(_TONE, "off in options" if muted else tone)
        self._report(_LIGHTS, name if app.options.lights else "off in options")

    def _end_tone(self) -> None:
        for voice in range(len(self.app.handheld.speaker.notes)):
            self.app.handheld.speaker.release(voice)

    def _try_nvm(self) -> None:
        """Writes the save as it stands, and reads it back."""
        nvm = self.app.handheld.nvm
        if self.app.save.locked:
            self._report(_NVM, "newer save: kept")
            return
        self.app.handheld.speaker.hold()
        self.app.upkeep.mark_saving()
        started = self.app.handheld.now_ms()
        self.app.handheld.write(self.app.save)
        taken = self._ms_since(started)
        self._show_again()
        self._report(_NVM, f"{record.inspect(nvm)[0]}, in {taken} ms")

    def _time_repaint(self) -> None:
        screen = self.app.handheld.screen
        self.app.handheld.speaker.hold()
        plain = displayio.Group()
        plain.append(widgets.backdrop())
        screen.show(plain)
        started = self.app.handheld.now_ms()
        screen.refresh()
        self._report(_REPAINT, f"{self._ms_since(started)} ms")
        self._show_again()

    def _show_again(self) -> None:
        self.app.handheld.screen.show(self.group)
        self.app.upkeep.show_again()

    def _ms_since(self, started: int) -> int:
        now: int = self.app.handheld.now_ms()
        return (now - started) & 0xFFFF  # masked, as the counter wraps


SCENE = SelfTest
