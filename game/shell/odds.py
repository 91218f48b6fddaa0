"""The ``odds`` command: exact chances for known hands."""

import json
from collections.abc import Sequence

from game.base.messages import ProblemError
from game.odds.equity import exact_equity
from game.poker.cards import Cards, card_codes, parse_cards
from game.poker.limits import MAX_SEATS, MIN_SEATS
from game.words.catalogue import Words


def _cards(text: str, counts: Sequence[int], wrong_count_key: str) -> Cards:
    try:
        cards = parse_cards(text.replace("10", "T").replace(" ", "").replace(",", ""))
    except ValueError as error:
        raise ProblemError("phh-bad-card", card=str(error)) from error
    if len(cards) not in counts:
        raise ProblemError(wrong_count_key, cards=text[:40])
    return cards


def odds(hand_texts: Sequence[str], board_text: str, as_json: bool, words: Words) -> int:
    if not MIN_SEATS <= len(hand_texts) <= MAX_SEATS:
        raise ProblemError("odds-hand-count", least=MIN_SEATS, most=MAX_SEATS)
    hands = [_cards(text, (2,), "odds-bad-hand") for text in hand_texts]
    board = _cards(board_text, (0, 3, 4, 5), "odds-bad-board")
    dealt = [*board, *(card for hand in hands for card in hand)]
    if twice := [card for card in dealt if dealt.count(card) > 1]:
        raise ProblemError("rule-card-dealt-twice", card=card_codes(twice[:1]))
    equity = exact_equity(hands, board)
    if as_json:
        print(json.dumps({"equity": equity}))
        return 0
    for hand, share in zip(hands, equity, strict=True):
        print(words("odds-line", cards=card_codes(hand), percent=words.decimal(100 * share, 2)))
    return 0
