"""The pages on which the owner answers requests for a seat or for a profile.

None of them opens by itself, and each question opens on a choice that changes nothing. So a key
that was meant for the table cannot approve anything.
"""

from collections.abc import Callable
from functools import partial

from game.storage.nights import EarlierHands, ProfileLink
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.screen import Ui
from game.ui.night.admission import SeatRequest
from game.ui.night.party import AnswersRequests, Party


class GuestsMenu(Menu):
    """A menu that lists the guests or their requests, and is rebuilt whenever they change."""

    def __init__(self, ui: Ui, party: Party, build: Callable[[], Page]) -> None:
        super().__init__(ui, build)
        self.party, self._changes_shown = party, party.changes

    @property
    def is_changing(self) -> bool:
        return self._changes_shown != self.party.changes

    def update(self, seconds: float) -> None:
        if self.is_changing:
            self._changes_shown = self.party.changes
            self.refresh()


class _RequestList(GuestsMenu, AnswersRequests):
    is_read_up_close = True


class _LastRequests(GuestsMenu, AnswersRequests):
    """This lists the requests before the night ends, and stays open after the last answer."""

    is_read_up_close = True


class _Question(Menu):
    guard_seconds = 0.6  # Even a slow double click must not give a seat away.
    is_read_up_close = True

    def __init__(self, ui: Ui, title: str, intro: str, answers: list[Item]) -> None:
        later = Item(ui.prefs.words("night-decide-later"), choose=ui.screens.close)
        super().__init__(ui, lambda: Page(title, [later, *answers], intro))

    def _jump_to_letter(self, key: str) -> bool:
        """Letters are the table's keys, so they do not move the choice."""
        return False

    def refuses_click(self) -> bool:
        """The second half of the double click that opened the question must not answer it."""
        if self.has_just_changed:
            self.enter()
        return self.has_just_changed


def request_items(ui: Ui, party: Party) -> list[Item]:
    """Return the item that leads to the requests, or no item if none is waiting."""
    if not party.request_count:
        return []
    words, page = ui.prefs.words, partial(_requests_page, ui, party)
    count = words.number(party.request_count)
    return [Item(words("night-requests"), count, opens=lambda _: _RequestList(ui, party, page))]


def leaving_item(ui: Ui, party: Party, label: str, leave: Callable[[], None]) -> Item:
    """Return an item that ends the night, but first asks about any hands that are held."""
    words = ui.prefs.words

    def is_undecided() -> bool:
        return any(party.profiles.is_holding_hands_of(guest.name) for guest in party.record.guests)

    def leave_now() -> None:
        ui.screens.dismiss()
        leave()

    def page() -> Page:
        last = Item(label, words("night-keep-held") if is_undecided() else "", leave_now)
        intro = words("night-still-held") if is_undecided() else ""
        return Page(label, [*_question_items(ui, party), last], intro)

    def choose() -> None:
        if is_undecided():
            ui.screens.open(_LastRequests(ui, party, page))
        else:
            leave()

    return Item(label, choose=choose)


def _requests_page(ui: Ui, party: Party) -> Page:
    nothing = Item(ui.prefs.words("night-no-requests"), choose=ui.screens.close)
    return Page(ui.prefs.words("night-requests"), _question_items(ui, party) or [nothing])


def _question_items(ui: Ui, party: Party) -> list[Item]:
    words, items = ui.prefs.words, []
    for request in party.entrance.seat_requests:
        label = words("night-request-seat", name=request.name, number=request.number)
        items.append(Item(label, opens=partial(_seat_question, party, request)))
    for name in party.profiles.requests:
        label = words("night-request-profile", name=name)
        items.append(Item(label, opens=partial(profile_question, party, name)))
    for hands in party.profiles.earlier_hands:
        label = words("night-request-earlier", name=hands.name, count=hands.count)
        items.append(Item(label, opens=partial(_earlier_hands_question, party, hands)))
    return items


def _conclude(ui: Ui, party: Party, outcome: str) -> None:
    """Close the question, and also the list of requests if that is now empty."""
    ui.screens.dismiss()
    if isinstance(ui.screens.top, _RequestList) and not party.request_count:
        ui.screens.dismiss()
    ui.screens.top.resume()
    ui.announcer.say_next(outcome)


def _seat_question(party: Party, request: SeatRequest, ui: Ui) -> Menu:
    words = ui.prefs.words

    def text(key: str) -> str:
        return words(key, name=request.name, number=request.number)

    def answer(decide: Callable[[SeatRequest], None], outcome: str) -> None:
        if request in party.entrance.seat_requests:
            decide(request)
        else:
            outcome = "night-request-gone"
        _conclude(ui, party, text(outcome))

    intro = text("night-seat-check")
    if party.device_of(request.name):
        intro = f"{text('night-seat-in-use')} {intro}"
    refuse = partial(answer, party.entrance.refuse, "night-seat-refused")
    approve = partial(answer, party.entrance.approve, "night-seat-given")
    answers = [
        Item(text("night-seat-refuse"), choose=refuse),
        Item(text("night-seat-give"), choose=approve),
    ]
    return _Question(ui, text("night-request-seat"), intro, answers)


def profile_question(party: Party, name: str, ui: Ui) -> Menu:
    words = ui.prefs.words

    def answer(link: ProfileLink) -> None:
        party.profiles.answer(name, link)
        _conclude(ui, party, words("night-profile-now", name=name, link=link))

    answers = [
        Item(words("night-profile-other"), choose=partial(answer, "other")),
        Item(words("night-profile-own"), choose=partial(answer, "own")),
    ]
    title, intro = words("night-request-profile", name=name), words("night-profile-ask", name=name)
    return _Question(ui, title, intro, answers)


def _earlier_hands_question(party: Party, hands: EarlierHands, ui: Ui) -> Menu:
    """This is a question of its own, because tonight's guest may only share the name."""
    words = ui.prefs.words

    def text(key: str, **values: str) -> str:
        return words(key, name=hands.name, count=hands.count, **values)

    def answer(link: ProfileLink) -> None:
        party.profiles.answer_about_earlier_hands(hands, link)
        _conclude(ui, party, text("night-earlier-now", link=link))

    answers = [
        Item(words("night-profile-other"), choose=partial(answer, "other")),
        Item(words("night-profile-own"), choose=partial(answer, "own")),
    ]
    return _Question(ui, text("night-request-earlier"), text("night-earlier-ask"), answers)
