import random
from itertools import combinations

import numpy as np
import pytest

from game.odds.bulk_ranking import key_of, strengths
from game.odds.equity import exact_equity
from game.poker.cards import DECK, parse_cards
from game.poker.ranking import strength


def test_bulk_ranking_agrees_with_the_rules():
    rng = random.Random(1)
    two_suits = [card for card in DECK if card % 4 < 2]
    hands = [rng.sample(pool, 7) for pool in (DECK, two_suits, DECK[:20]) for _ in range(8000)]
    keys = np.array([key_of(hand) for hand in hands])
    assert strengths(keys).tolist() == [strength(hand) for hand in hands]


def by_visiting_every_board(hands, board):
    unseen = [card for card in DECK if card not in board and not any(card in h for h in hands)]
    rest = np.array(list(combinations(unseen, 5 - len(board))), dtype=np.int8).astype(np.int64)
    boards = (1 << 16 * (rest & 3) + (rest >> 2)).sum(axis=1) + key_of(board)
    values = np.array([strengths(boards + key_of(hand)) for hand in hands])
    best = values == values.max(axis=0)
    return (best / best.sum(axis=0)).mean(axis=1)


def test_equity_is_that_of_visiting_every_board():
    rng = random.Random(2)
    for _ in range(150):
        pool = rng.choice([DECK, [card for card in DECK if card % 4 < 2]])
        cards = tuple(rng.sample(pool, 17))
        hands = [cards[at : at + 2] for at in range(0, 2 * rng.randint(2, 6), 2)]
        board = cards[12 : 12 + rng.choice((3, 4, 5))]
        assert exact_equity(hands, board) == pytest.approx(by_visiting_every_board(hands, board))


def test_equity_before_the_flop():
    hands = [parse_cards(text) for text in ("AsKs", "QhQd", "5s4s", "Ad2c", "9h8h", "QsJc")]
    assert exact_equity(hands) == pytest.approx(by_visiting_every_board(hands, ()))
    assert exact_equity(hands[:2]) == pytest.approx([0.46214, 0.53786], abs=1e-5)
