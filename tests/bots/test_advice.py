"""The coach's advice, checked against facts of poker that are worked out here."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest
from phevaluator import evaluate_cards

from game.bots.choices import Choice
from game.bots.coach import advise, estimate
from game.bots.reasons import reason_for
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.advice import Bet
from game.poker.cards import DECK, parse_cards
from game.poker.habits import Habits, Spot
from game.poker.setup import Standing
from game.poker.stakes import positions_for
from tests.bots.test_policy import random_decisions
from tests.support import game_of

TO_THE_RIVER = [CALL] * 6  # heads-up: a limp and five checks, which leave 40 chips in the pot


def view_after(actions, cards, board="", stacks=(2000, 2000), habits=()):
    """The view of the player to act, who holds ``cards``. The blinds are 10 and 20."""
    count = len(stacks)
    standing = Standing(1, stacks, (None,) * count, positions_for(1, stacks), habits)
    rehearsal, game = game_of(count, standing), game_of(count, standing)
    rehearsal.replay(DECK, actions)
    seat = rehearsal.hand.to_act
    mine, shared = parse_cards(cards), parse_cards(board)
    deck = [card for card in DECK if card not in mine + shared]
    at = 2 * rehearsal.hand.order.index(seat)
    deck[at:at] = mine
    deck[2 * count : 2 * count] = shared
    game.replay(tuple(deck), actions)
    return game.view(seat)


def share_against_any_hand(view):
    """The exact share of the pot on the river, by another library's ranking: lower is better."""
    board = view.table.board
    mine = evaluate_cards(*board, *view.cards)
    unseen = [card for card in DECK if card not in board + view.cards]
    theirs = [evaluate_cards(*board, *hand) for hand in combinations(unseen, 2)]
    return fmean(1 if mine < other else 0.5 if mine == other else 0 for other in theirs)


@pytest.mark.parametrize(
    ("bet", "stacks", "price"),
    [
        (20, (2000, 2000), 20 / 80),
        (40, (2000, 2000), 40 / 120),
        (200, (2000, 2000), 200 / 440),
        (500, (50, 2000), 30 / 100),  # the caller has 30 chips left, and can win only 30 of the bet
    ],
)
def test_the_price_is_the_call_over_the_pot_that_it_can_win(bet, stacks, price):
    advice = advise(view_after([*TO_THE_RIVER, raise_to(bet)], "Kd9d", "Ks8h5c3d2s", stacks))
    assert (advice.price, advice.standing_bet) == (pytest.approx(price), bet)


@pytest.mark.parametrize("cards", ["AsAd", "Kd9d", "8c7c", "3c4h", "QhJd", "7d6c"])
def test_against_a_player_who_only_ever_calls_the_chance_is_that_against_any_hand(cards):
    only_calls = Habits(counts=((0, 100_000, 0),) * len(Spot))  # enough to leave no doubt
    view = view_after(TO_THE_RIVER, cards, "Ks8h5c3d2s", habits=(only_calls, Habits()))
    assert estimate(view).chance == pytest.approx(share_against_any_hand(view), abs=0.01)
    # The solver never fully trusts a habit, so it gets a wider tolerance.
    assert advise(view).chance == pytest.approx(share_against_any_hand(view), abs=0.03)


@pytest.mark.parametrize(("cards", "known"), [("AsAd", 0.852), ("2s2d", 0.503), ("3s2d", 0.323)])
def test_against_an_all_in_blind_the_chance_is_the_well_known_one_against_any_hand(cards, known):
    assert advise(view_after([], cards, stacks=(2000, 20))).chance == pytest.approx(known, abs=0.01)


def test_checks_raise_the_chance_of_a_middling_hand_and_a_large_bet_lowers_it():
    checked_to = view_after([*TO_THE_RIVER, CALL], "8c7c", "Ks8h5c3d2s")
    bet_into = view_after([*TO_THE_RIVER, raise_to(80)], "8c7c", "Ks8h5c3d2s")
    exact = share_against_any_hand(checked_to)
    assert advise(bet_into).chance + 0.05 < exact < advise(checked_to).chance - 0.05


def test_the_nuts_raises_for_value():
    advice = advise(view_after([*TO_THE_RIVER, raise_to(40)], "AsKs", "QsJsTs4d2c"))
    assert (advice.action.kind, advice.reason) == ("raise", "value")
    assert advice.chance == pytest.approx(1)


def test_the_nuts_calls_an_all_in_for_the_price():
    advice = advise(view_after([*TO_THE_RIVER, raise_to(1980)], "AsKs", "QsJsTs4d2c"))
    assert (advice.action, advice.reason) == (CALL, "price")


def test_a_royal_flush_on_the_board_is_worth_half_the_pot_and_a_call():
    advice = advise(view_after([*TO_THE_RIVER, raise_to(40)], "3d2c", "AsKsQsJsTs", (60, 60)))
    assert (advice.action, advice.reason) == (CALL, "price")
    assert (advice.chance, advice.price) == pytest.approx((1 / 2, 1 / 3))


def test_a_hopeless_hand_folds_to_an_all_in():
    advice = advise(view_after([*TO_THE_RIVER, raise_to(1980)], "3d2c", "KsJh9c7d5s"))
    assert (advice.action, advice.reason) == (FOLD, "too-dear")
    assert advice.chance < 0.03  # The chance can be above 0, since the hand may tie with a bluff.


def test_a_hopeless_hand_takes_a_free_check_against_five_opponents():
    advice = advise(view_after([CALL] * 6, "3d2c", "KsQsJh", (2000,) * 6))
    assert (advice.action, advice.reason, advice.price) == (CALL, "no-bluff", 0)


def test_a_hopeless_hand_bluffs_a_player_who_folds_nine_times_in_ten():
    counts = tuple((180, 20, 0) if spot is Spot.FACING_BET_LATE else (0, 0, 0) for spot in Spot)
    habits = (Habits(), Habits(counts=counts))
    advice = advise(view_after([*TO_THE_RIVER, CALL], "3d2c", "KsJh9c7d5s", habits=habits))
    assert (advice.action.kind, advice.reason) == ("raise", "bluff")
    assert advice.folds > 0.75


def test_a_strong_hand_that_checks_to_the_raiser_is_a_trap():
    advice = advise(view_after([raise_to(60), CALL], "Kd9c", "Ks7h2c"))
    assert (advice.action, advice.reason) == (CALL, "trap")


@pytest.mark.parametrize(
    ("before", "cards", "kind", "reason"),
    [
        ([], "AsAd", "raise", "opening"),
        ([], "7s2d", "fold", "weak-start"),
        ([CALL, CALL, FOLD, FOLD], "9s7s", "call", "cheap-start"),  # The small blind pays 10.
        ([CALL, *[FOLD] * 4], "7s2d", "call", "free"),  # the big blind, after a limp
    ],
)
def test_advice_when_nobody_has_raised(before, cards, kind, reason):
    advice = estimate(view_after(before, cards, stacks=(2000,) * 6))
    assert (advice.action.kind, advice.reason) == (kind, reason)


@cache
def advised_views():
    views = [game.view(game.hand.to_act) for game in random_decisions(80)]
    return [(view, (estimate if at % 3 else advise)(view)) for at, view in enumerate(views)]


def price_from(view):
    """The call, over the chips that the caller could win, counted seat by seat."""
    cost = view.options.call_cost
    staked = view.me.invested + view.me.bet + cost
    return cost / (cost + sum(min(staked, seat.invested + seat.bet) for seat in view.table.seats))


@pytest.mark.slow
def test_advice_is_legal_and_quotes_the_numbers_on_the_table():
    for view, advice in advised_views():
        view.options.verify(advice.action)
        assert advice.action != FOLD or view.options.call_cost
        assert advice.price == pytest.approx(price_from(view))
        if all(view.table.seats[seat].all_in for seat in view.table.live if seat != view.seat):
            assert advice.action.kind != "raise"


@pytest.mark.slow
def test_what_a_reason_says_of_the_table_is_so():
    for view, advice in advised_views():
        table, reason = view.table, advice.reason
        first_in = not table.board and all(act.move.value != "raise" for act in table.history)
        costs_nothing = view.me.bet == table.price
        assert (reason in ("free", "trap", "showdown-value", "free-card", "no-bluff")) == (
            costs_nothing and advice.action == CALL
        )
        is_by_rank = reason in ("opening", "cheap-start", "weak-start", "push", "no-push")
        if first_in and reason in ("value", "crowd"):  # A call would have left next to nothing.
            assert advice.action.to == view.options.all_in_to
        elif view.options.can_raise:
            assert is_by_rank == (first_in and reason != "free")
        else:  # With nobody else to act, only the price is left to decide.
            assert not is_by_rank or (first_in and len(table.waiting) > 1)
        if reason in (
            "pressure",
            "bluff",
        ):  # "a bet takes the pot at once", so everyone must be able to fold
            assert not any(table.seats[seat].all_in for seat in table.live)
        if reason in ("price", "to-come"):  # both say that the hand wins often enough for the price
            assert advice.chance >= price_from(view)
        if reason in ("too-dear", "close-call"):
            assert advice.chance < price_from(view)
        if reason == "close-call" and advice.facts.caveat != "token":
            gap = 0.15 if advice.facts.is_solved else 0.06  # a solution counts later bets in full
            assert advice.chance == pytest.approx(price_from(view), abs=gap)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_call_that_would_leave_a_few_chips_becomes_an_all_in(level):
    view = view_after([raise_to(175)], "AcAd", stacks=(2000, 2000, 2000, 180, 2000))
    assert view.me.stack == 180
    assert advise(view, level).action == raise_to(180)


@pytest.mark.parametrize("others", [1, 3])
def test_a_good_hand_does_not_check_with_a_few_chips_behind(others):
    actions, stacks = [raise_to(175), *[CALL] * others], (180, *[2000] * others)
    while (view := view_after(actions, "AcAd", "5c7h3h", stacks)).seat:
        actions.append(CALL)
    advice = advise(view, "hard")
    assert (view.me.stack, advice.action) == (5, raise_to(5))
    assert advice.facts.bet.gain >= advice.facts.call_gain


def test_a_pocket_pair_is_not_called_a_bluff():
    view = view_after([CALL, CALL, raise_to(100)], "5d5c", stacks=(600,) * 5)
    facts = replace(advise(view).facts, bet=Bet(600, 10, 0.37, 0.7, 0.27))
    assert reason_for(view, Choice(raise_to(600), np.ones(1)), facts, 0.28) == "pressure"


@pytest.mark.parametrize(("bet_gain", "reason"), [(10, "free"), (2, "no-bluff")])
def test_a_bluff_is_said_to_fail_only_if_it_is_worth_less_than_a_check(bet_gain, reason):
    view = view_after([CALL] * 4, "Jc2d", "ThAs7hTc")
    facts = replace(estimate(view).facts, call_gain=10, bet=Bet(20, bet_gain, 0.17, 0.29, 0.2))
    assert reason_for(view, Choice(CALL, np.ones(1)), facts, 0.28) == reason


def test_no_chance_in_solved_advice_is_below_zero():
    for board in ("Kd7h2c", "QhJh4c", "8c5c2d", "AhAc6d", "Th6h3h", "Jc8d7c"):
        advice = advise(view_after([CALL] * 2, "9s9d", board, (1500, 1500)), "normal")
        assert min(advice.folds, advice.facts.bet.folds, advice.facts.bet.called) >= 0


@pytest.mark.parametrize(("cards", "kind"), [("5c5d", "call"), ("Kc6c", "call"), ("QcQd", "raise")])
def test_only_a_strong_hand_re_raises_a_crowd(cards, kind):
    view = view_after([raise_to(45), CALL, CALL, CALL], cards, stacks=(1500,) * 6)
    assert advise(view, "easy").action.kind == kind


def test_a_call_in_a_crowd_is_worth_about_what_its_chance_and_price_say():
    view = view_after([FOLD, CALL, raise_to(65), CALL, CALL, CALL], "Kc6c", stacks=(1500,) * 6)
    advice = advise(view, "normal")
    assert advice.action == CALL
    assert advice.chance == pytest.approx(0.175, abs=0.015)
    assert advice.price < advice.facts.worth <= 1.26 * advice.chance
