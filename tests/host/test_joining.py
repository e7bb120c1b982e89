"""Joined modules must do what they did apart."""

import importlib
import sys
import textwrap

import pytest

from facets_host import drive, joining


def refuse(note):
    raise joining.CannotJoinError(note)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Imports `user` from the joined files. Returns its RESULT, and the modules that loaded."""
    monkeypatch.setattr(joining, "_SHELL", ())

    def work(part_is="part", **modules):
        modules["__init__"] = f'"""joined: host {part_is}"""'
        sources = {f"kit.{name}": textwrap.dedent(text).encode() for name, text in modules.items()}
        results = []
        joined = sources | joining.join(sources, refuse)
        for form, files in (("apart", sources), ("joined", joined)):
            (tmp_path / form / "kit").mkdir(parents=True)
            for name, text in files.items():
                (tmp_path / form / f"{name.replace('.', '/')}.py").write_bytes(text)
            monkeypatch.syspath_prepend(tmp_path / form)
            results.append(importlib.import_module("kit.user").RESULT)
            loaded = sorted(name for name in sys.modules if name.partition(".")[0] == "kit")
            for name in loaded:
                del sys.modules[name]
        assert results[0] == results[1]
        return results[1], loaded

    return work


HOST = "from kit.host import RESULT"


def test_a_part_is_never_loaded_whichever_way_it_is_imported(run):
    user = "from kit import part\nfrom kit.part import TWO as B\nRESULT = part.TWO + B"
    assert run(host="", part="TWO = 2", user=user) == (4, ["kit", "kit.host", "kit.user"])


def test_a_part_that_is_asked_for_by_name_passes_on_the_hosts_own_objects(run):
    user = """
        import importlib
        from kit.host import Thing
        RESULT = importlib.import_module("kit.part").Thing is Thing
    """
    assert run(host="from kit.part import Thing", part="class Thing: pass", user=user)[0]


@pytest.mark.parametrize(
    ("part", "host", "wanted"),
    [
        pytest.param(
            "_TOP = 1\ndef top(): return _TOP",
            "from kit.part import top\n_TOP = 2\nRESULT = top(), _TOP",
            (1, 2),
            id="two of one name",
        ),
        pytest.param(
            "def fallen(): return 5",
            "from kit import part\ndef f():\n fallen = part.fallen()\n return fallen\nRESULT = f()",
            5,
            id="a local named after the other's function",
        ),
        pytest.param(
            "def max(): return 0",
            "RESULT = max(1, 2)",
            2,
            id="a function named after a builtin",
        ),
        pytest.param(
            "n = 3\nclass A:\n n = n + 1\n m = n\n def f(me, k=n): return n, k, [n for n in (7,)]",
            "from kit.part import A\nn = 0\nRESULT = A.n, A.m, A().f(), n",
            (4, 4, (3, 4, [7]), 0),
            id="the scopes of a class",
        ),
        pytest.param(
            "from math import pi as X\ndef f(): return f'{X:.0f}'",
            "from math import e as X\nfrom kit.part import f\nRESULT = f(), round(X, 1)",
            ("3", 2.7),
            id="two imports under one name",
        ),
    ],
)
def test_names_keep_their_meanings(run, part, host, wanted):
    assert run(part=part, host=host, user=HOST)[0] == wanted


@pytest.mark.parametrize(
    "part",
    [
        "from math import *",
        "def f():\n global x",
        "x = __file__",
        "from kit.host import y",
        "from math import pi\npi = 3",
        "def sin(): pass\nfrom math import sin",
        "from math import pi as x\nfrom math import e as x",
    ],
)
def test_what_could_change_its_meaning_is_refused(run, part):
    with pytest.raises(joining.CannotJoinError):
        run(part=part, host="from kit import part\ny = 1", user="RESULT = 1")


def test_a_swap_gets_no_brackets_as_the_board_would_build_a_tuple(monkeypatch):
    monkeypatch.setattr(joining, "_SHELL", ())
    sources = {"k.__init__": b'"joined: a b"', "k.a": b"x, y = y, x", "k.b": b""}
    assert joining.join(sources, refuse)["k.a"] == b"x, y = y, x"


def test_our_own_modules_join_and_only_a_group_that_cannot_is_installed_apart(
    monkeypatch, compiled_install
):
    notes, joined = [], compiled_install
    monkeypatch.setattr(joining, "_SHELL", ("loop modules",))  # which uses its __file__
    apart = drive.files(compiled=True, report=notes.append)
    assert len(notes) == 1 and "not joined" in notes[0] and "__file__" in notes[0]
    assert len(joined["lib/facets/loop.mpy"]) < 200 < len(apart["lib/facets/loop.mpy"])
    assert len(apart["lib/facets/games/match/board.mpy"]) < 400


@pytest.mark.parametrize("module", ["host", "part"])
def test_a_copied_part_is_in_its_host_and_stays_whole_for_others(run, module):
    host, user = (
        "from kit.part import TWO\nONE = TWO - 1",
        f"from kit.{module} import TWO as RESULT",
    )
    loaded = ["kit", f"kit.{module}", "kit.user"]
    assert run("+part", host=host, part="TWO = 2", user=user) == (2, loaded)


def test_imports_that_come_to_name_one_host_are_one_statement():
    sources = {
        "kit.__init__": b'"""joined: host part"""',
        "kit.host": b"ONE = 1",
        "kit.part": b"TWO = 2",
        "kit.user": b"from kit.host import ONE\nimport sys\nfrom kit.part import TWO",
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(joining, "_SHELL", ())
        text = joining.join(sources, refuse)["kit.user"]
    assert text.count(b"from kit.host import") == 1 and b"kit.part" not in text


def test_an_import_is_not_moved_ahead_of_what_it_replaces(run):
    user = "from kit.host import ONE\nTWO = 5\nfrom kit.part import TWO\nRESULT = TWO"
    assert run(host="ONE = 1", part="TWO = 2", user=user)[0] == 2
