"""What the coach expects of a level's bots before it has seen them play."""

from dataclasses import replace

from game.poker.habits import Spot
from game.poker.view import View

# Folds, calls and raises in 30 tries, as counted in the level's own games. The levels above `easy`
# are near enough to sound play, which is what the coach expects of a stranger.
REPUTATIONS = {
    "easy": {
        Spot.FACING_RAISE: (2, 28, 0),
        Spot.MAY_BET: (0, 28, 2),
        Spot.FACING_BET: (10, 20, 0),
        Spot.MAY_BET_LATE: (0, 28, 2),
        Spot.FACING_BET_LATE: (8, 22, 0),
    }
}


def with_reputation(view: View, level: str) -> View:
    """The view as if each bot had already been watched for a while."""
    if (known := REPUTATIONS.get(level)) is None:
        return view
    seats = list(view.table.seats)
    for at, seat in enumerate(seats):
        if not (seat.player.is_person or at == view.seat):
            counts = tuple(
                (folds + more[0], calls + more[1], raises + more[2])
                for spot, (folds, calls, raises) in zip(Spot, seat.habits.counts, strict=True)
                for more in [known.get(spot, (0, 0, 0))]
            )
            seats[at] = replace(seat, habits=replace(seat.habits, counts=counts))
    return replace(view, table=replace(view.table, seats=tuple(seats)))
