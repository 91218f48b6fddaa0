"""What a local best response (Lisý and Bowling, 2017) wins from `expert` heads-up.

It knows its opponent's policy, so it tracks their range exactly. At each turn it takes the action
that is best if the hand were then checked down. What it wins is a floor on exploitability.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from game.bots.arena import STACK, win_rate
from game.bots.choices import Choice
from game.bots.style import EXPERT, Style
from game.odds.combos import Weights, compatible_weight, without
from game.odds.range_equity import range_equity_on
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.events import Street
from game.poker.game import Game
from game.poker.view import View
from game.shell.process_pool import play_all
from tools.benchmarks.heads_up import Rival, chances_of, sitting, styled, whole_plan

_SITTING_DECKS = 500
_TINY = 1e-30


def _response(game: Game, weights: Weights, style: Style, start: Street) -> list[Choice]:
    assert game.hand.to_act is not None
    view = View(game.snapshot(), game.hand.to_act, ())
    assert view.options
    if view.table.street < start:
        return [Choice(CALL, without(()))]
    range_equity, pot = range_equity_on(view.table.board), view.table.total_pot

    def equity(against: Weights) -> Weights:
        return range_equity.average((), range_equity.wins((), against))

    calling = equity(weights) * (pot + view.call_cost) - view.call_cost
    values = {CALL: calling, FOLD: np.zeros_like(calling)}
    sizes = (view.pot_sized_raise(0.5), view.pot_sized_raise(1), STACK)
    totals = set(map(view.options.nearest_raise, sizes)) if view.options.can_raise else set()
    for total in sorted(totals):
        record, trial = game.record(), Game(game.setup, game.standing, watched=False)
        trial.replay(record.deck, (*record.actions, raise_to(total)))
        going_on = weights * (1 - chances_of(FOLD, whole_plan(trial, style)))
        called = compatible_weight(going_on) / (compatible_weight(weights) + _TINY)
        added = total - view.me.bet
        showdown = equity(going_on) * (pot + added + total - view.table.price) - added
        values[raise_to(total)] = (1 - called) * pot + called * showdown
    best = np.argmax(list(values.values()), axis=0)
    return [Choice(action, (best == at).astype("f4")) for at, action in enumerate(values)]


def responder(style: Style, start: Street) -> Rival:
    """Return the local best response to a style. It only checks and calls before ``start``."""
    return Rival(partial(_response, style=style, start=start))


@dataclass(frozen=True, slots=True)
class Match:
    start: Street
    seed: int

    def play(self) -> list[float]:
        rival = responder(EXPERT, self.start)
        results = sitting(styled(EXPERT).player, rival, self.seed, _SITTING_DECKS)
        return [-score for score, _ in results]


def report(seeds: range = range(901, 903)) -> None:
    for start in (Street.PREFLOP, Street.TURN):
        played = play_all([Match(start, seed) for seed in seeds])
        results = [result for each in played for result in each]
        rate, margin = win_rate(results)
        name = f"local best response from the {start.name.lower()}, {2 * len(results)} hands"
        print(f"{name}: wins {rate:.0f} ± {margin:.0f} big blinds per 100 hands", flush=True)
