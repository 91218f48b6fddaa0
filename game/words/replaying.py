"""The sentences of a replay, where the history may know everyone's cards."""

from collections.abc import Sequence
from dataclasses import replace

from game.poker import events
from game.poker.moments import Moment
from game.poker.view import View
from game.words import answers, naming
from game.words.catalogue import Words, sentences
from game.words.commentary import describe


def opening(words: Words, heading: str, view: View, scale: int) -> str:
    return sentences(
        [
            heading,
            f"{naming.forced_bets(words, view.table)}.",
            words("replay-scale", scale=scale) if scale > 1 else "",
            *answers.terms(words, view),
            answers.all_chips(words, view),
            answers.button(words, view),
        ]
    )


def lines(words: Words, moment: Moment) -> list[str]:
    if isinstance(moment.event, events.HoleCardsDealt) and moment.known:
        return [known_cards(words, moment, as_hands=False)]
    if isinstance(moment.event, events.RunAgain):
        return [words("replay-run-again", cards=naming.card_names(words, moment.event.board))]
    if isinstance(moment.event, events.BlindsPosted) and moment.event.late:
        return _with_late_blinds(words, moment, moment.event)
    return describe(words, moment)


def _with_late_blinds(words: Words, moment: Moment, posted: events.BlindsPosted) -> list[str]:
    in_turn = tuple(pair for pair in posted.payments if pair[0] not in posted.late)
    late = [
        words("replay-late-blind", amount=chips, **naming.subject(words, moment.after, [seat]))
        for seat, chips in posted.payments
        if seat in posted.late
    ]
    return [
        *describe(words, replace(moment, events=(events.BlindsPosted(in_turn),))),
        sentences(late),
    ]


def known_cards(words: Words, moment: Moment, as_hands: bool, seats: Sequence[int] = ()) -> str:
    """Name what these seats hold, or else what everyone who is still in holds."""
    view, parts = moment.after, []
    if not view.table.cards_dealt:
        return words("answer-not-dealt")
    for seat in seats or view.table.live:
        cards = moment.known[seat] if moment.known else view.cards_known(seat)
        if len(cards) == 2 or (cards and not as_hands):
            hand = view.table.best_hand(cards)
            held = (
                naming.name_beside_board(words, hand, view.table.board)
                if as_hands
                else naming.card_names(words, cards)
            )
            parts.append(words("replay-holds", held=held, **naming.subject(words, view, [seat])))
    return sentences(parts) or words("replay-unknown-cards")
