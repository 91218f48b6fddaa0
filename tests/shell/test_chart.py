import json

import pytest

from game.cli import main


def chart(capsys, line):
    status = main(["chart", "--lang", "en", *line.split()])
    printed = capsys.readouterr()
    return status, printed.out or printed.err


def test_the_json_gives_every_hand_and_later_seats_play_more(home, capsys):
    totals = []
    for position in ("first", "second", "cutoff", "button"):
        enters = json.loads(chart(capsys, f"--position {position} --json")[1])
        assert (len(enters), enters["AA"], enters["AKs"], enters["72o"]) == (169, 1, 1, 0)
        totals.append(sum(enters.values()))
    assert totals == sorted(set(totals))


def test_without_json_the_chart_is_in_words(home, capsys):
    status, text = chart(capsys, "--position Button --seats 9 --stack 6")
    assert status == 0
    assert text.startswith("Button, first in, with 9 players and 6 big blinds.\n")
    assert "Any pair." in text and "all-in" in text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "first, second, cutoff, button, small-blind"),
        ("--position big-blind", "first, second, cutoff, button, small-blind"),
        ("--position first --seats 4", "one of: cutoff, button, small-blind"),
        ("--position button --stack 1", "from 2 to 1000"),
        ("--position button --seats 11", "from 2 to 10"),
    ],
)
def test_a_mistake_names_what_is_allowed(home, capsys, line, cause):
    status, text = chart(capsys, line)
    assert status == 2 and cause in text
