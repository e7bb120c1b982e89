"""`facets install` and `facets bundle` lose nothing of the player's."""

import errno
import io
import json
import shutil
import sys
import zipfile
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from facets_host import banded, paths, sheets
from facets_host.drive import table_sizes
from facets_host.installer import circuitpy, progress

BOOT_OUT = "Adafruit CircuitPython {} on 2025-10-17; A board with samd51j19\r\nBoard ID:{}\r\n"
SOURCE = {
    "boot.py": "",
    "code.py": "import facets",
    "lib/facets/__init__.py": "VERSION = 1",
    "lib/facets/old/rules.py": "MOVES = 30",
    "lib/facets/help.txt": "Swap gems.",
    "sounds/tune.rtttl": "tune:d=4:c",
}


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def copies(user_data):
    return {name.split("/", 2)[2]: data for name, data in contents(user_data).items()}


@pytest.fixture
def source(tmp_path):
    return put(tmp_path / "source", SOURCE)


@pytest.fixture
def drive(tmp_path):
    return put(tmp_path / "CIRCUITPY", {"boot_out.txt": BOOT_OUT.format("10.0.3", "pygamer")})


@pytest.fixture
def install(facets, source, drive):
    return lambda *options: facets("install", drive, "--from", source, *options)


@pytest.fixture
def writes(monkeypatch, drive):
    """Logs the files written to the drive. After `.limit` of them, it is pulled out mid-file."""
    log = SimpleNamespace(names=[], limit=None)
    write = paths.write_through

    def logged(path, data):
        if path.is_relative_to(drive):
            if len(log.names) == log.limit:
                write(path, data[: len(data) // 2])
                raise OSError(errno.EIO, "Input/output error")
            log.names.append(path.name)
        write(path, data)

    monkeypatch.setattr(paths, "write_through", logged)
    return log


def test_lib_is_compiled_and_the_rest_is_copied_with_code_py_last(install, source, drive, writes):
    put(source, {"sounds/._tune.rtttl": "", "lib/facets/__pycache__/x.pyc": "", "notes.txt": ""})
    assert install().status == 0
    files = contents(drive)
    assert set(files) == {
        *("boot_out.txt", "boot.py", "code.py", "sounds/tune.rtttl", paths.MANIFEST),
        *(f"lib/facets/{name}" for name in ("__init__.mpy", "old/rules.mpy", "help.txt")),
        *(f"lib/adafruit_display_text/{name}" for name in ("__init__.mpy", "label.mpy")),
        *(f"lib/{name}/LICENSE.txt" for name in ("facets", "adafruit_display_text")),
    }
    assert files["lib/facets/__init__.mpy"].startswith(b"C\x06")
    assert writes.names[-1] == "code.py"


@pytest.mark.parametrize(("use", "imported"), [("A = const(1)", False), ("print(const(1))", True)])
def test_const_is_imported_only_where_the_compiler_cannot_do_without(
    install, source, drive, use, imported
):
    text = f"from __future__ import annotations\nfrom micropython import const\n{use}\n"
    put(source, {"lib/facets/plain.py": text})
    assert install().status == 0
    compiled = contents(drive)["lib/facets/plain.mpy"]
    assert b"annotations" not in compiled
    put(source, {"lib/facets/plain.py": use + "\n"})
    install()
    assert (compiled != contents(drive)["lib/facets/plain.mpy"]) == imported


@pytest.mark.parametrize(
    ("text", "count"),
    [("x = 1", 1), ("x = b'a', 2.5, x", 2), ("".join(f"x{n} = b'{n}'\n" for n in range(200)), 200)],
    ids=["none", "two", "more than seven bits"],
)
def test_a_compiled_module_is_given_a_constant_only_if_it_has_none(
    install, source, drive, text, count
):
    put(source, {"lib/facets/plain.py": text})
    assert install().status == 0
    assert table_sizes(contents(drive)["lib/facets/plain.mpy"])[1] == count


def test_only_what_changed_is_written(install, source, writes):
    install()
    writes.names.clear()
    assert "up to date" in install().out
    assert writes.names == []
    put(source, {"sounds/tune.rtttl": "tune:d=8:e"})
    install()
    assert writes.names[1:] == ["tune.rtttl"]  # after the manifest


def test_our_stale_files_go_with_no_fuss(install, source, drive, user_data):
    install("--source")
    shutil.rmtree(source / "lib/facets/old")
    install()
    assert not (drive / "lib/facets/old").exists()
    assert not list(drive.glob("lib/**/*.py"))
    assert copies(user_data) == {}


def test_edited_and_foreign_files_are_copied_first_and_others_left(
    install, source, drive, user_data
):
    install()
    displaced = {
        "code.py": "my own program",
        "sounds/tune.rtttl": "edited, and about to go stale",
        "lib/facets/__init__.py": "would shadow the .mpy",
    }
    bystanders = {paths.BACKUP: "scores", "lib/neopixel.py": "library", "sounds/mine.rtttl": "tune"}
    put(drive, displaced | bystanders)
    (source / "sounds/tune.rtttl").unlink()
    result = install()
    assert copies(user_data) == {name: text.encode() for name, text in displaced.items()}
    assert str(next((user_data / "replaced").iterdir())) in result.out
    assert [name for name in displaced if (drive / name).exists()] == ["code.py"]
    assert all((drive / name).read_text() == text for name, text in bystanders.items())


@pytest.mark.parametrize("cut", range(5))
def test_a_cut_off_install_is_mended_by_the_next(install, drive, writes, user_data, cut):
    install()
    whole = contents(drive)
    install("--source")
    writes.names, writes.limit = [], cut
    assert "same command again" in install().err
    writes.limit = None
    assert install().status == 0
    assert contents(drive) | {paths.MANIFEST: b""} == whole | {paths.MANIFEST: b""}
    assert len(copies(user_data)) <= 1  # the torn file, which cannot be told from an edit


@pytest.mark.parametrize("name", ["../outside.txt", "lib/../../outside.txt", paths.BACKUP])
def test_a_manifest_cannot_claim_what_is_not_ours(install, drive, name):
    record = json.dumps({"files": {name: "0"}, "outgoing": {}})
    put(drive, {paths.MANIFEST: record, name: "mine"})
    assert install().status == 0
    assert (drive / name).read_text() == "mine"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"boot_out.txt": BOOT_OUT.format("10.0.3", "pyportal")}, "'pyportal' board"),
        ({"boot_out.txt": BOOT_OUT.format("8.2.10", "pybadge")}, "needs 9.2 or later"),
        ({"boot_out.txt": BOOT_OUT.format("9.1.0", "pygamer")}, "9.1.0, and Facets needs 9.2"),
        ({"boot_out.txt": BOOT_OUT.format("9.0.0-rc.1", "pygamer")}, "update it to 10.0.3"),
        ({"boot_out.txt": ""}, "names no version"),
        ({"INFO_UF2.TXT": ""}, "bootloader"),
        ({"sounds": ""}, "needs a folder"),
        ({"code.py/x": ""}, "needs a file"),
    ],
)
def test_an_unfit_drive_is_refused_untouched(refused, source, drive, files, cause):
    before = contents(put(drive, files))
    assert cause in refused("install", drive, "--from", source)
    assert contents(drive) == before


def test_a_plain_folder_is_refused(refused, tmp_path):
    assert "no boot_out.txt" in refused("install", tmp_path)


def test_a_read_only_drive_is_refused(install, drive):
    drive.chmod(0o555)
    assert "read-only" in install().err
    drive.chmod(0o755)
    assert list(contents(drive)) == ["boot_out.txt"]


def test_a_full_drive_is_refused(install, drive, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=9000))
    assert "too full" in install().err
    assert list(contents(drive)) == ["boot_out.txt"]
    assert install("--ignore-space").status == 0
    assert (drive / "code.py").exists()


@pytest.mark.parametrize(
    ("version", "advised"), [("9.2.0", True), ("9.10.1", True), ("10.0.3", False)]
)
def test_an_older_firmware_that_works_gets_advice(install, drive, version, advised):
    put(drive, {"boot_out.txt": BOOT_OUT.format(version, "pygamer")})
    result = install()
    assert (result.status, "10.0.3 or later is advised" in result.out) == (0, advised)


@pytest.mark.parametrize(
    ("number", "cause"), [(errno.EACCES, "read-only"), (errno.ENOSPC, "is full")]
)
def test_a_write_that_is_refused_has_its_cause(install, monkeypatch, number, cause):
    def refuse(path, data):
        raise OSError(number, "refused")

    monkeypatch.setattr(paths, "write_through", refuse)
    assert cause in install().err


def test_the_files_that_macos_puts_beside_ours_go(install, drive, monkeypatch):
    write = paths.write_through
    most = []

    def as_on_a_mac(path, data):
        write(path, data)
        most.append(len(list(drive.rglob("._*"))))
        for place in (path, path.parent) if path.parent != drive else (path,):
            place.with_name("._" + place.name.removeprefix(".").removesuffix(".partial")).touch()

    put(drive, {"._mine.txt": "not beside a file of ours"})
    monkeypatch.setattr(paths, "write_through", as_on_a_mac)
    assert install().status == 0
    assert max(most) == 1
    put(drive, {"._code.py": "", "lib/._facets": ""})
    assert "up to date" in install().out
    assert [path.name for path in drive.rglob("._*")] == ["._mine.txt"]


@pytest.mark.parametrize("name", ["lib", "code.py"])
@pytest.mark.parametrize(("is_loop", "cause"), [(True, "in a loop"), (False, "leads nowhere")])
def test_a_broken_link_on_the_drive_is_named(refused, source, drive, name, is_loop, cause):
    (drive / name).symlink_to(name if is_loop else "gone/away")
    error = refused("install", drive, "--from", source)
    assert f"{drive / name} is a link" in error and cause in error


def test_a_link_in_a_loop_is_named_wherever_a_path_is_taken(facets, refused, source, tmp_path):
    loop = tmp_path / "loop"
    loop.symlink_to("loop")
    (tmp_path / "r.toml").write_text("keys = ''")
    assert "in a loop" in refused("bundle", loop / "out", "--from", source)
    assert "in a loop" in refused("bundle", tmp_path / "out", "--from", loop)
    assert "in a loop" in refused("replay", tmp_path / "r.toml", "--shot", loop)
    (source / "sounds/mine.rtttl").symlink_to("mine.rtttl")
    assert "mine.rtttl is a link" in facets("bundle", tmp_path / "out", "--from", source).err


def test_only_a_slow_drive_shows_progress(install, monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", 1000)
    assert "Writing" not in install().out
    monkeypatch.setattr(progress, "_PATIENCE_SECONDS", 0)
    assert "Writing: 4 of 4 files (100%)" in install("--source").out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_python_is_installed_however_it_was_saved(install, source, drive, encoding):
    text = "# caf\xe9\nMOVES = 30"
    (source / "lib/facets/old/rules.py").write_text(text, encoding)
    assert install().status == install("--source").status == 0
    assert (drive / "lib/facets/old/rules.py").read_bytes() == text.encode()


def test_a_fault_stops_both_commands_before_they_write(facets, install, source, drive, tmp_path):
    put(source, {"sounds/tune.rtttl": "tune:d=4:c,z"})
    for result in (install(), facets("bundle", tmp_path / "out", "--from", source)):
        assert result.status == 2
        assert "sounds/tune.rtttl line 1: has a bad note 'z'" in result.err
    assert list(contents(drive)) == ["boot_out.txt"] and not (tmp_path / "out").exists()
    assert install("--no-check").status == 0


def paint(path, colour, size=(8, 4)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(path)
    return path.read_bytes()


def colour_of(path):
    data = path.read_bytes()
    assert data[28] == 1  # bits a pixel
    return Image.open(io.BytesIO(data)).convert("RGB").getpixel((0, 0))


def test_a_png_stands_for_the_sheet_of_its_name(install, source, drive):
    paint(source / "sprites/art/logo.bmp", "red")
    paint(source / "sprites/art/Logo.PNG", "blue")
    assert install().status == 0
    assert [path.name for path in drive.glob("sprites/art/*")] == ["logo.bmp"]
    assert colour_of(drive / "sprites/art/logo.bmp") == (0, 0, 255)


@pytest.mark.parametrize("name", ["logo.bmp", "logo.png"])
def test_a_sheet_edited_on_the_drive_is_converted_and_stays(
    install, source, drive, user_data, name
):
    sheet = drive / "sprites/art/logo.bmp"
    paint(source / "sprites/art/logo.bmp", "red")
    install()
    edit = paint(sheet.with_name(name), "blue")
    assert f"Left your sprites/art/{name}" in install().out
    assert "up to date" in install().out
    assert colour_of(sheet) == (0, 0, 255)
    assert edit in (*copies(user_data).values(), *contents(drive).values())
    install("--restore")
    assert colour_of(sheet) == (255, 0, 0)


def test_an_edit_gives_way_if_it_is_unusable_or_the_source_is_newer(
    install, source, drive, user_data
):
    sheet = drive / "sprites/art/logo.bmp"
    paint(source / "sprites/art/logo.bmp", "red")
    install()
    wrong = paint(sheet, "blue", (9, 4))
    assert "is 9x4, but must be 8x4, so the original is used" in install().out
    assert sheets.size(sheet.read_bytes()) == (8, 4)
    outdated = paint(sheet, "blue")
    paint(source / "sprites/art/logo.bmp", "lime")
    install()
    assert colour_of(sheet) == (0, 255, 0)
    assert {*contents(user_data).values()} == {wrong, outdated}


def test_a_syntax_error_names_its_file_and_line(install, source):
    put(source, {"lib/facets/old/rules.py": "\n\ndef"})
    assert "lib/facets/old/rules.py does not compile: line 3" in install().err


def test_a_later_firmware_gets_source(install, drive):
    put(drive, {"boot_out.txt": BOOT_OUT.format("11.0.0-alpha.1", "pybadge")})
    assert "as source" in install().out
    assert (drive / "lib/facets/__init__.py").exists()


def test_without_a_compiler_source_is_copied(install, drive, monkeypatch):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    assert "as source" in install().out
    assert (drive / "lib/facets/__init__.py").exists()


def test_one_drive_is_found_but_none_or_two_are_refused(
    facets, refused, source, drive, monkeypatch
):
    mounts = [source]
    monkeypatch.setattr(circuitpy, "mount_points", lambda: mounts)
    assert "no CIRCUITPY drive" in refused("install")
    mounts += [drive, drive]
    assert facets("install", "--from", source).status == 0
    mounts.append(shutil.copytree(drive, drive.with_name("RENAMED")))
    assert "2 CircuitPython drives" in refused("install")


def test_a_zip_a_folder_and_an_install_hold_the_same(facets, install, source, drive, tmp_path):
    put(source, {paths.BACKUP: "someone's scores"})
    install()
    facets("bundle", tmp_path / "out", "--from", source)
    facets("bundle", tmp_path / "out.zip", "--from", source)
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    (drive / "boot_out.txt").unlink()
    assert zipped == contents(tmp_path / "out") == contents(drive)
    assert paths.BACKUP not in zipped


def test_a_bundle_is_refused_over_its_source_or_a_backup(refused, source, drive):
    assert "own source" in refused("bundle", source, "--from", source)
    assert "own source" in refused("bundle", source / "lib/out", "--from", source)
    assert paths.BACKUP in refused("bundle", put(drive, {paths.BACKUP: ""}), "--from", source)


def test_code_that_only_source_needs_is_left_out_of_a_compiled_install(compiled_install):
    built = compiled_install
    assert b"ui.frame ui.headings" in (paths.HANDHELD / "lib/facets/play/program.py").read_bytes()
    assert b"ui.frame ui.headings" not in built["lib/facets/play/program.mpy"]
    assert b"FROM_SOURCE" in built["lib/facets/modules.mpy"]  # for a game copied on later


def ours(path, colour):
    """A PNG that the board can read."""
    path.parent.mkdir(parents=True, exist_ok=True)
    bmp = sheets.encode(np.zeros((8, 8), np.uint8), np.array([colour], np.uint8), 1)
    path.write_bytes(banded.from_bmp(bmp, 4))


def repaint(path, colour):
    Image.new("RGB", (8, 8), colour).save(path)


def sheets_on(drive):
    return sorted(path.name for path in drive.glob("sprites/art/help*"))


def test_a_png_that_the_board_can_read_is_copied_until_it_is_edited(install, source, drive):
    ours(source / "sprites/art/help1.png", (255, 0, 0))
    install()
    assert sheets_on(drive) == ["help1.png"]
    repaint(source / "sprites/art/help1.png", "blue")
    install()
    assert sheets_on(drive) == ["help1.bmp"]
    assert colour_of(drive / "sprites/art/help1.bmp") == (0, 0, 255)


@pytest.mark.parametrize("name", ["help1.png", "help1.bmp", "help.bmp"])
def test_a_players_picture_for_the_place_of_such_a_png_stays(install, source, drive, name):
    ours(source / "sprites/art/help1.png", (255, 0, 0))
    install()
    repaint(drive / "sprites/art" / name, "blue")
    assert f"Left your sprites/art/{name}" in install().out
    assert "up to date" in install().out
    assert colour_of(drive / "sprites/art" / f"{name[:-4]}.bmp") == (0, 0, 255)
    install("--restore")
    assert sheets_on(drive) == ["help1.png"]


@pytest.mark.parametrize("is_edited", [False, True])
def test_an_older_releases_stack_of_help_goes_unless_it_was_edited(
    install, source, drive, is_edited
):
    stack = source / "sprites/art/help.bmp"
    stack.parent.mkdir(parents=True, exist_ok=True)
    repaint(stack, "green")
    install()
    if is_edited:
        repaint(drive / "sprites/art/help.bmp", "blue")
    stack.unlink()
    ours(source / "sprites/art/help1.png", (255, 0, 0))
    install()
    assert sheets_on(drive) == ["help.bmp"] * is_edited + ["help1.png"]
