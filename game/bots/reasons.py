"""Explains the coach's advice: its reason, any caveat, and the facts that decided it.

To learn whether position or an opponent's habit decided the advice, the coach takes that fact away
and decides again.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from game.bots.choices import Choice, is_pot_committed
from game.bots.expected_value import ExpectedValues, main_opponents, winning_chance
from game.bots.hand_reading import HandReading
from game.bots.icm import bubble_factor
from game.bots.opponent_model import departures, without_habits
from game.bots.policy import likeliest, plan
from game.bots.style import Style
from game.bots.tuning import SHIPPED
from game.odds.holdings import holding_of
from game.odds.pot_odds import effective_stack, pot_odds, winnable_pot
from game.poker.advice import AdviceFacts, Bet, Caveat, Habit, Read, Reason
from game.poker.habits import Habits, Spot, is_aggressive, with_spots
from game.poker.view import View

_STRONG = 0.7  # A check with more equity than this is called a trap.
_LIKELY = 0.5
_WORTH_A_TRY = 0.1  # A bet that takes the pot at once less often than this is not a bluff.
_WORTH_SHOWING = 0.3  # A pair with more equity than this has showdown value.
_CLEAR_GAP = 0.05  # A smaller difference between two chances is no argument.
_CLEAR_LOSS = 0.02  # A bet that loses less than this share of the pot is as good as a check.
_LEAST_PRESSURE = 0.01  # Prizes that change a chip's value by less than this are not mentioned.


def _pressure(view: View) -> float:
    """Return the ICM pressure on a call: above 0 near the prizes, below 0 if a bounty pays."""
    table = view.table
    rival = max((at for at in table.live if at != view.seat), key=lambda at: table.seats[at].bet)
    return bubble_factor(table, view.seat, rival, table.price) - 1


def _ends_the_betting(view: View) -> bool:
    return view.table.is_last_round or view.table.price >= effective_stack(view)


def is_settled_by_price(view: View) -> bool:
    """Return whether a call would lead straight to a showdown, with no ICM pressure against it."""
    return _ends_the_betting(view) and len(view.table.waiting) == 1 and _pressure(view) <= 0


def reason_for(view: View, choice: Choice, facts: AdviceFacts, chance: float) -> Reason:
    """Return the main reason for an advised action that was chosen by expected value."""
    pays = chance >= pot_odds(view)
    if choice.action.kind == "raise":
        assert facts.bet
        return _reason_to_bet(view, facts.bet, chance)
    if choice.action.kind == "fold":
        if not pays:
            return "too-dear"
        least_pressure = _LEAST_PRESSURE if facts.behind else 0
        is_for_prizes = _ends_the_betting(view) and _pressure(view) > least_pressure
        return "prizes" if is_for_prizes else "to-come"
    if view.call_cost:
        return "price" if pays else "close-call"
    holding, bet = holding_of(view.cards, view.known_board), facts.bet
    is_last_round = view.table.is_last_round
    may_be_bet_into = facts.behind or not is_last_round
    if bet and may_be_bet_into and chance > _STRONG and bet.called > _LIKELY:
        return "trap"
    has_pair = holding.is_made
    if (
        bet
        and has_pair
        and chance > _WORTH_SHOWING
        and bet.called < min(_LIKELY, chance - _CLEAR_GAP)
    ):
        return "showdown-value"
    if holding.is_drawing and not is_last_round:
        return "free-card"
    if not has_pair and chance < _WORTH_SHOWING and _is_losing_bluff(view, facts):
        return "no-bluff"
    return "free"


def _is_losing_bluff(view: View, facts: AdviceFacts) -> bool:
    """Return whether a bet gets too few folds, and its wins when called do not make up for it."""
    bet = facts.bet
    if not bet or facts.call_gain is None:
        return False
    least_loss = max(1.0, _CLEAR_LOSS * winnable_pot(view))
    return bet.folds < bet.needs and facts.call_gain - bet.gain > least_loss


def _reason_to_bet(view: View, bet: Bet, chance: float) -> Reason:
    holding = holding_of(view.cards, view.known_board)
    is_only_drawing = holding.is_drawing and not holding.is_made
    if bet.called > _LIKELY and not is_only_drawing:
        return "value"
    if bet.folds < _WORTH_A_TRY:
        return "crowd"
    if is_only_drawing or (holding.is_drawing and chance <= _LIKELY):
        return "semi-bluff"
    is_pair_before_flop = holding.is_made and not view.known_board
    if max(chance, bet.called) < _WORTH_SHOWING and not is_pair_before_flop:
        return "bluff"
    # Being ahead is no reason to risk everything, since only better hands may call.
    return "ahead" if chance > _LIKELY and bet.total < effective_stack(view) else "pressure"


def caveat_for(
    view: View, choice: Choice, reason: Reason, facts: AdviceFacts, chance: float
) -> Caveat | None:
    """Return why the advice differs from what the pot odds alone suggest, or None."""
    pays = chance >= pot_odds(view)
    if choice.action.kind == "fold" and pays:
        if reason == "prizes":
            return "prizes"
        if _ends_the_betting(view):
            return "behind" if facts.behind else None
        if len(view.table.live) - 1 > facts.rivals and not facts.is_tipped_by_position:
            return "behind"
        if reason == "no-push":
            return "short"
        is_position = facts.is_tipped_by_position or facts.call_gain is None
        return "position" if is_position and not facts.acts_last else "to-come"
    if choice.action.kind == "call" and not pays:
        if is_pot_committed(view):
            return "token"
        if _pressure(view) < -_LEAST_PRESSURE:
            return "bounty"
        is_estimate_on_board = view.table.board and not facts.is_solved
        return "bluffs" if _ends_the_betting(view) or is_estimate_on_board else "implied"
    return None


_BOLDNESS = {"fold": 0, "call": 1, "raise": 2}
_FEWEST_CHANCES = 4  # A habit is not quoted from fewer observations than this.


def is_tipped_by_position(expected: ExpectedValues, choice: Choice) -> bool:
    """Return whether acting last made the advice bolder, or acting early made it more careful."""
    moved = copy(expected)
    moved.acts_last = not expected.acts_last
    change = _BOLDNESS[choice.action.kind] - _BOLDNESS[likeliest(moved.choices()).action.kind]
    return change > 0 if expected.acts_last else change < 0


def deciding_habit(
    seen: View, view: View, reading: HandReading, choice: Choice, style: Style
) -> Read | None:
    """Return the opponent's habit that changed the advice, or None if no habit did.

    ``view`` is ``seen`` with the level's reputation added. Only counts that were really seen are
    quoted. If several habits support the advice, the most unusual is chosen.
    """
    table = view.table
    if all(table.seats[seat].habits == Habits() for seat in table.live):
        return None
    usual = likeliest(plan(without_habits(view), style))
    if usual.action.kind == choice.action.kind:
        return None
    supporting = _supporting_habits(choice, usual, reading, view)

    def most_unusual(source: View) -> Read | None:
        found = [pair for pair in _habits_seen(source, reading) if pair[1].habit in supporting]
        return max(found, key=lambda pair: pair[0])[1] if found else None

    if counted := most_unusual(seen):
        return counted
    expected = most_unusual(view)
    return replace(expected, count=0, chances=0) if expected else None


def _supporting_habits(
    choice: Choice, usual: Choice, reading: HandReading, view: View
) -> set[Habit]:
    """Return the habits that would justify ``choice`` in place of the ``usual`` play."""
    is_bolder = _BOLDNESS[choice.action.kind] > _BOLDNESS[usual.action.kind]
    habits: set[Habit] = {"bets" if is_bolder else "waits"}
    if "raise" in (choice.action.kind, usual.action.kind):
        # A strong hand wants to be called, and any other wants a fold.
        chance = winning_chance(view, reading, SHIPPED, main_opponents(view, reading))[0]
        is_strong = reading.spot is not Spot.UNRAISED and chance > 0.5
        habits.add("stays" if is_bolder == is_strong else "folds")
    return habits


def _habits_seen(view: View, reading: HandReading) -> Iterator[tuple[float, Read]]:
    """Yield each opponent's habits of betting and of facing a bet, with how unusual each is."""
    table, players = view.table, len(view.table.order)
    bet_in = {act.seat: spot for act, spot in with_spots(table.history) if is_aggressive(act)}
    for seat in (seat for seat in table.live if seat != view.seat):
        state = table.seats[seat]
        name, counts = state.player.name, state.habits.counts
        if (spot := bet_in.get(seat)) is not None and sum(counts[spot]) >= _FEWEST_CHANCES:
            wildness, _ = departures(spot, players, counts[spot], 0.0, SHIPPED.learning)
            if wildness:
                habit: Habit = "bets" if wildness > 0 else "waits"
                yield abs(wildness), Read(name, habit, counts[spot][2], sum(counts[spot]))
        spot = reading.situation(seat, table.price + 1, added=1).spot
        if not state.all_in and (chances := sum(counts[spot])) >= _FEWEST_CHANCES:
            _, timidity = departures(spot, players, counts[spot], 0.0, SHIPPED.learning)
            if timidity > 0:
                yield timidity, Read(name, "folds", counts[spot][0], chances)
            elif timidity < 0:
                yield -timidity, Read(name, "stays", chances - counts[spot][0], chances)
