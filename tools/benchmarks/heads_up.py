"""Matches in which pots between two players are scored with the luck taken out."""

import random
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.bots.arena import BIG_BLIND, STACK, expected_stack, fixed_setup
from game.bots.baselines import Bot
from game.bots.choices import Choice
from game.bots.policy import as_played, decide, is_charted, plan
from game.bots.style import EXPERT, Style
from game.odds.combos import CLASS_OF, COMBOS, Weights, combo_index, holding, without
from game.poker.actions import Action
from game.poker.game import Game
from game.poker.habits import Habits, after_hand
from game.poker.record import seeded_deck
from game.poker.setup import Standing
from game.poker.stakes import positions_for
from game.poker.view import View
from game.solver.groups import starting_groups
from tools.benchmarks.luck import Line, Player

# This is in big blinds. Any value is unbiased, and an accurate one removes the most luck.
_TYPICAL_STAKE = 4


def whole_plan(game: Game, style: Style) -> list[Choice]:
    """Return the chances with which a bot of this style would now act, for every hand."""
    assert game.hand.to_act is not None
    choices = plan(View(game.snapshot(), game.hand.to_act, ()), style)
    chances = as_played(choices)
    chances = (chances / chances.sum(axis=0)).astype("f4")
    return [replace(each, chance=chance) for each, chance in zip(choices, chances, strict=True)]


def chances_of(action: Action, choices: list[Choice]) -> Weights:
    return sum(
        (each.chance for each in choices if each.action == action), np.zeros(len(COMBOS), "f4")
    )


class Rival(NamedTuple):
    player: Player
    plans_every_hand: bool = True  # Otherwise its plan holds only for the hand that it was dealt.


def styled(style: Style) -> Rival:
    return Rival(lambda game, _: whole_plan(game, style))


def scripted(bot: Bot) -> Rival:
    def player(game: Game, _: Weights) -> list[Choice]:
        assert game.hand.to_act is not None
        return [Choice(bot(game.view(game.hand.to_act)), without(()))]

    return Rival(player, plans_every_hand=False)


def dealt(habits: tuple[Habits, ...], seed: int, deck: int) -> Game:
    """Return a hand that is ready to play, with a seat for each of these habits."""
    seats = len(habits)
    stacks = (STACK,) * seats
    standing = Standing(1, stacks, (None,) * seats, positions_for(1, stacks), habits)
    game = Game(fixed_setup(["bot"] * seats), standing, watched=False)
    game.start_hand(seeded_deck(seed, deck))
    return game


def sitting(hero: Player, rival: Rival, seed: int, decks: int) -> Iterator[tuple[float, float]]:
    """Play each deck from both seats, and yield the hero's big blinds a hand with it.

    Each result is a pair: with the luck taken out, and as the hands really went.
    """
    habits: tuple[Habits, ...] = (Habits(),) * 2
    starting_edges = starting_groups(False).edge[:, CLASS_OF].mean(axis=1)[CLASS_OF]
    for deck in range(decks):
        score = plain = 0.0
        for seat in (0, 1):
            game = dealt(habits[::-1], seed, deck)
            ranges = dict.fromkeys((0, 1), without(()))
            if not rival.plans_every_hand:
                cards = game.hand.hole[1 - seat]
                ranges[1 - seat] = holding(cards)
                score += _TYPICAL_STAKE * BIG_BLIND * float(starting_edges[combo_index(cards)])
            players = {seat: hero, 1 - seat: rival.player}
            score += Line(
                game, seat, players, ranges, random.Random(f"{seed}:{deck}:{seat}")
            ).play()
            plain += expected_stack(game.hand, seat) - STACK
            habits = after_hand(habits[::-1], game.hand)
        yield score / 2 / BIG_BLIND, plain / 2 / BIG_BLIND


def among_experts(hero: Player, seats: int, seed: int, decks: int) -> Iterator[float]:
    """Yield, for each deck, the big blinds a hand of a bot that is `expert` until it can solve.

    Experts play each deck until then, and the hero finishes it once from each of the two seats.
    Over all the seats an expert would win exactly nothing, and the hero differs in only these two.
    The hero has its own record of habits, but the play up to that point goes by an expert's.
    """
    habits, own = (Habits(),) * seats, Habits()
    for deck in range(decks):
        rng, habits = random.Random(f"{seed}:{deck}"), habits[-1:] + habits[:-1]
        game, score, counted = dealt(habits, seed, deck), 0.0, deck % seats
        while game.hand.to_act is not None and not _can_solve(game):
            _expert_acts(game, rng)
        finished = dict.fromkeys(range(seats), game)
        if game.hand.to_act is not None:
            ranges = _ranges_so_far(game, dealt(habits, seed, deck))
            for seat in ranges:
                finished[seat] = dealt((*habits[:seat], own, *habits[seat + 1 :]), seed, deck)
                _repeat(game, finished[seat])
                players = dict.fromkeys(ranges, styled(EXPERT).player) | {seat: hero}
                score += Line(finished[seat], seat, players, ranges, rng).play()
        while game.hand.to_act is not None:
            _expert_acts(game, rng)
        own = after_hand((own,) * seats, finished[counted].hand)[counted]
        habits = after_hand(habits, game.hand)
        yield score / seats / BIG_BLIND


def _can_solve(game: Game) -> bool:
    assert game.hand.to_act is not None
    return len(game.hand.live) == 2 and not is_charted(game.view(game.hand.to_act))


def _expert_acts(game: Game, rng: random.Random) -> None:
    assert game.hand.to_act is not None
    game.act(game.hand.to_act, decide(game.view(game.hand.to_act), rng, EXPERT))


def _repeat(played: Game, fresh: Game) -> None:
    for act, action in zip(played.hand.history, played.record().actions, strict=True):
        fresh.act(act.seat, action)


def _ranges_so_far(played: Game, fresh: Game) -> dict[int, Weights]:
    """Return the exact ranges of the experts who are still in, by playing the hand again."""
    ranges = dict.fromkeys(played.hand.live, without(()))
    for act, action in zip(played.hand.history, played.record().actions, strict=True):
        if act.seat in ranges:
            ranges[act.seat] = ranges[act.seat] * chances_of(action, whole_plan(fresh, EXPERT))
        fresh.act(act.seat, action)
    return ranges
