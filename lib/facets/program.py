"""What the menu and the game program share: the devices, the save and the screen on show."""

from __future__ import annotations

from facets import loop
from facets.core.cues import Cues
from facets.core.options import Options
from facets.core.save import Save
from facets.hardware.handheld import Handheld
from facets.modules import borrow, forget_parts
from facets.ui.scene import Scene
from facets.upkeep import Upkeep

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any

    from facets.core.keys import Keys
    from facets.games.listing import Entry, Mode
    from facets.hardware.screen import Screen

    Job = tuple[Callable[..., None], tuple[Any, ...]]


class Program:
    folder: str  # its own, as the start of a module's path
    OWN_SCREENS: dict[str, str]  # their modules there, by name. Any other is in facets.pages
    MUSIC_GOES_ON = False  # through a change of screen, which must then never starve the DAC
    games: tuple[Entry, ...]  # those that it can show
    entry: Entry  # the chosen game
    mode: Mode
    playing = False  # whether a game has been dealt
    # Each program has its own way to open the chosen game, by its "lobby", as a "new" game or to
    # "continue", and to go back from the list of modes.
    launch: Callable[[str], None]
    leave_modes: Callable[[], None]

    def __init__(self, screen: Screen) -> None:
        handheld = self.handheld = Handheld(screen)
        self.save = Save()
        self.options = Options(find=self._find_option)
        self.cues = Cues(handheld.speaker, handheld.lights, self.load_sounds)
        self.upkeep = Upkeep(self)
        self.seed = 0  # the last game's number
        self.next_seed: int | None = None
        self.number_typed = False  # whether the player chose `next_seed`
        self.screen = self.blank = Scene(self)  # which stands in between two screens
        self.changing: Job | None = None  # what is to replace the screen, once it has asked
        self.saving_in_place = self._save_due = False

    # What a screen may ask for. A change of screen waits for the end of the tick.

    def go(self, screen: str | type[Scene], *args: Any) -> None:
        """Show a screen, given by name or as a class. It is made as `Screen(program, *args)`."""
        self.after_tick(self.show, screen, args)

    def save_soon(self) -> None:
        """Store the save at the next change of screen, if anything in it has changed."""
        self._save_due = True

    def save_in_place(self) -> None:
        """Store the save once this frame is drawn, and stay on this screen."""
        self.saving_in_place = True

    def choose(self, entry: Entry, mode: Mode) -> None:
        self.entry = entry
        self.mode = mode

    def use_number(self, seed: int | None) -> None:
        """Deal the next game from this number, or with None from a random one."""
        self.next_seed = seed
        self.number_typed = seed is not None

    def reload_menu(self) -> None:
        self.after_tick(self.reload, "menu")

    # The loop, and what it calls

    run = loop.run

    @property
    def busy(self) -> bool:
        """Whether the player is being kept waiting."""
        return bool(self.changing) or self.screen.busy

    def tick(self, keys: Keys) -> None:
        self.screen.tick(keys)
        if self.MUSIC_GOES_ON or not self.changing:
            self.cues.tick()
        self.upkeep.tick(keys)

    def draw(self) -> None:
        self.screen.draw()
        self.handheld.screen.refresh()
        self.screen.painted()

    def store_in_place(self) -> None:
        self.saving_in_place = False
        if self.save.changed and not self.save.locked:
            self.upkeep.mark_saving()
            self.handheld.write(self.save)

    def next_job(self) -> Job:
        """The save if one is due, or else what the screen asked for."""
        if self._save_due:
            self._save_due = False
            return self.store, ()
        assert self.changing
        job, self.changing = self.changing, None
        return job

    def show_fault(self, error: Exception) -> None:
        """Nothing more is saved, since what is in memory may be what is wrong."""
        self.changing = None
        self._save_due = False
        self.cues.pause()
        self.cues.hush()
        self.handheld.speaker.hold()
        self.upkeep.notices = None
        try:  # A stale word on the stack may keep a game alive, so it has to let go of its view.
            self.close_screen()
        except Exception:  # The first fault is the one to show.
            self.screen = self.blank
        self.show("fault", (error,))

    # The jobs that change the screen

    def after_tick(self, job: Callable[..., None], *args: Any) -> None:
        self.changing = job, args

    def close_screen(self) -> None:
        """The panel keeps its picture until the next screen is painted."""
        self.screen.leaving()
        self.screen = self.blank
        self.blank.message = None
        self.handheld.screen.release()
        self.handheld.pad.watch_stick()

    def show(self, screen: Any, args: tuple[Any, ...]) -> None:
        self.saving_in_place = False
        self.close_screen()
        cls = self.load_screen(screen)
        self.handheld.pad.watch_stick()
        self.screen = cls(self, *args)
        self.handheld.screen.show(self.screen.group)
        self.upkeep.show_again()
        self.screen.draw()
        self.handheld.pad.watch_stick()
        self.handheld.screen.refresh()
        self.screen.painted()

    def load_screen(self, screen: Any) -> Any:
        if screen in self.OWN_SCREENS:
            return borrow(self.folder + self.OWN_SCREENS[screen]).SCENE
        return borrow("facets.pages." + screen).SCENE if isinstance(screen, str) else screen

    def store(self) -> None:
        changed = self.save.changed and not self.save.locked
        if changed:
            self.handheld.speaker.hold()
            self.upkeep.mark_saving()
        self.close_screen()
        if changed:
            self.handheld.write(self.save)

    def reload(self, way: str) -> None:
        borrow("facets.switch").switch(self, way)

    def load_sounds(self, *names: str) -> None:
        borrow("facets.core.tunes").load(names, self.cues, self.upkeep.tell)
        forget_parts("core.rtttl")

    def _find_option(self, name: str) -> int:
        value: int = borrow("facets.games.options").find(self.options, self.save, name)
        return value
