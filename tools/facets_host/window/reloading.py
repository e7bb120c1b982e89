"""For `play --watch`: starts the board again with the new files, and goes back to the game."""

import dataclasses
import sys

from facets_host import replay
from facets_host.errors import FacetsError
from facets_host.simulator import Simulator
from facets_host.window.session import Session
from facets_host.window.watch import Watch


class Reloader:
    """A game under way is saved and continued. A level that was asked for is dealt afresh."""

    def __init__(
        self, watch: Watch, session: Session, simulator: Simulator, opening: replay.Replay
    ) -> None:
        self._watch = watch
        self._session = session
        self._simulator = simulator
        self._opening = opening

    def poll(self) -> None:
        names = self._watch.changes()
        if not names:
            return
        more = f" and {len(names) - 1} more" * (len(names) > 1)
        print(f"Reloading for {names[0]}{more}", flush=True)
        self._note_the_game()
        self._session.suspend()
        self._simulator.power_cycle()
        if self._opening.game:
            try_to_open(self._opening, self._simulator)
        self._session.skip_ahead()

    def _note_the_game(self) -> None:
        """On an error screen, the last one still stands."""
        app = self._simulator.app
        if self._opening.setup or app is None or app.screen.name == "error":
            return
        if getattr(app, "playing", False):
            self._opening = dataclasses.replace(
                self._opening,
                game=app.entry.name,
                mode=app.session.mode.name,
                seed=app.seed,
                resume=app.game.result is None,
            )
        else:
            self._opening = dataclasses.replace(self._opening, game=None)


def try_to_open(opening: replay.Replay, simulator: Simulator) -> None:
    """A fault goes on the screen, as it would on the handheld."""
    try:
        replay.open_game(opening, simulator)
    except (FacetsError, ValueError) as error:
        print(f"facets: {error}", file=sys.stderr)
        simulator.show_fault(str(error))
