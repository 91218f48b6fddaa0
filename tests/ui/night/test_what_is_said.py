"""What a night tells the room and the phones, and what it leaves out."""

import json

import pytest

from game.poker.events import Showed
from game.storage.settings import Person
from tests.rigs.night_rig import NightRig, call, shove


def with_mum(home, **settings):
    rig = NightRig(home, **settings).host()
    rig.party.change(people=(Person("Mum", "voice"),))
    anna = rig.join("Anna")
    rig.pick("Deal")
    return rig, anna


def hand(rig):
    return rig.table.view.table.hand_number


@pytest.mark.parametrize("rebuys", [0, 1])
def test_the_deal_that_closes_rebuys_says_so_once(home, rebuys):
    rig = NightRig(home, typed=True, rebuys=rebuys, rebuy_levels=1, hands_per_level=2)
    rig.host("Anna", "Ben").play(call, until=lambda: hand(rig) > 5)
    for heard in (rig.said, rig.guests["Anna"].heard):
        rises = [line for line in heard if line.startswith("Blinds up")]
        assert [line.endswith("Re-buys are closed.") for line in rises] == [bool(rebuys), False]


def test_a_skipped_all_in_gives_a_phone_no_stale_chances_and_the_log_one_result(home):
    rig = NightRig(home, spoken=True).host("Anna", "Ben")
    shove(rig.next_turn())
    call(rig.next_turn())
    table, anna = rig.table, rig.guests["Anna"]
    rig.run_until(lambda: isinstance(table.moment.event, Showed))
    rig.pass_frames()
    before = len(anna.heard)
    rig.app.press("space")
    rig.wait(1)
    heard = " ".join(anna.heard[before:])
    assert "River" in heard and "percent" not in heard
    assert " ".join(table.model().log).count(" 3000 ") == 1


def test_a_second_game_does_not_teach_the_keys_again(home):
    rig = NightRig(home, typed=True).host("Anna", "Ben")
    rig.play(shove)
    rig.choose("Play again")
    rig.pick("Deal")
    rig.next_turn()
    assert sum("has the host's controls" in line for line in rig.said) == 1


def test_the_winner_is_not_greyed_and_nobody_is_left_watching(home):
    rig = NightRig(home, typed=True).host("Anna", "Ben")
    rig.play(shove)
    for guest in rig.guests.values():
        sent = map(json.loads, guest.sent_to_it)
        *_, last = (each["state"] for each in sent if "seats" in each.get("state", {}))
        assert [seat["isIn"] for seat in last["seats"]].count(True) == 1
        assert not last.get("waiting")
    page, best = rig.app.top.page, rig.party.record.highlights
    assert page.summary.hand_name.startswith(best.hand_holder) and not page.summary.note
    assert page.items[-1].label == "End the night"


def test_a_rebuy_at_the_laptop_is_no_pause(home):
    rig, anna = with_mum(home, typed=True, rebuys=1, seed=2)
    rig.play(call)
    rig.app.submit_line("a", "a")
    rig.play(call)
    rig.wait(1)
    assert anna.heard[-1] == "Mum may buy in again." != anna.heard[-2]
    assert "The host has paused the game." not in anna.heard


def test_the_owner_who_sits_down_is_announced_and_is_taken_to_deal(home):
    rig = NightRig(home, typed=True, name="Mum").host()
    anna = rig.join("Anna")
    rig.pick("Play at the laptop myself", "By voice only")
    assert (rig.app.top.item.label, anna.heard[-1]) == ("Deal", "Mum has joined.")


def test_ones_own_chat_is_not_said_again_after_a_key(home):
    rig = NightRig(home, spoken=True).host()
    rig.join("Anna")
    rig.run_until(lambda: rig.narrator.is_idle)
    rig.app.submit_line("say dealing now", "")
    rig.run_until(lambda: "dealing now" in rig.said[-1])
    rig.app.press("home")
    rig.wait(10)
    assert sum("dealing now" in line for line in rig.said) == 1


def test_a_phone_says_who_made_its_own_call(home):
    rig = NightRig(home, typed=True).host("Anna", "Ben")
    call(guest := rig.next_turn())
    rig.next_turn()
    assert "You call 10." in guest.heard


def test_an_award_for_a_style_counts_the_last_hand(home):
    rig = NightRig(home, typed=True).host("Anna", "Ben")
    anna = rig.guests["Anna"]
    rig.play(lambda g: g.choose("fold") if g is anna else shove(g), until=lambda: hand(rig) > 6)
    table = rig.table
    rig.play(shove)
    hands = table.view.table.hand_number
    played = f"Anna, who played {hands - 6} of {hands} hands"
    assert played in " ".join(anna.state["awards"])
