import pytest

from game.ui.addons.teaching import LESSONS
from game.words.catalogue import available_languages
from tests.rigs.rig import Rig
from tests.rigs.staging import set_hand, shove
from tests.rigs.staging_school import obey_tutorial, start_tutorial
from tests.support import lessons_of


def test_the_tutorial_is_offered_once_and_enter_still_just_plays(home):
    rig = Rig(home)
    assert "tutorial" in rig.said[0]
    assert rig.press("enter")[0].startswith("6 players")
    assert Rig(home).said == ["Earshot Hold'em. Continue: Tournament. 1 of 10."]


@pytest.mark.parametrize("language", available_languages())
def test_the_tutorial_is_finished_by_pressing_what_it_asks_for(home, language):
    rig = Rig(home, spoken=True, language=language)
    start_tutorial(rig)
    taught = 0
    while rig.app.top is rig.table:
        command, lesson = lessons_of(rig.table).to_press[0], rig.said[-1]
        assert f" {rig.ui.prefs.key_for(command)}" in lesson
        key = rig.ui.prefs.keymap.keys_for(command)[0]
        # The key of any other action only repeats the lesson.
        assert rig.press("c" if key == "f" else "f") == [f"{rig.words('lesson-not-yet')} {lesson}"]
        obey_tutorial(rig)
        taught += 1
    assert taught == sum(map(len, LESSONS.values()))
    assert rig.app.top.page.title == rig.words("tutorial-done")
    assert rig.files.saves.names() == []


def test_the_set_up_makes_the_table(home):
    rig = Rig(home)
    rig.choose_under_more("Set up a table")
    assert rig.press("down", "down", "down", "left", "left")[-1] == "Players: 4."
    rig.choose("Starting chips")
    rig.app.submit_line("0", "0")
    assert "from 1 to 9,999,999" in rig.said[-1]
    rig.app.submit_line("2,500", "")
    rig.choose("Antes")
    assert rig.choose("Start the tournament")[0].endswith(
        "2500 chips each. Blinds 15 and 30, ante 3."
    )
    assert len(rig.table.view.table.seats) == 4


def test_after_the_tutorial_the_title_offers_the_arcade(home):
    rig = Rig(home)
    start_tutorial(rig)
    rig.press("esc")
    assert "Arcade" in rig.choose("Leave for the title menu")[-1]


def test_a_seed_fixes_every_game_of_a_run_and_each_is_different(home):
    def seeds(folder):
        rig = Rig(home / folder, seed=11)
        for _ in range(3):
            rig.games.start_quick()
            yield rig.record.seed

    first = list(seeds("a"))
    assert first == list(seeds("b")) and first[0] == 11 and len(set(first)) == 3


def test_a_heading_begins_with_a_capital(home):
    rig = Rig(home, typed=True)
    set_hand(rig, [500, 1500], "AsAh KsKh  Qd9h4c 3s Jd", shove, rebuys=2)
    rig.press("a")
    assert rig.app.top.model().title == "You are out of chips"
