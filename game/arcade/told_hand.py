"""What the player is told of an arcade hand, which is less than happens and then more."""

from dataclasses import replace

from game.arcade import course
from game.arcade.events import CountingUp, HandBegan, Scored, TurnedOver
from game.arcade.played import Played
from game.arcade.run import ME, Run
from game.poker import events
from game.poker.view import Beat, Snapshot


class ToldHand:
    def __init__(self) -> None:
        self._table_at_fold: Snapshot | None = None  # it stays in view while the others play on

    def instead_of(self, beat: Beat, run: Run) -> list[Beat]:
        match event := beat.event:
            case events.HandStarted():
                blinds_rose = course.twist_of(run).blinds_double and run.hands_played > 0
                started = Beat(events.HandStarted(blinds_rose), beat.after)
                return [started, Beat(HandBegan(run), beat.after, ME)]
            case events.GameWon():
                return []  # only the table's own ending says who has won or lost
            case events.PlayerOut():
                return [Beat(event, self._table_at_fold or beat.after)] * (event.seat != ME)
            case _ if self._table_at_fold:
                return []
            case events.Acted(move=events.Move.FOLD) if event.seat == ME and beat.after.live[1:]:
                self._table_at_fold = replace(beat.after, waiting=(), options=None)
                return [Beat(event, self._table_at_fold)]
        return [beat]

    def closing(
        self, table: Snapshot, played: Played, scored: Scored, last: events.ModeEvent | None
    ) -> list[Beat]:
        """The cards are turned over and the score is counted. ``last`` is what then follows."""
        table = self._table_at_fold or table
        seats = [
            replace(seat, exposed=played.hand.hole.get(at, ()), place=seat.place if at else None)
            for at, seat in enumerate(table.seats)
        ]
        table, tally = replace(table, seats=tuple(seats)), scored.tally
        beats = [Beat(TurnedOver(played.rivals, tally.turned_over, played.folded_the_best), table)]
        if tally.total:
            beats.append(Beat(CountingUp(tally), table, ME))
        if refund := scored.refund:
            me = seats[ME]
            seats[ME] = replace(
                me, stack=me.stack + refund, bought=me.bought + refund, all_in=False
            )
            table = replace(table, seats=tuple(seats))
        return beats + [Beat(event, table, ME) for event in (scored, last) if event]
