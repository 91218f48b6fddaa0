"""The benchmarks' ways of taking the luck out must leave the mean where it was."""

import random
from itertools import product
from statistics import fmean, stdev

import numpy as np
import pytest

from game.bots.arena import STACK, fixed_setup
from game.bots.baselines import honest
from game.bots.choices import Choice
from game.bots.policy import as_played, decide, plan
from game.bots.style import EXPERT, SOLVING
from game.odds.combos import COMBOS, combo_index, holding
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import DECK, parse_cards
from game.poker.game import Game
from game.poker.habits import Habits
from game.poker.setup import Standing
from game.poker.stakes import Positions
from game.solver import subgame
from tools.benchmarks.heads_up import among_experts, dealt, scripted, sitting, styled, whole_plan
from tools.benchmarks.luck import Line

BOARD, FOLDED = parse_cards("Kd9h4h3s"), parse_cards("Ah2c")
# Some of these hands block others, and the folded ace rules one out.
HANDS = {
    1: [parse_cards(each) for each in ("KsQs", "QhJh", "7c6c", "Ah5h")],
    2: [parse_cards(each) for each in ("KsJc", "9s9c", "Qh8d")],
}
PAIRS = [pair for pair in product(*HANDS.values()) if len({*pair[0], *pair[1], *FOLDED}) == 6]
TO_THE_TURN = [raise_to(60), CALL, CALL, CALL, raise_to(60), FOLD, CALL]


def game_with(pair, river, actions=()):
    cards = (*pair[0], *pair[1], *FOLDED, *BOARD, river)
    standing = Standing(1, (STACK,) * 3, (None,) * 3, Positions(0, 1, 2))
    game = Game(fixed_setup(["bot"] * 3), standing, watched=False)
    game.replay((*cards, *(card for card in DECK if card not in cards)), [*TO_THE_TURN, *actions])
    return game


def rivers_for(pair):
    return [card for card in DECK if card not in (*pair[0], *pair[1], *FOLDED, *BOARD)]


def quirky(game, _=None):
    """Mixes its moves differently with each hand, and may bet once in a hand."""
    hand = game.hand
    if any(hand.bets):
        actions = [FOLD, CALL]
    elif hand.invested[1] > 120:
        actions = [CALL]
    else:
        actions = [CALL, raise_to(300), *[raise_to(hand.stacks[1])] * (len(hand.board) == 4)]
    chances = np.random.default_rng(len(hand.history)).random((len(actions), len(COMBOS))) ** 2
    chances[2:] /= 10
    return list(map(Choice, actions, (chances / chances.sum(axis=0)).astype("f4")))


def endings(pair, actions=()):
    """Yield the chance of each way that the betting can go, and its actions."""
    game = game_with(pair, rivers_for(pair)[0], actions)
    if (seat := game.hand.to_act) is None:
        yield 1.0, actions
        return
    for choice in quirky(game):
        for chance, ending in endings(pair, (*actions, choice.action)):
            yield chance * float(choice.chance[combo_index(game.hand.hole[seat])]), ending


def exact_winnings(pair):
    return (
        sum(
            chance
            * fmean(game_with(pair, card, ending).hand.stacks[1] for card in rivers_for(pair))
            for chance, ending in endings(pair)
        )
        - STACK
    )


def is_about(results, mean):
    return abs(fmean(results) - mean) < 3 * stdev(results) / len(results) ** 0.5


@pytest.mark.parametrize("count", [100, pytest.param(1500, marks=pytest.mark.slow)])
def test_scores_average_what_the_rules_pay_over_every_deal(count):
    rng, scores = random.Random(1), []
    ranges = {seat: sum(map(holding, hands)) for seat, hands in HANDS.items()}
    for pair in rng.choices(PAIRS, k=count):
        game = game_with(pair, rng.choice(rivers_for(pair)))
        line = Line(game, 1, dict.fromkeys(HANDS, quirky), ranges, rng)
        scores.append(line.play() + game.hand.invested[0] / 2)
    assert stdev(scores) < 100
    assert is_about(scores, fmean(map(exact_winnings, PAIRS)))


def test_against_a_script_the_mean_is_kept_and_the_spread_narrows():
    scores, plain = np.array(list(sitting(styled(EXPERT).player, scripted(honest), 1, 25))).T
    assert scores.std() < plain.std()
    assert is_about(scores - plain, 0)


def test_an_expert_breaks_even_among_experts():
    results = list(among_experts(styled(EXPERT).player, 6, 1, 20))
    assert any(results) and is_about(results, 0)


@pytest.mark.parametrize("style", [EXPERT, SOLVING], ids=["expert", "champion"])
def test_the_plan_for_every_hand_is_how_each_hand_is_played(monkeypatch, style):
    monkeypatch.setattr(subgame, "STEPS", [3] * 4)
    rng, streets = random.Random(1), set()
    for deck in range(16):
        game = dealt((Habits(),) * (2, 6)[deck % 2], 1, deck)
        while (seat := game.hand.to_act) is not None:
            view, choices = game.view(seat), plan(game.view(seat), style)
            own = dict(
                zip((each.action for each in choices), as_played(choices)[:, 0], strict=True)
            )
            for each in whole_plan(game, style):
                chance = each.chance[combo_index(view.cards)]
                assert chance == pytest.approx(own.pop(each.action, 0), abs=0.021)
            assert not any(own.values())
            streets.add(view.table.street)
            game.act(seat, decide(view, rng, style) if rng.random() < 0.6 else CALL)
    assert len(streets) == 4
