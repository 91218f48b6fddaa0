import json
import re
from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.messages import ProblemError
from game.histories import sources
from game.histories.formats import read_history
from game.histories.hand_file import each_hand, open_hands
from game.histories.names import short_names
from game.histories.playback import finishing_stacks
from game.histories.sites.stars_text import SiteText
from game.ui.replay.steps import read_hand
from game.words.catalogue import Words
from tests.histories.sites.site_hands import CASH, CASH_STACKS, RUSH, RUSH_STACKS, TWICE, changed


def gains_by_arithmetic(text):
    """What each player got back less what they put in, with no rule of poker."""
    gains, bets = Counter(), Counter()
    money = r"\D?([\d,.]*\d)"
    for line in map(str.strip, text.partition("*** SUMMARY")[0].splitlines()):
        if re.match(r"\*\*\* (FLOP|TURN|RIVER)", line):
            bets.clear()
        elif found := re.match(rf"(.+): (posts \D+?|calls|bets|raises \S+ to) {money}", line):
            paid = Decimal(found[3].replace(",", "")) - bets[found[1]] * ("raises" in found[2])
            gains[found[1]] -= paid
            bets[found[1]] += paid * ("ante" not in found[2])
        elif found := re.match(rf"Uncalled bet \({money}\) returned to (.+)", line):
            gains[found[2]] += Decimal(found[1].replace(",", ""))
        elif found := re.match(rf"(.+) collected {money}", line):
            gains[found[1]] += Decimal(found[2].replace(",", ""))
    return gains


def test_every_whole_recorded_hand_replays_to_its_own_payouts(shared_hands):
    compared, refusals = 0, []
    for hand in (each for path in (shared_hands / "sites").iterdir() for each in each_hand(path)):
        try:
            history = read_history(hand)
        except ProblemError as problem:
            refusals.append((problem.message.key, "Total pot" in hand.text))
            continue
        stacks = dict(zip(history.fields["players"], finishing_stacks(history), strict=True))
        gains = gains_by_arithmetic(hand.text)
        if gains.total() * history.scale != -history.payouts.fees:
            continue  # the oldest texts return an uncalled bet without saying so
        for name, start in re.findall(r"Seat \d+: (.+) \(\D?([\d,.]+) in chips", hand.text):
            if name in stacks:
                assert Decimal(str(stacks[name])) == Decimal(start.replace(",", "")) + gains[name]
        compared += 1
    assert compared >= 435
    assert set(refusals) == {("site-cut-off", False)}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_any_encoding_is_read_whatever_the_file_is_called(replay, encoding, line_end):
    assert replay((CASH + RUSH).replace("\n", line_end), encoding) == [CASH_STACKS, RUSH_STACKS]


def test_hands_read_in_pieces_are_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "CHUNK_BYTES", 97)
    (path := tmp_path / "hands.txt").write_text((CASH + RUSH) * 9, encoding="utf-8")
    hands = open_hands(path)
    backwards = hands.readers(range(hands.count - 1, -1, -1))
    assert [read().text for read in backwards] == [RUSH] * 9 + [CASH] * 9


LATE = ("*** HOLE", "Zoë [x]: posts big blind €0.10\n*** HOLE")
DEAD = ("*** HOLE", "Zoë [x]: posts small & big blinds €0.15\n*** HOLE")
CASH_OUT = ("Me collected €16.30 from pot", "Me cashed out the hand for €14 | Cash Out Fee €0.14")
CASH_DROP = ("Al: posts small", "Cash Drop to Pot : total €1 \nAl: posts small")
TAX = ("Rake €0.75", "Rake €0.75 | Tax €0.02")
LESS_ONE = [9.95, 0, 10, 19.05]
INSURED = ("*** SHOW DOWN", "Me: Pays Cashout Risk (€1)\n*** SHOW DOWN")


@pytest.mark.parametrize(
    ("changes", "stacks"),
    [
        ([LATE, ("16.30", "16.40")], [9.95, 0, 9.9, 20.15]),
        ([DEAD, ("16.30", "16.45")], [9.95, 0, 9.85, 20.2]),
        ([CASH_OUT], [9.95, 0, 10, 17.75]),
        ([INSURED], LESS_ONE),
        ([CASH_DROP, ("16.30", "17.30"), ("17.05", "18.05")], [9.95, 0, 10, 21.05]),
        ([TAX], CASH_STACKS),
        ([TAX, ("16.30", "16.28")], [9.95, 0, 10, 20.03]),
        ([(TAX[0], "Rake €0.70 | Jackpot €0.05 | Tax €0.02")], CASH_STACKS),
        ([("*** SHOW DOWN", "Me: pay premium of all-in insurance (€1)\n*** SHOW DOWN")], LESS_ONE),
        ([("Total pot", "Total pot:")], CASH_STACKS),
        ([(" | Rake €0.75", ""), ("16.30", "17.05")], [9.95, 0, 10, 20.8]),
        ([("raises €0.20 to", "raises to")], CASH_STACKS),
        ([("posts small blind", "posts a small blind of")], CASH_STACKS),
        ([("€0.05/€0.10", "€0.25/€0.50")], CASH_STACKS),
        ([(".", ",")], CASH_STACKS),
        ([(" in chips", "\xa0in\xa0chips")], CASH_STACKS),
        ([("€", "₹")], CASH_STACKS),
        ([("Stars Hand #1001: ", "Stars Home Game Hand #1001: {Stud club}")], CASH_STACKS),
        ([("Seat 1: Al (€10 in chips)\n", ""), ("Board", "Seat 1: Al folded\nBoard")], None),
    ],
)
def test_what_a_cash_table_adds(replay, changes, stacks):
    assert replay(changed(CASH, *changes)) == [stacks or [None, *CASH_STACKS[1:]]]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (("Me collected", "Al: folds collected"), "does not follow from the cards"),
        (("[4d]", "[Kh]"), "does not follow from the cards"),
        (("16.30", "16.31"), "does not follow from the cards"),
        (("€0.20 to €0.30", "€0.05 to €0.15"), "Too little"),
        (("[3h]", "[As]"), "dealt twice"),
        (("Hold'em No Limit", "Omaha Pot Limit"), "This hand is Omaha"),
        (("Hold'em No Limit", "7 Card Stud Limit"), "This hand is stud"),
        (("Hold'em No Limit", "Hold'em Limit"), "fixed-limit"),
        (("Hold'em No Limit", "Hold'em Pot Limit"), "pot-limit"),
        (("Hold'em No Limit", "6+ Hold'em No Limit"), "short deck"),
        (("*** HOLE", "Cash Drop to Pot : total €1\n*** HOLE"), "does not follow"),
        (("Me: raises €0.20", "Me: hoists €0.20"), '"Me: hoists €0.20 to €0.30" cannot be read'),
        (("Zoë [x]: folds", "Zoë [x] gives up"), '"Zoë [x] gives up" cannot be read'),
        (("Al: folds: calls €0.20", "Somebody calls"), '"Somebody calls" cannot be read'),
        (("Zoë [x]: folds", "Zoë [x]: folds\nMe tips €1"), '"Me tips €1" cannot be read'),
        (("*** TURN ***", "*** FOURTH ***"), '"*** FOURTH *** [2c 7h 9c] [3h]" cannot be read'),
        (("Total pot", "Whole pot"), '"Whole pot €17.05 | Rake €0.75" cannot be read'),
        ((CASH[CASH.index(" | Rake") :], ""), "cut off"),
        ((CASH[500:], ""), "cut off"),
    ],
)
def test_a_hand_is_refused_by_itself_with_its_cause(replay, change, cause):
    before, refusal, after = replay(RUSH + changed(CASH, change) + RUSH)
    assert cause in refusal
    assert before == after == RUSH_STACKS


@pytest.mark.parametrize(
    "text",
    [
        "#Game No : 5\n***** Hand History for Game 5 *****",
        "Winamax Poker - CashGame - HandId: #1-2-3",
        '<?xml version="1.0"?>\n<session sessioncode="5">',
        '{"ohh": {"site_name": "PokerStars"}}',
        "PokerStars Tournament #5, No Limit Hold'em\n9 players",
        "Mano PokerStars n.5: Hold'em\n*** CARTE COPERTE ***",
        "player_nickname,player_id,buy_in\nAl,a1,100",
        "\x89PNG\r\n\x1a\n",
    ],
)
def test_any_other_format_gets_one_true_sentence(replay, text):
    assert replay(text).endswith(
        "hands.phh is not in a format that the game reads. It reads PHH, the hand histories of"
        " PokerStars and GGPoker in English, and the log of Poker Now.\n"
    )


def test_files_that_were_once_refused_give_their_expected_answers(shared_hands, replay_path):
    folder = shared_hands / "refused"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        status, results, complaint = replay_path(folder / name)
        if expected.get("refused"):
            assert (status, results, "not in a format" in complaint) == (2, [], True), name
        else:
            assert (status, results) == (0, expected["finishing_stacks"]), name


@pytest.mark.parametrize(
    ("bluff", "stacks"),
    [
        ("Hero: Bet & Muck $10\n7e55d0c: calls $10", [199, 186, 213, 1200]),
        (
            "Hero: checks\n7e55d0c: bets $2\nHero: Bet & Muck $8 to $10\n7e55d0c: calls $8",
            [199, 186, 213, 1200],
        ),
    ],
)
def test_a_bet_and_muck_that_is_called_loses_to_any_hand(replay, bluff, stacks):
    checks = "\nHero: checks\n7e55d0c: checks\n"
    play = (
        "a1b2c3d4: folds\na1b99f07: folds\nHero: calls $2\n7e55d0c: checks\n"
        f"*** FLOP *** [7h 7s 2c]{checks}*** TURN *** [7h 7s 2c] [9d]{checks}"
        f"*** RIVER *** [7h 7s 2c 9d] [Kd]\n{bluff}\nHero: Bet & Muck folds\n"
        "7e55d0c: shows [4h 3h]\n7e55d0c collected $27 from pot\n"
    )
    old = RUSH[RUSH.index("a1b2c3d4: raises") : RUSH.index("*** SUMMARY")]
    assert replay(changed(RUSH, (old, play), ("pot $11", "pot $29"))) == [stacks]


SHORT_BLIND = """\
Poker Hand #TM3: Tournament #4, Hold'em No Limit - Level2(HEADER) - 2020/05/01 20:00:00
Table '1' 9-max Seat #3 is the button
Seat 1: Al (900 in chips)
Seat 2: Bo (35 in chips)
Seat 3: Cy (900 in chips)
Al: posts an ante of 5
Bo: posts an ante of 5
Cy: posts an ante of 5
Al: posts small blind 25
Bo: posts big blind 30
Cy: calls 50
Al: calls 25
*** FLOP *** [2c 7h 9c]
Al: bets 50
Cy: folds
Uncalled bet (50) returned to Al
*** TURN *** [2c 7h 9c] [3h]
*** RIVER *** [2c 7h 9c 3h] [4d]
Al: shows [Ks Kd]
Bo: shows [As Ad]
Al collected 40 from side pot
Bo collected 105 from main pot
*** SUMMARY ***
Total pot 145
"""


@pytest.mark.parametrize("header", ["25/50", "50/100", "10/20"])
def test_a_short_big_blind_keeps_the_price_whatever_the_header_says(replay, header):
    assert replay(SHORT_BLIND.replace("HEADER", header)) == [[885, 105, 845]]


def test_an_unknown_line_that_changes_nothing_is_still_named():
    text = changed(CASH, ("*** HOLE", "The dealer yawns\n*** HOLE"))
    hand = read_hand(lambda: SiteText(text), 0, words := Words("en"))
    assert words.say(hand.notes[-1]) == 'One line was not understood: "The dealer yawns".'


def test_each_board_of_a_hand_run_twice_wins_its_half(replay):
    assert replay(TWICE) == [[9.95, 8.15, 10, 11.9]]
    assert "does not follow" in replay(TWICE.replace("9c Kh]", "9c Qh]"))[0]
    assert "3h is dealt twice" in replay(TWICE.replace("[5s]", "[3h]"))[0]


def test_a_hand_past_the_limits_is_refused(replay):
    assert "too long" in replay(CASH + "Al: checks\n" * 3000)[0]
    assert "larger than the limit" in replay(CASH + "(1" * 2_000_000)


def test_codes_get_short_distinct_names_and_chosen_names_stay():
    chosen = ["xXPokerKing99Xx", "Hero", "two words 101", "MrBlue", "abbe1987", "104", "A1B"]
    codes = ["9tEZRm6oI+e1Tz0x72b0vQ", "a1b2c3d4", "a1b99f07"]
    assert short_names(codes + chosen) == ["9TE", "A1B 2", "A1B 3", *chosen]


PIECES = st.sampled_from(
    [
        "",
        "0",
        "9" * 13,
        ".",
        ",",
        ": ",
        "(",
        "[",
        "\n",
        "1 (" * 200,
        "Cash Drop to Pot : total €1\n",
        "Me: Bet & Muck €1\n",
        "Me: Bet & Muck folds\n",
        " | Tax €0.02",
        *(CASH + RUSH).splitlines(True),
    ]
)
EDITS = st.lists(st.tuples(st.integers(0, 900), st.integers(0, 30), PIECES | st.text()), max_size=3)


@settings(max_examples=400)
@given(st.sampled_from([CASH, RUSH, TWICE]), EDITS, st.sampled_from(["en", "it"]))
def test_a_mutated_hand_is_played_with_no_chip_made_or_is_refused_in_words(text, edits, language):
    for at, size, piece in edits:
        text = text[:at] + piece + text[at + size :]
    words = Words(language)
    try:
        hand = read_hand(lambda: SiteText(text), 0, words)
    except ProblemError as problem:
        assert words.say(problem.message)
        return
    if hand.problem:
        assert words.say(hand.problem)
        return
    start, end = (hand.steps[at][-1].after.table.seats for at in (0, -1))
    assert sum(seat.stack for seat in end) <= sum(seat.stack for seat in start) + hand.added
