"""A chart's words are read back by a separate parser, and must name exactly its hands."""

import random
import re

import pytest

from game.bots.preflop.charts import Chart
from game.bots.preflop.situations import Play
from game.odds.combos import CLASS_OF, combo_index
from game.odds.starting_hands import STARTING_HANDS, StartingHand
from game.shell.chart import chart as print_chart
from game.words import charts
from game.words.catalogue import Words

WORDS = Words("en")
RANKS = {WORDS(key, rank=rank): rank for rank in range(2, 15) for key in ("rank", "ranks")}


def named_by(phrase):
    """Return a test of a hand's high and low rank."""
    ranks = [RANKS[word] for word in re.findall(r"\w+", phrase) if word in RANKS]
    twos = list(zip(ranks[::2], ranks[1::2], strict=False))
    between = [
        (RANKS[top], kicker)
        for top, least, most in re.findall(r"(\w+)-(\w+) to \w+-(\w+)", phrase)
        for kicker in range(RANKS[least], RANKS[most])
    ]
    meanings = {
        "any two cards": lambda high, low: True,
        "any pair": lambda high, low: high == low,
        r"a pair of \w+": lambda high, low: high == low == ranks[0],
        r"pairs from \w+ up": lambda high, low: high == low >= ranks[0],
        r"pairs from \w+ to \w+": lambda high, low: ranks[0] <= high == low <= ranks[1],
        r"any two from \w+ up": lambda high, low: low >= ranks[-1],
        r"any \w+ or higher": lambda high, low: high >= ranks[0],
        "any .*": lambda high, low: high in ranks or low in ranks,
        "connectors down to .*": lambda high, low: high - low == 1 and low >= ranks[1],
        "from .* up": lambda high, low: any(high == a and low >= b for a, b in twos),
        r"\w+-\w+.*": lambda high, low: (high, low) in twos + between,
    }
    return next(test for pattern, test in meanings.items() if re.fullmatch(pattern, phrase))


def read_back(text):
    hands = set()
    for sentence in text.lower().rstrip(".").split(". "):
        suits, _, phrases = sentence.rpartition(": ")
        among = [
            hand
            for hand in STARTING_HANDS
            if not suits or (not hand.is_pair and hand.is_suited == (suits == "suited"))
        ]
        for test in map(named_by, phrases.split("; ")):
            hands |= {hand for hand in among if test(hand.high, hand.low)}
    return hands


def every_chart(seats):
    for stack in (4, 10, 15, 30, 100):
        for position in range(seats):
            for raiser in [*range(position + 1, seats), *([None] if position else [])]:
                yield Chart(seats, position, stack, raiser)


def test_the_grid_agrees_with_the_tables_order():
    assert all(CLASS_OF[combo_index(hand.cards())] == hand.number for hand in STARTING_HANDS)
    assert [STARTING_HANDS[at].name for at in (0, 1, 13)] == ["AA", "AKs", "AKo"]
    assert all(StartingHand.of(hand.cards()) == hand for hand in STARTING_HANDS)


@pytest.mark.parametrize("seats", [2, 6, 10])
def test_a_chart_names_exactly_the_hands_played_at_least_half_the_time(seats):
    for chart in every_chart(seats):
        first, *others = (line.partition(". ") for line in charts.chart_in_words(WORDS, chart))
        played = {hand for hand in STARTING_HANDS if round(chart.enters(hand), 4) >= 0.5}
        assert read_back(first[2]) == played, chart
        for lead, _, hands in (line for line in others if line[2]):
            kind = re.search("call|raise|all-in", lead)[0].upper().replace("-", "_")
            assert read_back(hands) == {h for h in played if chart.plays[h] is Play[kind]}, chart


def test_any_set_of_hands_is_named_exactly():
    rng = random.Random(1)
    for size in [*range(1, 170, 6), *[165, 167, 168] * 15, 169]:
        hands = set(rng.sample(STARTING_HANDS, size))
        assert read_back(charts.hands_in_words(WORDS, hands)) == hands


@pytest.mark.parametrize("position", range(1, 6))
def test_an_opening_range_is_short_enough_to_learn(position):
    assert len(charts.chart_in_words(WORDS, Chart(6, position, 100))[0].split()) <= 45


@pytest.mark.parametrize(
    ("short", "name"),
    [("UTG", "first"), ("CO", "cutoff"), ("BTN", "button"), ("sb", "small-blind")],
)
def test_the_command_takes_a_seats_short_name(short, name, capsys):
    printed = []
    for position in (short, name):
        print_chart(position, 6, 100, False, Words("en"))
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1] and "percent of hands" in printed[0]
