"""Play against a raise before the flop, from the solved table.

Its charts assume sound strangers, usual sizes and no prizes. Whatever differs here is priced by the
estimate in ``expected_value.py``, taken once for the real table and once for the assumed one. The
difference is added to the solved values, and hands change their play only where that pays.
"""

from dataclasses import replace

import numpy as np

from game.bots.choices import Choice, all_in_margin, own_entries, rounded_raise
from game.bots.expected_value import ExpectedValues
from game.bots.hand_reading import HandReading
from game.bots.opponent_model import departures, without_habits
from game.bots.preflop.crowds import calling_bonus
from game.bots.preflop.lookup import Turn, turns
from game.bots.preflop.situations import Play
from game.bots.style import EXPERT, Style
from game.bots.tuning import Tuning
from game.odds.combos import CLASS_OF, Weights
from game.odds.pot_odds import winnable_pot
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.betting import round_up
from game.poker.habits import with_spots
from game.poker.view import View

_SMALLEST, _LARGEST = 0.6, 1.65  # The chart answers a raise of this many times the usual one.
_COMMITS = 0.45  # The chart's small raise is no longer small at this share of the stack.
_DOUBT = 0.15  # Up to this share of the pot, an estimated gain from raising is ignored.
_PLAIN_HABIT = 0.5  # A habit counts once its log-odds are this far beyond sound play's.
_SWITCH = 0.03  # A hand wholly changes its play once that gains this share of the pot.


def charted_turn(view: View) -> Turn | None:
    """Return the decision against a raise, or None if the chart does not cover it.

    Against an all-in, the hand's chance and the real price are more exact than the chart.
    """
    table = view.table
    knows_more = view.coming or any(view.cards_known(at) for at in table.live if at != view.seat)
    has_all_in = any(table.seats[at].all_in for at in table.live)
    can_raise = view.options and view.options.can_raise
    if table.street or knows_more or has_all_in or table.straddler is not None or not can_raise:
        return None
    turn = turns(table, view.seat)[-1]
    if not (turn.row and turn.betting.raises) or turn.betting.is_all_in:
        return None
    has_small_raise = not np.isnan(turn.row.values[Play.RAISE, 0])
    if has_small_raise and turn.raise_total(table) > _COMMITS * turn.stack * table.opening_price:
        return None
    times = table.price / table.opening_price / turn.row.price
    return turn if _SMALLEST <= times <= _LARGEST else None


def facing_raise_choices(
    view: View, turn: Turn, reading: HandReading, style: Style, tuning: Tuning
) -> list[Choice]:
    """Return the chart's mix of plays. Each array below has a row for each play in ``actions``."""
    row, pot, actions = turn.row, winnable_pot(view), _actions(view, turn, tuning)
    assert row
    plays, real = list(actions), ExpectedValues(view, reading, style, tuning)
    chances = np.array([own_entries(view, row.chances[play, CLASS_OF]) for play in plays])
    charted = np.array([own_entries(view, row.values[play, CLASS_OF]) for play in plays])
    charted *= view.table.opening_price
    values = _at_real_price(view, turn, plays, charted)
    values += _differences(view, real, actions, style, tuning)

    is_raise = np.array(plays)[:, None] >= Play.RAISE
    caution = np.array([[all_in_margin(view, action.to)] for action in actions.values()], "f4")
    passivity = np.asarray(style.passive * pot * is_raise, "f4")
    wanted = values - caution - passivity
    if not _invites_raises(view, reading, style, tuning):
        # A hand that the chart always folds does not become a bluff through noise in the estimate.
        wanted = np.where(is_raise & (chances[0] == 1), np.minimum(wanted, -_SWITCH * pot), wanted)
    chances = _moved_to_best(chances, charted - caution, wanted, _SWITCH * pot)
    return _as_choices(real, list(actions.values()), chances, values)


def _actions(view: View, turn: Turn, tuning: Tuning) -> dict[Play, Action]:
    """Return the real action for each play that the chart has."""
    assert turn.row
    table = view.table
    covering = round_up(round(turn.stack * table.opening_price), table.stakes.big_blind)
    actions = {
        Play.FOLD: FOLD,
        Play.CALL: CALL,
        Play.RAISE: raise_to(rounded_raise(view, turn.raise_total(table), tuning.sizes)),
        Play.ALL_IN: raise_to(rounded_raise(view, covering, tuning.sizes)),
    }
    return {play: actions[play] for play in Play if not np.isnan(turn.row.values[play, 0])}


def _at_real_price(view: View, turn: Turn, plays: list[Play], charted: Weights) -> Weights:
    """Return the chart's values, scaled from the usual pot to the real one."""
    row, pot = turn.row, winnable_pot(view)
    assert row
    values = charted * (pot / view.table.opening_price / (row.pot + row.cost))
    if Play.CALL in plays:
        # A call wins the same share of the real pot as of the usual one.
        values[plays.index(Play.CALL)] += row.cost * pot / (row.pot + row.cost) - view.call_cost
        values[plays.index(Play.CALL)] += pot * own_entries(view, calling_bonus(turn))
    return values


def _differences(
    view: View, real: ExpectedValues, actions: dict[Play, Action], style: Style, tuning: Tuning
) -> Weights:
    """Return what the habits, the prizes and the bot's style add to each play."""
    plain = without_habits(replace(view, table=replace(view.table, prizes=None)))
    assumed = ExpectedValues(plain, HandReading.of(plain, EXPERT, tuning), EXPERT, tuning)
    changes = []
    for play, action in actions.items():
        change = real.value_of(action) - assumed.value_of(action)
        # The estimate is quick to see profit in a raise, so a small gain is taken for noise.
        doubt = _DOUBT * winnable_pot(view) * (play >= Play.RAISE and style.bluff <= 0)
        changes.append(change - np.clip(change, 0, doubt))
    return np.array(changes)


def _as_choices(
    real: ExpectedValues, actions: list[Action], chances: Weights, values: Weights
) -> list[Choice]:
    choices: dict[Action, Choice] = {}
    for action, chance, value in zip(actions, chances, values, strict=True):
        folds = real.raising_to(action.to).all_fold if action.to else 0.0
        # A small raise can round up to the all-in.
        earlier = choices[action].chance if action in choices else 0
        choices[action] = Choice(action, chance + earlier, value, folds)
    return list(choices.values())


def _invites_raises(view: View, reading: HandReading, style: Style, tuning: Tuning) -> bool:
    """Return whether the bot likes to raise, or the raiser raises or folds too often."""
    if style.passive < 0 or style.bluff > 0:
        return True
    table = view.table
    raiser = max(table.live, key=lambda seat: table.seats[seat].bet)
    counts = table.seats[raiser].habits.counts
    spots = [spot for act, spot in with_spots(table.history) if act.seat == raiser]
    wildness, _ = departures(spots[-1], len(table.order), counts[spots[-1]], 0, tuning.learning)
    timidity = reading.tendency(raiser, 3 * table.price, 3 * table.price).timidity
    return max(wildness, timidity) > _PLAIN_HABIT


def _moved_to_best(chances: Weights, charted: Weights, values: Weights, switch: float) -> Weights:
    """Move each hand towards its best play, as far as that gains more than it did in the chart."""

    def shortfall(by_play: Weights) -> Weights:
        return np.asarray(by_play.max(axis=0) - (chances * by_play).sum(axis=0))

    moved = np.clip((shortfall(values) - shortfall(charted)) / switch, 0, 1)
    is_best = np.arange(len(values))[:, None] == values.argmax(axis=0)
    return np.asarray(chances * (1 - moved) + moved * is_best, "f4")
