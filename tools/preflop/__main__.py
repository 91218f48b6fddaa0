"""Makes assets/preflop.npz, in about ten minutes:  python -m tools.preflop

With ``calibrate`` it refits the value of a flop instead, in about five minutes.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Threads slow down arrays this small.

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.bots.preflop.table import ANTES, FILE, STACKS, sheet_name
from game.poker.limits import MAX_SEATS
from tools.preflop.calibration import calibrate
from tools.preflop.flops import FlopModel
from tools.preflop.solving import Solver
from tools.preflop.storing import packed
from tools.preflop.tree import Tree

# Once its first seats have folded, a table of ten is a smaller one, so it covers three to nine too.
_ITERATIONS = {2: 500, MAX_SEATS: 120}
_DECKS_TO_CALIBRATE = 12


def sheet(game: tuple[int, int, int]) -> tuple[str, NDArray[np.void]]:
    seats, stack, antes = game
    name = sheet_name(seats == 2, stack, antes)
    solver = Solver(Tree(seats, stack, antes), FlopModel.stored())
    solver.solve(_ITERATIONS[seats])
    gains = 100 * solver.best_response_gains()
    print(f"{name}: a best response gains {gains.mean():.1f} big blinds per 100 hands", flush=True)
    return name, packed(list(solver.tree.rows), solver.solution(), stack)


def main() -> None:
    if sys.argv[1:] == ["calibrate"]:
        calibrate(_DECKS_TO_CALIBRATE)
        return
    with ProcessPoolExecutor() as pool:
        sheets = dict(pool.map(sheet, product(_ITERATIONS, STACKS[::-1], ANTES)))
    np.savez_compressed(FILE, allow_pickle=False, **sheets)
    print(f"{FILE.name}: {FILE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
