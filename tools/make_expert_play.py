"""Measures how `expert` plays among its equals, for the Progress pages to compare with.

Run ``python -m tools.make_expert_play [HANDS]`` after any change to the bots or to the review.
HANDS is the number for each size of table. One hand in ten is also judged.
"""

import json
import os
import random
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.bots import review
from game.bots.arena import BIG_BLIND, STACK, bot_named, fixed_setup, play_hand
from game.poker.cards import shuffled_deck
from game.poker.game import Game
from game.poker.setup import Standing
from game.poker.stakes import positions_for
from game.training.judging import play_counts, position_of
from game.training.progress import EXPERT_PLAY
from game.training.records import STREETS, Counts

_SIZES = (9, 6, 4, 3, 2)
_HANDS = 20_000
_JUDGED_ONE_IN = 10


def average_hands(hands: int, seats: int) -> dict[str, dict[str, float]]:
    rng = random.Random(seats)
    expert, stacks = bot_named("expert", rng), (STACK,) * seats
    standing = Standing(1, stacks, (None,) * seats, positions_for(1, stacks))
    totals: defaultdict[str, Counts] = defaultdict(Counts)
    for number in range(hands):
        game = Game(fixed_setup(["expert"] * seats), standing, watched=False)
        decisions = play_hand(game, [expert] * seats, shuffled_deck(rng))
        hand, costs = game.hand, [[0.0] * len(STREETS) for _ in stacks]
        for view, action in decisions if number % _JUDGED_ONE_IN == 0 else ():
            cost = review.judge(view, action, "").cost / BIG_BLIND
            costs[view.seat][view.table.street] += _JUDGED_ONE_IN * cost
        for seat, (preflop, flop, turn, river) in enumerate(costs):
            counts = play_counts(hand, seat)._replace(
                preflop=preflop, flop=flop, turn=turn, river=river
            )
            totals[position_of(hand, seat)] = totals[position_of(hand, seat)].plus(counts)
    return {
        position: {name: round(sum_ / counts.hands, 4) for name, sum_ in counts._asdict().items()}
        for position, counts in totals.items()
    }


if __name__ == "__main__":
    measure = partial(average_hands, int(sys.argv[1]) if sys.argv[1:] else _HANDS)
    with ProcessPoolExecutor(max(1, (os.cpu_count() or 1) - 1)) as pool:
        tables = dict(zip(_SIZES, pool.map(measure, _SIZES), strict=True))
    lines = (f'"{seats}": {json.dumps(positions)}' for seats, positions in tables.items())
    EXPERT_PLAY.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
