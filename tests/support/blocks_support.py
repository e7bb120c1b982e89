"""Text boards for Blocks, and a game that runs with no screen.

In a picture, `#` is a fixed block and a letter is the falling piece. Its rows are the
bottom of the well, which is as wide as they are.
"""

from types import SimpleNamespace

from facets.core import keys as key_bits
from facets.core.keys import Keys
from facets.core.options import Options
from facets.games.blocks.dig import Dig
from facets.games.blocks.modes import MODES, Setup
from facets.games.blocks.options import FIELDS
from facets.games.blocks.pieces import CELL_X, CELL_Y, KIND_MASK, block_of, shape_of
from facets.games.blocks.play import Play
from facets.games.blocks.rules import Rules
from facets_host.games.blocks.probe import LETTERS, arrange_rules, cells_of


def pictured(picture, rotation=0, mode="marathon", level=1, height=20):
    rows = picture.split()
    rules = Rules(MODES[mode], Setup(len(rows[0]), height, level), 0)
    top = height - len(rows)
    cells = set()
    for y, row in enumerate(rows, top):
        for x, mark in enumerate(row):
            if mark == "#":
                rules.well.put(x, y, block_of(2, 2))
            elif mark != ".":
                cells.add((x, y))
                rules.piece.block = block_of(LETTERS.index(mark), LETTERS.index(mark))
    if not cells:
        rules.place(0, rules.piece.x, rules.piece.y)
        return rules
    shape = shape_of(rules.piece.block, rotation)
    x = min(x for x, _ in cells) - min(CELL_X[shape : shape + 4])
    y = min(y for _, y in cells) - min(CELL_Y[shape : shape + 4])
    rules.place(rotation, x, y)
    assert {tuple(cell) for cell in cells_of(rules)} == cells, "not that rotation"
    return rules


def picture_of(rules, rows, piece=True):
    well = rules.well
    falling = cells_of(rules) if piece else []
    letter = LETTERS[rules.piece.block & KIND_MASK]
    return [
        "".join(
            letter if [x, y] in falling else "#" if well.get(x, y) else "."
            for x in range(well.width)
        )
        for y in range(well.height - rows, well.height)
    ]


def before_and_after(text):
    """Two pictures from rows of `before  after`."""
    words = text.split()
    return " ".join(words[0::2]), words[1::2]


def dealt(mode="marathon", seed=0, size=(10, 20), level=1, **setup):
    rules = (Dig if mode == "dig" else Rules)(MODES[mode], Setup(*size, level), seed)
    arrange_rules(rules, setup)
    return rules


class Table:
    """A `Play`, with keys that take a replay's words and cues that keep a log."""

    def __init__(self, rules, **options):
        self.sounds = []
        self.tempo = None
        self.options = Options()
        self.options.read(b"", FIELDS)
        vars(self.options).update(options)
        cues = SimpleNamespace(
            sound=lambda name, pitch=100: self.sounds.append((name, pitch)),
            music=lambda name: None,
            music_tempo=lambda percent: setattr(self, "tempo", percent),
            glow=lambda count, colour: None,
        )
        self.rules = rules
        self.piece = rules.piece
        self.play = Play(rules, self.options, cues)
        self.pad = Keys()
        self.held = self.pressed = 0

    @property
    def busy(self):
        return self.play.is_busy()

    def keys(self, words):
        for word in words.split():
            if word.startswith("wait:"):
                for _ in range(int(word[5:])):
                    self.tick()
            elif word == "settle":
                while self.busy:
                    self.tick()
            elif word[0] in "+-":
                bit = getattr(key_bits, word[1:].upper())
                self.held = self.held | bit if word[0] == "+" else self.held & ~bit
                self.pressed |= bit if word[0] == "+" else 0
            else:
                self.keys(f"+{word} wait:3 -{word} wait:3")
        return self

    def tick(self):
        self.pad.update(self.held, self.pressed)
        self.pressed = 0
        self.play.tick(self.pad)

    def track(self, ticks, axis="x"):
        """Where the piece is after each of the next ticks."""
        return [getattr(self.keys("wait:1").piece, axis) for _ in range(ticks)]
