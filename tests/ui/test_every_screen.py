"""Every screen, at the longest values that it can have, shows all of its text.

Screens are reached by keys or by name, and only their pictures are looked at. A new one that no
tour comes to fails the last test.
"""

import functools
import re

import pytest

import career_saves
import full_save
import legibility
from facets.core.scores import MAX_SCORE, as_text
from facets.games.catalogue import GAMES, find
from facets.games.listing import ENDLESS
from facets_host import paths
from facets_host.games.gems.journey import LEVELS
from shell_support import MODES, NAMES, screen, switch_on

NUMBER = 99_999
MOST_ROWS = 10  # of any list
MOST_STEPS = 20  # from one end of any setting to the other, or pages of help
fullest = functools.cache(full_save.make)


class Tour:
    """A player who looks at the screen after every key."""

    def __init__(self, sim, checker):
        self.sim, self.checker = sim, checker
        self.visited = set()  # the modules of the screens
        self.sight = self._app = None
        sim.on_tick = self._note_screen

    @property
    def app(self):
        return self.sim.app

    def _note_screen(self, sim):
        self.visited.update(kind.__module__ for kind in type(sim.app.screen).__mro__)
        if sim.app is not self._app:
            self._app, load = sim.app, sim.app.load_screen

            def noting(name):  # as a screen may be a function, which fills in a plain page
                made_by = load(name)
                self.visited.add(made_by.__module__)
                return made_by

            sim.app.load_screen = noting

    def look(self):
        self.sight = self.checker.look(self.sim)

    def press(self, keys="wait:1"):
        for key in keys.split():
            self.sim.keys(key + " settle")
            assert screen(self.sim) != "error", self.sim.serial
            self.look()

    def watch(self, ticks, every=5):
        for _ in range(0, ticks, every):
            self.sim.tick(every)
            self.look()

    def go(self, name, *arguments):
        self.app.go(name, *arguments)
        self.press()

    def browse(self):
        """Goes to each row of a list, each value of a setting and each page."""
        seen = {self.sight}
        for _ in range(MOST_ROWS):
            self._sweep("right")
            self._sweep("left")
            self.press("down")
            if self.sight in seen:
                return
            seen.add(self.sight)

    def _sweep(self, key):
        seen = set()
        while self.sight not in seen and len(seen) < MOST_STEPS:
            seen.add(self.sight)
            self.press(key)

    def open_each_row(self, reach):
        """Presses A on each row of the list that `reach` brings up, and browses what follows."""
        seen = set()
        for row in range(MOST_ROWS):
            reach()
            self.sim.keys("down " * row)
            self.look()
            if self.sight in seen:
                return
            seen.add(self.sight)
            self.press("a")
            if screen(self.sim) != "play":
                self.browse()

    def start(self, game, mode, **setup):
        self.sim.start(game, mode, NUMBER, **setup)
        self.press()

    def redraw(self):
        """A game's view is made afresh, since it may not expect values to leap."""
        self.app.resume()
        self.watch(10)


# The menu program


def the_menus(tour):
    for _ in GAMES:
        tour.press("right")
    tour.open_each_row(lambda: tour.go("options"))
    tour.go("menu")
    tour.press("select")
    tour.browse()


def a_games_menu(tour, game):
    def reach():
        tour.go("menu")  # as a row may have started the game
        entry = tour.app.games[NAMES.index(game)]
        tour.app.choose(entry, entry.modes[0])
        tour.app.use_number(NUMBER)
        tour.go("modes")

    tour.open_each_row(reach)
    for mode in find(game).modes:
        tour.app.choose(tour.app.entry, tour.app.entry.mode(mode.name))
        tour.go("replace", as_text(MAX_SCORE, mode.is_timed))


def a_first_visit(tour):
    """With no save there are blurbs and empty tables in place of figures."""
    for _ in GAMES:
        tour.go("menu")
        tour.press("right a")
        tour.browse()
        tour.go("scores")
    tour.go("selftest")  # here, as the fullest save has its sound switched off
    tour.press("a " * 8 + "select start")


def bad_news(tour):
    tour.app.save.locked = True
    tour.go("newer")
    tour.open_each_row(lambda: tour.go("newer"))
    tour.sim.machine.battery_volts = 3.0
    tour.go("menu")
    tour.sim.tick(20 * 60)
    assert "Battery low" in tour.sim.state()["message"]
    tour.app.upkeep.tell("The save and its backup were both damaged. Starting afresh.")
    tour.press("wait:200 left")
    for error in (MemoryError(), ValueError("incompatible .mpy file")):
        tour.app.show_fault(error)
        tour.watch(5)
    tour.sim.drive.write("lib/adafruit_display_text/__init__.py", b"raise ImportError")
    tour.sim.on_tick = None
    tour.sim.power_cycle()
    assert "library is missing" in tour.sim.state()["message"]
    tour.look()


# The game program. For each game: how to give it its longest values, and the ways that it ends.


def set_all(owner, **values):
    for name, value in values.items():
        assert hasattr(owner, name), name
        setattr(owner, name, value)


def lengthen_match(game):
    set_all(game.rules, score=MAX_SCORE, moves_made=99_999, gems_cleared=999_999)
    set_all(game.rules, combo=99, best_combo=99)
    if getattr(game.rules, "time_left", 0) > 0:
        game.rules.time_left = 60 * 3599


def end_match(game, won):
    rules = game.rules
    rules.moves_left = 0
    if getattr(game, "tumble", None):  # which can only be won
        for cell in rules.board.cells:
            rules.board.colours[cell] = max(rules.board.colours[cell], 7)
    if won and getattr(rules, "goals", None):
        rules.goals.collect[:] = bytes(len(rules.goals.collect))
        rules.score = rules.goals.three_stars - 1  # which adds the row about the next star
    game.play.hand_over()


def lengthen_blocks(game):
    rules = game.play.rules
    set_all(rules, points=MAX_SCORE, locks=99_999, level=rules.mode.top_level)
    rules.lines = rules.mode.line_goal - 1 if rules.mode.line_goal else 99_999
    set_all(rules.award.totals, quads=99_999, spins=99_999)
    game.play.ticks = rules.mode.time_limit - 600 if rules.mode.time_limit else 599_000


def end_blocks(game, won):
    game.play.rules.ending = 2 if won else 1


def lengthen_slide(game):
    rules = game.play.rules
    set_all(rules, score=MAX_SCORE, moves=999_999, merges=999_999, streak=5, pairs=4, gained=800)
    if game.quest:
        set_all(rules, floor=99, coins=9999)


def end_slide(game, won):
    game.play.rules.cells[:] = bytes([1, 2, 1, 2, 2, 1, 2, 1] * 2)
    if game.quest and not won:
        game.play.rules.health = 0
    game.play.rest()


def lengthen_rainbow(game):
    game.play.ticks = 359_999
    game.play.rules.misses = 999
    if game.rush:
        game.play.rules.enter_level(4)


def end_rainbow(game, won):
    game.play.rules.lost = not won
    game.play.changes += 1
    game.play._end("rainbow/win")


WAYS = {
    "gems": (lengthen_match, end_match),
    "twist": (lengthen_match, end_match),
    "blocks": (lengthen_blocks, end_blocks),
    "slide": (lengthen_slide, end_slide),
    "rainbow": (lengthen_rainbow, end_rainbow),
}


def a_mode(tour, game, mode):
    """A game that is not in WAYS is seen as it is dealt, and is never ended."""
    lengthen, end = WAYS.get(game, (lambda game: None, None))

    def play():
        tour.start(game, mode)
        tour.press("left")  # so that there is something to lose
        lengthen(tour.app.game)
        tour.redraw()

    play()
    tour.press("start")
    tour.browse()
    tour.go("modes")
    tour.browse()
    tour.go("menu")  # where it is now the game that is waiting
    tour.press("a")
    tour.browse()
    if not end:
        return
    for won in (False, True):
        play()
        top_ten = f"top/{game}/{mode}"
        tour.app.save.put(top_ten, tour.app.save.get(top_ten)[:99])  # so that any score is placed
        tour.app.save.locked = not won  # which the results own up to
        end(tour.app.game, won)
        deadline = tour.sim.ticks + 1000
        while screen(tour.sim) == "play":
            assert tour.sim.ticks < deadline, "the game does not end"
            tour.watch(20, every=20)
        tour.press()
        tour.browse()
        tour.app.go("tally")  # which the fullest save's reduced motion leaves out
        tour.watch(100, every=20)
        tour.press()
    kit = tour.app.game.kit
    kit.text = b"\n".join([b"W" * 16] * len(kit.goals))  # the longest name of an award
    kit.news[:] = [0, len(kit.goals) - 1]
    tour.app.go("tally")
    tour.watch(400, every=40)
    tour.press()
    tour.go("initials", 9, MAX_SCORE)
    tour.press("up start")
    tour.app.launch("lobby")
    tour.press()
    if screen(tour.sim) != "play":
        tour.browse()


def a_pause(tour, game):
    """With a save that may not be written, which has the longer words."""
    mode = max(find(game).modes, key=lambda mode: mode.ranking == ENDLESS).name  # one more row

    def reach():
        tour.start(game, mode)
        tour.press("left")
        tour.app.save.locked = True
        tour.press("start")

    tour.open_each_row(reach)


def the_journey(tour):
    for level in range(1, LEVELS + 1):
        tour.start("gems", "journey", level=level)
    tour.app.launch("lobby")
    tour.press()
    seen = set()
    for _ in range(LEVELS):  # back along the road
        seen.add(tour.sight)
        tour.press("left wait:4")
    assert len(seen) == LEVELS


def tumbles_levels(tour):
    for letter in "ROYGBV":  # the warning for each
        tour.start("twist", "tumble", level=48, par=99, board=["......."] * 6 + [letter + "......"])
        tour.watch(10)
    tour.app.launch("lobby")
    tour.press()
    seen = set()
    for _ in range(48):
        seen.add(tour.sight)
        tour.press("left wait:12")
    assert len(seen) == 48


def gems_praise(tour):
    tour.start("gems", "classic")
    for points in (300, 600, 1200, 2400):
        tour.app.game.rules.score += points
        tour.app.game.play.cascade_ended()
        assert tour.app.game.play.praise
        tour.watch(10)


def the_shop(tour):
    tour.start("slide", "quest")
    tour.app.game.kit.kept = (9999).to_bytes(2, "little")
    tour.app.launch("lobby")
    tour.press("wait:1" + " down a a a" * 5)


def slides_headlines(tour):
    tour.start("slide", "classic")
    for pairs in range(5):
        set_all(tour.app.game.play.rules, merges=1, pairs=pairs, gained=50 * pairs * pairs)
        tour.redraw()
    tour.start("slide", "classic", board=["1212", "2121", "1212", "212."])
    tour.app.game.play.rules.gained = 50
    tour.redraw()
    tour.start("slide", "quest", floor=99)
    rules, quest = tour.app.game.play.rules, tour.sim.module("facets.games.slide.quest")
    for news in range(quest.SLAIN + 1):
        set_all(rules, news=news, amount=0 if news == quest.WOUNDED else 200 * 99)
        tour.redraw()
    set_all(rules, news=quest.BLASTED, waves=2)
    tour.redraw()
    for curse in range(1, quest.FOG + 1):
        set_all(rules, news=0, curse=curse, curse_left=10)
        tour.redraw()
    for health in (1, 40):
        tour.start("slide", "quest", board=["D...", "....", "....", "...."], health=health)
        tour.redraw()
    tour.app.game.play.rules.newest = 0
    tour.redraw()
    tour.start("slide", "quest", board=["D...", "....", "....", "...."], floor=99, fire_in=1)
    tour.sim.keys("+a wait:1")
    tour.watch(5)
    tour.sim.keys("right")
    play = tour.app.game.play
    for news in range(quest.SLAIN + 1):
        set_all(play.peek, news=news, amount=200 * 99, health=news)
        play.phases += 1
        tour.watch(5)
    tour.sim.keys("-a")


def blocks_extras(tour):
    tour.start("blocks", "classic", well=[6, 6])
    lengthen_blocks(tour.app.game)
    tour.redraw()
    tour.start("blocks", "marathon")
    rules = tour.app.game.play.rules
    set_all(rules.award, lines=4, spin=1, perfect=True, back_to_back=True, combo=99)
    rules.locks += 1
    tour.watch(10)
    for action in (1, 3, 0):  # the hints, with every key doing the same
        set_all(tour.app.options, up_key=action, a_key=action, b_key=action, select_key=action)
        tour.redraw()
    tour.start("blocks", "marathon", endless=True, level=15)
    lengthen_blocks(tour.app.game)
    tour.redraw()
    tour.app.save.put("top/blocks/endless", b"")
    tour.press("start up up a")
    tour.press("a start")
    assert (screen(tour.sim), tour.app.mode.name) == ("scores", "endless")


def rainbows_clues(tour):
    for size in ("small", "large"):
        tour.start("rainbow", "deduce", size=size)
        play = tour.app.game.play
        names = tour.sim.module("facets.games.rainbow.play")
        play.rules.found = 0x3FE
        for mark in tour.sim.module("facets.games.rainbow.rules").MARKS:
            play.rules.clues[1::3] = bytes([mark] * 4)
            tour.redraw()
            play._set_news(names.CLUE, 3)
            tour.watch(5)
            tour.press("select wait:30 select wait:30")
        play._set_news(names.MISSED, 1)
        tour.watch(5)
    tour.start("rainbow", "classic", held=["red", "yellow", "green", "blue", "violet"])
    tour.press("wait:5 select wait:30 a wait:30")
    for excuse in range(4):
        tour.start("rainbow", "classic")
        tour.app.game.play.dug += excuse
        end_rainbow(tour.app.game, won=False)
        tour.watch(90, every=30)


def rainbows_rush(tour):
    for field in range(1, 6):
        tour.start("rainbow", "rush", field=field)
    tour.sim.keys("a")
    tour.watch(160, every=40)
    play = tour.app.game.play
    for shovels in (2, 1):
        play.rules.shovels = shovels
        play._set_news(tour.sim.module("facets.games.rainbow.play").STRUCK, 0)
        tour.watch(5)
    play.rules.level = 3
    end_rainbow(tour.app.game, won=True)
    tour.watch(20, every=20)


def the_gallery(tour):
    """With nothing won, with all of it won, and then with the most and longest awards to come."""

    def look_through(awards):
        tour.go("awards")
        for _ in range(2):
            for _ in range(len(GAMES) + 1):
                for _ in range(awards):
                    tour.sim.keys("right wait:7")
                    tour.look()
                tour.press("down")
            tour.press("a")

    def fill(value, games):
        for game in games:
            data = career_saves.section(*[value] * 13, seconds=value, awards=13)
            tour.app.save.put("career/" + game, data)

    look_through(6)
    fill(career_saves.LARGEST, NAMES[:3])
    look_through(6)
    line = f"999999999 | {'W' * 30} | {'Win ' * 4}{'w' * 14} {'w' * 13} | {'Caption ' * 3}\n"
    tour.sim.drive.write(f"lib/facets/games/{NAMES[0]}/awards.txt", line.encode() * 13)
    tour.sim.drive.write("lib/facets/games/awards.txt", line.encode() * 4)
    fill(0, NAMES)
    fill(999_999_639, NAMES[:1])
    look_through(13)


MENUS = (the_menus, a_first_visit, bad_news, the_gallery)
EXTRAS = (
    the_journey,
    tumbles_levels,
    gems_praise,
    blocks_extras,
    the_shop,
    slides_headlines,
    rainbows_clues,
    rainbows_rush,
)
TOURS = {
    **{tour.__name__: tour for tour in MENUS + EXTRAS},
    **{f"{game}_menu": functools.partial(a_games_menu, game=game) for game in NAMES},
    **{f"{game}_pause": functools.partial(a_pause, game=game) for game in NAMES},
    **{f"{game}_{mode}": functools.partial(a_mode, game=game, mode=mode) for game, mode in MODES},
}


@functools.cache
def toured(name):
    """The faults that a tour finds, and the modules whose screens it sees."""
    save = None if name == "a_first_visit" else fullest()
    with legibility.watching() as checker, switch_on(save=save) as sim:
        tour = Tour(sim, checker)
        tour.press()
        TOURS[name](tour)
    return sorted(checker.faults), tour.visited


@pytest.mark.parametrize("name", TOURS)
def test_no_text_is_cut_off_or_covered(name):
    faults, _ = toured(name)
    assert not faults, "\n".join(faults)


def test_every_screen_is_visited():
    library = paths.HANDHELD / "lib"
    screens = {
        ".".join(path.relative_to(library).with_suffix("").parts)
        for path in (library / "facets").rglob("*.py")
        if "lobby" in path.stem or re.search(r"(?m)^SCENE\b", path.read_text())
    }
    assert len(screens) > 15
    assert not screens.difference(*(toured(name)[1] for name in TOURS)), "no tour comes to these"
