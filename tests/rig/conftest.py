"""The tests here need the 32-bit VM. They skip where it cannot be had, except in CI."""

import os
import textwrap

import pytest

from facets_host.rig import fetch, images


@pytest.fixture(scope="session")
def vm():
    try:
        return fetch.command()
    except fetch.UnavailableError as reason:
        if os.environ.get("CI"):
            pytest.fail(f"CI must have the VM, but {reason}", pytrace=False)
        pytest.skip(str(reason))


@pytest.fixture(scope="session")
def facets(vm):
    return images.facets()


@pytest.fixture
def program(vm):
    """Makes a program of a code.py, and of modules in lib/ by keyword."""

    def make(code, **modules):
        sources = {"code.py": code} | {f"lib/{name}.py": text for name, text in modules.items()}
        return images.Program({n: textwrap.dedent(text).encode() for n, text in sources.items()})

    return make


@pytest.fixture
def looping(program):
    """Makes a program that runs `setup` once, and `step` before each refresh and sleep."""

    def make(step, setup=""):
        body = textwrap.indent(textwrap.dedent(step), "    ")
        return program(
            "import time, board, displayio, bitmaptools, gc, supervisor\n"
            f"{textwrap.dedent(setup)}\n"
            f"def step(n):\n{body}\n"
            "for n in range(1000):\n"
            "    step(n)\n"
            "    board.DISPLAY.refresh()\n"
            "    time.sleep(17 / 1000)\n"
        )

    return make
