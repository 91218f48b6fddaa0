import pytest

from game.ui.core.keymap import Keymap
from game.ui.extras.lessons import LESSONS
from game.words.languages import available_languages
from tests.support import lessons_of
from tools.rig import Rig
from tools.staging import set_hand, shove


def test_the_tutorial_is_offered_once_and_enter_still_just_plays(home):
    rig = Rig(home)
    assert "tutorial" in rig.said[0]
    assert rig.press("enter")[0].startswith("6 players")
    assert Rig(home).said == ["Earshot Hold'em. Continue. 1 of 12."]


@pytest.mark.parametrize("language", available_languages())
def test_the_tutorial_is_finished_by_pressing_what_it_asks_for(home, language):
    rig = Rig(home, spoken=True, language=language)
    rig.press("t", "enter")
    taught = 0
    while rig.app.top is rig.table:
        command, lesson = lessons_of(rig.table).to_press[0], rig.said[-1]
        assert f" {rig.ui.prefs.key_for(command)}" in lesson
        key = rig.ui.prefs.keymap.keys_for(command)[0]
        assert rig.press("c" if key == "f" else "f") == [lesson]  # another action is held back
        rig.press(key, *{"r": ("8", "0", "enter"), "a": ("enter",)}.get(key, ()))
        taught += 1
    assert taught == sum(map(len, LESSONS.values()))
    assert rig.app.top.page.title == rig.words("tutorial-done")
    assert rig.files.saves.names() == []


def test_the_set_up_makes_the_table(home):
    rig = Rig(home)
    rig.choose("Set up a table")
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


def test_the_language_changes_at_once(home):
    rig = Rig(home)
    rig.choose("Settings")
    assert rig.choose("Language") == ["Lingua: Italiano."]
    assert rig.press("esc")[0].startswith("Earshot Hold'em. Impostazioni.")


def test_remapping_names_a_clash_and_leaves_no_command_without_a_key(home):
    rig = Rig(home)
    for label in ("Settings", "Change keys", "Fold"):
        rig.choose(label)
    assert rig.press("enter") == ["Menus need Enter. Press another key."]
    assert rig.press("s")[0].startswith("S is taken by: My chips.")
    assert rig.press("s")[-1] == "My chips is now F."

    again = Rig(home, seed=3)
    assert "S folds" in again.choose("Quick game")[2]
    assert again.press("f", "s")[:2] == ["1500 chips.", "You fold."]


def test_key_changes_in_the_file_that_cannot_work_are_named():
    keymap = Keymap({"fold": ("c",), "dance": ("q",), "call": ("enter",)})
    assert [problem.key for problem in keymap.problems] == [
        *("setting-bad-key", "setting-bad-key", "setting-key-clash")
    ]


def name_entry(home):
    rig = Rig(home, seed=3, seats=2)
    rig.choose("Settings")
    rig.choose("Your name")
    return rig


@pytest.mark.parametrize(
    "name", ["{ $name }", "<rate/>", "[[rate 9]]", "a\x0180S\nb", "🙂%s", "../x"]
)
def test_a_name_stays_text(home, name):
    name_entry(home).app.submit_line(name, "")
    rig = Rig(home, typed=True)
    set_hand(rig, [500, 500], "7c2d AsAh  KdQh9s 4c 3h", shove)
    rig.press("a")
    plain = name.replace("\x01", " ").replace("\n", " ")
    champion = f"{plain[0].upper()}{plain[1:]}, you are the champion!"
    assert any(line.startswith(champion) for line in rig.said)


def test_a_name_over_the_limit_is_refused_with_the_limit(home):
    rig = name_entry(home)
    rig.app.submit_line("x" * 10_000, "")
    rig.app.top.type_text("y" * 10_000)
    assert rig.said[-2:] == ["Too long: the limit is 14 characters."] * 2
    assert rig.settings.name == ""


def test_after_the_tutorial_enter_starts_a_game(home):
    rig = Rig(home)
    rig.press("t", "enter", "esc")
    assert "Quick game" in rig.choose("Leave for the title menu")[-1]
