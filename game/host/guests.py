"""The host's rules for people: their stand-ins, their requests made ahead and the queue for seats.

A guest is a person who plays from another device. This module only decides what is due, and the
host carries it out.
"""

from dataclasses import replace

from game.host import messages
from game.host.outbox import Outbox
from game.poker.actions import CALL, FOLD, Action
from game.poker.game import Game
from game.poker.limits import MAX_GUESTS, MAX_SEATS, AheadRequest, CardDelivery
from game.poker.seating import Arrival, Changes
from game.poker.setup import ModeState, Setup, Trade
from game.poker.view import LEFT, View
from game.storage.mode_states import NightState, guest_seats

# An automatic top-up waits until a stack is below this share of the largest buy-in, so that it is
# not announced after every blind.
_TOP_UP_BELOW = 0.75


class GuestState:
    """The owner's rules, and what each person has asked for. A night's save holds the latter."""

    def __init__(self, game: Game, state: ModeState) -> None:
        self.is_night = isinstance(state, NightState)
        self.seats = guest_seats(state)
        self.rules = messages.SetGuestRules()
        self.is_paused = False
        self.ahead: set[tuple[int, AheadRequest]] = set()  # Each is a seat and its request.
        self.playing_last_hand: set[int] = set()  # These seats sit out once this hand is over.
        self.actions_ahead: dict[int, messages.ActAhead] = {}
        self.queue: list[Arrival] = []
        self._game = game
        if isinstance(state, NightState):
            self.ahead, self.queue = set(state.requests), list(state.queue)
            self.playing_last_hand = set(state.playing_last_hand)

    def stored_in(self, state: ModeState) -> ModeState:
        """Return the mode's state, with whatever must outlast a restart."""
        if not isinstance(state, NightState):
            return state
        usual: tuple[CardDelivery, ...] = ("both",)
        new_seats = len(self._game.setup.players) - len(state.deliveries)
        return replace(
            state,
            deliveries=state.deliveries + usual * new_seats,
            guests=self.seats,
            requests=tuple(sorted(self.ahead)),
            queue=tuple(self.queue),
            playing_last_hand=tuple(sorted(self.playing_last_hand)),
        )

    def name_in(self, seat: int) -> str:
        return self._game.setup.players[seat].name

    def seats_of(self, guest: str) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.name_in(seat) == guest)

    def _as_the_owner_says(self, seat: int) -> messages.PlayedBy:
        return dict(self.rules.playing).get(self.name_in(seat), "self")

    def playing(self, seat: int) -> messages.PlayedBy:
        usual = self._as_the_owner_says(seat)
        is_out = (seat, "sit-out") in self.ahead and seat not in self.playing_last_hand
        return "sitting-out" if usual == "self" and is_out else usual

    def own_status(self, outbox: Outbox, seconds: int) -> messages.OwnStatus:
        """Return what only this client is told. The hand has taken ``seconds`` so far."""
        seats = outbox.seats
        names = [outbox.guest] if outbox.guest else [*map(self.name_in, seats)]
        chosen = self.action_ahead(seats[0]) if len(seats) == 1 else None
        return messages.OwnStatus(
            tuple(sorted(pair for pair in self.ahead if pair[0] in seats)),
            chosen.choice if chosen else "",
            self.playing(seats[0]) if len(seats) == 1 else "self",
            next((at for at, each in enumerate(self.queue, 1) if each.name in names), 0),
            any(self.may_queue(name, seconds) for name in names),
        )

    # Acting ahead.

    def action_ahead(self, seat: int) -> messages.ActAhead | None:
        """Return the seat's choice, if it was made in this round of betting."""
        chosen, game = self.actions_ahead.get(seat), self._game
        is_current = chosen and chosen.round == (game.standing.hand_number, game.hand.street)
        return chosen if is_current and not game.hand_is_over else None

    # Between hands.

    def show_due(self) -> int | None:
        """Return the seat that has won uncalled, if it asked ahead to show its cards."""
        seat = self._game.may_show
        return seat if (seat, "show") in self.ahead else None

    def trade_due(self) -> Trade | None:
        """Return the next person's top-up or departure that is due after a hand."""
        game = self._game
        for seat in game.setup.people:
            if self._is_leaving(seat) and game.may_leave(seat):
                return Trade(seat)
            if self._wants_chips(seat) and (buyable := game.buyable(seat)):
                return Trade(seat, buyable[-1])
        return None

    def rebuy_for(self, wait: messages.ToBuy) -> Trade | None:
        """Return the answer that is given for a person with no chips, or None to ask them."""
        seat = wait.seat
        if self._is_leaving(seat) or self._as_the_owner_says(seat) == "removed":
            return Trade(seat)
        if (seat, "auto-top-up") in self.ahead:
            return Trade(seat, wait.buyable[-1])
        return None if self._as_the_owner_says(seat) == "self" else Trade(seat, wait.buyable[0])

    def note_trade(self, trade: Trade) -> None:
        """Forget the top-up that this has carried out, or every request of someone who has left."""
        self.ahead.discard((trade.seat, "top-up"))
        if not trade.chips:
            self.ahead = {pair for pair in self.ahead if pair[0] != trade.seat}

    def forget_all(self, name: AheadRequest) -> None:
        self.ahead = {pair for pair in self.ahead if pair[1] != name}

    def _wants_chips(self, seat: int) -> bool:
        cash = self._game.setup.cash
        is_low = cash is not None and self._game.stacks[seat] < _TOP_UP_BELOW * cash.most
        return (seat, "top-up") in self.ahead or (is_low and (seat, "auto-top-up") in self.ahead)

    def _is_leaving(self, seat: int) -> bool:
        is_sent_home = self.rules.is_last_hand or self.playing(seat) == "removed"
        return (seat, "leave") in self.ahead or bool(self._game.setup.cash and is_sent_home)

    # Coming and going.

    def may_queue(self, name: str, seconds: int) -> bool:
        game = self._game
        if not self.is_night or self.rules.is_last_hand or not game.takes_latecomers(seconds):
            return False
        if len(self.queue) >= MAX_GUESTS or any(each.name == name for each in self.queue):
            return False
        for seat in game.setup.people:
            if self.name_in(seat) == name:
                return game.places[seat] == LEFT
        return bool(game.setup.cash) or len(game.places) + len(self.queue) < MAX_SEATS

    def leave_queue(self, name: str) -> None:
        self.queue = [each for each in self.queue if each.name != name]

    def changes(self, seconds: int) -> Changes:
        """Return what is to be different in the next hand, if this one took so many seconds."""
        new_names = dict(self.rules.names)
        return Changes(
            tuple(replace(each, name=new_names.get(each.name, each.name)) for each in self.queue),
            tuple(seat for seat in self._game.setup.people if self.playing(seat) == "sitting-out"),
            tuple((seat, new) for old, new in new_names.items() for seat in self.seats_of(old)),
            seconds,
        )

    def note_changes(self, changes: Changes, before: Setup, was_open: bool) -> set[int]:
        """Follow the game's new seating, and return the seats that latecomers have taken."""
        game, renamed = self._game, dict(changes.names)
        taken = {
            seat
            for seat in game.setup.people
            if seat not in renamed
            and before.players[seat : seat + 1] != (game.setup.players[seat],)
        }
        seated = {self.name_in(seat) for seat in game.setup.people if game.stacks[seat]}
        self.queue = [each for each in changes.arrivals if was_open and each.name not in seated]
        self.seats = tuple(sorted({*self.seats, *taken}))
        self.ahead = {pair for pair in self.ahead if pair[0] not in taken}
        return taken


def check_or_fold(wait: messages.ToAct) -> Action:
    """Return the action of a guest who is sitting out, removed or too slow."""
    return FOLD if wait.view and wait.view.call_cost else CALL


def action_for(choice: messages.AheadChoice, view: View) -> Action | None:
    """Return what a choice made ahead comes to, or None if the player must decide after all."""
    if not view.call_cost:
        return CALL
    if choice == "fold":
        return FOLD
    return CALL if choice == "call" and view.may_call_ahead else None
