"""The sentences of a question at the table: the spot, and what each action was worth."""

from dataclasses import replace
from datetime import date

from game.poker.actions import CALL, FOLD, Action
from game.poker.advice import Advice, Decision
from game.poker.habits import is_aggressive
from game.poker.view import View
from game.words import answers, naming, summaries
from game.words.catalogue import Words, capitalised, sentences
from game.words.coaching import action_name, doing, last_bettor, reasoning
from game.words.naming import way

_WHOLE_FROM = 10


def figure(words: Words, big_blinds: float) -> str:
    """Return an amount with no sign, and with one decimal only if it is small."""
    size = round(abs(big_blinds), 1)
    return (
        words.number(round(size)) if size >= _WHOLE_FROM or not size % 1 else words.decimal(size, 1)
    )


def blinds(words: Words, big_blinds: float) -> str:
    size = round(abs(big_blinds), 1)
    return words("training-blinds", amount=figure(words, size), tenths=round(10 * size))


def signed(words: Words, big_blinds: float) -> str:
    """Return an amount to be drawn. A voice is given words in place of the sign."""
    sign = {"up": "+", "down": "\N{MINUS SIGN}", "level": ""}[way(big_blinds)]
    return sign + figure(words, big_blinds)


def day_name(words: Words, day: date) -> str:
    return words("training-day", day=day.day, month=day.month)


def spot(words: Words, view: View) -> str:
    """Describe a decision in the order in which its facts arose. The price is said after this."""
    held, me = naming.card_names(words, view.cards), naming.subject(words, view, [view.seat])
    return sentences(
        [
            f"{naming.forced_bets(words, view.table)}.",
            words("question-seat", **answers.my_role(view)),
            words("replay-holds", held=held, **me),
            _raisers_seat(words, view),
            *earlier_streets(words, view),
            summaries.recap(words, view, whole_round=True),
        ]
    )


def _raisers_seat(words: Words, view: View) -> str:
    """Say where the raiser sits, since before the flop that tells how strong the raise is."""
    seat = last_bettor(view)
    if seat is None or view.table.board:
        return ""
    role = answers.my_role(replace(view, seat=seat))
    return words("question-raiser", name=naming.player_name(words, view, seat), **role)


def earlier_streets(words: Words, view: View) -> list[str]:
    """Say who made the last bet or raise on each street before this one."""
    table = view.table
    leads = {act.street: act for act in table.history if is_aggressive(act)}
    return [
        words(
            "question-led",
            street=street.name.lower(),
            move=act.move.value,
            **naming.subject(words, view, [act.seat]),
        )
        for street, act in leads.items()
        if street is not table.street
    ]


def verdict(words: Words, decision: Decision) -> str:
    advice, key = decision.advice, f"question-{decision.verdict}"
    if decision.verdict == "right" and decision.action != advice.action:
        key = "question-also-right"
    return words(key, action=action_name(words, advice.action, advice))


def why(words: Words, advice: Advice, view: View) -> str:
    return capitalised(reasoning(words, advice, view.cards, view.table.board))


def worths(words: Words, values: dict[Action, float], advice: Advice, big_blind: int) -> str:
    """Say what each action gains in big blinds. A fold or a free check is the measure."""
    measure = FOLD if advice.price else CALL
    listed = [
        words(
            "question-worth",
            action=doing(words, action, advice),
            way=way(value),
            amount=figure(words, value),
        )
        for action, value in values.items()
        if action != measure
    ]
    if not listed:
        return ""
    return words("question-worths", worths=words("semicolon").join(listed), chips=big_blind)
