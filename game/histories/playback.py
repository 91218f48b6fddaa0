"""Plays a hand history through the same rules as a game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.base.messages import Message, ProblemError
from game.histories.payouts import after_fees
from game.histories.phh import ActionReader, History
from game.histories.recorded_actions import perform
from game.histories.sites.site_hand import unreadable_line
from game.histories.table_facts import table_facts
from game.poker import events
from game.poker.actions import IllegalActionError
from game.poker.cards import Cards
from game.poker.hand import Deal, Hand
from game.poker.stakes import Positions, Schedule, Stakes
from game.poker.view import UNKNOWN_STACK, SeatState, Snapshot, TableEvent, take_snapshot

MOST_ACTIONS_SHOWN = 1000


def finishing_stacks(history: History) -> list[int | float | None]:
    """Return each seat's last stack in the file's units, or None where it gives no stack."""
    stacks, payouts = played(history).stacks, history.payouts
    if payouts:
        stacks = [
            chips + payouts.outside_the_pot(seat) + payouts.beyond_cap[seat]
            for seat, chips in enumerate(stacks)
        ]
    return [
        None if start == UNKNOWN_STACK else history.in_file_units(chips)
        for start, chips in zip(history.deal.stacks, stacks, strict=True)
    ]


def played(history: History) -> Hand:
    """Return the hand after its payout. Raise ProblemError if the rules do not get that far."""
    hand = Hand(history.deal)
    _play(history, hand)
    return hand


def _play(history: History, hand: Hand, before_action: Callable[[int], None] | None = None) -> None:
    """Play the actions. If that fails, blame any line that could not be read."""
    try:
        _play_actions(history, hand, before_action)
    except ProblemError as problem:
        if history.unread:
            raise unreadable_line(history.unread[0]) from problem
        raise


def _play_actions(
    history: History, hand: Hand, before_action: Callable[[int], None] | None
) -> None:
    hand.post_forced_bets()
    reader = ActionReader(history)
    for at, action in enumerate(history.actions):
        if before_action:
            before_action(at)
        try:
            recorded = history.recorded[at] if history.recorded else reader.read(action)
            if recorded:
                perform(hand, recorded)
        except (IllegalActionError, ProblemError) as error:
            reason = _reason(error, history)
            key = "site-refused-line" if history.recorded else "phh-refused-action"
            raise ProblemError(key, number=at + 1, action=action[:60], reason=reason) from error
    if before_action:
        before_action(len(history.actions))
    try:
        if payouts := history.payouts:
            hand.settle(partial(after_fees, payouts), payouts.other_boards)
        else:
            hand.settle(other_boards=(history.second_board,) if history.second_board else ())
    except IllegalActionError as error:
        raise ProblemError(error.rule.value, **error.details) from error


def _reason(error: IllegalActionError | ProblemError, history: History) -> Message:
    if isinstance(error, ProblemError):
        return error.message
    details = dict(error.details)
    for name in ("least", "most"):
        if isinstance(chips := details.get(name), int):
            details[name] = str(history.in_file_units(chips))
    return Message(error.rule.value, **details)


@dataclass(frozen=True, slots=True)
class Turn:
    number: int  # This is its place among the history's actions, counting from 1.
    before: Snapshot
    act: events.Acted


def play_turns(history: History) -> tuple[Hand, list[Turn]]:
    """Return the finished hand and each decision in it. Raise ProblemError if it is faulty."""
    hand, snapshot, waits = Hand(history.deal), _snapshot_taker(history), {}

    def note(at: int) -> None:
        if hand.to_act is not None:
            waits[len(hand.history)] = at, snapshot(hand)

    _play(history, hand, note)
    # PHH counts a line that is only a comment as an action, and ``history.actions`` leaves it out.
    lines = history.fields.get("actions")
    lines = lines if isinstance(lines, list) else ["action"] * len(history.actions)
    numbers = [at for at, line in enumerate(lines, 1) if line.partition("#")[0].strip()]
    return hand, [
        Turn(numbers[at], before, hand.history[turn]) for turn, (at, before) in waits.items()
    ]


def _snapshot_taker(history: History) -> Callable[[Hand], Snapshot]:
    if len(history.actions) > MOST_ACTIONS_SHOWN:
        raise ProblemError("phh-too-many-actions", most=MOST_ACTIONS_SHOWN)
    facts = table_facts(history.fields, len(history.deal.stacks))
    sitters = list(map(SeatState, history.players, facts.habits))
    positions, stakes = history.blinds or _forced_bets(history.deal)
    schedule, number = Schedule(stakes, stakes), history.number
    return lambda hand: take_snapshot(hand, number, positions, schedule, sitters, facts.prizes)


@dataclass(frozen=True, slots=True)
class Playback:
    start: Snapshot
    table_events: list[TableEvent]
    cards: tuple[Cards, ...]  # These are each seat's hole cards, where the history knows them.
    problem: Message | None  # why the playback stops short of the payout


def play_back(history: History) -> Playback:
    """Play the hand as far as the rules allow, with a snapshot after every event."""
    snapshot, table_events = _snapshot_taker(history), []

    def emit(event: events.Event) -> None:
        table_events.append(TableEvent(event, snapshot(hand)))

    def comment(action: int) -> None:
        if action in history.comments:
            emit(events.Commented(history.comments[action]))

    hand, problem = Hand(history.deal, emit), None
    start = snapshot(hand)
    try:
        _play(history, hand, comment)
    except ProblemError as error:
        problem = error.message
    cards = tuple(hand.hole.get(seat, ()) for seat in range(len(start.seats)))
    return Playback(start, table_events, cards, problem)


def _forced_bets(deal: Deal) -> tuple[Positions, Stakes]:
    """Return the positions and stakes that a deal implies. A third blind is a straddle."""
    seats = range(len(deal.blinds))
    in_turn = reversed(seats) if len(seats) == 2 else seats
    posting = [seat for seat in in_turn if deal.blinds[seat] and seat not in deal.late]
    small = posting[0] if posting else 0
    big = posting[1] if len(posting) > 1 else small
    big_blind = deal.blinds[big] or deal.min_bet
    small_blind = deal.blinds[small] if small != big else big_blind // 2
    # A file may give only the part of the small blind that a short stack could pay.
    if deal.stacks[small] <= deal.antes[small] + small_blind:
        small_blind = max(small_blind, big_blind // 2)
    return Positions(deal.button, small, big), Stakes(small_blind, big_blind, min(deal.antes))
