"""What the table's painters share for one picture: the moment, its clock and the layout."""

from dataclasses import dataclass

from game.draw.kit.layout import SeatLayout, TableLayout, table_layout
from game.draw.kit.motion import MotionClock, Point
from game.draw.kit.scene import Scene
from game.poker.events import PotWon
from game.poker.moments import Moment
from game.poker.view import Snapshot


def is_turned_over(table: Snapshot) -> bool:
    """An arcade hand is over, and the felt is cleared for its score."""
    return any(len(seat.exposed) == 2 for seat in table.seats)


@dataclass(frozen=True, slots=True)
class Shot:
    moment: Moment
    clock: MotionClock
    layout: TableLayout

    @property
    def before(self) -> Snapshot:
        return self.moment.before.table

    @property
    def after(self) -> Snapshot:
        return self.moment.after.table

    @staticmethod
    def of(scene: Scene, moment: Moment) -> "Shot":
        return Shot(moment, scene.clock, table_layout(scene.stage, len(moment.after.table.seats)))

    def is_a_person(self, seat: int) -> bool:
        return self.after.seats[seat].player.is_person

    @property
    def dealer(self) -> Point:
        return self.layout.pots.center

    @property
    def awards(self) -> list[PotWon]:
        return self.moment.of_kind(PotWon)

    @property
    def winners(self) -> set[int]:
        return {seat for award in self.awards for seat, _ in award.shares}

    def place(self, seat: int) -> SeatLayout:
        return self.layout.seats[(seat - self.moment.after.seat) % len(self.layout.seats)]
