"""The host's clients for the guests' pages. They turn updates into sentences and page data."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from game.host import messages
from game.host.client import Client
from game.narration import line_filter
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.events import HoleCardsDealt
from game.poker.moments import Moment
from game.poker.view import View
from game.storage.settings import Settings
from game.ui.addons import home_news
from game.ui.night import page_content
from game.ui.night.page_content import QUESTIONS
from game.ui.night.page_messages import Ask, Choose, Request, TableState
from game.ui.night.party import ConnectGuest, Party
from game.ui.night.phone import Phone
from game.ui.table.questions import PERSONAL, Answerer, refusal_answer
from game.words import opponents, summaries, table_talk
from game.words.catalogue import Words, sentences
from game.words.commentary import prompt

_QUESTIONS = {command.value: command for command in QUESTIONS}
_MOMENTS_KEPT = 60  # A page that comes back within so many moments is told what it missed.
_HEARS_EVERYTHING = Settings(after_fold="everything")


class PhonesAtTable:
    """The party's activity during a game. It passes each phone to the client for its seat."""

    def __init__(self, party: Party, connect: ConnectGuest) -> None:
        self._party, self._connect = party, connect
        self.faces: Sequence[str] = ()  # These are the people's portraits, by seat.
        self.onlooker = self._new_client("")  # This one is nobody's, and sees no hidden card.
        self._clients: dict[str, PageClient] = {}  # Every guest has one, with a seat or without.
        for guest in party.record.guests:
            if guest.new_name in self.players():  # The game was stopped just as the name changed.
                party.finish_renaming(guest.name)
        for guest in party.record.guests:
            self._add_client(guest.name, is_new=self.onlooker.client.info.is_new)

    def _new_client(self, name: str) -> "PageClient":
        connection = self._connect(name, answers_early=False)
        self._party.wait_for_host()
        return PageClient(self._party, Client(connection))

    def _add_client(self, name: str, is_new: bool) -> None:
        self._clients[name] = page = self._new_client(name)
        if not is_new or page.client.info.seats:
            return
        page.catch_up()
        if page.client.own.may_sit_down:
            page.client.send(messages.SitDown())
            page.catch_up()

    def _follow_the_guest_list(self) -> None:
        """Add a client for each latecomer, who asks for a seat, and close a removed guest's."""
        for name, page in list(self._clients.items()):
            if page.name != name:
                self._clients[page.name] = self._clients.pop(name)
                self._party.finish_renaming(name)
        names = [guest.name for guest in self._party.record.guests]
        for name in self._clients.keys() - names:
            client = self._clients.pop(name).client
            client.send(messages.SitDown(is_on=False))
            client.close()
        for name in names:
            if name not in self._clients:
                self._add_client(name, is_new=True)

    def _client_of(self, phone: Phone) -> "PageClient":
        self._follow_the_guest_list()
        return self._clients[phone.name]

    def update_even_if_covered(self) -> None:
        """Take every client's updates, and queue the sentences for its phones."""
        self.onlooker.update_even_if_covered([])
        self._follow_the_guest_list()
        phones = [phone for phone in self._party.phones if phone.is_page]
        for name, page in self._clients.items():
            page.update_even_if_covered([phone for phone in phones if phone.name == name])
        self._follow_the_guest_list()

    def players(self) -> list[str]:
        dealt_in = self.onlooker.client.info.setup.players
        now = [seat.player for seat in self.onlooker.view.table.seats]
        departed = [each.player for each in self.onlooker.view.table.departed]
        return [player.name for player in (*dealt_in, *now, *departed)]

    def greet(self, phone: Phone) -> None:
        self._client_of(phone).greet(phone)

    def hear(self, phone: Phone, said: Ask | Choose | Request) -> None:
        self.update_even_if_covered()
        self._client_of(phone).hear(phone, said)

    def page_state(self, phone: Phone) -> TableState:
        return self._client_of(phone).page_state(phone.words, self.faces)


class PageClient:
    """Follows the game for one seat, or for onlookers. It tells no more than the laptop has."""

    def __init__(self, party: Party, client: Client) -> None:
        self._party, self.client, info = party, client, client.info
        options = info.options
        self._answerer = Answerer(options.odds, options.coach, options.level)
        self._moment = Moment.still(info.view)
        self._untold: deque[Moment] = deque()
        self._recent: deque[tuple[str, Moment]] = deque(maxlen=_MOMENTS_KEPT)
        self._events_told = info.events_before
        if guest := party.record.guest(self.name):
            # An earlier release kept these in the night's file. The game's save now holds them.
            for name in guest.wishes if info.seats else ():
                self._request_ahead(name, is_on=True)
            if guest.wishes:
                party.change_guest(guest.name, wishes=())

    @property
    def name(self) -> str:
        return self.client.info.guest

    @property
    def _seat(self) -> int | None:
        """The guest's seat at the table as it has been told so far."""
        return None if self.view.onlooker else self.view.seat

    def catch_up(self) -> None:
        """Take whatever the host has to say, before any phone is listening."""
        self._party.wait_for_host()
        self.update_even_if_covered([])

    @property
    def view(self) -> View:
        return self._moment.after

    @property
    def _at(self) -> str:
        """The name of the latest moment told, which a page quotes when it comes back."""
        return f"{self.view.table.hand_number}.{self._events_told}"

    @property
    def _decision(self) -> messages.ToAct | messages.ToBuy | None:
        """What this seat's guest is called on to decide, if anything."""
        called = self.client.called
        return called if called and called.seat == self._seat else None

    @property
    def _playing(self) -> str:
        guest = self._party.record.guest(self.name)
        if guest and guest.playing == "self":
            return "sitting-out" if "sit-out" in self._requests_ahead else "self"
        return guest.playing if guest else "removed"

    @property
    def _requests_ahead(self) -> list[messages.AheadRequest]:
        return [name for _, name in self.client.own.requests]

    # From the host to the page.

    def update_even_if_covered(self, phones: list[Phone]) -> None:
        before, called_before, own_before = self.client.status, self.client.called, self.client.own
        for update in self.client.take_updates():
            self._take(update, phones)
        status, called = self.client.status, self.client.called
        for phone in phones:
            for line in home_news.table_news(phone.words, before, status):
                phone.tell(line, is_public=True)
            for line in home_news.queue_news(phone.words, own_before, self.client.own):
                phone.tell(line)
            if self.client.own != own_before or status.break_minutes != before.break_minutes:
                phone.is_stale = True
            if status.is_paused != before.is_paused:
                key = "guest-paused" if status.is_paused else "guest-resumed"
                phone.tell(phone.words(key), is_public=True)
            if called and status.called != before.called:
                phone.is_stale = True
                self._call(phone)
            elif called_before and not called and called_before.seat == self._seat:
                phone.is_stale = True
            if self._decision and status.is_nearly_up and not before.is_nearly_up:
                phone.tell(phone.words("guest-hurry", seconds=status.seconds_left))

    def _take(self, update: messages.Update, phones: list[Phone]) -> None:
        match update:
            case messages.Happened():
                self._untold += update.moments
            case messages.OwnerPace():
                self._tell_up_to(update.events, phones)
            case messages.Said():
                for phone in phones:
                    phone.tell(home_news.chat_line(phone.words, update), is_public=True)
            case messages.Remark():
                name = self.view.table.seats[update.seat].player.name
                for phone in phones:
                    if line := table_talk.line_of(phone.words, update.name, update.part):
                        phone.tell(phone.words("talk", name=name, line=line), is_public=True)
            case messages.ActAheadDropped():
                for phone in phones:
                    phone.tell(
                        phone.words("ahead-all-in" if update.choice == "call" else "ahead-dropped")
                    )
            case messages.BackAsked():
                self._party.welcome_back(self.name)
            case messages.RenameAsked():
                self._party.ask_to_rename(self.name, update.name)
            case messages.TimeUp():
                for phone in phones:
                    phone.tell(phone.words("guest-too-slow"))
            case messages.Refused():
                for phone in phones:
                    phone.answer(refusal_answer(phone.words, update))

    def _tell_up_to(self, events: int, phones: list[Phone]) -> None:
        while self._untold and self._events_told + len(self._untold[0].events) <= events:
            self._moment = moment = self._untold.popleft()
            self._events_told += len(moment.events)
            self._recent.append((self._at, moment))
            self._answerer.follow(moment)
            for phone in phones:
                _tell(phone, moment)
        for phone in phones:
            phone.is_stale = True

    def _call(self, phone: Phone) -> None:
        if isinstance(self._decision, messages.ToAct):
            phone.tell(phone.words("guest-turn", price=prompt(phone.words, self.view)))
        elif self._decision:
            phone.tell(phone.words("guest-broke"))

    def greet(self, phone: Phone) -> None:
        night, words = self._party.record, phone.words
        phone.tell(self._summary_for(phone))
        if self._seat is None:
            phone.tell(self._why_watching(words))
        if night.clock and not phone.wants.seen:
            phone.tell(words("guest-clock", seconds=night.clock))
        if night.is_last_hand:
            phone.tell(words("night-last-hand-called"), is_public=True)
        self._call(phone)

    def _summary_for(self, phone: Phone) -> str:
        """Return what a page that has just connected has missed, or else how things stand."""
        names, words = [name for name, _ in self._recent], phone.words
        view = replace(self.view, cards=())
        if phone.wants.seen == self._at and not phone.wants.is_fresh:
            return ""
        if phone.wants.seen in names[:-1]:
            missed = [moment for _, moment in self._recent][names.index(phone.wants.seen) + 1 :]
            told = summaries.skipped(words, missed, view, lambda each: _public_lines(words, each))
            return sentences([words("guest-missed"), told or summaries.recap(words, view)])
        if view.table.hand_number == 1 and not view.table.cards_dealt:
            return sentences(summaries.new_table(words, view))
        return sentences(summaries.where_things_stand(words, view))

    def page_state(self, words: Words, faces: Sequence[str]) -> TableState:
        state = page_content.table(words, self._moment, faces)
        state.at, state.waiting = self._at, self._waiting_for(words)
        state.requests = self._requests_on_offer()
        if decision := self._decision:
            status = self.client.status
            state.seconds = 0 if status.is_paused else status.seconds_left
            name = self._ticket_prefix + status.called
            if isinstance(decision, messages.ToAct):
                state.decision = page_content.turn(words, self.view, name)
            else:
                is_cash = bool(self.client.info.setup.cash)
                state.decision = page_content.rebuy(words, decision.buyable, is_cash, name)
        return state

    @property
    def _ticket_prefix(self) -> str:
        """A page outlives a game, so the tickets that it sees start with the game's number."""
        return f"{self._party.record.games}."

    def _waiting_for(self, words: Words) -> str:
        if self._decision:
            return words("guest-your-turn")
        if self.client.status.is_paused:
            return words("guest-paused")
        if reason := home_news.why_waiting(words, self.client.status):
            return reason
        if self._seat is None or self.client.own.place_in_queue:
            return self._why_watching(words)
        if self._playing != "self":
            return words("guest-away", playing=self._playing)
        table, called = self.view.table, self.client.called
        seat = called.seat if called else table.to_act
        if seat is None or seat == self._seat:
            return ""
        return words("guest-waiting", name=table.seats[seat].player.name)

    def _why_watching(self, words: Words) -> str:
        own = self.client.own
        if own.place_in_queue:
            return words("home-in-queue", place=own.place_in_queue)
        return words("home-watching" if own.may_sit_down else "guest-watching")

    def _requests_on_offer(self) -> dict[str, bool]:
        """Return what a guest who is still in may request, and whether they have."""
        if self._seat is None or self.view.me.place is not None:
            return {"back": False} if self.client.own.may_sit_down else {}
        names = ("show", "top-up", "leave") if self.client.info.setup.cash else ("show",)
        offered = {name: name in self._requests_ahead for name in names}
        return offered if self._playing == "self" else {"back": False, **offered}

    # From the page to the host.

    def hear(self, phone: Phone, said: Ask | Choose | Request) -> None:
        words = phone.words
        match said:
            case Ask() if said.question in _QUESTIONS:
                phone.answer(self._answer(words, said.question))
            case Choose() if self._seat is not None:
                self._choose(self._seat, said)
            case Choose():
                phone.answer(words("guest-too-late"))
            case Request(name="back"):
                if self.client.own.may_sit_down:
                    self.client.send(messages.SitDown())
                elif "sit-out" in self._requests_ahead:
                    self._request_ahead("sit-out", is_on=False)
            case Request(name=name) if name != "back" and name in self._requests_on_offer():
                self._request_ahead(name, said.is_on)
                label = words(f"page-{name}")
                phone.answer(words("guest-wished", wish=label, is_on=int(said.is_on)))

    def _answer(self, words: Words, question: str) -> str:
        command, wait = _QUESTIONS[question], self.client.wait
        if command in PERSONAL and self.view.onlooker:
            return self._why_watching(words)
        # Advice for a table that has not been told yet would give its cards away.
        advice = wait.advice if isinstance(wait, messages.ToAct) and not self._untold else None
        return self._answerer.ask(words, command, self._moment, advice)

    def _choose(self, seat: int, said: Choose) -> None:
        ticket = said.decision.removeprefix(self._ticket_prefix)
        actions = {"fold": FOLD, "call": CALL, "raise": raise_to(said.amount)}
        if said.choice in actions:
            self.client.send(messages.Act(ticket, seat, actions[said.choice]))
        elif said.choice == "decline":
            self.client.send(messages.Buy(ticket, seat, 0))
        elif said.amount:  # To the host, buying nothing would mean leaving.
            self.client.send(messages.Buy(ticket, seat, said.amount))

    def _request_ahead(self, name: messages.AheadRequest, is_on: bool) -> None:
        for seat in self.client.info.seats:
            self.client.send(messages.RequestAhead(seat, name, is_on))


def _tell(phone: Phone, moment: Moment) -> None:
    """The whole room can hear and see a phone, so hidden cards are spoken only into headphones."""
    is_deal = isinstance(moment.event, HoleCardsDealt) and bool(moment.after.cards)
    public = _public_lines(phone.words, moment)
    for line in _lines(phone.words, moment) if phone.wants.headphones else public:
        if line in public:
            phone.tell(line, is_public=not is_deal)
        else:
            phone.whisper(line)


def _lines(words: Words, moment: Moment) -> list[str]:
    lines = line_filter.lines_for(words, moment, _HEARS_EVERYTHING, hears_cues=False)
    return lines + [opponents.gesture(words, moment.after, seat) for seat in moment.new_tells]


def _public_lines(words: Words, moment: Moment) -> list[str]:
    before, after = replace(moment.before, cards=()), replace(moment.after, cards=())
    return _lines(words, replace(moment, before=before, after=after))
