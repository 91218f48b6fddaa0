"""Says the outs of an all-in."""

from game.odds.all_in import Outs, outs_of
from game.poker.cards import SUIT_LETTERS, rank_of, suit_of
from game.poker.moments import Moment
from game.poker.view import View
from game.words import naming
from game.words.catalogue import Words, capitalised
from game.words.holdings import either

_MOST_NAMES = 3  # A longer list is left to the odds key.


def outs_heading(words: Words, view: View, outs: Outs) -> str:
    names = naming.subject(words, view, outs.seats)
    return capitalised(words("all-in-outs", count=len(outs.cards), **names))


def outs_in_brief(words: Words, moment: Moment) -> str:
    """Return how many outs there are, and which if a few words will do. It may be empty."""
    if not moment.chances or not (outs := outs_of(moment.after)) or not outs.cards:
        return ""
    heading, names = outs_heading(words, moment.after, outs), _short_names(words, outs)
    if len(names) > _MOST_NAMES or words.verbosity == "terse":
        return f"{heading}."
    return words("all-in-outs-named", heading=heading, cards=either(words, names))


def outs_in_full(words: Words, moment: Moment) -> str:
    """Return every out by name. It is empty when there are none."""
    if not moment.chances or not (outs := outs_of(moment.after)) or not outs.cards:
        return ""
    heading = outs_heading(words, moment.after, outs)
    return words("all-in-outs-named", heading=heading, cards=naming.card_names(words, outs.cards))


def _short_names(words: Words, outs: Outs) -> list[str]:
    """Name whole suits, then whole ranks, then the cards that are left."""
    blanks = set(outs.unseen) - set(outs.cards)
    suits = set(map(suit_of, outs.cards)) - set(map(suit_of, blanks))
    rest = [card for card in outs.cards if suit_of(card) not in suits]
    ranks = set(map(rank_of, rest)) - set(map(rank_of, blanks))
    return [
        *(words("any-of-suit", suit=SUIT_LETTERS[suit]) for suit in sorted(suits)),
        *(words("a-rank", rank=rank) for rank in sorted(ranks, reverse=True)),
        *(naming.card_name(words, card) for card in rest if rank_of(card) not in ranks),
    ]
