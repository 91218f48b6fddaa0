"""The one policy behind every level and character. Its work is bounded, never timed."""

import random
from collections import Counter

from game.bots.opening import opening_choices
from game.bots.plan import Choice
from game.bots.reading import Reading
from game.bots.style import Style
from game.bots.weighing import Weighing
from game.poker.actions import Action
from game.poker.habits import Spot
from game.poker.view import View


def plan(view: View, style: Style) -> list[Choice]:
    if not view.table.board:
        style = style.sobered_by(view.call_cost / view.table.stakes.big_blind)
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
