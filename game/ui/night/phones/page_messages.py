"""Every JSON message that passes between the game and a guest's page.

A page sends a `PageRequest`, and the game sends a `PageUpdate`. All text in an update is already in
the guest's language. After changing a message, run `python -m tools.make_page_types`, which writes
the declarations that the page's JavaScript is checked against.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, field

from game.host.messages import AheadChoice
from game.network.wire import QuickLine
from game.storage.settings import Verbosity

Text = Annotated[str, Meta(max_length=100)]
Amount = Annotated[int, Meta(ge=0, le=10**15)]
GuestRequestName = Literal["show", "top-up", "auto-top-up", "sit-out", "leave", "queue", "back"]

# From the page to the game.


class _FromPage(Struct, tag_field="say", tag=str.lower, frozen=True, forbid_unknown_fields=True):
    pass


class Hello(_FromPage, frozen=True):
    """The page sends this when it connects, and again whenever a preference changes."""

    language: Text = ""
    verbosity: Verbosity = "normal"
    is_fresh: bool = False  # The page has just loaded.
    headphones: bool = False  # Hidden cards may be spoken.
    private_only: bool = False  # The guest hears the laptop, so public events are only logged.
    token: Text = ""
    seen: Text = ""  # This is the `at` of the last table state that the page received.


class Join(_FromPage, frozen=True):
    """The guest asks for a seat."""

    code: Text
    name: Text
    face: Text = ""


class Withdraw(_FromPage, frozen=True):
    """The guest gives up asking for a seat that another device holds."""


class Choose(_FromPage, frozen=True):
    """The guest answers the decision that has this name."""

    decision: Text
    choice: Literal["fold", "call", "raise", "buy", "decline"]
    amount: Amount = 0


class Ask(_FromPage, frozen=True):
    """The guest asks the question that has this name."""

    question: Text
    is_secret: bool = False  # The answer is to be spoken, and not shown.


class Request(_FromPage, frozen=True):
    """The guest asks for something about their seat, or cancels such a request."""

    name: GuestRequestName
    is_on: bool
    chips: Amount = 0  # A guest who sits down buys this many, or with 0 the usual amount.


class Ahead(_FromPage, frozen=True):
    """The guest chooses an action before their turn. An empty choice withdraws it."""

    round: Text  # This quotes the table's state, so that a late choice does nothing.
    choice: AheadChoice


class Chat(_FromPage, frozen=True):
    """The guest sends some text or a quick line. The game limits its length."""

    text: str = ""
    quick: QuickLine = ""


class Mute(_FromPage, frozen=True):
    name: Text
    is_on: bool


class Rename(_FromPage, frozen=True):
    name: Text


class Ping(_FromPage, frozen=True):
    """The page has heard nothing for a while, and asks whether the game is still there."""


TableRequest = Choose | Ask | Request | Ahead
GuestRequest = TableRequest | Chat | Mute | Rename  # Only a page that has joined may send these.
PageRequest = Hello | Join | Withdraw | Ping | GuestRequest
_DECODER: "msgspec.json.Decoder[PageRequest]" = msgspec.json.Decoder(PageRequest)


def decode(text: str) -> PageRequest | None:
    """Return the request in this text, or None if the text is not a valid request."""
    try:
        return _DECODER.decode(text)
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        return None


# From the game to the page. A field that is UNSET is left out of the JSON.


class _Data(Struct, rename="camel"):
    pass


class Preset(_Data):
    """A button that fills in the size of a raise."""

    label: str
    total: int


class _Turn(_Data):
    name: str  # The answer quotes this, so that a late or repeated answer does nothing.
    call: str  # This is the label of the button that checks or calls.
    confirm_call: str  # This question is empty unless calling takes every chip.
    is_free: bool  # The guest can check.


class TurnWithoutRaise(_Turn):
    """A turn on which the guest can only fold or call."""

    no_raise: str  # This sentence says why the guest cannot raise.


class TurnWithRaise(_Turn):
    """A turn on which the guest can also bet or raise. Amounts are totals for the street."""

    raise_label: str = field(name="raise")  # The page replaces "#" with the chosen amount.
    open_label: str  # This is on the button that leads to the choice of a size.
    raise_all_in: str  # This label is used instead when the amount is `all_in`.
    least: int
    most: int
    all_in: int
    step: int
    presets: list[Preset]


class Purchase(_Data):
    """A button that buys chips."""

    label: str
    amount: int


class Rebuy(_Data):
    """The choice of a guest who has run out of chips."""

    name: str
    purchases: list[Purchase]
    decline: str
    decline_warning: str


Decision = TurnWithoutRaise | TurnWithRaise | Rebuy


class PageSeat(_Data):
    """One seat, as the page draws it."""

    name: str
    face: str
    stack: str
    note: str  # This is the last move, the winnings, or the chance of winning.
    short_note: str  # A narrow seat shows this instead.
    tone: str  # This is the note's CSS class.
    cards: list[str]  # These are the cards that everyone can see.
    is_me: bool
    is_in: bool
    has_cards: bool
    is_turn: bool
    is_button: bool


class HandResult(_Data):
    """Who won each pot of the latest hand to be paid."""

    title: str
    lines: list[str]
    cards: list[str]  # These are the five that won the last pot, if they were shown.


class AheadButton(_Data):
    choice: AheadChoice
    label: str
    is_on: bool


class Speaker(_Data):
    """Someone whose chat the guest can mute."""

    name: str
    label: str
    is_muted: bool


class ListedPerson(_Data):
    """One row of the lobby or of the final standings."""

    name: str
    face: str
    note: str | UnsetType = UNSET
    is_me: bool | UnsetType = UNSET


class _State(_Data, tag_field="view", kw_only=True):
    # These two are filled in when the state is sent.
    room: str = ""  # This chooses the page's colours.
    speakers: list[Speaker] = field(default_factory=list)


class JoinState(_State, tag="join"):
    """The form that asks for a code and a name."""


class RequestState(_State, tag="request"):
    """The page of a device that has asked for a taken seat. It holds nothing of the game."""

    heading: str
    note: str
    number: str


class LobbyState(_State, tag="lobby"):
    """The people who are waiting for the game to start."""

    heading: str
    people: list[ListedPerson]
    terms: str  # These are the stakes and the house rules of the game to come.


class TableState(_State, tag="table"):
    """The table as one guest may see it. A card is a code such as "Ah"."""

    title: str
    status: str
    seats: list[PageSeat]
    board: list[str]
    first_board: list[str]  # This is empty until a second board has been dealt.
    winning: list[str]
    pot: str
    cards: list[str]
    hand: str
    at: str = ""  # This names the latest moment, so that a page can be told what it missed.
    waiting: str = ""  # This says whose turn it is.
    requests: dict[str, bool] = field(default_factory=dict)  # Each one on offer is on or off.
    buy_ins: list[Purchase] = field(default_factory=list)  # A guest with no seat may sit down.
    standing: str = ""  # This is the guest's result so far.
    leave_warning: str = ""
    round: str = ""  # This names the round of betting.
    ahead: list[AheadButton] = field(default_factory=list)
    useless_questions: list[str] = field(default_factory=list)
    result: HandResult | UnsetType = UNSET
    seconds: int | UnsetType = UNSET  # This is the time left to decide, or 0 with no clock.
    decision: Decision | UnsetType = UNSET


class EndState(_State, tag="end"):
    """The standings after a game."""

    heading: str
    people: list[ListedPerson]
    awards: list[str]


PageState = JoinState | RequestState | LobbyState | TableState | EndState
LineKind = Literal["event", "quiet", "answer", "secret", "chat"]


class PageLine(_Data):
    """A sentence for the guest.

    An event is spoken and logged, and a quiet line is only logged. An answer is spoken and shown
    but not logged, and a secret is only spoken. Chat is an event that has a list of its own.
    """

    text: str
    kind: LineKind


class Question(_Data):
    """A question that the guest can ask with a button or a key."""

    name: str
    label: str
    keys: tuple[str, ...]
    cap: str  # This is the name of the first key.


class QuestionGroup(_Data):
    """The questions that have buttons under one heading."""

    heading: str
    names: list[str]


class PageWords(_Data):
    """The text that depends only on the language."""

    language: str
    texts: dict[str, str]
    cards: dict[str, str]
    questions: list[Question]
    question_groups: list[QuestionGroup]
    quick_lines: dict[str, str]
    guide: list[str]
    faces: dict[str, str]
    languages: dict[str, str]
    verbosities: dict[str, str]


class StateUpdate(_Data):
    """Everything that the page should now show, and the sentences since the last update."""

    state: PageState
    lines: list[PageLine]


class WordsUpdate(_Data):
    """The game sends this first, and again when the guest changes language."""

    words: PageWords


class NewToken(_Data):
    """The secret with which this device claims its seat from now on."""

    token: str


class JoinRefused(_Data):
    """Why the guest cannot join, and which field of the form is at fault."""

    refusal: str
    field: Literal["code", "name"]


class Farewell(_Data):
    """The page has lost its seat, and should not reconnect by itself."""

    farewell: str
    may_return: bool


class TableClosed(_Data):
    """The laptop has stopped hosting."""

    closed: Literal[True] = True


class Pong(_Data):
    """The answer to a ping. It comes from the game's own loop, so a frozen game sends none."""

    pong: Literal[True] = True


PageUpdate = StateUpdate | WordsUpdate | NewToken | JoinRefused | Farewell | TableClosed | Pong


def encode(update: PageUpdate) -> str:
    return msgspec.json.encode(update).decode()
