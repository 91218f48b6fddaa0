"""Reads the actions of a PHH hand, one by one."""

from decimal import Decimal

from game.messages import ProblemError
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import Cards, parse_cards
from game.poker.history import Step
from game.storage.phh import AMOUNT, History


class ActionReader:
    """The format lets a dealer give cards one at a time, so part of a deal waits for the rest."""

    def __init__(self, history: History) -> None:
        self._scale = history.scale
        self._seats = {f"p{seat + 1}": seat for seat in range(len(history.deal.stacks))}
        self._first_cards: dict[int, str] = {}
        self._flop: Cards = ()

    def read(self, action: str) -> Step | None:
        """None while a deal is incomplete."""
        match action.lower().split():
            case [player, "f"]:
                return Step("act", self._seat(player), action=FOLD)
            case [player, "cc"]:
                return Step("act", self._seat(player), action=CALL)
            case ["d", "dh", player, cards]:
                return self._hole(self._seat(player), cards)
            case [player, "cbr", amount] if AMOUNT.fullmatch(amount):
                total = int(Decimal(amount) * self._scale)
                return Step("act", self._seat(player), action=raise_to(total))
            case ["d", "db", cards]:
                return self._board(cards)
            case [player, "sm"]:
                return Step("muck", self._seat(player))
            case [player, "sm", cards]:
                return Step("show", self._seat(player), () if cards == "-" else _hole_cards(cards))
        raise ProblemError("phh-bad-action")

    def _seat(self, word: str) -> int:
        if word not in self._seats:
            raise ProblemError("phh-no-such-player")
        return self._seats[word]

    def _hole(self, seat: int, text: str) -> Step | None:
        text = self._first_cards.pop(seat, "") + text
        if len(text) == 2:
            self._first_cards[seat] = text
            return None
        return Step("hole", seat, _hole_cards(text))

    def _board(self, text: str) -> Step | None:
        if "?" in text:
            raise ProblemError("phh-unknown-board")
        cards = _cards(text)
        if len(self._flop) < 3:
            cards = self._flop = self._flop + cards
        return Step("board", cards=cards) if len(self._flop) >= 3 else None


def _hole_cards(text: str) -> Cards:
    """A hand that is only partly known cannot be ranked, so it counts as unseen."""
    return () if len(text) == 4 and "?" in text else _cards(text)


def _cards(text: str) -> Cards:
    try:
        return parse_cards(text)
    except ValueError as error:
        raise ProblemError("phh-bad-card", card=str(error)) from error
