"""Stores a poker night and its guests, so that the same phones get their seats back."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from msgspec import Meta

from game.base.messages import ProblemError
from game.base.plain_text import are_alike
from game.poker.cards import DECK, Cards
from game.poker.limits import MAX_GUESTS, MAX_SEATS
from game.storage.documents import Documents, Notify
from game.storage.files import digest
from game.storage.home import Home
from game.storage.migrations import upgrade_night
from game.storage.profile_store import Profiles, merge
from game.storage.profiles import Profile
from game.storage.settings import MAX_STORED_NAME_LENGTH, Person, same_name
from game.storage.validation import decode

CODE_DIGITS = 5  # This is the length of the code that lets a guest in.
Name = Annotated[str, Meta(max_length=MAX_STORED_NAME_LENGTH)]
Playing = Literal["self", "sitting-out", "bot"]  # This is the host's ``PlayedBy``, less "removed".
# This says how a guest stands to the profile of their name: there is "none" yet, the owner has been
# "asked" about one, it is their "own", or it is some "other" person's.
ProfileLink = Literal["none", "asked", "own", "other"]


@dataclass(frozen=True, slots=True)
class Guest:
    name: Name
    face: str
    digest: str  # This is the digest of their token. It is empty while no device has the seat.
    playing: Playing = "self"
    profile: ProfileLink = "none"
    new_name: Name = ""  # The guest has corrected their name, which changes at the next deal.
    has_copy: bool = False  # They last connected from their own copy of the game.


@dataclass(frozen=True, slots=True)
class Friend:
    """Someone elsewhere who has used an invitation."""

    secret: str  # Their copy of the game and this one find each other again with this.
    has_joined: bool = False


@dataclass(frozen=True, slots=True)
class Highlights:
    """The biggest pot and the best hand of the night so far."""

    pot: Annotated[int, Meta(ge=0)] = 0
    pot_winner: Name = ""
    hand: Annotated[Cards, Meta(max_length=5)] = ()  # This is the best hand that was shown.
    hand_holder: Name = ""


@dataclass(frozen=True, slots=True)
class NightRecord:
    code: Annotated[str, Meta(pattern=r"^\d{5}$")]
    bind: str = ""  # This is the address that the owner asked to listen on, if any.
    host: str = ""  # This is the address that was last listened on.
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    guests: Annotated[tuple[Guest, ...], Meta(max_length=MAX_GUESTS)] = ()
    people: Annotated[tuple[Person, ...], Meta(max_length=MAX_SEATS)] = ()  # laptop players
    bots: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] = 0
    is_door_open: bool = True
    clock: Annotated[int, Meta(ge=0)] = 0  # seconds for a guest's turn; 0 for no limit
    games: Annotated[int, Meta(ge=0)] = 0  # the number of games begun
    slot: str = ""  # This names the latest game's save.
    highlights: Highlights = field(default_factory=Highlights)
    is_last_hand: bool = False  # Everyone gets up from the cash table after this hand.
    # These are the flags of the command that opened the night. ``asked_guests`` is None if the
    # night was rebuilt from its game's save.
    asked_guests: int | None = None
    asked_bots: int | None = None
    friends: Annotated[tuple[Friend, ...], Meta(max_length=4 * MAX_SEATS)] = ()

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.guests + self.people]

    @property
    def taken_names(self) -> list[str]:
        return self.names + [guest.new_name for guest in self.guests if guest.new_name]

    def guest(self, name: str) -> Guest | None:
        for guest in self.guests:  # Each frame asks for every guest, and folding names is slow.
            if guest.name == name:
                return guest
        return next((g for g in self.guests if same_name(g.name) == same_name(name)), None)

    def has_copy(self, name: str) -> bool:
        guest = self.guest(name)
        return bool(guest and guest.has_copy)

    def has(self, name: str) -> bool:
        """Return whether someone here has this name, or one that looks or sounds like it."""
        return any(are_alike(name, taken) for taken in self.taken_names)


class Nights(Documents[NightRecord]):
    folder_name = "nights"
    version = 3
    _upgrade = staticmethod(upgrade_night)

    def _decode(self, fields: dict[str, Any]) -> NightRecord:
        night = decode(NightRecord, fields)
        if len(set(night.highlights.hand) & set(DECK)) != len(night.highlights.hand):
            raise ValueError("the best hand is not made of different cards")
        return night


@dataclass(frozen=True, slots=True)
class EarlierHands:
    """Hands that were still held when their guest was removed, or when their night stopped."""

    file: str
    name: str
    count: int


class HeldProfiles(Profiles):
    """Holds the hands of guests until the owner says whose profiles they belong in."""

    folder_name = "guests"

    def __init__(self, home: Home, night: str) -> None:
        super().__init__(home)
        self._night, self._profiles = night, Profiles(home)

    def _file_of(self, name: str) -> str:
        return f"{self._night}-{digest(name)}"

    def playing(self, name: str, slot: str, notify: Notify) -> Profile:
        """Return the held profile. A new one skips the hands that the real one has counted."""
        if held := self.read(self._file_of(name), notify):
            return held
        counted = self._profiles.playing(name, slot, notify).counted
        return Profile(name, counted={slot: counted[slot]} if slot in counted else {})

    def keep(self, profile: Profile) -> None:
        self.write(self._file_of(profile.name), profile)

    def has_hands_of(self, name: str) -> bool:
        return self._file_of(name) in self.names()

    def release(self, name: str, file: str = "") -> None:
        """Add held hands to the profile of their name. Doing it twice does no harm.

        Without ``file``, they are the hands of this night's guest.
        """
        file = file or self._file_of(name)
        if held := self.read(file, lambda _: None):
            real = self._profiles.find(name, lambda _: None) or Profile(name)
            if not held.counted.items() <= real.counted.items():
                self._profiles.keep(merge(real, held, Profile(name)))
            self.delete(file)

    def discard(self, name: str, file: str = "") -> None:
        self.delete(file or self._file_of(name))

    def set_aside(self, name: str, game: int) -> None:
        """Keep a removed guest's hands apart from those of the next guest with that name."""
        file = self._file_of(name)
        if held := self.read(file, lambda _: None):
            self.write(f"{file}-{game}", held)
            if not self.write_problem(f"{file}-{game}"):
                self.delete(file)

    def earlier_hands(self, name: str) -> list[EarlierHands]:
        """Return what is held under this name, apart from the hands of this night's guest."""
        found = []
        for file in self.names():
            with suppress(ProblemError):  # A file that cannot be read now stays for another time.
                held = None if file == self._file_of(name) else self.read(file, lambda _: None)
                if held and same_name(held.name) == same_name(name):
                    found.append(EarlierHands(file, name, held.hands))
        return found
