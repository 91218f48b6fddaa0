"""Checks, on fixed hands, that answers neither flatter the player nor leave anything out."""

import re
from dataclasses import replace

import pytest

from game.bots import coach, review
from game.odds.holdings import outs
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.advice import Advice, AdviceFacts, Bet
from game.poker.cards import parse_cards
from game.poker.events import BoardDealt
from game.poker.moments import Moment
from game.ui.night.phones import page_content
from game.ui.replay.questions import replay_odds
from game.ui.table import questions
from game.words import answers, coaching, naming, summaries, training
from game.words.catalogue import Words
from tests.bots.test_advice import TO_THE_RIVER, view_after
from tests.rigs.rig import Rig
from tests.rigs.staging import reach, set_hand, shove

WORDS = Words("en")


def odds(view, words=WORDS):
    return questions.odds_answer(words, Moment.still(view), coach.estimate(view))


def advice(view, words=WORDS):
    return questions.coach_answer(words, Moment.still(view), coach.estimate(view), False)


def played(home, stacks, cards, script, *lines, **terms):
    """Returns the rig, and all that it said, once these lines have been typed."""
    rig = Rig(home, typed=True)
    set_hand(rig, stacks, cards, script, **terms)
    for line in lines:
        rig.settle()
        rig.app.submit_line(line, line)
    rig.settle()
    return rig, " ".join(map(str, rig.app.ui.announcer.narrator.history.lines))


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("total", [160, 161, 700, 3000])
def test_every_raise_that_covers_a_short_stack_is_the_same_move(level, total):
    view = view_after([], "AsKd", stacks=(3000, 160))
    decision = review.judge(view, raise_to(total), level)
    assert (decision.verdict, decision.cost) == ("right", 0)


def test_first_in_the_chance_is_against_the_hand_that_makes_the_price():
    said = odds(view_after([], "AsQd", stacks=(2000,) * 6))
    assert said.startswith("About 65 percent to win against one hand. The price is 40 percent")
    assert "But" not in said


def test_cards_that_only_make_a_low_pair_are_named_apart_from_the_outs():
    view = view_after([*[CALL] * 4, raise_to(80)], "3h2h", "KhQh9c7d")
    assert "9 outs: a flush, with any heart. A two or a three helps, but probably not" in odds(view)


def test_a_hand_that_is_drawing_dead_against_cards_seen_has_no_outs():
    view = view_after([CALL] * 4, "3h2h", "KhQh9c9d")
    seen = [parse_cards("KsKd")] * 2
    seen[view.seat] = ()
    assert "No outs." in odds(replace(view, glimpsed=tuple(seen)))


def test_a_chance_against_cards_seen_is_exact():
    view = view_after([CALL] * 4, "KsKd", "KhKc9c2d")
    seen = [parse_cards("7s3h")] * 2
    seen[view.seat] = ()
    assert odds(replace(view, glimpsed=tuple(seen))).startswith("About 100 percent")


def foreseeing(view, codes):
    return replace(view, deck=replace(view.deck, foreseen=parse_cards(codes)))


def test_the_coach_counts_the_cards_that_were_foreseen():
    view = view_after([CALL, CALL, raise_to(120)], "Ah5h", "Kh9h2c")
    hits, misses = foreseeing(view, "7h3s"), foreseeing(view, "7cJs")
    assert coach.advise(hits).chance > 0.95 and coach.advise(hits).action != FOLD
    assert coach.advise(misses).chance < 0.3 and coach.advise(misses).action == FOLD
    said = [odds(misses), advice(misses), answers.my_hand(WORDS, misses)]
    assert not re.search("outs|flush draw", " ".join(said))
    assert "outs: 9 for a flush" in odds(foreseeing(view, "7c"))


def test_a_poor_start_is_played_when_its_flop_has_been_foreseen():
    view = view_after([], "7s2d", stacks=(2000,) * 4)
    assert coach.advise(view).action == FOLD
    assert coach.advise(foreseeing(view, "7h7c2c9d")).action.kind == "raise"


def test_the_main_pot_is_not_the_whole_chance_of_a_player_with_a_side_pot():
    view = view_after([raise_to(900), CALL], "QsQh", stacks=(40, 900, 900))
    assert view.seat == 1
    seen = [parse_cards("AsAh"), (), parse_cards("7c2d")]
    said = odds(replace(view, glimpsed=tuple(seen)))
    assert int(re.match(r"About (\d+) percent to win, counting the side pot", said)[1]) > 80


def test_an_all_in_gives_the_chances_of_each_pot(home):
    _, said = played(home, [1000, 1000, 60], "QsQh AsAh KsKh  Ad9h4c Ac Jd", shove, "a")
    assert "Main pot: Bruno 100, Ada 0, you 0 percent. Side pot: you 95, Ada 5 percent." in said


def test_the_seats_and_a_replay_show_the_side_pot_too(home):
    rig = Rig(home)
    set_hand(rig, [1000, 1000, 60], "QsQh AsAh KsKh  Ad9h4c Ac Jd", shove)
    reach(rig, lambda event: isinstance(event, BoardDealt) and len(event.cards) == 1, then=0)
    moment = rig.table.pacer.moment
    seats = page_content.table(WORDS, moment, [""] * 3, []).seats
    assert [seat.note for seat in seats] == ["0% · Side 95%", "0% · Side 5%", "100%"]
    assert replay_odds(WORDS, moment).endswith("Side pot: you 95, Ada 5 percent.")


@pytest.mark.parametrize(
    ("cards", "board", "name"),
    [
        ("Kc8d", "2s2hJdTc5s", "a pair of twos on the board"),
        ("9c8d", "AsJh2d", "nine high"),
        ("3c2d", "AsJh9d7c6s", "ace high on the board"),
        ("Ac8d", "Js7h2d", "ace high"),
        ("Kc2d", "2sJhTd", "a pair of twos"),
        ("KcKd", "", "a pair of kings"),
    ],
)
def test_a_hand_gets_no_credit_for_the_board(cards, board, name):
    assert naming.own_hand_name(WORDS, parse_cards(cards), parse_cards(board)) == name


def test_my_hand_is_not_named_for_an_ace_on_the_board():
    view = view_after(TO_THE_RIVER, "Qc8d", "AsJh6d4c2s")
    assert answers.my_hand(WORDS, view) == "Queen high."


def test_a_pot_is_not_won_with_an_ace_on_the_board(home):
    _, said = played(home, [500, 500], "Tc8h Qc8d  AsJh6d 4c 2s", lambda _: CALL, *"cccc")
    assert "You win 40 with queen high." in said


def test_a_tell_is_explained_by_the_hand_at_the_time(home, monkeypatch):
    def only_on_the_flop(game, history, seat, street):
        return seat == 1 and street == 1 and any(a.seat == 1 and a.street == 1 for a in history)

    monkeypatch.setattr("game.modes.tells._gestures", only_on_the_flop)
    cards = "Kc8d 7c3d  2s2hJd Kh 5s"
    _, said = played(home, [500, 500], cards, lambda _: CALL, *"cccc", tells=True)
    assert "So Ada's gesture on the flop went with just king high." in said


@pytest.mark.parametrize(
    ("stacks", "line", "betting"),
    [
        (
            [300, 900, 2000],
            "a",
            "you all-in for 300 before the flop; Ada all-in for 900 before the flop, called by",
        ),
        ([15, 900, 2000], "c", "you all-in for 15 before the flop; Ada all-in for 900"),
        ([900, 2000, 15], "f", "Bruno all-in for 15 before the flop"),
    ],
)
def test_the_last_hand_tells_every_all_in(home, stacks, line, betting):
    cards = "QsQh KsKh AsAh  2d9h4c 3s Jd"
    rig, _ = played(home, stacks, cards, shove, line)
    assert f"The betting: {betting}" in " ".join(rig.press("j"))


def test_french_gives_each_chance_in_the_same_form():
    value = advice(view_after([*TO_THE_RIVER, CALL], "KsKd", "Kh8c5d3s2c"), Words("fr"))
    assert re.search(r"pour cent de chances, et \d+ pour cent si on te suit", value)


@pytest.mark.parametrize(
    ("language", "cards", "name"), [("es", "KsQd", "Top pair."), ("es", "As2d", "La pareja baja.")]
)
def test_pairs_have_the_names_that_players_use(language, cards, name):
    assert answers.my_hand(Words(language), view_after([CALL] * 2, cards, "Kh8c2c")).endswith(name)


def test_italian_streets_have_the_names_that_players_use():
    assert [Words("it")("street", street=each) for each in ("turn", "river")] == ["Turn", "River"]


def test_of_several_side_pots_only_the_largest_is_given(home):
    cards = "QsQh AsAh KsKh JsJh  2d9h4c 3c 7d"
    rig = Rig(home)
    set_hand(rig, [1000, 1000, 60, 500], cards, shove)
    reach(rig, lambda event: isinstance(event, BoardDealt) and len(event.cards) == 1, then=0)
    said = replay_odds(WORDS, rig.table.pacer.moment)
    (listed,) = re.findall(r"Largest side pot: (.*?) percent", said)
    shares = [int(share) for share in re.findall(r"\d+", listed)]
    assert len(shares) == 3 and abs(sum(shares) - 100) <= 2


def test_four_hands_all_in_hear_only_the_favourite_and_their_own_chance(home):
    cards = "QsQh AsAh KsKh JsJh  2d9h4c 3c 7d"
    _, said = played(home, [1000] * 4, cards, shove, "a")
    lists = re.findall(r"To win: (.*?) percent", said)
    assert lists and all(re.fullmatch(r"Bruno \d+, you \d+", each) for each in lists)


def test_a_main_pot_paid_with_a_side_pot_is_not_called_the_main_pot(home):
    cards = "QsQh AsAh KsKh JsJh  2d9h4c 3c 7d"
    _, said = played(home, [1000, 1000, 500, 60], cards, shove, "a")
    assert "Bruno wins 1560 from the main pot and on the side" in said


@pytest.mark.parametrize(
    ("cards", "board", "card", "is_out"),
    [
        ("Ad9h", "4d5h6h7c", "8s", True),
        ("Ad9h", "4d5h6h7c", "3s", False),
        ("AdAh", "KdKh7h7c", "Ks", True),
        ("Ad9h", "7d7h7s2c", "7c", False),
    ],
)
def test_a_card_that_makes_the_board_a_big_hand_is_an_out_if_mine_is_higher(
    cards, board, card, is_out
):
    assert (parse_cards(card)[0] in outs(parse_cards(cards), parse_cards(board))) == is_out


def test_outs_for_a_side_pot_are_said_when_the_main_pot_is_lost(home):
    _, said = played(home, [900, 300, 900], "AdAh 9s2s 7c3h  2cAs6d Td Qc", lambda view: CALL, "a")
    assert "6 outs for the side pot: a seven or a three." in said


def reason_with(cards, board, **changes):
    """Returns the coach's reason, for advice that has these figures."""
    facts = AdviceFacts(3, 0, True, 50, 1000, 160, covers_at=1000)
    facts = replace(facts, **changes.pop("facts", {}))
    given = replace(Advice(FOLD, "too-dear", 0.178, 0.18, 0.0, 170, facts), **changes)
    return coaching.reasoning(WORDS, given, parse_cards(cards), parse_cards(board))


def test_a_fold_that_looks_close_says_what_later_bets_cost():
    said = reason_with("QsTh", "", facts={"worth": 0.08})
    assert said.endswith("More bets are likely, too. That brings it down to about 8 percent.")
    assert "More bets" not in reason_with("QsTh", "", facts={"worth": 0.17})
    assert "More bets" not in reason_with("QsTh", "", facts={"worth": 0.08, "all_in_to": 170})


def test_the_coach_counts_a_pair_on_the_board_as_the_showdown_will():
    assert "two pair, your fives and the board's nines" in reason_with("5h3d", "5d9h9s")
    assert "two pair, your aces and the board's nines" in reason_with("AhAd", "5d9h9s")
    assert "bottom pair" in reason_with("5h3d", "5d9hKs")


def test_a_chance_that_rises_when_called_is_explained():
    bet = Bet(500, 170, 0.3, 0.6, 0.55)
    value = {"action": raise_to(500), "reason": "value", "chance": 0.44}
    said = reason_with("AcKh", "", facts={"bet": bet}, **value)
    assert "44 percent, and 55 percent when called, since some will fold." in said


def test_a_recap_says_that_it_was_i_who_called(home):
    def raises(view):
        return raise_to(100) if view.table.price < 100 else CALL

    rig, _ = played(home, [900] * 3, "AdAh 9s2s 7c3h  2cAs6d Td Qc", raises, "c")
    said = summaries.recap(WORDS, rig.table.view, whole_round=True)
    assert said.startswith("Before the flop. You call 20. ")


def test_a_fold_in_place_of_a_free_check_is_given_its_cost():
    facts = AdviceFacts(1, 0, True, 50, 1000, 0)
    given = Advice(raise_to(65), "value", 0.95, 0.0, 0.5, 0, facts)
    said = training.worths(WORDS, {raise_to(65): 2.3, CALL: 0.0, FOLD: -2.8}, given, 20)
    assert said == "In big blinds of 20 chips: betting 65 gains 2.3; folding loses 2.8."
