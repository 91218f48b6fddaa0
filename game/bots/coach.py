"""The expert's play for a person's seat, with the reason that decided it."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.bots.deciding_facts import deciding_read, is_tipped_by_position
from game.bots.first_in import is_push_or_fold, starting_rank
from game.bots.plan import Choice, effective_stack, winnable_pot
from game.bots.policy import likeliest, plan
from game.bots.reading import Reading
from game.bots.reputation import with_reputation
from game.bots.style import EXPERT
from game.bots.tuning import SHIPPED
from game.bots.weighing import Weighing, acts_last, rivals, winning_chance
from game.odds.holdings import holding_of
from game.poker.decision import Advice, Bet, Caveat, Grounds, Reason
from game.poker.habits import Spot
from game.poker.view import View

_STRONG = 0.7  # a check with a better chance of winning than this is called a trap
_LIKELY = 0.5
_WORTH_A_TRY = 0.1  # a bet that takes the pot at once less often than this is no bluff
_WORTH_SHOWING = 0.3  # a pair with a better chance than this is glad of a cheap showdown


@lru_cache(maxsize=4)
def chance_of_winning(view: View, level: str = "") -> float:
    """The seat's chance at a showdown, against the ranges that the betting suggests."""
    view = with_reputation(view, level)
    reading = Reading.of(view, EXPERT, SHIPPED)
    return float(winning_chance(view, reading, SHIPPED, _to_beat(view, reading))[0])


def _to_beat(view: View, reading: Reading) -> list[int]:
    """While nobody has raised, the big blind is in for nothing, and counts with the rivals."""
    against, big_blind = rivals(view, reading), view.table.positions.big_blind
    is_in_free = reading.spot is Spot.UNRAISED and big_blind in view.table.live
    return against + [big_blind] * (is_in_free and big_blind not in (view.seat, *against))


def price_of_calling(view: View) -> float:
    return view.call_cost / winnable_pot(view)


@lru_cache(maxsize=4)
def advise(seen: View, level: str = "") -> Advice:
    """``level`` is that of the bots at the table, where it is known."""
    view = with_reputation(seen, level)
    choices, reading = plan(view, EXPERT), Reading.of(view, EXPERT, SHIPPED)
    choice, against = likeliest(choices), _to_beat(view, reading)
    grounds = Grounds(
        rivals=len(against),
        behind=len(view.table.waiting) - 1,
        acts_last=acts_last(view, against),
        big_blinds=round(effective_stack(view) / view.table.stakes.big_blind),
        all_in_to=view.me.stack + view.me.bet,
        call_cost=view.call_cost,
        read=deciding_read(seen, view, reading, choice),
    )
    if choice.value is None:  # nobody has raised, so the hand's rank and the position decide
        reason, grounds = _first_in(view, choice, grounds)
    else:
        grounds = _weighed(view, Weighing(view, reading, EXPERT, SHIPPED), choice, choices, grounds)
        reason = _reason(view, choice, grounds)
    chance, price = chance_of_winning(view), price_of_calling(view)
    grounds = replace(grounds, caveat=_caveat(view, choice, reason, grounds))
    return Advice(choice.action, reason, chance, price, choice.folds, view.table.price, grounds)


def _first_in(view: View, choice: Choice, grounds: Grounds) -> tuple[Reason, Grounds]:
    every_hand = plan(replace(view, cards=()), EXPERT)
    picked = np.argmax([each.chance for each in every_hand], axis=0)
    kinds = np.array([each.action.kind for each in every_hand])[picked]
    kind = choice.action.kind
    share = float(np.mean(kinds == "raise" if kind == "raise" else kinds != "fold"))
    grounds = replace(grounds, rank=starting_rank(view), share=share)
    if kind == "call" and not view.call_cost:
        return "free", grounds
    if is_push_or_fold(view, SHIPPED):
        return "no-push" if kind == "fold" else "push", grounds
    return (
        "opening" if kind == "raise" else "cheap-start" if kind == "call" else "weak-start",
        grounds,
    )


def _weighed(
    view: View, weighing: Weighing, choice: Choice, choices: list[Choice], grounds: Grounds
) -> Grounds:
    raises = [each for each in choices if each.action.kind == "raise"]
    bet = None
    if raises:
        total = (choice if choice.action.kind == "raise" else _most_valuable(raises)).action.to
        raised = weighing.raising_to(total)
        risked = min(total, effective_stack(view)) - view.me.bet
        needs = risked / (risked + winnable_pot(view) - view.call_cost)
        bet = Bet(total, float(raised.value[0]), raised.all_fold, needs, float(raised.called[0]))
    call_gain = float(weighing.call_value()[0])
    return replace(
        grounds,
        is_tipped_by_position=is_tipped_by_position(weighing, choice),
        worth=min(1.0, (call_gain + view.call_cost) / winnable_pot(view)),
        call_gain=call_gain,
        bet=bet,
    )


def _most_valuable(raises: list[Choice]) -> Choice:
    return max(raises, key=lambda each: 0.0 if each.value is None else float(each.value[0]))


def _reason(view: View, choice: Choice, grounds: Grounds) -> Reason:
    chance, pays = chance_of_winning(view), chance_of_winning(view) >= price_of_calling(view)
    if choice.action.kind == "raise":
        assert grounds.bet
        return _reason_to_bet(view, grounds.bet)
    if choice.action.kind == "fold":
        return "to-come" if pays else "too-dear"
    if view.call_cost:
        return "price" if pays else "close-call"
    holding, bet = holding_of(view.cards, view.table.board), grounds.bet
    if bet and chance > _STRONG and bet.called > _LIKELY:
        return "trap"
    has_pair = holding.is_made
    if bet and has_pair and chance > _WORTH_SHOWING and bet.called < _LIKELY:
        return "showdown-value"
    if holding.is_drawing:
        return "free-card"
    return (
        "no-bluff"
        if bet and not has_pair and chance < _WORTH_SHOWING and bet.folds < bet.needs
        else "free"
    )


def _reason_to_bet(view: View, bet: Bet) -> Reason:
    chance = chance_of_winning(view)
    holding = holding_of(view.cards, view.table.board)
    is_only_drawing = holding.is_drawing and not holding.is_made
    if bet.called > _LIKELY and not is_only_drawing:
        return "value"
    if bet.folds < _WORTH_A_TRY:
        return "crowd"
    if is_only_drawing or (holding.is_drawing and chance <= _LIKELY):
        return "semi-bluff"
    return "ahead" if chance > _LIKELY else "pressure"


def _caveat(view: View, choice: Choice, reason: Reason, grounds: Grounds) -> Caveat | None:
    pays = chance_of_winning(view) >= price_of_calling(view)
    if choice.action.kind == "fold" and pays:
        if reason == "no-push":
            return "short"
        if len(view.table.live) - 1 > grounds.rivals and not grounds.is_tipped_by_position:
            return "behind"
        is_position = grounds.is_tipped_by_position or choice.value is None
        return "position" if is_position and not grounds.acts_last else "to-come"
    if choice.action.kind == "call" and not pays:
        if view.table.board:
            return "bluffs"
        counts_those_behind = grounds.behind and grounds.rivals == len(view.table.live) - 1
        return "folders" if choice.value is None and counts_those_behind else "implied"
    return None
