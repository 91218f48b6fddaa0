"""The table's own keys, as they are answered in a question."""

from game.poker.cards import Cards
from game.school.questions import Question, Showdown
from game.ui.commands import Command
from game.words.catalogue import Words, capitalised
from game.words.naming import card_names
from game.words.school import best_five

_PLACES = {Command(f"card-{number}"): number for number in range(1, 8)}


def _cards(words: Words, key: str, cards: Cards, otherwise: str) -> str:
    return capitalised(words(key, cards=card_names(words, cards))) if cards else words(otherwise)


def answer_to(words: Words, command: Command | None, question: Question, is_open: bool) -> str:
    """Empty for a command that asks nothing here."""
    if command in _PLACES:
        card = (question.mine + question.board)[_PLACES[command] - 1 : _PLACES[command]]
        return _cards(words, "answer-cards", card, "answer-not-dealt")
    match command:
        case Command.MY_CARDS:
            return _cards(words, "answer-cards", question.mine, "answer-not-dealt")
        case Command.BOARD:
            return _cards(words, "answer-board", question.board, "answer-no-board")
        case Command.OPPONENTS | Command.STILL_IN:
            return _their_cards(words, question, is_open)
        case Command.MY_HAND if is_open and isinstance(question, Showdown):
            return words("school-work-it-out")
        case Command.MY_HAND:
            return best_five(words, question.my_hand)
        case Command.POT if question.stakes:
            return words("answer-pot", pot=question.stakes[0])
        case Command.CALL_COST if question.stakes:
            return words("answer-cost", cost=question.stakes[1])
    return ""


def _their_cards(words: Words, question: Question, is_open: bool) -> str:
    cards = _cards(words, "school-cards-theirs", question.theirs, "school-cards-hidden")
    if is_open or not question.theirs:
        return cards
    return f"{cards} {best_five(words, question.their_hand)}"
