"""How large the blinds are, and who posts them."""

from collections.abc import Sequence
from dataclasses import dataclass

_FIRST_SMALL_BLINDS = (10, 15, 25, 40, 60)
_STARTING_BIG_BLINDS = 50


@dataclass(frozen=True, slots=True)
class Stakes:
    small_blind: int
    big_blind: int
    ante: int = 0


@dataclass(frozen=True, slots=True)
class CashLimits:
    small_blind: int
    least: int  # chips to sit down with
    most: int
    is_one_buy_in: bool = False  # a person can neither top up nor buy again


@dataclass(frozen=True, slots=True)
class Schedule:
    """The stakes of one hand and the next stakes. Each count of hands includes the current one."""

    stakes: Stakes
    next_stakes: Stakes
    hands_to_rise: int = 0  # 0 when the blinds stay
    rebuy_hands: int = 0  # hands left after which a player may re-buy
    cash: CashLimits | None = None


def _small_blind(level: int) -> int:
    tens, step = divmod(level, len(_FIRST_SMALL_BLINDS))
    return _FIRST_SMALL_BLINDS[step] * int(10**tens)


def tournament_stakes(stack: int, level: int, antes: bool) -> Stakes:
    """Play starts at 10 and 20, or higher where the stack still holds 50 big blinds."""
    first = 0
    while 2 * _small_blind(first + 1) * _STARTING_BIG_BLINDS < stack:
        first += 1
    small = _small_blind(first + level)
    return Stakes(small, 2 * small, small // 5 if antes else 0)


@dataclass(frozen=True, slots=True)
class Positions:
    button: int
    small_blind: int  # an empty seat here posts nothing
    big_blind: int


def _neighbour(seat: int, stacks: Sequence[int], direction: int) -> int:
    count = len(stacks)
    around = ((seat + direction * step) % count for step in range(1, count + 1))
    return next(other for other in around if stacks[other])


def positions_for(big_blind: int, stacks: Sequence[int]) -> Positions:
    return _with_button(_neighbour(big_blind, stacks, -1), big_blind, stacks)


def next_positions(last: Positions, stacks: Sequence[int]) -> Positions:
    """The dead-button rule: the big blind always moves on by one player, and the rest follow it."""
    return _with_button(last.big_blind, _neighbour(last.big_blind, stacks, 1), stacks)


def _with_button(small_blind: int, big_blind: int, stacks: Sequence[int]) -> Positions:
    if sum(stack > 0 for stack in stacks) == 2:
        other = _neighbour(big_blind, stacks, 1)
        return Positions(other, other, big_blind)
    # A button due on an empty seat stays with the player before it, who acts last either way.
    return Positions(_neighbour(small_blind, stacks, -1), small_blind, big_blind)
