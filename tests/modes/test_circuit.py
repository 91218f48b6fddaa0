import os
import shutil
from dataclasses import replace

import pytest

from game.draw.kit.theme import load_theme
from game.histories.hand_file import each_hand
from game.modes import circuit
from game.modes.circuit import ROOMS, TROPHIES
from game.poker.actions import CALL
from game.storage.profiles import Career, Profile
from game.ui.table.table_screen import TableScreen
from game.words.catalogue import Words
from game.words.languages import available_languages
from tools.rig import Rig

WINNING_SEED, LOSING_SEED = 5, 1


@pytest.fixture(autouse=True)
def bots_that_always_call(monkeypatch):
    """So that the cards alone decide, however the bots change."""
    monkeypatch.setattr("game.bots.policy.decide", lambda *_: CALL)


def at_the_circuit(home, career=None, seed=LOSING_SEED):
    rig = Rig(home, typed=True, seed=seed, name="Anna", odds=False, coach=False)
    if career:
        rig.files.profiles.keep(Profile("Anna", career=career))
    rig.choose("Circuit")
    return rig


def profile(rig):
    return rig.files.profiles.find("Anna", pytest.fail)


def shove_to_the_end(rig):
    while isinstance(rig.app.top, TableScreen):
        rig.press("a")
    return rig.app.top.page.intro


def test_the_rooms_rise_and_each_has_its_own_colours_and_regulars():
    rooms = list(ROOMS.values())
    assert [room.buy_in for room in rooms] == sorted({room.buy_in for room in rooms})
    assert len({load_theme("night", name).felt for name in ROOMS}) == 5
    regulars = [name for room in rooms for name in room.regulars]
    assert len(set(regulars)) == len(regulars)
    assert rooms[-1].regulars == ("vera",)


@pytest.mark.parametrize("room", ROOMS.values(), ids=ROOMS)
def test_the_prizes_are_the_buy_ins(room):
    seats = len(room.regulars) + 1
    for places in (list(range(1, seats + 1)), [1, *[2] * (seats - 1)]):
        paid = sum(room.prize(place, places) for place in places)
        assert 0 <= seats * room.buy_in - paid < seats


@pytest.mark.parametrize("language", available_languages())
def test_every_room_and_trophy_has_words(language):
    words = Words(language)
    keys = [f"room-{name}" for name in ROOMS] + [f"trophy-{name}" for name in TROPHIES]
    keys += [f"trophy-{name}-for" for name in TROPHIES if name not in ROOMS]
    assert [key for key in keys if not words.has(key)] == []


def test_the_circuit_asks_for_a_name_and_keeps_what_was_played_without_one(home):
    rig = Rig(home, typed=True, seed=3)
    rig.press("enter", "f", "esc")
    rig.choose("Leave for the title menu")
    rig.choose("Circuit")
    assert rig.press("enter") == ["A name is needed here."]
    rig.app.submit_line("Anna", "")
    assert rig.said[-1].startswith(
        "Circuit. Anna, your bankroll is 500 chips. The Cellar: buy-in 100."
    )
    assert profile(rig).hands >= 1


def test_a_win_pays_opens_the_next_room_and_enters_the_tables(home):
    rig = at_the_circuit(home, seed=WINNING_SEED)
    assert rig.choose("The Harbour Bar") == ["Win at The Cellar to open it."]
    rig.choose("The Cellar")
    assert profile(rig).career.bankroll == 400
    outcome = shove_to_the_end(rig)
    assert (
        "Your prize is 280 chips. Your bankroll is 680 chips. New trophies: In the black" in outcome
    )
    rig.choose("Back to the Circuit")
    rig.choose("High scores")
    assert ("Anna", "680") in [(item.label, item.value) for item in rig.app.top.page.items]
    rig.press("esc")
    assert rig.choose("The Harbour Bar")[0] == "The Harbour Bar."


def test_the_first_room_is_free_to_a_player_who_is_broke(home):
    rig = at_the_circuit(home, Career(bankroll=30, wins={"cellar": 1}), WINNING_SEED)
    assert "The Cellar: free." in rig.said[-1]
    assert rig.choose("The Harbour Bar")[0].startswith("The buy-in is 250, and your bankroll is 30")
    rig.choose("The Cellar")
    assert "Your bankroll is 310 chips." in shove_to_the_end(rig)
    assert "comeback" in circuit.trophies_won(profile(rig).career)


def test_giving_a_game_up_loses_its_buy_in(home):
    at_the_circuit(home).choose("The Cellar")
    rig = at_the_circuit(home)
    assert rig.choose("The Cellar")[0].startswith("You have a Circuit game under way.")
    rig.choose("Your unfinished game")
    rig.choose("Give up this game, and its buy-in")
    rig.choose("The Cellar")
    assert profile(rig).career.bankroll == 300


def test_a_copy_of_a_finished_game_is_not_paid_again(home, tmp_path):
    rig = at_the_circuit(home, seed=WINNING_SEED)
    rig.choose("The Cellar")
    shutil.copytree(home / "saves", tmp_path / "copy")
    shove_to_the_end(rig)
    shutil.copytree(tmp_path / "copy", home / "saves", dirs_exist_ok=True)
    again = Rig(home, typed=True)
    again.press("enter")
    shove_to_the_end(again)
    assert profile(again) == profile(rig)


def test_no_buy_in_is_taken_for_a_game_that_cannot_be_saved(home):
    rig = at_the_circuit(home, Career())
    (home / "saves").write_text("in the way")
    assert rig.choose("The Cellar")[0].startswith("Cannot write")
    assert profile(rig).career == Career()


class Killed(BaseException):
    pass


@pytest.mark.parametrize("seed", [WINNING_SEED, LOSING_SEED])
def test_a_kill_at_any_write_ends_in_the_same_bankroll_and_history(tmp_path, monkeypatch, seed):
    countdown = [0]

    def deadly(operation):
        def run(*arguments, **options):
            countdown[0] -= 1
            if countdown[0] == 0:
                raise Killed
            return operation(*arguments, **options)

        return run

    monkeypatch.setattr(os, "fsync", deadly(lambda _: None))
    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, deadly(getattr(os, name)))

    def outcome(kill_at):
        home = tmp_path / str(kill_at)
        rig = at_the_circuit(home, Career(), seed)
        countdown[0] = kill_at
        try:
            rig.choose("The Cellar")
            shove_to_the_end(rig)
        except Killed:
            rig = Rig(home, typed=True)
            if rig.files.saves.names():
                rig.choose("Continue")
                if isinstance(rig.app.top, TableScreen) or "Cellar" in rig.said[-1]:
                    shove_to_the_end(rig)
        hands = [hand["actions"] for file in home.glob("histories/*") for hand in each_hand(file)]
        assert rig.files.saves.names() == []
        return replace(profile(rig), counted={}), hands

    unbroken, writes = outcome(0), -countdown[0]
    never_begun = Profile("Anna"), []
    outcomes = [outcome(kill_at) for kill_at in range(1, writes + 1)]
    before_paying = outcomes.count(never_begun)
    assert before_paying < 6 < writes
    assert outcomes[before_paying:] == [unbroken] * (writes - before_paying)
