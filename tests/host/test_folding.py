"""A module must do the same with its imported numbers written out."""

import importlib
import sys
import textwrap

import pytest

from facets_host import folding


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Imports `user`, plain and folded. Returns its RESULT and its folded text."""

    def work(**modules):
        sources = {f"facets.{n}": textwrap.dedent(text).encode() for n, text in modules.items()}
        folded = sources | folding.fold(sources)
        results = []
        for form, files in (("plain", sources), ("folded", folded)):
            (tmp_path / form).mkdir()
            for name, text in files.items():
                text = text.replace(b"facets", form.encode())
                (tmp_path / f"{name.replace('facets.', form + '/')}.py").write_bytes(text)
            monkeypatch.syspath_prepend(tmp_path)
            results.append(importlib.import_module(form + ".user").RESULT)
            for name in [name for name in sys.modules if name.partition(".")[0] == form]:
                del sys.modules[name]
        assert results[0] == results[1]
        return results[1], folded["facets.user"].decode()

    return work


SIZES = "def const(n): return n\nA = const(2)\nB = -A << 1\ndef other(): return 7"


@pytest.mark.parametrize(
    ("user", "wanted"),
    [
        ("from facets.sizes import A, B as C\nRESULT = A, C ** 2, A.bit_length()", (2, 16, 2)),
        ("from facets import sizes\nclass K:\n A = sizes.A + 1\nRESULT = K.A", 3),
    ],
    ids=["by name", "by module"],
)
def test_a_number_is_written_out_and_its_import_goes(run, user, wanted):
    result, text = run(sizes=SIZES, user=user)
    assert result == wanted and "import" not in text


@pytest.mark.parametrize(
    ("user", "wanted"),
    [
        ("def f(A=A): return A\nRESULT = f(), f(5)", (2, 5)),
        ("RESULT = f'{A}', [A for A in (9,)]", ("2", [9])),
    ],
)
def test_a_local_of_the_same_name_is_left(run, user, wanted):
    result, text = run(sizes=SIZES, user="from facets.sizes import A\n" + user)
    assert result == wanted and "(2)" in text


def test_a_module_is_still_imported_for_its_other_names(run):
    result, text = run(
        sizes=SIZES, user="from facets import sizes\nRESULT = sizes.A, sizes.other()"
    )
    assert result == (2, 7) and "sizes.A" not in text


@pytest.mark.parametrize(
    ("sizes", "user", "wanted"),
    [
        ("A = 1\nA = 2", "RESULT = sizes.A", 2),
        ("A = 1\ndef bump():\n global A\n A = 2", "sizes.bump()\nRESULT = sizes.A", 2),
        ("A = 1", "sizes.A = 2\nRESULT = sizes.A", 2),
        ("A = 1", "sizes.A += 1\nRESULT = sizes.A", 2),
        ("A = 1", "setattr(sizes, 'A', 2)\nRESULT = sizes.A", 2),
        ("A = 1\nfor A in (2,): pass", "RESULT = sizes.A", 2),
        ("A = True", "RESULT = str(sizes.A)", "True"),
        ("A = 1 / 2", "RESULT = sizes.A", 0.5),
        ("A = 1 << 30", "RESULT = sizes.A", 1 << 30),
    ],
)
def test_what_is_not_a_small_fixed_number_is_left(run, sizes, user, wanted):
    result, text = run(sizes=sizes, user="from facets import sizes\n" + user)
    assert result == wanted and "sizes.A" in text


def test_a_module_that_does_something_as_it_loads_is_still_loaded(run):
    sizes = "from facets.log import LOG\nA = 1\nLOG.append(5)"
    user = "from facets.sizes import A\nfrom facets.log import LOG\nRESULT = LOG + [A]"
    assert run(log="LOG = []", sizes=sizes, user=user)[0] == [5, 1]


@pytest.mark.parametrize(
    "user",
    [
        "from facets.middle import A\nRESULT = A",
        "from facets import middle\nRESULT = middle.A",
        "from facets.middle import *\nRESULT = A",
    ],
)
def test_a_number_that_others_take_at_second_hand_stays_imported(run, user):
    assert run(sizes=SIZES, middle="from facets.sizes import A\nC = [A]", user=user)[0] == 2


def test_the_toolkit_keeps_every_name_for_a_game_that_is_copied_on_later():
    sources = {
        "facets.ui.sizes": b"A = 2",
        "facets.ui.box": b"from facets.ui.sizes import A\nC = A",
    }
    assert folding.fold(sources) == {"facets.ui.box": b"from facets.ui.sizes import A\nC = (2)"}
