"""The first launch, and the title that follows it."""

from datetime import timedelta

import pytest

from game.frontends.window.mouse import Pointer
from game.narration.devices import VoiceState
from game.storage.profiles import ArcadeRecords, Profile
from game.ui.lobby.first_question import FirstQuestion
from game.ui.models.targets import Choose
from tests.rigs.camera import Camera, open_hidden_display
from tests.rigs.rig import Rig, TimedVoice, is_ready


def launch(home, **options):
    rig = Rig(home, **options)
    rig.log.clear()
    rig.app.top.welcome()
    return rig


def labels(rig):
    return [item.label for item in rig.app.top.page.items]


@pytest.mark.parametrize(
    ("keys", "way"), [(["enter"], "ear"), (["esc"], "ear"), (["down", "enter"], "eye")]
)
def test_the_question_is_asked_aloud_and_once(home, keys, way):
    rig = launch(home, spoken=True)
    rig.settle()
    rig.settle()
    assert rig.said[0] == "Earshot Hold'em."
    assert rig.said[1].startswith("How do you want to play? Enter plays by ear.")
    assert "Arcade" in rig.press(*keys)[-1]
    again = launch(home)
    assert again.app.top is again.ui.screens.bottom and again.settings.play_by == way


@pytest.mark.parametrize(
    "settings", ["version = 4\n", 'play_by = "ear"\n', "tutorial_offered = true\n"]
)
def test_nobody_with_earlier_settings_is_asked(home, settings):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(settings)
    rig = launch(home)
    assert rig.app.top is rig.ui.screens.bottom and rig.settings.play_by == "ear"


def test_nobody_is_asked_without_a_picture_or_with_a_saved_game(home):
    assert not isinstance(launch(home, typed=True).app.top, FirstQuestion)
    rig = Rig(home)
    rig.games.start_quick()
    rig.settle()
    assert not isinstance(launch(home).app.top, FirstQuestion)


class SlowReader(TimedVoice):
    """A screen reader that is found only after a second, while the first line waits for it."""

    @property
    def is_screen_reader(self):
        return self.now() > 1

    def poll(self):
        return super().poll() if self.is_screen_reader else VoiceState.PREPARING


def test_nothing_is_asked_under_a_screen_reader(home):
    rig = launch(home, voice=SlowReader())
    rig.wait(3)
    assert rig.app.top is rig.ui.screens.bottom and "Arcade" in rig.said[-1]
    assert not any("How do you" in line for line in rig.said)


def test_a_mouse_reaches_the_first_decision_in_three_clicks_and_ten_seconds(home):
    open_hidden_display()
    rig = launch(home, spoken=True)
    camera, pointer = Camera(rig, (1366, 768)), Pointer(rig.app)
    for label in ("By eye", "Arcade", rig.words("run-start")):
        rig.wait(1)  # The player needs this long to find each thing.
        camera.draw()
        pointer.hotspots, target = camera.renderer.hotspots, Choose(labels(rig).index(label))
        point = next(spot.rect.center for spot in pointer.hotspots if spot.target == target)
        for step in (pointer.move, pointer.press, pointer.release):
            step(point)
    rig.run_until(lambda: is_ready(rig.table))
    assert rig.ui.clock.now < 10


def test_the_arcade_and_the_daily_run_come_first_until_there_is_a_game_to_continue(home):
    rig = Rig(home)
    assert labels(rig)[:2] == ["Arcade", "Daily run"] and "Look back" in labels(rig)
    rig.choose("Daily run")
    assert rig.table.mode_state.daily.date == rig.ui.clock.today().isoformat()
    assert labels(Rig(home))[:4] == ["Continue", "Arcade", "Daily run", "Quick game"]


@pytest.mark.parametrize(
    ("days_ago", "shown"), [((1, 2, 3, 5), "3 days in a row"), ((0,), "1 day so far"), ((2,), "")]
)
def test_the_title_shows_the_streak(home, days_ago, shown):
    rig = Rig(home, name="Anna")
    days = sorted(str(rig.ui.clock.today() - timedelta(ago)) for ago in days_ago)
    rig.files.profiles.keep(Profile("Anna", arcade=ArcadeRecords(days=tuple(days))))
    assert Rig(home, name="Anna").app.top.page.items[1].value == shown
