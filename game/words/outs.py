"""Says the outs of an all-in."""

from game.odds.all_in import Outs, outs_of
from game.poker.cards import SUIT_LETTERS, Cards, rank_of, suit_of
from game.poker.moments import Moment
from game.poker.view import View
from game.words import naming
from game.words.catalogue import Words, capitalised, sentences
from game.words.holdings import either

_MOST_NAMES = 3  # A longer list is left to the odds key.


def _heading(words: Words, view: View, outs: Outs) -> str:
    """Count the cards that win or, if there are none, those that split."""
    if not outs.winning:
        return capitalised(words("all-in-splits", count=len(outs.splitting)))
    if outs.is_for_side_pot:
        return capitalised(words("all-in-side-outs", count=len(outs.winning)))
    names = naming.subject(words, view, outs.seats)
    return capitalised(words("all-in-outs", count=len(outs.winning), **names))


def _splits_too(words: Words, outs: Outs) -> str:
    has_both = outs.winning and outs.splitting
    return words("all-in-splits", count=len(outs.splitting)) if has_both else ""


def outs_heading(words: Words, view: View, outs: Outs) -> str:
    return ", ".join(filter(None, [_heading(words, view, outs), _splits_too(words, outs)]))


def outs_in_brief(words: Words, moment: Moment) -> str:
    """Return how many outs there are, and which if a few words will do. It may be empty."""
    if not moment.chances or not (outs := outs_of(moment.after)) or not outs.cards:
        return ""
    names = _short_names(words, outs.winning or outs.splitting, outs.unseen)
    if len(names) > _MOST_NAMES or words.verbosity == "terse":
        return f"{outs_heading(words, moment.after, outs)}."
    heading, splits = _heading(words, moment.after, outs), _splits_too(words, outs)
    named = words("all-in-outs-named", heading=heading, cards=either(words, names))
    return sentences([named, f"{splits}." if splits else ""])


def outs_in_full(words: Words, moment: Moment) -> str:
    """Return every out by name. It is empty when there are none."""
    if not moment.chances or not (outs := outs_of(moment.after)) or not outs.cards:
        return ""
    groups = [(_heading(words, moment.after, outs), outs.winning or outs.splitting)]
    if splits := _splits_too(words, outs):
        groups.append((splits, outs.splitting))
    return sentences(
        words("all-in-outs-named", heading=heading, cards=naming.card_names(words, cards))
        for heading, cards in groups
    )


def _short_names(words: Words, cards: Cards, unseen: Cards) -> list[str]:
    """Name whole suits, then whole ranks, then the cards that are left."""
    blanks = set(unseen) - set(cards)
    suits = set(map(suit_of, cards)) - set(map(suit_of, blanks))
    rest = [card for card in cards if suit_of(card) not in suits]
    ranks = set(map(rank_of, rest)) - set(map(rank_of, blanks))
    return [
        *(words("any-of-suit", suit=SUIT_LETTERS[suit]) for suit in sorted(suits)),
        *(words("a-rank", rank=rank) for rank in sorted(ranks, reverse=True)),
        *(naming.card_name(words, card) for card in rest if rank_of(card) not in ranks),
    ]
