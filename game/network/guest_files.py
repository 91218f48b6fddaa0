"""Keeps a guest's own history and statistics of a game that another computer hosts.

The host sends each finished hand as PHH. It is played through the rules here before it counts.
"""

import datetime
import hashlib
import re
import tomllib
from dataclasses import replace
from queue import SimpleQueue
from typing import Any

import tomli_w

from game.base.messages import Message, ProblemError
from game.histories.phh import OUR_VERSION, parse_history
from game.histories.playback import MOST_ACTIONS_SHOWN, played
from game.histories.writing import GameHistory
from game.host import messages
from game.host.statistics import with_played_hand
from game.modes.awards import awards_won
from game.modes.mode import with_result
from game.network import wire
from game.network.checks import is_plain
from game.poker.hand import Hand
from game.poker.view import UNKNOWN_STACK
from game.storage.documents import DAMAGE
from game.storage.home import Home
from game.storage.profile_store import Profiles
from game.storage.profiles import FINISHED, JOINED, Profile

_DATE_AND_TIME = re.compile(r"[0-9]{8}-[0-9]{6}")
_FIELD_NAME = re.compile(r"[a-z_]{1,30}")
_LONGEST_TEXT = 100
_LARGEST_STACK = 10**12
_LAST_HAND = 10**8
_MOST_GAMES_REMEMBERED = 30  # This is more than a host may send again.


class GuestFiles:
    """``add`` runs on the writing worker, and does no harm if it is repeated."""

    def __init__(self, home: Home, player: str) -> None:
        self._home, self._player, self._profiles = home, player, Profiles(home)
        self._slot, self._history = "", GameHistory(home, "")
        self._notices: SimpleQueue[Message] = SimpleQueue()
        self.awards: list[str] = []  # These have been won here, and the screen has yet to say so.

    def take_notices(self) -> list[Message]:
        """Return the problems since the last call. Any thread may call this."""
        return [self._notices.get() for _ in range(self._notices.qsize())]

    def add(self, sent: wire.Played) -> None:
        # The host chose the game's name, so only a date and time are taken from it as they are.
        began = _DATE_AND_TIME.match(sent.game)
        digest = hashlib.sha256(sent.game.encode()).hexdigest()[:6]
        slot = f"{began[0] if began else 'joined'}-{digest}"
        if slot != self._slot:
            self._slot, self._history = slot, GameHistory(self._home, slot)
        if isinstance(sent.entry, messages.HandHistory):
            self._add_hand(sent.entry)
        else:
            self._add_result(sent.entry.place, sent.entry.profit, sent.is_cash)

    @property
    def _counted_as(self) -> str:
        return JOINED + self._slot

    def _add_hand(self, sent: messages.HandHistory) -> None:
        """Add a hand to the history and the profile, unless the rules would not have allowed it."""
        try:
            fields, hand = _read(sent)
        except (ProblemError, *DAMAGE):
            return
        number = fields["hand"]
        text = f"[{number}]\n{tomli_w.dumps(fields, indent=2)}\n"
        self._history.add_text(number, text, self._notices.put)
        before = self._profile()
        if 0 <= before.counted.get(self._counted_as, 0) < number:
            self._keep(before, with_played_hand(before, hand, sent.position), number)

    def _add_result(self, place: int, profit: int, is_cash: bool) -> None:
        before = self._profile()
        if before.counted.get(self._counted_as, FINISHED) == FINISHED:
            return
        self._keep(before, with_result(before, place, profit, is_cash, is_shared=True), FINISHED)

    def _profile(self) -> Profile:
        return self._profiles.playing(self._player, self._counted_as, self._notices.put)

    def _keep(self, before: Profile, after: Profile, last: int) -> None:
        others = sorted(
            each for each in before.counted if each.startswith(JOINED) and each != self._counted_as
        )
        old = others[:-_MOST_GAMES_REMEMBERED]
        counted = {each: number for each, number in before.counted.items() if each not in old}
        self._profiles.keep(replace(after, counted={**counted, self._counted_as: last}))
        self.awards += [each.name for each in awards_won(after) if each not in awards_won(before)]


def _read(sent: messages.HandHistory) -> tuple[dict[str, Any], Hand]:
    """Return the fields to write and the finished hand, or raise an error."""
    (fields,) = tomllib.loads(sent.text).values()
    if not (isinstance(fields, dict) and all(map(_is_simple_field, fields.items()))):
        raise ValueError("a field is not plain")
    history = parse_history(fields)
    hand = played(history)
    is_whole = history.scale == 1 and max(history.deal.stacks) < min(_LARGEST_STACK, UNKNOWN_STACK)
    if not (is_whole and 0 < history.number < _LAST_HAND and hand.hole[sent.position]):
        raise ValueError("this is not a hand that the guest played")
    fields.pop("_earshot_version", None)  # It must come last, because it marks a whole hand.
    return fields | {"_own_player": sent.position + 1, "_earshot_version": OUR_VERSION}, hand


def _is_simple_field(field: tuple[str, object]) -> bool:
    name, value = field
    values = value if isinstance(value, list) else [value]
    return bool(_FIELD_NAME.fullmatch(name)) and (
        len(values) <= MOST_ACTIONS_SHOWN
        and all(
            isinstance(each, int | datetime.time)
            or (isinstance(each, str) and len(each) <= _LONGEST_TEXT and is_plain(each))
            for each in values
        )
    )
