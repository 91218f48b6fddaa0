"""The chips that a seat can win or lose at one decision, and the price of a call."""

from game.poker.pots import build_pots
from game.poker.view import View


def effective_stack(view: View) -> int:
    """Return the most that this seat could bet in this round and have matched."""
    seats = view.table.seats
    others = (seats[seat].stack + seats[seat].bet for seat in view.table.live if seat != view.seat)
    return min(view.me.stack + view.me.bet, max(others))


def pots_at_stake(view: View, against: list[int]) -> list[tuple[int, list[int]]]:
    """Return the chips in each pot after a call, with the opponents who contest it."""
    seats = view.table.seats
    staked = [seat.invested + seat.bet for seat in seats]
    staked[view.seat] += view.call_cost
    mine = staked[view.seat]
    all_in = [at for at in against if seats[at].all_in and staked[at] < mine]
    dead = view.table.total_pot + view.call_cost - sum(staked)
    pots = build_pots([min(chips, mine) for chips in staked], against, all_in, dead)
    return [(pot.amount, list(pot.eligible)) for pot in pots if pot.eligible]


def winnable_pot(view: View) -> int:
    """Return the pot after a call, less any chips that this seat is too short to win."""
    mine = view.me.invested + view.me.bet + view.call_cost
    beyond = sum(max(0, seat.invested + seat.bet - mine) for seat in view.table.seats)
    return view.table.total_pot + view.call_cost - beyond


def pot_odds(view: View) -> float:
    """Return the cost of a call as a share of the pot that it could win."""
    return view.call_cost / winnable_pot(view)
