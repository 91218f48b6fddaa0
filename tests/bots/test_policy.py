import random

from game.bots.policy import decide
from game.poker.actions import FOLD, raise_to
from game.poker.blinds import Positions
from game.poker.cards import DECK, parse_cards
from game.poker.table import Standing
from tests.support import table_of


def action_with(cards, before=()):
    """At six seats, where seat 2 acts first and seat 5 has the button."""
    table = table_of(6, Standing(1, (2000,) * 6, (None,) * 6, Positions(5, 0, 1)))
    mine, at = parse_cards(cards), 2 * ((2 + len(before)) % 6)
    rest = tuple(card for card in DECK if card not in mine)
    table.replay(rest[:at] + mine + rest[at:], before)
    return decide(table.view(table.hand.to_act), random.Random(1)).kind


def test_bots_look_at_their_cards():
    assert (action_with("AsAd"), action_with("7s2d")) == ("raise", "fold")


def test_bots_look_at_their_position():
    assert (action_with("Ks9d"), action_with("Ks9d", [FOLD] * 3)) == ("fold", "raise")


def test_bots_look_at_the_price():
    cheap, dear = ([raise_to(total), *[FOLD] * 4] for total in (40, 2000))
    assert (action_with("Js9s", cheap), action_with("Js9s", dear)) == ("call", "fold")
