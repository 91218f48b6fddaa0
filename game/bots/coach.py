"""The expert's play for a person's seat, with one true reason; and which decisions mattered."""

from functools import lru_cache

from game.bots.plan import Choice, winnable_pot
from game.bots.policy import likeliest, plan
from game.bots.reading import Reading
from game.bots.style import LEVELS
from game.bots.tuning import SHIPPED
from game.bots.weighing import winning_chance
from game.poker.actions import Action
from game.poker.decision import Advice, Decision, Reason
from game.poker.view import View

REVIEWED = 3  # how many decisions the review of a game covers
_EXPERT = LEVELS["expert"]
_WEIGHT_OF_STAKE = 0.15  # the share of its stake that a decision weighs even when it was right
_STRONG = 0.7  # a check with a better chance of winning than this is called a trap
_WORTH_A_TRY = 0.15  # a bet that takes the pot at once more often than this is called pressure


@lru_cache(maxsize=4)
def chance_of_winning(view: View) -> float:
    """The seat's chance at a showdown, against the ranges that the betting suggests."""
    reading = Reading.of(view, _EXPERT, SHIPPED)
    return float(winning_chance(view, reading, SHIPPED)[0])


def price_of_calling(view: View) -> float:
    return view.call_cost / winnable_pot(view)


@lru_cache(maxsize=4)
def _plan(view: View) -> list[Choice]:
    return plan(view, _EXPERT)


def advise(view: View) -> Advice:
    choice, chance, price = likeliest(_plan(view)), chance_of_winning(view), price_of_calling(view)
    reason: Reason
    if choice.value is None:  # nobody has raised, so the hand's rank and the position decided
        reason = "opening" if choice.action.kind == "raise" else "weak-start"
        if choice.action.kind == "call":
            reason = "cheap-start" if view.call_cost else "free"
    elif choice.action.kind == "raise":
        reason = "value" if chance > 0.5 else "pressure" if choice.folds > _WORTH_A_TRY else "crowd"
    elif choice.action.kind == "fold":
        reason = "too-dear" if chance < price else "to-come"
    elif view.call_cost:
        reason = "price" if chance >= price else "close-call"
    else:
        reason = "trap" if chance > _STRONG else "free"
    return Advice(choice.action, reason, chance, price, choice.folds, view.table.price)


def judge(view: View, action: Action) -> Decision:
    """A decision, weighed by its stake and its cost beside the advice, as shares of the stack."""
    advice = advise(view)

    def value(taken: Action) -> float | None:
        alike = [c for c in _plan(view) if c.action.kind == taken.kind]
        nearest = min(alike, key=lambda c: abs(c.action.to - taken.to), default=None)
        return None if nearest is None or nearest.value is None else float(nearest.value[0])

    stake = max(view.call_cost, action.to - view.me.bet, advice.action.to - view.me.bet)
    best, got = value(advice.action), value(action)
    if action.kind == advice.action.kind:
        cost = 0.0
    else:
        cost = _WEIGHT_OF_STAKE * stake if best is None or got is None else max(0.0, best - got)
    weight = (cost + _WEIGHT_OF_STAKE * stake) / (view.me.stack + view.me.bet + view.me.invested)
    return Decision(view.table.hand_number, view.cards, view.table.board, action, advice, weight)


def weightiest(decisions: tuple[Decision, ...]) -> tuple[Decision, ...]:
    """The decisions that weigh most, at most one from a hand, in the order they were made."""
    by_hand = {each.hand_number: each for each in sorted(decisions, key=lambda each: each.weight)}
    kept = sorted(by_hand.values(), key=lambda each: -each.weight)[:REVIEWED]
    return tuple(sorted(kept, key=lambda each: each.hand_number))
