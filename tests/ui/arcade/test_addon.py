from dataclasses import replace

import pytest

from game.arcade.charms import CHARMS
from game.arcade.route import STOPS
from game.arcade.run import CountingUp, Mark, Scored, TurnedOver
from game.narration.timing import HEAT_AFTER_TOTAL
from game.poker.actions import CALL, FOLD
from game.poker.ranking import Category
from game.storage.profiles import Profile
from game.ui.commands import Command
from game.ui.models.targets import UseCharm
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
TARGET = STOPS[1].target


def calls_nothing(view):
    return FOLD if view.call_cost else CALL


def veteran(home, **settings):
    rig = Rig(home, **settings)
    deeds = dict.fromkeys(["arcade-wins", "swaps", "bluff", "caught-you"], 3)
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
        "9",
    ]
    assert heard[1:-2:2] == [f"count/{note}" for note in range(3, 4 + len(tally.steps))]
    assert heard[-2:] == ["total-vast", "heat/5"]
    assert [e.text for e in rig.log[start:] if e.kind == "speech"] == [f"Rose! {tally.total:,}."]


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
    assert cues(rig, start) == ["total-vast"]


def test_an_answer_about_who_leads_ends_with_its_round(home):
    rig = veteran(home, typed=True)
    set_run(rig, charms=["compass", "clover"], opponents=("dante",))
    rig.press("8", "enter")
    assert rig.table.model().scoreboard.secret == "Dante is ahead."
    rig.press("c")
    assert rig.table.model().scoreboard.secret == ""


def test_what_is_at_stake_is_said_first_and_never_runs_ahead_of_the_voice(home):
    rig = veteran(home, spoken=True)
    set_run(rig, "AhKh QsQd 9c9d 7s2d  Ad7h2c 4h Js", calls_nothing, heat=3, charms=["feather"])
    stake = "If you win a showdown: 130 times 3, 390. If they fold: 630 times 3, 1890."
    assert rig.press("q")[0].startswith(f"{stake} {TARGET} to go. Hand 1 of 7. Heat 3.")
    rig.press("r")
    rig.app.press("enter")
    rig.run_until(lambda: isinstance(rig.table.pacer.moment.event, TurnedOver))
    rig.app.press("q")
    assert rig.said[-1].startswith(f"{TARGET} to go. Hand 1 of 7. Heat 3.")
    rig.run_until(lambda: isinstance(rig.table.pacer.moment.event, Scored))
    rig.app.press("shift+q")
    assert rig.said[-1].startswith(
        "Pot, 30 points. Pair, 100 points. Feather, 500 points. 630 points times heat 3 makes 1890."
    )


@pytest.mark.parametrize(
    ("keys", "cards"),
    [
        (["9"], "Seven of hearts, queen of clubs"),
        (["shift+w"], "Queen of clubs, two of spades"),
        (["8", "down", "enter"], "Queen of clubs, two of spades"),
        (["pad-rb", "pad-a"], "Seven of hearts, queen of clubs"),
    ],
)
def test_a_swap_takes_one_key_and_the_turn_goes_on(home, keys, cards):
    rig = veteran(home, spoken=True)
    set_run(rig, "7h2s KsKd 9c9d 8s3d  Qh7d3c 4h Js", sleeve="Qc")
    rig.settle()
    assert rig.said[-1] == "Your sleeve makes two pair, queens and sevens."
    said = rig.press(*keys)
    assert any(line.startswith(cards) and line.endswith(", 2 swaps.") for line in said)
    assert "swap" in cues(rig) and rig.table.turn


def test_a_swap_that_cannot_be_made_says_why(home):
    rig = veteran(home, typed=True)
    set_run(rig, swaps=0)
    assert rig.press("9") == ["You have no swaps left at this table."]


def test_a_swap_names_the_draw_that_it_makes(home):
    rig = veteran(home, typed=True)
    set_run(rig, "8h2s KsKd 9c9d 8s3d  Qh7h3c 4h Js", sleeve="Th")
    rig.settle()
    assert rig.said[-1] == "Your sleeve makes a flush draw."
    assert rig.press("9")[0].startswith("Eight of hearts, ten of hearts: a flush draw.")


def test_a_free_fold_warns_of_its_cost_first(home):
    rig = veteran(home, spoken=True)
    set_run(rig, JUNK, heat=6)
    assert rig.press("f")[-1].startswith("Folding when you could check halves your heat")
    assert any(line.endswith("lost showdown. Heat down to 3.") for line in rig.press("f"))


def test_the_ranking_of_hands_says_what_each_pays(home):
    rig = veteran(home, typed=True)
    set_run(rig, levels=(Category.PAIR,))
    assert rig.press("y", "end", "up")[-1].startswith("Pair, level 2: 300 points.")


def test_a_double_press_spends_one_swap(home):
    rig = veteran(home, spoken=True)
    set_run(rig)
    rig.settle()
    for _ in range(4):
        rig.app.press("9")
        rig.wait(0.2)
    rig.settle()
    assert rig.record.mode_state.swaps == 2


def test_my_cards_are_said_with_my_sleeve_and_my_marks(home):
    rig = veteran(home, typed=True)
    set_run(rig, JUNK, sleeve="2c", marks=(Mark("fire", 7),), twist="olga", table=3)
    [said] = rig.press("d")
    assert "Sleeve: two of clubs, 1 swap." in said and said.endswith("Fire seven.")


def test_a_marked_card_chimes_whenever_it_comes_into_sight(home):
    rig = veteran(home, spoken=True)
    set_run(rig, WINNING, marks=(Mark("fire", 14), Mark("gold", 4), Mark("ruby", 9)))
    rig.press("c")
    assert [name for name in cues(rig) if name.startswith("marks/")] == ["marks/fire", "marks/gold"]


def test_a_charm_is_used_from_its_menu_or_by_one_click(home):
    rig = veteran(home, spoken=True)
    set_run(rig, LOSING, charms=["mask", "mirror", "boomerang", "clover"], opponents=("dante",))
    rig.settle()
    assert rig.said[-1] == "Press 8 for Mirror."
    assert "Dante has ace of hearts, king of hearts." in rig.press("8", "enter")
    reasons = {
        "mask": "It works by itself.",
        "mirror": "It is used up until the next table.",
        "boomerang": "It works only on a turn or river that is face up.",
        "clover": "That would change nothing, so you keep the charm.",
    }
    for name, reason in reasons.items():
        rig.table.click(UseCharm(name))
        rig.settle()
        assert rig.said[-1] == reason
    rig.press("c")
    rig.table.click(UseCharm("boomerang"))
    rig.settle()
    assert any(line.startswith("New turn:") for line in rig.said)


def test_i_learn_whether_i_was_bluffed(home):
    rig = veteran(home, typed=True)
    set_run(rig, "KsQc 8d6d 9c5d 7s3d  Qh7h2c 4h Js", bets_after_the_flop, heat=5)
    assert "Dante had eight high. You were ahead!" in rig.press("f")


def test_a_rise_in_heat_is_said_only_to_those_who_hear_no_cues_and_the_music_follows(home):
    def says_heat(**options):
        rig, heats = veteran(home, **options), []
        rig.ui.front.sounds.set_heat = heats.append
        set_run(rig, script=calls_nothing, heat=3)
        said = rig.press("r", "enter")
        assert list(dict.fromkeys(heats)) == [3, 4]
        return any("Heat 4" in line for line in said)

    assert not says_heat(spoken=True)
    assert says_heat(typed=True) and says_heat(spoken=True, cue_volume=0)


def test_a_first_run_teaches_by_doing_and_pays_off_within_a_minute(home):
    rig = Rig(home, spoken=True, seed=2)
    rig.games.runs.start()
    rig.settle()
    assert any("Your charm is Ladder. Adds 90 points" in line for line in rig.said)
    assert rig.said[-1].endswith("Press 9 to swap it in, and make a flush, ace high.")
    assert rig.press("9")[-1].startswith("Win the pot to score its chips plus your hand")
    rig.app.press("a")
    rig.app.press("enter")
    rig.run_until(lambda: isinstance(rig.table.pacer.moment.event, Scored))
    assert rig.ui.clock.now < 60 and rig.table.pacer.moment.event.tally.total > 500
    rig.settle()
    assert rig.words("tip-heat") in rig.said
    again = Rig(home, spoken=True, seed=2)
    again.games.runs.start()
    again.settle()
    assert not again.record.mode_state.is_first and rig.words("tip-heat") not in again.said


def test_a_boss_greets_me_and_answers_the_hand(home):
    rig = veteran(home, typed=True)
    set_run(
        rig,
        "KsQc 8d6d 9c5d 7s3d  Qh7h2c 4h Js",
        bets_after_the_flop,
        twist="vera",
        table=6,
        charms=["match"],
    )
    said = rig.press("f", *"cccccc")
    assert any(line.startswith("Vera: Such noisy little trinkets.") for line in rig.said)
    assert [line for line in said if "Match" in line or line.startswith("Vera: ")][:2] == [
        "Match sleeps.",
        "Vera: You were ahead. I could hear it.",
    ]
    assert "Vera: Ah. I did not hear that coming." in said


def test_one_hand_takes_only_half_of_a_bosss_target(home):
    rig = veteran(home, typed=True)
    set_run(rig, twist="olga", table=3, heat=900)
    said = rig.press("c", "c", "c")
    run = rig.record.mode_state
    assert run.points == STOPS[2].target // 2 < run.best_hand and run.score == 4820 + run.best_hand
    assert "Olga reels! One hand counts for half the target at most." in said
    assert "19,000 points." in " ".join(said) and f"{run.best_hand:,}" not in " ".join(said)


def test_the_coach_minds_the_sleeve_and_the_last_hand(home):
    rig = veteran(home, typed=True)
    set_run(rig, "7h2s KsKd 9c9d 8s3d  Qh7d3c 4h Js", shove, sleeve="Qc")
    assert rig.press("k")[0].startswith("Your sleeve makes two pair")
    set_run(rig, "6h2s KsKd 9c9d 8s3d  Qh7d3c 4h Js", shove, is_last_hand=True)
    assert rig.press("k")[0].startswith("This is the last hand")


def test_open_cards_and_a_dark_river_are_said(home):
    rig = veteran(home, typed=True)
    set_run(rig, WINNING, twist="open-card", opponents=("dante",))
    assert "king of hearts. Everyone can see the ace of hearts." in rig.press("d")[0]
    assert "You show the ace of hearts. Dante shows the queen of spades." in rig.said
    set_run(rig, WINNING, twist="dark-river", opponents=("dante",))
    said = rig.press("c", "c", "e")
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
    "my turn": lambda rig: (set_run(rig, charms=["mirror"]), rig.settle()),
    "charms": lambda rig: (set_run(rig, charms=["mirror"]), rig.press("8")),
    "turned over": lambda rig: (big_hand(rig), reach_a(rig, TurnedOver, 0)),
    "the shop": lambda rig: (set_run(rig, stage="shop", coins=9), rig.settle()),
    "doors": lambda rig: (set_run(rig, stage="door", table=3), rig.settle()),
}


@pytest.mark.parametrize("language", available_languages())
@pytest.mark.parametrize("state", STATES)
@pytest.mark.slow
def test_no_key_is_silent(new_rig, language, state):  # noqa: F811
    def make():
        rig = new_rig(language)
        STATES[state](rig)
        return rig

    keys = [
        "8",
        "9",
        "shift+w",
        "d",
        "q",
        "shift+q",
        "c",
        "f",
        "b",
        "j",
        "space",
        "enter",
        "left",
        "esc",
        "pad-rb",
    ]
    assert silent_keys(make, keys) == []


@pytest.mark.parametrize("language", available_languages())
@pytest.mark.parametrize("name", [name for name, charm in CHARMS.items() if charm.power])
def test_every_secret_is_said(home, language, name):
    rig = Rig(home, typed=True, language=language)
    set_run(rig, JUNK, charms=[name], opponents=("dante",))
    rig.settle()
    while not rig.table.model().scoreboard.charms[0].is_usable:
        rig.press("c")
    said = rig.press("8", "enter")
    assert f"charms/{name}" in cues(rig) and len(said) >= 3
    assert replace(rig.table.model().scoreboard.charms[0], label="").is_spent
