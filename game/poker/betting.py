"""One round of betting: whose turn it is, what is legal, and what an action costs."""

from functools import lru_cache

from game.poker.actions import Action, Options, Rule
from game.poker.events import Acted, Move, Street
from game.poker.house_rules import HouseRules

# Naming a member of an enum, or making a frozen event, costs as much as the rest of an action.
_FOLD, _CHECK, _CALL, _BET, _RAISE = Move.FOLD, Move.CHECK, Move.CALL, Move.BET, Move.RAISE
_acted = lru_cache(maxsize=4096)(Acted)
_options = lru_cache(maxsize=1024)(Options)


class BettingRound:
    """Works on the hand's own ``stacks``, ``bets`` and ``live`` lists."""

    def __init__(
        self,
        street: Street,
        stacks: list[int],
        bets: list[int],
        live: list[int],
        order: list[int],
        price: int,
        min_bet: int,
        gathered: int,
        rules: HouseRules,
    ) -> None:
        self.street = street
        self.price = price
        self._stacks, self._bets, self._live = stacks, bets, live
        self._order, self._pot = order[:], gathered + sum(bets)
        self._min_bet, self._rules = min_bet, rules
        self._full_raise = max(min_bet, price)
        self._price_when_acted: dict[int, int] = {}
        self.waiting = [*filter(stacks.__getitem__, order)]
        if len(self.waiting) == 1:
            self._drop_needless_turn()

    def options(self, seat: int) -> Options:
        all_in_to = self._stacks[seat] + self._bets[seat]
        most = self._rules.largest_raise(all_in_to)
        least = min(self.price + self._raise_over(self.price), most)
        cost = min(self.price, all_in_to) - self._bets[seat]
        return _options(cost, least, most, self._why_no_raise(seat, all_in_to), all_in_to)

    def _raise_over(self, price: int) -> int:
        """The least that a full raise adds to this price."""
        return self._rules.smallest_increase(price, self._full_raise, self._min_bet)

    def _why_no_raise(self, seat: int, all_in_to: int) -> Rule | None:
        if all_in_to <= self.price:
            return Rule.ONLY_ENOUGH_TO_CALL
        for other in self._live:
            if other != seat and self._stacks[other] + self._bets[other] > self.price:
                break
        else:
            return Rule.NOBODY_CAN_PAY_MORE
        # Measuring from the seat's own last action lets several short all-ins add up.
        faced = self._price_when_acted.get(seat)
        if faced is not None and self.price - faced < self._raise_over(faced):
            return Rule.NOT_REOPENED
        return None

    def has_acted(self, seat: int) -> bool:
        return seat in self._price_when_acted

    def apply(self, action: Action) -> Acted:
        """Take the action for the first waiting seat."""
        seat, price, kind = self.waiting[0], self.price, action.kind
        stacks, bets = self._stacks, self._bets
        if kind == "fold":
            move, paid = _FOLD, 0
            del self.waiting[0]
            self._live.remove(seat)
        elif kind == "raise":
            self.options(seat).verify(action)
            move, paid = _RAISE if price else _BET, action.to - bets[seat]
            self._raise(seat, action.to)
        else:
            paid = min(price - bets[seat], stacks[seat])
            move = _CALL if paid else _CHECK
            del self.waiting[0]
        if paid:
            stacks[seat] -= paid
            bets[seat] += paid
            self._pot += paid
        self._price_when_acted[seat] = self.price
        if len(self.waiting) == 1:
            self._drop_needless_turn()
        return _acted(seat, move, self.street, paid, bets[seat], price, not stacks[seat], self._pot)

    def _raise(self, seat: int, total: int) -> None:
        self._full_raise = max(self._full_raise, total - self.price)
        self.price = total
        at = self._order.index(seat)
        others = filter(self._live.__contains__, self._order[at + 1 :] + self._order[:at])
        self.waiting = [*filter(self._stacks.__getitem__, others)]

    def _drop_needless_turn(self) -> None:
        """The only player with chips has nothing to decide once every live bet is covered."""
        seat, stacks, bets = self.waiting[0], self._stacks, self._bets
        for other in self._live:
            if other != seat and (stacks[other] or bets[other] > bets[seat]):
                return
        self.waiting.clear()
