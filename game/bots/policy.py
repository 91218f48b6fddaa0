"""The decision procedure that every level and character shares.

It does a fixed amount of work, so the computer's speed never changes a decision.
"""

import random
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from game.bots.champion import solving
from game.bots.champion.heads_up import HeadsUpHand
from game.bots.characters import STYLES
from game.bots.choices import Choice, with_safeguards
from game.bots.expected_value import ExpectedValues
from game.bots.hand_reading import HandReading
from game.bots.preflop.facing_raise import charted_turn, facing_raise_choices
from game.bots.preflop.first_in import first_in_choices
from game.bots.style import LEVELS, Style
from game.bots.tuning import SHIPPED, Styles, Tuning
from game.odds.pot_odds import winnable_pot
from game.poker.actions import Action
from game.poker.habits import Spot, is_aggressive
from game.poker.setup import random_stream
from game.poker.view import View


def _steepness(view: View, tuning: Styles) -> float:
    """Return how expensive a call is, on a scale where 1 is a steep price."""
    cost = view.call_cost
    if not view.table.board:
        return cost / view.table.stakes.big_blind / tuning.steep_big_blinds
    pots = cost / max(1, winnable_pot(view) - 2 * cost)
    return max(0.0, pots - 1) / tuning.steep_extra_pots


def is_charted(view: View) -> bool:
    """Return whether a chart of the solved table covers this decision."""
    table = view.table
    if table.street or any(map(is_aggressive, table.history)):
        return charted_turn(view) is not None
    return not all(table.seats[at].all_in for at in table.live if at != view.seat)


def plan(view: View, style: Style, tuning: Tuning = SHIPPED) -> list[Choice]:
    """Return every action that the bot might take here, each with its chance."""
    # With only two dealt in, the champion solves this round for the exact stacks and sizes.
    reads_chart = len(view.table.order) > 2 and is_charted(view)
    if style.solves and not reads_chart and (heads_up := HeadsUpHand.of(view)):
        return with_safeguards(view, solving.choices(view, heads_up))
    choices = _estimated_plan(view, style, tuning)
    return choices if style.no_safeguards else with_safeguards(view, choices)


def _estimated_plan(view: View, style: Style, tuning: Tuning) -> list[Choice]:
    styles, big_blind = tuning.styles, view.table.stakes.big_blind
    steepness = _steepness(view, styles)
    if not style.no_safeguards:
        steepness = max(steepness, view.call_cost / big_blind / styles.steep_big_blinds_on_board)
    style = style.at_price(steepness, styles.lasting_carelessness)
    style = style.in_a_pot(view.table.total_pot / big_blind / styles.deep_pot)
    reading = HandReading.of(view, style, tuning)
    if reading.spot is Spot.UNRAISED:
        return first_in_choices(view, reading, style, tuning)
    if turn := charted_turn(view):
        return facing_raise_choices(view, turn, reading, style, tuning)
    return ExpectedValues(view, reading, style, tuning).choices()


def decide(view: View, rng: random.Random, style: Style, tuning: Tuning = SHIPPED) -> Action:
    """Draw one action at random from the bot's plan."""
    choices = plan(view, style, tuning)
    return rng.choices(choices, as_played(choices)[:, 0].tolist())[0].action


def as_played(choices: list[Choice]) -> NDArray[np.float64]:
    """Return the chances with which ``decide`` draws, by choice and by hand.

    They are rounded so that the last digit of a sum, which varies by processor, cannot change a
    game.
    """
    return np.array([choice.chance for choice in choices], float).round(2)


def decide_in_character(view: View, seed: int, level: str) -> Action:
    """Return the action of the seat's character at this level."""
    table = view.table
    # Each decision has its own random stream, so a resumed game plays on as it would have.
    rng = random_stream(seed, "bot", table.hand_number, len(table.history))
    return decide(view, rng, LEVELS[level] + STYLES.get(view.me.player.character or "", Style()))


def likeliest(choices: list[Choice]) -> Choice:
    """Return the likeliest choice within the likeliest kind of action."""
    kinds: Counter[str] = Counter()
    for choice in choices:
        kinds[choice.action.kind] += round(1000 * float(choice.chance[0]))
    kind = kinds.most_common(1)[0][0]
    return max((c for c in choices if c.action.kind == kind), key=lambda c: float(c.chance[0]))
