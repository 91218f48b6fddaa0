"""Answers questions in a replay, where the cards of several players may be known."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.base.workers import ReportProgress
from game.bots import coach, review
from game.odds import equity
from game.poker.actions import Action
from game.poker.advice import Advice, Decision
from game.poker.cards import Cards
from game.poker.events import Acted
from game.poker.habits import action_of
from game.poker.moments import Moment
from game.poker.view import View
from game.ui.commands import Command
from game.ui.table.questions import PERSONAL, Answerer, coach_answer, likely_hands, odds_answer
from game.words import replaying, training
from game.words.catalogue import Words, sentences
from game.words.commentary import listed_chances, side_pot_chances
from game.words.naming import player_name


class Made(NamedTuple):
    """A decision in the replay, as its player saw it."""

    view: View
    action: Action


class ReplayAnswerer(Answerer):
    """Gives the odds and the coach's advice from the seat of a player whose cards are known."""

    made: Made | None = None  # If there is one, the coach judges this in place of advising.

    def peek(
        self, words: Words, question: Command, moment: Moment, advice: Advice | None = None
    ) -> str:
        if question in (Command.MY_CARDS, Command.MY_HAND):
            return replaying.known_cards(words, moment, question is Command.MY_HAND)
        if question is Command.ODDS:
            return replay_odds(words, moment, self.level)
        if question is Command.COACH and self.made:
            return _verdict_on(words, moment, self.made, self.level)
        if question is Command.COACH:
            return replay_advice(words, moment, moment.after == self._advised_on, self.level)
        if question is Command.LIKELY_HANDS:
            told = self._ranges_told_at(moment.after)
            return _likely_hands(words, moment, self.level, told)
        is_my_position = question is Command.POSITION and not moment.after.onlooker
        if question in PERSONAL and not is_my_position:
            return words("replay-not-here")
        return super().peek(words, question, moment)


def _cards(moment: Moment, seat: int) -> Cards:
    """Return the seat's hole cards if both are known and have been dealt."""
    cards = moment.known[seat] if moment.known else moment.after.cards_known(seat)
    return cards if len(cards) == 2 and moment.after.table.cards_dealt else ()


def _from_seat(words: Words, moment: Moment, seat: int) -> tuple[View, str]:
    """Return the seat's view, and a sentence that names its player if that is someone else."""
    name = player_name(words, moment.after, seat)
    preface = "" if moment.after.is_mine(seat) else words("replay-in-seat", name=name)
    return View(moment.after.table, seat, _cards(moment, seat)), preface


def advice_at(moment: Moment, level: str) -> Advice | None:
    """Return the advice for the player to act. It is slow at first, and then cached."""
    table = moment.after.table
    if table.to_act is not None and table.options and (cards := _cards(moment, table.to_act)):
        return coach.advise(View(table, table.to_act, cards), level)
    return None


def decision_made(step: Sequence[Moment]) -> Made | None:
    """Return the decision that a step tells of, if it is mine or nobody can be advised after it."""
    told, now = step[0], step[-1]
    act, table = told.event, now.after.table
    if not (isinstance(act, Acted) and len(told.events) == 1 and told.before.table.options):
        return None
    cards = _cards(Moment.still(told.before) if not told.known else told, act.seat)
    can_advise = table.to_act is not None and table.options and _cards(now, table.to_act)
    if not cards or (can_advise and not now.after.is_mine(act.seat)):
        return None
    return Made(View(told.before.table, act.seat, cards), action_of(act))


@lru_cache(maxsize=4)
def _judged(made: Made, level: str) -> Decision:
    return review.judge(made.view, made.action, level)


def think_ahead(moment: Moment, made: Made | None, level: str, _: ReportProgress) -> object:
    """Do the slow part of the coach's answer, which is then cached."""
    return _judged(made, level) if made else advice_at(moment, level)


def _verdict_on(words: Words, moment: Moment, made: Made, level: str) -> str:
    decision = _judged(made, level)
    _, preface = _from_seat(words, moment, made.view.seat)
    why = training.why(words, decision.advice, made.view)
    return sentences([preface, training.verdict(words, decision), why])


def replay_odds(words: Words, moment: Moment, level: str = "") -> str:
    """Return the odds as a player saw them, then the true odds if every hand is known."""
    view, table, parts = moment.after, moment.after.table, []
    if not table.cards_dealt:
        return words("answer-not-dealt")
    if len(table.live) < 2 or not table.total_pot:
        return words("odds-decided")
    wanted = list(table.waiting[:1])
    if not view.onlooker:
        wanted.insert(0, view.seat)
    seat = next((at for at in wanted if at in table.live and _cards(moment, at)), None)
    if seat is not None and not table.shown:
        own, preface = _from_seat(words, moment, seat)
        advice = coach.advise(own, level) if own.options else None
        parts = [preface, odds_answer(words, Moment.still(own), advice, level)]
    if all(hands := [_cards(moment, at) for at in table.live]):
        main, side = equity.pot_chances(table, dict(zip(table.live, hands, strict=True)))
        parts.append(words("replay-true-odds", shares=listed_chances(words, view, main)))
        if side:
            parts.append(side_pot_chances(words, view, listed_chances(words, view, side)))
    return sentences(parts) or words("replay-cards-not-known")


def _likely_hands(words: Words, moment: Moment, level: str, told: int) -> str:
    """Return an opponent's likely hands as my seat saw them, or else the seat that is to act."""
    view, to_act = moment.after, moment.after.table.to_act
    seat = to_act if view.onlooker and to_act is not None else view.seat
    own, preface = _from_seat(words, moment, seat)
    advice = coach.advise(own, level) if own.options and own.cards else None
    return sentences([preface, likely_hands(words, own, advice, level, told)])


def replay_advice(words: Words, moment: Moment, in_depth: bool, level: str = "") -> str:
    seat = moment.after.table.to_act
    if seat is None or moment.after.table.options is None:
        return words("replay-no-decision")
    own, preface = _from_seat(words, moment, seat)
    if not own.cards:
        return words("replay-cards-not-known")
    advice = coach.advise(own, level)
    return sentences([preface, coach_answer(words, Moment.still(own), advice, in_depth)])
