"""Whole situations in a line: a new table, a resumed game, a stretch that was skipped."""

from collections.abc import Sequence

from game.poker import events
from game.poker.moments import Moment
from game.poker.view import View
from game.words import answers, naming
from game.words.catalogue import Words, sentences
from game.words.narration import RESULTS, action_line, narrate


def new_table(words: Words, view: View) -> list[str]:
    count = len(view.table.seats)
    others = [
        naming.player_name(words, view, (view.seat + step) % count) for step in range(1, count)
    ]
    stakes = naming.stakes_name(words, view.table.stakes)
    return [
        words("table-intro", players=count, chips=view.me.stack, stakes=stakes),
        words("table-opponents", count=len(others), names=words.join(others)),
    ]


def where_things_stand(words: Words, view: View) -> list[str]:
    table = view.table
    left = sum(seat.place is None for seat in table.seats)
    stakes = naming.stakes_name(words, table.stakes)
    lines = [
        words("resumed", number=table.hand_number, left=left, chips=view.me.stack, stakes=stakes)
    ]
    if table.cards_dealt:
        lines.append(answers.my_cards(words, view))
        lines += [answers.board(words, view)] if table.board else []
        lines += [answers.pot(words, view), answers.still_in(words, view)]
    return lines


def skipped(words: Words, moments: Sequence[Moment], view: View) -> str:
    """Results in full; of the hand now in play, only what the next decision needs."""
    parts = []
    for moment in moments:
        event = moment.event
        current = moment.after.table.hand_number == view.table.hand_number
        new_cards = current and isinstance(event, events.HoleCardsDealt)
        blinds_rose = event == events.HandStarted(blinds_rose=True)
        if isinstance(event, RESULTS) or new_cards or blinds_rose:
            parts += narrate(words, moment)[:1]
    if moments and view.options:
        if view.table.board and view.table.board != moments[0].before.table.board:
            parts.append(answers.board(words, view))
        this_round = (act for act in view.table.history if act.street is view.table.street)
        raises = [act for act in this_round if act.total > act.price]
        parts += [action_line(words, view, raises[-1:])] if raises else []
        parts.append(words("answer-pot", pot=view.table.total_pot))
    return sentences(parts)
