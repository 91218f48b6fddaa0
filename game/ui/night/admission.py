"""Decides who may join, and keeps the requests of devices that ask for a seat that is taken.

A name never gives a seat or a profile. A seat belongs to a device's token, and it passes to another
device only when the owner approves that device's request.
"""

import hashlib
import hmac
import math
import secrets
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.base.messages import ProblemError
from game.base.plain_text import are_alike
from game.poker.limits import MAX_GUESTS, MAX_SEATS
from game.storage.nights import CODE_DIGITS, NightRecord
from game.storage.settings import MAX_NAME_LENGTH, Settings, same_name
from game.ui.core.entries import why_not_a_name
from game.ui.core.player_files import PlayerFiles
from game.words.catalogue import Words

# These limit the attempts in a minute, from one address and from all addresses together.
WRONG_FROM_ONE, WRONG_FROM_ALL = 5, 20
_MINUTE = 60.0


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest_of(token: str) -> str:
    """Return the hash that is stored in place of a token, so that no file holds a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def is_same(given: str, secret: str) -> bool:
    """Compare in constant time, so that the delay tells a guesser nothing."""
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))


class RateLimiter:
    """Slows down anyone who guesses at the table's code, or who asks for seats again and again."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._attempts: deque[tuple[float, str]] = deque()  # Each is a time and an address.

    def seconds_to_wait(self, source: str) -> int:
        now = self._now()
        while self._attempts and now - self._attempts[0][0] >= _MINUTE:
            self._attempts.popleft()
        own = [when for when, where in self._attempts if where == source]
        if len(own) >= WRONG_FROM_ONE:
            return math.ceil(own[0] + _MINUTE - now)
        is_slowed = len(self._attempts) >= WRONG_FROM_ALL
        return math.ceil(self._attempts[0][0] + _MINUTE - now) if is_slowed else 0

    def accepts(self, given: str, code: str, source: str) -> bool:
        """Return whether the given code is right, and count the attempt if it is not."""
        is_right = is_same("".join(filter(str.isdigit, given)), code)
        if not is_right:
            self.count_attempt(source)
        return is_right

    def count_attempt(self, source: str) -> None:
        self._attempts.append((self._now(), source))


MOST_REQUESTS = 2 * MAX_SEATS
_NUMBERS = range(100, 1000)


def name_refusal(
    record: NightRecord, in_game: Iterable[str], name: str, words: Words, owners_words: Words
) -> str:
    """Return the reason why a new guest may not join under this name, or an empty string.

    ``in_game`` holds the names in the game under way. They stay taken after a guest is removed.
    """
    if len(record.guests) >= MAX_GUESTS:
        return words("guest-table-full")
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        return words("guest-name-length", most=MAX_NAME_LENGTH)
    if reason := why_not_a_name(words, name) or why_not_a_name(owners_words, name):
        return reason
    for taken in (*record.taken_names, *in_game):
        if are_alike(name, taken):
            return words("guest-name-taken", name=taken)
    return ""


def has_profile(files: PlayerFiles, settings: Settings, name: str) -> bool:
    """Return whether the name is that of a player on this computer, even one yet to play."""
    own_names = [settings.name, *(person.name for person in settings.people)]
    if same_name(name) in map(same_name, own_names):
        return True
    try:
        return files.find_profile(name) is not None
    except ProblemError:  # A profile that cannot be read still belongs to someone.
        return True


@dataclass(slots=True, eq=False)
class SeatRequest:
    name: str
    number: int  # The device shows this, so that the owner can tell it from another.
    digest: str  # This is the digest of the token that will own the seat if the owner agrees.
    is_refused: bool = False


class SeatRequests:
    """The requests for taken seats. Each outlives its connection, because a phone may sleep."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._requests: list[SeatRequest] = []
        self._limit = RateLimiter(now)

    @property
    def pending(self) -> list[SeatRequest]:
        return [request for request in self._requests if not request.is_refused]

    def find(self, digest: str) -> SeatRequest | None:
        return next((each for each in self._requests if is_same(digest, each.digest)), None)

    def refusal(self, source: str, words: Words) -> str:
        """Return the reason why this address may not ask now, or an empty string."""
        if len(self.pending) >= MOST_REQUESTS or self._limit.seconds_to_wait(source):
            return words("guest-too-many-requests")
        return ""

    def add(self, name: str, digest: str, source: str) -> SeatRequest:
        self._limit.count_attempt(source)
        refused = [request for request in self._requests if request.is_refused]
        for request in refused[:-MOST_REQUESTS]:
            self.discard(request)
        used = {request.number for request in self._requests}
        number = secrets.choice([each for each in _NUMBERS if each not in used])
        self._requests.append(request := SeatRequest(name, number, digest))
        return request

    def discard(self, request: SeatRequest) -> None:
        self._requests = [each for each in self._requests if each is not request]
