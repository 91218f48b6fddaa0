import random
from itertools import combinations, pairwise

import numpy as np
import pytest

from game.odds.bulk_ranking import CARD_KEYS, key_of, strengths
from game.odds.combos import COMBO_KEYS, COMBOS, combo_index, places_on, without
from game.odds.equity import exact_equity
from game.odds.holdings import outs
from game.odds.range_equity import range_equity_on
from game.poker.cards import DECK, parse_cards
from game.poker.ranking import CATEGORY_SHIFT, strength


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


def test_ranking_every_hand_on_a_board_agrees_with_the_rules():
    rng = random.Random(3)
    boards = [tuple(rng.sample(pool, 5)) for pool in (DECK, DECK[::2], DECK[::4]) for _ in range(8)]
    for board, places in zip(boards, places_on(np.array(boards)), strict=True):
        fits = without(board) > 0
        pairs = sorted(
            set(zip(strengths(COMBO_KEYS[fits] + key_of(board)), places[fits], strict=True))
        )
        assert all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(pairs))


@pytest.mark.parametrize(
    ("board", "error"), [("", 0.02), ("Qs7h2s", 0.04), ("Qs7h2s9d", 0.01), ("Qs7h2s9d3c", 1e-5)]
)
def test_equity_against_a_range_is_close_to_the_exact_average(board, error):
    mine, cards = parse_cards("AsKs"), parse_cards(board)
    theirs = [parse_cards(text) for text in ("QhQd", "JhTh", "AdKc", "8c8d")]
    weights = np.zeros(1326, dtype=np.float32)
    weights[[combo_index(hand) for hand in theirs]] = 1
    range_equity = range_equity_on(cards)
    estimate = range_equity.average(mine, range_equity.wins(mine, weights))[0]
    assert estimate == pytest.approx(
        np.mean([exact_equity([mine, h], cards)[0] for h in theirs]), abs=error
    )


@pytest.mark.parametrize(
    ("cards", "board", "count"),
    [("8c8d", "Ks7h2s", 2), ("9c8d", "Ts7h2s", 14), ("AsKs", "Qs7h2s9d", 15), ("AsKs", "", 0)],
)
def test_outs_leave_out_cards_that_only_help_the_board(cards, board, count):
    assert len(outs(parse_cards(cards), parse_cards(board))) == count


def test_dead_cards_cannot_come():
    hands, board = [parse_cards("AsAh"), parse_cards("KsKh")], parse_cards("2c7d9h3s")
    assert exact_equity(hands, board)[1] == pytest.approx(2 / 44)
    assert exact_equity(hands, board, dead=parse_cards("KdQd"))[1] == pytest.approx(1 / 42)


@pytest.mark.slow
def test_all_133_784_560_seven_card_hands_give_the_known_totals():
    fives = np.array(list(combinations(range(52), 5)), dtype=np.int8)
    keys, totals = CARD_KEYS[fives].sum(axis=1), np.zeros(9, dtype=np.int64)
    for first, second in combinations(range(47), 2):
        for start in range(int(np.searchsorted(fives[:, 0], second + 1)), len(keys), 50_000):
            values = strengths(keys[start : start + 50_000] + CARD_KEYS[first] + CARD_KEYS[second])
            totals += np.bincount(values >> CATEGORY_SHIFT, minlength=9)
    up_to_straights = [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020]
    assert totals.tolist() == [*up_to_straights, 4_047_644, 3_473_184, 224_848, 41_584]


@pytest.mark.parametrize("board", ["", "Qs7s2s", "Qs7h2s9d", "Qs7h2s9d3s"])
def test_every_hand_at_once_wins_what_each_wins_alone(board):
    range_equity = range_equity_on(parse_cards(board))
    weights = np.random.default_rng(1).random(len(COMBOS), "f4") ** 9 * range_equity.possible
    together = range_equity.average((), range_equity.wins((), weights))
    for hand in np.flatnonzero(range_equity.possible)[::17]:
        cards = tuple(COMBOS[hand].tolist())
        alone = range_equity.average(cards, range_equity.wins(cards, weights))[0]
        assert together[hand] == pytest.approx(alone, abs=1e-5)
