"""From a key to its answer in a natural voice, in a first game: nothing is in the cache."""

from tools.benchmarks.latency import QUERY_KEYS, measure
from tools.benchmarks.natural_voice import lend_voices


def report() -> None:
    measure("natural voice", ["--quick", "--seed", "3"], QUERY_KEYS, lend_voices)
