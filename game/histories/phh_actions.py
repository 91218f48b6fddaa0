"""Reads the actions of a PHH hand, one by one."""

from decimal import Decimal
from functools import lru_cache

from game.base.messages import ProblemError
from game.histories.phh import AMOUNT, History
from game.histories.steps import Step
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import Cards, parse_cards
from game.poker.limits import MAX_SEATS

_SEATS = {f"p{seat + 1}": seat for seat in range(MAX_SEATS)}
_MOST_KNOWN = 1 << 15


class ActionReader:
    """The format lets a dealer give cards one at a time, so part of a deal waits for the rest."""

    def __init__(self, history: History) -> None:
        self._scale, self._count = history.scale, len(history.deal.stacks)
        self._first_cards: dict[int, str] = {}
        self._flop: Cards = ()
        self.known = _known_steps(self._count, self._scale)

    def read(self, action: str) -> Step | None:
        """None while a deal is incomplete."""
        match words := action.lower().split():
            case ["d", "dh", player, cards] if self._first_cards or len(cards) != 4:
                return self._hole(_seat(player, self._count), cards)
            case ["d", "db", cards]:
                return self._board(cards)
        if len(self.known) > _MOST_KNOWN:
            self.known.clear()
        step = self.known[action] = _whole_step(words, self._count, self._scale)
        return step

    def _hole(self, seat: int, text: str) -> Step | None:
        text = self._first_cards.pop(seat, "") + text
        if len(text) == 2:
            self._first_cards[seat] = text
            self.known = {}  # what follows may be the other half
            return None
        return Step("hole", seat, _hole_cards(text))

    def _board(self, text: str) -> Step | None:
        if "?" in text:
            raise ProblemError("phh-unknown-board")
        cards = _cards(text)
        if len(self._flop) < 3:
            cards = self._flop = self._flop + cards
        return Step("board", 0, cards) if len(self._flop) >= 3 else None


@lru_cache(maxsize=4)
def _known_steps(count: int, scale: int) -> dict[str, Step]:
    """Actions that mean the same wherever they stand, shared between hands of one kind."""
    return {}


def _whole_step(words: list[str], count: int, scale: int) -> Step:
    match words:
        case ["d", "dh", player, cards]:
            return Step("hole", _seat(player, count), _hole_cards(cards))
        case [player, "f"]:
            return Step("act", _seat(player, count), action=FOLD)
        case [player, "cc"]:
            return Step("act", _seat(player, count), action=CALL)
        case [player, "cbr", amount] if AMOUNT.fullmatch(amount):
            return Step("act", _seat(player, count), action=raise_to(int(Decimal(amount) * scale)))
        case [player, "sm"]:
            return Step("muck", _seat(player, count))
        case [player, "sm", cards]:
            return Step("show", _seat(player, count), () if cards == "-" else _hole_cards(cards))
    raise ProblemError("phh-bad-action")


def _seat(word: str, count: int) -> int:
    if (seat := _SEATS.get(word, count)) >= count:
        raise ProblemError("phh-no-such-player")
    return seat


@lru_cache(maxsize=4096)
def _hole_cards(text: str) -> Cards:
    """A hand that is only partly known cannot be ranked, so it counts as unseen."""
    return () if len(text) == 4 and "?" in text else _cards(text)


def _cards(text: str) -> Cards:
    try:
        return parse_cards(text)
    except ValueError as error:
        raise ProblemError("phh-bad-card", card=str(error)) from error
