"""How a bot shops: at random, or by trying each purchase on a sample of typical hands."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from game.arcade import shop
from game.arcade.charms import CHARMS
from game.arcade.facts import HandFacts
from game.arcade.route import STOPS
from game.arcade.run import SLEEVE, Door, Offer, Outcome, Run, UseResult
from game.arcade.scoring import USUAL_TERMS, score_hand, terms_of
from game.poker.cards import shuffled_deck
from game.poker.ranking import best_hand, improves_on
from game.poker.setup import random_stream

_A_TABLE: tuple[Outcome, ...] = ("won", "folded", "won", "lost", "won", "won")
_SAMPLE_TABLES, _HANDS_A_TABLE = 6, len(_A_TABLE)
_COIN = 0.035  # A coin is worth this much in the logarithm of the score, while shops lie ahead.
_SWAP = 0.06  # So is one more swap at each table.
_MOST_REROLLS = 4


def shop_at_random(run: Run, seed: int) -> Run:
    """Buy whatever can be bought, in a random order."""
    rng = random_stream(seed, "shopper", run.table, run.misses)
    for offer in rng.sample(run.stock, len(run.stock)):
        if not shop.obstacle_to(offer, run):
            run = shop.bought(run, offer)
    return run


@cache
def _typical_hands() -> list[tuple[HandFacts, bool]]:
    """Return hands with the rates of an expert's play, each with whether it had a swap."""
    rng, hands = random_stream(0, "typical hands"), []
    for at in range(_SAMPLE_TABLES * _HANDS_A_TABLE):
        is_showdown, has_swapped = rng.random() < 0.45, rng.random() < 0.45
        deck, size = shuffled_deck(rng), 5 if is_showdown else rng.choice((3, 3, 4, 5))
        board, rest = deck[:size], deck[size:]
        # A winning hand is the best of a few.
        tries = [rest[2 * n : 2 * n + 2] for n in range(3 if is_showdown else 2)]
        cards = max(tries, key=lambda cards: best_hand(board + cards).strength)
        made = best_hand(board + cards)
        facts = HandFacts(
            _A_TABLE[at % _HANDS_A_TABLE],
            round(rng.lognormvariate(5 if is_showdown else 4, 0.7)),
            *(cards, board, made.cards, made.category, improves_on(board, cards), is_showdown),
            is_all_in=is_showdown and rng.random() < 0.15,
            checks=rng.choice((0, 1, 1, 2) if is_showdown else (0, 0, 1)),
            big_bets=rng.choice((0, 1, 1, 2)),
            has_called=rng.random() < (0.45 if is_showdown else 0.1),
            was_called=rng.random() < (0.65 if is_showdown else 0.2),
            is_bluff=not is_showdown and rng.random() < 0.25,
        )
        hands.append((facts, has_swapped))
    return hands


def build_strength(run: Run) -> float:
    """Return the logarithm of what the run would score at a typical table still to come."""
    terms, hands = terms_of(run), _typical_hands()
    tables_left = max(1, len(STOPS) - run.cleared)
    start = replace(run, route=((Door(),),) * run.table, hands=terms.hands)
    now, logs = start, []
    for table in range(_SAMPLE_TABLES):
        # Growth is counted only for as many tables as the run has left.
        now = now if table % tables_left else start
        now = replace(now, points=0, hands_played=1, swaps=terms.swaps, wins=())
        first = table * _HANDS_A_TABLE
        for at, (facts, has_swapped) in enumerate(hands[first : first + _HANDS_A_TABLE]):
            now = score_hand(_with_uses(now, has_swapped, at), facts).run
        logs.append(math.log(now.points + 1))
    earned = max(0, now.coins - run.coins) if tables_left > 1 else 0
    allowances = math.log(max(terms.hands, 1) / USUAL_TERMS.hands) + _SWAP * terms.swaps
    return sum(logs) / len(logs) + allowances + _COIN * earned


def _with_uses(run: Run, has_swapped: bool, at: int) -> Run:
    names = [held.name for held in run.charms if CHARMS[held.name].power and at == 2]
    names += [SLEEVE] * (has_swapped and run.swaps > 0)
    uses = tuple(UseResult(name, "nothing") for name in names)
    return replace(run, uses=uses, swaps=run.swaps - names.count(SLEEVE))


def _ways_to_buy(run: Run, offer: Offer) -> Iterator[Run]:
    is_full = shop.obstacle_to(offer, run) == "room"
    for each in [shop.sold(run, at) for at in range(len(run.charms))] if is_full else [run]:
        if not shop.obstacle_to(offer, each):
            yield shop.bought(each, offer)


def shop_well(run: Run, seed: int, is_allowed: Callable[[Offer], bool] = lambda offer: True) -> Run:
    """Keep making the purchase that adds most for its price, and reroll when none is worthwhile."""
    coin = _COIN if run.cleared < len(STOPS) - 1 else 0.002

    def worth(each: Run) -> float:
        return build_strength(each) + coin * each.coins

    while True:
        ways = [way for offer in filter(is_allowed, run.stock) for way in _ways_to_buy(run, offer)]
        best = max([run, *ways], key=worth)
        if best is not run:
            run = best if best.charms == run.charms else _best_order(best)
        elif run.rerolls < _MOST_REROLLS and run.coins >= shop.reroll_price(run) + 4:
            run = shop.rerolled(run, seed)
        else:
            return run


def _best_order(run: Run) -> Run:
    """Return the run with its last charm moved to wherever it scores most."""
    last = len(run.charms) - 1
    return max((shop.moved(run, last, to) for to in range(last, -1, -1)), key=build_strength)
