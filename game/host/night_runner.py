"""Carries out what a poker night adds to a game: changes of seating, and the guests' turns."""

from collections.abc import Callable

from game.host import messages
from game.host.clocks import HandClock, TurnClock
from game.host.driver import GameDriver
from game.host.guests import GuestState, action_for, check_or_fold
from game.host.live_game import LiveGame
from game.poker.actions import Action
from game.poker.setup import Trade


class NightRunner:
    """The host calls this in its jobs. In a game with no guests, it does nothing."""

    def __init__(
        self,
        live: LiveGame,
        guests: GuestState,
        driver: GameDriver,
        hand_clock: HandClock,
        now: Callable[[], float],
    ) -> None:
        self._live, self._guests, self._driver = live, guests, driver
        self._hand_clock, self._now = hand_clock, now
        self._turn_clock: TurnClock | None = None

    def needs_players(self) -> bool:
        guests, game = self._guests, self._live.game
        if not (guests.is_night and game.setup.cash):
            return False
        return not game.next_seating(guests.changes(0)).has_enough_players

    def change_seating(self) -> None:
        """Clear the hand, and let people come, sit out and change their names."""
        live, game, guests = self._live, self._live.game, self._guests
        if not guests.is_night or self.needs_players():
            return
        changes, before = guests.changes(self._hand_clock.seconds), game.setup
        was_open = game.takes_latecomers(changes.seconds)
        self._hand_clock.start_hand(changes.seconds)
        game.clear_hand(changes)
        taken = guests.note_changes(changes, before, was_open)
        live.referee.mode_state = guests.stored_in(live.referee.mode_state)
        new_names, seats = dict(guests.rules.names), {}
        is_changed = taken or changes.names or any(o.guest in new_names for o in live.outboxes)
        for outbox in live.outboxes if is_changed else ():
            outbox.guest = new_names.get(outbox.guest, outbox.guest)
            kept = tuple(seat for seat in outbox.seats if seat not in taken)
            seats[outbox] = guests.seats_of(outbox.guest) if outbox.guest else kept
        live.reseat(seats)

    def serve_guest(self, wait: messages.ToAct | messages.ToBuy) -> None:
        """Answer for a guest who is away or has chosen ahead, or else call on them."""
        playing = self._guests.playing(wait.seat)
        if isinstance(wait, messages.ToAct) and playing == "bot":
            self._driver.let_bot_act_for(wait.seat)
        elif isinstance(wait, messages.ToAct) and playing != "self":
            self._driver.act_for_person(wait.seat, check_or_fold(wait))
        elif isinstance(wait, messages.ToAct) and (action := self._take_action_ahead(wait.seat)):
            self._driver.act_for_person(wait.seat, action)
        elif not self.running_clock():
            self._turn_clock = TurnClock(self._live.ticket, self._now())

    def _take_action_ahead(self, seat: int) -> Action | None:
        chosen = self._guests.action_ahead(seat)
        if chosen is None:
            return None
        del self._guests.actions_ahead[seat]
        action = action_for(chosen.choice, self._live.referee.view(seat))
        if action is None:
            self._live.send_to(seat, messages.ActAheadDropped(chosen.choice))
        return action

    def running_clock(self) -> TurnClock | None:
        """Return the clock of the guest who is called on, if anyone is."""
        clock, live = self._turn_clock, self._live
        return clock if clock and live.wait and clock.ticket == live.ticket else None

    def run_clock(self, now: float) -> Trade | None:
        """Check or fold for a guest who is too slow, or return the trade that declines a re-buy."""
        clock, wait, limit = self.running_clock(), self._live.wait, self._guests.rules.clock
        if self._guests.is_paused or not (clock and limit and clock.advance(now, limit)):
            return None
        assert isinstance(wait, messages.ToAct | messages.ToBuy)
        self._live.send_to(wait.seat, messages.TimeUp())
        if isinstance(wait, messages.ToBuy):
            return Trade(wait.seat)
        self._driver.act_for_person(wait.seat, check_or_fold(wait))
        return None
