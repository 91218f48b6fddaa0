"""The limits that keep the game simple as it grows."""

from collections import Counter

import pytest

from game.narration.cues import Cue
from game.storage.profiles import Profile
from game.storage.settings import Person
from game.ui.commands import GROUPS, Command
from game.ui.models.targets import Choose
from game.words.catalogue import available_languages
from tests.rigs.camera import Camera, open_hidden_display
from tests.rigs.night_rig import NightRig, call
from tests.rigs.rig import Rig
from tests.rigs.staging_school import start_tutorial

WORDS_A_SECOND = 200 / 60
STARTS = {
    "quick game": lambda rig: rig.games.start_quick(),
    "arcade": lambda rig: rig.choose(rig.words("arcade-title"), rig.words("run-start")),
    "tutorial": start_tutorial,
}


def test_a_saved_game_moves_nothing_on_the_title(home):
    def places():
        rig = Rig(home)
        camera, items = Camera(rig, (960, 540)), rig.app.top.page.items
        camera.portrait()
        spots = (spot for spot in camera.renderer.hotspots if isinstance(spot.target, Choose))
        return {items[spot.target.index].label: spot.rect for spot in spots}

    open_hidden_display()
    before = places()
    Rig(home).press("enter")
    after = places()
    assert after.pop("Continue").collidelist([*after.values()]) == -1
    assert after == before and len(before) == 9


def test_each_key_is_in_one_group():
    listed = Counter(command for group in GROUPS.values() for command in group)
    assert listed == Counter(Command)


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("language", available_languages())
def test_a_newcomer_is_dealt_cards_within_ten_seconds(home, language, start, monkeypatch):
    rig, times = Rig(home, spoken=True, language=language), {}
    rig.ui.front.voice.seconds_for = lambda text: len(text.split()) / WORDS_A_SECOND
    cue, open_screen = rig.ui.announcer.cue, rig.ui.screens.open

    def note_cue(name, *more, **options):
        times.setdefault(name, rig.ui.clock.now)
        cue(name, *more, **options)

    def note_screen(screen):
        times["chosen"] = rig.ui.clock.now
        open_screen(screen)

    monkeypatch.setattr(rig.ui.announcer, "cue", note_cue)
    monkeypatch.setattr(rig.ui.screens, "open", note_screen)
    STARTS[start](rig)
    rig.settle()
    assert 1 < times[Cue.DEAL] - times["chosen"] < 10


def test_the_keys_are_named_on_a_newcomers_first_turn_and_not_to_a_regular(home):
    rig = Rig(home, seed=3, name="Anna")
    assert rig.choose("Quick game")[-1].startswith("C calls, R raises")
    assert not any("C calls" in line for line in rig.press("f"))
    rig.files.profiles.keep(Profile("Anna", hands=100))
    assert not any("C calls" in line for line in Rig(home, name="Anna").choose("Quick game"))


def test_the_longest_pause_menu_fits_one_screen(home, display):
    rig = NightRig(home, game="cash")
    rig.games.open_night()
    rig.join("Gran")
    rig.party.change(people=(Person("Anna"), Person("Ben")))
    rig.press("home")
    rig.app.press("enter")
    rig.play(call)
    if rig.app.top is not rig.table:
        rig.press("enter")
    rig.press("esc")
    camera = Camera(rig, (1366, 768))
    camera.portrait()
    rows = [spot.target for spot in camera.renderer.hotspots if isinstance(spot.target, Choose)]
    assert len(rows) == len(rig.app.top.page.items) == 11
