"""The rules replaying recorded hands, beside PokerKit."""

import gc
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from game.histories.hand_file import each_hand
from game.histories.phh import parse_history
from game.histories.playback import finishing_stacks
from tools.benchmarks.likeness import RECORDED
from tools.developer_packages import needed_by

with needed_by("benchmarks"):
    from pokerkit import HandHistory

_BATCH = 250  # hands each in turn, so that a machine's slow spells fall on both


def report() -> None:
    if not RECORDED.exists():
        print(f"no replay figures: {RECORDED} is absent")
        return
    seconds = dict.fromkeys(("we read", "they read", "we play", "they play"), 0.0)

    @contextmanager
    def timing(name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        seconds[name] += time.perf_counter() - start

    with timing("we read"):
        ours = [parse_history(hand) for hand in each_hand(RECORDED)]
    with timing("they read"), warnings.catch_warnings(action="ignore"), RECORDED.open("rb") as file:
        theirs = list(HandHistory.load_all(file))
    gc.freeze()  # or collections would search both lists, in whoever's turn they fell
    agreed = 0
    for start in range(0, len(ours), _BATCH):
        with timing("we play"):
            our_stacks = [finishing_stacks(history) for history in ours[start : start + _BATCH]]
        with timing("they play"):
            their_stacks = [[*history][-1].stacks for history in theirs[start : start + _BATCH]]
        agreed += sum(a == b for a, b in zip(our_stacks, their_stacks, strict=True))
    gc.unfreeze()
    we_read, they_read, we_play, they_play = seconds.values()
    print(f"{len(ours)} hands, {agreed} to the same stacks as PokerKit")
    for name, our, their in (
        ("the rules (goal 5)", we_play, they_play),
        ("with reading the file", we_read + we_play, they_read + they_play),
    ):
        rates = f"{len(ours) / our:.0f} hands a second, PokerKit {len(ours) / their:.0f}"
        print(f"{name}: {rates} = {their / our:.1f} times")
