"""Main pot, side pots, and sharing a pot out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pot:
    amount: int
    eligible: tuple[int, ...]


def build_pots(
    invested: Sequence[int], live: Sequence[int], all_in: Collection[int], dead: int = 0
) -> tuple[Pot, ...]:
    """Split what each seat has put in at every all-in. ``dead`` chips join the main pot."""
    most = max(invested)
    pots = []
    floor = 0
    for cap in sorted({invested[seat] for seat in all_in} | {most}):
        amount = dead + sum(min(chips, cap) - floor for chips in invested if chips > floor)
        if amount:
            eligible = tuple(seat for seat in live if seat not in all_in or invested[seat] >= cap)
            pots.append(Pot(amount, eligible))
        floor, dead = cap, 0
    return tuple(pots)


def share_out(amount: int, winners: Sequence[int]) -> tuple[tuple[int, int], ...]:
    """Split a pot into (seat, chips) pairs. Odd chips go one each to the earliest winners."""
    share, odd = divmod(amount, len(winners))
    return tuple((seat, share + (place < odd)) for place, seat in enumerate(winners))
