import pytest

from game.base.messages import ProblemError
from game.poker.stakes import Stakes
from game.storage.own_levels import parse_levels


def test_levels_and_breaks_are_read_in_any_language_and_spacing():
    levels = (Stakes(10, 20), Stakes(25, 50), Stakes(50, 100, 10))
    assert parse_levels(" 10 / 20,25/50, Pausa  5,50/100/10,") == (levels, ((2, 5),))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("20/10", "levels-out-of-order"),
        ("0/0", "levels-out-of-order"),
        ("10/20, 5/10", "levels-out-of-order"),
        ("break 5, 10/20", "levels-unreadable"),
        ("10/20, break 61", "levels-unreadable"),
        ("10/20 25/50", "levels-unreadable"),
        ("1/2," * 31, "levels-too-long"),
        ("1" * 10**6, "levels-too-long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_list_is_refused_with_its_cause(text, key):
    with pytest.raises(ProblemError) as error:
        parse_levels(text)
    assert error.value.message.key == key
