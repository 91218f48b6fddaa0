"""Runs and profiles from before the arcade had a sleeve and a shop."""

import json

import pytest

from game.arcade.route import target_of
from game.modes.awards import awards_won, open_to
from game.storage.home import Home
from game.storage.profile_store import Profiles
from tests.rigs.rig import Rig
from tests.storage.test_samples import SAMPLES, install
from tests.ui.arcade.test_runs import finish

PEEKERS = [{"name": name, "is_spent": True, "count": 0} for name in ("keyhole", "abacus", "sleeve")]
GLIMPSE = {
    "charm": "keyhole",
    "kind": "cards",
    "seats": [1],
    "cards": [[45]],
    "values": [],
    "actions_before": 2,
    "hole_before": [43, 42],
    "board_before": [],
}
BETWEEN_TABLES = {"deck": "", "actions": []}


def resumed(home, save=(), **run):
    stored = json.loads((SAMPLES / "save-v3.json").read_text()) | dict(save)
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "old.json").write_text(json.dumps(stored | {"run": stored["run"] | run}))
    rig = Rig(home, typed=True)
    rig.press("enter")
    return rig


def test_a_hand_with_blinds_is_finished_and_the_next_starts_on_the_flop(home):
    rig = resumed(home, charms=PEEKERS, secrets=[GLIMPSE], points=750)
    run = rig.record.mode_state
    assert [held.name for held in run.charms] == ["mirror", "compass", "cufflink"]
    assert (run.lives, run.heat, run.score, run.points) == (2, 3, 1120, target_of(run) // 2)
    assert "Dante has king of diamonds." in rig.said
    rig.press("f")
    table = rig.table.view.table
    assert (len(table.board), table.rules.bomb_pot, rig.record.mode_state.hands_played) == (
        3,
        True,
        2,
    )


@pytest.mark.parametrize(
    ("run", "title"),
    [
        ({"stage": "charm", "cleared": 2, "picks": 2}, "Shop"),
        ({"stage": "door", "cleared": 2}, "Table 3"),
        ({"stage": "won", "table": 6, "cleared": 6}, "Run won"),
        ({"stage": "door", "table": 9, "cleared": 9}, "Doors to table 10"),
    ],
)
def test_a_run_between_tables_goes_on_to_its_end(home, run, title):
    rig = resumed(home, BETWEEN_TABLES, **run)
    assert rig.app.top.page.title == title
    assert finish(rig, "f").summary.headline == "Score"


def test_old_scores_are_set_apart_and_awards_stay_won(home):
    install("profile-v5.json", path := home / "profiles" / "55579b557896d0ce.json")
    stored = json.loads(path.read_text())
    stored["deeds"] |= {"weak-folds": 40, "in-good": 5}
    stored["arcade"]["best"] = [{"slot": "a", "grade": 1, "score": 9000, "cleared": 3}]
    path.write_text(json.dumps(stored))
    profile = Profiles(Home(home)).find("anna", pytest.fail)
    assert (profile.arcade.best, profile.arcade.classic_best[0].score) == ((), 9000)
    assert {"escape-artist", "sure-thing"} <= {award.name for award in awards_won(profile)}
    assert {"piggy", "top-hat"} <= set(open_to(profile, "charm"))
