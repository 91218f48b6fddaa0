"""Whole runs: their files, the daily run, the high scores and the title's demo."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.arcade.run import LARGEST, Daily, is_run
from game.base.messages import ProblemError
from game.modes.arcade import streak_on
from game.poker.actions import CALL, FOLD
from game.storage.profiles import ArcadeRecords, Profile, RunScore
from game.ui.arcade.attract_mode import SHOW_SECONDS, AttractMode
from game.ui.lobby.title import TitleMenu
from game.ui.models.rewards import ScoresModel
from game.ui.models.table import TableModel
from game.ui.pages.players import change_player
from game.ui.pages.results import ResultsScreen
from tests.arcade.set_tables import table
from tests.rigs.rig import Rig, SteppedWorker
from tests.rigs.run_player import RunPlayer
from tests.rigs.staging_arcade import WINNING, set_run

DAY = date(2027, 1, 31)
JUNK = "7h2s QsQd 9c9d 8s3d  Qh7d2c 4h Js"


def on(day, home, **options):
    rig = Rig(home, **{"typed": True, **options})
    rig.ui.clock.today = lambda: day
    return rig


def press_on(rig, key="c"):
    """Take a page's first choice, or press ``key`` at the table. Return False at the result."""
    rig.settle()
    top = rig.app.top
    if type(top) is ResultsScreen:
        return False
    rig.press("enter" if hasattr(top, "page") else key)
    return True


def finish(rig, key="c"):
    while press_on(rig, key):
        pass
    return rig.app.top.page


@pytest.mark.slow
def test_quitting_at_every_step_changes_nothing(home, tmp_path):
    unbroken = Rig(tmp_path / "unbroken", typed=True, seed=8)
    unbroken.games.runs.start()
    result = finish(unbroken).summary
    rig = Rig(home, typed=True, seed=8)
    rig.games.runs.start()
    while press_on(rig) and rig.files.saves.names():
        rig.app.close()
        rig = Rig(home, typed=True)
        rig.choose("Continue")
    # The prizes and the best hand are those of the last sitting.
    sitting = {"prizes": (), "hand": (), "hand_name": ""}
    assert replace(rig.app.top.page.summary, **sitting) == replace(result, **sitting)
    kept, expected = (each.files.find_profile("") for each in (rig, unbroken))
    assert (kept.deeds, kept.hands) == (expected.deeds, expected.hands)
    assert kept.deeds["tables-cleared"] > 0 and rig.files.saves.names() == []


def test_a_late_key_does_not_make_a_choice(home):
    rig = Rig(home)
    set_run(rig, stage="door", table=3)
    page = rig.app.top
    rig.app.press("enter")
    assert rig.app.top is page
    rig.press("c", "s", "enter")
    assert rig.record.mode_state.door.twist in page.page.items[0].focus_sound.value


@pytest.mark.parametrize("choice", ["Finish here", "Play on for score"])
def test_a_win_opens_the_next_grade_and_keeps_its_score(home, choice):
    rig = Rig(home, typed=True)
    set_run(
        rig,
        WINNING,
        lambda view: FOLD if view.table.is_last_round else CALL,
        table=6,
        share=0.9999,
        twist="vera",
    )
    assert rig.press("c", "c")[-1].startswith("Run won.")
    assert any(line.startswith("You beat Vera!") for line in rig.said)
    won_with = rig.files.find_profile("").arcade.best[0].score
    rig.choose(choice)
    page = finish(rig)
    [best] = rig.files.find_profile("").arcade.best
    assert (page.title, page.items[0].label) == ("Run won", "Try grade 2")
    assert best.score >= won_with and (best.score == won_with or choice != "Finish here")
    assert rig.files.saves.names() == []
    rig.press("enter")
    assert rig.record.mode_state.grade == 2


def test_only_the_first_daily_try_counts_even_if_it_is_given_up(home):
    rig = on(DAY, home)
    rig.games.runs.start_daily(DAY)
    rig.settle()
    cards = rig.table.view.cards
    rig = on(DAY, home)
    rig.games.runs.start_daily(DAY)
    rig.settle()
    [slot] = rig.files.saves.names()
    assert rig.table.view.cards == cards
    rig.files.saves.delete(slot)
    rig = on(DAY, home)
    rig.games.runs.start_daily(DAY)
    page = finish(rig)
    assert rig.said[1].startswith("Practice at the daily run for 31 January 2027")
    records = rig.files.find_profile("").arcade
    assert (records.dailies, records.best, streak_on(records, DAY)) == (
        {"2027-01-31": RunScore(slot)},
        (),
        1,
    )
    assert "Copy my result" not in [item.label for item in page.items]


def test_days_in_a_row_and_the_line_to_copy(home):
    def streak_after(today, day=None):
        rig = on(today, home)
        rig.games.runs.start_daily(day or today)
        rig.press("f")
        return streak_on(rig.files.find_profile("").arcade, today)

    days = [DAY + timedelta(n) for n in range(6)]
    assert [streak_after(days[0]), streak_after(days[1], days[5]), streak_after(days[1])] == [
        1,
        1,
        2,
    ]
    assert streak_after(days[3]) == 1
    rig, copied = on(days[4], home), []
    rig.ui.front.copy = lambda line: copied.append(line) or True
    rig.games.runs.start_daily(days[4])
    finish(rig, "f")
    assert rig.choose("Copy my result")[-1] == f"Copied. {copied[0]}"
    score = rig.words.number(rig.files.find_profile("").arcade.dailies["2027-02-04"].score)
    assert copied[0].startswith(f"Earshot Hold'em daily 2027-02-04: {score} points, ")
    assert copied[0].endswith(", 2 days in a row.")


@pytest.mark.parametrize("years", [1, -1])
def test_a_daily_run_under_a_wrong_clock_leaves_the_streak_alone(home, years):
    days = [DAY, DAY + timedelta(1), DAY + timedelta(365 * years), DAY + timedelta(2)]
    for day in days:
        rig = on(day, home)
        rig.games.runs.start_daily(day)
        rig.press("f")
    records = rig.files.find_profile("").arcade
    assert [streak_on(records, DAY + timedelta(later)) for later in (2, 3, 4)] == [3, 3, 0]


def test_a_page_left_open_across_midnight_deals_the_new_days_run(home):
    rig = on(DAY, home)
    rig.games.runs.start_daily(DAY)
    finish(rig, "f")
    rig.ui.screens.back_to_title()
    rig.choose("Arcade")
    rig.ui.clock.today = lambda: DAY + timedelta(1)
    rig.settle()
    assert "Copy my result" not in [item.label for item in rig.app.top.page.items]
    rig.choose("Daily run")
    assert rig.record.mode_state.daily == Daily("2027-02-01", True, True)


def test_high_scores_are_kept_by_grade_and_day_across_names(home):
    rig = on(DAY, home)
    anna = ArcadeRecords((RunScore("a", 1, 9_990_000, 9), RunScore("b", 2, 500)))
    rig.files.profiles.keep(Profile("Anna", arcade=anna))
    ben = ArcadeRecords((RunScore("c", 1, 9_980_000),), {"2027-01-31": RunScore("d", 1, 70)})
    rig.files.profiles.keep(Profile("Ben", arcade=ben))
    for label in ("Arcade", "High scores"):
        rig.choose(label)
    assert rig.press("right", "end")[-1].startswith("Ben: 70.")
    rig.press("left")
    assert [i.label for i in rig.app.top.page.items[:3]] == ["Anna", "Ben", "Vera, of the house"]


def test_a_run_begun_with_no_name_follows_the_name_that_is_given(home):
    rig = on(DAY, home)
    rig.games.runs.start_daily(DAY)
    rig.press("c")
    rig.ui.screens.back_to_title()
    change_player(rig.ui, rig.files, "Anna")
    for label in ("Arcade", "Continue"):
        rig.choose(label)
    score = finish(rig).summary.amount
    [anna] = rig.files.everyone()
    assert (anna.name, anna.arcade.dailies["2027-01-31"].score) == ("Anna", score)


def test_a_choice_that_could_not_be_saved_is_not_called_saved(home, monkeypatch):
    def refuse(*_, **__):
        raise ProblemError("second-copy")

    rig = Rig(home, typed=True)
    set_run(rig, stage="shop", coins=9)
    monkeypatch.setattr("game.storage.documents.write_atomically", refuse)
    rig.press("enter")
    rig.app.quit()
    assert rig.app.top.page.title == rig.words("unsaved-title")


def test_a_score_can_be_signed_afterwards(home):
    rig = Rig(home, typed=True)
    set_run(rig, JUNK, lives=1, is_last_hand=True, table=4, score=9_500_000)
    assert "A new high score!" in rig.press("f")[-1]
    rig.choose("Put my name to it")
    rig.app.submit_line("Zoë", "")
    assert "Put my name to it" not in [item.label for item in rig.app.top.page.items]
    assert "Zoë: 9,500," in rig.choose("High scores")[-1]


@pytest.mark.parametrize(
    "damage",
    [
        {"charms": [{"name": "gone"}]},
        {"route": [[{"opponents": ["ada"], "twist": "gone"}]] * 6},
        {"route": []},
        {"grade": 0},
        {"kit": "gone"},
        {"table": 10**9},
        {"hands_played": 8},
        {"swaps": 50},
        {"sleeve": None},
        {"coins": -1},
        {"pool": ["gone"]},
        {"marks": [{"name": "fire", "rank": 15}]},
        {"stock": [{"kind": "level", "number": 9}]},
        {"levels": [9]},
        {"daily": {"date": "2027-02-31"}},
        {"uses": [{"name": "mirror", "kind": "cards", "seats": [9], "cards": [[1]]}]},
    ],
    ids=lambda damage: next(iter(damage)),
)
def test_a_damaged_run_is_set_aside(home, damage):
    rig = Rig(home)
    rig.files.saves.write("run", table())
    assert is_run(rig.files.read_save("run"))
    path = home / "saves" / "run.json"
    stored = json.loads(path.read_text())
    path.write_text(json.dumps({**stored, "mode_state": {**stored["mode_state"], **damage}}))
    assert rig.files.read_save("run") is None


def left_alone(home, **options):
    rig = Rig(home, **{"spoken": True, **options})
    rig.settle()
    rig.wall_time = 31
    rig.wait(0.1)
    return rig


def test_the_attract_modes_play_and_scores_in_silence_for_one_minute(home):
    rig = left_alone(home)
    heard, shown = len(rig.log), []
    for _ in range(round(SHOW_SECONDS) - 1):
        rig.wait(1)
        shown.append(rig.app.top.model())
    assert len({model.moment for model in shown if isinstance(model, TableModel)}) > 20
    assert isinstance(shown[-1], ScoresModel) and shown[-1].menu.title == "High scores"
    rig.wall_time = 1000
    rig.wait(3)
    assert isinstance(rig.app.top, TitleMenu) and len(rig.log) == heard


def test_a_key_ends_the_show_and_still_does_its_job(home):
    rig = left_alone(home)
    assert isinstance(rig.app.top, AttractMode)
    assert rig.press("down") == ["Circuit. 4 of 9."]


def test_there_is_no_show_under_reduced_motion_a_screen_reader_or_no_picture(home, monkeypatch):
    assert isinstance(left_alone(home, reduced_motion=True).app.top, TitleMenu)
    assert isinstance(left_alone(home, typed=True).app.top, TitleMenu)
    monkeypatch.setattr("tests.rigs.rig.TimedVoice.is_screen_reader", True)
    assert isinstance(left_alone(home).app.top, TitleMenu)


@pytest.mark.parametrize(
    ("before", "news"), [(-1, "Your best daily run yet!"), (10**6, "is 1,000,000")]
)
def test_a_daily_result_is_set_beside_my_other_days(home, before, news):
    rig = on(DAY, home)
    earlier = {"2027-01-30": RunScore("d", 1, max(0, before))}
    rig.files.profiles.keep(Profile("", arcade=ArcadeRecords(dailies=earlier)))
    rig.games.runs.start_daily(DAY)
    page = finish(rig)
    assert page.title == "The daily run for 31 January 2027"
    assert news in page.intro and page.intro.endswith("There is a new deal tomorrow.")
    rig.ui.screens.back_to_title()
    rig.choose("Arcade", "High scores")
    assert rig.press("left", "left")[-1].startswith("Your daily runs.")
    assert [item.label for item in rig.app.top.page.items] == ["31 January 2027", "30 January 2027"]


def test_a_tie_is_no_new_high_score(home):
    def place_as(name):
        rig = on(DAY, home, name=name)
        rig.games.runs.start_daily(DAY)
        return finish(rig).intro.split("That is ")[1].split()[0]

    order = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"]
    assert order.index(place_as("Zed")) + 1 == order.index(place_as("Abe"))


def test_with_a_streak_to_keep_the_arcade_opens_on_the_days_run(home):
    rig = on(DAY, home)
    rig.games.runs.start_daily(DAY)
    finish(rig)
    for day, label in ((DAY, "Start a run"), (DAY + timedelta(1), "Daily run: new today")):
        assert on(day, home).choose("Arcade")[-1].startswith(f"Arcade. {label}")


def test_pausing_between_tables_does_not_wait_for_the_disk(home):
    rig = on(DAY, home)
    set_run(rig, stage="shop", coins=9)
    disk = SteppedWorker()
    rig.app.jobs.workers = replace(rig.app.jobs.workers, writing=disk)
    rig.app.press("enter")
    rig.app.press("esc")
    assert disk.waiting and rig.app.top.page.title == rig.words("pause-title")
    for key in ("end", "enter"):
        rig.app.press(key)
    assert rig.said[-1] == rig.words("game-saved") and not disk.waiting


def test_a_very_long_run_can_be_saved(home):
    rig, record = Rig(home), table(table=90, score=LARGEST)
    rig.files.saves.write("run", record)
    assert rig.files.read_save("run") == record


@pytest.mark.slow
def test_a_whole_run_by_its_keys_counts_for_awards_but_not_as_ordinary_poker(home):
    rig = Rig(home, seed=3, spoken=True)
    rig.games.runs.start()
    RunPlayer(rig, 3).play()
    profile = rig.files.find_profile("")
    assert profile.deeds["hands"] == profile.deeds["arcade-hands"] > 10 and profile.deeds["swaps"]
    assert profile.hands == 0 and not list(home.glob("histories/*"))
    assert profile.arcade.best[0].charms


def test_a_kit_is_opened_by_play_and_then_chosen(home):
    rig = Rig(home, typed=True)
    rig.choose("Arcade")
    assert "Kit" not in [item.label for item in rig.app.top.page.items]
    rig.files.profiles.keep(Profile("", deeds={"swaps": 10}))
    rig.ui.screens.back_to_title()
    rig.choose("Arcade", "Kit", "Start a run")
    run = rig.record.mode_state
    assert (run.kit, run.charms[0].name, run.swaps, run.hands) == ("conjuror", "rabbit", 5, 6)


def test_scores_from_the_earlier_rules_have_a_list_of_their_own(home):
    rig = Rig(home, typed=True)
    records = ArcadeRecords(classic_best=(RunScore("a", 2, 48_000, 6),))
    rig.files.profiles.keep(Profile("Anna", arcade=records))
    rig.choose("Arcade", "High scores")
    assert rig.press("left", "left")[-1].startswith("Classic rules. Anna: 48,000.")
