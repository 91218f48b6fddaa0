"""The shop between tables: what is on sale, and buying, selling, rerolling and reordering."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from game.arcade.charms import CHARMS, Rarity, has_shops_ahead, usual_step
from game.arcade.feats import MARKS
from game.arcade.hands import HAND_VALUES
from game.arcade.kits import KITS
from game.arcade.run import HeldCharm, Mark, Offer, Run
from game.arcade.scoring import terms_of
from game.poker.cards import ACE
from game.poker.ranking import Category
from game.poker.setup import random_stream

_CHARMS_ON_SALE = 3
_WEIGHTS = {Rarity.COMMON: 10, Rarity.UNCOMMON: 8, Rarity.RARE: 6}
_LEVEL_PRICE, _MARK_PRICE, _FIRST_REROLL_PRICE = 3, 3, 2
_LOWEST_MARKED_RANK = 7  # Lower cards are too seldom in a winning five to be worth a mark.

Obstacle = Literal["coins", "room"]


def _in_drawn_order(weights: Mapping[Offer, int], seed: int, run: Run) -> list[Offer]:
    """Return the offers in a weighted random order.

    Each draws its own lot. A charm that a later release adds therefore takes at most one place,
    and leaves the rest of a daily run's offers as they were.
    """

    # The shop after a cleared table is the same however many tries that table took.
    visit = run.table, run.misses if run.cleared < run.table else 0, run.rerolls

    def lot(offer: Offer) -> float:
        rng = random_stream(seed, "shop", *visit, offer.kind, offer.name, offer.number)
        return -math.log(1 - rng.random()) / weights[offer]

    return sorted(filter(weights.get, weights), key=lot)


def _charms_on_sale(run: Run, seed: int) -> list[Offer]:
    """Return three charms. Until the first reroll, one of them is of the kit's family."""
    seen = {each.name for each in run.charms} | {offer.name for offer in run.stock}
    useful = [CHARMS[name] for name in run.pool if name not in seen and CHARMS[name].is_useful(run)]
    weights = {Offer("charm", charm.name): _WEIGHTS[charm.rarity] for charm in useful}
    charms = _in_drawn_order(weights, seed, run)
    family = "" if run.rerolls else CHARMS[KITS[run.kit].charm].family
    favoured = [each for each in charms if CHARMS[each.name].family == family]
    return list(dict.fromkeys([*favoured[:1], *charms]))[:_CHARMS_ON_SALE]


def opened(run: Run, seed: int) -> Run:
    """Return the run in a shop that has three charms, a level and a mark on sale."""
    run = replace(run, stage="shop", rerolls=0, stock=())
    levels = {Offer("level", "", kind.value): value.stocked for kind, value in HAND_VALUES.items()}
    ranks = [rank for rank in range(_LOWEST_MARKED_RANK, ACE + 1) if not run.mark_on(rank)]
    names = [name for name in MARKS if name != "gold" or has_shops_ahead(run)]
    marks = {Offer("mark", name, rank): 1 for name in names for rank in ranks}
    others = (*_in_drawn_order(levels, seed, run)[:1], *_in_drawn_order(marks, seed, run)[:1])
    return replace(run, stock=(*_charms_on_sale(run, seed), *others))


def price_of(offer: Offer, run: Run) -> int:
    if offer.kind == "charm":
        usual = int(CHARMS[offer.name].rarity)
    else:
        usual = _LEVEL_PRICE if offer.kind == "level" else _MARK_PRICE
    return usual + terms_of(run).markup


def reroll_price(run: Run) -> int:
    return _FIRST_REROLL_PRICE + run.rerolls + terms_of(run).markup


def resale_price(held: HeldCharm) -> int:
    return CHARMS[held.name].rarity // 2


def obstacle_to(offer: Offer, run: Run) -> Obstacle | None:
    """Return what the player lacks in order to buy this, if anything."""
    if offer.kind == "charm" and len(run.charms) >= terms_of(run).places:
        return "room"
    return "coins" if price_of(offer, run) > run.coins else None


def _paid(run: Run, price: int) -> Run:
    assert price <= run.coins
    return replace(run, coins=run.coins - price, spent=run.spent + price)


def new_charm(name: str) -> HeldCharm:
    return HeldCharm(name, CHARMS[name].starting_count)


def bought(run: Run, offer: Offer) -> Run:
    assert offer in run.stock and not obstacle_to(offer, run)
    run = _paid(run, price_of(offer, run))
    run = replace(run, stock=tuple(each for each in run.stock if each != offer))
    match offer.kind:
        case "charm":
            return replace(run, charms=(*run.charms, new_charm(offer.name)))
        case "level":
            return replace(run, levels=(*run.levels, Category(offer.number)))
        case "mark":
            return replace(run, marks=(*run.marks, Mark(offer.name, offer.number)))


def sold(run: Run, place: int) -> Run:
    charms = run.charms[:place] + run.charms[place + 1 :]
    return replace(run, charms=charms, coins=run.coins + resale_price(run.charms[place]))


def rerolled(run: Run, seed: int) -> Run:
    """Return the run with three new charms on sale. The level and the mark stay."""
    run = replace(_paid(run, reroll_price(run)), rerolls=run.rerolls + 1)
    others = (offer for offer in run.stock if offer.kind != "charm")
    return replace(run, stock=(*_charms_on_sale(run, seed), *others))


def moved(run: Run, place: int, to: int) -> Run:
    charms = list(run.charms)
    charms.insert(to, charms.pop(place))
    return replace(run, charms=tuple(charms))


def with_last_in_order(run: Run) -> Run:
    """If the last charm adds heat, move it ahead of those that multiply.

    An order that a teamwork charm depends on is left alone.
    """
    effects = [step.effect if step else "" for step in map(usual_step, run.charms)]
    has_teamwork = any(CHARMS[held.name].family == "teamwork" for held in run.charms)
    if has_teamwork or effects[-1] != "heat" or "times" not in effects:
        return run
    return moved(run, len(effects) - 1, effects.index("times"))
