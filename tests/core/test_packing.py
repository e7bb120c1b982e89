import random

import pytest

from facets.core.packing import grow, pack, shrink, unpack


class Thing:
    def __init__(self, **fields):
        self.SAVED = tuple(fields)
        vars(self).update(fields)


@pytest.mark.parametrize("number", [0, 1, -1, 63, 64, -64, -65, 2**30 - 1, -(2**30), 2**40])
def test_a_number_comes_back(number):
    thing = Thing(number=5)
    unpack(pack(Thing(number=number)), thing)
    assert thing.number == number


def test_the_bytes_are_a_format_that_old_saves_rely_on():
    thing = Thing(a=-2, inner=Thing(b=300), flag=True, cells=bytearray(b"xy"))
    assert pack(thing) == b"\x03\x02\x04xy\xd8\x04"


def test_flags_stay_flags_and_buffers_are_filled_in_place():
    cells = bytearray(2)
    thing = Thing(flag=False, cells=cells)
    unpack(pack(Thing(flag=True, cells=bytearray(b"xy"))), thing)
    assert thing.flag is True
    assert thing.cells is cells and cells == b"xy"


def test_a_field_added_later_keeps_its_starting_value():
    thing = Thing(old=0, new=7)
    unpack(pack(Thing(old=3)), thing)
    assert (thing.old, thing.new) == (3, 7)


@pytest.mark.parametrize("value", [1000, bytearray(9)])
def test_data_that_ends_inside_a_field_is_refused(value):
    with pytest.raises(ValueError, match="cut short"):
        unpack(pack(Thing(value=value))[:-1], Thing(value=value))


@pytest.mark.parametrize("seed", range(200))
def test_any_bytes_grow_back_from_being_shrunk(seed):
    chance = random.Random(seed)
    runs = [
        bytes([chance.choice((0, 13, 14, 15, 0xE0, 0xFF, chance.randrange(256)))])
        * chance.choice((1, 1, 2, 16, 17, 18, 33, 34))
        for _ in range(seed % 12)
    ]
    assert grow(shrink(b"".join(runs))) == b"".join(runs)


def test_a_small_number_shrinks_to_half_a_byte_and_a_run_to_one():
    assert shrink(bytes([1, 2, 3, 3, 3, 3, 0x40])).hex() == "123e2f40"


@pytest.mark.parametrize("value", [[1, 2], None, "red", b"\0"])
def test_a_field_that_cannot_be_saved_is_named(value):
    class Snake:
        SAVED = ("length", "body")
        length, body = 2, value

    with pytest.raises(TypeError, match=r"SAVED.*body"):
        pack(Snake())
