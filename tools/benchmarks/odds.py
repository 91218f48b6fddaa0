"""Exact equity beside eval7's sampling, and the count of all 133,784,560 seven-card hands."""

import time
from itertools import combinations

import numpy as np

from game.odds.bulk_ranking import CARD_KEYS, strengths
from game.odds.equity import exact_equity
from game.poker.cards import parse_cards
from game.poker.ranking import CATEGORY_SHIFT

BOARDS = 1_712_304
KNOWN_TOTALS = [
    23_294_460,
    58_627_800,
    31_433_400,
    6_461_620,
    6_180_020,
    4_047_644,
    3_473_184,
    224_848,
    41_584,
]


def seven_card_totals() -> list[int]:
    fives = np.array(list(combinations(range(52), 5)), dtype=np.int8)
    keys, totals = CARD_KEYS[fives].sum(axis=1), np.zeros(9, dtype=np.int64)
    for first, second in combinations(range(47), 2):
        for start in range(int(np.searchsorted(fives[:, 0], second + 1)), len(keys), 50_000):
            values = strengths(keys[start : start + 50_000] + CARD_KEYS[first] + CARD_KEYS[second])
            totals += np.bincount(values >> CATEGORY_SHIFT, minlength=9)
    return [int(total) for total in totals]


def report() -> None:
    start = time.perf_counter()
    exact_equity([parse_cards("AsKs"), parse_cards("QhJh")])
    ours = time.perf_counter() - start
    try:
        import eval7
    except ImportError:
        print(f"exact equity: {1000 * ours:.0f} ms; install eval7 to compare")
    else:
        mine, theirs = [eval7.Card("As"), eval7.Card("Ks")], eval7.HandRange("QhJh")
        start = time.perf_counter()
        eval7.py_hand_vs_range_monte_carlo(mine, theirs, [], BOARDS)
        peer = time.perf_counter() - start
        print(f"exact equity, first call: {1000 * ours:.0f} ms, {peer / ours:.1f} times", end=" ")
        print(f"as fast as eval7 samples as many boards, {1000 * peer:.0f} ms (goal 3)")
    if (totals := seven_card_totals()) != KNOWN_TOTALS:
        raise SystemExit(f"the seven-card totals are wrong: {totals}")
    print(f"all {sum(totals):,} seven-card hands give the known totals")
