"""Winning awards, and what is counted towards them."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import career_saves
from facets.core import career
from facets.games.catalogue import GAMES
from facets_host import paths, replay
from facets_host.games.match import bot
from shell_support import choose, image_of, know_the_tips, opened, screen, switch_on, words_on
from teaching import figures, switch_off_and_continue

REPLAYS = Path(__file__).parents[1] / "replays"
LONG_ONES = sorted(
    REPLAYS.glob("awards/*.toml")
)  # the VM's gates play only those in the top folder


@pytest.mark.parametrize("path", LONG_ONES, ids=lambda path: path.stem)
def test_a_replay_earns_what_it_says(path):
    played = replay.load(path)
    assert replay.mismatches(played.expect, replay.run(played).state) == []


def test_each_award_is_earned_by_a_replay_that_starts_without_it(monkeypatch):
    earned = set()
    for path in REPLAYS.rglob("*.toml"):
        played = replay.load(path)
        if "awards" in played.expect:
            with switch_on(save=played.save) as sim:
                earned |= {*played.expect["awards"]} - {*sim.state()["awards"]}
    monkeypatch.chdir(paths.HANDHELD)
    owners = [entry.name for entry in GAMES] + [""]
    names = [row[1].decode() for owner in owners for row in career.awards(owner) if row[0]]
    assert sorted(earned) == sorted(names)


def nearly_a_jeweller():
    return switch_on(save=career_saves.image(gems=career_saves.section(1, 4999)))


def test_an_award_is_announced_once_at_rest_and_play_goes_on_under_it():
    with nearly_a_jeweller() as sim:
        sim.start("gems", seed=3)
        know_the_tips(sim)
        sim.keys("auto:1")
        assert "Jeweller" in sim.state()["awards"] and "Jeweller" not in words_on(sim)
        sim.keys("wait:10")
        assert "Award: Jeweller" in words_on(sim)
        sim.keys("auto:1")
        assert sim.state()["moves_left"] == 28
        sim.keys("wait:200")
        assert "Award" not in words_on(sim)
        switch_off_and_continue(sim)
        sim.keys("auto:1 wait:10")
        assert "Jeweller" in sim.state()["awards"] and "Award" not in words_on(sim)


def to_the_fanfare(sim):
    sim.start("gems", seed=3, moves_left=1)
    sim.keys(" ".join(bot.key_words(sim.app.game, bot.wave_size)).replace("settle", ""))
    while screen(sim) == "play":
        sim.tick()


@pytest.mark.parametrize("sheet", ["gems/awards", "ui/medal"])
def test_the_fanfare_shows_each_award_with_its_picture_or_else_a_medal(sheet):
    with nearly_a_jeweller() as sim:
        if sheet == "ui/medal":
            sim.drive.write("sprites/gems/awards.bmp", b"")
        to_the_fanfare(sim)
        sim.keys("wait:3")
        sim.app.game.kit.news.append(2)
        fanfare, shown = sim.app.screen, {}
        while sim.app.screen is fanfare:
            shown[words_on(sim).partition("Award won ")[2]] = np.array(sim.image().convert("RGB"))
            sim.tick()
        sim.keys("wait:9")
        assert "Award" not in words_on(sim)
    lines = (paths.HANDHELD / "lib/facets/games/gems/awards.txt").read_text().splitlines()
    names = [line.split("|")[1].strip() for line in lines if line[0].isdigit()]
    pictures = np.array(Image.open(paths.HANDHELD / f"sprites/{sheet}.bmp").convert("RGB"))
    assert list(shown) == ["", "Jeweller", names[2]]
    for name in list(shown)[1:]:
        wanted = pictures[20 * names.index(name) % len(pictures) :][:20]
        solid, x = (wanted != (255, 0, 255)).any(axis=2), 68 - 3 * max(len(name), 9)
        assert (shown[name][98:118, x : x + 20][solid] >> 3 == wanted[solid] >> 3).all()


def test_an_award_that_a_hurried_fanfare_missed_is_announced_at_the_results():
    with nearly_a_jeweller() as sim:
        to_the_fanfare(sim)
        sim.keys("wait:30 a wait:9")
        assert screen(sim) == "over" and "Award: Jeweller" in words_on(sim)
        sim.keys("wait:160")
        assert "Award" not in words_on(sim) and "#00003" in words_on(sim)


@pytest.mark.parametrize("game", ["gems", "twist"])
@pytest.mark.parametrize("ticks", [0, 2])
@pytest.mark.parametrize("switched_off", [False, True])
def test_a_wave_counts_once_across_a_pause_in_mid_burst(game, ticks, switched_off):
    with switch_on() as sim:
        sim.start(game, seed=3)
        sim.keys("auto:2")
        rules = sim.app.game.rules
        sim.keys(" ".join(bot.key_words(sim.app.game, bot.wave_size)).replace("settle", ""))
        while rules.moves_made < 3:
            sim.tick()
        sim.tick(ticks)
        if switched_off:
            switch_off_and_continue(sim)
        else:
            sim.keys("+start -start wait:1 settle +a -a wait:3 " * 2)
        sim.keys("auto:1")
        rules = sim.app.game.rules
        assert figures(sim)[1:3] == [rules.gems_cleared, rules.best_combo]
        assert game == "gems" or figures(sim)[3] == rules.moves_made == 4


def test_time_counts_in_play_alone_and_a_game_once_it_is_finished():
    with switch_on() as sim:
        sim.start("twist")
        sim.keys("wait:600 start settle wait:900")
        stored = career.read(opened(sim.nvm), "twist")
        assert (stored[0], stored[career.SECONDS]) == (0, 11)  # with the deal
        choose(sim, "Finish and submit")
        stored = career.read(opened(sim.nvm), "twist")
        assert (stored[0], stored[career.SECONDS], stored[career.AWARDS]) == (1, 11, 1)


def test_a_bad_list_of_awards_is_named_and_the_figures_are_kept():
    with nearly_a_jeweller() as sim:
        sim.drive.write("lib/facets/games/gems/awards.txt", b"1 | First\nmany | Jeweller\n")
        sim.start("gems", seed=3)
        sim.tick()
        assert "gems/awards.txt line 2 needs" in sim.state()["message"]
        sim.keys("auto:1 start settle")
        assert career.read(opened(sim.nvm), "gems")[1] > 4999


def test_a_bad_list_of_awards_leaves_the_tips_and_once_mended_counts_what_was_won():
    path = "lib/facets/games/gems/awards.txt"
    with nearly_a_jeweller() as sim:
        sim.drive.write(path, b"many | Jeweller\n")
        sim.start("gems", seed=3)
        sim.keys("wait:200 b wait:30")  # past the notice
        assert "to swap" in sim.state()["tip"]
        sim.keys("auto:1 start settle")
        sim.drive.write(path, (paths.HANDHELD / path).read_bytes())
        sim.power_cycle()
        sim.start("gems", seed=3)
        counts = sim.app.game.kit.figures
        assert counts[career.AWARDS] == counts[-1] == 2


def test_stars_from_before_there_were_awards_count_towards_them():
    with switch_on(save=image_of({"kept/gems": bytes([3] * 20 + [0] * 4)})) as sim:
        sim.start("gems")
        sim.keys("start settle")
        assert sim.state()["awards"] == ["Pathfinder", "Star gazer"]
