"""One round of betting: whose turn it is, what is legal, and what an action costs."""

from collections.abc import Sequence

from game.poker.actions import Action, Options, Rule
from game.poker.events import Acted, Move, Street


class BettingRound:
    """Works on the hand's own ``stacks``, ``bets`` and ``live`` lists."""

    def __init__(
        self,
        street: Street,
        stacks: list[int],
        bets: list[int],
        live: list[int],
        *,
        order: Sequence[int],
        price: int,
        min_bet: int,
        gathered: int,
        doubling: bool,
    ) -> None:
        self.street = street
        self.price = price
        self._stacks, self._bets, self._live = stacks, bets, live
        self._order, self._gathered = list(order), gathered
        self._min_bet, self._doubling = min_bet, doubling
        self._full_raise = max(min_bet, price)
        self._price_when_acted: dict[int, int] = {}
        self.waiting = [seat for seat in order if stacks[seat]]
        self._drop_needless_turn()

    def options(self, seat: int) -> Options:
        most = self._stacks[seat] + self._bets[seat]
        return Options(
            call_cost=min(self.price, most) - self._bets[seat],
            min_raise_to=min(self.price + self._raise_over(self.price), most),
            max_raise_to=most,
            no_raise=self._why_no_raise(seat, most),
        )

    def _raise_over(self, price: int) -> int:
        """The least that a full raise adds to this price."""
        return max(self._min_bet, price) if self._doubling else self._full_raise

    def _why_no_raise(self, seat: int, most: int) -> Rule | None:
        if most <= self.price:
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
        seat, price = self.waiting[0], self.price
        if action.kind == "raise":
            self.options(seat).verify(action)
            move = Move.RAISE if price else Move.BET
            paid = action.to - self._bets[seat]
            self._raise(seat, action.to)
        else:
            del self.waiting[0]
            if action.kind == "fold":
                move, paid = Move.FOLD, 0
                self._live.remove(seat)
            else:
                paid = min(price - self._bets[seat], self._stacks[seat])
                move = Move.CALL if paid else Move.CHECK
        self._stacks[seat] -= paid
        self._bets[seat] += paid
        self._price_when_acted[seat] = self.price
        self._drop_needless_turn()
        all_in, pot = not self._stacks[seat], self._gathered + sum(self._bets)
        return Acted(seat, move, self.street, paid, self._bets[seat], price, all_in, pot)

    def _raise(self, seat: int, total: int) -> None:
        self._full_raise = max(self._full_raise, total - self.price)
        self.price = total
        at = self._order.index(seat)
        others = self._order[at + 1 :] + self._order[:at]
        self.waiting = [other for other in others if other in self._live and self._stacks[other]]

    def _drop_needless_turn(self) -> None:
        """The only player with chips has nothing to decide once every live bet is covered."""
        if len(self.waiting) == 1:
            seat = self.waiting[0]
            others = (other for other in self._live if other != seat)
            if all(not self._stacks[o] and self._bets[o] <= self._bets[seat] for o in others):
                self.waiting.clear()
