"""Checks what a host sends, beyond its types, so that no screen can be given an impossible table.

Every number and list is bounded, every card and seat exists, and all text is one plain line.
"""

import math
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Any

from msgspec.structs import replace

from game.base.plain_text import one_line
from game.bots.characters import CAST
from game.bots.style import LEVELS
from game.host import messages
from game.network import wire
from game.poker import events
from game.poker.cards import DECK
from game.poker.limits import MAX_SEATS, MIN_SEATS
from game.poker.moments import Moment
from game.poker.ranking import MadeHand, best_hand
from game.poker.stakes import Positions, Stakes
from game.poker.view import UNKNOWN_DECK, Player, Seat, Snapshot, View
from game.storage.mode_states import NightState
from game.storage.settings import MAX_STORED_NAME_LENGTH

_LARGEST_NUMBER = 10**13
_LONGEST_LIST = 1000
_LONGEST_TEXT = 1000
_UNBOUNDED, _NUMBER = (bool, Enum), (int, float)  # A union would be built anew for every value.
_OFTEN_REPEATED = (Snapshot, Seat, Player)  # Their rules depend only on the number of seats.
_MOST_REMEMBERED = 64

# A field with one of these names means the same in every class that has it.
_CARDS = {"cards", "board", "first_board", "shown", "exposed"}
_SEAT = {"seat", "straddler"}
_SEATS = {"waiting", "tells", "eligible", "late", "guests"}
_BY_SEAT = {"payments", "shares", "chances", "side_chances", "requests"}
_MAY_BE_NEGATIVE = {"bought", "profit", "gain", "call_gain", "worth"}


def _require(is_true: object, what: str) -> None:
    if not is_true:
        raise wire.BadMessageError(what)


class Checker:
    """Follows one link, because what a message may hold depends on the table that came before."""

    def __init__(self) -> None:
        self._info: messages.TableInfo | None = None
        self._is_game_on = False
        self._seats = MAX_SEATS
        self._view: View | None = None  # This is the table after the latest moment.
        # Most parts of a table are the same as a moment ago, and need no second check.
        self._passed: set[object] = set()

    def checked(self, message: wire.FromHost) -> wire.FromHost:
        """Return the message as the screens may have it, or raise BadMessageError."""
        _require(isinstance(message, wire.Notice | wire.UpdateForGuests), "not for guests")
        if isinstance(message, wire.GameBegins):
            self._info, self._is_game_on = None, True
        elif isinstance(message, messages.TableInfo):
            _require(self._is_game_on, "a table with no game")
            self._seats = len(message.setup.players)
            self._passed.clear()
            self._info = message = replace(message, is_saved=False)
            self._view = message.view
        elif not isinstance(message, wire.Notice):
            _require(self._info, "an update with no table")
        self._check("", message)
        return message

    def passes(self, part: object) -> bool:
        try:
            self._check("", part)
        except wire.BadMessageError:
            return False
        return True

    def _check(self, name: str, value: Any) -> None:
        if value is None or isinstance(value, _UNBOUNDED):
            return
        if isinstance(value, messages.HandHistory):  # Its text's reader has checks of its own.
            self._check("number", value.number)
        elif isinstance(value, _NUMBER):
            least = -_LARGEST_NUMBER if name in _MAY_BE_NEGATIVE else 0
            _require(math.isfinite(min(value, 1e300)) and least <= value <= _LARGEST_NUMBER, name)
            _require(name not in _SEAT or value < self._seats, name)
        elif isinstance(value, str):
            _require(len(value) <= _LONGEST_TEXT and is_plain(value), name)
        elif isinstance(value, range):
            _require(not value or 0 < value.start < value.stop <= _LARGEST_NUMBER, name)
        elif isinstance(value, dict):
            self._check(name, tuple(value.items()))
        elif isinstance(value, tuple):
            self._check_list(name, value)
        elif not isinstance(value, _OFTEN_REPEATED):
            self._check_fields(value)
        elif value not in self._passed:
            self._check_fields(value)
            if len(self._passed) >= _MOST_REMEMBERED:
                self._passed.clear()
            self._passed.add(value)

    def _check_fields(self, value: object) -> None:
        for field in _field_names(value):
            self._check(field, getattr(value, field))
        _require(all(self._rules_for(value)), type(value).__name__)

    def _check_list(self, name: str, values: tuple[Any, ...]) -> None:
        _require(len(values) <= _LONGEST_LIST, name)
        if name in _CARDS:
            _require(_are_cards(values), name)
        elif name in _SEATS or name in _BY_SEAT:
            seats = values if name in _SEATS else [pair[0] for pair in values]
            _require(all(0 <= seat < self._seats for seat in seats), name)
            _require(name == "requests" or len(set(seats)) == len(seats), name)
        for value in values:
            self._check("", value)

    def _rules_for(self, value: object) -> Iterator[object]:
        """Yield the things that must be true of one part of a message, whose own parts are good."""
        match value:
            case messages.TableInfo():
                yield MIN_SEATS <= self._seats <= MAX_SEATS
                yield isinstance(value.mode_state, NightState) and value.options.level in LEVELS
                yield value.guest and not value.held and value.setup.stack
                yield value.seats == (() if value.view.onlooker else (value.view.seat,))
            case Player():
                yield len(value.name) <= MAX_STORED_NAME_LENGTH
                yield value.character is None or value.character in CAST
            case View():
                yield len(value.cards) in (0, 2) and not any(value.glimpsed)
                yield value.deck == UNKNOWN_DECK and len(value.glimpsed) in (0, self._seats)
                yield _are_cards(value.cards + value.table.board, most=7)
            case Snapshot():
                yield from self._rules_for_table(value)
            case Seat():
                yield len(value.shown) in (0, 2) and not value.exposed
                yield (value.place or 0) <= 10 * MAX_SEATS and (value.dealt_in or not value.live)
            case Positions():
                yield max(value.button, value.small_blind, value.big_blind) < self._seats
            case Stakes():
                yield value.big_blind
            case Moment():
                yield from self._rules_for_moment(value)
            case MadeHand():
                yield value.cards and value == best_hand(value.cards)
            case messages.Happened():
                yield not value.held
            case messages.Waiting():
                yield from self._rules_for_wait(value.wait)

    def _rules_for_table(self, table: Snapshot) -> Iterator[object]:
        yield len(table.seats) == self._seats and len(table.pots) <= MAX_SEATS
        yield len(table.board) in (0, 3, 4, 5) and len(table.first_board) in (0, 5)
        yield _are_cards(table.board + sum((seat.shown for seat in table.seats), ()), most=52)
        yield not (table.rules.bomb_pot or table.rules.open_card or table.rules.dark_river)
        yield bool(table.waiting) == bool(table.options) and set(table.waiting) <= set(table.live)
        yield len(table.order) >= MIN_SEATS or not table.cards_dealt
        yield all(act.pot > act.total - act.price for act in table.history)

    def _rules_for_moment(self, moment: Moment) -> Iterator[object]:
        assert self._info
        self._view, own = moment.after, self._info.view
        yield moment.events and not moment.known and len({*map(type, moment.events)}) == 1
        for view in (moment.before, moment.after):
            yield (view.seat, view.onlooker) == (own.seat, own.onlooker)
        yield all(share <= 1 for _, share in moment.chances + moment.side_chances)
        for event in moment.events:
            yield not isinstance(event, events.ModeEvent) or isinstance(event, events.RunAgain)
            match event:
                case events.Showed():
                    yield len(event.cards) == 2
                    yield event.cards == moment.after.table.seats[event.seat].shown
                case events.BoardDealt():
                    yield event.street and event.cards
                    yield event.cards == moment.after.table.board[-len(event.cards) :]
                case events.PotWon():
                    yield event.shares and event.index < event.pot_count <= MAX_SEATS
                    yield event.kicker is None or 2 <= event.kicker <= 14
                case events.AntesPosted() | events.BlindsPosted():
                    yield event.payments

    def _rules_for_wait(self, wait: messages.Wait) -> Iterator[object]:
        assert self._info
        if isinstance(wait, messages.ToAct) and wait.view:
            yield wait.view.options and wait.view.cards and (wait.seat,) == self._info.seats
            yield self._view and self._view.options and wait.view.seat == wait.seat
        elif isinstance(wait, messages.ToBuy):
            yield wait.buyable
        elif isinstance(wait, messages.HandEnded):
            yield len(wait.buyable) == self._seats


def without_odd_advice(update: messages.Update) -> messages.Update:
    """Leave out any advice that a guest would refuse. Its numbers are estimates, unlike the rest.

    A host calls this before sending, so that a slip of the coach's does not end a guest's visit.
    """
    match update:
        case messages.Advised(advice=advice) if not Checker().passes(advice):
            return messages.Advised(None)
        case messages.Waiting(wait=messages.ToAct() as wait) if not Checker().passes(wait.advice):
            return replace(update, wait=replace(wait, advice=None))
    return update


def is_plain(text: str) -> bool:
    """Return whether the text holds nothing that a terminal would obey, such as an escape code."""
    return text.isprintable() or one_line(text) == " ".join(text.split()) == text.translate(_SPACES)


_SPACES = {0xA0: " ", 0x202F: " "}  # French sentences and amounts hold spaces that never break.


def _are_cards(cards: tuple[int, ...], most: int = 5) -> bool:
    return len(set(cards).intersection(DECK)) == len(cards) <= most


def _field_names(value: Any) -> Iterable[str]:
    """A message's parts are dataclasses and msgspec's structs."""
    return getattr(value, "__dataclass_fields__", None) or getattr(value, "__struct_fields__", ())
