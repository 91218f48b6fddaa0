"""A guest's mishaps on a small phone, with the real program and a real Chromium."""

import re
import signal
from contextlib import closing

import pytest

pytest.importorskip("playwright", reason="Playwright is not installed")

from playwright.sync_api import expect

from tests.frontends.web.test_in_a_browser import assert_accessible, is_to_act, join, whose_turn
from tests.rigs.browser import PHONE, Host, chromium, heard, open_browser, open_page
from tests.support import wait_for

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not chromium(), reason="Chromium is not installed"),
]
SMALL = {**PHONE, "viewport": {"width": 320, "height": 568}}
RECORD_SPEECH = "speechSynthesis.speak = (line) => spoken.push(line.text); window.spoken = [];"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    arguments = ("--guests", "2", "--seed", "1", "--game", "cash")
    with closing(Host(tmp_path_factory.mktemp("home"), *arguments)) as host:
        yield host


@pytest.fixture(scope="module")
def browser():
    with open_browser() as browser:
        yield browser


@pytest.fixture(scope="module")
def pages(browser, host):
    return [join(browser, host.link, name, **SMALL) for name in ("Anna", "Ben")]


@pytest.fixture
def turn(pages):
    """Return the page that is to act, and then the other. The tests share one game."""
    mover = whose_turn(*pages)
    yield mover, next(page for page in pages if page is not mover)
    for page in pages:
        page.keyboard.press("Escape")


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def test_a_wrong_code_is_explained_beside_its_field(browser, host):
    page = open_page(browser, host.link.rpartition("/")[0] + "/00.", **SMALL)
    page.get_by_role("textbox", name="Your name").fill("Dora")
    tap(page, "Join")
    expect(page.locator("#refusal")).to_contain_text("not this table's code")
    for selector in ("#refusal", "#code", "#join button"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
    page.context.close()


def test_an_answer_can_be_read_and_closed_and_closing_it_does_not_act(turn):
    page, _ = turn
    page.keyboard.press("p")
    expect(page.locator("#answer")).to_be_visible()
    assert page.locator("#live p").last.bounding_box()["height"] > 0
    page.locator("#close-answer").dblclick()
    expect(page.locator("#answer")).to_be_hidden()
    page.wait_for_timeout(300)
    assert is_to_act(page)


def test_a_fraction_is_not_raised(turn):
    page, _ = turn
    page.keyboard.type("r4.5\n")
    expect(page.locator("#amount")).to_have_value("4.5")
    assert (
        heard(page)[-1] == "Type a whole number of chips." and page.locator("#sizing").is_visible()
    )
    assert_accessible(page)


def test_a_full_stop_that_needs_shift_goes_through_what_was_said(turn):
    page, _ = turn
    page.keyboard.type(",,")
    earlier = heard(page)[-2:]
    page.dispatch_event("body", "keydown", {"key": ".", "code": "Comma", "shiftKey": True})
    assert heard(page)[-3:] == [*earlier, earlier[0]]


def test_my_turn_and_new_lines_leave_me_where_i_was_reading(turn):
    mover, reader = turn
    tap(reader, "Help")
    reader.evaluate(
        "document.querySelector('#log').style.maxHeight = '44px'"
    )  # It is short so far.
    for section in ("How to play", "What has happened"):
        reader.locator("summary", has_text=section).tap()
    reader.wait_for_function("() => document.querySelector('#log').scrollTop > 0")
    reader.evaluate("document.querySelector('#log').scrollTop = 0")
    rule = reader.get_by_text("Flush: Any five cards of one suit")
    rule.scroll_into_view_if_needed()
    mover.keyboard.press("c")
    whose_turn(reader)
    expect(rule).to_be_in_viewport()
    expect(reader.locator("#call")).to_be_in_viewport(ratio=1)
    assert reader.evaluate("document.querySelector('#log').scrollTop") == 0


def test_help_closes_once_i_act(turn):
    mover, _ = turn
    tap(mover, "Help")
    expect(mover.locator("#sheet")).to_be_visible()
    mover.locator("#call").tap()
    expect(mover.locator("#sheet")).to_be_hidden()


def test_i_chat_mute_and_choose_ahead_by_touch(turn):
    mover, other = turn
    tap(mover, "Chat")
    mover.get_by_role("textbox", name="Type something").press_sequentially("face <b>it</b>\n")
    expect(other.locator("#said")).to_contain_text("says: face <b>it</b>")
    expect(mover.locator("#chat-text")).to_have_value("")
    assert is_to_act(mover)
    assert_accessible(mover)
    tap(other, "Chat")
    other.locator("#speakers button").first.tap()
    expect(other.locator("#speakers [aria-pressed=true]")).to_have_count(1)
    tap(mover, "Nice hand!")
    wait_for(lambda: heard(mover)[-1].endswith("Nice hand!"))
    assert not any("Nice hand!" in line for line in heard(other))

    while not other.locator("#ahead button").count():
        mover.keyboard.press("c")
        mover.wait_for_timeout(200)
        mover = whose_turn(*turn)
        other = next(page for page in turn if page is not mover)
    other.wait_for_timeout(450)
    other.locator("#ahead button").first.tap()
    expect(other.locator("#ahead [aria-pressed=true]")).to_have_count(1)
    mover.keyboard.type("r\n")
    wait_for(lambda: "You fold." in heard(other))
    expect(mover.locator("#result")).to_contain_text("You win")


def test_leaving_is_explained_before_it_can_be_chosen(turn):
    page, _ = turn
    tap(page, "Menu")
    expect(page.locator("#leave")).to_be_hidden()
    page.locator("#leave-summary").dblclick()
    page.locator("#leave-summary").tap()
    expect(page.get_by_text("Your result is kept")).to_be_visible()
    assert "You will leave after this hand." not in heard(page)
    assert_accessible(page)
    page.locator("#leave").tap()
    tap(page, "Menu")
    tap(page, "Stay at the table")
    expect(page.locator("#answer")).to_contain_text("You are staying.")


def test_after_a_reload_the_first_tap_speaks(turn):
    page, _ = turn
    tap(page, "Menu")
    page.get_by_label("Speak aloud").check()
    page.reload()
    whose_turn(page).evaluate(RECORD_SPEECH)
    page.locator("#pot").tap()
    assert page.evaluate("spoken") == heard(page)[-1:]


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="A process cannot be frozen here")
def test_a_frozen_laptop_is_noticed_and_a_socket_that_never_opens_is_given_up(turn, host):
    page, _ = turn
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    host.process.send_signal(signal.SIGSTOP)
    try:
        expect(page.locator("#news")).to_contain_text("Looking for the laptop.")
        assert not re.search("Your turn|Call|Check", page.locator("#dock").inner_text())
        wait_for(lambda: page.wait_for_timeout(100) or len(sockets) > 1, 30)
    finally:
        host.process.send_signal(signal.SIGCONT)
    whose_turn(page)
    expect(page.locator("#news")).not_to_contain_text("Looking for the laptop.")
