"""The coach: the odds of a person's hand, and the best known play with its reason."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from game.bots.champion import solving
from game.bots.champion.advice import best_play, gain, wins_if_called
from game.bots.champion.heads_up import HeadsUpHand
from game.bots.choices import (
    Choice,
    effective_stack,
    leaves_tiny_stack,
    pot_odds,
    pots_at_stake,
    winnable_pot,
)
from game.bots.expected_value import (
    ExpectedValues,
    acts_last,
    main_opponents,
    share_of_pots,
    winning_chance,
)
from game.bots.hand_reading import HandReading
from game.bots.opponent_model import REPUTATIONS, with_reputation, without_habits
from game.bots.policy import is_in_table, likeliest, plan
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
from game.odds.combos import Weights, combo_index, without
from game.odds.range_equity import outs_against
from game.odds.starting_hands import StartingHand, edge_for
from game.poker.actions import CALL, FOLD, Action, raise_to
from game.poker.advice import Advice, AdviceFacts, Bet, Edge, Odds, Read, Reason
from game.poker.habits import Spot, is_aggressive
from game.poker.view import View

_FIRST_IN: dict[str, Reason] = {"raise": "opening", "call": "cheap-start", "fold": "weak-start"}
_OFTEN = 0.25  # Another play that the solved table makes this often is right too.
_GREAT = 0.75  # a chance of winning
_NOISE_OF_POT = 0.03  # A bet that is worth less than a check by this share of the pot is as good.


def coach_view(view: View, level: str) -> View:
    """Return the view with the level's reputation, and opponents' known cards out of the deck."""
    others = (at for at in view.table.order if at != view.seat)
    gone = {card for at in others for card in view.cards_known(at)}.union(view.deck.gone)
    return replace(with_reputation(view, level), deck=replace(view.deck, gone=tuple(sorted(gone))))


@lru_cache(maxsize=4)
def _reading(view: View) -> HandReading:
    return HandReading.of(view, COACH, SHIPPED)


@lru_cache(maxsize=4)
def chance_of_winning(seen: View, level: str = "") -> float:
    """Return the seat's equity against the ranges that the betting suggests."""
    view = coach_view(seen, level)
    reading = _reading(view)
    return float(share_of_pots(view, reading, SHIPPED, _opponents_to_beat(view, reading))[0])


@lru_cache(maxsize=4)
def chance_against_the_field(view: View) -> float:
    """Return the equity in the main pot. Until somebody enters, it is against every opponent."""
    reading = HandReading.of(view, EXPERT, SHIPPED)
    against = _with_big_blind(view, reading, main_opponents(view, reading))
    return float(winning_chance(view, reading, SHIPPED, against)[0])


def _opponents_to_beat(view: View, reading: HandReading) -> list[int]:
    """Return the opponents whose chips are in the pot, so that equity and pot odds compare.

    Before the flop those who have yet to enter are left out, since most of them will fold.
    """
    table, against = view.table, main_opponents(view, reading)
    if reading.spot is not Spot.UNRAISED:
        return against
    are_in = [at for at in against if at in reading.involved or table.seats[at].all_in]
    return _with_big_blind(view, reading, are_in) or against


def _with_big_blind(view: View, reading: HandReading, against: list[int]) -> list[int]:
    """Add the big blind to the opponents while nobody has raised, since it can stay in for free."""
    big_blind = view.table.last_blind
    is_in_free = reading.spot is Spot.UNRAISED and big_blind in view.table.live
    if is_in_free and big_blind not in (view.seat, *against):
        return [*against, big_blind]
    return against


def opponent_ranges(seen: View, level: str, advice: Advice | None) -> dict[int, Weights]:
    """Return the range that the coach gives each opponent, by seat.

    Any ``advice`` must be for this same view. If it came from the solver, so does the range.
    """
    is_solved = advice and advice.grounds and advice.grounds.is_solved
    if is_solved and (heads_up := HeadsUpHand.of(seen)):
        other = 1 - heads_up.me
        ranges = {heads_up.start.seats[other]: solving.solved(heads_up).ranges[other]}
    else:
        ranges = _reading(coach_view(seen, level)).ranges
    return {seat: weights * without(seen.cards) for seat, weights in ranges.items()}


@lru_cache(maxsize=4)
def odds(seen: View, level: str = "", advice: Advice | None = None) -> Odds:
    """Return the equity, the pot odds and the outs. Any ``advice`` must be for this same view."""
    view, by_seat = coach_view(seen, level), opponent_ranges(seen, level, advice)
    against = _opponents_to_beat(view, _reading(view))
    ranges = [by_seat[at] for at in against]
    return Odds(
        chance=advice.chance if advice else chance_of_winning(seen, level),
        price=pot_odds(view),
        rivals=len(against),
        has_side_pot=len(pots_at_stake(view, against)) > 1,
        outs=outs_against(view.cards, view.known_board, view.table.rules, ranges, view.deck.gone),
    )


@lru_cache(maxsize=4)
def advise(seen: View, level: str = "") -> Advice:
    """Return the best known play. ``level`` is that of the bots at the table, if it is known."""
    heads_up = heads_up_to_solve(seen, level)
    if not heads_up:
        return estimate(seen, level)
    return _with_last_chips(coach_view(seen, level), _solved_advice(seen, heads_up))


def estimate(seen: View, level: str = "") -> Advice:
    """Return what `expert` would do, without using the solver."""
    view = coach_view(seen, level)
    reading, chance = _reading(view), chance_of_winning(seen, level)
    expected, read = ExpectedValues(view, reading, COACH, SHIPPED), None
    is_only_odds = reading.spot is Spot.UNRAISED and _is_call_or_fold(view)
    choices = expected.choices() if is_only_odds else plan(view, COACH)
    choice = _call_if_odds_suffice(view, likeliest(choices), choices, chance)
    if reading.spot is not Spot.UNRAISED and is_in_table(view):
        choice = _raise_in_place_of_a_trap(view, choice, choices, chance)
    if not is_only_odds:
        read = deciding_habit(seen, view, reading, choice, COACH)
    grounds = _basic_grounds(view, _opponents_to_beat(view, reading), read)
    if reading.spot is Spot.UNRAISED and not is_only_odds:
        reason, grounds = _first_in(view, choice, grounds)
    else:
        grounds = _with_expected_values(view, expected, choice, choices, grounds)
        if is_in_table(view) and not is_only_odds:
            grounds = _with_solved_values(view, choice, choices, grounds)
        reason = reason_for(view, choice, grounds, chance)
    return _with_last_chips(view, _advice(view, choice, reason, grounds, chance))


def _with_last_chips(view: View, advice: Advice) -> Advice:
    """Return an all-in in place of a call or a check that would keep back a tiny stack.

    A hand that is giving up still checks, since it would only lose those chips.
    """
    options, grounds = view.options, advice.grounds
    assert options and grounds
    can_go_all_in = options.can_raise and options.max_raise_to == options.all_in_to
    if not (advice.action == CALL and can_go_all_in and leaves_tiny_stack(view, view.call_cost)):
        return advice
    total, expected = options.all_in_to, ExpectedValues(view, _reading(view), COACH, SHIPPED)
    raised, call_gain = expected.raising_to(total), float(expected.call_value()[0])
    if not view.call_cost:
        pot, stack = winnable_pot(view), view.me.stack
        would_call_a_bet = advice.chance >= stack / (pot + 2 * stack)
        if not would_call_a_bet or call_gain - float(raised.value[0]) > _NOISE_OF_POT * pot:
            return advice
    # The last chips would go in anyway, so the all-in is worth at least as much as waiting.
    call_gain = call_gain if grounds.call_gain is None else grounds.call_gain
    worth = max(call_gain, float(raised.value[0])) if not grounds.is_solved else call_gain
    bet = Bet(total, worth, raised.all_fold, _folds_needed(view, total), float(raised.called[0]))
    grounds = replace(
        grounds, bet=bet, call_gain=call_gain, also=None, read=None, is_tipped_by_position=False
    )
    choice = Choice(raise_to(total), np.ones(1, np.float32), folds=raised.all_fold)
    is_for_value = reason_for(view, choice, grounds, advice.chance) == "value"
    return _advice(view, choice, "value" if is_for_value else "crowd", grounds, advice.chance)


def _raise_in_place_of_a_trap(
    view: View, choice: Choice, choices: list[Choice], chance: float
) -> Choice:
    """Return a raise for a great hand if it is as good as a call, since it is the better habit."""
    raises = [each for each in choices if each.action.kind == "raise"]
    if choice.action != CALL or chance < _GREAT or not raises:
        return choice
    best = max(raises, key=gain)
    return best if gain(choice) - gain(best) <= _NOISE_OF_POT * winnable_pot(view) else choice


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
    is it used where the solved table answers, so that the coach agrees with the charts.
    """
    return None if level in REPUTATIONS or is_in_table(view) else HeadsUpHand.of(view)


def _basic_grounds(view: View, against: list[int], read: Read | None) -> AdviceFacts:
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
    view: View, choice: Choice, reason: Reason, grounds: AdviceFacts, chance: float
) -> Advice:
    grounds = replace(grounds, caveat=caveat_for(view, choice, reason, grounds, chance))
    price = pot_odds(view)
    can_all_fold = not any(view.table.seats[at].all_in for at in view.table.live)
    folds = choice.folds if can_all_fold else 0.0
    return Advice(choice.action, reason, chance, price, folds, view.table.price, grounds)


def _solved_advice(view: View, heads_up: HeadsUpHand) -> Advice:
    choice, also, choices, chance = best_play(view, heads_up)
    choice = _call_if_odds_suffice(view, choice, choices, chance)
    also = None if also == choice.action else also
    reading, read = HandReading.of(view, EXPERT, SHIPPED), None
    if any(map(any, heads_up.biases.chances)):
        read = deciding_habit(view, view, reading, choice, SOLVING)
    if read and _solved_without_habits(view).action.kind == choice.action.kind:
        read = None
    grounds = _basic_grounds(view, [heads_up.start.seats[1 - heads_up.me]], read)
    bet, call_gain = None, next((gain(each) for each in choices if each.action == CALL), 0.0)
    if raises := [each for each in choices if each.action.kind == "raise"]:
        best = choice if choice.action.kind == "raise" else max(raises, key=gain)
        called = wins_if_called(view, heads_up, best.action)
        bet = Bet(
            best.action.to, gain(best), best.folds, _folds_needed(view, best.action.to), called
        )
    grounds = replace(
        grounds,
        is_solved=True,
        also=also,
        worth=_realised_equity(view, call_gain),
        call_gain=call_gain,
        bet=bet,
    )
    return _advice(view, choice, reason_for(view, choice, grounds, chance), grounds, chance)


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


def _first_in(view: View, choice: Choice, grounds: AdviceFacts) -> tuple[Reason, AdviceFacts]:
    """Return the reason for advice in an unraised pot, and the grounds with the edge added."""
    turn, kind = turns(view.table, view.seat)[-1], choice.action.kind
    if kind == "call" and not view.call_cost:
        return "free", grounds
    if not view.coming:  # With board cards foreseen, no rule about kickers holds.
        grounds = replace(grounds, edge=_edge(view, turn))
    is_for_every_chip = view.table.price >= effective_stack(view)
    if is_for_every_chip or (turn.is_push_or_fold and kind != "call"):
        return "no-push" if kind == "fold" else "push", grounds
    return _FIRST_IN[kind], grounds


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


def _with_solved_values(
    view: View, choice: Choice, choices: list[Choice], grounds: AdviceFacts
) -> AdviceFacts:
    """Return the grounds with the table's values, none of which may exceed the advice's."""
    assert grounds.bet and grounds.call_gain is not None
    most, by_action = max(0.0, gain(choice)), {each.action: each for each in choices}

    def worth(action: Action, estimated: float) -> float:
        if action == choice.action:
            return most
        return min(most, gain(by_action[action]) if action in by_action else estimated)

    call_gain = worth(CALL, grounds.call_gain)
    others = [each for each in choices if each.action.kind != choice.action.kind]
    second = likeliest(others)
    is_as_good = most - gain(second) <= _NOISE_OF_POT * winnable_pot(view)
    return replace(
        grounds,
        is_from_table=True,
        is_tipped_by_position=False,
        worth=_realised_equity(view, call_gain),
        call_gain=call_gain,
        bet=replace(grounds.bet, gain=worth(raise_to(grounds.bet.total), grounds.bet.gain)),
        also=second.action if second.chance[0] >= _OFTEN and is_as_good else None,
    )


def _with_expected_values(
    view: View,
    expected: ExpectedValues,
    choice: Choice,
    choices: list[Choice],
    grounds: AdviceFacts,
) -> AdviceFacts:
    raises = [each for each in choices if each.action.kind == "raise"]
    bet = None
    if raises:
        total = (choice if choice.action.kind == "raise" else max(raises, key=gain)).action.to
        raised = expected.raising_to(total)
        needs = _folds_needed(view, total)
        bet = Bet(total, float(raised.value[0]), raised.all_fold, needs, float(raised.called[0]))
    call_gain = float(expected.call_value()[0])
    # The two values of ``acts_last`` can differ, because ``expected`` counts all-in players too.
    has_position_right = expected.acts_last == grounds.acts_last
    if not view.table.board and any(view.table.seats[at].all_in for at in view.table.live):
        has_position_right = False  # Against an all-in, acting last after the flop is worth little.
    is_tipped = has_position_right and is_tipped_by_position(expected, choice)
    return replace(
        grounds,
        is_tipped_by_position=is_tipped,
        worth=_realised_equity(view, call_gain),
        call_gain=call_gain,
        bet=bet,
    )
