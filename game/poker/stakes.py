"""How much is at stake: the blinds, who posts them, and a tournament's prizes."""

from collections.abc import Sequence
from dataclasses import dataclass

_FIRST_SMALL_BLINDS = (10, 15, 25, 40, 60)
_STARTING_BIG_BLINDS = 50
LONGEST_BREAK = 60  # minutes

# Each pair is how many levels come before a break, and the break's length in minutes.
Breaks = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Stakes:
    small_blind: int
    big_blind: int
    ante: int = 0


def are_possible_stakes(stakes: Stakes) -> bool:
    return 0 < stakes.small_blind <= stakes.big_blind and stakes.ante >= 0


@dataclass(frozen=True, slots=True)
class CashLimits:
    small_blind: int
    least: int  # This is the minimum buy-in, and ``most`` is the maximum.
    most: int
    is_one_buy_in: bool = False  # If set, a person can neither top up nor re-buy.


@dataclass(frozen=True, slots=True)
class Schedule:
    """The current and next stakes. Each count of hands includes the current hand."""

    stakes: Stakes
    next_stakes: Stakes
    hands_to_rise: int = 0  # This is 0 if the blinds never rise.
    rebuy_hands: int = 0  # A player may re-buy after any of this many more hands.
    cash: CashLimits | None = None
    # Where the blinds go by the clock, these replace the counts of hands. Both are as of the deal.
    minutes_to_rise: int = 0
    rebuy_minutes: int = 0

    @property
    def allows_rebuys(self) -> bool:
        return bool(self.rebuy_hands or self.rebuy_minutes)


def _small_blind(level: int) -> int:
    tens, step = divmod(level, len(_FIRST_SMALL_BLINDS))
    return _FIRST_SMALL_BLINDS[step] * int(10**tens)


def tournament_stakes(stack: int, level: int, antes: bool) -> Stakes:
    """Return the stakes at a blind level, counted from 0.

    Level 0 is 10 and 20, or higher if the starting stack would still exceed 50 big blinds.
    """
    first = 0
    while 2 * _small_blind(first + 1) * _STARTING_BIG_BLINDS < stack:
        first += 1
    small = _small_blind(first + level)
    return Stakes(small, 2 * small, small // 5 if antes else 0)


@dataclass(frozen=True, slots=True)
class Positions:
    button: int
    small_blind: int  # If this seat is empty, nobody posts the small blind.
    big_blind: int


def _neighbour(seat: int, stacks: Sequence[int], direction: int) -> int:
    """Return the next seat with chips. ``direction`` is 1 for clockwise, or -1."""
    count = len(stacks)
    around = ((seat + direction * step) % count for step in range(1, count + 1))
    return next(other for other in around if stacks[other])


def straddler(positions: Positions, stacks: Sequence[int], stakes: Stakes) -> int | None:
    """Return the seat after the big blind, unless it is a blind or a straddle puts it all-in."""
    seat = _neighbour(positions.big_blind, stacks, 1)
    can_pay = stacks[seat] > 2 * stakes.big_blind + stakes.ante
    return seat if can_pay and seat != positions.small_blind else None


def positions_for(big_blind: int, stacks: Sequence[int]) -> Positions:
    return _with_button(_neighbour(big_blind, stacks, -1), big_blind, stacks)


def next_positions(last: Positions, stacks: Sequence[int]) -> Positions:
    """Return the next hand's positions, by the dead-button rule.

    The big blind always moves on by one player, and the small blind and button follow it.
    """
    return _with_button(last.big_blind, _neighbour(last.big_blind, stacks, 1), stacks)


def _with_button(small_blind: int, big_blind: int, stacks: Sequence[int]) -> Positions:
    if sum(stack > 0 for stack in stacks) == 2:
        other = _neighbour(big_blind, stacks, 1)
        return Positions(other, other, big_blind)
    # A button due on an empty seat stays with the player before it, who acts last either way.
    return Positions(_neighbour(small_blind, stacks, -1), small_blind, big_blind)


@dataclass(frozen=True, slots=True)
class Prizes:
    places: tuple[int, ...]  # for first, second and so on
    bounty: int = 0  # for each knockout

    def worth(self, stacks: Sequence[float], player: int) -> float:
        """Return a player's expected prize, by the independent chip model.

        ``stacks`` has an entry for everyone who began the hand. The remaining bounties are shared
        in proportion to chips, as first place is.
        """
        others = [stack for at, stack in enumerate(stacks) if at != player and stack > 0]
        if stacks[player] <= 0:
            return sum(self.places[len(others) : len(others) + 1])
        first, *rest = self.places
        return _expected(stacks[player], others, (first + self.bounty * len(others), *rest))


def _expected(mine: float, others: list[float], places: tuple[int, ...]) -> float:
    if not places:
        return 0.0
    later = (
        stack * _expected(mine, others[:at] + others[at + 1 :], places[1:])
        for at, stack in enumerate(others)
    )
    return (mine * places[0] + sum(later)) / (mine + sum(others))
