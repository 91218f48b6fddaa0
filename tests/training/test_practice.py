import random
from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest

from game.bots import review
from game.histories.playback import play_back
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import parse_cards, rank_of, suit_of
from game.school.intermediate import flop_bet
from game.training import practice, spots
from game.training.judging import leak_of
from game.training.records import Mistake
from game.training.reviewing import Review
from game.training.spots import view_of
from game.training.store import QUESTIONS_A_DAY, store_for
from game.words import training
from game.words.catalogue import Words
from tests.bots.test_advice import view_after
from tests.rigs.staging_training import TODAY, always_calls, write_history


def reviewed(home, hands, style, level="easy"):
    path, store = (
        write_history(home / "game-1.phhs", hands, style, level=level),
        store_for(home, ""),
    )
    Review(store, "", lambda: [path], (), TODAY, 0).run(lambda _: None)
    return store


@pytest.fixture
def store(home):
    return reviewed(home, 8, always_calls)


def test_a_mistake_is_still_one_in_practice(store):
    for mistake in store.mistakes(None, 0, 99):
        question = spots.for_practice(store, mistake, random.Random(1))
        assert sum(map(bool, play_back(question.history).cards)) == 1
        assert review.judge(view_of(question), question.played, "easy").verdict == "wrong"


def test_a_disguise_changes_every_suit_and_name_and_nothing_else(store):
    for mistake in store.mistakes(None, 0, 99):
        real = spots.as_played(store, mistake)
        playback, view = play_back(real.history), view_of(spots.disguised(real, random.Random(1)))
        tables = (each.after for each in playback.table_events)
        table = [t for t in tables if t.options and len(t.history) == mistake.turn][-1]
        pairs = [
            *zip(
                playback.cards[view.seat] + table.board, view.cards + view.table.board, strict=True
            )
        ]
        suits = {(suit_of(old), suit_of(new)) for old, new in pairs}
        assert all(rank_of(old) == rank_of(new) and old != new for old, new in pairs)
        assert len(suits) == len(dict(suits)) == len(set(dict(suits).values()))
        assert (view.table.history, view.options) == (table.history, table.options)
        for old, new in zip(table.seats, view.table.seats, strict=True):
            assert old.stack == new.stack and (old.player.name != new.player.name or new is view.me)


def test_a_question_comes_back_later_and_later_until_it_is_learnt(store):
    [mistake], day, gaps = store.unasked(1), TODAY, []

    def is_due(on):
        return mistake.id in [each.id for each in store.due(on, 99)]

    for is_right in (False, True, True):
        practice.remember(store, mistake, is_right, day)
        practice.remember(store, mistake, True, day)  # A second try on the same day is ignored.
        gaps.append(next(days for days in range(999) if is_due(day + timedelta(days))))
        day += timedelta(gaps[-1])
    assert 1 == gaps[0] < gaps[1] < gaps[2]
    practice.remember(store, mistake, True, day)
    assert not is_due(day + timedelta(9999)) and mistake.id not in [m.id for m in store.unasked(99)]


def test_a_day_has_ten_questions_and_then_only_new_spots(home):
    store = reviewed(home, 16, always_calls)
    first = practice.plan(store, TODAY, random.Random(1))
    assert len(set(first)) == store.count_waiting(TODAY) == QUESTIONS_A_DAY
    for mistake in first:
        practice.remember(store, mistake, False, TODAY)
        store.count_answer(TODAY, False)
    assert store.count_waiting(TODAY) == 0
    kinds = Counter(practice.plan(store, TODAY, random.Random(1)))
    assert kinds.most_common(1) == [(practice.costliest_leak(store), 7)]
    tomorrow = practice.plan(store, TODAY + timedelta(1), random.Random(1))
    assert {each.id for each in tomorrow} == {each.id for each in first}


@pytest.mark.parametrize(
    ("leak", "action"), [("tight", FOLD), ("limping", CALL), ("calling", CALL)]
)
def test_a_new_spot_is_one_at_which_the_mistake_can_be_made(leak, action):
    view = view_of(spots.fresh(leak, random.Random(2), lambda _: None))
    decision = review.judge(view, action, "")
    assert decision.verdict == "wrong"
    assert leak_of(view.table, action, decision.advice.action) == leak


def loose(view, sound):
    action = sound(view)
    return CALL if action == FOLD and not view.table.board else action


def tight(view, sound):
    is_premium = min(map(rank_of, view.cards)) >= 13
    return sound(view) if is_premium or view.table.board or not view.call_cost else FOLD


def limping(view, sound):
    action = sound(view)
    is_unraised = not view.table.board and view.table.price == view.table.stakes.big_blind
    return CALL if action.kind == "raise" and is_unraised else action


def calling(view, sound):
    action = sound(view)
    return CALL if action == FOLD and view.table.board else action


def folding(view, sound):
    return FOLD if view.table.board and view.call_cost else sound(view)


def passive(view, sound):
    action = sound(view)
    return CALL if action.kind == "raise" and view.table.board else action


def wild(view, sound):
    action = sound(view)
    if view.table.board and view.options.can_raise and action.kind != "raise":
        return raise_to(view.options.nearest_raise(view.pot_sized_raise(0.75)))
    return action


@pytest.mark.slow
@pytest.mark.parametrize(
    ("style", "hands"),
    [
        (loose, 60),
        (tight, 150),
        (limping, 150),
        (calling, 300),
        (folding, 300),
        (passive, 300),
        (wild, 300),
    ],
)
def test_a_bot_with_one_leak_gets_practice_that_is_mostly_about_it(home, style, hands):
    plan = practice.plan(reviewed(home, hands, style, "expert"), TODAY, random.Random(1))
    kinds = [each.leak if isinstance(each, Mistake) else each for each in plan]
    assert kinds.count(style.__name__) > len(kinds) / 2


def test_a_spot_includes_my_own_earlier_raise():
    view = replace(flop_bet(parse_cards("AsKs"), (), "value"), before="f 45 f 200").view
    said = training.spot(Words("en"), view)
    assert said.index("You raise to 45") < said.index("raises to 200")


def test_a_hand_is_asked_about_once_in_a_day(store):
    def planned():
        plan = practice.plan(store, TODAY, random.Random(1))
        return [each for each in plan if isinstance(each, Mistake)]

    mistakes, first = store.mistakes(None, 0, 99), planned()
    assert len(first) == len({each.hand for each in first}) == store.count_waiting(TODAY)
    [(hand, count)] = Counter(each.hand for each in mistakes).most_common(1)
    practice.remember(store, next(each for each in first if each.hand == hand), False, TODAY)
    assert count > 1 and hand not in [each.hand for each in planned()]


def test_a_spot_before_the_flop_says_where_the_raiser_sits():
    view = view_after([FOLD, raise_to(45)], "KdTh", stacks=(2000,) * 6)
    assert " is 2 seats before the button. " in training.spot(Words("en"), view)
