"""The one loop: read keys, tick, draw."""

from __future__ import annotations

import sys
import time

from facets import session
from facets.core.clock import Clock
from facets.core.cues import Cues
from facets.core.keys import Keys
from facets.core.options import Options
from facets.hardware import power
from facets.loader import PAGE_MODULES, borrow, collect, dismantle, forget
from facets.ui.notices import Notices
from facets.ui.scene import Scene
from facets.upkeep import Upkeep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from facets.games.interface import Game
    from facets.games.listing import Entry
    from facets.hardware.handheld import Handheld

_SOUNDS = ("ui/move", "ui/accept", "ui/back", "ui/refuse", "ui/win", "ui/lose")
_HUNGRY = (session.PlayScene, "menu", "help")  # screens that need every byte


class App:
    def __init__(self, handheld: Handheld, heading: Any) -> None:
        self.heading = heading  # the class that draws titles: see ui/label_heading.py
        self.handheld = handheld
        self.save = handheld.store.save
        self.notices = Notices(handheld.screen)
        self.notices.post(handheld.store.load())
        self.options = Options(self.save.get("options"))
        handheld.apply(self.options)
        self.cues = Cues(handheld.speaker, handheld.lights)
        borrow("facets.launcher").load_sounds(self, _SOUNDS)

        # What is being played. launcher.py sets these.
        self.entry: Entry = borrow("facets.games.catalogue").GAMES[0]
        self.mode = self.entry.modes[0]
        self.game: Game | None = None
        self.imported = ""  # the one game that this run of the VM may load
        self.playing = False
        self.seed = 0
        self.next_seed: int | None = None

        self.screen: Scene = Scene(self)
        self._next: tuple[Any, tuple[Any, ...]] | None = None
        self._launch: int | None = None
        self._save_due = self.save.changed
        self._game_changed = False
        self._room_made = False
        self._keys = Keys()
        self.upkeep = Upkeep(self)
        self._clock = Clock(power.now_ms())
        self.go("newer" if handheld.store.locked else "menu")

    @property
    def busy(self) -> bool:
        return self._changing() or self.screen.busy

    def go(self, scene: str | type[Scene], *args: Any) -> None:
        """Change screen after this tick, to a module of ui/screens or to a Scene class.

        Waiting frees the old screen first, and builds the new one low on the small stack.
        """
        self._next = (scene, args)

    def launch(self, how: int) -> None:
        """Open the chosen game after this tick, in one of the ways that session.py names."""
        self._launch = how

    def new_game(self) -> None:
        self.launch(session.NEW_GAME)

    def start_game(self, game: str, mode: str, seed: int) -> None:
        self.entry = borrow("facets.games.catalogue").find(game)
        self.mode = self.entry.mode(mode)
        self.next_seed = seed
        self.new_game()

    def save_soon(self) -> None:
        """Store the save at the next change of screen, if anything in it has changed."""
        self._save_due = True

    def end_game(self) -> None:
        """The game has its result."""
        assert self.game
        self.game.ended()
        self._leave_game("over")

    def pause_game(self) -> None:
        self._leave_game("pause")

    def _leave_game(self, scene: str) -> None:
        self._save_due = self._game_changed = True
        self.go(scene)

    def run(self) -> None:
        while True:
            self.step()
            time.sleep(self._clock.ms_to_next_tick(power.now_ms()) / 1000)

    def step(self) -> None:
        """One frame: every tick that is due, then one drawing.

        Only the methods that it calls touch the screen. The collector sees stale values on the
        VM's stack, so a mention here would keep the old screen alive under the new one.
        """
        try:
            self._tick()
            changing = self._changing()
            if changing and self._save_due:
                self._store()
                self._save_due = False
                return
            if changing:
                self._leave()
                collect()  # now, when nothing is moving, rather than in the middle of play
                if self._load():
                    return  # loading is one frame's work, and painting is another's
                self._enter()
            self._draw()
            if changing:
                self._clock.forgive(power.now_ms())
        except Exception as error:
            if not self._make_room(error):
                self._recover(error)

    def _tick(self) -> None:
        due = self._clock.ticks_due(power.now_ms())
        while due and not self._changing():
            due -= 1
            self.handheld.pad.read(self._keys)
            self.screen.tick(self._keys)
            if not (self._save_due and self._changing()):  # a save would cut a first note short
                self.cues.tick()
            self.upkeep.tick(self._keys)

    def _draw(self) -> None:
        self.screen.draw()
        self.handheld.screen.refresh()
        self.screen.painted()

    def _changing(self) -> bool:
        return self._next is not None or self._launch is not None

    def _leave(self) -> None:
        self.screen.leaving()
        self._keys.stop_repeating()
        self.handheld.screen.release()
        dismantle(self.screen)
        self.screen = Scene(self)
        if self._launch is not None or (self._next and self._next[0] in _HUNGRY):
            forget(*PAGE_MODULES)
        if self.game and self._next and self._next[0] in ("menu", "help"):
            self.game.shelved()

    def _load(self) -> bool:
        """Whether the next screen needed a game opened, or its code brought back."""
        how, self._launch = self._launch, None
        if how is not None:
            borrow("facets.launcher").open_game(self, how)
            forget(*PAGE_MODULES)
        playing_next = self._next and self._next[0] is session.PlayScene
        return bool(self.game and playing_next and self.game.unshelve()) or how is not None

    def _enter(self) -> None:
        assert self._next is not None
        scene, args = self._next
        if isinstance(scene, str):
            scene = borrow("facets.ui.screens." + scene).SCENE
        self.screen = scene(self, *args)
        self._next = None
        self._room_made = False
        self.handheld.screen.show(self.screen.group)
        self.notices.show_again()
        self.screen.message = self.screen.message or self.notices.text

    def _store(self) -> None:
        """Between two screens, when there is room to put the whole record together."""
        if self.options.to_bytes() != Options(self.save.get("options")).to_bytes():
            self.save.put("options", self.options.to_bytes())
        if self.game:
            self.save.put("kept/" + self.imported, self.game.kit.kept)
        if not (self.save.changed or self._game_changed):
            return
        self.handheld.speaker.silence()
        if not self.handheld.store.locked:
            self.notices.mark_saving()
        self._leave()
        forget(*PAGE_MODULES)
        collect()
        if self._game_changed:
            borrow("facets.suspended").update(self)
            self._game_changed = False
            forget(*PAGE_MODULES)
            collect()
        if self.save.changed and not self.handheld.store.locked:
            if self.game and self._room_made:
                self.game.lend_room(self.handheld.store.write)
            else:
                self.handheld.store.write()

    def _make_room(self, error: Exception) -> bool:
        """Whether a change of screen that ran out of memory can have one more try."""
        if self._room_made or not (isinstance(error, MemoryError) and self.game and self._next):
            return False
        self._room_made = True
        self._leave()
        self.game.shelved()
        return True

    def _recover(self, error: Exception) -> None:
        """Drop the game and whatever was not yet saved, since either may be what is wrong."""
        self.game = self._launch = None
        self.playing = self._save_due = self._game_changed = False
        self.screen = Scene(self)
        self._leave()
        if self.imported:
            # Its code makes room for the menu. Its large sheets might not find their gaps
            # again, so this name, which no game has, makes the next one reload.
            self.imported = "?"
            for path in list(sys.modules):
                if path.startswith("facets.games.") and path.count(".") > 2:
                    forget(path)
        collect()
        self.cues.music_on = False
        self.cues.hush()
        self.notices.clear()
        fault = borrow("facets.ui.fault")
        self.go(fault.FaultScene, fault.report(error))
        self._enter()
        self.handheld.screen.refresh()
        self.handheld.store.load()
