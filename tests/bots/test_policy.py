import random
from dataclasses import replace

import numpy as np
import pytest

from game.bots.characters import STYLES
from game.bots.coach_odds import chance_of_winning
from game.bots.policy import decide, plan
from game.bots.preflop.push_or_fold import pushing_hands
from game.bots.style import LEVELS
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.cards import DECK, parse_cards, shuffled_deck
from game.poker.game import Game
from game.poker.habits import Habits, Spot
from game.poker.setup import Standing
from game.poker.stakes import Positions
from tests.support import game_of, random_action


def action_with(cards, before=(), style=LEVELS["expert"]):
    """The kind of action taken at six seats, where seat 2 acts first and 5 has the button."""
    game = game_of(6, Standing(1, (2000,) * 6, (None,) * 6, Positions(5, 0, 1)))
    mine, at = parse_cards(cards), 2 * ((2 + len(before)) % 6)
    rest = tuple(card for card in DECK if card not in mine)
    game.replay(rest[:at] + mine + rest[at:], before)
    return decide(game.view(game.hand.to_act), random.Random(1), style).kind


def test_bots_look_at_their_cards():
    assert (action_with("AsAd"), action_with("7s2d")) == ("raise", "fold")


def test_bots_look_at_their_position():
    assert (action_with("Ks9d"), action_with("Ks9d", [FOLD] * 3)) == ("fold", "raise")


def test_bots_look_at_the_price():
    cheap, bubble_factors = ([raise_to(total), *[FOLD] * 4] for total in (40, 2000))
    assert (action_with("Js9s", cheap), action_with("Js9s", bubble_factors)) == ("call", "fold")


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_calls_off_a_deep_stack_with_rubbish(level):
    for character in ("ada", "bruno", "max", "zoe"):
        style, shove = LEVELS[level] + STYLES[character], [raise_to(2000), *[FOLD] * 4]
        assert [action_with(cards, shove, style) for cards in ("Js2d", "QsQd")] == ["fold", "call"]


def test_even_the_calling_station_folds_a_bare_draw_to_a_huge_bet():
    def answer(bet):
        game = game_of(2, Standing(1, (2000, 2000), (None, None), Positions(0, 0, 1)))
        dealt = parse_cards("Ts2d" + "4h3d" + "5sQdAh7d")
        deck = dealt + tuple(card for card in DECK if card not in dealt)
        game.replay(deck, [CALL] * 4 + [raise_to(bet)])
        return decide(game.view(0), random.Random(1), LEVELS["easy"] + STYLES["rocco"])

    assert (answer(40), answer(400)) == (CALL, FOLD)


def random_decisions(hands):
    """Games in all sorts of states, each with someone to act."""
    rng = random.Random(4)
    for seed in range(hands):
        stacks = tuple(rng.choice((7, 35, 180, 900, 4000)) for _ in range(rng.randint(3, 10)))
        standing = Standing(1, stacks, (None,) * len(stacks), Positions(0, 1, 2))
        game = game_of(len(stacks), standing, seed=seed, antes=seed % 2 == 0)
        game.start_hand()
        while not game.hand_is_over:
            yield game
            action = random_action(game.hand.options, rng) if rng.random() < 0.4 else CALL
            game.act(game.hand.to_act, action)


@pytest.mark.slow
def test_every_style_offers_only_legal_actions_whose_chances_add_up():
    styles = [level + style for level in LEVELS.values() for style in STYLES.values()]
    with np.errstate(divide="raise", invalid="raise"):
        for number, game in enumerate(random_decisions(120)):
            view = game.view(game.hand.to_act)
            choices = plan(view, styles[number % len(styles)])
            assert sum(choice.chance[0] for choice in choices) == pytest.approx(1, abs=1e-4)
            for choice in choices:
                if choice.chance[0]:
                    view.options.verify(choice.action)
                    assert choice.action != FOLD or view.call_cost


def test_changing_every_hidden_card_changes_no_decision():
    for number, game in enumerate(random_decisions(25)):
        seat, record = game.hand.to_act, game.record()
        known = {*game.hand.hole[seat], *game.hand.board}
        others = iter(card for card in shuffled_deck(random.Random(number)) if card not in known)
        deck = tuple(card if card in known else next(others) for card in record.deck)
        twin = Game.before_hand(record)
        twin.replay(deck, record.actions)
        assert twin.hand.hole != game.hand.hole
        first, second = (
            decide(each.view(seat), random.Random(1), LEVELS["expert"]) for each in (game, twin)
        )
        assert first == second


def test_a_player_who_shoves_every_hand_is_called_wider():
    def answer(shoves):
        counts = ((0, 0, shoves), *Habits().counts[1:])
        habits = (replace(Habits(), counts=counts), Habits())
        game = game_of(2, Standing(1, (2000, 2000), (None, None), Positions(0, 0, 1), habits))
        mine = parse_cards("Ks9d")
        game.replay(mine + tuple(card for card in DECK if card not in mine), [raise_to(2000)])
        return decide(game.view(1), random.Random(1), LEVELS["expert"])

    assert (answer(0), answer(60)) == (FOLD, CALL)


def test_short_stacks_push_about_the_known_equilibrium_share():
    assert pushing_hands(10, 1, 1.5).mean() == pytest.approx(0.58, abs=0.04)
    assert pushing_hands(10, 5, 1.5).mean() < 0.35


def chance_with_bottom_pair(bet, **seen):
    """The coach's estimate against a turn bet from an opponent who has shown these habits."""
    habits = (Habits(), replace(Habits(), **seen))
    game = game_of(2, Standing(1, (2000, 2000), (None, None), Positions(0, 0, 1), habits))
    dealt = parse_cards("3c4d" + "7s2s" + "Kd9h2c5d")
    deck = dealt + tuple(card for card in DECK if card not in dealt)
    game.replay(deck, [CALL] * 4 + [raise_to(bet)])
    return chance_of_winning(game.view(0))


def test_a_rare_overbet_is_respected_from_a_player_who_bets_everything_else_small():
    always_bets = tuple((0, 0, 100) if spot is Spot.MAY_BET_LATE else (0, 0, 0) for spot in Spot)
    rare, usual = (
        chance_with_bottom_pair(100, counts=always_bets, sizes=sizes)
        for sizes in ((85, 15), (0, 100))
    )
    assert rare < usual - 0.15


def test_a_bet_is_judged_beside_the_usual_size_of_a_player_who_always_bets():
    always_bets = tuple((0, 0, 100) if spot is Spot.MAY_BET_LATE else (0, 0, 0) for spot in Spot)
    rare, usual = (
        chance_with_bottom_pair(40, counts=always_bets, ordinary_sizes=sizes)
        for sizes in ((85, 0, 15), (0, 0, 100))
    )
    assert rare < usual - 0.15


def test_a_player_whose_late_bets_are_always_shown_good_is_believed():
    assert chance_with_bottom_pair(30, shown_bets=(50, 0)) < chance_with_bottom_pair(30) - 0.02
