"""How like strong human play `expert` is: its statistics, and its choices in recorded hands.

The odd-numbered hands of ../shared/hands/pluribus.phhs were used for tuning; this reads the rest.
"""

import random
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

import numpy as np

from game.bots.arena import bot_named, fixed_setup, play_hand
from game.bots.policy import likeliest, plan
from game.bots.preflop.charts import Chart
from game.bots.preflop.lookup import positions
from game.bots.preflop.situations import SMALL_BLIND
from game.bots.style import LEVELS
from game.histories.hand_file import each_hand
from game.histories.phh import ActionReader, parse_history
from game.histories.recorded_actions import Act, DealBoard, DealHole
from game.odds.combos import CLASS_OF, combo_index
from game.poker.actions import Action
from game.poker.cards import DECK
from game.poker.events import Move
from game.poker.game import Game
from game.poker.habits import Habits, Spot, after_hand, is_aggressive, with_spots
from game.poker.setup import Standing
from game.poker.stakes import positions_for
from game.poker.view import View
from tests.rigs.live import ROOT

RECORDED = ROOT.parent / "shared" / "hands" / "pluribus.phhs"
_NAMES = ["bot"] * 6


def halves(hands: list[object]) -> tuple[list[object], list[object]]:
    """Split the hands into those to tune on, and those held out to judge the tuning."""
    return hands[::2], hands[1::2]


def recorded_decisions(hands: list[object]) -> Iterator[tuple[View, Action]]:
    """Yield each action in these six-seat hands, with the view of the player who took it."""
    for fields in hands:
        history = parse_history(fields)
        reader = ActionReader(history)
        recorded = [reader.read(action) for action in history.actions]
        deals = [each for each in recorded if isinstance(each, DealHole | DealBoard)]
        dealt = tuple(card for deal in deals for card in deal.cards)
        stacks = history.deal.stacks
        standing = Standing(1, stacks, (None,) * 6, positions_for(1, stacks))
        game = Game(fixed_setup(_NAMES, big_blind=history.deal.min_bet), standing, watched=False)
        game.start_hand(dealt + tuple(card for card in DECK if card not in dealt))
        for each in recorded:
            if isinstance(each, Act):
                yield game.view(each.seat), each.action
                game.act(each.seat, each.action)


def self_play_shares(hands: int, seed: int) -> dict[str, float]:
    rng, stacks = random.Random(seed), (2000,) * 6
    habits: tuple[Habits, ...] = (Habits(),) * 6
    seen: Counter[str] = Counter()
    for number in range(1, hands + 1):
        standing = Standing(number, stacks, (None,) * 6, positions_for(number % 6, stacks), habits)
        game = Game(fixed_setup(_NAMES), standing, watched=False, seed=seed)
        play_hand(game, [bot_named("expert", rng)] * 6)
        habits = after_hand(habits, game.hand)
        early = [pair for pair in with_spots(game.hand.history) if pair[1] < Spot.MAY_BET]
        seen["raises"] += len({act.seat for act, _ in early if is_aggressive(act)})
        facing = [act for act, spot in early if spot is Spot.FACING_RAISE]
        seen.update(faced=len(facing), reraises=sum(map(is_aggressive, facing)))
    return {
        "enters": sum(each.entered for each in habits) / (6 * hands),
        "raises": seen["raises"] / (6 * hands),
        "re-raises": seen["reraises"] / seen["faced"],
    }


def report() -> None:
    for (name, share), goal in zip(self_play_shares(6000, 901).items(), (26, 18, 8), strict=True):
        print(f"six experts, {name}: {share:.1%} (professionals {goal}%)")
    if not RECORDED.exists():
        print(f"no agreement figures: {RECORDED} is absent")
        return
    first_in_agreement(halves(list(each_hand(RECORDED)))[1])
    agreement("expert", (90, 70))


def first_in_agreement(hands: list[object]) -> None:
    """Print how often the chart's likeliest play is the recorded one, outside the blinds."""
    agreed = []
    for view, action in recorded_decisions(hands):
        table = view.table
        is_first_in = all(act.move is Move.FOLD for act in table.history)
        if is_first_in and (position := positions(table)[view.seat]) > SMALL_BLIND:
            chances = Chart(6, position, 100).row.chances[:, CLASS_OF[combo_index(view.cards)]]
            agreed.append(("fold", "call", "raise", "raise")[chances.argmax()] == action.kind)
    share = float(np.mean(agreed))
    margin = 1.96 * (share * (1 - share) / len(agreed)) ** 0.5
    print(
        f"the chart, first in: {share:.1%} ± {margin:.1%} of {len(agreed)} (goal 93%)", flush=True
    )


def _agreed(level: str, hands: list[object]) -> list[tuple[bool, bool, bool, float]]:
    """Return (after the flop, two players left, same action, seconds taken) for each decision."""
    found = []
    for view, action in recorded_decisions(hands):
        start = time.process_time()
        is_same = likeliest(plan(view, LEVELS[level])).action.kind == action.kind
        table, seconds = view.table, time.process_time() - start
        found.append((bool(table.board), len(table.live) == 2, is_same, seconds))
    return found


def agreement(level: str, goals: tuple[int, int], hands: list[object] | None = None) -> None:
    hands = hands or halves(list(each_hand(RECORDED)))[1]
    with ProcessPoolExecutor() as pool:
        parts = pool.map(partial(_agreed, level), (hands[at::8] for at in range(8)))
        on_board, is_duel, agreed, seconds = map(np.array, zip(*chain(*parts), strict=True))
    for name, chosen, goal in (("before", ~on_board, goals[0]), ("after", on_board, goals[1])):
        share = agreed[chosen].mean()
        margin = 1.96 * (share * (1 - share) / chosen.sum()) ** 0.5
        with_two = f"with two left {agreed[chosen & is_duel].mean():.1%}"
        print(f"{level}, {name} the flop: {share:.1%} ± {margin:.1%} (goal {goal}%); {with_two}")
    for name, chosen in (("a decision", seconds >= 0), ("with two left", is_duel)):
        typical, slow = 1000 * np.percentile(seconds[chosen], [50, 99])
        print(
            f"{level}, {name}: median {typical:.2f} ms, 99th percentile {slow:.1f} ms", flush=True
        )
