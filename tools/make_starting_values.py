"""Solves heads-up hands from the deal to the river, for assets/starting-values.npz.

It is seeded, and takes about a minute. ``game/solver/starting_values.py`` says what is kept.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Threads slow down arrays this small.

from collections.abc import Iterator

import numpy as np

from game.odds.combos import CLASS_OF, COMBOS, Weights, places_on, without
from game.solver import starting_values
from game.solver.cfr import EVALUATE, Round, ends_with_chips, solve
from game.solver.groups import compatible, starting_groups
from game.solver.later_streets import GRADES, StreetModel, changes, grades_on, streets_of
from game.solver.subgame import Subgame, bet_sizes_for, rounds_after
from game.solver.tree import Betting, Limits, Tree

DEPTHS = (3, 5, 8, 12, 17, 25, 35, 50, 70, 100, 150, 250)  # big blinds
_BATCHES, _DECKS_A_BATCH, _STEPS = 100, 30, 1200
_LIMITS = Limits(100)


def streets(batches: int = _BATCHES) -> list[StreetModel]:
    rng, hands, anything = np.random.default_rng(1), np.arange(len(COMBOS)), without(())
    counts = [np.zeros((rows, GRADES), "f4") for rows in (169, GRADES, GRADES)]
    for batch in range(batches):
        decks = [rng.permutation(52)[:50] for _ in range(_DECKS_A_BATCH)]
        boards = np.reshape(decks, (-1, 5))
        seen = [boards[:, :size] for size in (3, 4, 5)]
        grades = [grades_on(each, hands, places_on(each), anything) for each in seen]
        first, *later = changes(grades, compatible(boards, hands), anything)
        np.add.at(counts[0], CLASS_OF, first)
        counts[1:] = [total + each for total, each in zip(counts[1:], later, strict=True)]
        print(f"\rdealing boards: {batch + 1} of {batches}", end="", flush=True)
    print()
    return streets_of(counts)


def flops_at(
    depth: int, ahead: list[StreetModel], steps: int = _STEPS
) -> Iterator[tuple[tuple[float, ...], Weights]]:
    """Yield the features of each way of reaching a flop, and what each grade of hand then wins from
    each other grade.
    """
    blind, groups = _LIMITS.big_blind, starting_groups(False)
    betting = Betting(0, depth * blind, 1, (blind, blind // 2), blind)
    anything = without(()) / np.float32(len(COMBOS))
    tree = Tree([betting], bet_sizes_for(0, betting, _LIMITS), _LIMITS)
    continuation = rounds_after(tree, 0, ahead, Subgame((), (anything, anything), betting, _LIMITS))
    assert continuation
    played = Round(tree, groups.showdown((anything, anything)), 0, continuation=continuation)
    solve(played, (groups.totals(anything),) * 2, steps, unaveraged=2 * steps // 5)
    ends = [tree.ends[row] for row in ends_with_chips(tree)]
    against = (np.tile(grade, (len(ends), 1)) for grade in np.eye(GRADES, dtype="f4"))
    gains = np.stack([continuation.later.gains(0, reach, EVALUATE) for reach in against], axis=2)
    for end, each in zip(ends, gains, strict=True):
        yield starting_values.features_of(end, blind), each / end.called_pot


def main() -> None:
    ahead = streets()
    flops: list[tuple[tuple[float, ...], Weights]] = []
    for done, depth in enumerate(DEPTHS, 1):
        flops += flops_at(depth, ahead)
        print(f"\rsolving: {done} of {len(DEPTHS)} depths", end="", flush=True)
    features, gains = (np.array(each, "f4") for each in zip(*flops, strict=True))
    np.savez_compressed(starting_values.FILE, becomes=ahead[0].becomes, marks=features, gains=gains)
    print(f"\n{starting_values.FILE.name}: {starting_values.FILE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
