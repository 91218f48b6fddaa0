"""Turns a site's hand into a history that our rules can play."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.base.messages import ProblemError
from game.histories.payouts import Payouts
from game.histories.phh import History
from game.histories.recorded_actions import (
    DealBoard,
    DealHole,
    Muck,
    RecordedAction,
    Show,
    SiteAct,
)
from game.histories.sites.lines import Entry, SiteHand, read_lines
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.hand import Deal
from game.poker.limits import MAX_SEATS, MIN_SEATS
from game.poker.view import UNKNOWN_STACK

_BETTING = ("folds", "checks", "calls", "bets", "raises")
_TO_A_TOTAL = ("bets", "raises")


@dataclass(frozen=True, slots=True)
class SiteText:
    """One hand, as the site wrote it."""

    text: str


def site_history(source: SiteText) -> History:
    hand = read_lines(source.text)
    names, unit = _dealt_in(hand), _unit(hand)

    def by_seat(amounts: Mapping[str, int]) -> tuple[int, ...]:
        return tuple(amounts.get(name, 0) // unit for name in names)

    stacks = {name: _stack(hand, name, unit) for name in names}
    in_play = {name: min(chips, hand.cap or chips) for name, chips in stacks.items()}
    if hand.cap and (unknown := stacks.keys() - hand.stacks.keys()):
        raise ProblemError("site-no-seat", name=min(unknown)[:40])
    posts = _Posts(hand, names)
    if not posts.big_blind or not all(stacks.values()):
        raise ProblemError("site-no-stakes")
    deal = Deal(
        stacks=by_seat(in_play),
        button=len(names) - 1,
        antes=by_seat(posts.antes + posts.dead),
        blinds=by_seat(posts.live),
        min_bet=posts.big_blind // unit,
        dead_antes=bool(posts.dead) or len(posts.antes) < len(names),
        late=tuple(seat for seat, name in enumerate(names) if name in posts.late),
    )
    payouts = Payouts(
        collected=by_seat(hand.collected),
        returned=by_seat(hand.returned),
        fees=hand.fees // unit,
        cashed_out=by_seat(hand.cashed_out),
        insured=by_seat(hand.insured),
        beyond_cap=by_seat({name: stacks[name] - in_play[name] for name in names}),
        other_boards=tuple(hand.other_boards),
    )
    lines, recorded = zip(*_actions(hand, names, unit), strict=True)
    hero = names.index(hand.hero) if hand.hero in names else None
    return History(deal, lines, 100 // unit, {}, {"players": names}, recorded, hero, payouts)


def _dealt_in(hand: SiteHand) -> list[str]:
    """From the left of the button. Whoever is dealt in either pays something or acts."""
    playing = {entry.name: None for entry in hand.entries if entry.name}
    for name in (*playing, *hand.collected, *hand.cashed_out, *hand.insured):
        if name not in hand.seats or name not in playing:
            raise ProblemError("site-no-seat", name=name[:40])
    if not MIN_SEATS <= len(playing) <= MAX_SEATS:
        raise ProblemError("phh-seats", least=MIN_SEATS, most=MAX_SEATS)
    names = sorted(playing, key=lambda name: (hand.seats[name] <= hand.button, hand.seats[name]))
    big_blind = next((each.name for each in hand.entries if each.verb == "posts big blind"), "")
    return names[::-1] if len(names) == 2 and names[1] == big_blind else names


def _unit(hand: SiteHand) -> int:
    """The hundredths in one of our chips."""
    payouts = (hand.stacks, hand.collected, hand.returned, hand.cashed_out, hand.insured)
    amounts = [hand.big_blind, hand.cap, hand.fees, *(entry.amount for entry in hand.entries)]
    amounts += [amount for each in payouts for amount in each.values()]
    return 1 if any(amount % 100 for amount in amounts) else 100


def _stack(hand: SiteHand, name: str, unit: int) -> int:
    """Where the text leaves a stack out, only going all-in tells it."""
    if name in hand.stacks:
        return hand.stacks[name]
    earlier = bet = 0
    for entry in hand.entries:
        if not entry.name:
            earlier, bet = earlier + bet, 0
        elif entry.name == name and entry.verb == "posts the ante":
            earlier += entry.amount
        elif entry.name == name:
            bet = entry.amount + (0 if entry.verb in _TO_A_TOTAL else bet)
        if entry.name == name and entry.all_in:
            return earlier + bet
    return UNKNOWN_STACK * unit


class _Posts:
    """The forced bets, as they were due: the rules take less from a stack that is too short."""

    def __init__(self, hand: SiteHand, names: list[str]) -> None:
        self.antes: Counter[str] = Counter()
        self.live: Counter[str] = Counter()
        self.dead: Counter[str] = Counter()
        self.late: set[str] = set()
        posted = [entry.amount for entry in hand.entries if entry.verb == "posts big blind"]
        self.big_blind = hand.big_blind or max(posted, default=0)
        self._has_big_blind = False
        for entry in hand.entries:
            self._add(entry)
        if not self._has_big_blind:  # the ante took all that its player had
            after_small_blind = names[len(names) > 2 and names[0] in self.live]
            self.live[after_small_blind] = self.big_blind
        if len(self.antes) > 1:
            self.antes = Counter(dict.fromkeys(self.antes, max(self.antes.values())))

    def _add(self, entry: Entry) -> None:
        name, amount = entry.name, entry.amount
        match entry.verb:
            case "posts the ante":
                self.antes[name] += amount
            case "posts small blind" if not self.live:
                self.live[name] = amount
            case "posts small blind" | "posts missed blind":
                self.dead[name] += amount
            case "posts big blind" if not self._has_big_blind:
                self.live[name] = max(amount, self.big_blind) if entry.all_in else amount
                self._has_big_blind = True
            case "posts big blind" | "posts small & big blinds":
                self.live[name] = min(amount, self.big_blind)
                self.dead += Counter({name: amount - self.live[name]})
                self.late.add(name)
            case "posts straddle" | "straddle" | "straddles":
                self.live[name] = amount
                self.late.discard(name)


def _actions(hand: SiteHand, names: list[str], unit: int) -> Iterator[tuple[str, RecordedAction]]:
    """Each with the line that it comes from. Hands are turned up as soon as the betting ends."""
    seats = {name: seat for seat, name in enumerate(names)}
    for name, seat in seats.items():
        yield name, DealHole(seat, hand.cards.get(name, ()))
    entries = hand.entries
    end = max((at + 1 for at, entry in enumerate(entries) if entry.verb in _BETTING), default=0)
    all_in: set[str] = set()
    folded: set[str] = set()
    forfeits: set[str] = set()  # a site folds an absent player even when they are all-in
    for entry in entries[:end]:
        if entry.all_in:
            all_in.add(entry.name)
        if entry.verb == "board":
            yield entry.line, DealBoard(entry.cards)
        elif entry.verb == "folds" and entry.name in all_in:
            forfeits.add(entry.name)
        elif entry.verb == "folds":
            folded.add(entry.name)
            yield entry.line, SiteAct(seats[entry.name], FOLD)
        elif entry.verb in _BETTING:
            action = raise_to(entry.amount // unit) if entry.verb in _TO_A_TOTAL else CALL
            yield entry.line, SiteAct(seats[entry.name], action)
    live = [name for name in names if name not in folded]
    for entry in entries:
        if entry.verb == "shows" and entry.name in live and len(entry.cards) == 2:
            yield entry.line, Show(seats[entry.name], entry.cards)
    yield from ((each.line, DealBoard(each.cards)) for each in entries[end:] if not each.name)
    mucked = hand.mucked | forfeits | {each.name for each in entries if each.verb == "mucks hand"}
    yield from ((name, Muck(seats[name])) for name in live if name in mucked and len(live) > 1)
