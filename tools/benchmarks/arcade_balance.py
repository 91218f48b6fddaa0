"""How often each way of playing wins a run, as ``earshot arcade --bot`` measures it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from game.arcade.feats import is_weak_start

from game.api import CALL, FOLD, Action, View
from game.arcade.bot import ArcadeBot, Trial
from game.arcade.progression import GRADES, hands_of, has_won
from game.arcade.referee import ArcadeReferee
from game.arcade.run import Run
from game.poker.view import TableEvent
from game.shell.arcade import share_interval, summary, trials
from game.shell.process_pool import play_all
from tools.benchmarks import mindless

BETS = {"goes all-in": 1000.0, "bets just under two pots": 1.9}  # The sizes are in pots.


class _RuleOfThumbPilot(ArcadeBot):
    """A player who ignores the board.

    It folds weak starting hands, except in a table's last hand, and bets everything else.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name, self._decide)
        self._is_last_hand = False

    def play_hand(self, referee: ArcadeReferee) -> Iterator[list[TableEvent]]:
        self._is_last_hand = referee.run.hands_played == hands_of(referee.run) - 1
        return super().play_hand(referee)

    def _decide(self, view: View) -> Action:
        if is_weak_start(view.cards) and not self._is_last_hand:
            return FOLD if view.call_cost else CALL
        return mindless.bet(view, BETS[self.name])


@dataclass(frozen=True, slots=True)
class RuleOfThumbTrial:
    """A trial whose ``bot`` is one of ``BETS``."""

    trial: Trial

    def play(self) -> list[Run]:
        pilot = _RuleOfThumbPilot(self.trial.bot)
        return [pilot.play_run(self.trial.first_record(number)) for number in self.trial.numbers]


SEED = 20_270_111  # This seed was never used for tuning.
_RUNS = 300


def _play(bot: str, grade: int = 1, count: int = _RUNS) -> list[Run]:
    return [run for part in play_all(trials(bot, count, grade, SEED)) for run in part]


def _share(hits: int, tries: int) -> str:
    low, high = share_interval(hits, tries)
    return f"{hits / tries:.1%} ({low:.1%} to {high:.1%})"


def _print(name: str, runs: list[Run], goal: str) -> None:
    figures, won = summary(runs), _share(sum(map(has_won, runs)), len(runs))
    rest = f"{figures['tables']} tables, median score {figures['median_score']}"
    print(f"{name}, {len(runs)} runs: won {won}, {rest} (goal {goal})", flush=True)


def report() -> None:
    for grade in GRADES:
        goal = "20 to 60%" if grade == 1 else "below the last"
        _print(f"expert, grade {grade}", _play("expert", grade), goal)
    easy = _play("easy")
    _print("easy", easy, "none")
    print(f"easy clears the first table in {_share(sum(r.cleared > 0 for r in easy), len(easy))}")
    for name in mindless.NAMES:
        _print(name.rpartition(":")[2], _play(name), "5% at most")
    for name, grade in product(BETS, (1, 4)):
        parts = play_all([RuleOfThumbTrial(each) for each in trials(name, _RUNS // 2, grade, SEED)])
        _print(f"{name}, grade {grade}", [run for part in parts for run in part], "none")
