"""Reads hand histories in the PHH format (https://phh.readthedocs.io)."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from game.base.messages import ProblemError
from game.histories.names import short_names
from game.histories.payouts import Payouts
from game.histories.recorded_actions import Act, DealBoard, DealHole, Muck, RecordedAction, Show
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import Cards, parse_cards
from game.poker.hand import Deal
from game.poker.house_rules import HouseRules
from game.poker.limits import MAX_SEATS, MIN_SEATS
from game.poker.stakes import Positions, Stakes
from game.poker.view import UNKNOWN_STACK, Player

OUR_VERSION = 1  # the version of the fields that this game adds to the format
_MAX_AMOUNT = 10**15
_MAX_DECIMALS = 6
_UNKNOWN = Decimal("inf")
_LONGEST_NAME, _LONGEST_COMMENT = 24, 300
_HOUSE_RULES = HouseRules(
    double=True, hole_kicker=True, pot_limit=True, straddle=True, run_twice=True
).names
AMOUNT = re.compile(rf"[0-9]{{1,15}}(\.[0-9]{{1,{_MAX_DECIMALS}}})?")

Fields = Mapping[str, object]


def is_ours(fields: object) -> bool:
    """Return whether this game wrote the hand."""
    return isinstance(fields, dict) and "_earshot_version" in fields


@dataclass(frozen=True, slots=True)
class History:
    """One recorded hand from any source, ready to be played through the rules."""

    deal: Deal
    actions: tuple[str, ...]
    scale: int  # chips per unit of the file, such as 100 where amounts have cents
    comments: Mapping[int, str]  # keyed by the number of actions that come before the comment
    fields: Fields
    # The rest come only with a poker site's text, whose lines are then the ``actions``.
    recorded: tuple[RecordedAction, ...] = ()
    hero: int | None = None
    payouts: Payouts | None = None
    blinds: tuple[Positions, Stakes] | None = None  # For PHH, playback works these out.
    unread: tuple[str, ...] = ()  # lines that were not understood, but do not look like actions
    # PHH has no notation for running it twice, so this comes from a field of our own.
    second_board: Cards = ()

    def in_file_units(self, chips: int) -> int | float:
        return chips / self.scale if chips % self.scale else chips // self.scale

    @property
    def number(self) -> int:
        """The hand's number, or 0 where the file gives none."""
        number = self.fields.get("hand")
        return number if type(number) is int and 0 < number < _MAX_AMOUNT else 0

    @property
    def players(self) -> list[Player]:
        names, characters = self._texts("players"), self._texts("_characters")
        if not is_ours(self.fields):
            names = short_names(names)
        return [Player(name, who or None) for name, who in zip(names, characters, strict=True)]

    @property
    def own_seat(self) -> int | None:
        """The seat whose history this is: a site's hero, or the only person in our own game."""
        own = self.fields.get("_own_player")  # A guest's copy writes this, counting from 1.
        if type(own) is int and 0 < own <= len(self.deal.stacks):
            return own - 1
        if self.fields.get("_shared") is not False:
            return self.hero
        people = [seat for seat, player in enumerate(self.players) if player.is_person]
        return people[0] if people else None

    @property
    def names_own_seat(self) -> bool:
        """Whether the hand itself says whose it is, as one that a guest's copy wrote does."""
        return "_own_player" in self.fields

    def with_own_seat(self, seat: int) -> "History":
        return replace(self, fields={**self.fields, "_own_player": seat + 1})

    def _texts(self, field: str) -> list[str]:
        """Return a text for each seat. The rules do not need these, so a faulty one is empty."""
        found, count = self.fields.get(field), len(self.deal.stacks)
        listed = found if isinstance(found, list) and len(found) == count else [""] * count
        return [text[:_LONGEST_NAME] if isinstance(text, str) else "" for text in listed]


def parse_history(hand: object) -> History:
    if not isinstance(hand, dict):
        raise ProblemError("phh-bad-field", field="variant")
    fields = {key.lower(): value for key, value in hand.items()}
    if isinstance(version := fields.get("_earshot_version"), int) and version > OUR_VERSION:
        raise ProblemError("phh-too-new")
    variant = fields.get("variant")
    if not isinstance(variant, str):
        raise ProblemError("phh-bad-field", field="variant")
    if variant.strip().upper() != "NT":
        raise ProblemError("phh-variant", variant=variant[:20])

    stacks = _amounts(fields, "starting_stacks")
    if not MIN_SEATS <= len(stacks) <= MAX_SEATS:
        raise ProblemError("phh-seats", least=MIN_SEATS, most=MAX_SEATS)
    antes = _amounts(fields, "antes", len(stacks))
    blinds = _amounts(fields, "blinds_or_straddles", len(stacks))
    min_bet = _amount(fields.get("min_bet"), "min_bet")
    for name, positive in (("starting_stacks", all(stacks)), ("min_bet", min_bet)):
        if not positive:
            raise ProblemError("phh-bad-field", field=name)
    if len(stacks) == 2:  # Heads-up, PHH lists the button's forced bets first.
        antes, blinds = antes[::-1], blinds[::-1]

    actions, comments = _actions(fields)
    last_words = [action.split()[-1] for action in actions]
    bets = [Decimal(word) for word in last_words if AMOUNT.fullmatch(word)]
    amounts = [*stacks, *antes, *blinds, min_bet, *bets]
    scale = _scale([amount for amount in amounts if amount != _UNKNOWN])

    def chips(values: list[int | Decimal]) -> tuple[int, ...]:
        return tuple(UNKNOWN_STACK if each == _UNKNOWN else int(each * scale) for each in values)

    deal = Deal(
        stacks=chips(stacks),
        button=len(stacks) - 1,
        antes=chips(antes),
        blinds=tuple(map(abs, chips(blinds))),
        min_bet=int(min_bet * scale),
        dead_antes=fields.get("ante_trimming_status") is not True,
        rules=_house_rules(fields),
        late=tuple(seat for seat, blind in enumerate(blinds) if blind < 0),
    )
    second_board = fields.get("_second_board", "")
    if not isinstance(second_board, str):
        raise ProblemError("phh-bad-field", field="_second_board")
    return History(deal, actions, scale, comments, fields, second_board=_cards(second_board))


def _strings(value: object, field: str) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise ProblemError("phh-bad-field", field=field)
    return value


def _actions(fields: Fields) -> tuple[tuple[str, ...], dict[int, str]]:
    lines = _strings(fields.get("actions"), "actions")
    actions: list[str] = []
    comments: dict[int, str] = {}
    for line in lines:
        action, _, comment = line.partition("#")
        if action := action.strip():
            actions.append(action)
        if comment.strip():
            joined = f"{comments.get(len(actions), '')} {comment.strip()}"
            comments[len(actions)] = joined.strip()[:_LONGEST_COMMENT]
    return tuple(actions), comments


def _house_rules(fields: Fields) -> HouseRules:
    names = [name.lower() for name in _strings(fields.get("_house_rules", []), "_house_rules")]
    if unknown := [name for name in names if name not in _HOUSE_RULES]:
        raise ProblemError("phh-house-rule", name=unknown[0][:40])
    return HouseRules(**{name.replace("-", "_"): True for name in names})


def _amount(value: object, field: str) -> int | Decimal:
    if type(value) is int or (isinstance(value, Decimal) and not value.is_nan()):
        # PHH writes a late blind as a negative amount.
        may_be_late = field == "blinds_or_straddles" and value > -_MAX_AMOUNT
        if (
            (may_be_late or value >= 0)
            and value < _MAX_AMOUNT
            and value == round(value, _MAX_DECIMALS)
        ):
            return value
        if value == _UNKNOWN and field == "starting_stacks":
            return value
    raise ProblemError("phh-bad-field", field=field)


def _amounts(fields: Fields, field: str, count: int | None = None) -> list[int | Decimal]:
    values = fields.get(field)
    if not isinstance(values, list) or count not in (None, len(values)):
        raise ProblemError("phh-bad-field", field=field)
    return [_amount(value, field) for value in values]


def _scale(amounts: list[int | Decimal]) -> int:
    """Return the chips per unit that make every amount whole: 1, 100 or a higher power of ten."""
    scales = (1, *(10**places for places in range(2, _MAX_DECIMALS + 1)))
    return next(scale for scale in scales if not any(amount * scale % 1 for amount in amounts))


_SEATS = {f"p{seat + 1}": seat for seat in range(MAX_SEATS)}


class ActionReader:
    """Parses PHH actions in order. Cards that are dealt one at a time are gathered together."""

    def __init__(self, history: History) -> None:
        self._scale, self._count = history.scale, len(history.deal.stacks)
        self._first_cards: dict[int, str] = {}
        self._flop: Cards = ()

    def read(self, action: str) -> RecordedAction | None:
        """Return the action that this text records, or None if it is part of an unfinished deal."""
        match action.lower().split():
            case ["d", "dh", player, cards]:
                return self._hole(self._seat(player), cards)
            case ["d", "db", cards]:
                return self._board(cards)
            case [player, "f"]:
                return Act(self._seat(player), FOLD)
            case [player, "cc"]:
                return Act(self._seat(player), CALL)
            case [player, "cbr", amount] if AMOUNT.fullmatch(amount):
                return Act(self._seat(player), raise_to(int(Decimal(amount) * self._scale)))
            case [player, "sm"]:
                return Muck(self._seat(player))
            case [player, "sm", cards]:
                return Show(self._seat(player), () if cards == "-" else _hole_cards(cards))
        raise ProblemError("phh-bad-action")

    def _seat(self, player: str) -> int:
        seat = _SEATS.get(player)
        if seat is None or seat >= self._count:
            raise ProblemError("phh-no-such-player")
        return seat

    def _hole(self, seat: int, text: str) -> DealHole | None:
        text = self._first_cards.pop(seat, "") + text
        if len(text) == 2:
            self._first_cards[seat] = text
            return None
        return DealHole(seat, _hole_cards(text))

    def _board(self, text: str) -> DealBoard | None:
        if "?" in text:
            raise ProblemError("phh-unknown-board")
        cards = _cards(text)
        if len(self._flop) < 3:
            cards = self._flop = self._flop + cards
        return DealBoard(cards) if len(self._flop) >= 3 else None


def _hole_cards(text: str) -> Cards:
    """Parse hole cards. A partly known hand cannot be ranked, so it counts as unseen."""
    return () if len(text) == 4 and "?" in text else _cards(text)


def _cards(text: str) -> Cards:
    try:
        return parse_cards(text)
    except ValueError as error:
        raise ProblemError("phh-bad-card", card=str(error)) from error
