"""What the table's painters share for one picture: the moment, its clock and the layout."""

from dataclasses import dataclass

from game.draw.kit.layout import SeatLayout, TableLayout
from game.draw.kit.motion import MotionClock, Point
from game.poker.events import PotWon
from game.poker.moments import Moment
from game.poker.view import Snapshot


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
