"""boot.py's copy of the save, and what a power cut can do to either."""

import pytest

from shell_support import BACKUP, BLANK, choose, image_of, screen, sections_of, switch_on, words_on

# Long enough to reach the last page of nvm, and both sectors of the backup.
OLDEST = {"initials": b"ONE", "padding": bytes(range(250)) * 31}
OLD = OLDEST | {"initials": b"OLD"}
NEW = OLD | {"initials": b"NEW"}
NEWER = image_of(OLD, version=3)


def restart_with(sim, nvm=None, backup=None):
    if nvm is not None:
        sim.machine.nvm._content[:] = nvm
    if backup is not None:
        sim.drive.write(BACKUP, backup)
    sim.power_cycle()


def opened_for_writing(sim):
    """Returns a list that fills with the modes in which the board opens files to write."""
    modes, plain_open = [], sim.drive.open

    def watched(path, mode="r"):
        modes.extend([mode] if mode.strip("b") != "r" else [])
        return plain_open(path, mode)

    sim.drive.open = watched
    return modes


def save_new_initials(sim):
    sim.app.save.put("initials", b"NEW")
    sim.keys("start settle a settle b settle b settle")  # leaving a page of options saves


def test_power_on_makes_the_folder_and_a_backup_of_fixed_size():
    image = image_of({"initials": b"ABC"})
    with switch_on(save=image) as sim:
        assert sim.drive.read(BACKUP) == image
        assert not sim.drive.writable
        assert (sim.serial, sim.nvm_writes) == ("", 0)


def test_it_is_rewritten_in_place_and_only_when_the_save_has_changed():
    with switch_on(save=image_of(OLD)) as sim:
        modes = opened_for_writing(sim)
        sim.power_cycle()
        assert modes == []
        restart_with(sim, nvm=image_of({"initials": b"NEW"}))
        assert modes == ["r+b"]
        assert len(sim.drive.read(BACKUP)) == 8192
        assert sections_of(sim.drive.read(BACKUP)) == {"initials": b"NEW"}


@pytest.mark.parametrize("backup", [b"", b"not a save", bytes(8192)], ids=len)
def test_a_spoilt_backup_is_mended(backup):
    with switch_on() as sim:
        restart_with(sim, image_of(OLD), backup)
        mended = sim.drive.read(BACKUP)
        assert (len(mended), sections_of(mended)) == (8192, OLD)


def test_a_new_board_writes_nothing_and_says_nothing():
    with switch_on() as sim:
        assert not sim.drive.is_dir("saves")
        assert (sim.state()["message"], sim.nvm_writes) == (None, 0)


@pytest.mark.parametrize("obstacle", ["saves", BACKUP + "/inside", "a full drive"])
def test_when_the_backup_fails_the_game_starts_and_the_pc_keeps_the_drive(obstacle):
    def full(*arguments):
        raise OSError(28)

    with switch_on() as sim:
        if obstacle == "a full drive":
            sim.drive.program = full
        else:
            sim.drive.write(obstacle, b"")
        restart_with(sim, image_of(OLD))
        assert not sim.drive.writable
        assert (sim.serial, screen(sim)) == ("Facets made no backup.\n", "menu")
        assert sections_of(sim.app.save) == OLD


@pytest.mark.parametrize(
    "nvm",
    [BLANK, bytes(8192), image_of(NEW)[:600] + BLANK[600:]],
    ids=["erased", "foreign", "torn"],
)
def test_a_lost_save_is_restored_with_a_notice(nvm):
    with switch_on(save=image_of(OLD)) as sim:
        restart_with(sim, nvm)
        assert "restored from the backup" in sim.state()["message"]
        assert (screen(sim), sections_of(sim.nvm), sim.nvm_writes) == ("menu", OLD, 1)
        sim.power_cycle()
        assert sim.state()["message"] is None


@pytest.mark.parametrize("nvm", [BLANK, image_of(OLD)[:600] + BLANK[600:]], ids=["blank", "torn"])
@pytest.mark.parametrize(
    "backup", [b"", BLANK, image_of(OLD)[:600] + BLANK[600:]], ids=["empty", "erased", "torn"]
)
def test_a_lost_save_with_a_spoilt_backup_is_told_once(nvm, backup):
    with switch_on() as sim:
        restart_with(sim, nvm, backup)
        assert "both damaged. Starting afresh" in sim.state()["message"]
        sim.power_cycle()
        assert sim.state()["message"] is None


def test_a_damaged_save_with_no_backup_starts_clean_and_says_so_once():
    with switch_on(save=image_of(OLD)[:600] + BLANK[600:]) as sim:
        assert "Starting afresh" in sim.state()["message"]
        assert (screen(sim), sections_of(sim.app.save)) == ("menu", {})
        sim.power_cycle()
        assert sim.state()["message"] is None


@pytest.mark.parametrize("pages", range(17))
def test_a_cut_while_saving_leaves_the_new_save_or_the_backup(pages):
    with switch_on(save=image_of(OLDEST)) as sim:
        sim.app.save.put("initials", b"OLD")
        sim.app.handheld.write(sim.app.save)
        sim.cut_power("nvm", pages)
        save_new_initials(sim)
        assert not sim.powered
        sim.power_cycle()
        assert screen(sim) == "menu"
        assert sections_of(sim.nvm) == (NEW if pages == 16 else OLDEST)
        assert (sim.state()["message"] is None) == (pages == 16)


@pytest.mark.parametrize("pages", range(17))
@pytest.mark.parametrize("first", [True, False], ids=["first backup", "later backup"])
def test_a_cut_while_backing_up_loses_nothing(first, pages):
    with switch_on(save=None if first else image_of(OLD)) as sim:
        sim.cut_power("drive", pages)
        restart_with(sim, image_of(NEW))
        assert not sim.powered
        sim.power_cycle()
        assert (screen(sim), sim.state()["message"]) == ("menu", None)
        assert sections_of(sim.app.save) == sections_of(sim.drive.read(BACKUP)) == NEW


NEWER_PLACES = pytest.mark.parametrize(
    ("nvm", "backup"), [(NEWER, None), (BLANK, NEWER)], ids=["in nvm", "only in the backup"]
)


@NEWER_PLACES
def test_a_newer_save_that_is_kept_survives_play(nvm, backup):
    with switch_on() as sim:
        restart_with(sim, nvm, backup)
        assert screen(sim) == "newer"
        assert ("The save was lost" in sim.serial) == (nvm != NEWER)
        choose(sim, "Erase it", "No, go back", "Keep it")
        for game in ("gems", "slide"):
            sim.start(game)
            sim.keys("auto:1 start settle")
            choose(sim, "Quit without saving")
        sim.keys("start settle")
        choose(sim, "Erase scores", "Yes, erase", "Self-test")
        sim.keys("select")
        sim.power_cycle()
        assert (sim.nvm_writes, sim.drive.read(BACKUP), screen(sim)) == (0, NEWER, "newer")


@NEWER_PLACES
def test_a_newer_save_goes_only_after_two_answers(nvm, backup):
    with switch_on() as sim:
        restart_with(sim, nvm, backup)
        choose(sim, "Erase it")
        assert sim.nvm_writes == 0
        choose(sim, "Yes, erase")
        save_new_initials(sim)
        sim.power_cycle()
        assert screen(sim) == "menu"
        assert sections_of(sim.drive.read(BACKUP))["initials"] == b"NEW"


def test_a_newer_backup_beside_a_sound_save_is_left_alone():
    with switch_on() as sim:
        restart_with(sim, image_of(NEW), NEWER)
        assert (screen(sim), sim.drive.read(BACKUP)) == ("menu", NEWER)


def test_beside_a_newer_save_nothing_claims_to_be_saved():
    with switch_on(save=NEWER) as sim:
        choose(sim, "Keep it")
        sim.start("gems", "zen")
        sim.keys("auto:1 start settle")
        choose(sim, "Change mode")
        assert "saved" not in words_on(sim)
        sim.keys("b settle")
        choose(sim, "Finish and submit")
        assert "Not saved" in words_on(sim)
