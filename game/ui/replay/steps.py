"""Splits a recorded hand into the steps of a replay."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.base.messages import Message, ProblemError
from game.histories.formats import ReadHand, read_history
from game.histories.phh import History
from game.histories.playback import play_back
from game.histories.summaries import HandResult, outcome_of
from game.histories.table_facts import table_facts
from game.poker.events import HandStarted, ModeEvent
from game.poker.moments import Moment, gather
from game.poker.view import View
from game.words import replaying
from game.words.catalogue import Words
from game.words.naming import subject

# Each kind of payment outside the pot has a message for receiving it and one for paying it.
_SIDE_PAYMENTS = {
    "cash-out": ("replay-cashed-out", "replay-paid-for-cash-out"),
    "insurance": ("replay-insurance-received", "replay-insurance-paid"),
    "bounty": ("replay-bounty-received", "replay-bounty-paid"),
}


@dataclass(frozen=True, slots=True)
class ReplayHand:
    """One recorded hand, split into the steps that the Right and Left keys move through."""

    # The hand's index in its file.
    index: int
    # Each step is one spoken moment, followed by any silent ones.
    steps: tuple[tuple[Moment, ...], ...]
    # The file's amounts were multiplied by this to make whole chips.
    scale: int
    # Why the hand stops before the payout, if it does.
    problem: Message | None
    outcome: HandResult | None = None
    # Remarks for the end of the hand, about chips that moved outside the pot.
    notes: tuple[Message, ...] = ()
    # The chips that the poker site itself added to the pot.
    added: int = 0
    # How well the bots played, which the coach takes into account.
    level: str = ""


def step_words(words: Words) -> Words:
    """Return the catalogue at full verbosity, because a replay must speak at every step."""
    return Words(words.language, "full")


def read_hand(read: ReadHand, at: int, words: Words) -> ReplayHand:
    """Read the hand at index ``at``. Raise a ProblemError that names it if it is unusable."""
    try:
        return replay_of(read_history(read()), at, words)
    except ProblemError as problem:
        raise ProblemError("replay-line", number=at + 1, result=problem.message) from problem


def replay_of(history: History, at: int, words: Words) -> ReplayHand:
    playback = play_back(history)
    mine = history.own_seat
    view = View(playback.start, mine or 0, (), onlooker=mine is None)
    gathered = gather(playback.table_events, view, () if mine is None else playback.cards[mine])
    moments = [replace(each, known=playback.cards) for each in (Moment.still(view), *gathered)]
    steps, level = _steps(moments, words), table_facts(history.fields, len(playback.cards)).level
    hand = ReplayHand(
        at, steps, history.scale, playback.problem, added=history.deal.added, level=level
    )
    if playback.problem:
        return hand
    return replace(hand, outcome=outcome_of(history), notes=tuple(_notes(history, view, words)))


def _notes(history: History, view: View, words: Words) -> Iterator[Message]:
    if not (payouts := history.payouts):
        return
    if payouts.fees:
        yield Message("replay-rake", amount=payouts.fees)
    for seat in view.table.order:
        if chips := payouts.cashed_out[seat]:
            yield Message("replay-cashed-out", amount=chips, **subject(words, view, [seat]))
    for payment in payouts.side_payments:
        received, paid = _SIDE_PAYMENTS[payment.kind]
        key = paid if payment.chips < 0 else received
        yield Message(key, amount=abs(payment.chips), **subject(words, view, [payment.seat]))
    if any(payouts.beyond_cap):
        yield Message("replay-cap", amount=max(history.deal.stacks))
    if history.unread:
        yield Message("replay-unread", count=len(history.unread), line=history.unread[0])


def hand_from_moments(told: Sequence[Moment], words: Words) -> ReplayHand:
    """Return a hand as it was told at the table, leaving out the mode's own events."""
    first = told[0]
    start = first.after if isinstance(first.event, HandStarted) else first.before
    played = [moment for moment in told if not isinstance(moment.event, HandStarted | ModeEvent)]
    moments = [replace(Moment.still(start), known=first.known), *played]
    return ReplayHand(0, _steps(moments, words), scale=1, problem=None)


def _steps(moments: Sequence[Moment], words: Words) -> tuple[tuple[Moment, ...], ...]:
    steps = [[moments[0]]]
    for moment in moments[1:]:
        if replaying.lines(step_words(words), moment):
            steps.append([])
        steps[-1].append(moment)
    return tuple(map(tuple, steps))
