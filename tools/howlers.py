"""Searches bots' games for obvious blunders.

``python -m tools.howlers LEVEL [GAMES]`` counts them, and prints the biggest pots for review.
"""

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from game.bots import policy
from game.bots.arena import play_hand
from game.bots.characters import draw_opponents
from game.bots.preflop.first_in import starting_rank
from game.modes.registry import mode_of
from game.odds.pot_odds import effective_stack, winnable_pot
from game.poker.actions import Action
from game.poker.cards import card_codes
from game.poker.game import Game
from game.poker.record import first_record
from game.poker.setup import Options, Setup
from game.poker.stakes import CashLimits, Prizes
from game.poker.view import View

_CASH_HANDS = 60


def _paid(view: View, action: Action) -> int:
    return {"fold": 0, "call": view.call_cost, "raise": action.to - view.me.bet}[action.kind]


def leaves_crumbs(view: View, action: Action) -> bool:
    """Return whether the action leaves the bot under a tenth of its chips without going all-in."""
    me, paid = view.me, _paid(view, action)
    is_little = 0 < me.stack - paid < (me.stack + me.bet + me.invested) / 10
    return bool(paid and view.options and view.options.can_raise) and is_little


def folds_committed(view: View, action: Action) -> bool:
    """Return whether the bot folds to a final call of under a tenth of the pot."""
    is_last = view.call_cost >= effective_stack(view) - view.me.bet
    return action.kind == "fold" and is_last and view.call_cost < winnable_pot(view) / 10


def folds_for_nothing(view: View, action: Action) -> bool:
    return action.kind == "fold" and not view.call_cost


def bets_an_odd_amount(view: View, action: Action) -> bool:
    """Return whether a raise, other than all-in, is not a round number.

    A round number has two significant figures, or three that end in 5.
    """
    figures = str(action.to).rstrip("0")
    is_round = len(figures) <= 2 or (len(figures) == 3 and figures.endswith("5"))
    return action.kind == "raise" and not is_round and _paid(view, action) < view.me.stack


def stakes_a_deep_stack_on_little(view: View, action: Action) -> bool:
    """Return whether the bot pays over 60 big blinds before the flop, at a poor price, with a hand
    outside the best twelfth.
    """
    is_dear = view.call_cost > max(60 * view.table.stakes.big_blind, winnable_pot(view) / 3)
    is_early_call = action.kind != "fold" and not view.table.board
    return is_early_call and is_dear and starting_rank(view) > 1 / 12


def plays_a_cash_game_short(view: View, action: Action) -> bool:
    cash, me = view.table.schedule.cash, view.me
    return bool(cash) and me.stack + me.bet + me.invested < 40 * view.table.stakes.big_blind


HOWLERS: tuple[Callable[[View, Action], bool], ...] = (
    leaves_crumbs,
    folds_committed,
    folds_for_nothing,
    bets_an_odd_amount,
    stakes_a_deep_stack_on_little,
    plays_a_cash_game_short,
)


def hands(level: str, seed: int) -> Iterator[tuple[Game, list[tuple[View, Action]]]]:
    """Play a game and yield each hand.

    The seed selects a cash game, or a tournament with or without prizes.
    """
    setup = Setup(
        draw_opponents(3 + seed % 4, random.Random(seed)),
        1500,
        hands_per_level=6,
        cash=None if seed % 3 else CashLimits(10, 800, 3000),
        prizes=Prizes((700, 300), 50 * (seed % 2)) if seed % 3 == 1 else None,
    )
    record = first_record(setup, seed, Options(level))
    game, mode = Game.before_hand(record, watched=False), mode_of(record)
    bots = [partial(policy.decide_in_character, seed=seed, level=level)] * len(setup.players)
    while 1 not in game.places and not (setup.cash and game.standing.hand_number > _CASH_HANDS):
        yield game, play_hand(game, bots)
        for trade in [mode.refill(game, seat) for seat in game.offered] + mode.top_ups(game):
            game.trade(trade)
        if 1 not in game.places:
            game.clear_hand()


def story(played: list[tuple[View, Action]]) -> str:
    """Return a one-line account of a hand, in which "!" marks an all-in."""
    first, parts, board = played[0][0], [], 0
    for view, action in played:
        if len(view.table.board) > board:
            board = len(view.table.board)
            parts.append(f"[{card_codes(view.table.board)}]")
        if action.kind != "fold" or view.me.invested + view.me.bet > view.table.stakes.big_blind:
            move = action.to or ("check" if not view.call_cost else action.kind)
            all_in = "!" if _paid(view, action) == view.me.stack else ""
            parts.append(f"{view.me.player.name} {card_codes(view.cards)} {move}{all_in};")
    return f"blind {first.table.stakes.big_blind}: {' '.join(parts)}"


def main(level: str, games: int = 30) -> None:
    found: Counter[str] = Counter()
    pots = []
    for seed in range(games):
        for game, played in hands(level, seed):
            found["hands"] += 1
            for howler in HOWLERS:
                for view, action in played:
                    if howler(view, action):
                        found[howler.__name__] += 1
                        print(howler.__name__, story(played))
            if played:
                pots.append(
                    (sum(game.hand.invested) / game.snapshot().stakes.big_blind, story(played))
                )
    print(*(line for _, line in sorted(pots, reverse=True)[:games]), dict(found), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
