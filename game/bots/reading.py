"""What the betting says about everyone's cards, from public information alone."""

import numpy as np

from game.bots.style import Style
from game.bots.tendencies import Situation, Tendency, distrust, log_odds, tendency
from game.odds.combos import Weights, share_above
from game.odds.contest import contest_on
from game.poker.events import Acted, Move, Street
from game.poker.habits import Spot, is_aggressive, is_overbet, size_class, spot_after
from game.poker.view import Snapshot

_SHORT_STACK = 16  # big blinds: an all-in this small says no more than a raise
_NEVER_QUITE_RULED_OUT = 1e-4
_HANDS_TO_KNOW_A_ROCK, _USUALLY_ENTERED = 20, 0.22
_SIZE_EVIDENCE = 3  # bets of any size that are taken as already seen
_ANYTHING_AT_ALL = 0.06  # how often the read is simply wrong


def among_top(standing: Weights, share: float) -> Weights:
    """Near 1 for hands in this top share of a range, with a soft edge."""
    share = min(max(share, 1e-3), 0.9999)
    ratio = np.minimum(standing / (1.00001 - standing) * ((1 - share) / share), 1e3)
    return np.asarray(1 / (1 + ratio * ratio * ratio), dtype=np.float32)


class Reading:
    def __init__(self, table: Snapshot, style: Style, ignore: int | None = None) -> None:
        self._table, self._style = table, style
        self.contest = contest_on(table.board, table.rules)
        self._live = set(table.order)
        self.involved: set[int] = set()
        self._acted: set[int] = set()
        self._street, self._raises = Street.PREFLOP, 0
        self._aggressor: int | None = None
        self._pot = table.total_pot - sum(act.paid for act in table.history)
        self._bets = dict.fromkeys(table.order, 0)
        self._bets[table.positions.small_blind] = table.stakes.small_blind
        self._bets[table.positions.big_blind] = table.stakes.big_blind

        anything = contest_on((), table.rules).possible
        ranges = {seat: anything for seat in table.live if seat != ignore}
        for act in table.history:
            self._reach(act.street)
            if act.seat in ranges:
                ranges[act.seat] = self._narrowed(ranges[act.seat], act)
            self._note(act)
        self._reach(table.street)
        self.ranges = {seat: self._blurred(weights, seat) for seat, weights in ranges.items()}

    def _reach(self, street: Street) -> None:
        if street is not self._street:
            self._street, self._raises, self._acted = street, 0, set()
            self._bets = dict.fromkeys(self._bets, 0)

    def _note(self, act: Acted) -> None:
        self._acted.add(act.seat)
        self._pot += act.paid
        self._bets[act.seat] = act.total
        if act.paid:
            self.involved.add(act.seat)
        if act.move is Move.FOLD:
            self._live.discard(act.seat)
        elif is_aggressive(act):
            self._raises, self._aggressor = self._raises + 1, act.seat
        elif act.move is Move.CHECK and act.seat == self._aggressor:
            self._aggressor = None

    @property
    def spot(self) -> Spot:
        return spot_after(self._raises, self._street)

    def situation(self, seat: int, price: int, added: int = 0) -> Situation:
        """``added`` is what a bet or raise that is only being considered would put in."""
        table, spot = self._table, spot_after(self._raises + bool(added), self._street)
        cost = max(0, min(price, self._reach_of(seat)) - self._bets[seat])
        unmatched = max(0, price - self._bets[seat] - cost)
        pot = max(self._pot + added - cost - unmatched, table.stakes.big_blind / 2)
        to_come = self._live - self._acted - {seat}
        return Situation(
            spot=spot,
            players=len(table.order),
            opponents=max(1, len(self._live) - 1),
            behind=len(to_come),
            odds=round(cost / pot, 2) or (0.01 if cost else 0.0),
            involved=seat in self.involved,
            big_blind=seat == table.positions.big_blind,
            out_of_turn_lead=not (price or added) and self._aggressor in to_come,
        )

    def _reach_of(self, seat: int) -> int:
        state = self._table.seats[seat]
        return state.stack + state.bet + state.invested

    def tendency(self, seat: int, price: int, added: int = 0) -> Tendency:
        situation = self.situation(seat, price, added)
        counts = self._table.seats[seat].habits.counts[situation.spot]
        return tendency(situation, counts, self._style.stubborn)

    def _narrowed(self, weights: Weights, act: Acted) -> Weights:
        contest = contest_on(self._table.board[: act.street.board_size], self._table.rules)
        weights = weights * contest.possible
        standing = share_above(weights, contest.best_first)
        habit = self.tendency(act.seat, act.price)
        raises, wildness = habit.raises, habit.wildness
        if is_overbet(act):  # judged apart: some players keep these for their great hands
            ordinary, overbets = self._table.seats[act.seat].habits.sizes
            raises *= (overbets + 1) / (ordinary + overbets + 4)
            wildness = log_odds(raises) + 0.5
        elif is_aggressive(act):  # the larger the bet, the fewer hands make it
            heeded = 1 / (1 + max(0.0, habit.wildness) ** 2)  # but not if they always raise
            odds = raises / (1 - raises) * self._rarity(act) ** heeded
            raises = odds / (1 + odds)
            if act.street is not Street.PREFLOP:  # then it is beside their own usual size
                rarer = raises * self._share_as_large(act) ** (1 - heeded)
                wildness += (1 - heeded) * (log_odds(rarer) - log_odds(raises))
                raises = rarer

        if act.street is Street.PREFLOP:
            bluffs, openly = (0.04 if self.spot is Spot.UNRAISED else 0.12), 0.95
        else:
            bluffs = 0.2 if self._raises else 0.36 - 0.04 * act.street
            bluffs, openly = (
                min(max(bluffs + (0.14 if wildness > 0 else 0.25) * wildness, 0.04), 0.6),
                0.72,
            )
            if act.street > Street.FLOP or self._raises:
                bluffs *= distrust(self._table.seats[act.seat].habits)
        openly += (1 - openly) * raises
        for_value = (1 - bluffs) * raises / openly
        strong = among_top(standing, for_value)
        raising = openly * strong + min(1.0, bluffs * raises / (1 - for_value)) * (1 - strong)
        staying = (1 - raising) * (0.97 * among_top(standing, 1 - habit.folds) + 0.03)
        likelihood = raising if is_aggressive(act) else staying
        narrowed = weights * (likelihood + _NEVER_QUITE_RULED_OUT)
        return np.asarray(narrowed / narrowed.max(), dtype=np.float32)

    def _share_as_large(self, act: Acted) -> float:
        sizes = self._table.seats[act.seat].habits.ordinary_sizes
        return (sum(sizes[size_class(act) :]) + _SIZE_EVIDENCE) / (sum(sizes) + _SIZE_EVIDENCE)

    def _rarity(self, act: Acted) -> float:
        if act.all_in and act.total <= _SHORT_STACK * self._table.stakes.big_blind:
            return 1.0
        usual = 1.2 if act.street is Street.PREFLOP else 0.7
        return float(min(1.0, usual / act.size) ** 0.65)

    def _blurred(self, weights: Weights, seat: int) -> Weights:
        weights, anything = weights * self.contest.possible, self.contest.possible
        habits = self._table.seats[seat].habits
        unsure = _ANYTHING_AT_ALL * distrust(habits) if self._table.board else 0
        blind = min(1.0, self._style.blind + unsure)
        if habits.hands > _HANDS_TO_KNOW_A_ROCK:  # even a careless player comes to respect one
            blind *= min(1.0, habits.entered / habits.hands / _USUALLY_ENTERED) ** 3
        mixed = (1 - blind) * weights / weights.sum() + blind * anything / anything.sum()
        return np.asarray(mixed, dtype=np.float32)
