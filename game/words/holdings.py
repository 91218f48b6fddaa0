"""Describes a hand in players' terms: what it is, what would help it, and what could beat it."""

from collections import defaultdict
from collections.abc import Sequence

from game.odds.holdings import Holding, holding_of, threats_to
from game.poker.advice import Outs
from game.poker.cards import SUIT_LETTERS, TEN, Card, Cards, rank_of, suit_of
from game.poker.house_rules import HouseRules
from game.poker.ranking import Category, category_of, strength
from game.words.catalogue import Words, sentences
from game.words.naming import card_name, hand_name


def either(words: Words, items: Sequence[str]) -> str:
    return words("either").join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _any_of(words: Words, ranks: Sequence[int]) -> str:
    return either(words, [words("a-rank", rank=rank) for rank in ranks])


def starting_name(words: Words, cards: Cards) -> str:
    low, high = sorted(map(rank_of, cards))
    if low == high:
        return words("start-pair", rank=high, many=words("ranks", rank=high))
    is_suited = suit_of(cards[0]) == suit_of(cards[1])
    names = {"high": words("rank", rank=high), "low": words("rank", rank=low)}
    return words("start-suited" if is_suited else "start-offsuit", **names)


def prospects(words: Words, cards: Cards) -> list[str]:
    """Say what a starting hand can hope for on the flop, and what its weaknesses are."""
    low, high = sorted(map(rank_of, cards))
    if low == high:
        return [words("prospect-big-pair" if low >= TEN else "prospect-pair")]
    facts = {
        "high": low >= TEN,
        "kicker": low < TEN < high,
        "low": high <= TEN,
        "suited": suit_of(cards[0]) == suit_of(cards[1]),
        "connected": high - low == 1,
    }
    return [words(f"prospect-{name}") for name, is_so in facts.items() if is_so]


def _pairing(words: Words, holding: Holding) -> str:
    name = (
        words("pairing", kind=holding.pairing)
        if holding.pairing
        else hand_name(words, holding.made)
    )
    return words("with-weak-kicker", hand=name) if holding.has_weak_kicker else name


def _straight_draw(words: Words, holding: Holding) -> str:
    return (
        words("straight-draw", shape=holding.straight_draw.shape) if holding.straight_draw else ""
    )


def _lesser_flush_card(holding: Holding, cards: Cards) -> int | None:
    """Return the rank of the player's best card in a flush whose top card is on the board."""
    made = holding.made
    own = [card for card in made.cards if card in cards]
    if made.category is Category.FLUSH and own and made.cards[0] not in cards:
        return rank_of(max(own))
    return None


def _two_pair_with_board(words: Words, holding: Holding, cards: Cards) -> str:
    own, shared = sorted(holding.made.ranks, key=lambda rank: rank not in map(rank_of, cards))
    return words(
        "two-pair-with-board", own=words("ranks", rank=own), shared=words("ranks", rank=shared)
    )


def short_name(words: Words, cards: Cards, board: Cards, with_board_pair: bool = False) -> str:
    """Name a hand for the middle of a sentence, as in "top pair and a flush draw".

    ``with_board_pair`` counts a pair on the board too, as the showdown will.
    """
    if not board:
        return starting_name(words, cards)
    holding = holding_of(cards, board)
    draws = [
        words("flush-draw") if holding.flush_draw is not None else "",
        _straight_draw(words, holding),
    ]
    has_nothing = not holding.is_made
    if has_nothing and holding.is_drawing:
        made = ""
    elif has_nothing and holding.made.category < Category.STRAIGHT:
        made = words("no-pair", high=words("rank", rank=max(map(rank_of, cards))))
    elif has_nothing:
        made = words("only-the-board")
    elif rank := _lesser_flush_card(holding, cards):
        made = words("flush-holding", rank=rank)
    elif with_board_pair and holding.pairing and holding.made.category is Category.TWO_PAIR:
        made = _two_pair_with_board(words, holding, cards)
    else:
        made = _pairing(words, holding)
    return words.join([name for name in (made, *draws) if name])


def details(words: Words, cards: Cards, board: Cards) -> list[str]:
    """Return the sentences that follow a hand's name, such as its kicker and its draws."""
    if not board:
        low, high = sorted(map(rank_of, cards))
        traits = []
        if suit_of(cards[0]) == suit_of(cards[1]):
            traits.append(words("suited"))
        if high - low == 1:
            traits.append(words("connected"))
        return [f"{words.join(traits)}."] if traits else []
    holding, parts = holding_of(cards, board), []
    if rank := _lesser_flush_card(holding, cards):
        parts.append(words("own-flush-card", rank=rank))
    if holding.pairing:
        parts.append(f"{_pairing(words, holding)}.")
    elif holding.has_weak_kicker:
        parts.append(words("weak-kicker"))
    if holding.flush_draw is not None:
        wanted = words("any-of-suit", suit=SUIT_LETTERS[holding.flush_draw])
        parts.append(words("draw-needs", draw=words("flush-draw"), cards=wanted))
    if holding.straight_draw:
        wanted = _any_of(words, holding.straight_draw.ranks)
        parts.append(words("draw-needs", draw=_straight_draw(words, holding), cards=wanted))
    return parts


def outs_line(words: Words, outs: Outs, cards: Cards, board: Cards) -> str:
    """Count the outs by the hand that they make, and then name cards that improve but lose."""

    def kind_made(card: Card) -> Category:
        return category_of(strength((*board, card, *cards)))

    kinds = sorted(set(map(kind_made, outs.winning + outs.losing)), reverse=True)
    has_several_kinds = len(set(map(kind_made, outs.winning))) > 1
    groups, lesser = [], []
    for kind in kinds:
        winning = [card for card in outs.winning if kind_made(card) is kind]
        losing = [card for card in outs.losing if kind_made(card) is kind]
        names, lesser_names = _named_apart(words, kind, winning, losing)
        lesser += [name for name in lesser_names if name not in lesser]
        if winning:
            groups.append(
                words(
                    "outs-part" if has_several_kinds else "outs-make",
                    count=len(winning),
                    cards=names,
                    hand=words("kind", kind=kind),
                )
            )
    return sentences(
        [
            words("odds-outs", outs=len(outs.winning), groups=words("semicolon").join(groups)),
            words("outs-lesser", cards=either(words, lesser)) if lesser else "",
        ]
    )


def _named_apart(
    words: Words, kind: Category, winning: list[Card], losing: list[Card]
) -> tuple[str, list[str]]:
    """Return a phrase for the winning cards, and names for the losing ones that it leaves out.

    Cards go by their suit or rank where that is short and true, as in "any club except the two".
    """
    by_name: defaultdict[str, list[Card]] = defaultdict(list)
    for card in sorted(winning + losing):
        by_name[_shared_name(words, kind, card)].append(card)
    names: list[str] = []
    exceptions: list[str] = []
    lesser: list[str] = []
    for name, group in by_name.items():
        good = [card_name(words, card) for card in group if card in winning]
        bad = [card_name(words, card) for card in group if card in losing]
        if not good:
            lesser.append(name)
        elif len(bad) < len(good):
            names.append(name)
            exceptions += bad
        else:
            names += good
            is_flush = kind is Category.FLUSH
            suit = SUIT_LETTERS[suit_of(group[0])]
            lesser += [words("other-of-suit", suit=suit)] if is_flush else bad
    phrase = either(words, names) if names else ""
    if exceptions:
        phrase = words("outs-except", cards=phrase, others=either(words, exceptions))
    return phrase, lesser


def _shared_name(words: Words, kind: Category, card: Card) -> str:
    if kind is Category.STRAIGHT_FLUSH:
        return card_name(words, card)
    if kind is Category.FLUSH:
        return words("any-of-suit", suit=SUIT_LETTERS[suit_of(card)])
    return words("a-rank", rank=rank_of(card))


def dangers(words: Words, cards: Cards, board: Cards, rules: HouseRules) -> list[str]:
    """Say what the board makes possible against the hand, the worst first."""
    if not board:
        return []
    threats, own = threats_to(cards, board, rules), category_of(rules.strength(board, cards))
    kinds = [
        words("higher-kind" if kind is own else "kind", kind=kind) for kind in threats.beaten_by
    ]
    draws = [words("flush-draw-in", suit=SUIT_LETTERS[suit]) for suit in threats.flush_draws]
    if threats.has_straight_draw:
        draws.append(words("straight-draw", shape="other"))
    parts = [
        words("threat-none", more=int(len(board) < 5)) if threats.is_nuts else "",
        words("threat-made", hands=either(words, kinds)) if kinds else "",
        words("threat-overcards", cards=_any_of(words, threats.overcards))
        if threats.overcards
        else "",
        words("threat-any-pair") if own is Category.HIGH_CARD else "",
        words("threat-draws", draws=either(words, draws)) if draws else "",
    ]
    return [sentences([part]) for part in parts if part] or [words("threat-quiet")]
