import csv
import io
import json
from datetime import timedelta

import pytest

from game.training.progress import EXPERT_PLAY, as_csv, progress_of
from game.training.records import Counts, JudgedHand
from game.training.store import store_for
from game.ui.training.progress import headline
from game.words.catalogue import Words
from tests.rigs.staging_training import TODAY


def store_with(home, *weeks):
    """Each week is a number of hands on the button, and what each gave away on the river."""
    store = store_for(home, "")
    source = store.note_source("hands", False, 0, 0, 0)
    for ago, (hands, cost) in enumerate(reversed(weeks)):
        day, counts = TODAY - timedelta(weeks=ago), Counts(1, won=-1, river=cost)
        judged = [
            JudgedHand(f"{ago} {at}".encode(), day, (), "", "button", 7, counts)
            for at in range(hands)
        ]
        store.add(source, 0, judged, TODAY)
    return store


@pytest.mark.parametrize(
    ("weeks", "begins"),
    [
        ([], "Play 100 hands, and"),
        ([(60, 0.5)], "Play 40 more hands to see your trends."),
        ([(60, 0.5), (60, 0.1)], "So far you give away 30 big blinds per 100 hands. Expert"),
        (
            [(100, 0.5), (200, 0.01), (5, 9)],
            "In the week of 9 March you gave away 1 big blind per 100 hands. That is down from 50.",
        ),
    ],
)
def test_the_sentence_rests_only_on_enough_hands(home, weeks, begins):
    assert headline(Words("en"), progress_of(store_with(home, *weeks))).startswith(begins)


def test_the_expert_is_taken_in_the_same_seat_at_the_nearest_table(home):
    expert = progress_of(store_with(home, (50, 0))).by_position["button"].expert
    measured = json.loads(EXPERT_PLAY.read_text())["6"]["button"]
    assert expert == pytest.approx([50 * measured[name] for name in Counts._fields])


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "\uff1d1", 'a";=1', "a\n=1"]
)
@pytest.mark.parametrize("separator", ",;")
def test_a_name_is_never_a_formula(home, name, separator):
    text = as_csv(store_with(home, (2, 0.25)), name)
    _, row = csv.reader(io.StringIO(text), delimiter=separator)
    assert all(cell[0].isalnum() or cell[0] == "'" or cell == "-2.0" for cell in row)


def test_the_table_has_the_counts(home):
    [row] = csv.DictReader(io.StringIO(as_csv(store_with(home, (2, 0.25)), "Zoë")))
    wanted = {"player": "Zoë", "week": "2026-03-16", "hands": "2", "won_bb": "-2.0"}
    wanted |= {"river_cost_bb": "0.5", "total_cost_bb": "0.5"}
    assert wanted.items() <= row.items()
