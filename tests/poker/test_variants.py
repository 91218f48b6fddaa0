"""Pot-limit, and the three rules that change the deal."""

import random
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pokerkit import Automation, BettingStructure, Mode, NoLimitTexasHoldem

from game.bots import coach, coach_odds
from game.bots.policy import decide
from game.bots.style import LEVELS
from game.poker import events
from game.poker.actions import CALL, IllegalActionError, Rule, raise_to
from game.poker.cards import stacked_deck
from game.poker.events import Street
from game.poker.house_rules import HouseRules
from game.poker.setup import Standing
from game.poker.stakes import Stakes, positions_for
from tests.support import game_of, random_action

VARIANTS = ("pot_limit", "bomb_pot", "open_card", "dark_river")


def start(rule, stacks=(800, 800, 800), cards="", seed=1):
    stacks, stakes = tuple(stacks), Stakes(10, 20, 40 * (rule == "bomb_pot"))
    positions = positions_for(min(2, len(stacks) - 1), stacks)
    standing = Standing(1, stacks, (None,) * len(stacks), positions)
    game = game_of(
        len(stacks), standing, rules=HouseRules(**{rule: True}), stakes=stakes, seed=seed
    )
    return game, game.start_hand(stacked_deck(cards) if cards else ())


def test_a_raise_is_limited_to_the_pot_after_the_call():
    game, _ = start("pot_limit")
    assert game.hand.options.max_raise_to == 70
    with pytest.raises(IllegalActionError) as refusal:
        game.act(0, raise_to(71))
    assert refusal.value.rule is Rule.OVER_POT
    game.act(0, raise_to(70))
    assert game.hand.options.max_raise_to == 230


class PotLimitHoldem(NoLimitTexasHoldem):
    betting_structure = BettingStructure.POT_LIMIT


@pytest.mark.parametrize("seed", range(40))
def test_pokerkit_allows_the_same_largest_raise(seed):
    game, _ = start("pot_limit", (3000,) * 4, seed=seed)
    rng, dealt = random.Random(seed), tuple(Automation)
    state = PotLimitHoldem.create_state(dealt, True, 0, (10, 20), 20, 3000, 4, mode=Mode.CASH_GAME)
    while options := game.hand.options:
        if options.is_capped:
            assert options.max_raise_to == state.max_completion_betting_or_raising_to_amount
        action = random_action(options, rng)
        game.act(game.hand.to_act, action)
        with warnings.catch_warnings(action="ignore"):
            if action.kind == "raise":
                state.complete_bet_or_raise_to(action.to)
            else:
                state.fold() if action.kind == "fold" else state.check_or_call()


def test_a_bomb_pot_has_no_blinds_and_starts_on_the_flop():
    game, table_events = start("bomb_pot")
    table = game.snapshot()
    assert not any(
        isinstance(table_event.event, events.BlindsPosted) for table_event in table_events
    )
    assert (table.street, table.total_pot, table.to_act, table.price) == (Street.FLOP, 120, 1, 0)


def test_an_open_card_is_one_card_and_the_odds_allow_for_it():
    def chance(rule, cards):
        game, _ = start(rule, (800, 800), cards)
        assert [len(seat.exposed) for seat in game.snapshot().seats] == [rule == "open_card"] * 2
        return coach_odds.chance_of_winning(game.view(0))

    facing_an_ace, facing_a_two = "As9d KsQd", "2s9d KsQd"
    assert chance("open_card", facing_an_ace) < 0.45 < 0.6 < chance("open_card", facing_a_two)
    assert chance("pot_limit", facing_an_ace) == chance("pot_limit", facing_a_two)


def test_a_dark_river_is_bet_unseen_and_then_decides_the_hand():
    game, table_events = start("dark_river", (800, 800), "2s2d KsKd  9h8c4d 3h 2c")
    while game.hand.to_act is not None:
        assert len(game.view(0).table.board) < 5
        table_events += game.act(game.hand.to_act, CALL)
    dealt = [b.event for b in table_events if isinstance(b.event, events.BoardDealt)]
    assert [(each.street, len(each.cards)) for each in dealt[-2:]] == [(3, 0), (3, 1)]
    assert [act.street for act in game.hand.history].count(Street.RIVER) == 2
    assert game.stacks == [780, 820]


@settings(max_examples=120)
@given(
    st.sampled_from(VARIANTS),
    st.lists(st.one_of(st.integers(1, 60), st.integers(60, 2000)), min_size=2, max_size=4),
    st.integers(0, 10**6),
)
def test_every_variant_ends_conserves_chips_and_suits_the_bots(rule, stacks, seed):
    game, _ = start(rule, stacks, seed=seed)
    rng = random.Random(seed)
    while (seat := game.hand.to_act) is not None:
        view = game.view(seat)
        view.options.verify(coach.advise(view).action)
        assert 0 <= coach_odds.chance_of_winning(view) <= 1.0001
        by_bot = decide(view, rng, LEVELS["expert"])
        game.act(seat, rng.choice([by_bot, random_action(view.options, rng)]))
    assert game.hand_is_over
    assert sum(game.stacks) == sum(stacks)
    assert len(game.hand.live) == 1 or len(game.hand.board) == 5
