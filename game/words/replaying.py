"""What is said in a replay, where the history may know everyone's cards."""

from game.poker import events
from game.poker.moments import Moment
from game.poker.view import View
from game.words import answers, naming
from game.words.catalogue import Words, sentences
from game.words.narration import describe


def opening(words: Words, view: View, number: int, count: int, scale: int) -> str:
    stakes = naming.stakes_name(words, view.table.stakes)
    return sentences(
        [
            words("replay-opening", number=number, count=count, stakes=stakes),
            words("replay-scale", scale=scale) if scale > 1 else "",
            *answers.terms(words, view),
            answers.all_chips(words, view),
            answers.button(words, view),
        ]
    )


def lines(words: Words, moment: Moment) -> list[str]:
    if isinstance(moment.event, events.HoleCardsDealt):
        return [known_cards(words, moment, as_hands=False)]
    return describe(words, moment)


def known_cards(words: Words, moment: Moment, as_hands: bool) -> str:
    view, parts = moment.after, []
    if not view.table.cards_dealt:
        return words("answer-not-dealt")
    for seat in view.table.live:
        if cards := moment.known[seat]:
            hand = view.table.best_hand(cards)
            held = naming.hand_name(words, hand) if as_hands else naming.card_names(words, cards)
            parts.append(words("replay-holds", held=held, **naming.subject(words, view, [seat])))
    return sentences(parts) or words("replay-unknown-cards")
