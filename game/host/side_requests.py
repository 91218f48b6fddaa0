"""Checks and notes the requests that answer no wait, such as asking for a seat or for a top-up."""

from dataclasses import replace

from game.host import messages
from game.host.clocks import HandClock
from game.host.guests import GuestState
from game.host.live_game import LiveGame
from game.host.outbox import Outbox
from game.poker.seating import Arrival
from game.storage.mode_states import HotSeatState


class RefusedError(Exception):
    def __init__(self, refusal: messages.Refused) -> None:
        self.refusal = refusal


def require(is_allowed: object) -> None:
    """Refuse the request unless this is true. The host sends the refusal to the client."""
    if not is_allowed:
        raise RefusedError(messages.Refused("not-allowed"))


class SideRequests:
    def __init__(self, live: LiveGame, guests: GuestState, clock: HandClock) -> None:
        self._live, self._guests, self._clock = live, guests, clock

    def handle(self, outbox: Outbox, request: messages.SeatRequest | messages.GuestRequest) -> None:
        """Raises RefusedError, and changes nothing, if the client may not ask for this."""
        if isinstance(request, messages.SeatRequest):
            require(request.seat in outbox.seats)
        match request:
            case messages.RequestAhead():
                self._request_ahead(request)
            case messages.ActAhead():
                self._act_ahead(request)
            case messages.SetCardDelivery():
                self._set_delivery(request)
            case messages.SitDown():
                self._sit_down(outbox, request)
            case messages.Rename():
                require(outbox.guest)
                self._live.send_to_guest(outbox.guest, messages.RenameAsked(request.name))

    def _request_ahead(self, request: messages.RequestAhead) -> None:
        guests, game, seat, name = self._guests, self._live.game, request.seat, request.name
        is_for_any_game = name == "show" or (seat in guests.seats and name in ("leave", "sit-out"))
        require(is_for_any_game or game.setup.cash)
        require(guests.is_night or name != "sit-out")
        if request.is_on:
            require(game.places[seat] is None)
            if name == "sit-out" and (seat, name) not in guests.ahead:
                guests.playing_last_hand.add(seat)
            guests.ahead.add((seat, name))
            return
        guests.ahead.discard((seat, name))
        if name == "sit-out" and guests.playing(seat) != "self":
            self._live.send_to(seat, messages.BackAsked())

    def _act_ahead(self, request: messages.ActAhead) -> None:
        game, chosen = self._live.game, self._guests.actions_ahead
        require(request.seat in self._guests.seats)
        if not request.choice:
            chosen.pop(request.seat, None)
        elif request.round == (game.standing.hand_number, game.hand.street):
            chosen[request.seat] = request
        else:
            raise RefusedError(messages.Refused("wrong-moment"))

    def _set_delivery(self, request: messages.SetCardDelivery) -> None:
        referee = self._live.referee
        if isinstance(state := referee.mode_state, HotSeatState):
            deliveries = list(state.deliveries)
            deliveries[request.seat] = request.delivery
            referee.mode_state = replace(state, deliveries=tuple(deliveries))
            self._live.publish()

    def _sit_down(self, outbox: Outbox, request: messages.SitDown) -> None:
        guests, setup, name = self._guests, self._live.game.setup, outbox.guest
        if not name and request.seat is not None and request.seat in outbox.seats:
            name = guests.name_in(request.seat)
        require(name)
        chips = request.chips or setup.stack
        if not request.is_on:
            guests.leave_queue(name)
        elif guests.may_queue(name, self._clock.seconds):
            require(chips in setup.buy_ins)
            guests.queue.append(Arrival(name, chips))
        elif all(each.name != name for each in guests.queue):  # Asking twice does nothing.
            raise RefusedError(messages.Refused("no-seat"))
