"""Chat between a laptop, a phone and a copy of the game: before, during and after a game."""

import pytest

from game.ui.night.chat_relay import CHAT_LINES, CHAT_SECONDS
from game.ui.night.ending import EndingScreen
from tests.rigs.joined_rig import Evening


@pytest.fixture
def night(tmp_path):
    """Anna is on a phone, and Ben is on his own copy, in Italian."""
    evening = Evening(tmp_path, typed=True, stack=20).open()
    return evening, evening.host.join("Anna"), evening.join("Ben", typed=True, language="it")


def go_to(evening, stage):
    if stage != "lobby":
        evening.host.pick("Deal")
        evening.run(10)
    if stage == "standings":
        evening.call_until(lambda: isinstance(evening.host.app.top, EndingScreen))
        evening.run(30)


@pytest.mark.parametrize("stage", ["lobby", "table", "standings"])
def test_chat_comes_in_each_language_stays_text_and_can_be_muted(night, stage):
    evening, anna, ben = night
    go_to(evening, stage)
    host = evening.host
    anna.say("chat", quick="thanks")
    ben.app.submit_line("say { $name } <b>ciao</b>", "")
    host.app.submit_line("say welcome", "")
    evening.run(10)
    lines = {"Anna says: Thank you!", "Ben says: { $name } <b>ciao</b>", "The host says: welcome"}
    assert lines <= set(host.said) and lines <= set(anna.heard)
    assert ben.said.count("Anna dice: Grazie!") == 1
    for rig in (host, ben):
        rig.app.press("shift+t")
        rig.app.top.index = [item.label for item in rig.app.top.page.items].index(
            rig.words("chat-from", name="Anna")
        )
        rig.app.press("enter")
        rig.app.press("esc")
    anna.say("chat", text="Can you hear me?")
    evening.run(10)
    assert "hear me" in anna.heard[-1] and "hear me" not in "".join(host.said + ben.said)


def test_a_new_name_in_the_lobby_does_not_end_a_muting(night):
    evening, anna, ben = night
    ben.app.press("shift+t")
    ben.app.press("end")
    ben.app.press("enter")
    ben.app.press("esc")
    anna.say("rename", name="Joanne")
    anna.say("chat", text="boo")
    evening.run(5)
    assert "Joanne says: boo" in evening.host.said and "boo" not in "".join(ben.said)


def test_chat_is_one_line_of_limited_length_and_rate(night):
    evening, anna, _ = night
    for text in ("x" * 141, " \n", *["a\nb\x1b"] * (CHAT_LINES + 1)):
        anna.say("chat", text=text)
    evening.run(CHAT_SECONDS + 1)
    anna.say("chat", text="again")
    evening.run(5)
    refusals = [line["text"] for line in anna.lines if line["kind"] == "answer"]
    assert len(refusals) == 3 and "140" in refusals[0] and "4 lines" in refusals[2]
    heard = [line for line in evening.host.said if line.startswith("Anna says")]
    assert heard == [*["Anna says: a b"] * CHAT_LINES, "Anna says: again"]
