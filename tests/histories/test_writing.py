import random
import warnings
from datetime import UTC, datetime, timedelta

import pytest
from pokerkit import HandHistory

from game.histories.hand_file import each_hand
from game.histories.phh import parse_history
from game.histories.playback import finishing_stacks
from game.histories.writing import GameHistory, hand_text, history_path
from game.poker.actions import FOLD
from game.poker.events import PotWon
from game.poker.game import Game
from game.poker.house_rules import HouseRules
from game.poker.setup import Setup
from game.poker.stakes import CashLimits
from game.poker.view import Player
from game.storage.home import Home
from tests.rigs.rig import Rig
from tests.support import game_of, random_action


def play_hand(game, rng):
    table_events = game.start_hand()
    while not game.hand_is_over:
        table_events += game.act(game.hand.to_act, random_action(game.hand.options, rng))
    return [table_event.event for table_event in table_events]


def random_hands(games, **terms):
    for seed in range(games):
        rng = random.Random(seed)
        game = game_of(2 + seed % 9, seed=seed, stack=3000, antes=seed % 2 == 0, **terms)
        while 1 not in game.places and game.standing.hand_number < 25:
            yield game, play_hand(game, rng)
            if 1 not in game.places:
                game.clear_hand()


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(straddle=True, run_twice=True)])
def test_pokerkit_reads_our_hands_to_the_same_stacks(rules):
    compared = 0
    for game, happened in random_hands(45, rules=rules):
        text = hand_text(game, happened, datetime(2026, 1, 1)).partition("\n")[2]
        with warnings.catch_warnings(action="ignore"):
            history = HandHistory.loads(text)
            *_, last = history
        if game.hand.first_board:  # PHH holds only the first board, which then takes it all.
            assert sum(last.stacks) == sum(history.finishing_stacks)
            continue
        # PokerKit gives every odd chip of a split pot to one player; we give one each.
        splits = sum(len(e.shares) - 1 for e in happened if isinstance(e, PotWon))
        assert last.stacks == pytest.approx(history.finishing_stacks, abs=splits), text
        compared += 1
    assert compared > 150


@pytest.mark.parametrize(
    "rules",
    [
        HouseRules(),
        HouseRules(double=True, hole_kicker=True),
        HouseRules(straddle=True, run_twice=True),
    ],
)
def test_we_read_our_hands_to_the_same_stacks(tmp_path, rules):
    path = tmp_path / "hand.phhs"
    for game, happened in random_hands(25, rules=rules):
        path.write_text(hand_text(game, happened, datetime(2026, 1, 1)))
        [fields] = each_hand(path)
        assert finishing_stacks(parse_history(fields)) == fields["finishing_stacks"]


@pytest.mark.parametrize("name", ["../../x", 'a"\\b', "CON", "[1]", "🙂\u0301", "C:\\x"])
def test_a_name_stays_text_and_never_becomes_a_path(home, name):
    rig = Rig(home, typed=True, name=name, seed=3)
    rig.press("enter", "f")
    files = [path for path in home.parent.rglob("*") if path.is_file()]
    assert {path.parent.name for path in files} == {"home", "saves", "profiles", "histories"}
    assert all(path.stem.replace("-", "").isalnum() and path.stem != name for path in files)
    assert name in next(each_hand(next(home.glob("histories/*"))))["players"]


def test_a_hand_cut_short_is_kept_aside_and_the_rest_goes_on(home):
    players = (Player("Anna"), Player("Ada", "ada"))
    game = Game(Setup(players, 10**6, cash=CashLimits(1, 1, 10**6)), seed=1)
    notices, path = [], home / "histories" / "game-1.phhs"
    for _ in range(3):
        table_events = game.start_hand() + game.act(game.hand.to_act, FOLD)
        for _ in range(2):
            GameHistory(Home(home), "game").add(
                game, [b.event for b in table_events], notices.append
            )
        if game.standing.hand_number == 2:
            path.write_bytes(path.read_bytes()[:-40])
        game.clear_hand()
    assert [hand["hand"] for hand in each_hand(path)] == [1, 3]
    assert [notice.key for notice in notices] == ["history-cut-off"]


def add_hands(home, edit):
    """Write two hands, edit the file, and write a third as a resumed game would."""
    players = (Player("Zoë"), Player("Ada", "ada"))
    game = Game(Setup(players, 10**6, cash=CashLimits(1, 1, 10**6)), seed=1)
    notices, path = [], home / "histories" / "game-1.phhs"
    for number in (1, 2, 3):
        if number == 3:
            path.write_bytes(edit(path.read_text("utf-8")))
        table_events = game.start_hand() + game.act(game.hand.to_act, FOLD)
        GameHistory(Home(home), "game").add(game, [b.event for b in table_events], notices.append)
        game.clear_hand()
    return path, notices


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("cp1252"),
        lambda text: text.strip().encode(),
        lambda text: f"# My game\n{text}# What a fold!".encode(),
    ],
    ids=["Windows", "UTF-16", "marked", "Windows-1252", "trimmed", "with notes"],
)
def test_a_history_that_an_editor_has_saved_goes_on_whole(home, edit):
    path, notices = add_hands(home, edit)
    assert [(hand["hand"], "Zoë" in hand["players"]) for hand in each_hand(path)] == [
        (number, True) for number in (1, 2, 3)
    ]
    assert (notices, list(path.parent.iterdir())) == ([], [path])


def test_a_history_from_a_newer_release_is_left_alone(home):
    path, _ = add_hands(home, lambda text: text.replace("version = 1", "version = 2").encode())
    assert path.read_text("utf-8").count("_earshot_version = 2") == 2
    assert "_earshot_version = 1" not in path.read_text("utf-8")
    assert [hand["hand"] for hand in each_hand(history_path(Home(home), "game", 3))] == [3]


def test_a_hand_is_timed_in_the_zone_that_it_names(home, monkeypatch):
    class InTokyo(datetime):
        @classmethod
        def now(cls, tz=None):
            moment = datetime(2027, 1, 31, 20, 30, tzinfo=UTC)
            return moment.astimezone(tz) if tz else moment + timedelta(hours=9)

    monkeypatch.setattr("game.histories.writing.datetime", InTokyo)
    hand = next(each_hand(add_hands(home, str.encode)[0]))
    assert (hand["day"], str(hand["time"]), hand["time_zone"]) == (31, "20:30:00", "UTC")
