"""Once there is a raise or a board: what each action is worth against the likely ranges."""

import math

import numpy as np

from game.bots.plan import Choice, effective_stack, rounded_raise, winnable_pot
from game.bots.reading import Reading, among_top
from game.bots.style import Style
from game.bots.tendencies import distrust
from game.odds.combos import Weights, combo_index, share_above
from game.odds.contest import before_flop
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.events import Street
from game.poker.habits import Spot
from game.poker.view import View

_BET_SIZES = (0.4, 0.7, 1.05)  # of the pot
_SIZES_AGAINST_CALLERS = (1.8, 3.5)
_DOUBT = 0.04  # added to the chance of winning, since a read can be a bluff's doing
_TRAP = 0.22  # the share of very strong hands that lie in wait, so that a check is not weak
_MIXING = 0.035  # of the pot: actions this close in value are both played


def rivals(view: View, reading: Reading) -> list[int]:
    """Before the flop, those who have not yet put anything in will mostly fold."""
    others = [seat for seat in view.table.live if seat != view.seat]
    if view.table.board:
        return others
    seats = view.table.seats
    return [seat for seat in others if seat in reading.involved or seats[seat].all_in] or others


def winning_chance(view: View, reading: Reading) -> Weights:
    contest, against = reading.contest, rivals(view, reading)
    wins = [contest.wins(view.cards, reading.ranges[seat]) for seat in against]
    together = contest.average(view.cards, np.prod(wins, axis=0))
    # With no run-outs to tie them together, the separate wins are less independent than this.
    return together if view.table.board else np.asarray(together ** (len(wins) ** -0.27))


class Weighing:
    def __init__(self, view: View, reading: Reading, style: Style) -> None:
        self._view, self._reading, self._style = view, reading, style
        table = view.table
        self._rivals = rivals(view, reading)
        self._lurking = len(table.live) - 1 - len(self._rivals)
        self._pot, self._stack = winnable_pot(view), effective_stack(view)
        self._acts_last = all(
            table.live.index(s) < table.live.index(view.seat) for s in self._rivals
        )
        self._chance = winning_chance(view, reading)

    def _realised(self, chance: Weights, total: int, pot: float) -> Weights:
        """With betting still to come, strong hands win more than their share and weak ones less."""
        view = self._view
        depth = min(1.0, max(0, self._stack - total) / (2 * pot))
        if view.table.street is Street.RIVER:
            return chance
        if view.table.board:
            factor = (0.0 if self._acts_last else -0.08) + 0.55 * (chance - 0.5)
        else:
            mine = [combo_index(view.cards)] if view.cards else slice(None)
            playability = before_flop(view.table.rules.hole_kicker).playability[mine]
            factor = (-0.215 if self._acts_last else -0.32) + 1.5 * playability
            factor = factor + 0.6 * (chance * (len(self._rivals) + 1) / 2 - 0.42)
            factor = factor + 0.2 * self._style.loose - 0.02 * self._lurking
            factor = factor + 0.12 * (len(view.table.order) == 2)  # against a range this wide
        return np.asarray(chance * (1 + depth * factor) * (1 - 0.02 * self._lurking))

    def _call_value(self) -> Weights:
        view = self._view
        chance = self._realised(self._chance, view.table.price, self._pot)
        if view.call_cost:
            suspect = max(distrust(view.table.seats[seat].habits) for seat in self._rivals)
            unsure = _DOUBT * suspect / len(self._rivals) ** 2 if view.table.board else 0
            doubt = self._style.sticky + unsure
            chance = np.asarray(chance + doubt * np.minimum(1, 4 * chance))
        return np.asarray(chance * self._pot - view.call_cost)

    def _totals(self) -> list[int]:
        view, table = self._view, self._view.table
        assert view.options
        if not view.options.can_raise:
            return []
        if not table.board:
            first = self._reading.spot is Spot.FACING_RAISE
            times = (3.2 if self._acts_last else 4.0) if first else 2.4
            totals = [table.price * (times + len(self._rivals) - 1)]
        else:
            sizes = [0.8] if table.price else list(_BET_SIZES)
            habits = (
                self._reading.tendency(s, table.price + self._pot, self._pot) for s in self._rivals
            )
            if min(habit.timidity for habit in habits) < -1.5:
                sizes += _SIZES_AGAINST_CALLERS
            totals = [view.pot_sized_raise(size) for size in sizes]
        # Past this much of the stack there is no folding later, so it all goes in now.
        committing = (0.33 if not table.board else 0.6) * self._stack
        return sorted({rounded_raise(view, self._stack if t > committing else t) for t in totals})

    def _raise_value(self, total: int) -> tuple[Weights, float]:
        view, reading, seats = self._view, self._reading, self._view.table.seats
        contest, added = reading.contest, total - view.me.bet
        beaten_or_gone, staying, gain, contested = [], [], 0.0, 0
        for seat in self._rivals:
            habit = reading.tendency(seat, total, added)
            misjudged = self._style.bluff * max(
                0.0, 1 - abs(habit.timidity) / 0.8
            )  # until it is plain
            folds = 0.0 if seats[seat].all_in else min(0.99, habit.folds * (1 + misjudged))
            weights = reading.ranges[seat]
            going_on = weights * among_top(share_above(weights, contest.best_first), 1 - folds)
            beaten_or_gone.append(folds + (1 - folds) * contest.wins(view.cards, going_on))
            staying.append(1 - folds)
            matched = min(total, seats[seat].stack + seats[seat].bet)
            gain += (1 - folds) * (matched - seats[seat].bet)
            contested = max(contested, matched)
        all_fold = math.prod(1 - share for share in staying)
        taken = contest.average(view.cards, np.prod(beaten_or_gone, axis=0))
        called = np.maximum(0, taken - all_fold) / (1 - all_fold)
        risked, pot_now = max(contested - view.me.bet, view.call_cost), self._pot - view.call_cost
        pot = pot_now + risked + gain / (1 - all_fold)
        value = all_fold * pot_now + (1 - all_fold) * (
            self._realised(called, total, pot) * pot - risked
        )
        woken = 1 - 0.965**self._lurking  # someone behind turns out to hold a great hand
        value = (1 - woken) * value + woken * risked * (1.6 * self._chance - 1.3)
        return np.asarray(value), all_fold * (1 - woken)

    def _reluctance(self) -> Weights | float:
        """What a one-round look-ahead misses, as a share of the pot: being raised, and what
        checking or calling lets the others bet."""
        view, spot = self._view, self._reading.spot
        if not view.table.board:
            cold = spot is Spot.FACING_RAISE and len(view.table.waiting) > 1
            weakness = np.clip(
                0.44 - self._chance, -0.1, 0.12
            )  # a weak hand cannot call a re-raise
            return np.asarray((0.135 if cold else 0.225) + 1.2 * weakness + self._style.passive)
        if view.table.price:
            base = 0.19
        elif self._reading.situation(view.seat, 0).out_of_turn_lead:
            base = 0.4
        else:
            base = 0.135 if self._acts_last else 0.17
        return base + self._style.passive

    def choices(self) -> list[Choice]:
        view, scale = self._view, _MIXING * self._pot
        calling = self._call_value()
        call_chance = _sigmoid(calling / (0.3 * scale)) if view.call_cost else np.ones_like(calling)
        raises = {total: self._raise_value(total) for total in self._totals()}
        choices, raising = [], np.zeros_like(calling)
        if raises:
            values = np.array([value for value, _ in raises.values()])
            best = values.max(axis=0)
            raising = _sigmoid(
                (best - np.maximum(calling, 0) - self._reluctance() * self._pot) / scale
            )
            last_word = view.table.street is Street.RIVER and (self._acts_last or view.call_cost)
            if view.table.board and not last_word:
                raising = raising * (1 - (_TRAP + self._style.trap) * (self._chance > 0.8))
            sizes = np.exp((values - best) / (2 * scale))
            sizes = sizes / sizes.sum(axis=0)
            choices = [
                Choice(raise_to(total), raising * share, value, folds)
                for share, (total, (value, folds)) in zip(sizes, raises.items(), strict=True)
            ]
        passing = 1 - raising
        return [
            *choices,
            Choice(CALL, passing * call_chance, calling),
            Choice(FOLD, passing * (1 - call_chance), np.zeros_like(calling)),
        ]


def _sigmoid(values: Weights) -> Weights:
    return np.asarray(0.5 + 0.5 * np.tanh(values / 2))
