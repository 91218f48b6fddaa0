"""Reads the actions of a PHH hand, one by one."""

from decimal import Decimal

from game.base.messages import ProblemError
from game.histories.phh import AMOUNT, History
from game.histories.recorded_actions import Act, DealBoard, DealHole, Muck, RecordedAction, Show
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import Cards, parse_cards
from game.poker.limits import MAX_SEATS

_SEATS = {f"p{seat + 1}": seat for seat in range(MAX_SEATS)}


class ActionReader:
    """The format lets a dealer give cards one at a time, so part of a deal waits for the rest."""

    def __init__(self, history: History) -> None:
        self._scale, self._count = history.scale, len(history.deal.stacks)
        self._first_cards: dict[int, str] = {}
        self._flop: Cards = ()

    def read(self, action: str) -> RecordedAction | None:
        """The action that this text records, or None if it is part of an unfinished deal."""
        match action.lower().split():
            case ["d", "dh", player, cards]:
                return self._hole(self._seat(player), cards)
            case ["d", "db", cards]:
                return self._board(cards)
            case [player, "f"]:
                return Act(self._seat(player), FOLD)
            case [player, "cc"]:
                return Act(self._seat(player), CALL)
            case [player, "cbr", amount] if AMOUNT.fullmatch(amount):
                return Act(self._seat(player), raise_to(int(Decimal(amount) * self._scale)))
            case [player, "sm"]:
                return Muck(self._seat(player))
            case [player, "sm", cards]:
                return Show(self._seat(player), () if cards == "-" else _hole_cards(cards))
        raise ProblemError("phh-bad-action")

    def _seat(self, player: str) -> int:
        seat = _SEATS.get(player)
        if seat is None or seat >= self._count:
            raise ProblemError("phh-no-such-player")
        return seat

    def _hole(self, seat: int, text: str) -> DealHole | None:
        text = self._first_cards.pop(seat, "") + text
        if len(text) == 2:
            self._first_cards[seat] = text
            return None
        return DealHole(seat, _hole_cards(text))

    def _board(self, text: str) -> DealBoard | None:
        if "?" in text:
            raise ProblemError("phh-unknown-board")
        cards = _cards(text)
        if len(self._flop) < 3:
            cards = self._flop = self._flop + cards
        return DealBoard(cards) if len(self._flop) >= 3 else None


def _hole_cards(text: str) -> Cards:
    """A hand that is only partly known cannot be ranked, so it counts as unseen."""
    return () if len(text) == 4 and "?" in text else _cards(text)


def _cards(text: str) -> Cards:
    try:
        return parse_cards(text)
    except ValueError as error:
        raise ProblemError("phh-bad-card", card=str(error)) from error
