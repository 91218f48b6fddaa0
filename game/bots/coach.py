"""The coach: the best known play for a person's hand, with its reason."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from game.bots.champion.advice import best_play, wins_if_called
from game.bots.champion.heads_up import HeadsUpHand
from game.bots.choices import Choice, leaves_tiny_stack, most_valuable, raises_in
from game.bots.coach_odds import chance_of_winning, coach_reading, coach_view, opponents_to_beat
from game.bots.expected_value import (
    ExpectedValues,
    acts_last,
)
from game.bots.hand_reading import HandReading
from game.bots.opponent_model import REPUTATIONS, without_habits
from game.bots.policy import is_charted, likeliest, plan
from game.bots.preflop.facing_raise import charted_turn
from game.bots.preflop.lookup import Turn, turns
from game.bots.preflop.situations import CUTOFF
from game.bots.reasons import (
    caveat_for,
    deciding_habit,
    is_settled_by_price,
    is_tipped_by_position,
    reason_for,
)
from game.bots.style import COACH, EXPERT, SOLVING
from game.bots.tuning import SHIPPED
from game.odds.combos import combo_index
from game.odds.pot_odds import effective_stack, pot_odds, winnable_pot
from game.odds.starting_hands import StartingHand, edge_for
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.advice import Advice, AdviceFacts, Bet, Edge, Read, Reason
from game.poker.habits import Spot, is_aggressive
from game.poker.view import View

_FIRST_IN: dict[str, Reason] = {"raise": "opening", "call": "cheap-start", "fold": "weak-start"}
_OFTEN_CHARTED = 0.25  # Another play that the chart makes this often is right too.
_SHORT_STACK = 25  # With this many big blinds, an all-in over a crowd wins enough at once.
_CROWD = 2  # callers of a raise
_MOST_REALISED = 1.25  # In a crowd, later betting multiplies a hand's chance by at most this.
_SHARES_TO_SQUEEZE = 1.25  # A re-raise of a crowd needs this many times an even share of the pot.
_GREAT = 0.75  # a chance of winning
_AS_GOOD = 0.03  # A play that is worth less by only this share of the pot is as good.


@lru_cache(maxsize=4)
def advise(seen: View, level: str = "") -> Advice:
    """Return the best known play. ``level`` is that of the bots at the table, if it is known."""
    heads_up = heads_up_to_solve(seen, level)
    if not heads_up:
        return estimate(seen, level)
    return _with_last_chips(coach_view(seen, level), _solved_advice(seen, heads_up))


@lru_cache(maxsize=4)
def coach_plan(view: View) -> list[Choice]:
    """Return the coach's mixed strategy, for a view that came from ``coach_view``."""
    choices = plan(view, COACH)
    turn = charted_turn(view)
    is_crowded = turn and turn.betting.callers >= _CROWD and turn.stack > _SHORT_STACK
    can_call = any(each.action == CALL for each in choices)
    return _in_a_crowd(view, choices) if is_crowded and can_call else choices


def _in_a_crowd(view: View, choices: list[Choice]) -> list[Choice]:
    """Correct a chart for a raise that several have called, since it was solved with one at most.

    It would credit a call with its share of a smaller crowd's pot, and bluff into them all.
    """
    chance, rivals = chance_of_winning(view), len(opponents_to_beat(view, coach_reading(view)))
    most = max(0.0, _MOST_REALISED * chance * winnable_pot(view) - view.call_cost)

    may_raise, valued = chance * (rivals + 1) >= _SHARES_TO_SQUEEZE, []
    for each in choices:
        gain = each.gain
        if each.action == CALL:
            gain = min(gain, most)
        elif each.action.kind == "raise" and not may_raise:
            gain = min(gain, most, _estimated_bet(view, each.action.to).gain)
        valued.append(replace(each, value=np.array([gain], "f4")))
    best = most_valuable([each for each in valued if may_raise or each.action.kind != "raise"])
    return [replace(each, chance=np.array([each is best], "f4")) for each in valued]


@lru_cache(maxsize=4)
def expected_values(view: View) -> ExpectedValues:
    """Return the coach's estimates, for a view that came from ``coach_view``."""
    return ExpectedValues(view, coach_reading(view), COACH, SHIPPED)


def estimate(seen: View, level: str = "") -> Advice:
    """Return what `expert` would do, without using the solver."""
    view, chance = coach_view(seen, level), chance_of_winning(seen, level)
    if coach_reading(view).spot is not Spot.UNRAISED:
        advice = _planned_advice(seen, view, chance)
    elif _is_call_or_fold(view):
        advice = _advice_by_odds(view, chance)
    else:
        advice = _first_in_advice(seen, view, chance)
    return _with_last_chips(view, advice)


def _planned_advice(seen: View, view: View, chance: float) -> Advice:
    """Return the advice against a raise, or from the flop on."""
    choices = coach_plan(view)
    choice = _call_if_odds_suffice(view, likeliest(choices), choices, chance)
    if is_charted(view):
        choice = _raise_in_place_of_a_trap(view, choice, choices, chance)
    facts = _with_expected_values(view, choice, choices, _facts_with_habit(seen, view, choice))
    if is_charted(view):
        facts = _with_charted_values(view, choice, choices, facts)
    return _advice(view, choice, reason_for(view, choice, facts, chance), facts, chance)


def _advice_by_odds(view: View, chance: float) -> Advice:
    """Return the advice in an unraised pot that can only be called or folded."""
    choices = expected_values(view).choices()
    choice = _call_if_odds_suffice(view, likeliest(choices), choices, chance)
    facts = _basic_facts(view, opponents_to_beat(view, coach_reading(view)), None)
    facts = _with_expected_values(view, choice, choices, facts)
    return _advice(view, choice, reason_for(view, choice, facts, chance), facts, chance)


def _first_in_advice(seen: View, view: View, chance: float) -> Advice:
    choices = coach_plan(view)
    choice = _call_if_odds_suffice(view, likeliest(choices), choices, chance)
    reason, facts = _first_in(view, choice, _facts_with_habit(seen, view, choice))
    return _advice(view, choice, reason, facts, chance)


def _facts_with_habit(seen: View, view: View, choice: Choice) -> AdviceFacts:
    reading = coach_reading(view)
    read = deciding_habit(seen, view, reading, choice, COACH)
    return _basic_facts(view, opponents_to_beat(view, reading), read)


def _with_last_chips(view: View, advice: Advice) -> Advice:
    """Return an all-in in place of a call or a check that would keep back a tiny stack.

    A hand that is giving up still checks, since it would only lose those chips.
    """
    options, facts = view.options, advice.facts
    assert options
    can_go_all_in = options.can_raise and options.max_raise_to == options.all_in_to
    if not (advice.action == CALL and can_go_all_in and leaves_tiny_stack(view, view.call_cost)):
        return advice
    bet = _estimated_bet(view, options.all_in_to)
    call_gain = float(expected_values(view).call_value()[0])
    if not view.call_cost:
        pot, stack = winnable_pot(view), view.me.stack
        would_call_a_bet = advice.chance >= stack / (pot + 2 * stack)
        if not would_call_a_bet or call_gain - bet.gain > _AS_GOOD * pot:
            return advice
    # The last chips would go in anyway, so the all-in is worth at least as much as waiting.
    call_gain = call_gain if facts.call_gain is None else facts.call_gain
    worth = max(call_gain, bet.gain) if not facts.is_solved else call_gain
    bet = replace(bet, gain=worth)
    facts = replace(
        facts, bet=bet, call_gain=call_gain, also=None, read=None, is_tipped_by_position=False
    )
    choice = Choice(raise_to(bet.total), np.ones(1, np.float32), folds=bet.folds)
    is_for_value = reason_for(view, choice, facts, advice.chance) == "value"
    return _advice(view, choice, "value" if is_for_value else "crowd", facts, advice.chance)


def _raise_in_place_of_a_trap(
    view: View, choice: Choice, choices: list[Choice], chance: float
) -> Choice:
    """Return a raise for a great hand if it is as good as a call, since it is the better habit."""
    raises = raises_in(choices)
    if choice.action != CALL or chance < _GREAT or not raises:
        return choice
    best = most_valuable(raises)
    return best if choice.gain - best.gain <= _AS_GOOD * winnable_pot(view) else choice


def _is_call_or_fold(view: View) -> bool:
    """Return whether no raise is possible and nobody else is to act, so the pot odds decide."""
    assert view.options
    return bool(view.call_cost) and not view.options.can_raise and len(view.table.waiting) == 1


def _call_if_odds_suffice(
    view: View, choice: Choice, choices: list[Choice], chance: float
) -> Choice:
    """Return a call in place of a fold that only noise in the estimates could explain."""
    if choice.action == FOLD and is_settled_by_price(view) and chance >= pot_odds(view):
        return next((each for each in choices if each.action == CALL), choice)
    return choice


def heads_up_to_solve(view: View, level: str) -> HeadsUpHand | None:
    """Return the hand for the solver, or None if the solver does not apply.

    It is not used against a level with a reputation, since exploiting that weakness wins more. Nor
    is it used where a chart answers, so that the coach agrees with the charts.
    """
    return None if level in REPUTATIONS or is_charted(view) else HeadsUpHand.of(view)


def _basic_facts(view: View, against: list[int], read: Read | None) -> AdviceFacts:
    table = view.table
    is_unraised = not table.board and not any(map(is_aggressive, table.history))
    others = table.live if is_unraised else against
    can_bet = [at for at in others if at != view.seat and not table.seats[at].all_in]
    return AdviceFacts(
        rivals=len(against),
        behind=len(view.table.waiting) - 1,
        acts_last=acts_last(view, can_bet),
        big_blinds=round(effective_stack(view) / view.table.stakes.big_blind),
        all_in_to=view.me.stack + view.me.bet,
        call_cost=view.call_cost,
        read=read,
        covers_at=max(
            seat.stack + seat.bet for seat in view.table.seats if seat.live and seat is not view.me
        ),
    )


def _advice(
    view: View, choice: Choice, reason: Reason, facts: AdviceFacts, chance: float
) -> Advice:
    facts = replace(facts, caveat=caveat_for(view, choice, reason, facts, chance))
    price = pot_odds(view)
    can_all_fold = not any(view.table.seats[at].all_in for at in view.table.live)
    folds = choice.folds if can_all_fold else 0.0
    return Advice(choice.action, reason, chance, price, folds, view.table.price, facts)


def _solved_advice(view: View, heads_up: HeadsUpHand) -> Advice:
    choice, also, choices, chance = best_play(view, heads_up)
    choice = _call_if_odds_suffice(view, choice, choices, chance)
    also = None if also == choice.action else also
    reading, read = HandReading.of(view, EXPERT, SHIPPED), None
    if any(map(any, heads_up.biases.chances)):
        read = deciding_habit(view, view, reading, choice, SOLVING)
    if read and _solved_without_habits(view).action.kind == choice.action.kind:
        read = None
    facts = _basic_facts(view, [heads_up.start.seats[1 - heads_up.me]], read)
    bet, call_gain = None, next((each.gain for each in choices if each.action == CALL), 0.0)
    if not view.call_cost:
        call_gain = max(0.0, call_gain)  # A check can be followed by a fold, so less is noise.
    if best := _best_raise(choice, choices):
        called = wins_if_called(view, heads_up, best.action)
        bet = Bet(
            best.action.to, best.gain, best.folds, _folds_needed(view, best.action.to), called
        )
    facts = replace(
        facts,
        is_solved=True,
        also=also,
        worth=_realised_equity(view, call_gain),
        call_gain=call_gain,
        bet=bet,
    )
    return _advice(view, choice, reason_for(view, choice, facts, chance), facts, chance)


def _solved_without_habits(view: View) -> Choice:
    unread = without_habits(view)
    heads_up = HeadsUpHand.of(unread)
    assert heads_up
    return best_play(unread, heads_up).choice


def _folds_needed(view: View, total: int) -> float:
    """Return how often opponents must fold for a pure bluff to this total to break even."""
    risked = min(total, effective_stack(view)) - view.me.bet
    return risked / (risked + winnable_pot(view) - view.call_cost)


def _realised_equity(view: View, call_gain: float) -> float:
    """Return the equity that the value of a call implies, which allows for later betting."""
    return min(1.0, max(0.0, call_gain + view.call_cost) / winnable_pot(view))


def _first_in(view: View, choice: Choice, facts: AdviceFacts) -> tuple[Reason, AdviceFacts]:
    """Return the reason for advice in an unraised pot, and the facts with the edge added."""
    turn, kind = turns(view.table, view.seat)[-1], choice.action.kind
    if kind == "call" and not view.call_cost:
        return "free", facts
    if not view.coming:  # With board cards foreseen, no rule about kickers holds.
        facts = replace(facts, edge=_edge(view, turn))
    is_for_every_chip = view.table.price >= effective_stack(view)
    if is_for_every_chip or (turn.is_push_or_fold and kind != "call"):
        return "no-push" if kind == "fold" else "push", facts
    return _FIRST_IN[kind], facts


def _edge(view: View, turn: Turn) -> Edge:
    """Return where the advice changes, among the hands of the player's kind."""
    every_hand = plan(replace(view, cards=()), COACH)

    def kind_of(hand: StartingHand) -> str:
        at = combo_index(hand.cards())
        own = [replace(each, chance=each.chance[[at]]) for each in every_hand]
        action = likeliest(own).action
        return "all-in" if action.to >= effective_stack(view) else action.kind

    lowest, highest = edge_for(StartingHand.of(view.cards), cache(kind_of))
    edge, positions = Edge(lowest, highest, "other", turn.betting.limpers), view.table.positions
    if view.seat == positions.button:
        return replace(edge, seat="button")
    if view.seat in (positions.small_blind, positions.big_blind):
        is_big = view.seat == positions.big_blind
        return replace(edge, seat="big-blind" if is_big else "small-blind")
    is_cutoff = turn.position == CUTOFF and view.table.straddler is None
    return replace(edge, seat="cutoff") if is_cutoff else edge


def _with_charted_values(
    view: View, choice: Choice, choices: list[Choice], facts: AdviceFacts
) -> AdviceFacts:
    """Return the facts with the chart's values, none of which may exceed the advice's."""
    assert facts.bet and facts.call_gain is not None
    most, by_action = max(0.0, choice.gain), {each.action: each for each in choices}

    def worth(action: Action, estimated: float) -> float:
        if action == choice.action:
            return most
        return min(most, by_action[action].gain if action in by_action else estimated)

    call_gain = worth(CALL, facts.call_gain)
    others = [each for each in choices if each.action.kind != choice.action.kind]
    second = likeliest(others)
    is_as_good = most - second.gain <= _AS_GOOD * winnable_pot(view)
    return replace(
        facts,
        is_charted=True,
        is_tipped_by_position=False,
        worth=_realised_equity(view, call_gain),
        call_gain=call_gain,
        bet=replace(facts.bet, gain=worth(raise_to(facts.bet.total), facts.bet.gain)),
        also=second.action if second.chance[0] >= _OFTEN_CHARTED and is_as_good else None,
    )


def _best_raise(choice: Choice, choices: list[Choice]) -> Choice | None:
    """Return the advised choice if it is a raise, or else the most valuable raise."""
    raises = raises_in([choice]) or raises_in(choices)
    return most_valuable(raises) if raises else None


def _estimated_bet(view: View, total: int) -> Bet:
    value, all_fold, called = expected_values(view).raising_to(total)
    return Bet(total, float(value[0]), all_fold, _folds_needed(view, total), float(called[0]))


def _with_expected_values(
    view: View, choice: Choice, choices: list[Choice], facts: AdviceFacts
) -> AdviceFacts:
    expected, best = expected_values(view), _best_raise(choice, choices)
    bet = _estimated_bet(view, best.action.to) if best else None
    call_gain = float(expected.call_value()[0])
    if choice.action.kind != "raise" and is_settled_by_price(view) and not view.table.board:
        # In a crowd, the chance that is quoted is more exact than the one in the estimate.
        call_gain = max(call_gain, chance_of_winning(view) * winnable_pot(view) - view.call_cost)
    # The two values of ``acts_last`` can differ, because ``expected`` counts all-in players too.
    has_position_right = expected.acts_last == facts.acts_last
    if not view.table.board and any(view.table.seats[at].all_in for at in view.table.live):
        has_position_right = False  # Against an all-in, acting last after the flop is worth little.
    is_tipped = has_position_right and is_tipped_by_position(expected, choice)
    return replace(
        facts,
        is_tipped_by_position=is_tipped,
        worth=_realised_equity(view, call_gain),
        call_gain=call_gain,
        bet=bet,
    )
