"""Chooses the cues for each moment, with their timing and stereo position."""

import math

from game.narration.arcade_cues import arcade_cues
from game.narration.cues import Cue, FamilySound, TimedCue
from game.narration.timing import (
    CARD_TRAVEL,
    CHIP_TRAVEL,
    DEAL_STAGGER,
    PEEL,
    STAGGER,
    face_up_time,
    heartbeat_times,
    is_a_persons_all_in,
    suspense_time,
)
from game.poker import events
from game.poker.events import Move
from game.poker.moments import Moment
from game.poker.pots import leaders
from game.poker.view import Snapshot, View

_TELL_LENGTH = 0.6
_HEAP = 15  # big blinds


def seat_pan(view: View, seat: int) -> float:
    """Return a seat's stereo position. Opponents act in order from the left ear to the right."""
    count = len(view.table.seats)
    place = (seat - view.seat) % count
    if place == 0 or count == 2:
        return 0.0
    return -math.cos(math.pi * (place - 0.5) / (count - 1))


def _chips(view: View, amount: int) -> Cue:
    big_blinds = amount / view.table.stakes.big_blind
    if big_blinds <= 2:
        return Cue.FEW_CHIPS
    return Cue.SOME_CHIPS if big_blinds <= 8 else Cue.MANY_CHIPS


def _action_cue(view: View, act: events.Acted, delay: float) -> TimedCue:
    pan = seat_pan(view, act.seat)
    if act.all_in:
        return TimedCue(Cue.ALL_IN, delay, pan)
    if act.paid:
        return TimedCue(_chips(view, act.paid), delay + CHIP_TRAVEL / 2, pan)
    return TimedCue(Cue.FOLD if act.move is Move.FOLD else Cue.KNOCK, delay, pan)


def _rake(view: View, award: events.PotWon) -> list[TimedCue]:
    """Return the sound of a heap being dragged to its winner, if the pot is big enough."""
    seat, chips = award.shares[0]
    is_a_heap = chips >= _HEAP * view.table.stakes.big_blind
    return [TimedCue(Cue.RAKE, 0, seat_pan(view, seat))] if is_a_heap else []


def _tell_cues(moment: Moment, start: float) -> list[TimedCue]:
    """Return the sounds of new tells, spaced out after the chips so that each can be heard."""
    view, seats = moment.after, moment.after.table.seats
    return [
        TimedCue(
            FamilySound("tells", seats[seat].player.character or ""),
            start + CHIP_TRAVEL + at * _TELL_LENGTH,
            seat_pan(view, seat),
        )
        for at, seat in enumerate(moment.new_tells)
    ]


def _all_in_cues(moment: Moment) -> list[TimedCue]:
    """Return the heartbeats of an all-in, and a sting when a card changes a person's fortunes."""
    cues = [TimedCue(Cue.HEARTBEAT, at) for at in heartbeat_times(moment)]
    if not (
        isinstance(moment.event, events.BoardDealt) and is_a_persons_all_in(moment.before.table)
    ):
        return cues
    was_ahead, is_ahead = map(_is_a_person_ahead, (moment.before.table, moment.after.table))
    if was_ahead != is_ahead or suspense_time(moment):
        cues.append(TimedCue(Cue.AHEAD if is_ahead else Cue.BEHIND, face_up_time(moment)))
    return cues


def _is_a_person_ahead(table: Snapshot) -> bool:
    ahead = leaders(table.board, table.shown, table.rules)
    return any(table.seats[seat].player.is_person for seat in ahead)


def cues_for(moment: Moment) -> list[TimedCue]:
    return _event_cues(moment) + _all_in_cues(moment)


def _event_cues(moment: Moment) -> list[TimedCue]:
    view, seats = moment.after, moment.after.table.seats
    match event := moment.event:
        case events.HandStarted(blinds_rose=True):
            return [TimedCue(Cue.SHUFFLE), TimedCue(Cue.BLINDS_UP)]
        case events.HandStarted():
            return [TimedCue(Cue.SHUFFLE)]
        case events.AntesPosted():
            return [TimedCue(Cue.SOME_CHIPS, CHIP_TRAVEL / 2)]
        case events.BlindsPosted():
            return [
                TimedCue(Cue.FEW_CHIPS, at * STAGGER + CHIP_TRAVEL / 2, seat_pan(view, seat))
                for at, (seat, _) in enumerate(event.payments)
            ]
        case events.HoleCardsDealt():
            return [
                TimedCue(Cue.DEAL, 2 * at * DEAL_STAGGER, seat_pan(view, seat))
                for at, seat in enumerate(view.table.order)
            ]
        case events.Acted():
            acts = moment.of_kind(events.Acted)
            cues = [_action_cue(view, act, at * STAGGER) for at, act in enumerate(acts)]
            return cues + _tell_cues(moment, len(acts) * STAGGER)
        case events.BetsCollected():
            return [TimedCue(Cue.SWEEP)]
        case events.BoardDealt() if shown_at := suspense_time(moment):
            tugs = [TimedCue(Cue.PEEL, shown_at - PEEL * share) for share in (1, 2 / 3, 1 / 3)]
            return [TimedCue(Cue.DEAL), *tugs, TimedCue(Cue.CARD_TURN, shown_at)]
        case events.BoardDealt():
            return [
                TimedCue(Cue.CARD_TURN, at * STAGGER + CARD_TRAVEL)
                for at in range(max(1, len(event.cards)))
            ]
        case events.Showed():
            return [TimedCue(Cue.CARD_TURN, 0.1, seat_pan(view, event.seat))]
        case events.Mucked():
            return [TimedCue(Cue.FOLD, 0, seat_pan(view, event.seat))]
        case events.PotWon():
            if any(seats[seat].player.is_person for seat, _ in event.shares):
                return [TimedCue(Cue.POT_WON), *_rake(view, event)]
            lost = any(
                seats[seat].player.is_person
                for award in moment.of_kind(events.PotWon)
                for seat in award.eligible
            )
            chips = _rake(view, event) or [
                TimedCue(Cue.MANY_CHIPS, 0.1, seat_pan(view, event.shares[0][0]))
            ]
            return [*chips, TimedCue(Cue.POT_LOST)] if lost else chips
        case events.PlayerOut():
            return [TimedCue(Cue.PLAYER_OUT, 0, seat_pan(view, event.seat))]
        case events.RunAgain():
            new = [card for card in event.board if card not in view.table.first_board]
            return [TimedCue(Cue.CARD_TURN, at * STAGGER + CARD_TRAVEL) for at in range(len(new))]
        case events.SatOut() | events.CameBack():
            return [TimedCue(Cue.KNOCK, 0, seat_pan(view, event.seat))]
        case events.BoughtIn() | events.SatDown():
            return [TimedCue(Cue.MANY_CHIPS, 0, seat_pan(view, event.seat))]
        case events.LeftTable():
            return [TimedCue(Cue.SWEEP, 0, seat_pan(view, event.seat))]
        case events.GameWon() if seats[event.seat].player.is_person:
            return [TimedCue(Cue.VICTORY)]
        case events.ModeEvent():
            return arcade_cues(event)
    return []
