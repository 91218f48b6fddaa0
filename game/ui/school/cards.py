"""A quiz question's cards: how they are drawn, and what the table's keys say about them."""

from game.poker.cards import Cards, parse_cards
from game.school.drills import winner_first
from game.school.questions import Question, Showdown
from game.ui.commands import Command
from game.ui.models.pages import CardGroup
from game.ui.models.targets import Explain, RunCommand
from game.ui.pages.learn import RANKING_EXAMPLES
from game.words.catalogue import Words, capitalised, sentences
from game.words.naming import card_names, hand_name
from game.words.school import best_five


def card_groups(words: Words, question: Question, is_unanswered: bool) -> tuple[CardGroup, ...]:
    """Return the groups of cards to draw. The hands are named only after the answer."""
    is_shown = isinstance(question, Showdown) and not is_unanswered
    hands = {"mine": question.my_hand, "theirs": question.their_hand} if is_shown else {}
    return tuple(
        CardGroup(
            words("label-whose", whose=whose),
            cards,
            RunCommand(command),
            capitalised(hand_name(words, hands[whose])) if whose in hands else "",
            whose in hands and question.answer in (whose, "split"),
        )
        for whose, cards, command in (
            ("mine", question.mine, Command.MY_CARDS),
            ("board", question.board, Command.BOARD),
            ("theirs", question.theirs, Command.OPPONENTS),
        )
        if cards
    )


def ranking_groups(words: Words) -> tuple[CardGroup, ...]:
    """Return one hand of each kind, the weakest first."""
    groups = []
    for name, example in reversed(RANKING_EXAMPLES.items()):
        label, cards = words(f"ranking-{name}").splitlines()[0], parse_cards(example)
        note = f"{words.labelled(label, card_names(words, cards))}."
        groups.append(CardGroup(label, cards, Explain(note), note))
    return tuple(groups)


def about_ranking(words: Words, command: Command | None) -> str:
    if command in (Command.MY_CARDS, Command.BOARD, Command.MY_HAND):
        return sentences(group.note for group in ranking_groups(words))
    return ""


def winning_cards(question: Question) -> Cards:
    if not isinstance(question, Showdown):
        return ()
    better, worse = winner_first(question)
    return better.cards + worse.cards if question.answer == "split" else better.cards


_CARD_NUMBERS = {Command(f"card-{number}"): number for number in range(1, 8)}


def _cards(words: Words, key: str, cards: Cards, otherwise: str) -> str:
    return capitalised(words(key, cards=card_names(words, cards))) if cards else words(otherwise)


def answer_to(
    words: Words, command: Command | None, question: Question, is_unanswered: bool
) -> str:
    """Return what this command says about the question, or an empty string if it does not apply."""
    if command in _CARD_NUMBERS:
        card = (question.mine + question.board)[_CARD_NUMBERS[command] - 1 : _CARD_NUMBERS[command]]
        return _cards(words, "answer-cards", card, "answer-not-dealt")
    match command:
        case Command.MY_CARDS:
            return _cards(words, "answer-cards", question.mine, "answer-not-dealt")
        case Command.BOARD:
            return _cards(words, "answer-board", question.board, "answer-no-board")
        case Command.OPPONENTS | Command.STILL_IN:
            return _their_cards(words, question, is_unanswered)
        case Command.MY_HAND if is_unanswered and isinstance(question, Showdown):
            return words("school-work-it-out")
        case Command.MY_HAND:
            return best_five(words, question.my_hand)
        case Command.POT if question.stakes:
            return words("answer-pot", pot=question.stakes[0])
        case Command.CALL_COST if question.stakes:
            return words("answer-cost", cost=question.stakes[1])
    return ""


def about_example(words: Words, command: Command | None, example: Question) -> str:
    """Answer about the cards beside a lesson's teaching. Nothing has said yet whose they are."""
    if command is Command.MY_CARDS:
        return words("school-cards-mine", cards=card_names(words, example.mine))
    return answer_to(words, command, example, is_unanswered=False)


def _their_cards(words: Words, question: Question, is_unanswered: bool) -> str:
    cards = _cards(words, "school-cards-theirs", question.theirs, "school-cards-hidden")
    if is_unanswered or not question.theirs:
        return cards
    return f"{cards} {best_five(words, question.their_hand)}"
