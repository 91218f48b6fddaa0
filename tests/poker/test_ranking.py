import random
from collections import Counter
from itertools import combinations

import pytest
from phevaluator import evaluate_cards

from game.poker.cards import DECK, parse_cards
from game.poker.ranking import Category, best_hand, category_of, deciding_kicker, strength


def test_all_five_card_hands_give_the_known_totals():
    hands_by_class = Counter(map(strength, combinations(DECK, 5)))
    totals = Counter()
    for value, count in hands_by_class.items():
        totals[category_of(value)] += count
    assert len(hands_by_class) == 7462
    assert [totals[category] for category in Category] == [
        *(1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40)
    ]


def test_seven_card_order_agrees_with_phevaluator():
    rng = random.Random(1)
    hands = (rng.sample(DECK, 7) for _ in range(200_000))
    pairs = sorted({(strength(hand), evaluate_cards(*hand)) for hand in hands})
    ours, theirs = zip(*pairs, strict=True)
    assert len(set(ours)) == len(set(theirs)) == len(pairs) > 4000
    assert list(theirs) == sorted(theirs, reverse=True)


def test_the_five_cards_named_make_the_hand():
    rng = random.Random(2)
    for _ in range(10_000):
        cards = rng.sample(DECK, 7)
        hand = best_hand(cards)
        assert len(set(hand.cards) & set(cards)) == 5
        assert strength(hand.cards) == hand.strength


@pytest.mark.parametrize(
    ("better", "worse", "kicker"),
    [
        ("ThTsTdJcJh", "9h9s9dKcKh", None),
        ("2c2d2h5s7d", "AcAdKhKs7d", None),
        ("2c3d4h5s6d", "Ac2d3h4s5d", None),
        ("ThTsTdJcJh", "ThTsTd9c9h", None),
        ("AcAdKh5s3d", "AhAsQh5c3c", 13),
        ("AcAdKh5s3d", "AhAsKc5c2c", 3),
        ("KhJhTh8h3h", "KhJhTh6h3h", 8),
    ],
)
def test_the_kicker_is_named_only_when_it_decided(better, worse, kicker):
    winner, loser = strength(parse_cards(better)), strength(parse_cards(worse))
    assert winner > loser
    assert deciding_kicker(winner, loser) == kicker
