import pytest

from game.ui.commands import Command, Keymap
from tests.rigs.rig import Rig
from tests.rigs.staging import set_hand, shove


def test_the_language_changes_at_once(home):
    rig = Rig(home)
    rig.choose("Settings")
    assert rig.choose("Language") == ["Idioma: Español."]
    assert rig.press("esc")[0].startswith("Earshot Hold'em. Opciones.")


def test_remapping_names_a_clash_and_leaves_no_command_without_a_key(home):
    rig = Rig(home)
    rig.choose("Settings", "Change keys", "Play my turn", "Fold")
    assert rig.press("enter") == ["Menus need Enter. Press another key."]
    assert rig.press("s")[0].startswith("S is taken by: My chips.")
    assert rig.press("s")[-1] == "My chips is now F."

    again = Rig(home, seed=3)
    assert "S folds" in again.choose("Quick game")[-1]
    assert again.press("f", "s")[:2] == ["1500 chips.", "You fold."]


def test_key_changes_in_the_file_that_cannot_work_are_named():
    keymap = Keymap({"fold": ("c",), "pot": ("c",), "dance": ("q",), "call": ("enter",)})
    assert [problem.key for problem in keymap.problems] == [
        *("setting-bad-key", "setting-bad-key", "setting-key-clash")
    ]


@pytest.mark.parametrize("other", [each for each in Command if each is not Command.PAUSE][1:])
def test_a_players_own_key_wins_over_any_default(other):
    keymap = Keymap({"call": other.default_keys})
    assert {keymap.command_for(key) for key in other.default_keys} == {Command.CALL}
    assert (keymap.problems, keymap.newly_keyless) == ([], [other])
    stored = Keymap({"call": other.default_keys, other.value: ()})
    assert (stored.problems, stored.newly_keyless, stored.keys_for(other)) == ([], [], ())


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
    won = f"{plain[0].upper()}{plain[1:]}, the tournament is yours!"
    assert any(line.startswith(won) for line in rig.said)


def test_a_name_over_the_limit_is_refused_with_the_limit(home):
    rig = name_entry(home)
    rig.app.submit_line("x" * 10_000, "")
    rig.app.top.type_text("y" * 10_000)
    assert rig.said[-2:] == ["Too long: the limit is 14 characters."] * 2
    assert rig.settings.name == ""


def test_switching_the_voice_off_and_on_keeps_the_choice_of_speech(home):
    rig = Rig(home, speech="reader")
    rig.choose("Settings")
    rig.press("down", "enter")
    assert rig.settings.speech == "off"
    rig.press("enter")
    assert rig.settings.speech == "reader"
