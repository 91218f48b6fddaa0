from datetime import date
from decimal import Decimal

import pytest

from game.bots import review
from game.histories.formats import read_history
from game.histories.hand_file import each_hand
from game.histories.playback import play_turns
from game.histories.single_hands import as_text, day_of, from_text, key_of
from game.histories.table_facts import table_facts
from game.histories.writing import history_files
from game.poker.actions import CALL
from game.poker.habits import Habits
from game.training.judging import judge_everyone, judge_hand, play_counts, position_of, seat_of
from game.training.records import Counts
from tests.rigs.rig import Rig


def hand(*actions, stacks=(2000,) * 3, **fields):
    blinds = [10, 20, *[0] * (len(stacks) - 2)]
    return {
        "variant": "NT",
        "antes": [0] * len(stacks),
        "blinds_or_straddles": blinds,
        "min_bet": 20,
        "starting_stacks": list(stacks),
        "actions": list(actions),
        **fields,
    }


DEAL = ("d dh p1 ????", "d dh p2 ????", "d dh p3 AsAh")
FOLDED_ACES = hand(*DEAL, "# A comment is an action too.", "p3 f", "p1 f")


def test_only_known_cards_are_judged_and_actions_count_as_in_the_file():
    [decision] = judge_everyone(read_history(FOLDED_ACES))
    assert (decision.action, decision.seat, decision.leak) == (5, 2, "tight")
    assert decision.cost > 0


def test_a_stack_that_the_history_omits_is_taken_to_be_deep():
    unknown = hand(*DEAL, "p3 cbr 50", "p1 f", "p2 f", stacks=(Decimal("inf"),) * 3)
    assert [each.verdict for each in judge_everyone(read_history(unknown))] == ["right"]


@pytest.mark.parametrize(
    ("deal", "fields", "player", "seat"),
    [
        (DEAL, {}, "", 2),
        (("d dh p1 2c3c", "d dh p2 ????", DEAL[2]), {}, "", None),
        (("d dh p1 2c3c", "d dh p2 ????", DEAL[2]), {"players": ["ANNA", "B", "C"]}, "Anna", 0),
        (DEAL, {"_shared": True, "_earshot_version": 1}, "", None),
    ],
)
def test_whose_hand_it_is(deal, fields, player, seat):
    assert seat_of(read_history(hand(*deal, "p3 f", "p1 f", **fields)), player) == seat


def test_other_peoples_hands_have_no_position():
    assert judge_hand(FOLDED_ACES, read_history(FOLDED_ACES), None).position == ""
    assert judge_hand(FOLDED_ACES, read_history(FOLDED_ACES), 2).position == "button"


def test_each_habit_is_counted_out_of_its_chances():
    betting = ("p3 cbr 60", "p1 cbr 200", "p2 f", "p3 cc", "d db 2c7d9h", "p1 cbr 200", "p3 f")
    played, _ = play_turns(read_history(hand(*DEAL, *betting)))
    assert [play_counts(played, seat) for seat in range(3)] == [
        Counts(1, 11, entered=1, could_reraise=1, reraised=1, could_bet_flop=1, bet_flop=1),
        Counts(1, -1),
        Counts(1, -10, entered=1, faced_bet=1, folded_to_bet=1),
    ]


@pytest.mark.parametrize(
    "positions", ["big-blind button", "small-blind big-blind early late late button"]
)
def test_positions(positions):
    seats = range(len(positions.split()))
    folding = [2] if len(seats) == 2 else [3, 4, 5, 6, 1]
    actions = [*(f"d dh p{at + 1} ????" for at in seats), *(f"p{at} f" for at in folding)]
    played, _ = play_turns(read_history(hand(*actions, stacks=[2000] * len(seats))))
    assert [position_of(played, seat) for seat in seats] == positions.split()


def test_a_later_review_knows_what_the_coach_knew_at_the_table(home):
    rig, live = Rig(home, seed=5, seats=3, level="easy", typed=True), []
    rig.press("enter")
    while rig.app.top is rig.table and rig.table.view.table.hand_number <= 4:
        view = rig.table.turn.view
        live.append((view.me.habits, round(review.judge(view, CALL, "easy").cost / 20, 2)))
        rig.press("c")
    later = []
    for fields in each_hand(history_files(rig.app.home)[0]):
        history = read_history(fields)
        habits = table_facts(fields, len(history.deal.stacks)).habits[history.own_seat]
        for each in judge_hand(fields, history, history.own_seat).decisions:
            later.append((habits, round(each.cost, 2) if each.leak == "calling" else None))
    assert [habits for habits, _ in later] == [habits for habits, _ in live]
    assert live[-1][0] != Habits()
    pairs = [(now, then) for (_, now), (_, then) in zip(later, live, strict=True) if now]
    assert pairs and all(now == pytest.approx(then, rel=0.1) for now, then in pairs)


def test_faulty_facts_are_ignored():
    facts = table_facts({"_level": ["easy"], "_habits": ["1 2", 3], "_prizes": "-1 5"}, 2)
    assert (facts.level, facts.habits, facts.prizes) == ("", [Habits()] * 2, None)


@pytest.mark.parametrize("name", ["cases.phhs", "refused/gg-tax.txt", "refused/pokernow-log.csv"])
def test_a_kept_hand_is_the_same_hand(shared_hands, name, tmp_path):
    fields = next(each_hand(shared_hands / name))
    kept = from_text(as_text(fields), tmp_path)
    assert read_history(kept) == read_history(fields)
    assert key_of(kept, read_history(kept)) == key_of(fields, read_history(fields))


def test_the_day_of_a_hand():
    assert day_of(hand(year=2026, month=3, day=14)) == date(2026, 3, 14)
    assert day_of(hand(year=2026, month=13, day=14)) is day_of(hand()) is None
