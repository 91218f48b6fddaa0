"""The one policy behind every level and character. Its work is bounded, never timed."""

import random
from collections import Counter

from game.bots.first_in import opening_choices
from game.bots.plan import Choice, winnable_pot
from game.bots.reading import Reading
from game.bots.style import Style
from game.bots.weighing import Weighing
from game.poker.actions import Action
from game.poker.habits import Spot
from game.poker.view import View

_STEEP_BIG_BLINDS, _STEEP_POTS = 25, 3  # a price before the flop, and after it


def _steepness(view: View) -> float:
    cost = view.call_cost
    if not view.table.board:
        return cost / view.table.stakes.big_blind / _STEEP_BIG_BLINDS
    pots = cost / max(1, winnable_pot(view) - 2 * cost)
    return max(0.0, pots - 1) / (_STEEP_POTS - 1)


def plan(view: View, style: Style) -> list[Choice]:
    style = style.sobered_by(_steepness(view))
    reading = Reading(view.table, style, ignore=view.seat)
    if reading.spot is Spot.UNRAISED:
        return opening_choices(view, reading, style)
    return Weighing(view, reading, style).choices()


def decide(view: View, rng: random.Random, style: Style) -> Action:
    choices = plan(view, style)
    # Rounded, so that the last digit of a sum cannot change a game between processors.
    weights = [round(float(choice.chance[0]), 2) for choice in choices]
    return rng.choices(choices, weights)[0].action


def likeliest(choices: list[Choice]) -> Choice:
    """Of the likeliest kind of action, the likeliest size."""
    kinds: Counter[str] = Counter()
    for choice in choices:
        kinds[choice.action.kind] += round(1000 * float(choice.chance[0]))
    kind = kinds.most_common(1)[0][0]
    return max((c for c in choices if c.action.kind == kind), key=lambda c: float(c.chance[0]))
