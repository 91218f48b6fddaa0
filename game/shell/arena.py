"""The ``arena`` command: one bot against another, on every processor."""

import json
import os
import random
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout

from tqdm import tqdm

from game.bots.arena import Sitting, bot_named, sittings, win_rate
from game.words.catalogue import Words

_MOST_WORKERS = 16


def _play(sitting: Sitting) -> list[float]:
    with redirect_stdout(sys.stderr):  # a guest bot may print
        return sitting.play()


def play_all(planned: Sequence[Sitting]) -> Iterator[list[float]]:
    workers = min(len(planned), os.cpu_count() or 1, _MOST_WORKERS)
    if workers == 1:
        yield from map(_play, planned)
        return
    pool = ProcessPoolExecutor(workers)
    try:
        yield from pool.map(_play, planned)
    finally:
        pool.shutdown(cancel_futures=True)


def arena(
    names: Sequence[str], seats: int, hands: int, seed: int, as_json: bool, words: Words
) -> int:
    sys.path.append(os.getcwd())  # where a guest bot's module is likely to be
    with redirect_stdout(sys.stderr):
        for name in names:
            bot_named(name, random.Random())  # so that a wrong name is reported at once
    planned = sittings(names[0], names[1], seats, hands, seed)
    total, results = seats * planned[-1].decks.stop, []
    with tqdm(total=total, unit="", leave=False, disable=None if as_json else False) as bar:
        for played in play_all(planned):
            results += played
            bar.update(seats * len(played))
    rate, margin = win_rate(results)
    if as_json:
        print(json.dumps({"bb_per_100": round(rate, 2), "ci95": round(margin, 2)}))
    else:
        figures = {"rate": words.decimal(rate, 1), "margin": words.decimal(margin, 1)}
        print(words("arena-result", first=names[0], others=names[1], hands=total, **figures))
    return 0
