import random

import pytest

from game.bots.arena import fixed_setup, play_hand
from game.bots.policy import decide
from game.bots.style import LEVELS
from game.bots.tuning import SHIPPED, Domain
from game.poker.game import Game
from tools import fit_bots
from tools.fit_bots import FIELDS, UNINFORMED, Search, log_likelihoods


@pytest.fixture(scope="module")
def self_played():
    """The decisions of six experts who have the shipped tuning and meet as strangers."""
    rng, decisions = random.Random(1), []

    def expert(view):
        decisions.append((view, decide(view, rng, LEVELS["expert"])))
        return decisions[-1][1]

    for seed in range(150):
        play_hand(Game(fixed_setup(["bot"] * 6), watched=False, seed=seed), [expert] * 6)
    return decisions


@pytest.mark.slow
def test_the_search_recovers_a_spoilt_value(self_played):
    field = FIELDS["choosing.early_bet_margin"]
    may_bet = [(view, action) for view, action in self_played if not view.table.price]
    search = Search(may_bet, field.write(SHIPPED, 0.3))
    search.run([field], rounds=3, seed=1)
    assert field.read(search.tuning) == pytest.approx(field.read(SHIPPED), abs=0.05)
    assert field.write(search.tuning, field.read(SHIPPED)) == SHIPPED


def test_a_field_that_changes_no_chance_is_reported(self_played, capsys):
    nine_behind, five_behind = FIELDS["sound_play.first_in.9"], FIELDS["sound_play.first_in.5"]
    search = Search(self_played[:200], SHIPPED)
    search.run([nine_behind, five_behind], rounds=1, seed=1)
    fit_bots.report(search, SHIPPED, [nine_behind, five_behind], self_played[200:220])
    uninformed = capsys.readouterr().out.partition("cannot inform")[2]
    assert nine_behind.name in uninformed
    assert five_behind.name not in uninformed


def test_habits_heads_up_play_and_styles_do_not_affect_six_expert_strangers(self_played):
    tuning = SHIPPED
    for field in FIELDS.values():
        if any(field.is_under(group) for group in UNINFORMED.keys() - {"sizes"}):
            tuning = field.moved(tuning, 0.3)
    shipped, moved = log_likelihoods(self_played[:300], [SHIPPED, tuning])
    assert (shipped == moved).all()


@pytest.mark.parametrize("step", [-20, 20])
def test_no_step_takes_a_field_out_of_its_domain(step):
    for field in FIELDS.values():
        value = field.read(field.moved(SHIPPED, step))
        assert field.domain is Domain.SIGNED or value > 0
        assert field.domain is not Domain.SHARE or value < 1


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["choos"], "no field or group is called choos"),
        (["learning.evidence"], "no habits counted"),
        (["--hands", "0"], "at least 1"),
    ],
)
def test_bad_arguments_are_explained(arguments, said, capsys):
    with pytest.raises(SystemExit):
        fit_bots.main(arguments)
    assert said in capsys.readouterr().err
