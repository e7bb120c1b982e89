import random

import pytest

from facets.core import record
from facets.core.save import Save
from shell_support import BLANK, image_of, opened, sections_of

SECTIONS = {"initials": b"ABC", "options": bytes(range(10))}


def test_a_sealed_record_is_byte_for_byte_the_documented_format():
    save = Save()
    for name, data in SECTIONS.items():
        save.put(name, data)
    assert bytes(record.seal(save)).ljust(8192, b"\xff") == image_of(SECTIONS)


@pytest.mark.parametrize(
    ("image", "state"),
    [
        (BLANK, "blank"),
        (bytes(8192), "blank"),
        (random.Random(0).randbytes(8192), "blank"),
        (b"", "blank"),
        (b"FCTS" + BLANK[4:], "damaged"),
        (image_of(SECTIONS)[:30], "damaged"),
        (image_of(SECTIONS, version=2), "newer"),
    ],
    ids=["erased", "zeroes", "foreign", "empty", "only a mark", "cut short", "newer"],
)
def test_anything_but_our_own_record_starts_clean(image, state):
    save = opened(image_of(SECTIONS))
    assert record.load(save, image) == state
    assert (save.get("initials"), save.changed) == (b"", False)


def test_any_flipped_bit_is_noticed():
    image = image_of(SECTIONS)
    for bit in range(8 * record.inspect(image)[1]):
        spoilt = bytearray(image)
        spoilt[bit // 8] ^= 1 << bit % 8
        assert record.load(Save(), spoilt) in ("blank", "damaged")


def test_sections_that_this_version_does_not_know_are_kept():
    save = opened(image_of({"game/sixth": b"\x00\xff" * 200, **SECTIONS}))
    save.put("initials", b"XYZ")
    save.put("options", b"")
    assert sections_of(bytes(record.seal(save))) == {
        "game/sixth": b"\x00\xff" * 200,
        "initials": b"XYZ",
    }


def test_putting_back_what_is_there_is_no_change():
    save = opened(image_of(SECTIONS))
    save.put("initials", b"ABC")
    save.put("absent", b"")
    assert not save.changed
    save.put("initials", b"ABD")
    assert save.changed and save.get("initials") == b"ABD"


def test_a_record_may_fill_nvm_but_not_pass_it():
    save = Save()
    save.put("x", bytes(8172))
    assert record.inspect(record.seal(save)) == ("ok", 8192)
    save.put("x", bytes(8173))
    with pytest.raises(ValueError, match="needs 8193 bytes"):
        record.seal(save)
