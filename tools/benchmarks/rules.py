"""The rules replaying recorded hands, beside PokerKit."""

import time
import warnings
from statistics import median

from pokerkit import HandHistory

from game.storage.phh import parse_history, read_hands
from game.storage.playback import finishing_stacks
from tools.benchmarks.likeness import RECORDED


def report() -> None:
    if not RECORDED.exists():
        print(f"no replay figures: {RECORDED} is absent")
        return
    reading, ours = [], []
    for _ in range(3):
        start = time.perf_counter()
        hands = read_hands(RECORDED)
        read = time.perf_counter()
        stacks = [finishing_stacks(parse_history(hand)) for hand in hands]
        reading.append(read - start)
        ours.append(time.perf_counter() - read)

    with warnings.catch_warnings(action="ignore"), RECORDED.open("rb") as file:
        start = time.perf_counter()
        histories = list(HandHistory.load_all(file))
        read = time.perf_counter()
        theirs = [[*history][-1].stacks for history in histories]
        peer, peer_all = time.perf_counter() - read, time.perf_counter() - start
    agreed = sum(a == b for a, b in zip(stacks, theirs, strict=True))
    rules, whole = median(ours), median(ours) + median(reading)
    print(f"{len(hands)} hands, {agreed} to the same stacks as PokerKit")
    print(f"the rules: {len(hands) / rules:.0f} hands a second, {peer / rules:.1f} times (goal 10)")
    print(f"reading the file too: {len(hands) / whole:.0f} a second, {peer_all / whole:.1f} times")
