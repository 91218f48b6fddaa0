"""How long a hand takes and how many words are spoken, by ear and by eye, on the simulated clock.

The player answers as soon as the game allows it, and by ear has first heard the price.
"""

import random
import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, quantiles

from game.base.clock import STEP
from game.poker.actions import CALL, FOLD
from game.storage.profiles import Profile
from game.ui.addons.teaching import HANDS_TO_LEARN_THE_KEYS
from tests.rigs.rig import Rig, is_ready

_WORD = re.compile(r"\S*\w\S*")
_SEATS, _MOST_HANDS = 6, 8


@dataclass(slots=True)
class Tally:
    hands: int = 0
    seconds: float = 0.0
    words: int = 0
    after_folds: list[float] = field(default_factory=list)  # Each lasts until the next hand.


def measure(play_by: str, games: int, folds: float) -> Tally:
    """Play the first six-seat hands of some games. ``folds`` is how often a price is refused."""
    tally = Tally()
    for seed in range(games):
        with tempfile.TemporaryDirectory() as home:
            rig = Rig(Path(home), seed=seed, spoken=True, play_by=play_by)
            rig.files.profiles.keep(Profile("", hands=HANDS_TO_LEARN_THE_KEYS))
            rig.games.start_quick()
            _play(rig, tally, random.Random(seed), folds)
    return tally


def _play(rig: Rig, tally: Tally, rng: random.Random, folds: float) -> None:
    table, clock = rig.table, rig.ui.clock
    rig.run_until(lambda: table.hand_number)
    for number in range(1, _MOST_HANDS + 1):
        started_at, first_line, folded_at = clock.now, len(rig.said), None
        while table.hand_number == number:
            if table.turn and is_ready(table) and (rig.settings.by_eye or rig.narrator.is_idle):
                gives_up = table.turn.options.call_cost and rng.random() < folds
                folded_at = clock.now if gives_up else None
                table.act(table.view.seat, FOLD if gives_up else CALL)
            rig.app.update(STEP)
        tally.hands += 1
        tally.seconds += clock.now - started_at
        tally.words += sum(len(_WORD.findall(line)) for line in rig.said[first_line:])
        if folded_at is not None:
            tally.after_folds.append(clock.now - folded_at)
        if table.hand_number != number + 1 or len(table.view.table.order) < _SEATS:
            return


def report(games: int = 12) -> None:
    for player, folds in (("always calls", 0.0), ("folds to half of the prices", 0.5)):
        ear, eye = measure("ear", games, folds), measure("eye", games, folds)
        print(f"A player who {player}, {eye.hands} hands:")
        print(
            f"  seconds a hand: {ear.seconds / ear.hands:.1f} by ear, "
            f"{eye.seconds / eye.hands:.1f} by eye, "
            f"ratio {eye.seconds / ear.seconds:.2f} (goal 0.50)"
        )
        print(
            f"  words a hand: {ear.words / ear.hands:.1f} by ear, "
            f"{eye.words / eye.hands:.1f} by eye, ratio {eye.words / ear.words:.2f} (goal 0.33)"
        )
        if eye.after_folds:
            print(
                f"  seconds from a fold to the next hand: {mean(ear.after_folds):.1f} by ear, "
                f"{mean(eye.after_folds):.1f} by eye (goal about 3), "
                f"and 9 in 10 under {quantiles(eye.after_folds, n=10)[-1]:.1f}"
            )
