"""`champion` against a local best response, `expert` and some cheap tricks.

The tricks are bet sizes and lines that the solver never uses. The seeds were not used for tuning.
"""

from dataclasses import dataclass

from game.bots.arena import win_rate
from game.bots.baselines import BASELINES, Bot, honest
from game.bots.preflop.first_in import starting_rank
from game.bots.style import LEVELS, SOLVING
from game.histories.hand_file import each_hand
from game.poker.actions import CALL, FOLD, Action
from game.poker.events import Street
from game.poker.view import View
from game.shell.process_pool import play_all
from tools.benchmarks import likeness
from tools.benchmarks.best_response import responder
from tools.benchmarks.heads_up import Rival, among_experts, scripted, sitting, styled
from tools.benchmarks.mindless import bet


def overbettor(view: View) -> Action:
    """Bets three pots whenever it is checked to after the flop, and is otherwise honest."""
    return bet(view, 3) if view.table.board and not view.call_cost else honest(view)


def stabber(view: View) -> Action:
    """Bets a third of the pot at every chance."""
    return bet(view, 0.33) if view.table.board and not view.call_cost else honest(view)


def check_raiser(view: View) -> Action:
    """Raises every first bet on the flop."""
    table = view.table
    has_bet = any(act.seat == view.seat and act.street and act.paid for act in table.history)
    if len(table.board) == 3 and not has_bet:
        return bet(view, 0.8) if view.call_cost else CALL
    return honest(view)


def reraiser(view: View) -> Action:
    """Re-raises every small raise before the flop, and goes further only with the best tenth."""
    if view.table.board:
        return honest(view)
    if view.table.price <= 4 * view.table.stakes.big_blind:
        return bet(view, 1)
    return CALL if starting_rank(view) < 0.1 else FOLD


TRICKS: dict[str, Bot] = {
    each.__name__: each for each in (overbettor, stabber, check_raiser, reraiser)
}


SEED = 911
RESPONSES = {"response from the start": Street.PREFLOP, "response from the turn": Street.TURN}
SIX_SEATS = "five expert"
MATCHES = {  # the sittings, and the decks in each
    "expert": (2, 300),
    SIX_SEATS: (2, 600),
    "response from the start": (2, 200),
    "response from the turn": (1, 200),
    **dict.fromkeys([*BASELINES, *TRICKS], (1, 40)),
    **dict.fromkeys(["honest", "sizer"], (1, 100)),
    "nit": (2, 250),
}
_RECORDED_HANDS = 400


def _rival(name: str) -> Rival:
    if name in RESPONSES:
        return responder(SOLVING, RESPONSES[name])
    return styled(LEVELS[name]) if name in LEVELS else scripted((BASELINES | TRICKS)[name])


@dataclass(frozen=True, slots=True)
class Match:
    name: str
    seed: int
    decks: int

    def play(self) -> list[tuple[float, ...]]:
        champion = styled(SOLVING).player
        if self.name == SIX_SEATS:
            return [(each,) for each in among_experts(champion, 6, self.seed, self.decks)]
        return list(sitting(champion, _rival(self.name), self.seed, self.decks))


def against(name: str, sittings: int, decks: int) -> None:
    played = play_all([Match(name, SEED + number, decks) for number in range(sittings)])
    results = zip(*(deck for each in played for deck in each), strict=True)
    rates = ("{:.1f} ± {:.1f}".format(*win_rate(each)) for each in results)
    print(
        f"against {name}, {sittings * decks} decks: {', or scored plainly '.join(rates)}",
        flush=True,
    )


def agreement() -> None:
    if likeness.RECORDED.exists():
        held_out = likeness.halves(list(each_hand(likeness.RECORDED)))[1]
        likeness.agreement("champion", (88, 74), held_out[:_RECORDED_HANDS])


def report() -> None:
    for name, (sittings, decks) in MATCHES.items():
        against(name, sittings, decks)
    agreement()
