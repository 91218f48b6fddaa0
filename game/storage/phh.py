"""Reads hand histories in the PHH format (https://phh.readthedocs.io)."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from game.messages import ProblemError
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import Cards, parse_cards
from game.poker.hand import Deal
from game.poker.history import Step
from game.poker.table import MAX_SEATS, MIN_SEATS
from game.storage.files import read_toml

MAX_FILE_BYTES = 64 << 20
_MAX_AMOUNT = 10**15
_MAX_DECIMALS = 6
_AMOUNT = re.compile(rf"[0-9]{{1,15}}(\.[0-9]{{1,{_MAX_DECIMALS}}})?")
_PLAYER = re.compile(r"p([1-9][0-9]?)")

Fields = Mapping[str, object]


@dataclass(frozen=True, slots=True)
class History:
    deal: Deal
    actions: tuple[str, ...]
    scale: int  # chips to one unit of the file: 100 where amounts have cents


def read_hands(path: Path) -> list[object]:
    """The fields of each hand, in file order: one for a .phh file, many for a .phhs."""
    document = read_toml(path, MAX_FILE_BYTES, parse_float=Decimal)
    if {"variant", "actions"} & {key.lower() for key in document}:
        return [document]
    if not any(isinstance(value, dict) for value in document.values()):
        raise ProblemError("phh-no-hands", file=str(path))
    return [value for key, value in document.items() if not key.startswith("_")]


def parse_history(hand: object) -> History:
    if not isinstance(hand, dict):
        raise ProblemError("phh-bad-field", field="variant")
    fields = {key.lower(): value for key, value in hand.items()}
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
    if len(stacks) == 2:  # heads-up the format lists the button's forced bets first
        antes, blinds = antes[::-1], blinds[::-1]

    listed = fields.get("actions")
    if not isinstance(listed, list) or not all(isinstance(action, str) for action in listed):
        raise ProblemError("phh-bad-field", field="actions")
    actions = tuple(text for action in listed if (text := action.partition("#")[0].strip()))

    bets = (action.split()[-1] for action in actions if "." in action)
    amounts = [*stacks, *antes, *blinds, min_bet, *map(Decimal, filter(_AMOUNT.fullmatch, bets))]
    scale = _scale(amounts)

    def chips(values: list[int | Decimal]) -> tuple[int, ...]:
        return tuple(int(value * scale) for value in values)

    deal = Deal(
        stacks=chips(stacks),
        button=len(stacks) - 1,
        antes=chips(antes),
        blinds=chips(blinds),
        min_bet=int(min_bet * scale),
        dead_antes=fields.get("ante_trimming_status") is not True,
    )
    return History(deal, actions, scale)


def _amount(value: object, field: str) -> int | Decimal:
    if isinstance(value, Decimal) and value.is_finite() and 0 <= value < _MAX_AMOUNT:
        if value == round(value, _MAX_DECIMALS):
            return value
    elif type(value) is int and 0 <= value < _MAX_AMOUNT:
        return value
    raise ProblemError("phh-bad-field", field=field)


def _amounts(fields: Fields, field: str, count: int | None = None) -> list[int | Decimal]:
    values = fields.get(field)
    if not isinstance(values, list) or count not in (None, len(values)):
        raise ProblemError("phh-bad-field", field=field)
    return [_amount(value, field) for value in values]


def _scale(amounts: list[int | Decimal]) -> int:
    """Whole chips, else cents, else as fine as the file needs."""
    scales = (1, *(10**places for places in range(2, _MAX_DECIMALS + 1)))
    return next(scale for scale in scales if not any(amount * scale % 1 for amount in amounts))


def parse_step(action: str, history: History) -> Step:
    def seat(word: str) -> int:
        match = _PLAYER.fullmatch(word)
        if not match or int(match[1]) > len(history.deal.stacks):
            raise ProblemError("phh-no-such-player")
        return int(match[1]) - 1

    match action.lower().split():
        case [player, "f"]:
            return Step("act", seat(player), action=FOLD)
        case [player, "cc"]:
            return Step("act", seat(player), action=CALL)
        case ["d", "dh", player, cards]:
            return Step("hole", seat(player), _hole_cards(cards))
        case [player, "cbr", amount] if _AMOUNT.fullmatch(amount):
            return Step("act", seat(player), action=raise_to(int(Decimal(amount) * history.scale)))
        case ["d", "db", cards]:
            return Step("board", cards=_cards(cards))
        case [player, "sm"]:
            return Step("muck", seat(player))
        case [player, "sm", cards]:
            return Step("show", seat(player), () if cards == "-" else _hole_cards(cards))
    raise ProblemError("phh-bad-action")


def _hole_cards(text: str) -> Cards:
    """A hand that is only partly known cannot be ranked, so it counts as unseen."""
    return () if len(text) == 4 and "?" in text else _cards(text)


def _cards(text: str) -> Cards:
    try:
        return parse_cards(text)
    except ValueError as error:
        raise ProblemError("phh-bad-card", card=str(error)) from error
