"""Names of cards, hands, players and amounts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from game.base.plain_text import has_a_sound, one_line
from game.odds.holdings import is_on_board
from game.poker.cards import ACE, SUIT_LETTERS, Card, Cards, rank_of, suit_of
from game.poker.ranking import Category, MadeHand, best_hand
from game.poker.stakes import Stakes
from game.poker.view import Seat, Snapshot, View
from game.words.catalogue import Words, capitalised


def card_name(words: Words, card: Card) -> str:
    return words("card", rank=words("rank", rank=rank_of(card)), suit=SUIT_LETTERS[suit_of(card)])


def card_names(words: Words, cards: Iterable[Card]) -> str:
    return ", ".join(card_name(words, card) for card in cards)


def rank_names(words: Words, cards: Iterable[Card]) -> str:
    return ", ".join(words("rank", rank=rank_of(card)) for card in cards)


def dealt_names(words: Words, cards: Sequence[Card]) -> str:
    """Name cards as they are dealt.

    At terse a pair comes first and then the highest, and neighbours share a suit: "king six clubs".
    """
    if words.verbosity != "terse":
        return card_names(words, cards)
    counts = Counter(map(rank_of, cards))
    if len(cards) <= 3:  # A longer board keeps the order in which its streets came.
        cards = sorted(cards, key=lambda card: (counts[rank_of(card)], rank_of(card)), reverse=True)
    return ", ".join(
        words("cards-of-suit", ranks=_ranks_running(words, [*run]), suit=SUIT_LETTERS[suit])
        for suit, run in groupby(cards, key=suit_of)
    )


def _ranks_running(words: Words, cards: Sequence[Card]) -> str:
    first = words("rank", rank=rank_of(cards[0]))
    if len(cards) == 1:
        return first
    return words("ranks-running", first=first, rest=_ranks_running(words, cards[1:]))


def hand_name(words: Words, hand: MadeHand) -> str:
    first, last = hand.ranks[0], hand.ranks[-1]
    royal = hand.category is Category.STRAIGHT_FLUSH and first == ACE
    return words(
        "hand-royal" if royal else f"hand-{hand.category.name.lower().replace('_', '-')}",
        rank=first,
        one=words("rank", rank=first),
        many=words("ranks", rank=first),
        others=words("ranks", rank=last),
    )


def own_hand_name(words: Words, cards: Cards, board: Cards) -> str:
    return name_beside_board(words, best_hand(board + cards), board)


def name_beside_board(words: Words, hand: MadeHand, board: Cards) -> str:
    """Name a player's hand, making clear what comes from the board and not from their cards."""
    own = [card for card in hand.cards if card not in board]
    if own and hand.category is Category.HIGH_CARD:
        return hand_name(words, replace(hand, ranks=(rank_of(max(own)),)))
    name = hand_name(words, hand)
    return words("on-the-board", hand=name) if not own or is_on_board(hand, board) else name


def player_name(words: Words, view: View, seat: int) -> str:
    if view.is_mine(seat):
        return words("you")
    name = one_line(view.table.seats[seat].player.name)
    return name if has_a_sound(name) else words("nameless", number=seat + 1)


def spoken_name(words: Words, name: str) -> str:
    """Return a stored name that has no seat, or "somebody" if it is empty."""
    return one_line(name) or words("somebody")


def profile_name(words: Words, name: str) -> str:
    """Return the label for a profile, which is "You" until the player has given a name."""
    return one_line(name) or capitalised(words("you"))


def subject(words: Words, view: View, seats: Sequence[int]) -> dict[str, str]:
    """Return a sentence's subject as ``$name``, and ``$who`` so that its verb can agree."""
    who = "many"
    if len(seats) == 1:
        who = "you" if view.is_mine(seats[0]) else "one"
    return {"name": words.join([player_name(words, view, seat) for seat in seats]), "who": who}


def place_shared(words: Words, view: View, seats: Sequence[int]) -> str:
    """Name anyone else who finished in the same place as these seats. It may be empty."""
    everyone = view.table.seats
    place = everyone[seats[0]].place
    others = [at for at, each in enumerate(everyone) if each.place == place and at not in seats]
    if view.table.schedule.cash or not (place and others):
        return ""
    return words("place-shared", names=words.join([player_name(words, view, at) for at in others]))


def with_amounts(words: Words, view: View, amounts: Iterable[tuple[int, int]]) -> str:
    return ", ".join(
        f"{player_name(words, view, seat)} {words.number(chips)}" for seat, chips in amounts
    )


def stack_name(words: Words, seat: Seat) -> str:
    return words.number(seat.stack) if seat.stack_is_known else words("stack-unknown")


def way(amount: float) -> str:
    """Return the selector by which a message tells a gain from a loss."""
    if not round(amount, 1):
        return "level"
    return "up" if amount > 0 else "down"


def gain(words: Words, amount: int) -> str:
    """Describe a gain or a loss in words, since speech engines read a minus sign unreliably."""
    return words("gain", way=way(amount), amount=abs(amount))


def percent(chance: float) -> int:
    """Return a chance as a whole percentage, which is 0 or 100 only for a certainty."""
    return round(100 * chance) if chance in (0, 1) else max(1, min(round(100 * chance), 99))


def stakes_name(words: Words, stakes: Stakes) -> str:
    return words("stakes", small=stakes.small_blind, big=stakes.big_blind, ante=stakes.ante)


def forced_bets(words: Words, table: Snapshot) -> str:
    """Name the blinds, or the ante alone if nobody pays a blind."""
    if table.rules.bomb_pot:
        return words("label-ante", ante=table.stakes.ante)
    return words("label-blinds", stakes=stakes_name(words, table.stakes))


def pot_name(words: Words, index: int, count: int) -> str:
    return words("pot-name", index=index, sides=count - 1)


def next_rise(words: Words, table: Snapshot) -> str:
    """Return the label for when the blinds rise. It is empty if they never do."""
    if minutes := table.schedule.minutes_to_rise:
        return words("label-blinds-by-clock", minutes=minutes)
    return words("label-blinds-rise", hands=table.hands_to_rise) if table.hands_to_rise else ""
