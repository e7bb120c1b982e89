"""The checker of text finds each kind of fault in a small screen, and passes what is meant."""

import textwrap

import pytest

import legibility
from shell_support import switch_on

PAGE = """
from adafruit_display_text.label import Label
from facets.menu.labels import SmallFont
from facets.ui import widgets
from facets.ui.headings import Heading
from facets.ui.scene import Scene
from facets.ui.text import Text, spread

def SCENE(app):
    scene = Scene(app)
    add = scene.group.append

    def text(words, x=10, y=20, columns=8, rows=1, **style):
        box = Text(x, y, columns, rows, **style)
        box.show(words)
        add(box.grid)
        return box

    def label(words, x=10):
        add(Label(SmallFont(), text=words, base_alignment=True, x=x, y=20))

{}
    return scene
"""


def faults_of(body):
    with legibility.watching() as checker, switch_on() as sim:
        checker.faults.clear()
        page = PAGE.format(textwrap.indent(body, "    "))
        sim.drive.write("lib/facets/pages/trial.py", page.encode())
        sim.app.go("trial")
        sim.keys("wait:1 settle")
        assert sim.state()["screen"] == "blank", sim.serial
        checker.look(sim)
    return sorted(checker.faults)


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("text('123456789')", "'123456789' is cut off at 8 columns (pages/trial.py:"),
        ("text(b'123456789')", "is cut off at 8 columns"),
        ("text('', rows=2).show_wrapped('one two three four')", "is cut off at 2 rows"),
        ("text('', columns=5).show_time(6000)", "100 is cut off at 2 digits"),
        ("text(spread('7000', 'in 3', 8))", "'7000' runs into 'in 3'"),
        ("text('WW', x=152)", "runs off the screen"),
        ("text('WW', x=-2)", "runs off the screen"),
        ("text('jump', y=119)", "runs off the screen"),
        ("text('below', y=130)", "runs off the screen"),
        ("add(Heading('9999999999', 80, 20, scale=3))", "a heading (pages/trial.py:"),
        ("label('Options', x=150)", "runs off the screen"),
        ("text('one'); text('two', x=13, paper=None)", "is overlapped by 'two'"),
        ("text('one'); add(Heading('two', 20, 20))", "is overlapped by a heading"),
        ("label('one'); label('two')", "is overlapped by 'two'"),
        ("text('jump'); text('Top', y=28)", "by 'Top'"),
        ("text('one', x=40); text('two')", "is covered by 'two'"),
        ("text('one'); add(widgets.block(20, 24, 9, 9, 0))", "is covered by a picture"),
        ("add(Heading('one', 20, 20)); add(widgets.panel(0, 0, 80, 80))", "is covered by"),
    ],
)
def test_it_finds(body, fault):
    (found,) = faults_of(body)
    assert fault in found


@pytest.mark.parametrize(
    "body",
    [
        "text('12345678'); text(spread('one', 'four', 8), y=30)",
        "text('', columns=4).show_number(25_000)",
        "text('edge', x=130)",
        "text('CAPITALS'); text('CAPITALS', y=29)",
        "add(widgets.panel(0, 0, 80, 80)); text('one')",
        "text('one'); text('two').grid.hidden = True; text('six', y=-200)",
        "text('one', x=40); text('two', paper=None)",
        "text('* * *'); text('*', paper=None)",
        "add(Heading('shadow', 81, 21)); add(Heading('shadow', 80, 20))",
        "text('one', y=118); app.upkeep.tell('A notice')",
        "text('one'); add(widgets.banner('Won', 30, 18)); scene.group[-1].hidden = False",
    ],
)
def test_it_passes(body):
    assert faults_of(body) == []
