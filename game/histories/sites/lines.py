"""Sorts the lines of one hand by what they say. Amounts are in hundredths of the site's unit.

A name can hold anything, so each line is known by how it ends, and the rest is the name.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

from game.base.messages import ProblemError
from game.histories.sites.recognising import verify_game
from game.poker.cards import Cards, parse_cards

MOST_LINES = 2000
_LONGEST_LINE = 400  # this also bounds the work of every pattern below

_NUMBER = r"[0-9](?:[.,]?[0-9]){0,12}+"
_MONEY = rf"[^\s\d()/|+-]{{0,4}}+({_NUMBER})(?: ?[^\s\w()/|,.+-])?"
_CARDS = r"\[([^\]]{2,14})\]"
_ALL_IN = r"( and is all-in| and has reached the .{0,20}cap)?"

_STAKES = re.compile(rf"\({_MONEY}/{_MONEY}")
_CAP = re.compile(rf"- {_MONEY} Cap\b")
_BUTTON = re.compile(r"Seat #([0-9]{1,2}) is the button$")
_SEAT = re.compile(rf"Seat ([0-9]{{1,2}}): (.+) \({_MONEY} in chips.*")
_STREET = re.compile(rf"\*\*\* (?:FIRST )?(?:FLOP|TURN|RIVER) \*\*\*.*{_CARDS}")
_VERBS = (
    "posts the ante|posts small blind|posts big blind|posts small & big blinds|posts missed blind"
    "|posts straddle|straddles?|calls|bets|raises"
)
_PAYMENT = re.compile(rf"(.+): ({_VERBS}) (?:\S+ (?:\S )?to )?{_MONEY}{_ALL_IN}")
_PLAIN = re.compile(rf"(.+): (folds|checks|mucks hand|shows)(?: {_CARDS})?(?: \(.*\))?")
_DEALT = re.compile(rf"Dealt to (.+) {_CARDS}")
_RETURNED = re.compile(rf"Uncalled bet \({_MONEY}\) returned to (.+)")
_COLLECTED = re.compile(rf"(.+) collected {_MONEY} from (?:main |side )?pot(?:-[0-9]+)?")
_CASHED_OUT = re.compile(rf"(.+) cashed out the hand for {_MONEY}(?: \|.*)?")
_INSURED = re.compile(rf"(.+): (Pays|Receives) Cashout(?: Risk)? \({_MONEY}\)")
_FEE = re.compile(rf"\| (?:Rake|Jackpot|Bingo|Fortune|Tax|Fee) {_MONEY}")
_RESULT = re.compile(r"Seat ([0-9]{1,2}): (.+)")
_SEEN = re.compile(rf"(?: \([a-z ]+\))* (mucked|showed) {_CARDS}")
_OTHER_BOARD = re.compile(r"\*\*\* (?:SECOND|THIRD) RIVER \*\*\* (.*)")


@dataclass(frozen=True, slots=True)
class Entry:
    """Something that a player did, or with no name, cards dealt to the board."""

    line: str
    name: str
    verb: str
    amount: int = 0
    cards: Cards = ()
    all_in: bool = False


@dataclass(slots=True)
class SiteHand:
    big_blind: int = 0
    cap: int = 0  # the most that a player may put in, where the table has such a limit
    button: int = 0
    seats: dict[str, int] = field(default_factory=dict)
    stacks: dict[str, int] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    hero: str = ""
    cards: dict[str, Cards] = field(default_factory=dict)
    mucked: set[str] = field(default_factory=set)
    returned: Counter[str] = field(default_factory=Counter)
    collected: Counter[str] = field(default_factory=Counter)
    cashed_out: Counter[str] = field(default_factory=Counter)  # in place of any share of the pot
    insured: Counter[str] = field(default_factory=Counter)  # on top of it; negative if paid
    fees: int = 0
    other_boards: list[Cards] = field(default_factory=list)


def read_lines(text: str) -> SiteHand:
    if text.count("\n") > MOST_LINES and text.strip().count("\n") > MOST_LINES:
        raise ProblemError("site-too-long", most=MOST_LINES)
    header, *rest = (line.strip()[:_LONGEST_LINE] for line in text.split("\n"))
    lines = [line for line in rest if line and not (line.endswith('"') and ' said, "' in line)]
    if lines:
        verify_game(header)
    end = lines.index("*** SUMMARY ***") if "*** SUMMARY ***" in lines else len(lines)
    totals = next((line for line in lines[end:] if line.startswith("Total pot ")), "")
    if not (fees := _FEE.findall(totals)):
        is_cancelled = any(line.lower().startswith("hand cancel") for line in lines)
        raise ProblemError("site-cancelled" if is_cancelled else "site-cut-off")
    hand = SiteHand(fees=sum(map(_hundredths, fees)))
    if stakes := _STAKES.findall(header):
        hand.big_blind = _hundredths(stakes[-1][1])
    if cap := _CAP.search(header):
        hand.cap = _hundredths(cap[1])
    for line in lines[:end]:
        _read_play(hand, line)
    for line in lines[end:]:
        if result := _RESULT.fullmatch(line):
            _read_result(hand, int(result[1]), result[2])
    return hand


def _read_play(hand: SiteHand, line: str) -> None:
    if not hand.entries and (found := _SEAT.fullmatch(line)):
        if found[2] in hand.seats:
            raise ProblemError("site-bad-line", line=line[:60])
        hand.seats[found[2]], hand.stacks[found[2]] = int(found[1]), _hundredths(found[3])
    elif not hand.seats and (found := _BUTTON.search(line)):
        hand.button = int(found[1])
    elif found := _PAYMENT.fullmatch(line):
        amount = _hundredths(found[3])
        hand.entries.append(Entry(line, found[1], found[2], amount, all_in=bool(found[4])))
    elif found := _PLAIN.fullmatch(line):
        cards = _cards(found[3] or "")
        hand.entries.append(Entry(line, found[1], found[2], cards=cards))
        if len(cards) == 2:
            hand.cards.setdefault(found[1], cards)
    elif found := _STREET.fullmatch(line):
        hand.entries.append(Entry(line, "", "board", cards=_cards(found[1])))
    elif (found := _DEALT.fullmatch(line)) and line.removeprefix("Dealt to ") not in hand.seats:
        hand.cards[found[1]] = _cards(found[2])
        if not hand.hero or found[1] == "Hero":
            hand.hero = found[1]
    else:
        _read_payout(hand, line)


def _read_payout(hand: SiteHand, line: str) -> None:
    """Any other line, such as a player's coming or going, changes nothing in the hand."""
    if found := _RETURNED.fullmatch(line):
        hand.returned[found[2]] += _hundredths(found[1])
    elif found := _COLLECTED.fullmatch(line):
        hand.collected[found[1]] += _hundredths(found[2])
    elif found := _CASHED_OUT.fullmatch(line):
        hand.cashed_out[found[1]] += _hundredths(found[2])
    elif found := _INSURED.fullmatch(line):
        hand.insured[found[1]] += _hundredths(found[3]) * (-1 if found[2] == "Pays" else 1)
    elif found := _OTHER_BOARD.fullmatch(line):
        hand.other_boards.append(_cards(re.sub(r"[][]", "", found[1])))
    elif line.startswith("Cash Drop to Pot :"):
        raise ProblemError("site-added-money")


def _read_result(hand: SiteHand, seat: int, text: str) -> None:
    """The summary gives mucked cards, and the seat of anyone whom the opening list left out."""
    names = [name for name, number in hand.seats.items() if number == seat]
    names = names or [entry.name for entry in hand.entries if entry.name not in hand.seats]
    name = max((each for each in names if text.startswith(f"{each} ")), key=len, default="")
    if not name:
        return
    hand.seats[name] = seat
    if seen := _SEEN.match(text, len(name)):
        if len(cards := _cards(seen[2])) == 2:
            hand.cards.setdefault(name, cards)
        if seen[1] == "mucked":
            hand.mucked.add(name)


def _hundredths(number: str) -> int:
    """A point or a comma before the last one or two digits is decimal; any other groups them."""
    decimals = re.search(r"[.,]([0-9]{1,2})$", number)
    whole = number[: decimals.start()] if decimals else number
    return int(re.sub(r"[.,]", "", whole) + (decimals[1] if decimals else "").ljust(2, "0"))


def _cards(text: str) -> Cards:
    try:
        return parse_cards(text.replace(" ", "").replace("10", "T"))
    except ValueError as error:
        raise ProblemError("phh-bad-card", card=str(error)) from error
