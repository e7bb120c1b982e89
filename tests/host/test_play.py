"""`facets play`, on SDL's dummy screen and speaker."""

import itertools
import json

import pygame
import pytest
from PIL import Image
from pygame.event import Event

from facets_host import pacing, replay
from facets_host.rig import costs
from facets_host.simulator import Simulator
from facets_host.window import footer, inputs, session, view, watch

BLACK, RED = (0, 0, 0, 255), (255, 0, 0, 255)


@pytest.fixture(autouse=True)
def dummy_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(session.Session, "_wait", lambda self: None)
    yield
    pygame.quit()


@pytest.fixture
def player(monkeypatch):
    """Taps keys, each within one frame and 12 frames apart, then closes the window."""

    def tap(*keys):
        taps = [[Event(pygame.KEYDOWN, key=key), Event(pygame.KEYUP, key=key)] for key in keys]
        frames = [[]] * 90 + [frame for events in taps for frame in (events, *[[]] * 11)]
        feed = itertools.chain(frames, itertools.repeat([Event(pygame.QUIT)]))
        monkeypatch.setattr(pygame.event, "get", lambda: next(feed))

    return tap


def changes_after(*events):
    keys = inputs.Inputs()
    for event in events:
        keys.handle(event, in_play=False)
    return list(iter(lambda: list(keys.changes()), []))


@pytest.mark.parametrize("options", [[], ["--board", "pybadge", "--device-speed"]])
def test_a_recording_repeats_the_game_and_its_starting_save(facets, player, tmp_path, options):
    player()
    facets("play", "gems", "--seed", 5, *options)  # closing the window suspends this game
    player(pygame.K_z, pygame.K_z, pygame.K_z, pygame.K_RIGHT, pygame.K_DOWN)
    assert facets("play", "--record", tmp_path / "game.toml", *options).status == 0

    recording = replay.load(tmp_path / "game.toml")
    result = facets("replay", tmp_path / "game.toml")
    assert (recording.save is not None, recording.format) == (True, 2)
    assert recording.expect.keys() == {"screen", "score", "board"}
    assert replay.mismatches(recording.expect, json.loads(result.out)) == []
    assert replay.run(recording).simulator.app.seed == 5
    assert ("lag:" in recording.keys) == ("--device-speed" in options)


def test_device_speed_charges_a_copy_and_its_sending_at_the_models_prices(bare):
    bare.tick(2)
    pacer, make = pacing.Pacer(bare), bare.module("displayio").Bitmap
    strip = make(100, 10, 65536)
    bare.module("bitmaptools").blit(strip, make(100, 10, 65536), 0, 0)
    bare.display.bus.send(0x2C, strip)
    copy, send = costs.NATIVES["copy 16-bit pixels"], costs.NATIVES["bus.send"]
    expected = copy.call + 1000 * copy.each + send.call + 2000 * send.each
    assert pacer.frame_ms() == pytest.approx(expected / 1000)
    bare.tick()
    assert pacer.frame_ms() == 0


def test_with_no_sound_device_the_game_goes_on(facets, player, monkeypatch, user_data):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player(pygame.K_RIGHT)
    result = facets("play", "gems")
    assert (result.status, "silent" in result.err) == (0, True)
    assert (user_data / "save.bin").stat().st_size == 8192


def test_with_no_screen_it_points_to_replay(refused, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    assert "facets replay" in refused("play")


def test_the_panel_is_enlarged_by_a_whole_number_and_centred():
    assert view.lay_out((700, 448)) == ((110, 8, 480, 384), (110, 392, 480, 48))


@pytest.mark.parametrize(("outline", "corner"), [(False, BLACK), (True, RED)])
def test_dirty_outlines_what_was_repainted(scripts, outline, corner):
    window = view.View(2, outline)
    window.show(Simulator(drive=scripts()).display)
    assert window._window.get_surface().get_at((319, 255)) == corner


def test_a_tap_within_one_frame_lasts_a_tick():
    tap = [Event(kind, key=pygame.K_LEFT) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    assert changes_after(*tap) == [[("left", True)], [("left", False)]]


def test_a_key_stays_down_while_either_of_its_controls_is():
    assert changes_after(
        Event(pygame.KEYDOWN, key=pygame.K_z),
        Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_A),
        Event(pygame.KEYUP, key=pygame.K_z),
    ) == [[("a", True)]]


def test_a_gamepad_stick_does_not_chatter_and_lets_go_when_unplugged():
    wobble = [
        Event(
            pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTY, value=v
        )
        for v in (-15_000, -19_000, -15_000, -19_000)
    ]
    unplug = Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    assert changes_after(*wobble, unplug) == [[("up", True)], [("up", False)]]


def test_naming_a_game_continues_the_one_that_is_waiting_unless_a_number_is_given(
    facets, player, tmp_path
):
    def waiting_number():
        with Simulator(paint=False, save=save.read_bytes()) as simulator:
            simulator.resume("gems", "zen")
            return simulator.app.seed

    save = tmp_path / "save.bin"
    for seed, number in ((["--seed", 5], 5), ([], 5), (["--seed", 6], 6)):
        player()
        facets("play", "gems", "--mode", "zen", "--save", save, *seed)
        assert waiting_number() == number


@pytest.fixture
def visitor(monkeypatch):
    """Runs a generator, a step for each frame, with the simulator. Then it closes the window."""

    def visit(steps):
        running = {}

        def read_events(self):
            return next(running.setdefault("steps", steps(self._simulator)), False) is None

        monkeypatch.setattr(session.Session, "_read_events", read_events)
        monkeypatch.setattr(watch, "_INTERVAL_SECONDS", 0)

    return visit


@pytest.mark.parametrize("game", ["gems", "twist"])
def test_a_level_is_tried_and_recorded_with_no_mark_on_the_save(facets, player, user_data, game):
    player()
    record = user_data.with_name("level.toml")
    assert facets("play", game, "--level", 30, "--record", record).status == 0
    assert json.loads(facets("replay", record).out)["level"] == 30
    assert not (user_data / "save.bin").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--level 3", "--level needs a GAME"),
        ("slide --level 3", "slide has no mode with levels"),
        ("gems --level 61", "from 1 to 60"),
        ("gems --mode zen --level 3", "needs the mode journey"),
        ("--watch --record x.toml", "cannot go with --watch"),
    ],
)
def test_a_level_or_a_watch_that_cannot_be_had_is_refused(refused, options, cause):
    assert cause in refused("play", *options.split())


def test_watching_shows_a_levels_fault_and_then_the_mended_level(facets, visitor, bundle):
    level = bundle / "lib/facets/games/gems/levels/02.txt"
    level.write_text("moves: ten")
    seen = []

    def steps(simulator):
        for text in ("moves: 77\nscore: 10\nstars: 20 30", "moves: 0", ""):
            yield from [None] * 4
            seen.append(simulator.state()["message"] or simulator.state()["moves_left"])
            level.write_text(text)

    visitor(steps)
    result = facets("play", "gems", "--level", 2, "--watch", "--drive", bundle)
    fault = "lib/facets/games/gems/levels/02.txt line 1: moves needs a number from 1 to 99"
    assert (result.status, seen) == (0, [fault, 77, fault])


def test_watching_goes_on_with_the_game_in_its_new_art(facets, visitor, bundle):
    seen = []

    def steps(simulator):
        simulator.start("slide", seed=3)
        simulator.keys("auto:2")
        seen.append((simulator.state()["board"], simulator.image().getcolors(20480)))
        Image.new("RGB", (22, 132), "red").save(bundle / "sprites/slide/classic.png")
        yield from [None] * 4
        seen.append((simulator.state()["board"], simulator.image().getcolors(20480)))

    visitor(steps)
    result = facets("play", "--watch", "--drive", bundle)
    assert "Reloading for sprites/slide/classic.png" in result.out
    (board, before), (same_board, after) = seen
    assert board == same_board
    reds = [sum(n for n, colour in colours if colour == (255, 0, 0)) for colours in (before, after)]
    assert reds[0] == 0 and reds[1] >= 22 * 22 * len("".join(board).replace(".", ""))


def test_the_footer_shows_the_lights_and_the_key_that_is_down(bare):
    window = view.View(4, False)
    surface = window._window.get_surface()
    below = view.lay_out(surface.get_size())[1]
    window.show(bare.display, bytes([0, 7, 0]) + bytes(12))
    assert [surface.get_at(footer.light_centre(below, at)) == RED for at in (0, 1)] == [True, False]
    pictures = set()
    for held in ([], ["a"], ["b"], ["start"], ["select"], ["left"]):
        window.show(bare.display, held=held)
        pictures.add(pygame.image.tobytes(surface.subsurface(below), "RGB"))
    assert len(pictures) == 6
