"""Groups events into moments, which are presented together, such as three folds in a row."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from game.poker.cards import Cards
from game.poker.events import Acted, Event, Move, PlayerOut, PotWon
from game.poker.view import UNKNOWN_DECK, DeckKnowledge, TableEvent, View

Kind = TypeVar("Kind", bound=Event)
Chances = tuple[tuple[int, float], ...]  # Each pair is a seat and its share of a pot.


@dataclass(frozen=True, slots=True)
class Moment:
    """Events of one kind that are presented together, with a seat's view before and after."""

    events: tuple[Event, ...]
    before: View
    after: View
    chances: Chances = ()  # These are for the main pot, while an all-in is face up.
    known: tuple[Cards, ...] = ()  # In a replay, these are each seat's cards from the history.
    side_chances: Chances = ()  # These are for the largest side pot.
    earlier_chances: Chances = ()  # The pacer copies these from the moment before.

    @staticmethod
    def still(view: View) -> "Moment":
        """Return a moment in which nothing happens."""
        return Moment((), view, view)

    @property
    def event(self) -> Event | None:
        return self.events[0] if self.events else None

    @property
    def new_tells(self) -> list[int]:
        """The seats that give a tell in this moment."""
        acting = (act.seat for act in self.of_kind(Acted))
        before, after = self.before.table.tells, self.after.table.tells
        return [seat for seat in acting if seat in after and seat not in before]

    def of_kind(self, kind: type[Kind]) -> list[Kind]:
        return [event for event in self.events if isinstance(event, kind)]


def gather(
    table_events: Iterable[TableEvent],
    before: View,
    cards: Cards,
    glimpsed: tuple[Cards, ...] = (),
    deck: DeckKnowledge = UNKNOWN_DECK,
) -> list[Moment]:
    """Group events into moments for the viewer who has the view ``before`` and holds ``cards``."""
    moments: list[Moment] = []
    for table_event in table_events:
        own = cards if table_event.after.cards_dealt else ()
        after = replace(before, table=table_event.after, cards=own, glimpsed=glimpsed, deck=deck)
        if moments and _belong_together(moments[-1].events[-1], table_event.event, before):
            last = moments.pop()
            moments.append(Moment((*last.events, table_event.event), last.before, after))
        else:
            moments.append(Moment((table_event.event,), before, after))
        before = after
    return moments


def may_be_joined(event: Event) -> bool:
    """Return whether the event is an action that can share a moment with others of its kind."""
    plain_moves = (Move.FOLD, Move.CHECK, Move.CALL)
    return isinstance(event, Acted) and event.move in plain_moves and not event.all_in


def _belong_together(first: Event, second: Event, view: View) -> bool:
    match first, second:
        case Acted(), Acted():
            return (
                first.move is second.move
                and may_be_joined(first)
                and may_be_joined(second)
                and not (view.is_mine(first.seat) or view.is_mine(second.seat))
            )
        case PotWon(), PotWon():
            return dict(first.shares).keys() == dict(second.shares).keys()
        case PlayerOut(), PlayerOut():
            return first.place == second.place and not any(
                map(view.is_mine, (first.seat, second.seat))
            )
    return False
