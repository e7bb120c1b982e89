"""The program that runs one game. Leaving it reloads into menu/program.py."""

from __future__ import annotations

import sys

from facets.core.rng import GAME_NUMBERS
from facets.core.waiting import TYPED
from facets.games.interface import SECONDS, SHARED
from facets.modules import FROM_SOURCE, borrow, collect, forget, forget_parts, load
from facets.play.session import PlayScene, Session
from facets.program import Program

if False:  # for the type checker
    from typing import Any

    from facets.games.interface import Game
    from facets.ui.scene import Scene

# After a save there is no time to import it. Plain source is short of heap rather than of time.
pause = None if FROM_SOURCE else borrow("facets.play.pause")


class GameProgram(Program):
    folder = "facets.play."
    OWN_SCREENS = {
        "confirm": "confirm",
        "over": "results",
        "tally": "tally",
        "initials": "initials",
    }
    game: Game
    session: Session  # once `playing`
    untidy = False  # whether the last screen has filled the heap with garbage

    def go(self, screen: str | type[Scene], *args: Any) -> None:
        if screen == "menu":
            self.reload_menu()
        else:
            super().go(screen, *args)

    def launch(self, way: str) -> None:
        self.after_tick(self.open, way)

    def new_game(self) -> None:
        self.launch("new")

    def pause(self) -> None:
        # The heap may have no room to pack the game, or no gap for its slot, beside the view.
        if (FROM_SOURCE or self.game.PACKS_ALONE) and not self.save.locked:
            self.upkeep.mark_saving()
            self.close_screen()
            if FROM_SOURCE:  # so that the packed game, which lasts, is not left among the view
                collect()
        self.leave("pause")

    def resume(self) -> None:
        self.go(PlayScene, True)

    def end_game(self) -> None:
        """The game has its result."""
        if self.options.first_pacing or self.options.reduced_motion:
            self.leave("over", True)
        else:
            self.leave("tally")

    def leave_modes(self) -> None:
        if self.paused():
            self.mode = self.session.mode
            self.go("pause", "Change mode")
        else:
            self.reload_menu()

    def show_fault(self, error: Exception) -> None:
        self.playing = False
        self.game = self.session = None  # type: ignore[assignment]  # room for the message
        super().show_fault(error)

    def reload(self, way: str) -> None:
        self.close_screen()
        self.drop_pages()  # The menu's cover needs a gap.
        super().reload(way)

    def close_screen(self) -> None:
        if self.screen.name in ("help", "map"):
            self.untidy = True
        if "facets.ui.page" in sys.modules:
            forget_parts(sys.modules["facets.ui.page"].PARTS)
        super().close_screen()

    def load_screen(self, screen: Any) -> Any:
        if FROM_SOURCE and screen == "help":  # It has no list, and its picture needs the room.
            forget("facets.ui.page")
        # As source, the fanfare has no room beside the page toolkit.
        if (
            screen is PlayScene or (FROM_SOURCE and screen == "tally")
        ) and "facets.ui.page" in sys.modules:
            self.drop_pages()
        elif FROM_SOURCE or self.untidy:
            # New names stay for good. Scattered among garbage, they would leave no large gap.
            collect()
        self.untidy = False
        if FROM_SOURCE and isinstance(screen, str) and screen not in ("fault", "help", "tally"):
            load("facets.ui.page")  # first, or it would compile on top of the screen's module
        if screen == "pause":
            return (pause or borrow("facets.play.pause")).pause_menu
        return super().load_screen(screen)

    def drop_pages(self) -> None:
        """Clear away what pages share, and their garbage or a save's, before what lasts is made."""
        forget("facets.ui.page")
        if FROM_SOURCE:
            forget_parts("ui.frame ui.headings")
        self.untidy = False
        collect()

    def store(self) -> None:
        self._put_kept()
        if FROM_SOURCE and self.save.changed and not self.save.locked:
            self.upkeep.mark_saving()
            self.close_screen()
            self.drop_pages()  # Beside the page toolkit, there may be no gap for the slot.
        super().store()

    def store_in_place(self) -> None:
        if FROM_SOURCE:  # whose fuller heap cannot have what lasts scattered among garbage
            collect()
        self.handheld.pad.watch_stick()
        self.session.store()
        if FROM_SOURCE:
            collect()
        self._put_kept()
        super().store_in_place()

    def _put_kept(self) -> None:
        kit = self.game.kit
        self.save.put("kept/" + self.entry.name, kit.kept)
        if self.playing:
            data = bytes(kit.figures[SECONDS:SHARED] + kit.figures[:SECONDS])
            self.save.put("career/" + self.entry.name, data.rstrip(b"\x00"))

    def paused(self) -> bool:
        return self.playing and self.game.result is None

    def leave(self, screen: str, *args: Any) -> None:
        self.cues.pause()
        self.handheld.speaker.hold()
        self.session.store()
        self.save_soon()
        self.go(screen, *args)

    def open(self, way: str) -> None:
        self.close_screen()
        lobby = self.game.lobby(self.mode.name) if way == "lobby" else None
        if lobby:
            self.go(lobby)
            return
        self.drop_pages()
        if way == "continue" and self.paused() and self.mode is self.session.mode:
            self.resume()
            return
        session = self.session = Session(self.game, self.entry, self.mode, self.save)
        resumed = way == "continue" and session.resume()
        if not resumed:
            seed = self.next_seed
            if seed is None:
                seed = self.handheld.random_below(GAME_NUMBERS)
            session.start(seed, TYPED if self.number_typed else 0)
            self.use_number(None)
        self.playing = True
        self.seed = session.seed
        self.go(PlayScene, resumed)
