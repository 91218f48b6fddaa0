"""How a bot shops: at random, or by trying each purchase on a sample of typical hands."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Literal

from game.arcade import shop
from game.arcade.charms import CHARMS, Rarity
from game.arcade.facts import HandFacts
from game.arcade.route import STOPS
from game.arcade.run import SLEEVE, Door, Offer, Outcome, Run, UseResult
from game.arcade.scoring import USUAL_TERMS, score_hand, terms_of
from game.poker.cards import shuffled_deck
from game.poker.events import Street
from game.poker.ranking import best_hand, improves_on
from game.poker.setup import random_stream

_A_TABLE: tuple[Outcome, ...] = ("won", "folded", "won", "lost", "won", "won")
_SAMPLE_TABLES, _HANDS_A_TABLE = 6, len(_A_TABLE)
_HAND_WITH_POWERS = 2  # Every power is used in this hand of a sample table, which is a win.
_COIN = 0.035  # A coin is worth this much in the logarithm of the score, while shops lie ahead.
_SWAP = 0.06  # So is one more swap at each table.
_LAST_COIN = 0.002
_MOST_REROLLS = 4

Purchase = tuple[Offer, int | None]  # an offer, and the place of any charm sold to make room
Liking = Callable[[Run], float]  # This is added to a build's strength, to steer the shopper.


def shop_at_random(run: Run, seed: int) -> Run:
    """Buy whatever can be bought, in a random order."""
    rng = random_stream(seed, "shopper", run.table, run.misses)
    for offer in rng.sample(run.stock, len(run.stock)):
        if not shop.obstacle_to(offer, run):
            run = shop.bought(run, offer)
    return run


@cache
def _typical_hands() -> list[tuple[HandFacts, bool]]:
    """Return invented hands, each with whether it had a swap. Their rates are rough guesses."""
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
            round(rng.lognormvariate(6.2 if is_showdown else 5.2, 0.7)),
            cards,
            board,
            Street(size - 2),
            made.cards,
            made.category,
            improves_on(board, cards),
            is_showdown,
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
    # Leaving out what cannot change a score lets most answers come from the cache.
    minds_coins = any(CHARMS[held.name].family == "money" for held in run.charms)
    run = replace(run, stock=(), rerolls=0)
    return _strength(run if minds_coins else replace(run, coins=0, spent=0))


@lru_cache(maxsize=256)
def _strength(run: Run) -> float:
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
    names = [
        held.name for held in run.charms if CHARMS[held.name].power and at == _HAND_WITH_POWERS
    ]
    names += [SLEEVE] * (has_swapped and run.swaps > 0)
    uses = tuple(UseResult(name, "nothing") for name in names)
    return replace(run, uses=uses, swaps=run.swaps - names.count(SLEEVE))


def _after(run: Run, purchase: Purchase) -> Run | None:
    """Return the run after a purchase, or None if it cannot be made."""
    offer, given_up = purchase
    run = run if given_up is None else shop.sold(run, given_up)
    return None if shop.obstacle_to(offer, run) else shop.bought(run, offer)


def next_step(run: Run, liking: Liking = lambda run: 0.0) -> Purchase | Literal["reroll", "leave"]:
    """Choose the purchase that adds most for its price, or a reroll if none is worthwhile."""
    coin = _COIN if run.cleared < len(STOPS) - 1 else _LAST_COIN

    def worth(each: Run) -> float:
        return build_strength(each) + coin * each.coins + liking(each)

    places = range(len(run.charms))
    worths: dict[Purchase, float] = {}
    for offer in run.stock:
        given_up = (
            max(places, key=lambda at: worth(shop.sold(run, at)))
            if shop.obstacle_to(offer, run) == "room"
            else None
        )
        if after := _after(run, (offer, given_up)):
            worths[offer, given_up] = worth(after)
    best = max(worths, key=worths.__getitem__, default=None)
    if best and worths[best] > worth(run):
        return best
    can_buy_after = run.coins >= shop.reroll_price(run) + Rarity.COMMON
    return "reroll" if can_buy_after and run.rerolls < _MOST_REROLLS else "leave"


def shop_well(run: Run, seed: int, liking: Liking = lambda run: 0.0) -> Run:
    while (step := next_step(run, liking)) != "leave":
        if step == "reroll":
            run = shop.rerolled(run, seed)
        elif after := _after(run, step):
            run = _best_order(after) if step[0].kind == "charm" else after
    return run


def _best_order(run: Run) -> Run:
    """Return the run with its last charm moved to wherever it scores most."""
    last = len(run.charms) - 1
    return max((shop.moved(run, last, to) for to in range(last, -1, -1)), key=build_strength)
