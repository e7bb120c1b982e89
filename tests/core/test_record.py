import random
import struct
from binascii import crc32

import pytest

from facets.core import record
from facets.core.save import Save
from facets.menu.save import MenuSave
from shell_support import BLANK, image_of, opened, sections_of

SECTIONS = {"initials": b"ABC", "options": bytes(range(10))}


def sealed(sections):
    save = Save()
    for name, data in sections.items():
        save.put(name, data)
    return record.seal(save)


def test_a_sealed_record_is_byte_for_byte_the_documented_format():
    def labelled(name, data):
        return struct.pack("<BH", len(name), len(data)) + name + data

    body = struct.pack("<HH", 2, 16 + 3 + 4 + 4 + 14 + 14 + 128 + 4)
    body += struct.pack("<I", crc32(body))
    inside = labelled(b"kept/gems", b"\x03\x01") + labelled(b"initials", b"ABC") + bytes(128)
    body += labelled(b"gems", struct.pack("<I", 1) + inside + b"seal")[:-4]
    body += struct.pack("<I", crc32(body))
    expected = b"FCTS" + struct.pack("<I", crc32(body)) + body
    assert sealed({"initials": b"ABC", "kept/gems": b"\x03\x01"}) == expected


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("kind", [Save, MenuSave])
def test_any_edits_read_back_whether_a_slot_or_the_whole_is_rewritten(seed, kind):
    chance = random.Random(seed)
    names = ["options", "last", "kept/a", "top/a/x", "game/a/x", "kept/bb", "game/bb/y", "top/c/z"]
    held, image, rewrites = {}, bytearray(sealed({}).ljust(8192, b"\xff")), set()
    for _ in range(60):
        save = kind()
        record.load(save, image)
        if kind is MenuSave:
            save.make_room()
            save.buffer[:] = chance.randbytes(save.length)  # as an earlier write leaves it
        for name in chance.sample(names, chance.choice((1, 1, 2, 3))):
            held[name] = chance.randbytes(chance.choice((0, 1, 30, 90, 200)))
            save.put(name, held[name])
        at, data = save.rewritten_slot() or (0, record.seal(save))
        image[at : at + len(data)] = data
        rewrites.add(at > 0)
        assert sections_of(bytes(image)) == {name: data for name, data in held.items() if data}
        assert all(opened(image).get(name) == data for name, data in held.items())
    assert rewrites == {True, False}


def test_other_games_give_up_their_spare_room_before_the_one_that_asks():
    save = opened(bytes(record.seal(Save(), {b"a": 4000, b"b": 4000})))
    slots = opened(bytes(record.seal(save, {b"c": 3000}))).slots
    assert [end - start >= 3000 for start, end in slots.values()] == [False, False, True]


def test_room_that_was_set_aside_gives_way_when_nvm_is_short():
    save = opened(bytes(record.seal(Save(), {b"a": 4000, b"b": 4000})))
    save.put("kept/c", bytes(3000))
    assert sections_of(bytes(record.seal(save))) == {"kept/c": bytes(3000)}


@pytest.mark.parametrize(
    ("image", "state"),
    [
        (BLANK, "blank"),
        (bytes(8192), "blank"),
        (random.Random(0).randbytes(8192), "blank"),
        (b"", "blank"),
        (b"FCTS" + BLANK[4:], "damaged"),
        (image_of(SECTIONS)[:30], "damaged"),
        (image_of(SECTIONS, version=3), "newer"),
    ],
    ids=["erased", "zeroes", "foreign", "empty", "only a mark", "cut short", "newer"],
)
def test_anything_but_our_own_record_starts_clean(image, state):
    save = opened(image_of(SECTIONS))
    assert record.load(save, image) == state
    assert (save.get("initials"), save.changed) == (b"", False)


@pytest.mark.parametrize("make", [image_of, sealed], ids=["version 1", "version 2"])
def test_any_flipped_bit_is_noticed(make):
    image = make(SECTIONS | {"kept/a": b"1", "kept/b": b"2"})
    for bit in range(8 * record.inspect(image)[1]):
        spoilt = bytearray(image)
        spoilt[bit // 8] ^= 1 << bit % 8
        assert record.load(Save(), spoilt) in ("blank", "damaged")


def test_sections_that_this_version_does_not_know_are_kept():
    save = opened(image_of({"awards/sixth": b"\x00\xff" * 200, **SECTIONS}))
    save.put("initials", b"XYZ")
    save.put("options", b"")
    assert sections_of(bytes(record.seal(save))) == {
        "awards/sixth": b"\x00\xff" * 200,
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
    save.put("x", bytes(8160))
    assert record.inspect(record.seal(save)) == ("ok", 8192)
    save.put("x", bytes(8161))
    with pytest.raises(ValueError, match="needs 8193 bytes"):
        record.seal(save)
