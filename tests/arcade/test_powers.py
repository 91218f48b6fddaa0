"""The sleeve, and the charms that are used on a turn."""

import pytest

from game.arcade.charms import CHARMS
from game.arcade.powers import chance_with, weaker_card
from game.arcade.run import ME, MOST_SWAPS, SLEEVE, Used
from game.bots import coach_odds
from game.poker.actions import Use
from game.poker.cards import DECK, card_codes, parse_cards, rank_of
from tests.arcade.set_tables import CHECKED_DOWN, play, steps

POWERS = [name for name, charm in CHARMS.items() if charm.power]


def mine(referee):
    return card_codes(referee.view(ME).cards)


def test_a_swap_brings_the_sleeves_card_in_and_a_fresh_one_takes_its_place():
    referee = play("8h7d", "9d8d", "c swap1", sleeve="Kd")
    run, deck = referee.run, referee.record().deck
    assert (mine(referee), run.swaps) == ("8hKd", 2)
    assert sorted(deck) == list(DECK) and run.sleeve in deck[9:]
    assert card_codes([run.sleeve]) != "7d"


def test_a_card_that_was_swapped_away_never_comes_back_in_that_hand():
    referee = play("8h7d", "9d8d", "c" + " swap0" * MOST_SWAPS, swaps=MOST_SWAPS)
    held = [use.hole_before[0] for use in referee.run.uses]
    assert len(set(held)) == len(held) == MOST_SWAPS


def test_a_hand_cannot_use_up_the_deck():
    moves = "c c c" + " swap0" * 60 + " boomerang top-hat clover magnet broom"
    referee = play("8h7d", "9d8d", moves, table=30, charms=moves.split()[-5:], extra_swaps=60)
    assert sorted(referee.record().deck) == list(DECK)
    assert referee.run.swaps_made == MOST_SWAPS and referee.run.uses[-1].name == "broom"


def test_a_swap_needs_my_turn_and_a_swap_left():
    assert play("8h7d", "9d8d", "").use(Use(SLEEVE)) == []
    assert play("8h7d", "9d8d", "c", swaps=0).use(Use(SLEEVE)) == []


def test_the_sleeves_card_stays_and_is_never_dealt():
    referee = play("8h7d", "9d8d", CHECKED_DOWN, sleeve="Kc")
    assert "Kc" not in card_codes(referee.game.hand.board)
    referee.deal()
    assert card_codes([referee.run.sleeve]) == "Kc"
    assert sorted(referee.record().deck) == list(DECK)


@pytest.mark.parametrize(
    ("cards", "board", "sleeve", "kept"),
    [
        ("Kh4c", "Qh9h5h", "Ah", "Kh"),
        ("Kh4c", "Qd4h2s", "Qs", "4c"),
        ("Kc4h", "Qh9h2s", "7h", "4h"),
        ("Kc4h", "Qh9h2s3d8c", "7h", "Kc"),
    ],
)
def test_the_one_key_gives_up_the_card_that_matters_less(cards, board, sleeve, kept):
    cards = parse_cards(cards)
    index = weaker_card(cards, parse_cards(board), *parse_cards(sleeve))
    assert card_codes([cards[1 - index]]) == kept


def test_what_each_charm_tells_is_true():
    def told(name):
        return play("KhQh", "9d8d AdAs", f"c 20 {name}", charms=[name]).run.uses[0]

    assert (told("mirror").seats, card_codes(told("mirror").cards[0])) == ((2,), "AdAs")
    assert told("compass").seats == (2,)
    assert (told("telescope").place, card_codes(told("telescope").cards[0])) == (3, "2dJc")


def test_what_each_charm_changes():
    def after(name, moves="c"):
        return play("Qh4d", "9d8d", f"{moves} {name}", charms=[name])

    assert [rank_of(card) for card in after("top-hat").view(ME).cards] == [14, 4]
    assert [rank_of(card) for card in after("clover").view(ME).cards] == [4, 4]
    assert not {"Qh", "4d"} & {mine(after("broom"))[:2], mine(after("broom"))[2:]}
    assert card_codes(after("boomerang", "c c c").game.hand.board)[6:] != "2d"
    assert [rank_of(card) for card in after("magnet").view(ME).coming] == [4]


@pytest.mark.parametrize("name", POWERS)
def test_a_charm_works_once_multiplies_that_hand_and_reaches_nobody_else(name):
    before = play("KhQh", "7d6s", "c c c", charms=[name]).view(1)
    referee = play("KhQh", "7d6s", f"c c c {name}", charms=[name])
    [used] = [each for each in referee.table_events if isinstance(each.event, Used)]
    assert used.only_for == ME and referee.use(Use(name)) == []
    assert referee.view(1) == before or name == "boomerang"
    assert steps(play("KhQh", "7d6s", f"c c c {name} 20 f", charms=[name]))[name] > 1
    assert name not in steps(play("KhQh", "7d6s", "c c c 20 f", charms=[name]))


def test_an_opponents_view_never_depends_on_the_sleeve():
    views = {
        play("8h7d", "9d8d", moves, sleeve=sleeve).view(1)
        for sleeve, moves in [("As", "c"), ("Kd", "c"), ("As", "c swap0")]
    }
    assert len(views) == 1


def test_my_odds_allow_for_the_sleeve_and_for_what_i_swapped_away():
    def outs(moves, cards, sleeve):
        return coach_odds.odds(
            play(cards, "AdAs", moves, "Kh9h4c 2d Jc", sleeve=sleeve).view(ME)
        ).outs.winning

    assert "6h" in card_codes(outs("20", "Qh3h", "Td"))
    assert "6h" not in card_codes(outs("20", "Qh3h", "6h"))
    assert "6h" not in card_codes(outs("20 swap1", "Qh6h", "3h"))


def test_a_card_that_is_not_left_is_not_made_up():
    referee = play("4d4s", "4c8d", "c magnet", charms=["magnet"])
    assert referee.run.uses[0].kind == "nothing"


@pytest.mark.parametrize("cards", ["JhJd", "QhTh", "8h7d", "2h2s", "AhKh"])
def test_the_boomerang_never_deals_a_worse_river(cards):
    before, after = (
        play(cards, "9d8d", f"c c  c c  c {use}", charms=["boomerang"], sleeve="6d").view(ME)
        for use in ("", "boomerang")
    )
    assert chance_with(after.cards, after.table.board) >= chance_with(
        before.cards, before.table.board
    )
