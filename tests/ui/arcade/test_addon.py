from dataclasses import replace

import pytest
from game.arcade.feats import FEATS

from game.arcade.charms import CHARMS
from game.arcade.progression import TABLES
from game.arcade.run import CountingUp, Scored, ScoreStep, Tally, TurnedOver
from game.narration.arcade_cues import arcade_cues
from game.narration.timing import HEAT_AFTER_TOTAL, count_up_times
from game.poker.actions import CALL, FOLD
from game.storage.profiles import Profile
from game.ui.commands import Command
from game.words.catalogue import available_languages
from tests.rigs.rig import Rig
from tests.rigs.staging import shove
from tests.rigs.staging_arcade import (
    LOSING,
    WINNING,
    bets_after_the_flop,
    big_hand,
    reach_a,
    set_run,
)
from tests.ui.test_every_screen import new_rig, silent_keys  # noqa: F401

JUNK = "7h2s QsQd 9c9d 8s3d  Qh7d2c 4h Js"


def veteran(home, **settings):
    rig = Rig(home, **settings)
    deeds = dict.fromkeys([*FEATS, "arcade-hands", "highest-heat", "weak-folds"], 3)
    rig.files.profiles.keep(Profile("", deeds=deeds))
    return rig


def cues(rig, since=0):
    return [entry.text for entry in rig.log[since:] if entry.kind == "cue"]


def test_the_count_up_fires_each_step_as_the_pitch_climbs_and_says_one_line(home):
    rig = veteran(home, spoken=True)
    big_hand(rig)
    reach_a(rig, CountingUp, then=0)
    start, tally = len(rig.log) - 2, rig.table.pacer.moment.event.tally
    rig.run_until(lambda: isinstance(rig.table.pacer.moment.event, Scored))
    rig.wait(HEAT_AFTER_TOTAL + 0.1)
    heard = cues(rig, start)
    assert [name.partition("/")[2] for name in heard[:-2:2]] == [
        *(s.name for s in tally.steps),
        "4",
    ]
    assert heard[1:-2:2] == [f"count/{note}" for note in range(3, 4 + len(tally.steps))]
    assert heard[-2:] == ["total-huge", "heat/5"]
    assert [e.text for e in rig.log[start:] if e.kind == "speech"] == [f"{tally.total:,} points."]


@pytest.mark.parametrize("steps", [1, 5, 14])
def test_any_count_up_lands_within_two_seconds_on_notes_that_exist(steps):
    tally = Tally((ScoreStep("feat", "chips", 5),) * steps, heat=9)
    assert count_up_times(tally)[-1] + HEAT_AFTER_TOTAL < 2
    notes = [each.cue.name for each in arcade_cues(CountingUp(tally)) if each.cue.family == "count"]
    assert notes == sorted(set(notes)) and notes[0] >= 0 and notes[-1] <= 15


@pytest.mark.parametrize("key", ["c", "space", "enter", "s", "pad-a"])
def test_any_key_skips_the_count_up_and_is_not_refused(home, key):
    rig = veteran(home, spoken=True)
    big_hand(rig)
    reach_a(rig, CountingUp, then=0)
    rig.wait(0.15)
    start = len(rig.log)
    rig.app.press(key)
    rig.run_until(lambda: rig.narrator.is_idle)
    rig.wait(0.2)
    assert isinstance(rig.table.pacer.moment.event, Scored)
    assert cues(rig, start) == ["total-huge"]


def test_the_score_and_the_sum_never_run_ahead_of_the_voice(home):
    rig = veteran(home, spoken=True)
    set_run(rig, WINNING, lambda _: FOLD, heat=3, patience=1, table=4, opponents=("dante",))
    rig.press("r")
    rig.app.press("enter")
    rig.run_until(lambda: isinstance(rig.table.pacer.moment.event, TurnedOver))
    rig.app.press("q")
    target, theirs = TABLES[3].target, "Dante had queen of spades, queen of diamonds."
    assert rig.said[-1].startswith(f"{target} to go. Hand 1 of 6. Heat 3. Patience has 250 saved")
    rig.app.press("shift+q")
    assert rig.said[-1] == theirs
    rig.run_until(lambda: isinstance(rig.table.pacer.moment.event, Scored))
    rig.app.press("q")
    assert rig.said[-1].startswith(f"{target - 810} to go. Hand 1 of 6. Heat 4. 3 lives")
    rig.app.press("shift+q")
    assert rig.said[-1] == f"Chips, 20. Patience, 250. 270 times heat 3 makes 810. {theirs}"


def test_an_answer_about_who_leads_ends_with_its_round(home):
    rig = veteran(home, typed=True)
    set_run(rig, charms=["compass", "clover"], opponents=("dante",))
    rig.press("8", "enter")
    assert rig.table.model().scoreboard.secret == "Dante is ahead."
    rig.press("c")
    assert rig.table.model().scoreboard.secret == ""


def test_a_charm_that_would_change_nothing_is_kept(home):
    rig = veteran(home, typed=True)
    set_run(rig, LOSING, charms=["clover"])
    assert rig.press("8", "enter")[-1] == "That would change nothing, so you keep the charm."


def test_i_learn_whether_i_was_bluffed(home):
    rig = veteran(home, typed=True)
    set_run(rig, "KsQc 8d6d 9c5d 7s3d  Qh7h2c 4h Js", bets_after_the_flop, heat=5)
    assert "The best hand folded. Heat down to 2." in rig.press("c", "f")
    assert "Dante had eight high. You were ahead!" in rig.said


def test_heat_is_said_only_to_those_who_hear_no_cues(home):
    def says_heat(**options):
        rig = veteran(home, **options)
        set_run(rig, JUNK)
        return any("Heat 2" in line for line in rig.press("f"))

    assert not says_heat(spoken=True)
    assert says_heat(typed=True) and says_heat(spoken=True, cue_volume=0)


def test_the_music_follows_the_heat(home):
    rig, heats = veteran(home), []
    rig.ui.front.sounds.set_heat = lambda heat: heats.append(heat)
    set_run(rig, JUNK, heat=3)
    rig.press("f")
    rig.ui.screens.back_to_title()
    rig.wait(0.1)
    assert list(dict.fromkeys(heats)) == [3, 4, 0]


def test_a_charm_is_used_from_its_menu_and_the_turn_goes_on(home):
    rig = veteran(home, spoken=True)
    set_run(rig, LOSING, charms=["mask", "keyhole", "boomerang"], opponents=("dante",))
    rig.settle()
    assert rig.said[-1] == "Press 8 for Keyhole."
    assert rig.press("8", "right", "enter")[-1] == "It works by itself."
    assert rig.press("right", "enter")[-1].startswith("It works only on a turn or river")
    assert rig.press("right", "enter")[-2:] == ["Dante has king of hearts.", "10 to call."]
    assert "king of hearts" in rig.press("h")[0]
    assert rig.press("8", "right", "enter")[-1] == "It is used up until the next table."


def test_a_pad_alone_reaches_the_charms_and_the_score(home):
    rig = veteran(home, spoken=True)
    set_run(rig, LOSING, charms=["top-hat"])
    assert "to go" in rig.press("pad-left")[0]
    assert rig.press("pad-rb", "pad-a", "pad-right", "pad-a")[-2].startswith(
        "You now have nine of clubs, ace of"
    )


def test_open_cards_and_a_dark_river_are_said(home):
    rig = veteran(home, typed=True)
    set_run(rig, WINNING, twist="open-card", opponents=("dante",))
    assert rig.press("d") == ["Ace of hearts, king of hearts. Everyone can see the ace of hearts."]
    assert "You show the ace of hearts. Dante shows the queen of spades." in rig.said
    set_run(rig, WINNING, twist="dark-river", opponents=("dante",))
    said = rig.press("c", "c", "c", "e")
    assert said[-1].endswith("four of hearts. The river is face down.")
    assert not any("jack" in line for line in said)
    assert "River: jack of spades." in rig.press("c")


def test_pot_limit_at_any_table(home):
    rig = Rig(home, seats=2, pot_limit=True, seed=2)
    rig.games.start_quick()
    rig.settle()
    assert "House rule: No bet or raise may be more than the pot." in rig.said
    most = rig.table.turn.options.max_raise_to
    assert rig.press("r", "9", "9", "9", "enter")[-1].startswith("The pot is the limit")
    assert rig.press("end")[-1].startswith("Pot.")
    assert f"You raise to {most}." in rig.press("esc", "a", "enter")


def test_a_first_run_teaches_each_thing_once(home):
    rig = Rig(home, typed=True)
    set_run(rig, JUNK, lambda _: CALL, table=4, opponents=("dante", "cleo"))
    rig.press(*"ffcffff")
    for key in ("tip-points", "tip-heat", "tip-heat-lost", "tip-patience"):
        assert sum(rig.words(key, points=250) in line for line in rig.said) == 1, key
    seasoned = veteran(home, typed=True)
    set_run(seasoned, JUNK, table=4)
    assert not any(rig.words("tip-heat") in line for line in seasoned.press("f"))


def test_by_ear_a_knock_is_explained_once_and_a_knockout_after_my_fold_too(home):
    rig = Rig(home, spoken=True)
    set_run(rig, JUNK, lambda _: CALL, opponents=("dante", "cleo"))
    rig.press(*"ccc")
    assert rig.said.count("A knock is a check.") == 1
    set_run(rig, JUNK, shove, opponents=("dante", "cleo"))
    assert rig.press("f")[0] == "The others played on. Cleo is out."


def test_a_players_own_key_wins_and_they_are_told_once(home):
    home.mkdir()
    (home / "settings.toml").write_text(
        'version = 2\ntutorial_offered = true\n[keys]\nfold = ["q"]'
    )
    first, second = (Rig(home) for _ in range(2))
    for rig in (first, second):
        rig.settle()
        assert rig.ui.prefs.keymap.command_for("q") is Command.FOLD
    assert [sum("has no key" in line for line in rig.said) for rig in (first, second)] == [1, 0]


STATES = {
    "my turn": lambda rig: (set_run(rig, charms=["sleeve"]), rig.settle()),
    "charms": lambda rig: (set_run(rig, charms=["sleeve"]), rig.press("8")),
    "turned over": lambda rig: (big_hand(rig), reach_a(rig, TurnedOver, 0)),
    "an offer": lambda rig: (set_run(rig, stage="charm", picks=1, cleared=2), rig.settle()),
    "doors": lambda rig: (set_run(rig, stage="door", cleared=2), rig.settle()),
}


@pytest.mark.parametrize("language", available_languages())
@pytest.mark.parametrize("state", STATES)
@pytest.mark.slow
def test_no_key_is_silent(new_rig, language, state):  # noqa: F811
    def make():
        rig = new_rig(language)
        STATES[state](rig)
        return rig

    keys = ["8", "q", "shift+q", "c", "f", "b", "j", "space", "enter", "left", "esc", "pad-rb"]
    assert silent_keys(make, keys) == []


@pytest.mark.parametrize("language", available_languages())
@pytest.mark.parametrize("name", [name for name, charm in CHARMS.items() if charm.power])
def test_every_secret_is_said(home, language, name):
    rig = Rig(home, typed=True, language=language)
    set_run(rig, JUNK, charms=[name], opponents=("dante",))
    rig.settle()
    while not rig.table.model().scoreboard.charms[0].is_usable:
        rig.press("c")
    said = rig.press("8", "enter", *["enter"] * bool(CHARMS[name].power.chooses))
    assert f"charms/{name}" in cues(rig) and said[-2].endswith(".")
    assert replace(rig.table.model().scoreboard.charms[0], label="").is_spent


def test_i_am_told_why_patience_has_not_paid(home):
    rig = veteran(home, typed=True)
    set_run(rig, script=lambda _: FOLD, patience=2)
    rig.settle()
    assert any(line.endswith("does not pay for so wild a bet.") for line in rig.press("a"))
