"""`facets check` and `facets convert`. Each run takes a second, so a test spoils many files."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from facets_host import drive, paths
from facets_host.checks import stock
from facets_host.simulator import Simulator
from untidy import spoil, with_colours_last

GEMS = "lib/facets/games/gems"
RELEASED_GAMES = Path(__file__).parents[1] / "released/fixtures/games"


def lines(result, kind):
    return [line.partition(": ")[2] for line in result.out.splitlines() if line.startswith(kind)]


def resize(path, width, height):
    with Image.open(path) as image:
        image.resize((width or image.width, height or image.height)).save(path)


def test_the_table_of_stock_sheets_is_up_to_date():
    measured = stock.measure()
    assert {name: measured.get(name) for name in stock.read()} == stock.read(), "run: make art"


def test_facets_itself_has_nothing_to_report(facets, monkeypatch):
    monkeypatch.chdir(paths.HANDHELD)
    assert facets("check").out == f"No faults in {paths.HANDHELD}.\n"


def test_untidy_files_and_games_for_the_first_release_pass(facets, bundle):
    spoil(bundle, "gems")
    shutil.copytree(RELEASED_GAMES / "tally", bundle, dirs_exist_ok=True)
    catalogue = bundle / "lib/facets/games/catalogue.py"
    entry = 'GAMES = (Entry("tally", "Count", Mode("classic", "Up")),'
    catalogue.write_text(catalogue.read_text().replace("GAMES = (", entry), "utf-8-sig")
    result = facets("check", bundle)
    assert (result.status, len(result.out.splitlines())) == (0, 1), result.out


def test_every_fault_is_listed_with_its_file_line_and_cause(facets, bundle):
    resize(bundle / "sprites/ui/logo.bmp", 100, 30)
    Image.new("RGB", (5, 5)).save(bundle / "sprites/gems/gems.png")
    for name in ("sprites/slide/classic.bmp", "sounds/match/pick.rtttl", f"{GEMS}/levels/07.txt"):
        (bundle / name).unlink()
    (bundle / "lib/facets/games/twist/tumble_view.py").unlink()
    for name, text in {
        "sounds/gems/tune.2.rtttl": "bass:d=4:c,d,\ne,8c8d",
        "sounds/ui/instruments.txt": "Title: kazoo",
        "sprites/gems/cover.raw": "short",
        "sprites/ui/panel.bmp": "text",
        f"{GEMS}/levels/03.txt": "name: Mine\nmoves: ten\nscore: lots\nstars: 10 20",
        f"{GEMS}/awards.txt": "ten | First",
        f"{GEMS}/help.txt": "# More\n" * 8,
        "lib/facets/games/twist/levels/01.txt": "par: one",
        "lib/facets/games/blocks/help.txt": "No title",
        "lib/facets/games/blocks/rules.py": "\ndef broken(:",
    }.items():
        (bundle / name).write_text(text)
    result = facets("check", bundle)
    wanted = [
        "sprites/ui/logo.bmp is 100x30, but must be 128x36",
        "sprites/gems/gems.png is 5x5, but must be 84x84",
        "sprites/slide/classic.bmp is missing",
        "sounds/match/pick.rtttl is missing",
        f"{GEMS}/levels/07.txt is missing",
        "lib/facets/games/twist/game.py line ",
        "sounds/gems/tune.2.rtttl line 2: needs a comma near '8c8d'",
        "sounds/ui/instruments.txt line 1 has an unknown instrument",
        "sprites/gems/cover.raw has 5 bytes, but must have 12800",
        "sprites/ui/panel.bmp is not a BMP",
        f"{GEMS}/levels/03.txt line 2: moves needs a number",
        f"{GEMS}/levels/03.txt line 3: score needs a number",
        f"{GEMS}/awards.txt line 1 needs goal",
        "sprites/gems/help8.bmp is missing",
        "lib/facets/games/twist/levels/01.txt line 1: par needs",
        "lib/facets/games/blocks/help.txt has no '# Title' line",
        "lib/facets/games/blocks/rules.py does not compile: line 2",
    ]
    faults = lines(result, "fault")
    assert [start for start in wanted if not any(line.startswith(start) for line in faults)] == []
    assert (result.status, len(faults)) == (2, len(wanted)), result.out
    assert result.err == f"facets: {len(wanted)} faults in {bundle}\n"


@pytest.mark.parametrize(
    ("name", "text", "numbers"),
    [
        ("sounds/gems/tick.rtttl", "x:d=4:c,zz,\ne,\nqq,c9,zz", [1, 3, 3, 3]),
        (f"{GEMS}/awards.txt", "ten | First\n1 | Fine\n2 |\nx | Third", [1, 3, 4]),
        (f"{GEMS}/levels/03.txt", "moves: 9\nice:\n***\n" + "*.......\n" * 6 + "x.......", [3, 10]),
        (
            "lib/facets/games/twist/levels/01.txt",
            "par: 0\nRRR\n" + ".......\n" * 5 + "Q",
            [1, 2, 8],
        ),
    ],
    ids=["tune", "awards", "level", "puzzle"],
)
def test_each_fault_of_one_file_is_listed(facets, bundle, name, text, numbers):
    (bundle / name).write_text(text)
    faults = lines(facets("check", bundle), "fault")
    assert [fault.split(":")[0].split()[:3] for fault in faults] == [
        [name, "line", str(number)] for number in numbers
    ]


def test_any_sheet_of_the_wrong_width_is_caught(facets, bundle):
    found = [path for name in stock.read() for path in bundle.glob(f"sprites/{name}.*")]
    names = [p.relative_to(bundle).as_posix() for p in found if p.suffix in (".bmp", ".png")]
    assert len(names) == len(stock.read())
    for name in names:
        resize(bundle / name, 7, 0)
    faults = lines(facets("check", bundle), "fault")
    assert sorted(fault.split()[0] for fault in faults) == sorted(names)


def test_a_stack_of_help_needs_a_strip_for_each_page_that_has_no_picture(facets, bundle):
    Image.new("P", (128, 72)).save(bundle / "sprites/gems/help.bmp")
    assert facets("check", bundle).status == 0
    (bundle / f"{GEMS}/help.txt").write_text("# More\n" * 8)
    (fault,) = lines(facets("check", bundle), "fault")
    assert "sprites/gems/help.bmp is 128x72, but must be 128x288, a strip for each page" in fault


def test_a_png_of_ours_that_was_half_copied_is_a_fault(facets, bundle):
    path = bundle / "sprites/gems/help2.png"
    path.write_bytes(path.read_bytes()[:300])
    (fault,) = lines(facets("check", bundle), "fault")
    assert fault == "sprites/gems/help2.png cannot be used: image file is truncated"


def test_a_png_of_ours_with_a_bad_checksum_is_a_fault(facets, bundle):
    path = bundle / "sprites/gems/help2.png"
    data = bytearray(path.read_bytes())
    data[data.index(b"PLTE") + 4] ^= 1
    path.write_bytes(data)
    assert lines(facets("check", bundle), "fault") == ["sprites/gems/help2.png is damaged"]


def test_edited_art_has_its_cost_and_what_only_looks_wrong_is_a_warning(facets, bundle):
    for name, colours in (("ui/pointer", 9), ("ui/backdrop", 17)):
        path = bundle / f"sprites/{name}.bmp"
        picture = Image.new("RGB", Image.open(path).size)
        picture.putdata([(at % colours, 0, 0) for at in range(picture.width * picture.height)])
        picture.save(path)
    Image.new("RGB", (5, 5)).save(bundle / "sprites/ui/lgoo.png")
    (bundle / f"{GEMS}/levels/61.txt.txt").touch()
    (bundle / f"{GEMS}/help.txt").write_text("# Caf\xe9\n{Z}", "cp1252")
    (bundle / "sounds/gems/tick.rtttl").write_text("one:d=4:c\ntwo:d=8:e")
    result = facets("check", bundle)
    assert result.status == 0
    assert "ui/pointer.bmp has 9 colours for the original's 7, and takes up to 32 B" in result.out
    assert [line.split(":")[0].split(" A game")[0] for line in lines(result, "warning")] == [
        f"{GEMS}/help.txt line 1",
        f"{GEMS}/help.txt line 2",
        f"{GEMS}/levels/61.txt.txt is never read",
        "sounds/gems/tick.rtttl has more than one tune, and only the first plays",
        "sprites/ui/lgoo.png stands for no sheet that Facets is known to use",
        "sprites/ui/backdrop.bmp has 17 colours for the original's 8, "
        "and takes up to 1,168 B more heap.",
    ]


@pytest.fixture
def python(facets, tmp_path):
    """Checks a copy that has little but this module, and returns the faults."""

    def check(text):
        (tmp_path / "lib/facets").mkdir(parents=True)
        for name in ("code.py", "lib/facets/__init__.py", "lib/neopixel.py"):
            (tmp_path / name).touch()
        (tmp_path / "lib/facets/keys.py").write_text("A = 2")
        (tmp_path / "lib/facets/mine.py").write_text(text)
        return lines(facets("check", tmp_path), "fault")

    return check


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\nasync def go(): pass", "line 2: async is compiled wrongly"),
        ("import dataclasses", "line 1: the board has no module dataclasses"),
        ("import random\nrandom.shuffle([])", "line 2: the board has no random.shuffle"),
        ("def f(a, /): pass", "line 1: the board has no positional-only"),
        ("from facets.keys import Z", "line 1: lib/facets/keys.py has no Z"),
        ("from facets import absent", "line 1: lib/facets/absent.py is missing"),
        ("x = const(x)", "does not compile: line 1"),
        ("x = '\0'", "does not compile"),
        ("class A:\n SAVED = ('b',)\n def f(self):\n  self.b = [0] * 9", "line 4: 'b' is in SAVED"),
        ("Sheet('mine/a', 2 * _W, 4)\n_W = const(3)", "sprites/mine/a.bmp is missing"),
        ("class A:\n SOUNDS = ('mine/a',)", "sounds/mine/a.rtttl is missing"),
    ],
)
def test_python_that_the_board_cannot_run(python, text, cause):
    (fault,) = python(text)
    assert cause in fault


def test_python_that_it_can_run_passes_and_is_not_run(python, tmp_path):
    text = f"""
import re, time, vectorio, neopixel
from facets import keys
try:
    from typing import Any
except ImportError:
    pass
open({str(tmp_path / "ran")!r}, "w")
time.time(), [1, 2][::-1]
"""
    assert python(text) == []
    assert not (tmp_path / "ran").exists()


def test_files_edited_on_a_drive_are_named_and_then_converted_where_they_lie(
    facets, bundle, user_data
):
    (bundle / "boot_out.txt").touch()
    logo, gems, code = (
        bundle / n for n in ("sprites/ui/logo.bmp", "sprites/gems/gems.bmp", "code.py")
    )
    stock_gems = gems.read_bytes()
    Image.new("RGB", (128, 36), "red").save(logo)
    Image.new("RGB", (12, 7), "blue").save(bundle / "sprites/ui/pointer.png")
    gems.write_bytes(with_colours_last(stock_gems))
    edit = logo.read_bytes()
    with Simulator(drive=bundle, paint=False) as handheld:
        assert handheld.state()["message"].endswith("run: facets convert")
    code.write_text(code.read_text(), "utf-8-sig")

    before = facets("check", bundle)
    assert [line.count("facets convert") for line in before.out.splitlines()] == [1] * 4
    after = facets("convert", bundle)
    assert (before.status, after.status, after.out.count("Converted")) == (2, 0, 4)
    assert gems.read_bytes() == stock_gems
    assert next(user_data.rglob("logo.bmp")).read_bytes() == edit
    with Simulator(drive=bundle) as handheld:
        assert handheld.state()["screen"] == "menu"
        assert {(255, 0, 0), (0, 0, 255)} <= {rgb for _, rgb in handheld.image().getcolors()}


def test_a_compiled_drive_has_its_other_files_checked(facets, bundle):
    for path in bundle.glob("lib/**/*.py"):
        path.rename(path.with_suffix(".mpy"))
    assert drive.is_compiled(bundle)
    (bundle / "sprites/ui/font.bmp").unlink()
    assert lines(facets("check", bundle), "fault") == ["sprites/ui/font.bmp is missing"]


def test_a_folder_that_is_no_copy_is_refused(refused, tmp_path):
    assert "not a source copy" in refused("check", tmp_path)
    assert "not a source copy" in refused("convert", tmp_path)
