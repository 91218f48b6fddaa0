import json
import re
from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.messages import ProblemError
from game.cli import main
from game.histories import chunks
from game.histories.hand_file import each_hand, open_hands
from game.histories.names import short_names
from game.histories.playback import finishing_stacks
from game.histories.reading import read_history
from game.histories.sites.converting import SiteText
from game.ui.replay.reel import cut_reel
from game.words.catalogue import Words
from tests.histories.sites.site_hands import CASH, CASH_STACKS, RUSH, RUSH_STACKS, TWICE


@pytest.fixture
def replay(tmp_path, capsys):
    def run(text, encoding="utf-8"):
        (path := tmp_path / "hands.phh").write_bytes(text.encode(encoding))
        main(["replay", str(path), "--json"])
        printed = capsys.readouterr()
        results = [json.loads(line).popitem()[1] for line in printed.out.splitlines()]
        return results or printed.err

    return run


def changed(text, *changes):
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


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
    monkeypatch.setattr(chunks, "CHUNK_BYTES", 97)
    (path := tmp_path / "hands.txt").write_text((CASH + RUSH) * 9, encoding="utf-8")
    hands = open_hands(path)
    backwards = hands.readers(range(hands.count - 1, -1, -1))
    assert [read().text for read in backwards] == [RUSH, CASH] * 9


LATE = ("*** HOLE", "Zoë [x]: posts big blind €0.10\n*** HOLE")
DEAD = ("*** HOLE", "Zoë [x]: posts small & big blinds €0.15\n*** HOLE")
CASH_OUT = ("Me collected €16.30 from pot", "Me cashed out the hand for €14 | Cash Out Fee €0.14")
INSURED = ("*** SHOW DOWN", "Me: Pays Cashout Risk (€1)\n*** SHOW DOWN")


@pytest.mark.parametrize(
    ("changes", "stacks"),
    [
        ([LATE, ("16.30", "16.40")], [9.95, 0, 9.9, 20.15]),
        ([DEAD, ("16.30", "16.45")], [9.95, 0, 9.85, 20.2]),
        ([CASH_OUT], [9.95, 0, 10, 17.75]),
        ([INSURED], [9.95, 0, 10, 19.05]),
        ([(".", ",")], CASH_STACKS),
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
        (("*** HOLE", "Cash Drop to Pot : total €1\n*** HOLE"), "money of its own"),
        ((CASH[500:], ""), "cut off"),
    ],
)
def test_a_hand_is_refused_by_itself_with_its_cause(replay, change, cause):
    before, refusal, after = replay(RUSH + changed(CASH, change) + RUSH)
    assert cause in refusal
    assert before == after == RUSH_STACKS


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("#Game No : 5\n***** 888poker Hand History for Game 5 *****", "888poker"),
        ('entry,at,order\n"-- starting hand #1 --",2026,1', "Poker Now"),
        ("***** Hand History for Game 5 *****", "partypoker"),
        ("Winamax Poker - CashGame - HandId: #1-2-3", "Winamax"),
        ("Full Tilt Poker Game #5: Table One", "Full Tilt"),
        ("Game Hand #5 - Tournament #6 - Holdem(No Limit)", "Winning Poker Network"),
        ('<?xml version="1.0"?>\n<session sessioncode="5">', "iPoker"),
        ("Ignition Hand #5 TBL#6 HOLDEM No Limit", "Ignition"),
        ("PokerStars Tournament #5, No Limit Hold'em\n9 players", "tournament summary"),
        ("Mano PokerStars n.5: Hold'em\n*** CARTE COPERTE ***", "in English"),
        ("Elsewhere, deal 5\nAl posts small blind 5", "not known here"),
    ],
)
def test_another_kind_of_file_is_named(replay, text, name):
    assert name in replay(text)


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
        reel = cut_reel(lambda: SiteText(text), 0, words)
    except ProblemError as problem:
        assert words.say(problem.message)
        return
    if reel.problem:
        assert words.say(reel.problem)
        return
    start, end = (reel.steps[at][-1].after.table.seats for at in (0, -1))
    assert sum(seat.stack for seat in end) <= sum(seat.stack for seat in start)
