import errno
import json
import os
import random
import re
import shutil
import time
from contextlib import closing

import pytest

from game.base.messages import ProblemError
from game.storage.home import Home, LockedHome
from game.storage.saves import Saves
from tests.rigs.rig import Rig
from tests.support import run_game
from tools.benchmarks.kills import MODES, kill_a_guest, kill_in, kill_in_training, kill_repeatedly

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
    for rig in (first, second):
        rig.ui.prefs.override(table_talk=False)  # only a new game has a greeting
    keys = (*QUESTIONS, *"ccccc")
    assert second.press(*keys) == first.press(*keys)


def test_a_new_game_leaves_the_unfinished_one_in_the_menu(home):
    game_in_progress(home)
    rig = Rig(home, seed=4)
    rig.choose("Quick game")
    rig.press("esc")
    rig.choose("Leave for the title menu")
    assert rig.choose_under_more("Saved games")[0].endswith("1 of 2.")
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
    assert sum(line.startswith("Cannot write") for line in rig.said) == 1
    assert rig.choose("Quit without saving") == ["Your latest changes could not be saved. Goodbye."]


@pytest.mark.slow
def test_a_killed_game_has_saved_all_that_it_announced(home):
    home.mkdir()
    faults, actions = kill_repeatedly(home, 4, seed=2)
    assert faults == []
    assert actions > 0


def test_a_full_disk_is_named_once_and_spoils_no_file(home, monkeypatch):
    rig, _ = game_in_progress(home)
    rig.press("f", "f")
    before = {path: path.read_bytes() for path in home.rglob("*.*")}

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        said = rig.press(*"ffff")
    assert sum("the disk is full" in line for line in said) == 1
    assert {path: path.read_bytes() for path in home.rglob("*.*")} == before
    rig.press("c")
    assert Rig(home).press("enter", "d", "p")[-2:] == rig.press("d", "p")


def test_a_second_copy_says_so_and_changes_nothing(home):
    game_in_progress(home)
    with closing(LockedHome(home)) as first_copy:
        first_copy.claim()
        before = {path: path.read_bytes() for path in home.rglob("*.*")}
        said = run_game("--text", "--continue", typed="enter\nq\nenter\nc\nf\n=\n").stdout
        assert "Another copy of the game is running" in said
        assert "Back at hand" not in said
        assert {path: path.read_bytes() for path in home.rglob("*.*")} == before
    assert "Back at hand" in run_game("--text", "--continue").stdout


@pytest.mark.parametrize("folder", ["saves", "profiles"])
@pytest.mark.slow
def test_a_mutated_file_is_played_or_set_aside(home, tmp_path, folder):
    rng, original = random.Random(folder), tmp_path / "original"
    rig = Rig(original, typed=True, seed=3, name="Anna", rebuys=1, odds=False, coach=False)
    rig.press("enter", "f", "c")
    [path] = (original / folder).glob("*.json")
    text, set_aside = path.read_text(), 0
    values = list(re.finditer(r'-?\d+(\.\d+)?|null|true|false|\[\]|(?<=: )"[^"]*"', text))
    for attempt in range(60):
        copy, spot = shutil.copytree(original, home / str(attempt)), rng.choice(values)
        value = rng.choice(["-1", "0", "7", "99", "1e400", "null", '"x"', "[]", "[1]", "true"])
        (copy / folder / path.name).write_text(text[: spot.start()] + value + text[spot.end() :])
        rig = Rig(copy, typed=True, name="Anna")
        rig.choose("Look back")
        rig.press("enter", "enter", *["esc"] * 4, "home", "enter", "f", "i")
        set_aside += bool(list(copy.rglob("*.damaged-*")))
    assert 10 < set_aside < 60


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.slow
def test_a_kill_in_any_mode_spoils_no_file_and_the_game_goes_on(home, mode):
    home.mkdir()
    faults, resumed = kill_in(mode, home, 3, seed=1)
    assert faults == []
    is_lessons = mode in ("school", "intermediate course")
    assert list(home.glob("profiles/*.json")) if is_lessons else resumed


@pytest.mark.slow
def test_a_killed_import_ends_with_the_totals_of_a_calm_one(tmp_path):
    faults, _ = kill_in_training(tmp_path, 2, hands=60, seed=1)
    assert faults == []


@pytest.mark.slow
def test_a_killed_guest_gets_their_seat_back(tmp_path):
    assert kill_a_guest(tmp_path, 2, seed=1) == []


def test_continue_opens_the_latest_game_though_the_clock_was_set_back(home):
    _, earlier = game_in_progress(home)
    for path in earlier.parent.iterdir():
        os.utime(path, (time.time() + 3600,) * 2)
    later = Rig(home, seed=4)
    later.choose("Quick game")
    later.press("c")
    assert Rig(home).press("enter", "d")[-1] == later.press("d")[0]
