"""One hand apart from its file: its date, a key that identifies it, and a text to keep it as."""

import hashlib
from contextlib import suppress
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import msgspec
import tomli_w

from game.base.messages import ProblemError
from game.histories.phh import History, is_ours
from game.histories.sites.poker_now import LoggedHand
from game.histories.sites.stars_text import SiteText
from game.histories.times import logged_time, phh_time, site_time
from game.storage.files import parse_toml


def time_of(hand: object) -> int:
    """Return when a hand from a ``HandFile`` was played, in the form that ``times`` describes."""
    if isinstance(hand, SiteText):
        return site_time(hand.text.encode(errors="replace"), 0)
    if isinstance(hand, LoggedHand):
        return logged_time(hand.rows[0].at, hand.rows[0].entry)
    return phh_time(hand)


def day_of(hand: object) -> date | None:
    """Return the day on which a hand was played. The game's own times are in UTC."""
    with suppress(ValueError, OverflowError, OSError):
        time = datetime.strptime(f"{time_of(hand):014}", "%Y%m%d%H%M%S")
        if is_ours(hand):
            time = time.replace(tzinfo=UTC).astimezone()
        return time.date()
    return None


def key_of(hand: object, history: History) -> bytes:
    """Return a digest that is the same for a hand in any file, zip or encoding."""
    deal, names = history.deal, [player.name for player in history.players]
    actions = [action.split() for action in history.actions]
    facts = [time_of(hand), history.number, names, deal.stacks, deal.blinds, actions]
    if history.recorded:  # A site's lines of action do not include the deal.
        facts.append([getattr(each, "cards", ()) for each in history.recorded[: len(names)]])
    return hashlib.sha256(ascii(facts).encode()).digest()[:16]


def as_text(hand: object) -> str:
    """Return the name of the hand's format on one line, and then the hand in that format."""
    if isinstance(hand, SiteText):
        return f"site\n{hand.text}"
    if isinstance(hand, LoggedHand):
        return f"poker-now\n{msgspec.json.encode(hand).decode()}"
    assert isinstance(hand, dict)
    return f"phh\n{tomli_w.dumps(hand)}"


def from_text(text: str, path: Path) -> object:
    """Undo ``as_text``. A ProblemError names ``path`` as the damaged file."""
    kind, _, body = text.partition("\n")
    if kind == "site":
        return SiteText(body)
    if kind == "phh":
        return parse_toml(body, path, parse_float=Decimal)
    try:
        return msgspec.json.decode(body, type=LoggedHand)
    except msgspec.MsgspecError as error:
        raise ProblemError("log-damaged", file=str(path)) from error
