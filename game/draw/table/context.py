"""The context that the table's drawing functions share: a moment, its clock and the layout."""

from dataclasses import dataclass

from pygame import Rect

from game.draw.art.characters import portraits_at
from game.draw.kit.animation import MotionClock, Point
from game.draw.kit.layout import SeatLayout, TableLayout
from game.draw.kit.scene import Scene
from game.draw.kit.small_table import layout_for
from game.narration.timing import STAGGER, face_up_time
from game.poker.cards import Card
from game.poker.events import Acted, BlindsPosted, PotWon
from game.poker.moments import Moment
from game.poker.view import Snapshot
from game.ui.models.table import TableModel


def is_turned_over(table: Snapshot) -> bool:
    """Return whether an arcade hand is over, with every card exposed for the scoring."""
    return any(len(seat.exposed) == 2 for seat in table.seats)


def is_a_run(scene: Scene) -> bool:
    screen = scene.frame.screen
    return isinstance(screen, TableModel) and screen.scoreboard is not None


def _expression_at(table: Snapshot, seat: int) -> str:
    if place := table.seats[seat].place:
        return "pleased" if place == 1 else "stung"
    return "thinking" if table.to_act == seat else "idle"


class CardEffects:
    """Lets a mode move and mark the face-up cards on the table. By default it does neither."""

    def __eq__(self, other: object) -> bool:
        """Equal effects draw alike, so a layer that was drawn with one serves for the other."""
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def jump(self, scene: Scene, card: Card) -> float:
        """Return how far the card has jumped, from 0 to 1. ``scene.clock.pulse`` suits it."""
        return 0.0

    def mark(self, scene: Scene, card: Card, rect: Rect) -> None:
        """Draw on a card that lies at ``rect``. The mark jumps with the card."""


NO_EFFECTS = CardEffects()


@dataclass(frozen=True, slots=True)
class TableContext:
    moment: Moment
    clock: MotionClock
    layout: TableLayout
    effects: CardEffects = NO_EFFECTS

    @property
    def before(self) -> Snapshot:
        return self.moment.before.table

    @property
    def after(self) -> Snapshot:
        return self.moment.after.table

    @staticmethod
    def of(scene: Scene, moment: Moment, effects: CardEffects = NO_EFFECTS) -> "TableContext":
        seats = len(moment.after.table.seats)
        layout = layout_for(scene.art.look, seats, is_a_run(scene))
        return TableContext(moment, scene.clock, layout, effects)

    def is_a_person(self, seat: int) -> bool:
        return self.after.seats[seat].player.is_person

    @property
    def dealer(self) -> Point:
        """The point that cards are dealt from."""
        return (self.layout.deck or self.layout.banner).center

    @property
    def awards(self) -> list[PotWon]:
        return self.moment.of_kind(PotWon)

    @property
    def winners(self) -> set[int]:
        return {seat for award in self.awards for seat, _ in award.shares}

    def expression(self, seat: int) -> str:
        """Return a seat's facial expression. It depends only on public events."""
        if seat in self.winners:
            return "pleased"
        if any(seat in award.eligible for award in self.awards):
            return "stung"
        if seat in (chances := self._chances_shown()):
            if chances[seat] == 1:
                return "pleased"
            return "idle" if chances[seat] == max(chances.values()) else "stung"
        return _expression_at(self.after, seat)

    def _chances_shown(self) -> dict[int, float]:
        """Return the chances of an all-in. They change only once the new cards are face up."""
        moment = self.moment
        is_told = not moment.chances or self.clock.has_reached(face_up_time(moment))
        return dict(moment.chances if is_told else moment.earlier_chances)

    def earlier_expression(self, seat: int) -> str:
        return _expression_at(self.before, seat)

    def portrait(self, scene: Scene, seat: int) -> str:
        players = tuple(each.player for each in self.after.seats)
        return portraits_at(players, scene.frame.backdrop.faces)[seat]

    def acts_at(self, seat: int) -> float | None:
        """Return when in the moment a seat acts or posts a blind, or None if it does not."""
        if isinstance(event := self.moment.event, BlindsPosted):
            in_turn = [payer for payer, _ in event.payments]
        else:
            in_turn = [act.seat for act in self.moment.of_kind(Acted)]
        return in_turn.index(seat) * STAGGER if seat in in_turn else None

    def is_unseen(self, seat: int) -> bool:
        """Return whether both of a seat's cards are face down to the viewer."""
        known = self.moment.known
        return not (known[seat] if known else self.moment.after.cards_known(seat))

    def place(self, seat: int) -> SeatLayout:
        return self.layout.seats[(seat - self.moment.after.seat) % len(self.layout.seats)]
