"""Playing by eye: what is spoken, what is shown, and what sets the pace."""

import re

import pytest

from game.frontends.window.mouse import Pointer
from game.narration.narrator import KeyLine
from game.storage.settings import Person
from game.ui.commands import Command
from game.ui.models.frame import Tip
from game.ui.models.targets import Choose, Key, Reveal, RunCommand
from game.ui.table.addon import AddOn
from tests.rigs.camera import Camera, open_hidden_display
from tests.rigs.rig import Rig, TimedVoice, is_ready
from tools.benchmarks.presentations import measure

KEY_ANNOUNCEMENT = re.compile(r"to call|^Check or|all-in| wins? |^Split|^Blinds up| out in ")


def at_the_table(home, **options):
    rig = Rig(home, **{"seed": 1, "spoken": True, "play_by": "eye", **options})
    rig.games.start_quick()
    rig.log.clear()
    rig.run_until(lambda: is_ready(rig.table))
    return rig


def call(rig, times):
    for _ in range(times):
        rig.app.press("c")
        if rig.app.top is not rig.table:
            rig.app.press("enter")
        rig.run_until(lambda: is_ready(rig.app.top))


def caption(rig):
    return rig.app.frame()[0].caption


def test_only_key_announcements_are_spoken_and_the_rest_is_in_the_log(home):
    rig = at_the_table(home)
    call(rig, 5)
    assert all(map(KEY_ANNOUNCEMENT.search, rig.said))
    assert any(" wins " in line for line in rig.said)
    assert any(line.startswith("Flop") for line in rig.narrator.history.lines)
    assert [entry.text for entry in rig.log].count("my-turn") == 6


def test_a_slow_voice_does_not_slow_the_game(tmp_path):
    def seconds(seconds_a_line):
        voice = TimedVoice()
        voice.seconds_for = lambda _: seconds_a_line
        rig = at_the_table(tmp_path / str(seconds_a_line), voice=voice)
        call(rig, 5)
        return rig.ui.clock.now

    assert seconds(30) == seconds(0)


def test_a_hand_takes_half_the_time_and_a_third_of_the_words():
    ear, eye = (measure(way, games=1, folds=0.5) for way in ("ear", "eye"))
    assert ear.hands == eye.hands > 2
    assert eye.seconds <= ear.seconds / 2 and eye.words <= ear.words / 3
    assert sum(eye.after_folds) / len(eye.after_folds) < 4


def test_a_question_is_answered_aloud_and_captioned_for_a_while(home):
    rig = at_the_table(home)
    assert caption(rig) == ""
    rig.app.press("p")
    assert caption(rig) == rig.said[-1] and "Pot" in caption(rig)
    rig.wait(8)
    assert caption(rig) == ""


def test_with_captions_every_line_is_shown(home):
    rig, seen = at_the_table(home, captions=True, spoken=False), set()
    first = rig.narrator.history.count
    rig.app.press("c")
    rig.run_until(lambda: seen.add(caption(rig)) or is_ready(rig.table))
    lines = list(rig.narrator.history.lines)[first:]
    assert len(lines) > 3 and all(any(line in each for each in seen) for line in lines)


def test_one_key_switches_in_the_middle_of_a_hand(home):
    rig = at_the_table(home, play_by="ear")
    rig.app.press("c")
    rig.wait(0.3)
    rig.app.press("f2")
    rig.log.clear()
    rig.run_until(lambda: is_ready(rig.table))
    assert all(map(KEY_ANNOUNCEMENT.search, rig.said)) and Rig(home).settings.by_eye
    assert rig.press("f2")[0] == "Playing by ear: everything is said."
    assert any(line.startswith("Turn:") for line in rig.press("c"))


def test_there_is_no_playing_by_eye_without_a_picture(home):
    rig = Rig(home, typed=True)
    assert "no picture" in rig.press("f2")[0] and not rig.settings.by_eye


@pytest.mark.parametrize(
    ("way", "said"), [("ear", ["Aside.", "A total of 600."]), ("eye", ["600."])]
)
def test_a_key_line_can_have_a_short_form(home, way, said):
    rig = at_the_table(home, play_by=way)
    rig.settle()
    rig.log.clear()
    rig.narrator.announce(["Aside.", KeyLine("A total of 600.", short="600.")])
    rig.settle()
    assert rig.said == said
    assert list(rig.narrator.history.lines)[-2:] == ["Aside.", "A total of 600."]


def test_an_addon_can_set_the_length_of_a_moment(home):
    class Slow(AddOn):
        def seconds_by_eye(self, moment):
            return 60.0

    rig = at_the_table(home)
    rig.table.addons.append(Slow())
    rig.app.press("c")
    rig.wait(1)
    moment = rig.table.moment
    rig.wait(20)
    assert rig.table.moment is moment


def test_menus_answer_keys_without_a_count_and_are_silent_at_a_mouse(home):
    rig = Rig(home, play_by="eye")
    assert rig.press("s") == ["Settings."]
    rig.log.clear()
    for target in (Choose(rig.app.top.index), Reveal(3), Key("esc")):
        rig.app.click(target)
    assert rig.said == [] and caption(rig) == ""


def test_a_listener_at_a_shared_table_is_told_what_has_happened(home):
    people = (Person("Anna", "left"), Person("Ben", "screen"))
    rig, recaps = Rig(home, spoken=True, play_by="eye", people=people), set()
    rig.games.start_hot_seat()
    for _ in range(4):
        rig.settle()
        rig.press("enter")
        if any("pot" in line.lower() for line in rig.said[-2:]):
            recaps.add(rig.table.view.me.player.name)
        rig.press("c")
    assert recaps == {"Anna"}


def test_a_tip_is_spoken_by_ear_and_drawn_beside_its_subject_by_eye(home):
    tip = Tip("This is what you can win.", RunCommand(Command.POT))
    rig = at_the_table(home, play_by="ear")
    rig.table.show_tip(tip)
    rig.settle()
    assert rig.said[-1] == tip.text and rig.app.frame()[0].tip is None
    rig.app.press("f2")
    open_hidden_display()
    camera = Camera(rig, (1366, 768))
    camera.draw()
    pot = next(spot.rect for spot in camera.renderer.hotspots if spot.target == tip.about)
    text = [each.rect for each in camera.renderer.scene.labels if each.text == tip.text][-1]
    assert text.inflate(160, 160).colliderect(pot) and not text.colliderect(pot)
    rig.press("c")
    assert rig.app.frame()[0].tip is None


def test_a_tooltip_is_drawn_and_not_spoken(home):
    open_hidden_display()
    rig = at_the_table(home)
    rig.settle()
    camera, pointer = Camera(rig, (1366, 768)), Pointer(rig.app)
    camera.draw()
    pointer.hotspots, said = camera.renderer.hotspots, rig.said
    spot = next(each for each in pointer.hotspots if each.target == RunCommand(Command.MY_CARDS))
    pointer.move(spot.rect.center)
    camera.renderer.draw(camera.surface, *rig.app.frame(), pointer.mouse)
    assert camera.renderer.scene.labels[-1].text == spot.label and rig.said == said


def test_the_tutorial_can_be_played_by_clicking_whatever_it_points_at(home):
    rig, pointed = Rig(home, play_by="eye"), []
    rig.choose("Learn", "Tutorial")
    while tip := rig.app.top.tip:
        pointed.append(tip.about.command.value)
        rig.app.click(tip.about)
        if rig.app.top is not rig.table:
            rig.app.click(Key("enter"))
        rig.settle()
    assert pointed == ["call", "call", "call", "call", "fold", "raise", "all-in"]
    assert rig.app.top.page.title == "Tutorial complete"
