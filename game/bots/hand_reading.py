"""Hand reading: estimates each opponent's range from the actions that they have taken."""

import math
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

import numpy as np

from game.bots.opponent_model import Situation, Tendency, distrust, log_odds, tendency
from game.bots.preflop.lookup import Turn, turns
from game.bots.preflop.situations import Play
from game.bots.style import Style
from game.bots.tuning import StartingHands, Tuning
from game.odds.combos import CLASS_OF, COMBOS, Indices, Weights, holding, share_above, without
from game.odds.range_equity import class_equity, range_equity_on
from game.poker.cards import Cards
from game.poker.events import Acted, Move, Street
from game.poker.habits import Spot, is_aggressive, is_overbet, size_class, spot_after
from game.poker.house_rules import HouseRules
from game.poker.view import Snapshot, View

_WIDEST_GAP = 4  # Two cards further apart than this cannot be in one straight.


def best_first(board: Cards, rules: HouseRules, tuning: StartingHands) -> Indices:
    """Return the indices of all 1,326 hands, from the most to the least desirable on this board."""
    return _order_on_board(board, rules) if board else _order_before_flop(rules, tuning)


@lru_cache(maxsize=8)
def starting_ranks(rules: HouseRules, tuning: StartingHands) -> Weights:
    """Return, for each starting hand, the share of all hands that are better."""
    return share_above(without(()), _order_before_flop(rules, tuning))


@lru_cache(maxsize=8)
def playability(tuning: StartingHands) -> Weights:
    """Return each starting hand's bonus for making strong draws, which gain from later betting."""
    gap = (COMBOS[:, 1] >> 2) - (COMBOS[:, 0] >> 2)
    suited = COMBOS[:, 0] & 3 == COMBOS[:, 1] & 3
    connected = tuning.connected_bonus * np.maximum(0, _WIDEST_GAP - gap)
    bonus = tuning.suited_bonus * suited + np.where(gap, connected, tuning.pair_bonus)
    return np.asarray(bonus, dtype=np.float32)


@lru_cache(maxsize=8)
def _order_before_flop(rules: HouseRules, tuning: StartingHands) -> Indices:
    against_any = class_equity(rules.hole_kicker)[:, CLASS_OF].mean(axis=1)[CLASS_OF]
    decent = (against_any > np.quantile(against_any, tuning.decent_above)).astype(np.float32)
    against_decent = range_equity_on((), rules).standings(decent)[0]
    equity = tuning.decent_weight * against_decent + (1 - tuning.decent_weight) * against_any
    return np.argsort(-(equity + playability(tuning)), kind="stable")


@lru_cache(maxsize=3)
def _order_on_board(board: Cards, rules: HouseRules) -> Indices:
    range_equity = range_equity_on(board, rules)
    shares = range_equity.standings(range_equity.possible)
    # Cubing favours a draw, which ends up strong or worthless, over a middling hand.
    return np.argsort(-range_equity.average((), shares * shares * shares), kind="stable")


_LEAST_LIKELIHOOD = 1e-4  # This is added to every likelihood, so that no range becomes empty.
_FLOOR = 1e-9


def among_top(ranks: Weights, share: float) -> Weights:
    """Return weights that are near 1 for this top share of a range, and fall smoothly to 0."""
    # The limits here only keep the arithmetic finite.
    share = min(max(share, 1e-3), 0.9999)
    ratio = np.minimum(ranks / (1.00001 - ranks) * ((1 - share) / share), 1e3)
    return np.asarray(1 / (1 + ratio * ratio * ratio), dtype=np.float32)


class HandReading:
    """The estimated range of every live seat but ``ignore``, from the actions in a hand."""

    def __init__(
        self,
        table: Snapshot,
        style: Style,
        tuning: Tuning,
        ignore: int | None = None,
        upto: int | None = None,
    ) -> None:
        """If ``upto`` is given, read only that many actions, and the board as it was then."""
        self._table, self._style, self._tuning = table, style, tuning
        history = table.history[:upto]
        self._board = table.board[: history[-1].street.board_size] if upto else table.board
        self.range_equity = range_equity_on(self._board, table.rules)
        self._live = set(table.order)
        self.involved: set[int] = set()  # the seats that have put chips in voluntarily
        self._acted: set[int] = set()
        self._street, self._raises = Street.PREFLOP, 0
        self._aggressor: int | None = None
        self._pot = table.total_pot - sum(act.paid for act in table.history)
        self._bets = dict.fromkeys(table.order, 0)
        self._bets[table.positions.small_blind] = table.stakes.small_blind
        self._bets[table.positions.big_blind] = table.stakes.big_blind
        self._bets[table.last_blind] = table.opening_price

        anything = range_equity_on((), table.rules).possible
        ranges = {seat: anything for seat in table.live if seat != ignore}
        for act, turn in zip_longest(history, turns(table)[: len(history)]):
            self._move_to(act.street)
            if act.seat in ranges:
                ranges[act.seat] = self._narrowed(ranges[act.seat], self._capped(act), turn)
            self._record(act)
        self._move_to(table.street)
        self.ranges = {seat: self._blurred(weights, seat) for seat, weights in ranges.items()}

    @staticmethod
    def of(view: View, style: Style, tuning: Tuning) -> "HandReading":
        """Return one seat's reading of the others, allowing for any cards that it has seen."""
        reading = HandReading(view.table, style, tuning, ignore=view.seat)
        known = {seat: view.cards_known(seat) for seat in reading.ranges}
        out_of_hands = view.coming + view.deck.gone
        if out_of_hands:
            board = view.table.board + view.coming
            reading.range_equity = range_equity_on(board, view.table.rules, view.deck.gone)
        if out_of_hands or any(known.values()):
            for seat, weights in reading.ranges.items():
                elsewhere = tuple(card for at in known if at != seat for card in known[at])
                elsewhere += tuple(set(out_of_hands).difference(known[seat], elsewhere))
                # The floor keeps a hand that has been seen, however unlikely its play was.
                weights = (weights + _FLOOR) * holding(known[seat]) * without(elsewhere)
                weights = weights * reading.range_equity.possible
                reading.ranges[seat] = np.asarray(weights / weights.sum(), dtype=np.float32)
        return reading

    def _move_to(self, street: Street) -> None:
        if street is not self._street:
            self._street, self._raises, self._acted = street, 0, set()
            self._bets = dict.fromkeys(self._bets, 0)

    def _record(self, act: Acted) -> None:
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
        """Return what a seat faces at this price.

        ``added`` is the chips of a bet being considered.
        """
        table, spot = self._table, spot_after(self._raises + bool(added), self._street)
        cost = max(0, min(price, self._chips_of(seat)) - self._bets[seat])
        unmatched = max(0, price - self._bets[seat] - cost)
        pot = max(self._pot + added - cost - unmatched, table.stakes.big_blind / 2)
        to_come = self._live - self._acted - {seat}
        return Situation(
            spot=spot,
            players=len(table.order),
            opponents=max(1, len(self._live) - 1),
            behind=len(to_come),
            # Rounding lets tendencies be cached, but must not make a cheap call look free.
            odds=max(0.01, round(cost / pot, 2)) if cost else 0.0,
            involved=seat in self.involved,
            big_blind=seat == table.last_blind,
            leads=not (price or added) and self._aggressor in to_come,
        )

    def _chips_of(self, seat: int) -> int:
        state = self._table.seats[seat]
        return state.stack + state.bet + state.invested

    def tendency(self, seat: int, price: int, added: int = 0) -> Tendency:
        situation = self.situation(seat, price, added)
        counts = self._table.seats[seat].habits.counts[situation.spot]
        sound, heads_up = self._tuning.sound_play, self._tuning.heads_up
        learning = self._tuning.learning
        return tendency(situation, counts, self._style.stubborn, sound, heads_up, learning)

    def _capped(self, act: Acted) -> Acted:
        """Return the action, treating a raise that nobody can match as an all-in for less."""
        others = self._live - {act.seat}
        most = max(self._chips_of(seat) - self._paid_before(seat, act.street) for seat in others)
        if not act.price < most < act.total:
            return act
        return replace(act, total=most, pot=act.pot - (act.total - most), all_in=True)

    def _paid_before(self, seat: int, street: Street) -> int:
        last = {act.street: act.total for act in self._table.history if act.seat == seat}
        return sum(total for earlier, total in last.items() if earlier < street)

    def _narrowed(self, weights: Weights, act: Acted, turn: Turn | None) -> Weights:
        """Return the range, weighted by how likely each of its hands was to take this action."""
        tuning, rules = self._tuning.ranges, self._table.rules
        board = self._table.board[: act.street.board_size]
        weights = weights * range_equity_on(board, rules).possible
        ranks = share_above(weights, best_first(board, rules, self._tuning.starting_hands))
        expected = self.tendency(act.seat, act.price)
        raises, wildness = self._raises_and_wildness(act, expected)
        bluffs = self._share_of_bluffs(act, wildness)

        strong_raises = tuning.strong_raises_on_board if board else tuning.strong_raises_before_flop
        strong_raises += (1 - strong_raises) * raises
        for_value = (1 - bluffs) * raises / strong_raises
        strong = among_top(ranks, for_value)
        weak_raises = min(1.0, bluffs * raises / (1 - for_value))
        raising = strong_raises * strong + weak_raises * (1 - strong)
        worth_a_call = among_top(ranks, 1 - expected.folds)
        staying = (1 - raising) * ((1 - tuning.loose_calls) * worth_a_call + tuning.loose_calls)
        likelihood = raising if is_aggressive(act) else staying
        if turn and turn.row:
            play = turn.play_of(act, self._table.opening_price)
            trust = self._trust_in_chart(act, turn, play, expected)
            likelihood = trust * turn.row.chances[play, CLASS_OF] + (1 - trust) * likelihood
        narrowed = weights * (likelihood + _LEAST_LIKELIHOOD)
        return np.asarray(narrowed / narrowed.max(), dtype=np.float32)

    def _trust_in_chart(self, act: Acted, turn: Turn, play: Play, expected: Tendency) -> float:
        """Return the chance that an action followed the solved table, given habits and sizes."""
        assert turn.row
        big_blind = self._table.opening_price
        price = max(1.0, act.price / big_blind)
        oddness = expected.wildness**2 + expected.timidity**2
        oddness += (2 * math.log(price / max(1.0, turn.row.price))) ** 2
        if play is Play.RAISE:
            usual = turn.betting.raise_size(turn.position, price, turn.stack)
            oddness += (2 * math.log(act.total / big_blind / usual)) ** 2
        return self._tuning.ranges.trust_in_chart * math.exp(-oddness)

    def _raises_and_wildness(self, act: Acted, expected: Tendency) -> tuple[float, float]:
        """Return the player's rate of raising and their wildness, allowing for this bet's size."""
        tuning, raises, wildness = self._tuning.ranges, expected.raises, expected.wildness
        # Overbets are counted apart, since some players keep them for great hands.
        if is_overbet(act):
            ordinary, overbets = self._table.seats[act.seat].habits.sizes
            prior_bets = tuning.prior_ordinary_bets + tuning.prior_overbets
            raises *= (overbets + tuning.prior_overbets) / (ordinary + overbets + prior_bets)
            wildness = log_odds(raises) + tuning.overbet_wildness
        elif is_aggressive(act):
            # The larger a bet, the fewer hands make it. The wilder the player, the less its size
            # is compared with sound play's, and the more with their own usual size.
            soundness = 1 / (1 + max(0.0, wildness) ** 2)
            odds = raises / (1 - raises) * self._rarity(act) ** soundness
            raises = odds / (1 + odds)
            if act.street is not Street.PREFLOP:
                rarer = raises * self._share_as_large(act) ** (1 - soundness)
                wildness += (1 - soundness) * (log_odds(rarer) - log_odds(raises))
                raises = rarer
        return raises, wildness

    def _share_of_bluffs(self, act: Acted, wildness: float) -> float:
        tuning = self._tuning.ranges
        if act.street is Street.PREFLOP:
            return tuning.first_in_bluffs if self.spot is Spot.UNRAISED else tuning.reraise_bluffs
        if self._raises:
            bluffs = tuning.raise_bluffs
        else:
            bluffs = tuning.bet_bluffs - tuning.fewer_bluffs_per_street * act.street
        bluffs += (tuning.bluffs_when_wild if wildness > 0 else tuning.bluffs_when_tame) * wildness
        bluffs = min(max(bluffs, tuning.fewest_bluffs), tuning.most_bluffs)
        if act.street > Street.FLOP or self._raises:
            bluffs *= distrust(self._table.seats[act.seat].habits, self._tuning.learning)
        return bluffs

    def _share_as_large(self, act: Acted) -> float:
        """Return the share of this player's ordinary bets that have been at least this large."""
        sizes = self._table.seats[act.seat].habits.ordinary_sizes
        evidence = self._tuning.learning.size_evidence
        return (sum(sizes[size_class(act) :]) + evidence) / (sum(sizes) + evidence)

    def _rarity(self, act: Acted) -> float:
        """Return the odds that a sound player bets this much, relative to the usual size."""
        tuning = self._tuning.ranges
        if act.all_in and act.total <= tuning.short_all_in * self._table.stakes.big_blind:
            return 1.0
        before_flop = act.street is Street.PREFLOP
        usual = tuning.usual_size_before_flop if before_flop else tuning.usual_size_on_board
        return float(min(1.0, usual / act.size) ** tuning.size_power)

    def _blurred(self, weights: Weights, seat: int) -> Weights:
        """Return the range mixed with all hands, to allow for inattention and for misreading."""
        weights, anything = weights * self.range_equity.possible, self.range_equity.possible
        habits, learning = self._table.seats[seat].habits, self._tuning.learning
        misread = self._tuning.ranges.misread * distrust(habits, learning)
        blur = min(1.0, self._style.inattentive + (misread if self._board else 0))
        # Even a careless bot heeds a tight player.
        if habits.hands > learning.hands_to_know_a_rock:
            looseness = min(1.0, habits.entered / habits.hands / learning.usually_entered)
            blur *= looseness**learning.rock_respect
        mixed = (1 - blur) * weights / weights.sum() + blur * anything / anything.sum()
        return np.asarray(mixed, dtype=np.float32)
