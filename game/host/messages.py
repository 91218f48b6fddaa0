"""The requests that a client sends to the host, and the updates that the host sends back.

Every message is frozen, because it passes between threads. No update holds the deck, the seed or
the hidden cards of a seat that its client does not play. ``serialisation.py`` turns a message into
JSON and back. If one changes its form, or anything that it holds does, raise ``wire.PROTOCOL``.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.base.messages import Message
from game.poker.actions import Action, Rule, Use
from game.poker.advice import Advice
from game.poker.cards import Cards
from game.poker.events import Street
from game.poker.limits import AheadRequest as AheadRequest
from game.poker.limits import CardDelivery
from game.poker.moments import Moment
from game.poker.setup import ModeState, Options, Setup
from game.poker.view import View
from game.storage.profiles import Career

FIRST_TICKET = "start"  # A client that has sat down is ready for this, and play may begin.

# A fold checks if that is free, a check is off after a bet, and a call is off at half the stack.
AheadChoice = Literal["", "check", "fold", "call"]
PlayedBy = Literal["self", "sitting-out", "bot", "removed"]  # This says who plays a guest's seat.
HeldCards = tuple[tuple[int, Cards], ...]  # Each pair is a seat and its hole cards.


class _Tagged(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """The base of every message. In JSON, the field "type" holds the name of the class."""


# Waits: what the game has stopped for.


class ToAct(_Tagged, frozen=True):
    """A person must act. Only a client that plays the seat gets the view and the advice."""

    seat: int
    view: View | None
    advice: Advice | None = None
    awaits_advice: bool = False  # The coach is still solving, and ``Advised`` will follow.


class ToBuy(_Tagged, frozen=True):
    """A person is out of chips, and must say whether they buy more."""

    seat: int
    buyable: range


class HandEnded(_Tagged, frozen=True):
    buyable: tuple[range, ...]  # For each seat, these are the amounts that may be bought now.
    ends_game: bool


class Stopped(_Tagged, frozen=True):
    """The game has stopped, and its files are written."""


Wait = ToAct | ToBuy | HandEnded | Stopped


# Updates, from the host to one client.


class TableInfo(_Tagged, frozen=True):
    """The first update, which says how the table stands. It comes again if the seating changes."""

    setup: Setup
    options: Options
    mode_state: ModeState  # A run's secrets are left out unless this client plays the run.
    seats: tuple[int, ...]  # the seats that this client plays
    view: View
    held: HeldCards
    is_new: bool  # No hand has been dealt in this game.
    is_mid_hand: bool  # The game was saved during a hand, or at its result.
    is_saved: bool
    guest: str = ""  # This is the name of a guest's client, whether it has a seat or watches.
    events_before: int = 0  # ``view`` follows this many of the events that ``OwnerPace`` counts.


class Happened(_Tagged, frozen=True):
    """The game has moved on, which ends any wait."""

    moments: tuple[Moment, ...]
    # On a shared screen no moment holds a hidden card, so each new deal's cards come here.
    held: HeldCards = ()


class Waiting(_Tagged, frozen=True):
    """The game has stopped. An answer quotes the ticket, so a late or repeated one is refused."""

    wait: Wait
    ticket: str


class Advised(_Tagged, frozen=True):
    """The coach's advice for the current turn, which began without it."""

    advice: Advice | None  # This is None if none can be given after all.


@dataclass(frozen=True, slots=True)
class Earned:
    """The trophies, awards, stars and habits gained since the players sat down."""

    trophies: tuple[str, ...] = ()
    awards: tuple[tuple[int, str], ...] = ()  # Each pair is a seat and the award that it won.
    stars: tuple[str, ...] = ()
    career: Career | None = None  # This includes the latest hand.
    habits: tuple[str, ...] = ()  # the characters whose habit has been found out

    def __add__(self, later: "Earned") -> "Earned":
        return Earned(
            self.trophies + later.trophies,
            self.awards + later.awards,
            self.stars + later.stars,
            later.career or self.career,
            self.habits + later.habits,
        )


class ResultsSoFar(_Tagged, frozen=True):
    """What has been earned. Only the owner gets more than the awards."""

    earned: Earned = Earned()
    is_counted: bool = True  # This is False if a profile could not be read, and so lacks a hand.


class Problem(_Tagged, frozen=True):
    """A file could not be read or written."""

    message: Message


class Status(_Tagged, frozen=True):
    """How the guests stand. Every client is sent this whenever it changes."""

    is_paused: bool = False
    has_requests_due: bool = False  # A request made ahead will be carried out before the next deal.
    called: str = ""  # This is the ticket of the decision that a guest is called on to make.
    seconds_left: int = 0  # This is 0 if there is no turn clock.
    is_nearly_up: bool = False
    break_minutes: int = 0  # During a break, this is what is left of it, rounded up.
    needs_players: bool = False  # Too many are sitting out for the next hand to be dealt.


class OwnStatus(_Tagged, frozen=True):
    """What this client has asked for. It is sent whenever it changes, and to nobody else."""

    requests: tuple[tuple[int, AheadRequest], ...] = ()  # Each pair is a seat and its request.
    action_ahead: AheadChoice = ""
    playing: PlayedBy = "self"
    place_in_queue: int = 0  # This counts from 1, and is 0 for someone who is not waiting.
    may_sit_down: bool = False


class Remark(_Tagged, frozen=True):
    """A character's remark, which the owner makes and the host passes on to the other clients."""

    seat: int
    name: str  # ``words.table_talk.line_of`` finds the text in any language.
    part: int = 0  # This is 1 for the reply in an exchange.


class ActAheadDropped(_Tagged, frozen=True):
    """The price has ruled out the action that this client chose ahead, so its player decides."""

    choice: AheadChoice


class RenameAsked(_Tagged, frozen=True):
    """This goes to each of a guest's clients, so that the owner's adapter can check the name."""

    name: str


class BackAsked(_Tagged, frozen=True):
    """This goes to each client of a guest who is back, so that the owner's adapter can agree."""


class HandHistory(_Tagged, frozen=True):
    """A finished hand as PHH, for a guest's own files. It has their cards and those shown."""

    text: Annotated[str, Meta(max_length=100_000)]
    position: Annotated[int, Meta(ge=0)]  # This is the guest's place in the PHH's list of players.
    number: int


class FinalResult(_Tagged, frozen=True):
    """How a guest's game has ended, for their own files. It may come again after later hands."""

    place: int
    profit: int


class OwnerPace(_Tagged, frozen=True):
    """The owner has told this many events. The host passes that on, and a phone tells no more."""

    events: int


class TimeUp(_Tagged, frozen=True):
    """This client's guest was too slow, so the host has checked, folded or declined for them."""


class Refused(_Tagged, frozen=True):
    """The host has refused one of this client's requests, and nothing has changed."""

    reason: Literal["wrong-moment", "not-allowed", "illegal", "bad-name", "no-seat"]
    rule: Rule | None = None  # An illegal action broke this rule, and ``details`` has its limits.
    details: dict[str, int | str] = {}
    ticket: str = ""  # This names the wait that the request would have ended, if there is one.


Update = (
    TableInfo
    | Happened
    | Waiting
    | Advised
    | ResultsSoFar
    | Problem
    | Status
    | OwnStatus
    | Remark
    | ActAheadDropped
    | RenameAsked
    | BackAsked
    | HandHistory
    | FinalResult
    | OwnerPace
    | TimeUp
    | Refused
)


# Requests, from a client to the host.


class Act(_Tagged, frozen=True):
    ticket: str
    seat: int
    action: Action


class UseItem(_Tagged, frozen=True):
    """Use a charm. The host then asks for the same turn again."""

    ticket: str
    use: Use


class Buy(_Tagged, frozen=True):
    """Re-buy or top up after a hand. Buying no chips means leaving the table."""

    ticket: str
    seat: int
    chips: int


class Show(_Tagged, frozen=True):
    """Show a hand that has won uncalled. The host then waits at the hand's end again."""

    ticket: str
    seat: int


class Ready(_Tagged, frozen=True):
    """The client has told everything up to this wait, and has nothing more to do at it."""

    ticket: str


class PlayOut(_Tagged, frozen=True):
    """Let the bots play on to a winner after the last person is out. Nothing more is saved."""


class Stop(_Tagged, frozen=True):
    """Save the game between two hands, and stop."""


class SetCardDelivery(_Tagged, frozen=True):
    """Change how the person in a seat is given their cards on a shared screen."""

    seat: int
    delivery: CardDelivery


class StopHints(_Tagged, frozen=True):
    """Stop the coach from speaking unasked."""


class RequestAhead(_Tagged, frozen=True):
    """Ask for something to be done when the hand ends, or cancel that request."""

    seat: int
    name: AheadRequest
    is_on: bool


class ActAhead(_Tagged, frozen=True):
    """Choose a guest's next action before their turn. An empty choice withdraws it."""

    seat: int
    choice: AheadChoice
    round: tuple[int, Street]  # It holds only in the hand with this number, and on this street.


class SitDown(_Tagged, frozen=True):
    """Join the queue for a seat, as a latecomer or after leaving, or else step out of it."""

    chips: int = 0  # 0 means the usual buy-in.
    is_on: bool = True
    seat: int | None = None  # A client that is not a guest's says whose seat it means.


class Rename(_Tagged, frozen=True):
    """Correct a guest's name. If the owner's adapter allows it, it changes at the next deal."""

    name: Annotated[str, Meta(max_length=100)]


class RefuseName(_Tagged, frozen=True):
    guest: str


class EndBreak(_Tagged, frozen=True):
    """Go on before the break is over."""


class Pause(_Tagged, frozen=True):
    """During a pause the turn clock stands still, no hand is dealt and no guest is called on."""

    is_paused: bool


class SetGuestRules(_Tagged, frozen=True):
    clock: Annotated[int, Meta(ge=0, le=10**6)] = 0  # seconds for each decision, or 0 for no limit
    is_last_hand: bool = False  # Everyone leaves the cash table after this hand.
    playing: tuple[tuple[str, PlayedBy], ...] = ()  # A guest whose name is not listed plays.
    names: tuple[tuple[str, str], ...] = ()  # Each pair is a guest's name and its correction.


Answer = Act | UseItem | Buy | Show
SeatRequest = RequestAhead | ActAhead | SetCardDelivery
GuestRequest = SitDown | Rename
OwnerRequest = (
    OwnerPace | Remark | Pause | SetGuestRules | RefuseName | EndBreak | StopHints | Stop | PlayOut
)
# An add-on may send these. None of them answers a wait or ends the game.
AddOnRequest = (
    SeatRequest
    | GuestRequest
    | OwnerPace
    | Remark
    | Pause
    | SetGuestRules
    | RefuseName
    | EndBreak
    | StopHints
)
Request = Ready | Answer | SeatRequest | GuestRequest | OwnerRequest
