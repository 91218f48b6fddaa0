"""A poker night: who its guests are, so that the same phones get their seats back."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from msgspec import Meta

from game.poker.cards import DECK, Cards
from game.poker.limits import MAX_SEATS
from game.storage.decoding import decode
from game.storage.documents import Documents
from game.storage.settings import MAX_STORED_NAME_LENGTH, Person, same_name

Name = Annotated[str, Meta(max_length=MAX_STORED_NAME_LENGTH)]
Playing = Literal["self", "sitting-out", "bot"]


@dataclass(frozen=True, slots=True)
class Guest:
    name: Name
    face: str
    digest: str  # of their token. Empty lets the next phone that gives this name take the seat
    playing: Playing = "self"
    # The address has changed since they were last here, and a browser keeps a token for only one.
    is_stranded: bool = False


@dataclass(frozen=True, slots=True)
class Highlights:
    """Of the game under way."""

    pot: Annotated[int, Meta(ge=0)] = 0
    pot_winner: Name = ""
    hand: Annotated[Cards, Meta(max_length=5)] = ()  # the best that was shown
    hand_holder: Name = ""


@dataclass(frozen=True, slots=True)
class NightRecord:
    code: Annotated[str, Meta(pattern=r"^\d{5}$")]
    bind: str = ""  # the address asked for, if one was
    host: str = ""  # the address last listened on
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    guests: Annotated[tuple[Guest, ...], Meta(max_length=MAX_SEATS)] = ()
    people: Annotated[tuple[Person, ...], Meta(max_length=MAX_SEATS)] = ()  # at the laptop
    bots: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] = 0
    is_door_open: bool = True
    clock: Annotated[int, Meta(ge=0)] = 0  # seconds for a guest's turn; 0 for no limit
    games: Annotated[int, Meta(ge=0)] = 0  # begun so far
    slot: str = ""  # the save of the latest
    highlights: Highlights = field(default_factory=Highlights)

    def guest(self, name: str) -> Guest | None:
        return next((g for g in self.guests if same_name(g.name) == same_name(name)), None)

    def has(self, name: str) -> bool:
        return any(same_name(each.name) == same_name(name) for each in self.guests + self.people)


class Nights(Documents[NightRecord]):
    folder_name = "nights"
    version = 1

    def _decode(self, fields: dict[str, Any]) -> NightRecord:
        night = decode(NightRecord, fields)
        if len(set(night.highlights.hand) & set(DECK)) != len(night.highlights.hand):
            raise ValueError("the best hand is not made of different cards")
        return night
