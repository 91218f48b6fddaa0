"""Odds, advice, the review, and what has been seen of each opponent, in plain words."""

from collections.abc import Sequence

from game.poker.actions import Action
from game.poker.decision import Advice, Decision
from game.poker.habits import Habits, Spot
from game.poker.view import View
from game.words.catalogue import Words, sentences
from game.words.naming import card_names, percent, player_name

_HANDS_TO_JUDGE = 8
_TRIES_TO_JUDGE = 5


def odds(words: Words, view: View, chance: float, outs: int, price: float) -> str:
    return sentences(
        [
            words("odds-chance", percent=percent(chance)),
            words("odds-outs", outs=outs) if len(view.table.board) in (3, 4) else "",
            words("odds-price", percent=percent(price)) if view.call_cost else "",
        ]
    )


def how_often(words: Words, chance: float) -> str:
    if chance < 0.03 or chance > 0.95:
        return words("often-never" if chance < 0.5 else "often-always")
    if chance < 0.42:
        return words("often-one-in", count=round(1 / chance))
    return words("often-half") if chance < 0.55 else words("often-in-ten", count=round(10 * chance))


def _action_name(words: Words, action: Action, advice: Advice) -> str:
    kind: str = action.kind
    if kind == "call" and not advice.price:
        kind = "check"
    elif kind == "raise" and not advice.standing_bet:
        kind = "bet"
    return words("advice-action", kind=kind, total=action.to)


def advice_line(words: Words, advice: Advice) -> str:
    reason = words(
        f"reason-{advice.reason}",
        often=how_often(words, advice.chance),
        price=percent(advice.price),
        folds=how_often(words, advice.folds),
    )
    return sentences([f"{_action_name(words, advice.action, advice)}: {reason}"])


def review(words: Words, decisions: Sequence[Decision]) -> list[str]:
    lines = []
    for each in decisions:
        key = "review-on-board" if each.board else "review-before-flop"
        cards, board = card_names(words, each.cards), card_names(words, each.board)
        agreed = each.action.kind == each.advice.action.kind
        parts = [
            words(key, number=each.hand_number, cards=cards, board=board),
            words("review-choice", action=_action_name(words, each.action, each.advice)),
            words("review-agrees" if agreed else "review-differs"),
            advice_line(words, each.advice),
        ]
        lines.append(sentences(parts))
    return lines


def _after_flop(habits: Habits, early: Spot, late: Spot) -> list[int]:
    return [a + b for a, b in zip(habits.counts[early], habits.counts[late], strict=True)]


def _traits(habits: Habits, players: int) -> list[str]:
    usual = 0.14 + 1 / players  # the share of hands worth playing is higher at a small table
    share = habits.entered / habits.hands
    traits = ["loose" if share > 1.35 * usual else "tight" if share < 0.65 * usual else "steady"]
    _, checks, bets = _after_flop(habits, Spot.MAY_BET, Spot.MAY_BET_LATE)
    if checks + bets >= _TRIES_TO_JUDGE and not 0.2 <= bets / (checks + bets) <= 0.5:
        traits.append("bets" if bets > checks else "checks")
    faced = _after_flop(habits, Spot.FACING_BET, Spot.FACING_BET_LATE)
    if sum(faced) >= _TRIES_TO_JUDGE and not 0.28 <= faced[0] / sum(faced) <= 0.58:
        traits.append("folds" if 2 * faced[0] > sum(faced) else "calls")
    return traits


def opponents(words: Words, view: View) -> str:
    """Describe each opponent's habits, beginning with those still in the hand."""
    table, parts = view.table, []
    others = sorted(
        (seat for seat in table.order if not view.is_mine(seat)),
        key=lambda seat: (not table.seats[seat].live, seat),
    )
    for seat in others:
        habits = table.seats[seat].habits
        if habits.hands >= _HANDS_TO_JUDGE:
            traits = [words(f"trait-{trait}") for trait in _traits(habits, len(table.order))]
            name, seen = player_name(words, view, seat), words.join(traits)
            parts.append(
                words(
                    "opponent-read",
                    name=name,
                    traits=seen,
                    entered=habits.entered,
                    hands=habits.hands,
                )
            )
    return sentences(parts) or words("opponents-unknown", hands=_HANDS_TO_JUDGE)
