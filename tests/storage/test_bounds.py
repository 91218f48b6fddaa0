"""A save or profile with too large a value counts as damaged, and any real value opens."""

import json
import math
from dataclasses import replace

import pytest

from game.poker.record import first_record
from game.poker.setup import Setup
from game.poker.view import Player
from game.storage.home import Home
from game.storage.profile_store import Profiles
from game.storage.profiles import Profile
from game.storage.saves import Saves
from tests.rigs.rig import Rig
from tests.storage.test_samples import SAMPLES

HUGE = (10**30, -(10**30), 10**400, 1e300, math.inf, math.nan, "x" * 5000)
ODD_NAMES = ("", "\ud800", "a\x00\n\x1b", "\U0001f0a1" * 14, "\ufb2c" * 14)


def one_field_edits(value, new):
    """Yield each copy of a JSON value that has one leaf, or one key, replaced."""
    if isinstance(value, dict) and value:
        for key in value.keys() - {"seed", "version"}:
            yield from ({**value, key: edit} for edit in one_field_edits(value[key], new))
            if isinstance(new, str):
                yield {new if other == key else other: each for other, each in value.items()}
    elif isinstance(value, list) and value:
        for at, item in enumerate(value):
            yield from ([*value[:at], e, *value[at + 1 :]] for e in one_field_edits(item, new))
    else:
        yield new


def played_save(home):
    rig = Rig(home / "played", typed=True, seed=3, seats=3, name="Anna")
    rig.press("enter", *"cccccc")
    [path] = (home / "played" / "saves").glob("*.json")
    assert json.loads(path.read_text())["standing"]["hand_number"] > 1
    return path


@pytest.mark.parametrize(
    ("kind", "sample"), [(Saves, None), (Saves, "save-v2.json"), (Profiles, "profile-v1.json")]
)
@pytest.mark.slow
def test_a_huge_value_in_any_field_is_damage_and_the_previous_copy_is_used(home, kind, sample):
    text = (SAMPLES / sample if sample else played_save(home)).read_text("utf-8")
    documents = kind(Home(home))
    documents.folder.mkdir(parents=True)
    (documents.folder / "a.previous").write_text(text, "utf-8")
    previous = documents.read("a", pytest.fail)
    fields = json.loads(text)
    fields.pop(
        "decisions", None
    )  # An old save's verdicts are not read, since Training judges anew.
    edits = [edit for value in HUGE for edit in one_field_edits(fields, value)]
    assert len(edits) > 200
    for edit in edits:
        (documents.folder / "a.json").write_text(json.dumps(edit))
        notices = []
        assert documents.read("a", notices.append) == previous, edit
        assert [notice.key for notice in notices] == ["file-damaged"], edit
        (documents.folder / "a.json.damaged-1").unlink()


def test_a_misspelt_field_is_damage_and_does_not_reset_the_bankroll(home):
    profiles, notices = Profiles(Home(home)), []
    profiles.folder.mkdir(parents=True)
    text = (SAMPLES / "profile-v1.json").read_text("utf-8")
    (profiles.folder / "a.json").write_text(text.replace("bankroll", "bankrol"), "utf-8")
    assert profiles.read("a", notices.append) is None
    assert [notice.key for notice in notices] == ["file-lost"]


@pytest.mark.parametrize("seed", [0, -1, 2**256 - 1, -(10**4000)], ids=lambda n: str(n)[:4])
@pytest.mark.parametrize("name", ODD_NAMES, ids=range(len(ODD_NAMES)))
def test_any_seed_and_any_name_survive_saving(home, seed, name):
    saves = Saves(Home(home))
    record = first_record(Setup((Player(name), Player("Ada", "ada")), 9_999_999), seed)
    saves.write("a", replace(record, deck=tuple(range(52))))
    assert saves.read("a", pytest.fail).setup == record.setup


@pytest.mark.parametrize("name", ODD_NAMES, ids=range(len(ODD_NAMES)))
def test_a_profile_is_read_back_exactly_with_whole_numbers_still_whole(home, name):
    profiles, profile = Profiles(Home(home)), Profile(name, counted={f"{name}-save": -1})
    profile = replace(profile, winnings=profile.winnings.then(-1.5).then(2))
    profiles.keep(profile)
    assert repr(profiles.find(name, pytest.fail)) == repr(profile)
