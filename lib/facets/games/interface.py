"""All that the app knows of a game.

A game is a folder with a game.py, whose `GAME` names its subclass of `Game`. The app makes
one instance for each run of the VM and reuses it for every mode and every new game.
"""

from __future__ import annotations

from array import array

from micropython import const

if False:  # for the type checker
    from displayio import Group

    from facets.core.cues import Cues
    from facets.core.keys import Keys
    from facets.core.options import Options
    from facets.hardware.screen import Screen
    from facets.ui.scene import Scene

# Among the figures, as in core/career.py
SECONDS = const(13)
AWARDS = const(14)
TIPS = const(15)
SHARED = const(16)


class Kit:
    """What the app lends a game."""

    def __init__(self, cues: Cues, options: Options, screen: Screen, kept: bytes) -> None:
        self.cues = cues
        self.options = options
        self.screen = screen
        # What lasts from one game to the next, such as stars: at most 99 bytes. Assign new
        # bytes to it, and the app stores them at its next save.
        self.kept = kept
        self.best = 0  # the mode's top score, or 0 if it has none. It is set before `start`
        # These are filled in from the save, and from the game's awards.txt and tips.txt.
        self.figures = array("I", bytes(4 * SHARED + 16))
        self.goals = self.figures[:]
        self.text = b""  # a line for each figure's award, and then for each tip
        self.news: list[int] = []  # the figures whose awards have yet to be announced
        self.tip = -1  # the one to show
        self.changed = False  # whether either is new to the screen

    def add(self, figure: int, amount: int = 1) -> None:
        """Add to a total. Figures are numbered from 0, by their lines in awards.txt."""
        self.reach(figure, self.figures[figure] + amount)

    def reach(self, figure: int, value: int) -> None:
        """Raise a record, if `value` beats it. Only winning an award allocates."""
        before = self.figures[figure]
        if before < value < 1 << 30:
            self.figures[figure] = value
            if before < self.goals[figure] <= value:
                self.news.append(figure)
                self.changed = True
                if figure < SHARED:
                    self.figures[AWARDS] += 1
                    self.add(SHARED + 3)

    def teach(self, tip: int) -> bool:
        """Show a line of tips.txt, counted from 0, unless it is learned. Returns whether it shows.

        It takes the place of any other. With -1, none shows.
        """
        if tip >= 0 and self.figures[TIPS] >> tip & 1:
            return False
        if tip != self.tip:
            self.tip = tip
            self.changed = True
        return tip >= 0

    def learn(self, tip: int) -> None:
        """The player has done what it says, so it goes for good."""
        self.figures[TIPS] |= 1 << tip
        if tip == self.tip:
            self.teach(-1)


class Game:
    # Effects and tunes to load from sounds/, such as "twist/tune". "ui/move", "ui/accept",
    # "ui/back", "ui/refuse", "ui/win", "ui/lose", "ui/best" and "ui/award" are always there. A game
    # with several tunes can leave them out: `kit.cues.music` then keeps only one in the heap.
    # A large game lists SOUNDS in its __init__.py instead, to have them read before its code.
    SOUNDS: tuple[str, ...] = ()

    # From then on, a long game is saved as soon as it `may_save`. nvm wears out, so this is as
    # late as leaves time to find such a moment within two minutes.
    SAVE_AFTER_TICKS = 110 * 60

    # Whether a pause calls `hidden` before `suspend`, as it always does in plain source.
    PACKS_ALONE = False

    # How many levels it has, if they are played in order. Then a game with a `level_in_play` is
    # ranked only if it is won, and its results lead to the next level, by `lobby`, or to a new try.
    RANKED_LEVELS = 0

    # Where tips and awards show: x, y, columns and rows of small text. By default, over the hints.
    TIP_BOX = (-1, 118, 27, 1)

    # This game's top ten, if that is one of the catalogue's `tables` and not its mode's own.
    own_top_ten = ""

    group: Group  # the whole screen; made by the time `shown` returns

    def __init__(self, kit: Kit) -> None:
        """Make the rules and their buffers here, once."""
        self.kit = kit

    @property
    def score(self) -> int:
        """Points, or ms in a mode ranked by time."""
        raise NotImplementedError

    @property
    def result(self) -> str | None:
        """None while the game goes on, then "won", "lost" or "finished".

        The results screen follows once `busy` is False too, which leaves time for a finale.
        """
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        """Whether an animation is keeping the player waiting."""
        return False

    def tips_must_wait(self) -> bool:
        """Whether its frames are too full for a tip or an award to come or go."""
        return self.busy

    def lobby(self, mode: str) -> type[Scene] | None:
        """A screen to show before a new game of `mode`, such as a level map or a shop.

        Get it with `modules.borrow`, so that play has its heap. It is made as `Lobby(app)`,
        and leaves by `app.new_game()` or `app.go("modes")`.
        If it changes `kit.kept`, it calls `app.save_soon()` as it leaves.
        """
        return None

    def start(self, mode: str, seed: int) -> None:
        """Begin a new game, and its music. The same seed must deal the same game."""
        raise NotImplementedError

    def tick(self, keys: Keys) -> None:
        """Advance by 1/60 s. Start belongs to the app."""
        raise NotImplementedError

    def draw(self) -> None:
        """Bring `group` up to date. It follows one tick or several, or `shown`."""
        raise NotImplementedError

    def painted(self) -> None:
        """displayio has just refreshed, so pixels sent to `kit.screen` now will stay."""

    def shown(self, resumed: bool) -> None:
        """`group` is about to be painted in full: in a new game, or `resumed` from a pause."""

    def hidden(self) -> None:
        """Another screen is taking over. Let go of the view and its sheets: it needs the heap."""

    def finish(self) -> None:
        """The player ends an endless mode from the pause menu: `result` becomes "finished"."""
        raise NotImplementedError

    def ended(self) -> None:
        """The result is about to be saved: the time to update `kit.kept`. It comes once."""

    def may_save(self, overdue: bool) -> bool:
        """Whether the player would not mind a stall of 100 ms now. If `overdue`, be less choosy.

        Once there is a `result`, say yes as soon as the score is final.
        """
        return not self.busy

    def level_in_play(self) -> int:
        """What the menus say of a suspended game in place of its score, if it is not 0."""
        return 0

    def table_variant(self) -> tuple[int, int]:
        """What sets this game apart in its top ten: (level, 0), (columns, rows), or (0, 0).

        The first is under 128, and the second under 64.
        """
        return self.level_in_play() if self.RANKED_LEVELS else 0, 0

    def result_stars(self) -> int:
        """The stars that its result has earned, 0 to 3, or -1 if this mode has none."""
        return -1

    def result_percent(self) -> int:
        """How close a lost game came to being won, in percent, or -1 if it cannot be won."""
        return -1

    def suspend(self) -> bytes:
        """The game as it stands at any tick, in at most 512 bytes. See core/packing.py."""
        raise NotImplementedError

    def resume(self, data: bytes) -> None:
        """Go on exactly from what `suspend` gave. `start` has just run with its mode and seed."""
        raise NotImplementedError

    def take_up(self, mode: str, seed: int, data: bytes) -> None:
        """Continue a suspended game. Override it if `start` reads files that `resume` does not."""
        self.start(mode, seed)
        self.resume(data)

    def summary(self) -> list[tuple[str, str]]:
        """Up to three captions with their values for the results screen, 23 characters a row."""
        return []
