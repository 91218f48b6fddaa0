"""Whether the review's verdicts are fair: on professionals, on planted blunders, and on the levels.

It reads recorded hands from the half that was not used for tuning.
"""

import random
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from statistics import fmean, stdev

from game.bots.arena import BIG_BLIND, STACK, bot_named, fixed_setup
from game.bots.review import judge
from game.bots.style import LEVELS
from game.histories.hand_file import each_hand
from game.odds.combos import COMBOS, without
from game.odds.pot_odds import winnable_pot
from game.odds.range_equity import range_equity_on
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.cards import parse_cards
from game.poker.game import Game
from game.poker.setup import Standing
from game.poker.stakes import positions_for
from game.poker.view import View
from tools.benchmarks.likeness import RECORDED, halves, recorded_decisions

_RECORDED_HANDS, _HANDS_A_LEVEL, _PLANT_ONE_IN = 500, 500, 8


def _with_share(view: View, least: float, most: float, rng: random.Random) -> View | None:
    """Return the view with a hand that wins this share against any two cards, if there is one."""
    equity = range_equity_on(view.table.board, view.table.rules)
    wins = equity.average((), equity.standings(equity.possible))
    hands = COMBOS[(wins >= least) & (wins <= most) & (without(view.table.board) > 0)].tolist()
    return replace(view, cards=tuple(rng.choice(hands))) if hands else None


def blunders(view: View, rng: random.Random) -> Iterator[tuple[str, View | None, Action]]:
    """Yield the gross blunders that could be made at this decision with other cards."""
    options, pot, big_blind = view.options, winnable_pot(view), view.table.stakes.big_blind
    assert options
    is_dear = view.call_cost > max(pot / 4, 2 * big_blind)
    is_deep = options.can_raise and options.max_raise_to > view.table.price + 3 * pot
    best: View | None
    worst: View | None
    if not view.table.board:
        best, worst = (replace(view, cards=parse_cards(each)) for each in ("AsAh", "7c2d"))
    else:
        best, worst = _with_share(view, 0.95, 1, rng), _with_share(view, 0, 0.15, rng)
    if view.call_cost:
        yield "folding one of the very best hands", best, FOLD
    if is_dear:
        yield "calling a large bet with nothing", worst, CALL
    if is_deep:
        yield "going all-in for over three pots with nothing", worst, raise_to(options.max_raise_to)


def _judge_recorded(hands: list[object]) -> Counter[tuple[str, bool]]:
    counts, rng = Counter[tuple[str, bool]](), random.Random(1)
    for view, action in recorded_decisions(hands):
        part = "after the flop" if view.table.board else "before the flop"
        counts[part, judge(view, action, "").verdict == "wrong"] += 1
        # Most decisions come before the flop, so fewer of those get a blunder.
        if not rng.randrange(_PLANT_ONE_IN // (4 if view.table.board else 1)):
            for name, planted, blunder in blunders(view, rng):
                if planted:
                    counts[name, judge(planted, blunder, "").verdict == "wrong"] += 1
    return counts


def given_away(level: str, hands: int = _HANDS_A_LEVEL, seed: int = 901) -> list[float]:
    """Return the big blinds that a level gives away in each hand, against five `expert`."""
    rng, stacks, costs = random.Random(seed), (STACK,) * 6, []
    bots = [bot_named(name, rng) for name in (level, *["expert"] * 5)]
    for number in range(hands):
        standing = Standing(number + 1, stacks, (None,) * 6, positions_for(number % 6, stacks))
        game = Game(fixed_setup(["bot"] * 6), standing, watched=False, seed=seed)
        game.start_hand()
        cost = 0.0
        while (seat := game.hand.to_act) is not None and 0 in game.hand.live:
            action = bots[seat](view := game.view(seat))
            cost += judge(view, action, "").cost if seat == 0 else 0
            game.act(seat, action)
        costs.append(cost / BIG_BLIND)
    return costs


def report_on(hands: list[object]) -> None:
    with ProcessPoolExecutor() as pool:
        counts = sum(pool.map(_judge_recorded, (hands[at::4] for at in range(4))), Counter())
    names = sorted({name for name, _ in counts})
    groups = {name: [name] for name in names}
    groups["all recorded decisions"] = [name for name in names if name.endswith("flop")]
    groups["all planted blunders"] = [name for name in names if not name.endswith("flop")]
    for title, group in groups.items():
        wrong, right = (sum(counts[name, each] for name in group) for each in (True, False))
        print(f"{title}: {wrong / (wrong + right):.1%} of {wrong + right} are called mistakes")


def report() -> None:
    if RECORDED.exists():
        report_on(halves(list(each_hand(RECORDED)))[1][:_RECORDED_HANDS])
    else:
        print(f"no figures for recorded hands: {RECORDED} is absent")
    with ProcessPoolExecutor() as pool:
        for level, costs in zip(LEVELS, pool.map(given_away, LEVELS), strict=True):
            rate, margin = 100 * fmean(costs), 196 * stdev(costs) / len(costs) ** 0.5
            print(f"{level} gives away {rate:.1f} ± {margin:.1f} big blinds per 100 hands")
