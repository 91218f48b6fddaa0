"""Measures one bot against another with duplicate deals, which remove much of the luck."""

import importlib
import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean, stdev

from game.base.messages import ProblemError
from game.bots.baselines import BASELINES, Bot
from game.bots.characters import STYLES
from game.bots.policy import decide
from game.bots.style import LEVELS
from game.odds.equity import exact_equity
from game.poker.actions import Action, IllegalActionError
from game.poker.cards import Cards
from game.poker.game import Game
from game.poker.habits import Habits, after_hand
from game.poker.hand import Hand
from game.poker.record import seeded_deck
from game.poker.setup import Setup, Standing
from game.poker.stakes import CashLimits, positions_for
from game.poker.view import Player, View

BIG_BLIND = 20
STACK = 100 * BIG_BLIND
# Counted habits are reset after this many hands, so that batches can run in parallel.
_HANDS_PER_BATCH = 1200


def fixed_setup(names: Sequence[str], big_blind: int = BIG_BLIND) -> Setup:
    """Return a game with blinds that never rise, and a hundred big blinds for each player."""
    stack = 100 * big_blind
    players = tuple(Player(name, name) for name in names)
    return Setup(players, stack, cash=CashLimits(big_blind // 2, stack, stack))


def bot_named(name: str, rng: random.Random) -> Bot:
    """Return the bot for a baseline, a level, a character (as expert) or ``module:function``."""
    styles = LEVELS | STYLES
    if name.lower() in styles:
        return lambda view: decide(view, rng, styles[name.lower()])
    if name.lower() in BASELINES:
        return BASELINES[name.lower()]
    module, colon, function = name.partition(":")
    if not colon:
        raise ProblemError(
            "arena-unknown-bot", name=name[:40], known=", ".join([*styles, *BASELINES])
        )
    try:
        bot: Bot = getattr(importlib.import_module(module), function)
    except Exception as error:  # Importing runs someone else's code.
        raise ProblemError("arena-bot-failed", name=name[:80], reason=repr(error)[:200]) from error
    return bot


def legal_action(bot: Bot, view: View) -> Action:
    """Return the bot's action. Raise ProblemError if its code fails or it breaks a rule."""
    assert view.options
    name = view.me.player.name
    try:
        action = bot(view)
        if not (
            isinstance(action, Action)
            and action.kind in ("fold", "call", "raise")
            and isinstance(action.to, int)
        ):
            raise TypeError(f"{action!r} is not an Action")
    except Exception as error:
        raise ProblemError("arena-bot-failed", name=name, reason=repr(error)[:200]) from error
    try:
        view.options.verify(action)
    except IllegalActionError as error:
        reason = f"{action}: {error.rule.name}"
        raise ProblemError("arena-bot-failed", name=name, reason=reason) from error
    return action


def play_hand(game: Game, bots: Sequence[Bot], deck: Cards = ()) -> list[tuple[View, Action]]:
    """Deal and play one hand, and return each decision in it."""
    game.start_hand(deck)
    decisions = []
    while (seat := game.hand.to_act) is not None:
        view = game.view(seat)
        action = legal_action(bots[seat], view)
        decisions.append((view, action))
        game.act(seat, action)
    return decisions


_equity = lru_cache(maxsize=64)(exact_equity)


def expected_stack(hand: Hand, seat: int) -> float:
    """Return a seat's final stack, scoring an all-in by equity. All stacks must start equal."""
    board = hand.board[: hand.history[-1].street.board_size]
    if len(board) == len(hand.board) or seat not in hand.live:
        return hand.stacks[seat]
    hands = tuple(hand.hole[other] for other in sorted(hand.live))
    return _equity(hands, board)[sorted(hand.live).index(seat)] * sum(hand.invested)


@dataclass(frozen=True, slots=True)
class Batch:
    """Part of a match: some decks, each dealt once with the first bot in every seat."""

    first: str
    others: str
    seats: int
    seed: int
    decks: range

    def play(self) -> list[float]:
        """Return the first bot's average winnings with each deck, in big blinds a hand."""
        rng = random.Random()
        first, other = bot_named(self.first, rng), bot_named(self.others, rng)
        stacks, habits = (STACK,) * self.seats, (Habits(),) * self.seats
        positions, results = positions_for(1, stacks), []
        turns = [(number, seat) for number in self.decks for seat in range(self.seats)]
        for played, (number, seat) in enumerate(turns):
            # Everyone moves one seat on, taking their habits with them.
            habits = habits[-1:] + habits[:-1] if played else habits
            names = [self.first if at == seat else self.others for at in range(self.seats)]
            standing = Standing(played + 1, stacks, (None,) * self.seats, positions, habits)
            game = Game(fixed_setup(names), standing, watched=False)
            deck = seeded_deck(self.seed, number)
            rng.seed(f"{self.seed}:{number}")  # Every seat gets the same random draws.
            play_hand(game, [first if at == seat else other for at in range(self.seats)], deck)
            habits = after_hand(habits, game.hand)
            results.append((expected_stack(game.hand, seat) - STACK) / BIG_BLIND)
        return [fmean(results[at : at + self.seats]) for at in range(0, len(results), self.seats)]


def batches(first: str, others: str, seats: int, hands: int, seed: int) -> list[Batch]:
    """Split a match into batches. It has at least the two decks that an interval needs."""
    decks, each = max(2, math.ceil(hands / seats)), _HANDS_PER_BATCH // seats
    return [
        Batch(first, others, seats, seed, range(at, min(at + each, decks)))
        for at in range(0, decks, each)
    ]


def win_rate(results: Sequence[float]) -> tuple[float, float]:
    """Return big blinds won per 100 hands, and the half-width of the 95% confidence interval."""
    return 100 * fmean(results), 100 * 1.96 * stdev(results) / math.sqrt(len(results))
