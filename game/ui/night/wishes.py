"""What guests have asked for ahead of time: to show their cards, top up, or leave."""

from game.poker.setup import Trade
from game.poker.view import Snapshot


class Wishes:
    def __init__(self, is_cash: bool) -> None:
        self._is_cash = is_cash
        self._made: set[tuple[int, str]] = set()  # each with its seat

    def open_to(self, seat: int, is_away: bool) -> dict[str, bool]:
        """What a guest who is still in may wish for, and whether they have."""
        names = [*["back"] * is_away, "show", *["top-up", "leave"] * self._is_cash]
        return {name: (seat, name) in self._made for name in names}

    def set(self, seat: int, name: str, is_on: bool) -> None:
        (self._made.add if is_on else self._made.discard)((seat, name))

    def hand_began(self) -> None:
        self._made = {each for each in self._made if each[1] != "show"}

    def who_shows(self, table: Snapshot) -> int | None:
        willing = (seat for seat in table.live if (seat, "show") in self._made)
        return next(willing, None) if table.is_uncalled and not table.shown else None

    def trade_of(self, seat: int, buyable: range) -> Trade | None:
        if (seat, "leave") in self._made:
            return Trade(seat)
        return Trade(seat, buyable[-1]) if buyable and (seat, "top-up") in self._made else None

    def traded(self, seat: int) -> None:
        self._made -= {(seat, "top-up"), (seat, "leave")}
