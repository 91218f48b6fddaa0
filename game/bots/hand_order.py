"""Orders the 1,326 hands by how much a player would like to hold each."""

from functools import lru_cache

import numpy as np

from game.bots.tuning import StartingHands
from game.odds.combos import CLASS_OF, COMBOS, Indices, Weights, share_above, without
from game.odds.contest import class_equity, contest_on
from game.poker.cards import Cards
from game.poker.house_rules import HouseRules

_WIDEST_GAP = 4  # two cards further apart than this cannot be in one straight


def best_first(board: Cards, rules: HouseRules, tuning: StartingHands) -> Indices:
    return _on_board(board, rules) if board else _before_flop(rules, tuning)


@lru_cache(maxsize=8)
def starting_ranks(rules: HouseRules, tuning: StartingHands) -> Weights:
    """For each starting hand, the share of all hands that are better."""
    return share_above(without(()), _before_flop(rules, tuning))


@lru_cache(maxsize=8)
def playability(tuning: StartingHands) -> Weights:
    """Each starting hand's bonus for making strong draws, which win more once there is betting."""
    gap = (COMBOS[:, 1] >> 2) - (COMBOS[:, 0] >> 2)
    suited = COMBOS[:, 0] & 3 == COMBOS[:, 1] & 3
    connected = tuning.connected_bonus * np.maximum(0, _WIDEST_GAP - gap)
    bonus = tuning.suited_bonus * suited + np.where(gap, connected, tuning.pair_bonus)
    return np.asarray(bonus, dtype=np.float32)


@lru_cache(maxsize=8)
def _before_flop(rules: HouseRules, tuning: StartingHands) -> Indices:
    against_any = class_equity(rules.hole_kicker)[:, CLASS_OF].mean(axis=1)[CLASS_OF]
    decent = (against_any > np.quantile(against_any, tuning.decent_above)).astype(np.float32)
    against_decent = contest_on((), rules).wins((), decent)[0]
    equity = tuning.decent_weight * against_decent + (1 - tuning.decent_weight) * against_any
    return np.argsort(-(equity + playability(tuning)), kind="stable")


@lru_cache(maxsize=3)
def _on_board(board: Cards, rules: HouseRules) -> Indices:
    contest = contest_on(board, rules)
    shares = contest.wins((), contest.possible)
    # Cubing favours a draw, which ends up strong or worthless, over a middling hand.
    return np.argsort(-contest.average((), shares * shares * shares), kind="stable")
