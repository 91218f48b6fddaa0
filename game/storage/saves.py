"""Unfinished games: one small file each, rewritten after every action."""

from dataclasses import asdict, astuple
from typing import Any

from game.arcade.run import Run, is_run
from game.arcade.validation import is_possible_run
from game.poker.cards import DECK, card_codes, parse_cards
from game.poker.game import Game
from game.poker.habits import are_possible
from game.poker.limits import MAX_SEATS, MAX_STACK, MIN_SEATS
from game.poker.record import GameRecord
from game.poker.setup import STATE_TYPES, Setup, Standing
from game.poker.stakes import LONGEST_BREAK, are_possible_stakes
from game.storage import mode_states  # noqa: F401 - Loading it adds its states to STATE_TYPES.
from game.storage.backlog import SAVES_FOLDER
from game.storage.documents import Documents
from game.storage.migrations import upgrade_save
from game.storage.old_runs import upgrade_run
from game.storage.settings import CHOICES, MAX_STORED_NAME_LENGTH
from game.storage.validation import decode

_MOST_PAID = 3  # The work of valuing chips grows steeply with the number of paid places.
_MOST_LEVELS = 100  # The blinds exceed every possible stack long before this level.


class Saves(Documents[GameRecord]):
    folder_name = SAVES_FOLDER
    version = 6

    @staticmethod
    def _upgrade(fields: dict[str, Any], version: int) -> dict[str, Any]:
        save = upgrade_save(fields, version)
        if version < 6 and save["mode"] == Run.mode:
            return save | {
                "mode_state": upgrade_run(save["mode_state"], save["seed"], save["deck"])
            }
        return save

    def _encode(self, content: GameRecord) -> dict[str, Any]:
        return {
            "mode": content.mode_state.mode,
            **asdict(content),
            "deck": card_codes(content.deck),
        }

    def _decode(self, fields: dict[str, Any]) -> GameRecord:
        deck = parse_cards(decode(str, fields["deck"]))
        state_type = STATE_TYPES[fields.pop("mode")]
        record_type = GameRecord[state_type]  # type: ignore[valid-type]
        record: GameRecord = decode(record_type, {**fields, "deck": deck})
        newcomers = [trade.newcomer for trade in record.trades if trade.newcomer]
        departed = [each.player for each in record.standing.departed]
        names = [player.name for player in (*record.setup.players, *newcomers, *departed)]
        if not (
            _is_possible_setup(record.setup)
            and _standing_fits(record.standing, record.setup)
            and sorted(record.deck) in ([], list(DECK))
            and max(map(len, names)) <= MAX_STORED_NAME_LENGTH
            and all(trade.seat >= 0 and are_possible(trade.habits) for trade in record.trades)
            and record.options.level in CHOICES["level"]
            and record.mode_state.fits(record.setup)
            and (not is_run(record) or is_possible_run(record))
        ):
            raise ValueError("the parts of the save disagree")
        # Replaying the hand raises IllegalActionError if the rules refuse any of it.
        Game.before_hand(record).replay(record.deck, record.actions, record.trades, record.is_shown)
        return record


def _is_possible_setup(setup: Setup) -> bool:
    cash, stakes, prizes = setup.cash, setup.stakes, setup.prizes
    return (
        MIN_SEATS <= len(setup.players) <= MAX_SEATS
        and bool(setup.people)
        and 0 < setup.stack <= MAX_STACK
        and setup.hands_per_level > 0
        and (stakes is None or are_possible_stakes(stakes))
        and setup.seconds_per_level >= 0
        and all(map(are_possible_stakes, setup.levels))
        and all(0 < minutes <= LONGEST_BREAK for _, minutes in setup.breaks)
        and (
            prizes is None
            or (0 < len(prizes.places) <= _MOST_PAID and min(prizes.bounty, *prizes.places) >= 0)
        )
        and (cash is None or (cash.small_blind > 0 and 0 < cash.least <= cash.most))
    )


def _standing_fits(standing: Standing, setup: Setup) -> bool:
    count, stacks = len(setup.players), standing.stacks
    bought = standing.bought or (setup.stack,) * count
    dealt = [seat for seat, stack in enumerate(stacks) if stack > 0 and seat not in standing.away]
    return (
        len(stacks) == len(bought) == count
        and standing.hand_number > 0
        and bool(
            setup.cash
            or setup.stakes
            or setup.seconds_per_level
            or standing.hand_number < _MOST_LEVELS * setup.hands_per_level
        )
        and min(stacks) >= 0
        and sum(stacks) + sum(each.profit for each in standing.departed) == sum(bought)
        and len(dealt) >= MIN_SEATS
        and standing.seconds >= 0
        and len(set(standing.away)) == len(standing.away)
        and all(setup.cash and seat in setup.people and stacks[seat] for seat in standing.away)
        and [place is None for place in standing.places] == [stack > 0 for stack in stacks]
        and all(0 <= seat < count for seat in astuple(standing.positions))
        and standing.positions.big_blind in dealt
        and len(standing.habits) in (0, count)
        and all(map(are_possible, standing.habits))
    )
