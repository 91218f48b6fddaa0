from dataclasses import replace
from datetime import date

import pytest

from game.bots import policy
from game.bots.characters import CAST, player_for
from game.modes import rivals
from game.modes.registry import mode_of
from game.poker.actions import CALL
from game.poker.record import first_record
from game.poker.setup import Options, Setup
from game.poker.view import Player
from game.storage.profiles import Knockout, Profile, Rival, Score
from game.words.catalogue import Words, available_languages
from tests.modes.test_circuit import (
    WINNING_SEED,
    at_the_circuit,
    profile,
    regular,
    shove_to_the_end,
    sit,
)
from tests.rigs.rig import Rig

TABLE = (Player("Anna"), *map(player_for, ("rocco", "luna", "max")))


def record_of(level="normal", players=TABLE, seed=1, tells=False, **terms):
    return first_record(
        Setup(players, 20_000, hands_per_level=1000, **terms), seed, Options(level, tells=tells)
    )


def finished_hands(record, count):
    """Yield a referee for each finished hand. Each starts from full stacks, so nobody is out."""
    for seed in range(count):
        fresh = first_record(record.setup, seed, record.options)
        mode = mode_of(fresh)
        referee = mode.new_referee()
        referee.deal()
        while (seat := referee.game.hand.to_act) is not None:
            level = "easy" if seat else "hard"
            referee.act(seat, policy.decide_in_character(referee.view(seat), seed, level))
        yield referee


def after(record, hands):
    known = Profile("Anna")
    for referee in finished_hands(record, hands):
        known = rivals.with_rivals(known, referee, 0, date(2027, 1, 31))
    return known


def hands_seen(record, known):
    return [habits.hands for habits in rivals.with_memories(record, known).standing.habits]


@pytest.mark.parametrize("language", available_languages())
def test_every_character_has_a_story_a_look_a_habit_and_a_gesture(language):
    patterns = ("life-{}", "looks-{}", "habit-{}", "habit-{}-how", "gesture-{}")
    keys = [pattern.format(name) for name in CAST for pattern in patterns]
    assert [key for key in keys if not Words(language).has(key)] == []


def test_each_side_remembers_the_other_except_at_the_level_that_never_learns():
    assert hands_seen(record_of(), after(record_of(), 10)) == [10] * 4
    assert hands_seen(record_of("easy"), after(record_of("easy"), 10)) == [0, 10, 10, 10]


def test_another_level_or_a_duel_is_learnt_afresh():
    known = after(record_of(), 10)
    assert hands_seen(record_of("hard"), known) == [0] * 4
    assert hands_seen(record_of(players=TABLE[:2]), known) == [0, 0]


def test_a_habit_opens_once_it_has_been_seen():
    assert rivals.habits_known(after(record_of(), 3)) == set()
    assert "rocco" in rivals.habits_known(after(record_of(), 80))


def test_a_game_enters_the_record_and_whos_who(home, monkeypatch):
    monkeypatch.setattr("game.bots.policy.decide", lambda *_: CALL)
    rig = at_the_circuit(home, regular(), WINNING_SEED)
    sit(rig)
    shove_to_the_end(rig)
    rocco, today = profile(rig).rivals["rocco"], rig.ui.clock.today().isoformat()
    assert (rocco.finishes, rocco.knockouts, rocco.biggest_pot) == (Score(1, 0), Score(1, 0), 6000)
    assert rocco.last_knockout == Knockout(today, was_mine=True)
    rig = at_the_circuit(home)
    assert "You have met 3 of 16. Rocco: you lead, 1 to 0." in rig.choose("Who's who")[0]
    assert "Vera: not met yet." in rig.press("end")[0]


def test_the_next_game_starts_with_what_was_seen(home):
    rig = Rig(home, typed=True, seed=None, name="Anna")
    known = after(record_of("easy"), 80)
    rig.files.profiles.keep(replace(known, career=regular()))
    rig.choose("Circuit")
    sit(rig)
    reads = " ".join(rig.press("i", "i", "i"))
    assert "Rocco. Calls everything." in reads
    assert "Too early" not in reads


def test_a_seeded_game_is_the_same_whatever_is_remembered(home):
    rig = at_the_circuit(home)
    rig.files.profiles.keep(replace(after(record_of("easy"), 40), career=regular()))
    sit(rig)
    assert {seat.habits.hands for seat in rig.table.view.table.seats} == {0}


def test_the_result_names_whoever_has_been_worked_out_in_the_game(home):
    rig = at_the_circuit(home, regular())
    nearly = Rival(sightings=CAST["rocco"].sightings - 1)
    rig.files.profiles.keep(replace(profile(rig), rivals={"rocco": nearly}))
    sit(rig)
    while rig.table.turn and "rocco" not in rivals.habits_known(profile(rig)):
        rig.press("r", "enter") if not rig.table.view.options.no_raise else rig.press("c")
    assert "Habit found out: Rocco." in shove_to_the_end(rig)
