"""Decides from the cards, the position and the price."""

import random

from game.bots.characters import STYLES, Style
from game.bots.starting_hands import share_at_least_as_good
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.cards import DECK
from game.poker.events import Move, Street
from game.poker.ranking import strength
from game.poker.view import View

_SAMPLES = 120
_PUSH_OR_FOLD_BIG_BLINDS = 10


def decide(view: View, rng: random.Random) -> Action:
    style = STYLES.get(view.me.player.character or "", Style())
    play = _before_flop if view.table.street is Street.PREFLOP else _after_flop
    return play(view, style, rng)


def _raise(view: View, total: int) -> Action:
    options = view.options
    if options is None or not options.can_raise:
        return CALL
    step = view.table.stakes.small_blind
    total = options.nearest_raise(round(total / step) * step)
    committed = total > 0.6 * options.max_raise_to
    return raise_to(options.max_raise_to if committed else total)


def _give_up(view: View) -> Action:
    return FOLD if view.call_cost else CALL


def _pot_odds(view: View) -> float:
    """The share of what this seat could win that the call costs."""
    mine = view.me.invested + view.me.bet + view.call_cost
    within_reach = sum(min(seat.invested + seat.bet, mine) for seat in view.table.seats)
    return view.call_cost / (within_reach + view.call_cost)


def _before_flop(view: View, style: Style, rng: random.Random) -> Action:
    table = view.table
    big_blind = table.stakes.big_blind
    rank = share_at_least_as_good(view.cards) / style.looseness
    raises = sum(acted.move is Move.RAISE for acted in table.history)
    limpers = sum(acted.move is Move.CALL for acted in table.history)
    if not raises:
        behind = len(table.waiting) - 1
        opening = min(0.7, 0.85 / (behind + 0.3 + limpers)) if behind else 0.2
        if view.me.stack <= _PUSH_OR_FOLD_BIG_BLINDS * big_blind:
            return _raise(view, view.me.stack + view.me.bet) if rank < opening else _give_up(view)
        if rank < opening * min(1.0, 0.8 * style.aggression):
            return _raise(view, round((2.5 + limpers) * big_blind))
        return CALL if rank < opening else _give_up(view)

    if rank < 0.05 * style.aggression / raises or rng.random() < 0.01 * style.bluffing / raises:
        return _raise(view, 3 * table.price)
    players = len(table.order)
    defending = (0.12 + 0.7 / players) / raises * (0.4 / max(_pot_odds(view), 0.05)) ** 2
    if table.price > 8 * big_blind:
        defending *= 0.6
    return CALL if rank < defending else _give_up(view)


def _chance_against_one(view: View, rng: random.Random) -> float:
    board = view.table.board
    unseen = [card for card in DECK if card not in board and card not in view.cards]
    points = 0
    for _ in range(_SAMPLES):
        first, second, *rest = rng.sample(unseen, 7 - len(board))
        mine = strength((*view.cards, *board, *rest))
        theirs = strength((first, second, *board, *rest))
        points += (mine > theirs) + (mine >= theirs)
    return points / (2 * _SAMPLES)


def _after_flop(view: View, style: Style, rng: random.Random) -> Action:
    table = view.table
    opponents = len(table.live) - 1
    bets_faced = sum(
        acted.move in (Move.BET, Move.RAISE) and acted.street is table.street
        for acted in table.history
        if acted.seat != view.seat
    )
    # Someone who bets holds better than random cards, so each bet counts like another opponent.
    chance = _chance_against_one(view, rng) ** (1 + 0.6 * (opponents - 1) + 0.9 * bets_faced)
    acts_last = table.live[-1] == view.seat
    size = view.pot_sized_raise(rng.choice((0.5, 0.66, 0.9)))
    wants_value = chance > (0.72 if bets_faced else 0.58 if acts_last else 0.63)
    if wants_value and rng.random() < 0.8 * style.aggression:
        return _raise(view, size)
    bluff_rate = 0.02 if bets_faced else 0.22 if acts_last else 0.12
    if rng.random() < bluff_rate * style.bluffing / opponents:
        return _raise(view, size)
    return CALL if chance * style.looseness**0.5 >= _pot_odds(view) else _give_up(view)
