"""The real loop and the real picture, fed pygame events on a simulated clock."""

import re

import pygame
import pytest

from game.frontends.window.game_window import GameWindow
from game.ui.commands import PAD_BUTTONS, Command
from game.ui.core.menu import Menu
from game.ui.models.targets import Amount, Choose, Key, RunCommand, Slide, TypeText
from game.ui.table.prompts import Confirmation
from game.ui.table.raise_entry import RaiseEntry
from game.words.catalogue import key_name
from tests.rigs.camera import Camera
from tests.rigs.rig import Rig
from tests.rigs.staging_arcade import set_run
from tests.support import lessons_of, wait_for

SHORT_GAME = {"seats": 3, "stack": 300, "hands_per_level": 3, "game_speed": 300}
pytestmark = pytest.mark.usefixtures("display")


class Seated:
    def __init__(self, home, fps=10, **options):
        self.rig = Rig(home, **{**SHORT_GAME, **options})
        self.app, self.fps, self.now = self.rig.app, fps, 0.0
        self.window = pygame.Window(size=(800, 480))
        self.front = GameWindow(self.app, self.window)
        pygame.event.clear()

    def frames(self, seconds):
        for _ in range(max(1, round(seconds * self.fps))):
            self.now += 1 / self.fps
            self.front.frame(self.now)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))
        self.frames(0)

    def ready(self):
        for _ in range(20_000):
            if self.app.awaits_player:
                return self.frames(0.6)
            self.frames(0)
        raise TimeoutError

    def key(self, name, release=True):
        details = {"key": pygame.key.key_code(name), "mod": 0, "scancode": 0, "unicode": ""}
        self.post(pygame.KEYDOWN, **details)
        if release:
            self.post(pygame.KEYUP, **details)

    def pad(self, button):
        self.post(
            pygame.CONTROLLERBUTTONDOWN, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}")
        )

    def spot(self, wanted):
        def find():
            self.frames(0)
            spots = self.front.picture.renderer.hotspots
            return next((s for s in spots if s.target == wanted or type(s.target) is wanted), None)

        return wait_for(find).rect

    def click(self, target):
        position = self.spot(target).center
        self.post(pygame.MOUSEMOTION, pos=position)
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=1)

    def play_to_the_result(self, call, confirm):
        self.ready()
        while not isinstance(self.app.top, Menu):
            confirm() if isinstance(self.app.top, Confirmation) else call()
            self.frames(0)
            self.ready()
        assert "You finish in" in self.app.top.page.intro
        return [entry for entry in self.rig.log if entry.hand and entry.kind != "key"]

    def play_by_keys(self):
        self.key("return")
        return self.play_to_the_result(lambda: self.key("c"), lambda: self.key("return"))


@pytest.fixture
def seated(tmp_path, monkeypatch):
    # No frame is put off for being slow, so the machine's speed cannot change a test.
    monkeypatch.setattr("game.draw.renderer._MOST_FRAMES_SKIPPED", 0)
    made = []

    def sit(**options):
        made.append(Seated(tmp_path / str(len(made)), **options))
        return made[-1]

    yield sit
    for each in made:
        each.front.close()
        each.window.destroy()


def test_keys_mouse_and_pad_each_play_the_same_whole_tournament(seated):
    keys = seated(seed=2)
    by_keys = keys.play_by_keys()
    assert by_keys[-1].hand > 2
    assert keys.rig.files.saves.names() == []

    pad = seated(seed=2)
    pad.pad("A")
    by_pad = pad.play_to_the_result(lambda: pad.pad("A"), lambda: pad.pad("A"))
    [(for_pad, for_keys)] = [(a, b) for a, b in zip(by_pad, by_keys, strict=True) if a != b]
    assert (for_pad.text[:19], for_keys.text[:7]) == ("Bottom button calls", "C calls")

    mouse = seated(seed=2)
    mouse.click(Choose(2))
    mouse.play_to_the_result(
        lambda: mouse.click(RunCommand(Command.CALL)), lambda: mouse.click(Key("enter"))
    )
    but_the_keys = [line for line in keys.rig.narrator.history.lines if line != for_keys.text]
    assert list(mouse.rig.narrator.history.lines) == but_the_keys


@pytest.mark.slow
def test_the_same_game_at_30_60_and_144_frames_a_second_and_across_a_stall(seated, monkeypatch):
    monkeypatch.setattr("game.frontends.window.picture.Picture.draw", lambda *_, **__: None)
    games = [seated(fps=fps, spoken=True, seed=2).play_by_keys() for fps in (30, 60, 144)]

    stalled = seated(fps=60, spoken=True, seed=2)
    stalled.key("return")
    stalled.frames(12)
    clock = stalled.rig.ui.clock.now
    stalled.now += 5
    stalled.frames(0)
    assert stalled.rig.ui.clock.now - clock < 0.15
    games.append(
        stalled.play_to_the_result(lambda: stalled.key("c"), lambda: stalled.key("return"))
    )
    assert len(games[0]) > 100
    assert games == [games[0]] * 4


def at_my_turn(seated):
    game = seated(stack=1500, seed=3)
    game.key("return")
    game.ready()
    return game


def test_a_held_key_acts_once(seated):
    game = at_my_turn(seated)
    for _ in range(5):
        game.key("c", release=False)
        game.ready()
    assert [entry.text for entry in game.rig.log if entry.kind == "key"] == ["enter", "c"]


def test_losing_focus_withdraws_an_all_in_question(seated):
    game = at_my_turn(seated)
    game.key("a")
    game.post(pygame.WINDOWFOCUSLOST)
    game.post(pygame.WINDOWFOCUSGAINED)
    game.key("return")
    game.key("c")
    assert game.app.top is game.rig.table
    assert game.rig.table.turn


def test_the_slider_the_presets_and_the_wheel_set_a_raise(seated):
    game = at_my_turn(seated)
    game.click(RunCommand(Command.RAISE))
    entry, slider = game.app.top, game.spot(Slide)
    assert isinstance(entry, RaiseEntry)
    game.post(pygame.MOUSEBUTTONDOWN, pos=slider.center, button=1)
    assert entry.options.min_raise_to < entry.total < entry.options.max_raise_to
    game.post(pygame.MOUSEBUTTONUP, pos=(5000, 0), button=1)
    assert game.rig.said[-1].startswith("All-in")
    game.click(Amount(entry.presets["pot"]))
    game.post(pygame.MOUSEWHEEL, y=1)
    game.click(Key("enter"))
    game.ready()
    assert f"You raise to {entry.presets['pot'] + 20}." in game.rig.said


def test_the_mouse_speaks_what_it_is_over_and_shows_hover_and_press(seated):
    game = at_my_turn(seated)
    position, pictures = game.spot(RunCommand(Command.FOLD)).center, set()
    for kind in (pygame.WINDOWEXPOSED, pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
        game.post(kind, pos=position, button=1)
        button = game.window.get_surface().subsurface(game.spot(RunCommand(Command.FOLD)))
        pictures.add(pygame.image.tobytes(button, "RGB"))
    assert (len(pictures), game.rig.said[-1]) == (3, "Fold")
    game.post(pygame.MOUSEBUTTONUP, pos=(1, 1), button=1)  # slid off: no click
    assert game.rig.table.turn


def test_the_mouse_says_what_each_charm_does(seated):
    game = seated()
    set_run(game.rig, charms=("mask", "honey"))
    game.rig.settle()
    game.spot(RunCommand(Command.CHARMS))
    *_, mask, honey = (
        spot
        for spot in game.front.picture.renderer.hotspots
        if spot.target == RunCommand(Command.CHARMS)
    )
    for spot in (mask, honey):
        game.post(pygame.MOUSEMOTION, pos=spot.rect.center)
    assert game.rig.said[-2:] == [mask.label, honey.label]
    assert "Mask: " in mask.label.title() and "Honey" in honey.label


def test_the_mouse_turns_the_voice_off_in_two_clicks(seated):
    game = seated()
    game.click(Choose(7))
    game.click(Choose(1))
    assert (game.rig.settings.speech, game.rig.said[-1]) == ("off", "Read aloud: off.")


def test_the_stick_moves_through_menus_and_a_pad_may_be_pulled_out(seated):
    game = at_my_turn(seated)
    game.pad("START")
    for value in (25_000, 31_000, 19_000, 0, 30_000):
        game.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value)
    assert game.app.top.index == 2
    game.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    game.post(pygame.CONTROLLERDEVICEADDED, device_index=7)  # gone again before it is opened
    assert game.rig.said[-1] == "Gamepad removed."


def test_a_name_is_typed_with_accents(seated):
    game = seated()
    game.rig.choose("Settings")
    game.rig.choose("Your name")
    for text in ("Z", "o", "ë", "x"):
        game.post(pygame.KEYDOWN, key=ord(text.lower()), mod=0, scancode=4, unicode=text)
        game.post(pygame.TEXTINPUT, text=text)
    game.key("backspace")
    game.key("return")
    assert game.rig.settings.name == "Zoë"


def test_fullscreen_is_remembered(seated, tmp_path):
    seated().key("f11")
    assert Rig(tmp_path / "0").settings.fullscreen


def test_a_name_can_be_given_with_only_a_mouse(seated):
    player = seated()
    for target in (
        Choose(3),
        TypeText(25),
        TypeText(14),
        TypeText(0),
        Key("backspace"),
        TypeText(4),
        Key("enter"),
    ):
        player.click(target)
    assert player.app.top.page.intro == "Zoe, your bankroll is 500 chips."


def test_a_name_can_be_given_with_only_a_pad(seated):
    player = seated()
    for button in ("DPAD_DOWN", "A"):
        player.pad(button)
    assert "On a gamepad" in player.rig.said[-1]
    for way in ("DOWN", "DOWN", "RIGHT", "UP", "RIGHT", "LEFT"):
        player.pad(f"DPAD_{way}")
    player.pad("A")
    assert player.rig.settings.name == "Bz"


def test_a_file_dropped_on_the_window_gives_its_path(seated):
    player = seated()
    player.rig.choose("Look back")
    player.rig.choose("Replay a hand history file")
    player.post(pygame.DROPFILE, file="my hands/è.phh")
    assert player.app.top.text == "my hands/è.phh"


def test_the_tutorial_can_be_finished_with_only_a_mouse(seated):
    player = seated()
    player.click(Choose(5))
    player.click(Choose(0))
    for _ in range(30):
        player.ready()
        if isinstance(top := player.app.top, Menu) and top.page.title != "Ranking of hands":
            break
        leave = Key("esc" if isinstance(top, Menu) else "enter")
        player.click(RunCommand(lessons_of(top).to_press[0]) if top is player.rig.table else leave)
    assert top.page.title == "Tutorial complete"


def test_the_tutorial_names_pad_buttons_that_finish_it(home):
    rig = Rig(home)
    buttons = {key_name(rig.words, button): button for button in PAD_BUTTONS}
    rig.press("l", "pad-a", "pad-a")
    for _ in range(30):
        if isinstance(rig.app.top, Menu) and rig.app.top.page.title == "Ranking of hands":
            rig.press("pad-b")
        if isinstance(rig.app.top, Menu):
            break
        named = re.search(f"ress ({'|'.join(buttons)})", rig.said[-1])
        rig.press(buttons[named[1]] if rig.app.top is rig.table else "pad-a")
    assert rig.app.top.page.title == "Tutorial complete"


def test_a_double_click_on_all_in_moves_no_chips(seated):
    player = seated(fps=60)
    player.click(Choose(2))
    player.ready()
    player.click(RunCommand(Command.ALL_IN))
    player.click(Key("enter"))
    assert isinstance(player.app.top, Confirmation)
    player.ready()
    player.click(Key("enter"))
    assert player.rig.table.turn is None


@pytest.mark.parametrize("size", [(50, 30), (1, 1), (900, 20), (20, 900)], ids=str)
def test_a_window_forced_tiny_shows_its_picture_shrunk(home, size):
    seated = Seated(home, reduced_motion=True)
    seated.ready()
    seated.key("return")
    seated.ready()
    seated.window.minimum_size = (1, 1)
    seated.window.size = size
    larger = Camera(seated.rig, (max(size[0], 480), max(size[1], 270))).shoot()
    expected = pygame.image.tobytes(pygame.transform.smoothscale(larger, size), "RGB")

    def is_shown():
        seated.frames(0)
        return pygame.image.tobytes(seated.window.get_surface(), "RGB") == expected

    wait_for(is_shown)


def test_the_mouse_finds_the_same_row_on_the_page_that_it_has_opened(seated):
    game = seated()
    game.click(Choose(5))
    game.post(pygame.MOUSEMOTION, pos=game.spot(Choose(5)).center)
    assert game.app.top.item.label == "Glossary"


def test_a_click_on_the_felt_cuts_the_voice_short(seated):
    game = seated(spoken=True)
    game.key("return")
    game.frames(0.2)
    assert not game.rig.narrator.is_idle
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        game.post(kind, pos=(2, 240), button=1)
    assert not any(line.startswith("From left to right") for line in game.rig.said)
    game.frames(1)
    assert game.rig.table.view.table.hand_number == 1 and game.rig.table.pacer.moment.event
