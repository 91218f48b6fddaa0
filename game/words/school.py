"""The school's questions and explanations as sentences."""

from collections import Counter

from game.bots.characters import player_for
from game.odds.starting_hands import StartingHand, edge_for
from game.poker.cards import Cards, rank_of, suit_of
from game.poker.ranking import Category, MadeHand
from game.school.drills import (
    Point,
    deciding_ranks,
    losing_cards,
    point_of,
    rough_percent,
    winner_first,
)
from game.school.intermediate import ChartHand, FlopBet
from game.school.questions import Bluff, Draw, Price, Question, SetHand, Showdown, Threat
from game.words.catalogue import Words, capitalised, sentences
from game.words.charts import run_name
from game.words.holdings import short_name, starting_name
from game.words.naming import card_names, hand_name, percent, rank_names


def _suits_matter(question: Question) -> bool:
    """Return whether anyone has a flush or could draw to one."""
    board = question.board
    if _most_of_a_suit(board) >= 3:
        return True
    hands = (question.mine, question.theirs)
    return len(board) < 5 and any(_most_of_a_suit(board + hand) >= 4 for hand in hands)


def _most_of_a_suit(cards: Cards) -> int:
    return max(Counter(map(suit_of, cards)).values())


def cards_line(words: Words, question: Question) -> str:
    """Name a question's cards. Suits are left out where they change nothing, to spare memory."""
    if isinstance(question, ChartHand):
        return capitalised(f"{starting_name(words, question.mine)}.")
    if not question.board:
        return capitalised(words("answer-cards", cards=card_names(words, question.mine)))
    # Whether to bet a flop depends on what either player could be drawing to.
    has_suits = isinstance(question, FlopBet) or _suits_matter(question)
    names = card_names if has_suits or words.verbosity == "full" else rank_names
    groups = {"board": question.board, "mine": question.mine, "theirs": question.theirs}
    return sentences(
        words(f"school-cards-{whose}", cards=names(words, cards))
        for whose, cards in groups.items()
        if cards
    )


def _kind(words: Words, kind: Category) -> str:
    return words("kind", kind=kind.value)


def choice_label(words: Words, question: Question, choice: str) -> str:
    if isinstance(question, Draw):
        return words("school-outs", outs=int(choice))
    if isinstance(question, Threat):
        return capitalised(_kind(words, Category[choice]))
    return words("school-choice", choice=choice)


def asking(words: Words, question: Question) -> str:
    """Return the question itself, which follows its cards and names its choices in order."""
    pot, cost = question.stakes or (0, 0)
    match question:
        case Showdown():
            return words("school-ask-showdown")
        case Draw():
            return words("school-ask-draw")
        case Price():
            outs = words("school-have-outs", outs=len(question.outs)) if question.tells_outs else ""
            return sentences([outs, words("school-ask-price", pot=pot, cost=cost)])
        case Bluff():
            return words(
                f"school-{question.name}-ask",
                opponent=player_for(question.character).name,
                pot=pot,
                bet=question.bet,
                folds=question.folds,
            )
        case ChartHand():
            return _asking_of_chart(words, question)
        case FlopBet():
            return words("school-flop-ask", pot=pot)
        case SetHand():
            chips, blind = question.stack, question.view.table.stakes.big_blind
            return words(f"school-{question.name}-ask", pot=pot, cost=cost, stack=chips, big=blind)
    return words(f"school-{question.name}-ask")


def _asking_of_chart(words: Words, question: ChartHand) -> str:
    chart = question.chart
    seat = words("chart-position", position=chart.name_of(chart.position))
    if chart.raiser is not None:
        place = words("chart-from", position=chart.name_of(chart.raiser))
        may_raise = int("raise" in question.choices)
        return sentences([words("school-ask-raised", seat=seat, place=place, may_raise=may_raise)])
    key = "school-ask-push" if "all-in" in question.choices else "school-ask-opening"
    return sentences([words(key, seat=seat, stack=chart.stack)])


def _charts_rule(words: Words, question: ChartHand) -> str:
    """Give the chart's rule for hands of this kind."""
    hand = StartingHand.of(question.mine)
    lowest, highest = edge_for(hand, question.kind_of)
    kind = question.answer
    if hand.low < lowest:
        kind = "only"
    elif kind == "call" and "raise" not in question.choices:
        kind = "play"  # The best of these hands re-raise, which this question does not offer.
    return words("school-rule", kind=kind, hands=run_name(words, hand, lowest, highest))


def verdict(words: Words, question: Question, is_right: bool, streak: int) -> str:
    if is_right:
        return words("school-right", streak=streak)
    if isinstance(question, Showdown):
        return words("school-wrong-winner", winner=question.answer)
    label = choice_label(words, question, question.answer)
    return words("school-wrong", answer=label[:1].lower() + label[1:])


def explanation(words: Words, question: Question) -> str:
    own = f"school-{question.name}-why"
    match question:
        case Showdown():
            return sentences([_showdown(words, question), words(own) if question.name else ""])
        case ChartHand():
            return _charts_rule(words, question)
        case FlopBet():
            hand = short_name(words, question.mine, question.board)
            return sentences([f"{hand}.", words("school-flop-why", reason=question.name)])
        case Price():
            return _price(words, question)
        case Bluff():
            return words(own, won=question.won, lost=question.lost)
        case Draw():
            return words(own, outs=int(question.answer), rough=2 * int(question.answer))
    return words(own)


def best_five(words: Words, hand: MadeHand) -> str:
    return capitalised(
        words("school-best-five", hand=hand_name(words, hand), cards=rank_names(words, hand.cards))
    )


def _showdown(words: Words, question: Showdown) -> str:
    mine, theirs = hand_name(words, question.my_hand), hand_name(words, question.their_hand)
    point, (better, worse) = point_of(question), winner_first(question)
    values: dict[str, str] = {}
    if point is Point.KIND:
        values = {"high": _kind(words, better.category), "low": _kind(words, worse.category)}
    elif point in (Point.SAME_FIVE, Point.BOARD):
        values = {"cards": rank_names(words, better.cards)}
    else:
        ranks = deciding_ranks(question)
        high, low = (words("rank", rank=rank) for rank in ranks)
        if point is not Point.HIGHER and ranks[1] in map(rank_of, question.board):
            low = words("school-on-board", rank=low)
        pocket = words("ranks", rank=rank_of(losing_cards(question)[0]))
        values = {"high": high, "low": low, "pocket": pocket}
    hands = words("school-hands-alike" if mine == theirs else "school-hands", mine=mine, ada=theirs)
    return sentences([hands, words(f"school-point-{point.value}", **values)])


def _outs(words: Words, question: Price) -> str:
    kinds = question.outs_by_kind
    parts = [
        words("school-outs-for", outs=kinds[kind], kind=_kind(words, kind))
        for kind in sorted(kinds, reverse=True)
    ]
    if len(kinds) == 1:
        return words("school-outs-one-way", outs=len(question.outs), kind=_kind(words, *kinds))
    return words("school-outs-many-ways", outs=len(question.outs), ways=words.join(parts))


def _price(words: Words, question: Price) -> str:
    chance = words(
        "school-chance",
        left=5 - len(question.board),
        rough=rough_percent(question),
        exact=percent(float(question.chance)),
    )
    price = words(
        "school-price",
        cost=question.cost,
        final=question.pot + question.cost,
        price=percent(float(question.price)),
        answer=question.answer,
    )
    outs = "" if question.tells_outs else _outs(words, question)
    spoilt = len(set(question.completing) - set(question.outs))
    warning = words("school-false-outs", count=spoilt) if spoilt else ""
    return sentences([outs, warning, chance, price])
