"""Our own hand histories: PHH files that grow by a hand at a time."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

import tomli_w

from game.base.messages import Message
from game.histories.phh import OUR_VERSION
from game.poker import events
from game.poker.cards import card_codes
from game.poker.events import Event, Move
from game.poker.game import Game
from game.storage.documents import newest_first
from game.storage.files import failure, keep_aside
from game.storage.home import Home

_HANDS_IN_A_FILE = 1000
_HEADING = re.compile(rb"^\[(\d+)\]$", re.MULTILINE)
_LAST_LINE = b"_earshot_version = %d\n\n" % OUR_VERSION


def history_files(home: Home) -> list[Path]:
    return newest_first(home.path / "histories", "*.phhs", "*.phh")


def history_path(home: Home, slot: str, hand_number: int) -> Path:
    """The file that holds this hand of a game, or will."""
    return home.path / "histories" / f"{slot}-{1 + (hand_number - 1) // _HANDS_IN_A_FILE}.phhs"


def _actions(game: Game, happened: Sequence[Event]) -> Iterator[str]:
    hand, setup = game.hand, game.setup
    player = {seat: f"p{at}" for at, seat in enumerate(hand.order, 1)}
    for seat in hand.order:
        secret = setup.is_shared and seat not in hand.shown
        yield f"d dh {player[seat]} {'????' if secret else card_codes(hand.hole[seat])}"
    for event in happened:
        match event:
            case events.Acted(move=Move.BET | Move.RAISE):
                yield f"{player[event.seat]} cbr {event.total}"
            case events.Acted():
                yield f"{player[event.seat]} {'f' if event.move is Move.FOLD else 'cc'}"
            case events.BoardDealt():
                yield f"d db {card_codes(event.cards)}"
            case events.Showed():
                yield f"{player[event.seat]} sm {card_codes(event.cards)}"
            case events.Mucked():
                yield f"{player[event.seat]} sm"


def hand_text(game: Game, happened: Sequence[Event], now: datetime, kind: str = "") -> str:
    """The game's finished hand, as one entry of a .phhs file."""
    hand, setup, number = game.hand, game.setup, game.standing.hand_number
    deal, order = hand.deal, hand.order
    forced = order[::-1] if len(order) == 2 else order  # heads-up, PHH lists the button first
    fields = {
        "variant": "NT",
        "ante_trimming_status": True,
        "antes": [deal.antes[seat] for seat in forced],
        "blinds_or_straddles": [deal.blinds[seat] for seat in forced],
        "min_bet": deal.min_bet,
        "starting_stacks": [deal.stacks[seat] for seat in order],
        "actions": list(_actions(game, happened)),
        "finishing_stacks": [hand.stacks[seat] for seat in order],
        "hand": number,
        "players": [setup.players[seat].name for seat in order],
        "seats": [seat + 1 for seat in order],
        "seat_count": len(setup.players),
        "year": now.year,
        "month": now.month,
        "day": now.day,
        "time": now.time().replace(microsecond=0),
        "_house_rules": deal.rules.names,
        "_characters": [setup.players[seat].character or "" for seat in order],
        "_shared": setup.is_shared,
        **({"_game": kind} if kind else {}),
        "_earshot_version": OUR_VERSION,
    }
    return f"[{number}]\n{tomli_w.dumps(fields, indent=2)}\n"


class GameHistory:
    """One game's history. Adding a hand twice does nothing, so a resumed game may try again."""

    def __init__(self, home: Home, slot: str) -> None:
        self._home, self._slot = home, slot
        self._last: tuple[Path, int] | None = None

    def add(
        self,
        game: Game,
        happened: Sequence[Event],
        notify: Callable[[Message], object],
        kind: str = "",
    ) -> None:
        number = game.standing.hand_number
        path = history_path(self._home, self._slot, number)
        known, self._last = self._last, None
        self._home.claim()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            last = known[1] if known and known[0] == path else _last_whole_hand(path, notify)
            if number > last:
                text = hand_text(game, happened, datetime.now(), kind)
                _append(path, text.encode(errors="replace"))
        except OSError as error:
            raise failure("file-unwritable", path, error) from error
        self._last = path, max(number, last)


def _last_whole_hand(path: Path, notify: Callable[[Message], object]) -> int:
    data = path.read_bytes() if path.exists() else b""
    whole = b"".join(data.rpartition(_LAST_LINE)[:2])
    if whole != data:  # cut short by a power failure, or edited
        notify(Message("file-damaged", file=keep_aside(path).name))
        _append(path, whole)
    return max(map(int, _HEADING.findall(whole)), default=0)


def _append(path: Path, data: bytes) -> None:
    with path.open("ab", buffering=0) as file:
        size = file.tell()
        try:
            while data:
                data = data[file.write(data) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(size)  # half a hand would spoil the whole file
            raise
