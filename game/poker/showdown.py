"""Who wins each pot."""

from collections.abc import Mapping, Sequence

from game.poker.actions import IllegalActionError, Rule
from game.poker.cards import Cards
from game.poker.events import PotWon
from game.poker.pots import Pot, share_out
from game.poker.ranking import best_hand, deciding_kicker, strength


def award_pots(
    pots: Sequence[Pot], board: Cards, shown: Mapping[int, Cards], mucked: Sequence[int]
) -> list[PotWon]:
    """The awards in the order a dealer pays them: last side pot first."""
    contested = any(len(pot.eligible) > 1 for pot in pots)
    strengths = {seat: strength(board + hole) for seat, hole in shown.items() if contested}
    awards = []
    for index, pot in reversed(list(enumerate(pots))):
        ranked = {seat: strengths[seat] for seat in pot.eligible if seat in strengths}
        hand = kicker = None
        if len(pot.eligible) > 1 and ranked:
            best = max(ranked.values())
            winners = [seat for seat, value in ranked.items() if value == best]
            hand = best_hand(board + shown[winners[0]])
            if beaten := [value for value in ranked.values() if value < best]:
                kicker = deciding_kicker(best, max(beaten))
        else:
            winners = [_last_claimant(pot, mucked)]
        shares = share_out(pot.amount, winners)
        awards.append(PotWon(index, len(pots), shares, pot.eligible, hand, kicker))
    return awards


def _last_claimant(pot: Pot, mucked: Sequence[int]) -> int:
    holding = [seat for seat in pot.eligible if seat not in mucked]
    if len(holding) > 1:
        raise IllegalActionError(Rule.NO_HAND_KNOWN)
    return holding[0] if holding else max(pot.eligible, key=mucked.index)


def is_beaten(
    seat: int, hole: Cards, pots: Sequence[Pot], board: Cards, shown: Mapping[int, Cards]
) -> bool:
    """Whether hands already face up beat this one in every pot that it could win."""
    mine = strength(board + hole)
    better = {other for other, cards in shown.items() if strength(board + cards) > mine}
    return all(better.intersection(pot.eligible) for pot in pots if seat in pot.eligible)


def leaders(board: Cards, shown: Mapping[int, Cards]) -> tuple[int, ...]:
    """The seats whose face-up hands are best so far."""
    strengths = {seat: strength(board + hole) for seat, hole in shown.items()}
    best = max(strengths.values())
    return tuple(seat for seat, value in strengths.items() if value == best)
