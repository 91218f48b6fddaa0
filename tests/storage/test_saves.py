import json
import shutil
from pathlib import Path

import pytest

from game.messages import ProblemError
from game.storage.home import Home
from game.storage.saves import Saves
from tools.rig import Rig

SAMPLES = Path(__file__).parent / "samples"
QUESTIONS = ("d", "e", "v", "p", "shift+s", "b", "x")


def game_in_progress(home):
    rig = Rig(home, seed=3)
    rig.press("enter", "c", "c")
    [path] = (home / "saves").glob("*.json")
    return rig, path


def test_continuing_returns_to_the_same_cards_and_price_and_plays_on_the_same(home):
    first, _ = game_in_progress(home)
    second = Rig(home)
    assert second.press("enter")[0].startswith("Back at hand 1")
    keys = (*QUESTIONS, *"ccccc")
    assert second.press(*keys) == first.press(*keys)


def test_every_sample_opens(home):
    (home / "saves").mkdir(parents=True)
    shutil.copy(SAMPLES / "save-v1.json", home / "saves" / "sample.json")
    rig = Rig(home)
    rig.press("enter")
    assert rig.press("d", "e", "s") == [
        "Seven of clubs, ace of hearts.",
        "Board: jack of hearts, two of spades, eight of spades, five of spades, three of hearts.",
        "1422 chips.",
    ]


def test_a_new_game_leaves_the_unfinished_one_in_the_menu(home):
    game_in_progress(home)
    rig = Rig(home, seed=4)
    rig.choose("Quick game")
    rig.press("esc")
    rig.choose("Leave for the title menu")
    assert rig.choose("Saved games")[0].endswith("1 of 2.")
    rig.press("enter")
    assert rig.choose("Delete this game for good")[-1] == "Game deleted."
    assert len(Saves(Home(home)).names()) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:100],
        lambda text: "[]",
        lambda text: text.replace('"stacks": [1500', '"stacks": [9999'),
        lambda text: text.replace('"kind": "call", "to": 0', '"kind": "raise", "to": 1'),
        lambda text: text.replace('"big_blind": ', '"big_blind": 4'),
    ],
)
def test_a_damaged_save_is_kept_aside_and_the_last_good_one_is_used(home, damage):
    _, path = game_in_progress(home)
    damaged = damage(path.read_text())
    path.write_text(damaged)
    said = Rig(home).press("enter")
    assert "A damaged file was kept aside" in said[0]
    assert said[1].startswith("Back at hand 1")
    assert [kept.read_text() for kept in path.parent.glob("*.damaged-*")] == [damaged]


def test_a_newer_save_is_refused_and_left_untouched(home):
    _, path = game_in_progress(home)
    newer = json.dumps({**json.loads(path.read_text()), "version": 999})
    path.write_text(newer)
    with pytest.raises(ProblemError, match="file-too-new"):
        Saves(Home(home)).read(path.stem, print)
    assert path.read_text() == newer


def test_a_disk_that_cannot_be_written_is_reported_and_play_goes_on(home):
    home.write_text("a file where the folder should be")
    rig = Rig(home)
    rig.press("enter", "c", "c", "esc")
    rig.choose("Quit the game")
    assert sum("saves" in line and "Cannot write" in line for line in rig.said) == 1
    assert rig.said[-1] == "The game could not be saved. Goodbye."
