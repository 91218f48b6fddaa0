"""The characters' table talk: what a hand gives them to remark on, and which remark is due.

It reads only the public table, so a remark never gives away a hidden card.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import permutations

from game.poker.cards import Cards, rank_of
from game.poker.events import Acted, PotWon, Street
from game.poker.habits import is_aggressive
from game.poker.pots import leaders
from game.poker.ranking import improves_on
from game.poker.view import LEFT, Player, Snapshot
from game.words.catalogue import Words

_HANDS_BEFORE_REPEAT = 300  # A character does not repeat a remark within this many hands.
_REPLY = " / "
_DAYS_AGO = {"today": 0, "yesterday": 1, "days": 6, "week": 13}


@dataclass(frozen=True, slots=True)
class Talk:
    """A remark, or a remark and its reply."""

    name: str  # This is the key under which the profile remembers that it was said.
    lines: tuple[tuple[int, str], ...]  # each with its speaker's seat
    recalls: bool = False  # The remark is about the player's past, and not about this hand.


def how_long_ago(words: Words, day: str, today: date) -> str:
    try:
        days = (today - date.fromisoformat(day)).days
    except ValueError:
        return words("long-ago", when="long")
    when = next((name for name, most in _DAYS_AGO.items() if days <= most), "long")
    return words("long-ago", when=when)


def remarks(words: Words, player: Player, seat: int, kind: str, when: str = "") -> list[Talk]:
    key = f"talk-{player.character}-{kind}"
    lines = words.optional_lines(key, when=when)
    return [Talk(f"{key}-{at}", ((seat, line),), bool(when)) for at, line in enumerate(lines)]


def exchanges(words: Words, characters: Mapping[int, str]) -> list[Talk]:
    """Return what the characters in these seats might say to each other."""
    return [
        Talk(f"{key}-{at}", tuple(zip(pair, line.split(_REPLY), strict=False)))
        for pair in permutations(characters, 2)
        if words.has(key := f"banter-{characters[pair[0]]}-{characters[pair[1]]}")
        for at, line in enumerate(words.optional_lines(key))
    ]


def line_of(words: Words, name: str, part: int) -> str:
    """Return one line of the talk with this name, or nothing if this language has no such talk."""
    key, _, number = name.rpartition("-")
    lines = words.optional_lines(key, when="") if key.startswith(("talk-", "banter-")) else []
    if not (lines and number.isdecimal()):
        return ""
    line = lines[int(number) % len(lines)]  # A language may have fewer lines for an occasion.
    parts = line.split(_REPLY) if key.startswith("banter-") else [line]
    return parts[part] if 0 <= part < len(parts) else ""


def next_due(fitting: Sequence[Talk], heard: Mapping[str, int], now: int) -> Talk | None:
    """Return the first new remark, or else the one unheard for longest. Times count hands."""
    rested = [
        each
        for each in fitting
        if now - heard.get(each.name, -_HANDS_BEFORE_REPEAT) >= _HANDS_BEFORE_REPEAT
    ]
    return min(rested, key=lambda each: heard.get(each.name, -1), default=None)


GREETINGS = ("hello", "again", "revenge", "gloat")
# These are the kinds of remark on a hand, in order of priority.
OF_A_HAND = ("knockout", "bluff", "caught", "beaten", "lucky", "steal", "out", "lose", "win")
_BIG_POT = 10  # big blinds
_STEALS_NOTICED = 3


@dataclass(frozen=True, slots=True)
class TalkTrigger:
    """Something in a finished hand that a character might remark on."""

    kind: str
    seat: int  # the seat of the character who might speak


def is_a_steal(table: Snapshot) -> bool:
    """Return whether a person has just taken the blinds with the hand's only raise."""
    raisers = [act.seat for act in table.history if is_aggressive(act)]
    is_unopposed = table.is_uncalled and not table.board and list(table.live) == raisers
    return is_unopposed and table.seats[raisers[0]].player.is_person


def occasions(table: Snapshot, pots: Sequence[PotWon], steals: int) -> list[TalkTrigger]:
    """Return the occasions by priority. ``steals`` counts recent steals, including this hand's."""
    found = [*_of_the_pot(table, pots), *_of_going_out(table, pots)]
    if steals >= _STEALS_NOTICED and is_a_steal(table):
        found.append(TalkTrigger("steal", table.positions.big_blind))
    found = [each for each in found if not table.seats[each.seat].player.is_person]
    return sorted(found, key=lambda each: OF_A_HAND.index(each.kind))


def _of_going_out(table: Snapshot, pots: Sequence[PotWon]) -> Iterator[TalkTrigger]:
    for seat in table.order:
        if table.seats[seat].place not in (None, 1, LEFT):
            yield TalkTrigger("out", seat)
            if table.seats[seat].player.is_person:
                last_pot = next(pot for pot in pots if seat in pot.eligible)
                yield TalkTrigger("knockout", last_pot.shares[0][0])


def _of_the_pot(table: Snapshot, pots: Sequence[PotWon]) -> Iterator[TalkTrigger]:
    winners = {seat for pot in pots for seat, _ in pot.shares}
    if len(winners) != 1:
        return
    (winner,), shown = winners, table.shown
    is_mine = table.seats[winner].player.is_person
    is_big = sum(pot.shares[0][1] for pot in pots) >= _BIG_POT * table.stakes.big_blind
    losers = [seat for seat in pots[-1].eligible if seat != winner]
    if is_mine and table.is_uncalled and _was_bluffing(table, winner):
        yield TalkTrigger("bluff", table.history[-1].seat)
    for loser in losers:
        if table.seats[loser].player.is_person and _was_bluffing(table, loser):
            yield TalkTrigger("caught", winner)
        if is_big and {winner, loser} <= shown.keys() and _was_outdrawn(table, loser, winner):
            yield from (TalkTrigger("beaten", loser), TalkTrigger("lucky", winner))
        elif is_big and table.seats[loser].stack:
            yield TalkTrigger("lose", loser)
    if is_big:
        yield TalkTrigger("win", winner)


def _was_bluffing(table: Snapshot, seat: int) -> bool:
    """Return whether the seat made the last bet after the flop, and showed that it had nothing."""
    bets: list[Acted] = list(filter(is_aggressive, table.history))
    cards = table.seats[seat].shown
    if not (cards and bets and bets[-1].seat == seat and bets[-1].street):
        return False
    return not improves_on(table.board, cards)


def _was_outdrawn(table: Snapshot, loser: int, winner: int) -> bool:
    """Return whether the loser had a real hand, and the better one, until a later card came."""
    street = max((act.street for act in table.history if act.paid), default=Street.PREFLOP)
    board: Cards = table.board[: min(street, Street.TURN).board_size]
    theirs, other = table.shown[loser], table.shown[winner]
    if not board:
        low, high = sorted(map(rank_of, theirs))
        return low == high > max(map(rank_of, other))
    was_ahead = leaders(board, {loser: theirs, winner: other}, table.rules) == (loser,)
    return was_ahead and improves_on(board, theirs)
