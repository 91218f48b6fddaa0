"""Tests that play the real program from a real Chromium, on loopback."""

import re
from contextlib import closing

import pytest

pytest.importorskip("playwright", reason="Playwright is not installed")

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from game.storage.home import Home
from game.storage.saves import Saves
from tests.rigs.browser import PHONE, Host, chromium, heard, open_browser, open_page
from tests.support import wait_for

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not chromium(), reason="Chromium is not installed"),
]
expect.set_options(timeout=60_000)
CALL = re.compile("^(Check|Call)")


@pytest.fixture(scope="module")
def browser():
    with open_browser() as browser:
        yield browser


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def join(browser, link, name, **context):
    page = open_page(browser, link, **context)
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("button", name="Join").click()
    expect(page.get_by_role("button", name="Join")).to_be_hidden()
    return page


def is_to_act(page):
    return page.locator("#moves:not([hidden]) #call[aria-disabled=false]").count() > 0


def confirming(page, press):
    """Press the call button, and press it again after a pause if the call is all-in."""
    is_all_in = "all-in" in page.locator("#call").inner_text()
    press()
    if is_all_in:
        page.wait_for_timeout(700)
        press()


def whose_turn(*pages):
    return wait_for(lambda: next(filter(is_to_act, pages), None), 60)


def saved(home):
    saves = Saves(Home(home))
    return wait_for(lambda: saves.names() and saves.read(saves.names()[0], lambda _: None))


def test_three_guests_and_a_bot_play_a_tournament_to_its_end(browser, home):
    with closing(Host(home, "--guests", "3", "--bots", "1", "--seed", "2")) as host:
        errors, weights = [], []
        touch = browser.new_context(**PHONE).new_page()
        touch.on(
            "response", lambda response: weights.append(int(response.headers["content-length"]))
        )
        touch.on("pageerror", errors.append)
        # Once the game has ended and the host has gone, the page keeps looking for it.
        touch.on("console", lambda said: "REFUSED" in said.text or errors.append(said))
        touch.goto(host.link)
        touch.get_by_role("textbox", name="Your name").fill("<b>Anna</b>")
        touch.get_by_role("radio", name="fox").tap()
        assert_accessible(touch)
        touch.get_by_role("button", name="Join").tap()
        expect(touch.get_by_role("heading", name="Welcome, <b>Anna</b>")).to_be_visible()
        assert_accessible(touch)

        keys = open_page(browser, host.link.rpartition("/")[0])
        keys.get_by_role("textbox", name="Table code").focus()
        keys.keyboard.type(host.link[-5:])
        keys.keyboard.press("Tab")
        keys.keyboard.type("Ben\n")
        sideways = {**PHONE, "viewport": {"width": 640, "height": 360}}
        italian = open_page(browser, host.link, **sideways, locale="it-IT")
        italian.get_by_role("textbox", name="Il tuo nome").fill("Chiara")
        italian.get_by_role("button", name="Entra").tap()
        pages = (touch, keys, italian)

        whose_turn(*pages)
        expect(touch.locator("#cards .back")).to_have_count(2)
        touch.get_by_role("button", name="Turn my cards face up").tap()
        expect(touch.locator("#cards .back")).to_have_count(0)
        assert not any(" of " in line for line in heard(keys))
        keys.keyboard.press("d")
        wait_for(lambda: re.fullmatch(r"\w+ of \w+, \w+ of \w+\.", heard(keys)[-1]))
        for page in pages:
            assert_accessible(page)

        def play_by_keys():
            if sum(line.startswith("Flop: ") for line in heard(keys)) > 2:
                keys.keyboard.type("a\n")
            else:
                expect(keys.locator("#waiting")).to_be_focused()
                keys.keyboard.press("Tab")
                keys.keyboard.press("Tab")
                confirming(keys, lambda: keys.keyboard.press("Enter"))

        def play_in_italian():
            if italian.locator("#open-sizing").is_visible():
                italian.locator("#open-sizing").tap()
                italian.wait_for_timeout(450)
                italian.get_by_role("button", name="All-in", exact=True).tap()
                italian.get_by_role("button", name=re.compile("^(Rilancia|Punta) all-in")).tap()
            else:
                confirming(italian, italian.locator("#call").tap)

        # A turn can begin at any moment, so each page is asked once in a round.
        def play():
            if is_to_act(touch):
                confirming(touch, touch.get_by_role("button", name=CALL).tap)
            if is_to_act(keys):
                play_by_keys()
            if is_to_act(italian):
                play_in_italian()
            return all(page.locator("body[data-view=end]").count() for page in pages)

        wait_for(play, 300)
        for page in pages:
            assert_accessible(page)
        expect(keys.get_by_role("heading", name="wins the night")).to_be_visible()
        expect(italian.get_by_role("heading", name="La serata è di")).to_be_visible()
        expect(keys.locator("#heading")).to_be_focused()
        assert any(line.startswith("Flop: ") for line in heard(keys))
        assert (errors, keys.locator("#people b").count()) == ([], 0)
        assert 50_000 < sum(weights) < 300_000
        for page in pages:
            page.context.close()


def test_a_guest_reloads_sleeps_opens_a_tab_and_taps_twice_and_the_host_is_killed(browser, home):
    with closing(Host(home, "--guests", "2", "--seed", "1")) as host:
        pages = [join(browser, host.link, name, **PHONE) for name in ("Anna", "Ben")]
        first = whose_turn(*pages)
        other = next(page for page in pages if page is not first)
        first.reload()
        whose_turn(first).get_by_role("button", name=CALL).dblclick()
        whose_turn(other)
        assert len(saved(home).actions) == 1

        tab = other.context.new_page()
        tab.goto(host.link)
        expect(other.get_by_role("heading", name="another tab")).to_be_visible()
        assert_accessible(other)
        other.get_by_role("button", name="Play here").tap()
        expect(tab.get_by_role("heading", name="another tab")).to_be_visible()

        first.goto("about:blank")  # A phone does this to a tab that it has put to sleep.
        whose_turn(other).keyboard.press("a")
        other.keyboard.press("Escape")
        assert heard(other)[-1] == "Cancelled."
        other.keyboard.press("r")
        expect(other.locator("#amount")).to_have_value("40")
        other.keyboard.type("100\n")
        wait_for(lambda: len(saved(home).actions) == 2)
        first.goto(host.link)
        expect(whose_turn(first).get_by_role("button", name="Call 80")).to_be_visible()
        assert "raises to 100" in heard(first)[0]
        before = saved(home)

    expect(first.locator("#live")).to_contain_text("Looking for the laptop.")
    assert not is_to_act(first)
    assert_accessible(first)
    with closing(Host(home, "--guests", "2", "--seed", "1")) as again:
        assert again.link == host.link
        assert whose_turn(first) and saved(home) == before
        first.get_by_role("button", name="Fold").tap()
        wait_for(lambda: saved(home).standing.stacks in ((1520, 1480), (1480, 1520)))
    for page in pages:
        page.context.close()


def test_one_stray_tap_does_not_fold_a_free_hand(browser, home):
    with closing(Host(home, "--guests", "2", "--seed", "1")) as host:
        pages = [join(browser, host.link, name, **PHONE) for name in ("Anna", "Ben")]
        (first := whose_turn(*pages)).get_by_role("button", name=CALL).tap()
        second = whose_turn(*(page for page in pages if page is not first))
        second.get_by_role("button", name="Fold").tap()
        expect(second.locator("#answer")).to_contain_text("Checking is free")
        assert is_to_act(second)
        second.get_by_role("button", name="Help").tap()
        expect(second.get_by_role("heading", name="Help")).to_be_focused()
        second.locator("summary", has_text="How to play").tap()
        expect(second.get_by_text("Flush: Any five cards of one suit")).to_be_visible()
        assert_accessible(second)
        second.get_by_role("button", name="Close").tap()
        expect(second.locator("#pot")).to_be_in_viewport()
        second.wait_for_timeout(700)
        second.get_by_role("button", name="Fold").tap()
        wait_for(lambda: "You fold." in heard(second))
    for page in pages:
        page.context.close()


def test_drumming_on_the_button_does_not_call_an_all_in(browser, home):
    with closing(Host(home, "--guests", "2", "--seed", "1")) as host:
        pages = [join(browser, host.link, name, **PHONE) for name in ("Anna", "Ben")]
        (first := whose_turn(*pages)).keyboard.type("a\n")
        second = whose_turn(*(page for page in pages if page is not first))
        second.locator("#call").evaluate("(button) => [1, 2, 3].forEach(() => button.click())")
        expect(second.locator("#answer")).to_contain_text("tap again to confirm")
        assert is_to_act(second)
        second.wait_for_timeout(700)
        second.locator("#call").tap()
        wait_for(lambda: any(line.startswith("You call all-in") for line in heard(second)))
    for page in pages:
        page.context.close()


def ask_for_seat(browser, link, name):
    page = join(browser, link, name, **PHONE)
    expect(page.get_by_role("heading", name="Waiting for the host")).to_be_focused()
    expect(page.locator("#request-number")).to_be_in_viewport()
    return page, re.search(r"\d+", page.locator("#request-number").inner_text())[0]


def test_a_new_phone_waits_until_the_host_answers_in_text_mode(browser, home):
    with closing(Host(home, "--guests", "2", "--seed", "1", has_input=True)) as host:
        old, ben = (join(browser, host.link, name, **PHONE) for name in ("Anna", "Ben"))
        whose_turn(old, ben)
        stranger, _ = ask_for_seat(browser, host.link, "Anna")
        new, number = ask_for_seat(browser, host.link, "anna")
        assert_accessible(new)
        new.reload()
        wait_for(lambda: any(f"Your number is {number}." in line for line in heard(new)))

        host.type("esc", "down", "enter", "enter", "down", "enter")
        expect(stranger.get_by_role("heading", name="The host said no")).to_be_in_viewport()
        assert heard(stranger)[-1].startswith("The host said no.")
        assert_accessible(stranger)
        stranger.get_by_role("button", name="Choose another name").tap()
        expect(stranger.get_by_role("textbox", name="Your name")).to_be_focused()
        assert new.locator("#cards .card").count() == stranger.locator("#cards .card").count() == 0

        host.type("enter", "down", "down", "enter")
        expect(new.locator("#cards .card")).to_have_count(2)
        expect(old.get_by_role("heading", name="moved your seat")).to_be_visible()
        expect(old.locator("#live")).to_have_text("The host has moved your seat to another device.")
        assert "Your turn" not in old.locator("#app").inner_text()
        wait_for(lambda: f"Anna now plays on device {number}." in host.said)
    for page in (old, ben, stranger, new):
        page.context.close()


def test_a_closed_nights_page_no_longer_waits_for_the_deal(browser, home):
    with closing(Host(home, "--guests", "2", has_input=True)) as host:
        anna = join(browser, host.link, "Anna", **PHONE)
        expect(anna.get_by_text("The host deals from the laptop.")).to_be_visible()
        other, _ = ask_for_seat(browser, host.link, "Anna")  # A request makes the host read keys.
        host.type("esc", "enter")
        expect(anna.get_by_text("The host deals from the laptop.")).to_be_hidden()
    for page in (anna, other):
        page.context.close()


def test_a_request_does_not_end_a_game_whose_host_has_no_input(browser, home):
    with closing(Host(home, "--guests", "2", "--seed", "1")) as host:
        pages = [join(browser, host.link, name, **PHONE) for name in ("Anna", "Ben")]
        asking, _ = ask_for_seat(browser, host.link, "Anna")
        whose_turn(*pages).get_by_role("button", name="Fold").tap()
        wait_for(lambda: saved(home).standing.hand_number == 2, 60)
        assert host.process.poll() is None
    expect(asking.locator("#live p").last).to_have_text("Looking for the laptop.")
    for page in (*pages, asking):
        page.context.close()


def test_the_reason_why_a_name_is_refused_is_in_view(browser, home):
    with closing(Host(home, "--guests", "2")) as host:
        first = join(browser, host.link, "Bo", **PHONE)
        page = open_page(browser, host.link, **{**PHONE, "viewport": {"width": 320, "height": 568}})
        page.get_by_role("textbox", name="Your name").fill("Bo.")
        page.get_by_role("button", name="Join").tap()
        expect(page.locator("#join").get_by_text("Bo is taken")).to_be_in_viewport(ratio=1)
    for each in (first, page):
        each.context.close()
