"""What two copies of the game say to each other over a link.

Each first sends a ``Greeting``, which only ever gains fields, so that any two releases can tell
whether they can play together. A guest then sends one JSON message at a time. A host sends batches,
compressed against all that it has sent before, so that an action fits in one packet.
"""

import base64
import zlib
from collections.abc import Sequence
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Raw, Struct

from game import __version__
from game.base.messages import Message
from game.host import messages, serialisation
from game.host.serialisation import BadMessageError as BadMessageError
from game.poker.limits import MAX_SEATS

PROTOCOL = 8  # Raise this whenever a message here or in ``host/messages.py`` changes its form.
MOST_BYTES_FROM_A_GUEST = 1024
MOST_UNPACKED_BYTES = 4 << 20
_MOST_IN_A_BATCH = 200
_USUAL_BATCH_BYTES = 256 * 1024
LONGEST_CHAT = 140  # characters

# Each is ``chat-NAME`` in the catalogues, so that everyone hears it in their own language.
QuickLine = Literal["", "nice-hand", "unlucky", "thanks", "good-luck", "one-moment", "good-game"]
QUICK_LINES: tuple[QuickLine, ...] = get_args(QuickLine)[1:]
Word = Annotated[str, Meta(max_length=100)]
Sentences = Annotated[str, Meta(max_length=1000)]


class Greeting(Struct, frozen=True):
    earshot: int
    release: Annotated[str, Meta(pattern=r"\A[0-9][0-9a-z.+-]{0,19}\Z")]
    night: Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,64}\Z")] = ""  # A host says which this is.


def greeting(night: str = "") -> str:
    return msgspec.json.encode(Greeting(PROTOCOL, __version__, night)).decode()


def read_greeting(text: str) -> Greeting | None:
    try:
        return msgspec.json.decode(text, type=Greeting)
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        return None


def mismatch(theirs: Greeting, key: str) -> Message | None:
    """Return a message that says who must update, unless the two releases can play together."""
    if theirs.earshot == PROTOCOL:
        return None
    older = "theirs" if theirs.earshot < PROTOCOL else "ours"
    return Message(key, older=older, theirs=theirs.release, ours=__version__)


class _Tagged(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


# From a guest to a host.


class Sit(_Tagged, frozen=True):
    """Ask for the seat that this token holds, or else for a new one."""

    token: Annotated[str, Meta(min_length=32, max_length=100)]
    code: Word
    name: Word
    language: Word
    last_played: Sentences = ""  # This is the mark of the latest ``Played`` that has arrived.


class Play(_Tagged, frozen=True):
    """A request for the game's host."""

    request: Raw
    number: int = 0  # Unless this is 0, the host takes the request only once, and sends ``Taken``.


class Say(_Tagged, frozen=True):
    """A line of chat: either some text or a quick line."""

    text: str = ""
    quick: QuickLine = ""
    number: int = 0  # This is as in ``Play``.


class CatchUp(_Tagged, frozen=True):
    """Ask to be told afresh how the table stands."""


class Leave(_Tagged, frozen=True):
    """Give up the seat."""


FromGuest = Sit | Play | Say | CatchUp | Leave


def from_guest(message: FromGuest | messages.Request) -> str:
    return msgspec.json.encode(
        message if isinstance(message, FromGuest) else play(message)
    ).decode()


def play(request: messages.Request, number: int = 0) -> Play:
    return Play(Raw(serialisation.encode(request)), number)


def request_in(message: Play) -> messages.Request:
    """Raises BadMessageError if it holds none."""
    return serialisation.decode_request(bytes(message.request))


def read_from_guest(text: str) -> FromGuest:
    """Raises BadMessageError if the text is not a guest's message."""
    if len(text) > MOST_BYTES_FROM_A_GUEST:
        raise BadMessageError("the message is too long")
    try:
        message: FromGuest = msgspec.json.decode(text, type=FromGuest)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise BadMessageError(str(error)) from error
    return message


# From a host to a guest. Any text is already in the guest's language.


class NotSeated(_Tagged, frozen=True):
    """Why a ``Sit`` was refused, and which of its fields was at fault."""

    reason: Sentences
    field: Literal["code", "name", "neither"]


class Room(_Tagged, frozen=True):
    """What there is to see while no game is on: the lobby, or the standings."""

    kind: Literal["asking", "lobby", "ending"]
    title: Sentences
    intro: Sentences
    rows: Annotated[tuple[tuple[Word, Word], ...], Meta(max_length=4 * MAX_SEATS)] = ()
    rows_in_title: int = 0  # The title says all that these first rows do, so they are only drawn.


class Note(_Tagged, frozen=True):
    text: Sentences


class Said(_Tagged, frozen=True):
    """A line of chat, for everyone at the night."""

    name: Word  # This is empty for a laptop that is not one person's.
    text: Sentences
    quick: QuickLine = ""


class NewName(_Tagged, frozen=True):
    """A guest has corrected their name. Whoever has muted them keeps them muted."""

    former: Word
    name: Word


class Farewell(_Tagged, frozen=True):
    """The guest no longer has a seat here, or has it on another device."""

    reason: Sentences
    may_return: bool = False  # The token still opens the seat.


class TableClosed(_Tagged, frozen=True):
    is_for_good: bool = False  # No saved game is left, so the night cannot go on.


class Taken(_Tagged, frozen=True):
    """The host has the ``Play`` or ``Say`` with this number."""

    number: int


class Played(_Tagged, frozen=True):
    """A hand or a result for the guest's own files. It may come long after its game has ended."""

    game: Word
    is_cash: bool
    entry: messages.HandHistory | messages.FinalResult

    @property
    def mark(self) -> str:
        number = self.entry.number if isinstance(self.entry, messages.HandHistory) else "result"
        return f"{self.game}/{number}"


class GameBegins(_Tagged, frozen=True):
    """The next update is a ``TableInfo``, and nothing before it matters any more."""

    game: Word  # This names the game, and stays the same when the host restarts.


class Faces(_Tagged, frozen=True):
    """Each person's portrait, by name."""

    faces: Annotated[dict[Word, Word], Meta(max_length=4 * MAX_SEATS)]


class _Update(_Tagged, frozen=True):
    update: Raw


Notice = (
    NotSeated
    | Room
    | Note
    | Said
    | NewName
    | Farewell
    | TableClosed
    | Taken
    | Played
    | GameBegins
    | Faces
)
# The host keeps every other update to itself, so a guest's copy need not understand them.
UpdateForGuests = (
    messages.TableInfo
    | messages.Happened
    | messages.Waiting
    | messages.Advised
    | messages.Status
    | messages.OwnStatus
    | messages.Remark
    | messages.ActAheadDropped
    | messages.TimeUp
    | messages.Refused
)
FromHost = Notice | messages.Update
_Batch = Annotated[list[Notice | _Update], Meta(max_length=_MOST_IN_A_BATCH)]


class Packer:
    """Turns a host's messages into text for one link."""

    def __init__(self) -> None:
        self._compressor = zlib.compressobj()

    def pack(self, outgoing: Sequence[FromHost]) -> list[str]:
        batches: list[list[bytes]] = []
        size = _USUAL_BATCH_BYTES
        for message in outgoing:
            if size >= _USUAL_BATCH_BYTES or len(batches[-1]) == _MOST_IN_A_BATCH:
                batches.append([])
                size = 0
            wrapped = (
                message
                if isinstance(message, Notice)
                else _Update(Raw(serialisation.encode(message)))
            )
            batches[-1].append(data := msgspec.json.encode(wrapped))
            size += len(data)
        return [self.compress(b"[%s]" % b",".join(batch)) for batch in batches]

    def compress(self, data: bytes) -> str:
        packed = self._compressor.compress(data) + self._compressor.flush(zlib.Z_SYNC_FLUSH)
        return base64.b64encode(packed).decode()


class Unpacker:
    """Reads what one ``Packer`` has made. This checks types, and ``checks.py`` checks the rest."""

    def __init__(self) -> None:
        self._decompressor = zlib.decompressobj()

    def expand(self, text: str) -> bytes:
        try:
            packed = base64.b64decode(text, validate=True)
            data = self._decompressor.decompress(packed, MOST_UNPACKED_BYTES)
        except (ValueError, zlib.error) as error:
            raise BadMessageError(str(error)) from error
        if len(data) == MOST_UNPACKED_BYTES or self._decompressor.eof:
            raise BadMessageError("the message is too long, or ends the stream")
        return data

    def unpack(self, text: str) -> list[FromHost]:
        """Raises BadMessageError if the text is not a batch of a host's messages."""
        try:
            batch = msgspec.json.decode(self.expand(text), type=_Batch)
        except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
            raise BadMessageError(str(error)) from error
        return [
            serialisation.decode_update(bytes(each.update)) if isinstance(each, _Update) else each
            for each in batch
        ]
