"""The host's client for one guest's page. It turns updates into sentences and page data."""

from collections import deque
from collections.abc import Sequence

from game.host import messages
from game.host.client import Client
from game.network import wire
from game.poker.actions import CALL, FOLD, raise_to
from game.poker.moments import Moment
from game.poker.view import View
from game.ui.addons import night_news
from game.ui.commands import Command
from game.ui.night.party import Party
from game.ui.night.phones import page_content, page_seat
from game.ui.night.phones.page_content import QUESTIONS
from game.ui.night.phones.page_messages import (
    Ahead,
    Ask,
    Choose,
    Request,
    TableRequest,
    TableState,
)
from game.ui.night.phones.page_story import Story, tell_moment
from game.ui.night.phones.phone import Phone
from game.ui.table.questions import PERSONAL, Answerer
from game.ui.table.refusals import refusal_answer
from game.words import answers, table_talk
from game.words.catalogue import Words
from game.words.commentary import prompt

_QUESTIONS = {command.value: command for command in QUESTIONS}


class PageClient:
    """Follows the game for one seat, or for onlookers. It tells no more than the laptop has."""

    def __init__(self, party: Party, client: Client) -> None:
        self._party, self.client, info = party, client, client.info
        options = info.options
        self._answerer = Answerer(options.odds, options.coach, options.level)
        self._story = Story(party.record.games, info.view, info.events_before)
        self._untold: deque[Moment] = deque()
        self._laptop_told = 0  # The laptop has told or skipped this many events.
        self._playing_told = self._playing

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
        return self._story.moment.after

    @property
    def _is_watching(self) -> bool:
        return self._seat is None or self.view.me.place not in (None, 1)

    @property
    def _decision(self) -> messages.ToAct | messages.ToBuy | None:
        """What this seat's guest is called on to decide, if anything."""
        called = self.client.called
        return called if called and called.seat == self._seat else None

    @property
    def _playing(self) -> str:
        guest = self._party.record.guest(self.name)
        if guest and guest.playing == "self":
            is_out = "sit-out" in self._requests_ahead and self.client.own.playing != "self"
            return "sitting-out" if is_out else "self"
        return guest.playing if guest else "removed"

    @property
    def _requests_ahead(self) -> list[messages.AheadRequest]:
        return [name for _, name in self.client.own.requests]

    # From the host to the page.

    def update_even_if_covered(self, phones: list[Phone]) -> None:
        before, called_before, own_before = self.client.status, self.client.called, self.client.own
        updates = list(self.client.take_updates())
        paces = [each.events for each in updates if isinstance(each, messages.OwnerPace)]
        self._laptop_told = max(paces, default=self._laptop_told)
        for update in updates:
            self._take(update, phones)
        status, called = self.client.status, self.client.called
        is_playing_news = self._note_playing()
        for phone in phones:
            if is_playing_news:
                phone.tell(phone.words("guest-away", playing=self._playing))
            for line in night_news.table_news(phone.words, before, status):
                phone.tell(line, is_public=True)
            for line in night_news.queue_news(phone.words, own_before, self.client.own):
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

    def _note_playing(self) -> bool:
        """Return whether the guest has just sat out, come back or been replaced by a bot."""
        if self._playing == "removed":  # For a moment, so is a guest whose name is changing.
            return False
        before, self._playing_told = self._playing_told, self._playing
        own = self.client.own
        has_left = self._is_watching or own.may_sit_down or own.place_in_queue
        # At a cash table, the next deal announces who has chosen to sit out.
        is_told_anyway = self.client.info.setup.cash and "sit-out" in self._requests_ahead
        return self._playing != before and not (has_left or is_told_anyway)

    def _take(self, update: messages.Update, phones: list[Phone]) -> None:
        match update:
            case messages.Happened():
                self._untold += update.moments
            case messages.OwnerPace():
                self._tell_up_to(update.events, phones)
            case messages.Remark():
                name = self.view.table.seats[update.seat].player.name
                for phone in phones:
                    if line := table_talk.line_of(phone.words, update.name, update.part):
                        phone.tell(phone.words("talk", name=name, line=line), is_public=True)
            case messages.ActAheadDropped():
                for phone in phones:
                    phone.tell(
                        phone.words(
                            "ahead-too-dear" if update.choice == "call" else "ahead-dropped"
                        )
                    )
            case messages.HandHistory() | messages.FinalResult():
                # This client stays at the table while the link to a guest's copy is down.
                played = wire.Played(
                    self._party.record.slot, bool(self.client.info.setup.cash), update
                )
                self._party.memory_of(self.name).keep(played)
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
        while self._untold and self._story.events_told + len(self._untold[0].events) <= events:
            moment, was_watching = self._untold.popleft(), self._is_watching
            self._story.follow(moment)
            self._answerer.follow(moment)
            for phone in phones:
                tell_moment(phone, moment, self._story.events_told < self._laptop_told)
                if self._is_watching and not was_watching:
                    phone.tell(phone.words("home-watching"))
        for phone in phones:
            phone.is_stale = True

    def _call(self, phone: Phone) -> None:
        if isinstance(self._decision, messages.ToAct):
            phone.tell(phone.words("guest-turn", price=prompt(phone.words, self.view)))
        elif self._decision:
            phone.tell(phone.words("guest-broke"))
        elif isinstance(called := self.client.called, messages.ToBuy):
            phone.tell(self._may_buy(phone.words, called), is_public=True)

    def _may_buy(self, words: Words, wait: messages.ToBuy) -> str:
        return words("night-may-buy", name=self.client.info.setup.players[wait.seat].name)

    def greet(self, phone: Phone) -> None:
        night, words = self._party.record, phone.words
        phone.tell(self._story.summary_for(phone))
        if self._is_watching:
            phone.tell(self._why_watching(words))
        elif self._playing != "self":
            phone.tell(words("guest-away", playing=self._playing))
        if night.clock and not phone.wants.seen:
            phone.tell(words("guest-clock", seconds=night.clock))
        if night.is_last_hand:
            phone.tell(words("night-last-hand-called"), is_public=True)
        self._call(phone)

    def page_state(self, words: Words, faces: Sequence[str]) -> TableState:
        view, own, setup = self.view, self.client.own, self.client.info.setup
        state = page_content.table(words, self._story.moment, faces, self._story.pots_paid)
        state.at, state.waiting = self._story.at, self._waiting_for(words)
        state.requests = self._requests_on_offer()
        state.leave_warning = words("home-leave-cash" if setup.cash else "home-leave-forfeit")
        state.useless_questions = self._useless_questions()
        state.round = page_seat.round_name(view)
        if own.may_sit_down:
            state.buy_ins = page_seat.buy_ins(words, setup)
        if self._seat is not None:
            state.standing = answers.my_result(words, view)
        if self._playing == "self":
            state.ahead = page_seat.ahead_buttons(words, view, own.action_ahead)
        if self._story.paid:
            state.result = page_content.result(words, self._story.paid)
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

    def _useless_questions(self) -> list[str]:
        options = self.client.info.options
        useless = set(PERSONAL) if self._is_watching else set()
        if not options.odds:
            useless.add(Command.ODDS)
        if not options.coach:
            useless |= {Command.COACH, Command.LIKELY_HANDS}
        return sorted(command.value for command in useless)

    @property
    def _ticket_prefix(self) -> str:
        """A page outlives a game, so the tickets that it sees start with the game's number."""
        return f"{self._party.record.games}."

    def _waiting_for(self, words: Words) -> str:
        if self._decision:
            return words("guest-your-turn")
        if self.client.status.is_paused:
            return words("guest-paused")
        if reason := night_news.why_waiting(words, self.client.status):
            return reason
        if any(seat.place == 1 for seat in self.view.table.seats):
            return ""
        if self._is_watching or self.client.own.place_in_queue:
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
        """Return what the guest may request, and whether they have."""
        own = self.client.own
        if self._seat is None or self.view.me.place is not None:
            if own.place_in_queue:
                return {"queue": True}
            return {"back": False} if own.may_sit_down else {}
        names = ["show", "leave"]
        if self.client.info.setup.cash:
            names += ["top-up", "auto-top-up"]
        offered = {name: name in self._requests_ahead for name in names}
        if self._playing != "self":
            return {"back": False, **offered}
        return {"sit-out": "sit-out" in self._requests_ahead, **offered}

    # From the page to the host.

    def hear(self, phone: Phone, said: TableRequest) -> None:
        words = phone.words
        match said:
            case Ask() if said.question in _QUESTIONS:
                reply = phone.whisper if said.is_secret else phone.answer
                reply(self._answer(words, said.question))
            case Choose() if self._seat is not None:
                self._choose(self._seat, said)
            case Ahead() if page_seat.may_choose_ahead(self.view, said.round):
                table = self.view.table
                now = table.hand_number, table.street
                self.client.send(messages.ActAhead(self.view.seat, said.choice, now))
                phone.whisper(words(page_seat.AHEAD_CONFIRMATIONS[said.choice]))
            case Choose() | Ahead():
                phone.answer(words("guest-too-late"))
            case Request():
                self._request(phone, said)

    def _request(self, phone: Phone, said: Request) -> None:
        name, words = said.name, phone.words
        if name == "back":
            if self.client.own.may_sit_down:
                self.client.send(messages.SitDown(said.chips))
            elif "sit-out" in self._requests_ahead:
                self._request_ahead("sit-out", is_on=False)
        elif name not in self._requests_on_offer():
            phone.answer(words("request-refused"))
        elif name == "queue":
            self.client.send(messages.SitDown(is_on=False))
            phone.answer(words("home-watching"))
        else:
            self._request_ahead(name, said.is_on)
            phone.answer(page_seat.confirmation(words, name, said.is_on))

    def _answer(self, words: Words, question: str) -> str:
        command, wait = _QUESTIONS[question], self.client.wait
        if command in PERSONAL and self.view.onlooker:
            return self._why_watching(words)
        # Advice for a table that has not been told yet would give its cards away.
        advice = wait.advice if isinstance(wait, messages.ToAct) and not self._untold else None
        return self._answerer.ask(words, command, self._story.moment, advice)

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
