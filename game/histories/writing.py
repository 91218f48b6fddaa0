"""Writes the game's own hand histories, as PHH files that grow by a hand at a time."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import tomli_w

from game.base.decoding import decode
from game.base.messages import Message
from game.histories.phh import OUR_VERSION
from game.histories.table_facts import TableFacts, as_fields
from game.poker import events
from game.poker.cards import card_codes
from game.poker.events import Event, Move
from game.poker.game import Game
from game.storage.backlog import Write
from game.storage.documents import Notify, newest_first
from game.storage.files import failure, name_for_damaged, write_atomically
from game.storage.home import Home

_HANDS_IN_A_FILE = 1000
_HEADING = re.compile(r"^\[(\d{1,18})\]", re.MULTILINE)
_BEFORE_HEADING = re.compile(r"^(?=\[)", re.MULTILINE)
_VERSION_LINE = re.compile(r"^_earshot_version *= *(\d{1,18})", re.MULTILINE)  # It ends each hand.


def history_files(home: Home) -> list[Path]:
    return newest_first(home.path / "histories", "*.phhs", "*.phh")


def history_path(home: Home, slot: str, hand_number: int) -> Path:
    """Return the file that holds this hand of a game, or that will hold it."""
    path = _usual_path(home, slot, hand_number)
    return _spare_path(path) if os.path.exists(_spare_path(path)) else path


def _spare_path(path: Path) -> Path:
    """Return the file to use when the usual one is from a newer release and must not change."""
    return path.with_stem(f"{path.stem}-v{OUR_VERSION}")


def _usual_path(home: Home, slot: str, hand_number: int) -> Path:
    return home.path / "histories" / f"{slot}-{1 + (hand_number - 1) // _HANDS_IN_A_FILE}.phhs"


def _actions(game: Game, happened: Sequence[Event], reader: int | None) -> Iterator[str]:
    hand, setup = game.hand, game.setup
    player = {seat: f"p{at}" for at, seat in enumerate(hand.order, 1)}
    for seat in hand.order:
        secret = setup.is_shared and seat not in hand.shown and seat != reader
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


def hand_text(
    game: Game,
    happened: Sequence[Event],
    now: datetime,
    kind: str = "",
    reader: int | None = None,
    level: str = "",
) -> str:
    """Return the game's finished hand as one entry of a .phhs file. ``now`` is in UTC.

    In a shared game, only the cards that were shown are written, and those of the seat ``reader``.
    A game of one person that is given its ``level`` also records what the coach knew.
    """
    hand, setup, number = game.hand, game.setup, game.standing.hand_number
    deal, order = hand.deal, hand.order
    forced = order[::-1] if len(order) == 2 else order  # Heads-up, PHH lists the button first.
    facts = TableFacts(level, [game.sitters[seat].habits for seat in order], setup.prizes)
    fields = {
        "variant": "NT",
        "ante_trimming_status": True,
        "antes": [deal.antes[seat] for seat in forced],
        "blinds_or_straddles": [deal.blinds[seat] for seat in forced],
        "min_bet": deal.min_bet,
        "starting_stacks": [deal.stacks[seat] for seat in order],
        "actions": list(_actions(game, happened, reader)),
        "finishing_stacks": [hand.stacks[seat] for seat in order],
        "hand": number,
        "players": [setup.players[seat].name for seat in order],
        "seats": [seat + 1 for seat in order],
        "seat_count": len(setup.players),
        "year": now.year,
        "month": now.month,
        "day": now.day,
        "time": now.time().replace(microsecond=0),
        "time_zone": "UTC",
        "_house_rules": deal.rules.names,
        "_characters": [setup.players[seat].character or "" for seat in order],
        "_shared": setup.is_shared,
        **({"_second_board": card_codes(hand.board)} if hand.first_board else {}),
        **({"_game": kind} if kind else {}),
        **(as_fields(facts) if level and not setup.is_shared else {}),
        "_earshot_version": OUR_VERSION,
    }
    return f"[{number}]\n{tomli_w.dumps(fields, indent=2)}\n"


class GameHistory:
    """One game's history. Adding a hand twice does nothing, so a resumed game may try again."""

    def __init__(self, home: Home, slot: str) -> None:
        self._home, self._slot = home, slot
        self._left_as: _FileState | None = None

    def add(
        self, game: Game, happened: Sequence[Event], notify: Notify, kind: str = "", level: str = ""
    ) -> None:
        text = hand_text(game, happened, datetime.now(UTC), kind, level=level)
        self.add_text(game.standing.hand_number, text, notify)

    def add_text(self, number: int, text: str, notify: Notify) -> None:
        backlog, path = self._home.backlog, _usual_path(self._home, self._slot, number)
        waiting = backlog.waiting(path)
        hands = waiting.text if waiting else ""
        if number > _last_number(hands):
            hands += text
        backlog.write(
            path, Write(partial(self._write, path, hands, notify), hands, follows_saves=True)
        )

    def _write(self, path: Path, hands: str, notify: Notify) -> None:
        self._home.claim()
        state = self._left_as
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not (state and state.is_current() and state.path in (path, _spare_path(path))):
                state = _prepare_for_appending(path, notify)
            new = [hand for hand in _BEFORE_HEADING.split(hands) if _last_number(hand) > state.last]
            _append(state.path, "".join(new).encode(errors="replace"))
            last = max(state.last, _last_number(hands))
            self._left_as = _FileState(state.path, state.path.stat().st_size, last)
        except OSError as error:
            raise failure("file-unwritable", path, error) from error


@dataclass(frozen=True, slots=True)
class _FileState:
    path: Path
    size: int
    last: int  # This is the number of the last whole hand.

    def is_current(self) -> bool:
        return self.path.exists() and self.path.stat().st_size == self.size


def _last_number(text: str) -> int:
    return max(map(int, _HEADING.findall(text)), default=0)


def _prepare_for_appending(path: Path, notify: Notify) -> _FileState:
    """Repair a file that an editor saved in another encoding, or that ends in half a hand."""
    data = path.read_bytes() if path.exists() else b""
    text = decode(data)
    if any(int(version) > OUR_VERSION for version in _VERSION_LINE.findall(text)):
        return _prepare_for_appending(_spare_path(path), notify)
    *earlier, last = _BEFORE_HEADING.split(text.rstrip("\0"))
    is_cut_off = last.lstrip().startswith("[") and not _VERSION_LINE.search(last)
    whole = "".join(earlier if is_cut_off else [*earlier, last])
    if whole and not whole.endswith("\n"):
        whole += "\n"
    if is_cut_off:
        write_atomically(path, whole, keep_last_as=(aside := name_for_damaged(path)))
        notify(Message("history-cut-off", file=aside.name))
    elif whole.encode() != data:
        write_atomically(path, whole)
    return _FileState(path, len(whole.encode()), _last_number(whole))


def _append(path: Path, data: bytes) -> None:
    with path.open("ab", buffering=0) as file:
        size = file.tell()
        try:
            while data:
                data = data[file.write(data) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(size)  # Half a hand would spoil the whole file.
            raise
