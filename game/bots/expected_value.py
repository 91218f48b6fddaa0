"""The expected value of calling and of each raise, against the opponents' estimated ranges.

The bots decide this way from the flop on, and before it where the solved table does not reach.
"""

import math
from typing import NamedTuple

import numpy as np

from game.bots.choices import Choice, all_in_margin, own_entries, rounded_raise
from game.bots.hand_reading import HandReading, among_top, best_first, playability
from game.bots.icm import bubble_factor
from game.bots.opponent_model import distrust
from game.bots.preflop.lookup import turns
from game.bots.style import Style
from game.bots.tuning import Tuning
from game.odds.combos import Weights, share_above
from game.odds.pot_odds import effective_stack, pots_at_stake, winnable_pot
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.events import Street
from game.poker.habits import Spot
from game.poker.view import View

_MOST_FOLDS = 0.99  # This limit prevents a division by zero.


def main_opponents(view: View, reading: HandReading) -> list[int]:
    """Return the opponents to beat.

    Before the flop those yet to enter are left out, if any have.
    """
    others = [seat for seat in view.table.live if seat != view.seat]
    if view.table.board:
        return others
    seats = view.table.seats
    return [seat for seat in others if seat in reading.involved or seats[seat].all_in] or others


def acts_last(view: View, opponents: list[int]) -> bool:
    """Return whether the seat acts after all of these opponents from the flop on."""
    live = view.table.live
    return all(live.index(seat) < live.index(view.seat) for seat in opponents)


def winning_chance(view: View, reading: HandReading, tuning: Tuning, against: list[int]) -> Weights:
    """Return the equity against the ranges of all these seats at once."""
    range_equity = reading.range_equity
    wins = [range_equity.wins(view.cards, reading.ranges[seat]) for seat in against]
    together = range_equity.average(view.cards, np.prod(wins, axis=0))
    if view.table.board or view.coming:
        return together
    # A hand that beats one rival tends to beat the others. After the flop, the shared run-outs
    # account for that; before it, the product of the wins is too low and must be raised.
    return np.asarray(together ** (len(wins) ** -tuning.values.overlap))


def share_of_pots(view: View, reading: HandReading, tuning: Tuning, against: list[int]) -> Weights:
    """Return the equity in each pot, averaged by the pots' sizes."""
    pots = pots_at_stake(view, against)
    if len(pots) < 2:
        return winning_chance(view, reading, tuning, against)
    won = sum(chips * winning_chance(view, reading, tuning, seats) for chips, seats in pots)
    return np.asarray(won / sum(chips for chips, _ in pots))


class Raised(NamedTuple):
    """The expected result of one raise."""

    value: Weights  # chips gained over folding
    all_fold: float
    called: Weights  # the chance of winning if anyone stays in


class ExpectedValues:
    """Values each action at one decision, looking one betting round ahead."""

    def __init__(self, view: View, reading: HandReading, style: Style, tuning: Tuning) -> None:
        self._view, self._reading, self._style, self._tuning = view, reading, style, tuning
        table = view.table
        self._opponents = main_opponents(view, reading)
        self._uncommitted = len(table.live) - 1 - len(self._opponents)  # opponents with no chips in
        self._pot, self._stack = winnable_pot(view), effective_stack(view)
        self.acts_last = acts_last(view, self._opponents)
        self._has_side_pot = bool(style.side_pots) and len(pots_at_stake(view, self._opponents)) > 1
        chance = share_of_pots if self._has_side_pot else winning_chance
        self._chance = chance(view, reading, tuning, self._opponents)

    def _realised(self, chance: Weights, total: int, pot: float) -> Weights:
        """Return the realised equity.

        With betting to come, strong hands gain and weak ones lose.
        """
        table, tuning = self._view.table, self._tuning.realisation
        if table.street is Street.RIVER:
            return chance
        gain: Weights
        if table.board:
            base = tuning.last_on_board if self.acts_last else tuning.early_on_board
            gain = np.asarray(base + tuning.strength_on_board * (chance - 0.5))
        else:
            gain = self._gain_before_flop(chance)
        depth = min(1.0, max(0, self._stack - total) / (tuning.full_depth * pot))
        discount = self._tuning.values.uncommitted_discount * self._uncommitted
        return np.asarray(chance * (1 + depth * gain) * (1 - discount))

    def _gain_before_flop(self, chance: Weights) -> Weights:
        view, tuning = self._view, self._tuning.realisation
        above_par = chance * (len(self._opponents) + 1) / 2 - tuning.par_before_flop
        return np.asarray(
            (tuning.last_before_flop if self.acts_last else tuning.early_before_flop)
            + tuning.playability * own_entries(view, playability(self._tuning.starting_hands))
            + tuning.strength_before_flop * above_par
            + self._tuning.styles.loose_realisation * self._style.loose
            - tuning.uncommitted_cost * self._uncommitted
            + (self._tuning.heads_up.realisation if len(view.table.order) == 2 else 0)
        )

    def call_value(self) -> Weights:
        """Return the expected gain in chips from checking or calling, compared with folding."""
        view, tuning, seats = self._view, self._tuning.values, self._view.table.seats
        chance = self._realised(self._chance, view.table.price, self._pot)
        if view.call_cost:
            suspect = max(distrust(seats[s].habits, self._tuning.learning) for s in self._opponents)
            unsure = tuning.doubt * suspect / len(self._opponents) ** 2 if view.table.board else 0
            doubt = self._style.sticky + unsure
            chance = np.asarray(chance + doubt * np.minimum(1, tuning.doubt_slope * chance))
        lost = view.call_cost * (1 - chance) * (self.bubble_factor(view.table.price) - 1)
        return np.asarray(chance * self._pot - view.call_cost - lost)

    def value_of(self, action: Action) -> Weights:
        """Return the expected gain in chips from an action, compared with folding."""
        if action.kind == "raise":
            return self.raising_to(action.to).value
        return self.call_value() if action.kind == "call" else np.zeros_like(self._chance)

    def bubble_factor(self, total: int) -> float:
        """Return the factor against the opponent with the largest bet, or else stack."""
        table = self._view.table
        rival = max(self._opponents, key=lambda at: (table.seats[at].bet, table.seats[at].stack))
        return bubble_factor(table, self._view.seat, rival, total)

    def _totals(self) -> list[int]:
        """Return the sizes of bet or raise to consider."""
        view, table, sizes = self._view, self._view.table, self._tuning.sizes
        assert view.options
        if not view.options.can_raise:
            return []
        if not table.board:
            totals = [turns(table, view.seat)[-1].raise_total(table)]
        else:
            pots = [sizes.raise_on_board] if table.price else list(sizes.bets)
            replies = (
                self._reading.tendency(s, table.price + self._pot, self._pot)
                for s in self._opponents
            )
            if min(reply.timidity for reply in replies) < self._tuning.learning.caller_below:
                pots += sizes.overbets
            totals = [view.pot_sized_raise(fraction) for fraction in pots]
        # Past this much of the stack there is no folding later, so it all goes in now.
        commits = sizes.commits_on_board if table.board else sizes.commits_before_flop
        totals = [self._stack if total > commits * self._stack else total for total in totals]
        return sorted({rounded_raise(view, total, sizes) for total in totals})

    def raising_to(self, total: int) -> Raised:
        view, reading, seats = self._view, self._reading, self._view.table.seats
        order = best_first(view.table.board, view.table.rules, self._tuning.starting_hands)
        range_equity, added = reading.range_equity, total - view.me.bet
        beaten_or_gone, staying, gain, contested = [], [], 0.0, 0
        with_chips = [seat for seat in self._opponents if not seats[seat].all_in]
        is_for_side_pot = self._has_side_pot and bool(with_chips)
        for seat in with_chips if is_for_side_pot else self._opponents:
            reply = reading.tendency(seat, total, added)
            # A bot that likes to bluff overrates the chance of a fold, but less so as the
            # opponent's habit of folding or calling becomes clear.
            unknown = max(0.0, 1 - abs(reply.timidity) / self._tuning.learning.plain_timidity)
            folds = min(_MOST_FOLDS, reply.folds * (1 + self._style.bluff * unknown))
            folds = 0.0 if seats[seat].all_in else folds
            weights = reading.ranges[seat]
            going_on = weights * among_top(share_above(weights, order), 1 - folds)
            beaten_or_gone.append(folds + (1 - folds) * range_equity.wins(view.cards, going_on))
            staying.append(1 - folds)
            matched = min(total, seats[seat].stack + seats[seat].bet)
            gain += (1 - folds) * (matched - seats[seat].bet)
            contested = max(contested, matched)
        all_fold = math.prod(1 - share for share in staying)
        taken = range_equity.average(view.cards, np.prod(beaten_or_gone, axis=0))
        called = np.maximum(0, taken - all_fold) / (1 - all_fold)
        risked, pot_now = max(contested - view.me.bet, view.call_cost), self._pot - view.call_cost
        if is_for_side_pot:
            # The raise cannot end the hand. It adds to a call only what it wins or loses itself.
            extra = risked - view.call_cost
            lost = (1 - all_fold) * (1 - called) * extra * self.bubble_factor(total)
            return Raised(np.asarray(self.call_value() + called * gain - lost), 0.0, called)
        pot = pot_now + risked + gain / (1 - all_fold)
        value = all_fold * pot_now + (1 - all_fold) * (
            self._realised(called, total, pot) * pot
            - risked * (1 + (1 - called) * (self.bubble_factor(total) - 1))
        )
        # An opponent with no chips in yet may turn out to hold a great hand.
        tuning = self._tuning.values
        ambushed = 1 - tuning.stays_out**self._uncommitted
        per_chip = tuning.ambush_recovery * self._chance - tuning.ambush_loss
        value = (1 - ambushed) * value + ambushed * risked * per_chip
        return Raised(np.asarray(value), all_fold * (1 - ambushed), called)

    def _margin(self) -> Weights | float:
        """Return the share of the pot by which raising must be worth more than calling."""
        view, tuning = self._view, self._tuning.choosing
        if not view.table.board:
            squeeze = self._reading.spot is Spot.FACING_RAISE and len(view.table.waiting) > 1
            base = tuning.squeeze_margin if squeeze else tuning.reraise_margin
            # A weak hand needs more, since it must fold if it is raised again.
            weakness = tuning.weak_below - self._chance
            weakness = np.clip(weakness, tuning.least_weakness, tuning.most_weakness)
            return np.asarray(base + tuning.weakness_margin * weakness + self._style.passive)
        if view.table.price:
            base = tuning.raise_margin
        elif self._reading.situation(view.seat, 0).leads:
            base = tuning.lead_margin
        else:
            base = tuning.last_bet_margin if self.acts_last else tuning.early_bet_margin
        return base + self._style.passive

    def choices(self) -> list[Choice]:
        """Return a mixed strategy that favours the actions with the highest values."""
        view, tuning = self._view, self._tuning.choosing
        scale = tuning.mixing * self._pot
        calling = self.call_value()
        call_chance = np.ones_like(calling)
        if view.call_cost:
            call_chance = _sigmoid(calling / (tuning.call_mixing * scale))
        raises = {total: self.raising_to(total) for total in self._totals()}
        choices, raising = [], np.zeros_like(calling)
        if raises:
            values = np.array([each.value - all_in_margin(view, to) for to, each in raises.items()])
            best = values.max(axis=0)
            raising = _sigmoid((best - np.maximum(calling, 0) - self._margin() * self._pot) / scale)
            last_chance = view.table.street is Street.RIVER and (self.acts_last or view.call_cost)
            if view.table.board and not last_chance:
                trapping = (tuning.traps + self._style.trap) * (self._chance > tuning.trap_above)
                raising = raising * (1 - trapping)
            sizes = np.exp((values - best) / (self._tuning.sizes.mixing * scale))
            sizes = sizes / sizes.sum(axis=0)
            choices = [
                Choice(raise_to(total), raising * share, value, folds)
                for share, (total, (value, folds, _)) in zip(sizes, raises.items(), strict=True)
            ]
        passing = 1 - raising
        return [
            *choices,
            Choice(CALL, passing * call_chance, calling),
            Choice(FOLD, passing * (1 - call_chance), np.zeros_like(calling)),
        ]


def _sigmoid(values: Weights) -> Weights:
    return np.asarray(0.5 + 0.5 * np.tanh(values / 2))
