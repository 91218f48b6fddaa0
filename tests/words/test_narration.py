import random
from dataclasses import replace

import pytest

from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import parse_cards
from game.words import naming, summaries
from game.words.catalogue import Words
from tests.rigs.rig import Rig
from tests.rigs.staging import SIX, set_hand, shove
from tests.words.listener import Listener, TerseListener
from tools.benchmarks.words import words_per_hand


@pytest.mark.parametrize("seats", [2, 3, 6, 10])
@pytest.mark.slow
def test_the_brief_lines_alone_rebuild_every_bet_pot_board_and_stack(home, seats):
    checks = 0
    for seed in range(8):
        settings = {"seats": seats, "antes": seed % 2 == 1, "hands_per_level": 3}
        rig = Rig(home, seed=seed, typed=True, verbosity="brief", **settings)
        rig.games.start_quick()
        table, listener, rng, heard = rig.table, Listener(), random.Random(seed), 0
        while rig.app.top is table:
            rig.settle()
            for line in rig.said[heard:]:
                listener.hear(line)
            heard = len(rig.said)
            view = table.view
            seats_by_name = {(seat.player.name or "you").lower(): seat for seat in view.table.seats}
            assert listener.stacks == {name: seat.stack for name, seat in seats_by_name.items()}
            for name, seat in seats_by_name.items():
                assert listener.bets.get(name, 0) == seat.bet
            assert listener.pot + sum(listener.bets.values()) == view.table.total_pot
            assert (listener.board, listener.cards) == (view.table.board, view.cards)
            checks += 1
            if table.turn:
                raising = view.options.can_raise and rng.random() < 0.15
                rig.app.submit_line(f"r {view.options.min_raise_to}" if raising else "c", "c")
    assert checks > 60


@pytest.mark.parametrize("seats", [2, 3, 6, 10])
@pytest.mark.slow
def test_the_terse_lines_and_their_cues_rebuild_the_table(home, seats):
    checks = 0
    for seed in range(6):
        settings = {"seats": seats, "antes": seed % 2 == 1, "after_fold": "everything"}
        # The rig has no voice, and its captions would otherwise wait for the cards to turn.
        settings["reduced_motion"] = True
        rig = Rig(home, seed=seed, verbosity="terse", tutorial_offered=True, **settings)
        listener, rng = TerseListener(), random.Random(seed)
        rig.ui.front.sounds.play = listener.hear_cue
        rig.ui.front.log = lambda kind, text, _, ear=listener: (
            ear.hear(text) if kind == "speech" else None
        )
        rig.games.start_quick()
        table = rig.table
        rig.settle()
        while rig.app.top is table and table.view.table.hand_number < 12:
            view = table.view
            seats_by_name = {(seat.player.name or "you").lower(): seat for seat in view.table.seats}
            assert listener.stacks == {name: seat.stack for name, seat in seats_by_name.items()}
            assert listener.live == {name for name, seat in seats_by_name.items() if seat.live}
            assert all(listener.bets.get(name, 0) == s.bet for name, s in seats_by_name.items())
            assert listener.pot + sum(listener.bets.values()) == view.table.total_pot
            assert sorted(listener.board) == sorted(view.table.board)
            assert sorted(listener.cards) == sorted(view.cards)
            checks += 1
            roll, options = rng.random(), view.options
            is_dear = options.call_cost > view.me.stack // 4
            action = FOLD if is_dear or (roll < 0.1 and options.call_cost) else CALL
            table.act(
                0, raise_to(options.min_raise_to) if roll > 0.85 and options.can_raise else action
            )
            rig.settle()
    assert checks > 100


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize(("verbosity", "most"), [("terse", 45), ("brief", 68), ("normal", 100)])
@pytest.mark.slow
def test_few_words(language, verbosity, most):
    assert 25 < words_per_hand(language, verbosity, games=12) <= most


def first_hand(rig, *keys):
    rig.press(*keys)
    return [entry.text for entry in rig.log if entry.kind == "speech" and entry.hand == 1]


def test_an_all_in_is_told_as_a_story(home):
    rig = Rig(home, typed=True, table_talk=False)
    set_hand(rig, [900, 500], "QsQd AhKh  7h2c9s Kd 5c", lambda view: CALL)
    assert first_hand(rig, "a")[4:] == [
        "You raise all-in, to 900.",
        "Ada calls all-in, 500.",
        "400 back to you.",
        "You show ace of hearts, king of hearts.",
        "Ada shows queen of spades, queen of diamonds.",
        "Ada leads, with a pair of queens.",
        "To win: Ada 54, you 46 percent.",
        "Flop: seven of hearts, two of clubs, nine of spades.",
        "Ada still leads.",
        "To win: Ada 72, you 28 percent.",
        "6 outs for you: an ace or a king.",
        "Turn: king of diamonds.",
        "You lead, with a pair of kings.",
        "To win: you 95, Ada 5 percent.",
        "2 outs for Ada: a queen.",
        "River: five of clubs.",
        "You win 1000 with a pair of kings.",
        "Ada is out in second place.",
        "You win the tournament!",
    ]


def test_a_kicker_that_beat_me_is_named(home):
    rig = Rig(home, typed=True)
    set_hand(rig, [900, 900], "AcQs AhJh  6s2h2s As 7h", lambda view: CALL)
    assert "Ada wins 40 with two pair, aces and twos, queen kicker." in first_hand(rig, *"cccc")


def test_folds_are_joined_and_side_pots_say_who_can_win_them(home):
    rig = Rig(home, typed=True)
    set_hand(
        rig,
        [900, 900, 900, 100, 900, 900],
        SIX,
        lambda v: FOLD if v.seat > 3 else shove(v) if v.seat == 3 else CALL,
    )
    assert "Dante and Felix fold." in first_hand(rig, "c")
    set_hand(rig, [900, 100, 300], "9c9d 7s2d AhKh", shove)
    rig.press("c")
    assert rig.press("p") == [
        "Pot 420. Main pot, 220: Ada, Bruno and you. Side pot, 200: Bruno and you."
    ]
    assert rig.press("shift+s") == ["You 880, Ada all-in, Bruno all-in."]


def test_a_blind_rise_is_announced_after_i_fold(home):
    rig = Rig(home, typed=True, hands_per_level=1)
    rig.games.start_quick()
    assert "Blinds up: 15 and 30." in rig.press("f")


@pytest.mark.parametrize(
    ("language", "cards", "said"),
    [
        ("en", "8dJd", "jack eight diamonds"),
        ("en", "AsKsKd", "king spades, king diamonds, ace spades"),
        ("fr", "8hTh", "dix et huit cœur"),
    ],
)
def test_terse_names_a_pair_first_and_then_the_highest_card(language, cards, said):
    assert naming.dealt_names(Words(language, "terse"), parse_cards(cards)) == said


def test_a_place_that_i_share_is_said_to_be_shared(home):
    rig = Rig(home, seats=3)
    rig.press("enter")
    view = rig.table.view
    seats = [
        replace(seat, place=place) for seat, place in zip(view.table.seats, (2, 2, 1), strict=True)
    ]
    view = replace(view, table=replace(view.table, seats=tuple(seats)))
    shared = f"That place is shared with {seats[1].player.name}."
    assert summaries.result(rig.words, view, [0]).endswith(shared)


def test_a_win_with_the_boards_pair_names_the_kicker_though_the_losers_muck(home):
    rig = Rig(home, typed=True, table_talk=False)
    set_hand(rig, [500, 500, 500], "AsKd 9c5d 4c3d  2c2d7s Jh Th", lambda view: CALL)
    won = [line for line in first_hand(rig, "c", "c", "c", "c") if " win" in line]
    assert won == ["Ada wins 60 with a pair of twos on the board, ace kicker."]
