"""Solves some flops, and writes the hands that have a clear answer to assets/flop_drill.json.

A hand is kept only if one of the lesson's reasons explains what the solver does with it.
"""

import json
import random

import numpy as np

from game.bots.champion import solving
from game.bots.champion.heads_up import HeadsUpHand
from game.odds.combos import COMBOS, without
from game.odds.range_groups import group_of
from game.poker.cards import DECK, KING, QUEEN, Cards, card_codes, rank_of, suit_of
from game.school.intermediate import FLOP_ANSWERS, FLOPS_FILE, flop_bet

_FLOPS, _HANDS_KEPT = 24, 8
_NEARLY_ALWAYS = 0.9
_CLEAR_GAIN = 0.02  # of the pot


def _reason(cards: Cards, board: Cards) -> str | None:
    group, top = group_of(cards, board), max(map(rank_of, cards))
    if group != "nothing":
        return {"strong": "value", "draw": "draw", "pair": "middling"}[group]
    return "high-card" if top >= KING else "bluff" if top < QUEEN else None


def clear_hands(board: Cards) -> dict[str, list[Cards]]:
    """Return the hands, by reason, that the button raises with and then plays one clear way."""
    spare = tuple(card for card in DECK if card not in board)[:2]
    view = flop_bet(spare, board, "value").view
    heads_up = HeadsUpHand.of(view)
    assert heads_up
    solution = solving.solved(heads_up)
    check, bets = solution.options[0], [each for move, each in solution.options.items() if move > 0]
    gain = (np.max([bet.value for bet in bets], axis=0) - check.value) / view.table.total_pot
    is_clear = {
        "bet": (1 - check.chance >= _NEARLY_ALWAYS) & (gain >= _CLEAR_GAIN),
        "check": (check.chance >= _NEARLY_ALWAYS) & (-gain >= _CLEAR_GAIN),
    }
    held = solution.ranges[heads_up.me] * without(board)
    found: dict[str, list[Cards]] = {}
    for at in np.flatnonzero(held > held.max() / 2):
        cards = tuple(COMBOS[at].tolist())[::-1]
        if (reason := _reason(cards, board)) and is_clear[FLOP_ANSWERS[reason]][at]:
            found.setdefault(reason, []).append(cards)
    return found


def main() -> None:
    rng, boards = random.Random(1), set[Cards]()
    while len(boards) < _FLOPS:  # The lesson's rules are not for a paired flop, or one of one suit.
        board = tuple(sorted(rng.sample(DECK, 3), reverse=True))
        if len(set(map(rank_of, board))) == 3 and len(set(map(suit_of, board))) > 1:
            boards.add(board)
    stored: dict[str, dict[str, str]] = {reason: {} for reason in FLOP_ANSWERS}
    for board in sorted(boards):
        for reason, hands in clear_hands(board).items():
            kept = rng.sample(hands, min(_HANDS_KEPT, len(hands)))
            stored[reason][card_codes(board)] = " ".join(map(card_codes, kept))
    FLOPS_FILE.write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
