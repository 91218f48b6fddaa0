import pytest

from game.odds.combos import without
from game.odds.range_groups import group_of, percentages
from game.poker.cards import parse_cards


@pytest.mark.parametrize(
    ("cards", "board", "group"),
    [
        ("Kc2d", "Kh9h4s", "strong"),
        ("9c4d", "Kh9h4s", "strong"),
        ("QcQd", "Kh9h4s", "pair"),
        ("Ah4h", "Kh9h4s", "pair"),
        ("QcJd", "Kh9h4s", "draw"),
        ("Ah2h", "Kh9h4s", "draw"),
        ("Ah2h", "Kh9h4s8c8d", "nothing"),
        ("TcTd", "", "big-pair"),
        ("9c9d", "", "small-pair"),
        ("AcKd", "", "ace"),
        ("JcTd", "", "high-cards"),
        ("Kc9c", "", "other"),
    ],
)
def test_a_hand_is_in_the_group_that_a_player_would_name(cards, board, group):
    assert group_of(parse_cards(cards), parse_cards(board)) == group


def test_all_starting_hands_divide_as_counting_says():
    """Of the 1,326 there are 30, 48, 192, 96 and 960."""
    assert list(percentages(without(()), ()).values()) == [2, 4, 15, 7, 72]
