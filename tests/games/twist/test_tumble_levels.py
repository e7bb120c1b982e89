"""Tumble's level files: ours, a player's own, and the commands that help to make one."""

import functools

import pytest

from facets.games.catalogue import find
from facets.games.twist import level
from facets_host.games.twist import par, search, solver
from shell_support import choose, image_of, open_modes, screen, switch_on, words_on

FILES = sorted(par.LEVELS.glob("*.txt"))
FOLDER = "lib/facets/games/twist/levels"
ROWS = [".......", ".......", ".......", ".......", "......@", "..RGR.#", "..GRG.."]
TEXT = "name: It's mine\npar: 1\n" + "\n".join(ROWS) + "\n"


@functools.cache
def solution(path):
    return solver.solve(par.read(path)[2])


def test_the_catalogue_counts_our_levels_and_each_has_a_name_of_its_own():
    assert [path.stem for path in FILES] == [f"{number:02d}" for number in range(1, 49)]
    assert find("twist").mode("tumble").stars == (0, len(FILES))
    assert len({par.read(path)[0] for path in FILES} - {""}) == len(FILES)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_par_is_the_shortest_solution(path):
    assert len(solution(path)) == par.read(path)[1] <= 9
    if int(path.stem) >= 13:  # The solver gives the one with the fewest swaps.
        assert 2 * solver.swaps_in(solution(path)) >= len(solution(path))


def test_each_world_rises_and_ends_harder_and_ideas_come_one_at_a_time():
    pars = [par.read(path)[1] for path in FILES]
    assert [pars[0], *pars[11::12]] == [1, 4, 6, 7, 9]
    for first, end in ((0, 8), (8, 12), (12, 24), (24, 36), (36, 48)):
        assert pars[first:end] == sorted(pars[first:end])
    marks = ["".join(par.read(path)[2]) for path in FILES]
    firsts = [next(at + 1 for at, each in enumerate(marks) if mark in each) for mark in "#@"]
    assert firsts == [9, 25]
    assert solution(FILES[3]) == [None]  # the first to need B


def test_every_level_is_won_at_par_through_the_keys():
    with switch_on(options={"speed": 2, "reduced_motion": 1}) as sim:
        open_modes(sim, "twist")
        choose(sim, "Tumble")
        for number, path in enumerate(FILES, start=1):
            assert screen(sim) == "map"
            sim.keys(f"a settle auto:{len(solution(path))}")
            state = sim.state()
            assert (state["level"], state["result"], state["moves"]) == (
                number,
                "won",
                state["par"],
            )
            if number < len(FILES):
                choose(sim, "Next level")
        assert state["stars"] == [3] * len(FILES)
        assert {"Moonwalker", "Astronomer"} <= set(state["awards"])
        scores = [row["score"] for row in state["scores"]]
        assert len(scores) == 10 and min(scores) > 800  # the ten hardest


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("'", "\u2019").replace("...", "\u2026").replace(": ", ":\u00a0").encode(),
        TEXT.replace("'", "\u2019").encode("cp1252"),
        TEXT.replace("\n", " \t\n\n  ").replace("par:", "PAR :").rstrip().encode(),
        ("\n".join(" ".join(row.lower()) for row in ROWS) + "\npar: 1\nname: It's mine").encode(),
        ("; caf\u00e9: one\n" + TEXT.replace("par: 1", "par: 1 ; easy")).encode(),
    ],
    ids=["notepad", "old mac", "utf-16", "utf-16-be", "curled", "1252", "blanks", "typed", "notes"],
)
def test_a_level_reads_as_editors_save_it(data):
    assert level.parse(data, "x") == level.parse(TEXT.encode(), "x")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("par: 1", "par: one", "line 2: par needs a number from 1 to 99"),
        ("par: 1", "par: 0", "line 2: par needs a number from 1 to 99"),
        ("par: 1\n", "", "line 8: the level ends with no par"),
        ("par: 1", "par: 1\npar: 2", "line 3: 'par' is given twice"),
        ("par: 1", "moves: 1", "line 2: 'moves' is not a setting"),
        ("mine", "much too long a name", "line 1: a name may have 20 characters"),
        ("mine", "caf\u00e9", "line 1: has a character that is not ASCII"),
        ("..RGR.#", "..RGR#", "line 8: a row is 7 of ROYGBV.#@"),
        ("..RGR.#", "..RXR.#", "line 8: a row is 7 of ROYGBV.#@"),
        ("par: 1", "# a note\npar: 1", "line 2: a row is 7 of ROYGBV.#@, and a comment starts"),
        ("..GRG..\n", "", "line 8: the board ends after 6 rows of 7"),
        ("..GRG..\n", "..GRG..\n.......", "line 10: the board has over 7 rows"),
        ("..RGR.#\n..GRG..", "......#\n.......", "line 9: the board has no orbs"),
        ("..RGR.#", "..RGR..", "line 7: the @ in column 7 has nothing under it"),
        ("..GRG..", "GGGRG..", "line 9: the G in column 1 starts a run of three"),
        ("..GRG..", "..GRG.B", "line 9: the B in column 7 needs three of its colour"),
        ("mine", "x" * 3000, "is over 2048 bytes"),
    ],
)
def test_a_bad_level_names_its_file_line_and_cause(old, new, message):
    data = TEXT.replace(old, new).encode()
    with pytest.raises(ValueError) as error:
        level.parse(data, "49.txt")
    assert str(error.value).startswith("49.txt " + message)


def with_own_levels(texts):
    sim = switch_on(save=image_of({"kept/twist": bytes([1] * 48)}))
    for number, text in texts.items():
        sim.drive.write(f"{FOLDER}/{number}.txt", text.encode())
    open_modes(sim, "twist")
    choose(sim, "Tumble")
    return sim


def test_a_players_own_level_joins_the_map_and_earns_stars():
    with with_own_levels({49: TEXT, 51: TEXT}) as sim:
        assert "49 It's mine" in words_on(sim) and "6 orbs. Par is 1 move" in words_on(sim)
        sim.keys("a settle auto:1")
        assert sim.state()["stars"] == [1] * 48 + [3]  # with no 50, 51 is not reached


def test_a_bad_level_stays_on_the_map_and_explains_itself_when_started():
    with with_own_levels({49: TEXT.replace("par: 1", "par:")}) as sim:
        assert "49 Cannot be read" in words_on(sim)
        sim.keys("a settle")
        assert sim.state()["message"] == f"{FOLDER}/49.txt line 2: par needs a number from 1 to 99"


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        (TEXT, 0, "par 1\n  1  swap column 4 row 6 with column 4 row 7"),
        (TEXT.replace("par: 1", ""), 1, "par 1. Give the file the line 'par: 1'"),
        (TEXT.replace("par: 1", "par: 3"), 1, "par 1. Give the file the line 'par: 1'"),
        ("\n".join([*ROWS[:4], ".......", "#######", "R#R#R#."]), 1, "cannot be won"),
        ("par: 1", 2, "line 1: the board ends after 0 rows of 7"),
        (None, 2, "No such file"),
    ],
)
def test_the_command_that_finds_par(text, status, said, tmp_path, capsys):
    if text:
        (tmp_path / "49.txt").write_text(text)
    assert par.main(["--moves", str(tmp_path / "49.txt")]) == status
    assert said in "".join(capsys.readouterr())


def test_the_search_colours_a_plan_into_a_level_of_that_par(tmp_path, capsys):
    (tmp_path / "Mine.txt").write_text("....... " * 4 + "..???.. ..???.. ..???..")
    assert search.main([str(tmp_path / "Mine.txt"), "2", "RYG", "--tries", "600"]) == 0
    (tmp_path / "49.txt").write_text(capsys.readouterr().out)
    name, stated, rows = par.read(tmp_path / "49.txt")
    assert (name, stated, len(solver.solve(rows))) == ("Mine", 2, 2)
