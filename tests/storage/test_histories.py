import random
import warnings
from datetime import datetime

import pytest
from pokerkit import HandHistory

from game.poker.actions import FOLD
from game.poker.blinds import CashLimits
from game.poker.events import PotWon
from game.poker.house_rules import HouseRules
from game.poker.setup import Setup
from game.poker.table import Table
from game.poker.view import Player
from game.storage.histories import GameHistory, hand_text
from game.storage.home import Home
from game.storage.phh import parse_history, read_hands
from game.storage.playback import finishing_stacks
from tests.support import random_action, table_of
from tools.rig import Rig


def play_hand(table, rng):
    beats = table.start_hand()
    while not table.hand_is_over:
        beats += table.act(table.hand.to_act, random_action(table.hand.options, rng))
    return [beat.event for beat in beats]


def random_hands(games, **terms):
    for seed in range(games):
        rng = random.Random(seed)
        table = table_of(2 + seed % 9, seed=seed, stack=3000, antes=seed % 2 == 0, **terms)
        while 1 not in table.places and table.standing.hand_number < 25:
            yield table, play_hand(table, rng)
            if 1 not in table.places:
                table.clear_hand()


def test_pokerkit_reads_our_hands_to_the_same_stacks():
    compared = 0
    for table, happened in random_hands(45):
        text = hand_text(table, happened, datetime(2026, 1, 1)).partition("\n")[2]
        with warnings.catch_warnings(action="ignore"):
            history = HandHistory.loads(text)
            *_, last = history
        # PokerKit gives every odd chip of a split pot to one player; we give one each.
        splits = sum(len(e.shares) - 1 for e in happened if isinstance(e, PotWon))
        assert last.stacks == pytest.approx(history.finishing_stacks, abs=splits), text
        compared += 1
    assert compared > 200


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(double=True, hole_kicker=True)])
def test_we_read_our_hands_to_the_same_stacks(tmp_path, rules):
    path = tmp_path / "hand.phhs"
    for table, happened in random_hands(25, rules=rules):
        path.write_text(hand_text(table, happened, datetime(2026, 1, 1)))
        [fields] = read_hands(path)
        assert finishing_stacks(parse_history(fields)) == fields["finishing_stacks"]


@pytest.mark.parametrize("name", ["../../x", 'a"\\b', "CON", "[1]", "🙂\u0301", "C:\\x"])
def test_a_name_stays_text_and_never_becomes_a_path(home, name):
    rig = Rig(home, typed=True, name=name, seed=3)
    rig.press("enter", "f")
    files = [path for path in home.parent.rglob("*") if path.is_file()]
    assert {path.parent.name for path in files} == {"home", "saves", "profiles", "histories"}
    assert all(path.stem.replace("-", "").isalnum() and path.stem != name for path in files)
    assert name in read_hands(next(home.glob("histories/*")))[0]["players"]


def test_a_hand_cut_short_is_kept_aside_and_the_rest_goes_on(home):
    players = (Player("Anna"), Player("Ada", "ada"))
    table = Table(Setup(players, 10**6, 1, cash=CashLimits(1, 1, 10**6)))
    notices, path = [], home / "histories" / "game-1.phhs"
    for _ in range(3):
        beats = table.start_hand() + table.act(table.hand.to_act, FOLD)
        for _ in range(2):
            GameHistory(Home(home), "game").add(table, [b.event for b in beats], notices.append)
        if table.standing.hand_number == 2:
            path.write_bytes(path.read_bytes()[:-40])
        table.clear_hand()
    assert [hand["hand"] for hand in read_hands(path)] == [1, 3]
    assert [notice.key for notice in notices] == ["file-damaged"]
