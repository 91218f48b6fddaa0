import pytest

from game.bots.arena import fixed_setup, play_hand
from game.host.statistics import with_all_in
from game.poker import events
from game.poker.actions import CALL, raise_to
from game.poker.cards import stacked_deck
from game.poker.game import Game
from game.poker.setup import Standing
from game.poker.stakes import positions_for
from game.storage.profiles import Luck
from tests.rigs.rig import Rig
from tests.rigs.staging import reach, set_hand


def hand_of(bots, stacks, number, deck):
    seats = len(bots)
    standing = Standing(number + 1, stacks, (None,) * seats, positions_for(number % seats, stacks))
    game = Game(fixed_setup(["expert"] * seats), standing, watched=False)
    play_hand(game, bots, deck)
    return game.hand


def test_luck_is_reckoned_pot_by_pot():
    def shove_on_the_turn(view):
        is_time = len(view.table.board) == 4 and view.options.can_raise
        return raise_to(view.options.all_in_to) if is_time else CALL

    deck = stacked_deck("AsAh KsKh QsQh  2c7d9c 3d Qd")
    hand = hand_of([shove_on_the_turn] * 3, (200, 1000, 1000), 1, deck)
    aces, kings, queens = (with_all_in(Luck(), hand, seat) for seat in range(3))
    # In big blinds the main pot is 30 and the side pot 80. Two of 42 cards win for the queens.
    assert aces.big_blinds == pytest.approx(-30 * 38 / 42, abs=0.01)
    assert queens.big_blinds == pytest.approx(110 * 40 / 42, abs=0.2)
    assert aces.big_blinds + kings.big_blinds + queens.big_blinds == pytest.approx(0, abs=0.02)


@pytest.mark.parametrize(("mine", "counts"), [("6c2d", True), ("3c2d", False)])
def test_a_hand_that_is_all_the_boards_is_not_my_best(home, mine, counts):
    rig = Rig(home, name="Anna")
    slot = "20260314-213000-000000"
    set_hand(rig, [1500] * 2, f"9c8d {mine} 6h6d6s Kh Qc", lambda _: CALL, slot=slot)
    reach(rig, lambda event: isinstance(event, events.PotWon))
    assert bool(rig.files.profiles.find("Anna", pytest.fail).best_hand) == counts
