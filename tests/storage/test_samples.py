"""What earlier releases stored. Add a sample for each new version; never change one."""

import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from game.histories.hand_file import each_hand
from game.histories.phh import OUR_VERSION, parse_history
from game.histories.playback import finishing_stacks
from game.modes.arcade import streak_on
from game.storage.home import Home
from game.storage.nights import Nights
from game.storage.profile_store import Profiles
from game.storage.saves import Saves
from game.storage.settings import Person, Settings
from game.storage.settings_file import VERSION, SettingsFile
from game.storage.visits import Visits
from game.training import spots, store
from game.training.progress import progress_of
from tests.rigs.rig import Rig

SAMPLES = Path(__file__).parent / "samples"


def install(sample, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLES / sample, path)


def test_every_version_has_a_sample():
    latest = {
        "save": Saves.version,
        "profile": Profiles.version,
        "settings": VERSION,
        "history": OUR_VERSION,
        "night": Nights.version,
        "visit": Visits.version,
        "training": store.VERSION,
    }
    wanted = {f"{kind}-v{number}" for kind, last in latest.items() for number in range(1, last + 1)}
    assert {path.stem for path in SAMPLES.iterdir()} == wanted


@pytest.mark.parametrize(
    ("sample", "expected"),
    [
        (
            "settings-v1.toml",
            Settings(
                language="it", name="Niccolò", speech_rate=320, mono=True, keys={"fold": ("q",)}
            ),
        ),
        (
            "settings-v2.toml",
            Settings(
                game="cash",
                small_blind=25,
                double=True,
                people=(Person("Anna", "left"), Person("Zoë", "screen")),
                bots=1,
            ),
        ),
        (
            "settings-v3.toml",
            Settings(pot_limit=True, felt="plum", tune="waltz", keys={"fold": ("q",), "score": ()}),
        ),
        ("settings-v4.toml", Settings(room="harbour", tells=True, ambience_volume=80)),
        ("settings-v5.toml", Settings(play_by="eye", captions=True)),
    ],
)
def test_settings_open_and_survive_being_written(home, sample, expected):
    install(sample, home / "settings.toml")
    expected = replace(expected, play_by_asked=True)  # Whoever has played before is not asked.
    file = SettingsFile(Home(home), ["en", "it"])
    assert file.read() == (expected, [])
    file.write(expected)
    assert file.read() == (expected, [])


def test_a_version_1_save_opens(home):
    install("save-v1.json", home / "saves" / "sample.json")
    rig = Rig(home)
    rig.press("enter")
    assert rig.press("d", "e", "s") == [
        "Seven of clubs, ace of hearts.",
        "Board: jack of hearts, two of spades, eight of spades, five of spades, three of hearts.",
        "1422 chips.",
    ]


def test_a_version_2_save_opens(home):
    install("save-v2.json", home / "saves" / "sample.json")
    assert Rig(home, typed=True).press("enter")[:13] == [
        "Back at hand 1. Blinds 25 and 50.",
        "Anna 4975, Dante 4950, Zoë 4950.",
        "Buy-in from 2000 to 5000.",
        "House rule: A raise must at least double the bet.",
        "Pot 125.",
        "1 in: Dante.",
        "On your turn, D gives you your cards.",
        "Shift D gives anyone their own cards, at any time.",
        "Dante wins 125.",
        "Anna buys 25 chips.",
        "Blinds: Dante, Zoë.",
        "Cards dealt.",
        "Over to Anna. Press Enter.",
    ]


def test_a_version_3_save_opens(home):
    install("save-v3.json", home / "saves" / "sample.json")
    rig = Rig(home, typed=True)
    assert rig.press("enter", "d", "e")[-2:] == [
        "Queen of spades, queen of hearts. Sleeve: ace of hearts, 3 swaps.",
        "No cards on the board yet.",
    ]
    run = rig.record.mode_state
    assert (run.table, run.score, run.daily.date) == (2, 1120, "2027-01-31")
    assert [held.name for held in run.charms] == ["net"]


def test_a_version_2_profile_opens(home):
    install("profile-v2.json", home / "profiles" / "55579b557896d0ce.json")
    profile = Profiles(Home(home)).find("anna", pytest.fail)
    assert (profile.face, profile.arcade.days) == ("fox", ("2027-01-31",))
    assert (profile.deeds["hands"], profile.arcade.classic_dailies["2027-01-31"].score) == (
        10,
        1120,
    )


def test_an_earlier_streak_keeps_its_length(home):
    install("profile-v2.json", path := home / "profiles" / "55579b557896d0ce.json")
    path.write_text(path.read_text().replace('"streak": 1', '"streak": 500'))
    profile = Profiles(Home(home)).find("anna", pytest.fail)
    assert streak_on(profile.arcade, date(2027, 2, 1)) == 500


@pytest.mark.parametrize("version", [4, 5])
def test_a_version_4_or_5_profile_opens(home, version):
    install(f"profile-v{version}.json", home / "profiles" / "55579b557896d0ce.json")
    profile = Profiles(Home(home)).find("anna", pytest.fail)
    assert (profile.arcade.days, len(profile.inherited)) == (("2027-01-30", "2027-01-31"), 16)


def test_a_version_1_profile_opens(home):
    install("profile-v1.json", home / "profiles" / "55579b557896d0ce.json")
    profile = Profiles(Home(home)).find("anna", pytest.fail)
    assert (profile.hands, profile.biggest_pot, profile.winnings.count) == (2, 6000, 2)
    assert (profile.career.bankroll, profile.career.quickest) == (680, {"cellar": 2})
    assert profile.deeds["hands"] == 2


def test_a_history_opens():
    hands = each_hand(SAMPLES / "history-v1.phhs")
    assert [finishing_stacks(parse_history(hand)) for hand in hands] == [
        [1507, 1480, 1507, 1506],
        [0, 6000, 0, 0],
    ]


def test_a_version_4_save_and_a_version_3_profile_open(home):
    install("save-v4.json", home / "saves" / "sample.json")
    install("profile-v3.json", home / "profiles" / "55579b557896d0ce.json")
    rig = Rig(home, typed=True)
    assert rig.press("enter", "q")[-1] == "For a star: knock somebody out."
    assert (rig.table.mode_state.event, rig.table.options.tells) == ("turbo", True)
    profile = Profiles(Home(home)).find("anna", pytest.fail)
    assert (profile.career.stars, profile.rivals["rocco"].biggest_pot) == (("cellar-friday",), 6000)
    assert profile.heard and profile.reputation == {}


def test_a_visit_opens(home):
    install("visit-v1.json", home / "visits" / "sample.json")
    (visit,) = Visits(Home(home)).recent()
    assert (visit.key, visit.name, visit.code) == ("192.168.1.20:8642", "Anna", "40213")
    assert visit.token and visit.night


def test_a_version_1_night_opens(home):
    install("night-v1.json", home / "nights" / "sample.json")
    night = Nights(Home(home)).read("sample", pytest.fail)
    assert [guest.name for guest in night.guests] == ["Anna", "Ben"]
    assert (night.port, night.bots, night.highlights.pot > 0) == (8642, 1, True)


def test_a_version_2_night_opens(home):
    install("night-v2.json", home / "nights" / "sample.json")
    night = Nights(Home(home)).read("sample", pytest.fail)
    assert [guest.profile for guest in night.guests] == ["own", "asked"]
    assert (night.is_last_hand, night.asked_guests, night.asked_bots) == (True, 2, 1)


def test_a_home_game_opens_with_its_latecomer_its_absentee_and_its_queue(home):
    install("save-v6.json", home / "saves" / "sample.json")
    record = Saves(Home(home)).read("sample", pytest.fail)
    assert record.setup.rules.names == ["straddle", "run-twice"]
    assert (record.setup.players[3].name, record.standing.bought[3]) == ("Carla", 1000)
    assert (record.standing.away, record.mode_state.requests) == ((1,), ((1, "sit-out"),))
    assert [each.name for each in record.mode_state.queue] == ["Dario"]


def test_a_night_opens_with_a_name_that_is_being_corrected(home):
    install("night-v3.json", home / "nights" / "sample.json")
    night = Nights(Home(home)).read("sample", pytest.fail)
    assert [guest.new_name for guest in night.guests] == ["Annabel", ""]


def test_a_version_1_training_store_opens(home):
    """It holds a hand in each of the three formats, and one answer from practice."""
    kept = store.store_for(home, "")
    install("training-v1.sqlite3", kept.path)
    mistakes = kept.mistakes(None, 0, 99)
    assert {kept.hand_text(each).split()[0] for each in mistakes} == {"phh", "site", "poker-now"}
    assert {spots.as_played(kept, each).played.kind for each in mistakes} == {"call", "raise"}
    assert progress_of(kept).overall.mine.hands == 3
    assert kept.answers_on(date(2026, 3, 18)) == (1, 1)
    assert [each.times_right for each in kept.due(date(2026, 4, 1), 99)] == [1]
