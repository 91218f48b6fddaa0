"""Unfinished games: one small JSON file each, rewritten after every action."""

import json
import os
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args

from game.messages import Message, ProblemError
from game.poker.actions import Action, IllegalActionError
from game.poker.blinds import Positions
from game.poker.cards import DECK, card_codes, parse_cards
from game.poker.decision import Advice, Decision, Reason
from game.poker.habits import Habits, Spot
from game.poker.table import MAX_SEATS, MIN_SEATS, GameRecord, Setup, Standing, Table
from game.poker.view import Player
from game.storage.files import failure, keep_aside, read_text, write_atomically
from game.storage.settings import CHOICES

VERSION = 1
_MAX_BYTES = 1 << 20
_DAMAGE = (ArithmeticError, LookupError, RecursionError, TypeError, ValueError, IllegalActionError)


class Saves:
    def __init__(self, home: Path) -> None:
        self._folder = home / "saves"

    def new_slot(self) -> str:
        return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"

    def slots(self) -> list[str]:
        """The most recently played first."""
        try:
            files = [*self._folder.glob("*.json"), *self._folder.glob("*.previous")]
            files.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
        except OSError:
            return []
        return list(dict.fromkeys(path.stem for path in files))

    def _paths(self, slot: str) -> tuple[Path, Path]:
        return self._folder / f"{slot}.json", self._folder / f"{slot}.previous"

    def write(self, slot: str, record: GameRecord) -> None:
        document = {"version": VERSION, **asdict(record), "deck": card_codes(record.deck)}
        current, previous = self._paths(slot)
        write_atomically(current, json.dumps(document), keep_last_as=previous)

    def read(self, slot: str) -> tuple[GameRecord, list[Message]]:
        """The game, and what the player should be told about finding it."""
        notices = []
        for path in filter(Path.exists, self._paths(slot)):
            text = read_text(path, _MAX_BYTES)
            try:
                record = _decode(json.loads(text), path)
            except _DAMAGE:
                notices.append(Message("save-damaged", file=keep_aside(path).name))
            else:
                return record, notices
        raise ProblemError("save-lost", folder=str(self._folder))

    def delete(self, slot: str) -> None:
        for path in reversed(self._paths(slot)):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise failure("file-unwritable", path, error) from error


def _decode(document: dict[str, Any], path: Path) -> GameRecord:
    if document["version"] > VERSION:
        raise ProblemError("file-too-new", file=path.name)
    setup, standing = document["setup"], document["standing"]
    players = tuple(Player(**player) for player in setup["players"])
    record = GameRecord(
        Setup(**{**setup, "players": players}),
        Standing(
            hand_number=standing["hand_number"],
            stacks=tuple(standing["stacks"]),
            places=tuple(standing["places"]),
            positions=Positions(**standing["positions"]),
            habits=tuple(map(_decode_habits, standing["habits"])),
        ),
        parse_cards(document["deck"]),
        tuple(Action(**action) for action in document["actions"]),
        tuple(map(_decode_decision, document["decisions"])),
    )
    _verify(record)
    return record


def _decode_habits(fields: dict[str, Any]) -> Habits:
    counts = tuple(
        (int(folds), int(calls), int(raises)) for folds, calls, raises in fields["counts"]
    )
    if len(counts) != len(Spot) or min(map(min, counts)) < 0:
        raise ValueError("not a count for each spot")
    ordinary, overbets = map(abs, map(int, fields["sizes"]))
    made, bluffs = map(abs, map(int, fields["shown_bets"]))
    hands, entered = int(fields["hands"]), int(fields["entered"])
    return Habits(hands, entered, counts, (ordinary, overbets), (made, bluffs))


def _decode_decision(fields: dict[str, Any]) -> Decision:
    advice = fields["advice"]
    if advice["reason"] not in get_args(Reason):
        raise ValueError("not a reason")
    return Decision(
        int(fields["hand_number"]),
        tuple(DECK[card] for card in fields["cards"]),
        tuple(DECK[card] for card in fields["board"]),
        Action(**fields["action"]),
        Advice(**{**advice, "action": Action(**advice["action"])}),
        float(fields["weight"]),
    )


def _verify(record: GameRecord) -> None:
    setup, standing = record.setup, record.standing
    counts = (setup.stack, setup.hands_per_level, standing.hand_number, *standing.stacks)
    sound = (
        MIN_SEATS <= len(setup.players) == len(standing.stacks) <= MAX_SEATS
        and all(type(count) is int and count >= 0 for count in counts)
        and 0 < standing.hand_number < 1000 * setup.hands_per_level
        and sum(standing.stacks) == setup.stack * len(setup.players)
        and sum(stack > 0 for stack in standing.stacks) >= MIN_SEATS
        and [place is None for place in standing.places] == [s > 0 for s in standing.stacks]
        and all(isinstance(player.name, str) for player in setup.players)
        and any(player.character is None for player in setup.players)
        and len(standing.habits) in (0, len(setup.players))
        and setup.level in CHOICES["level"]
        and sorted(record.deck) in ([], list(DECK))
    )
    if not sound:
        raise ValueError("the parts of the save disagree")
    Table(setup, standing).replay(record.deck, record.actions)
