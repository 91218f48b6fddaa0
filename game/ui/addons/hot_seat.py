"""Several people at one laptop. It is handed over by name, and each gets their cards in private."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from game.base.plain_text import one_line
from game.host.messages import SetCardDelivery, ToAct, Wait
from game.narration.cues import Cue
from game.narration.devices import Persona
from game.narration.narrator import KeyLine
from game.poker.events import HoleCardsDealt
from game.poker.limits import CardDelivery
from game.poker.moments import Moment
from game.poker.view import View
from game.storage.mode_states import card_deliveries
from game.ui.commands import Command
from game.ui.core.menu import Item, Menu, Page, key_button, next_value
from game.ui.models.table import HandOverPanel, TableModel
from game.ui.table.addon import AddOn, AddOnOrder, Interruption, Table
from game.ui.table.prompts import TablePrompt
from game.ui.table.questions import PERSONAL, PRIVATE
from game.words import summaries
from game.words.catalogue import sentences

_EARS = {"left": Persona(pan=-1, one_ear=True), "right": Persona(pan=1, one_ear=True)}
# A person's cards stay on the screen for this long, plus some time for each word of the answer.
_PEEK_SECONDS, _SECONDS_PER_WORD = 1.5, 0.3


@dataclass(frozen=True, slots=True)
class _Peek:
    """One person's cards, and an answer about them, which are shown for a few seconds."""

    view: View
    text: str
    ends_at: float


class HandOver(TablePrompt):
    """The prompt that waits for the next person to take the laptop."""

    help_key = "help-hand-over"

    def __init__(self, table: Table, name: str, on_ready: Callable[[], None]) -> None:
        super().__init__(table.ui, table)
        self._name, self._on_ready = name, on_ready

    def enter(self) -> None:
        self.ui.announcer.say(self.words("hand-over", name=self._name))

    def press(self, key: str) -> None:
        if key == "enter":
            self.ui.screens.dismiss()
            self._on_ready()
        elif key == "esc":
            self.behind.run(Command.PAUSE)
        elif self.ui.prefs.keymap.command_for(key) in PERSONAL:
            self.ui.announcer.cue(Cue.REFUSAL)
            self.enter()
        else:
            self.press_other(key)

    def controls(self) -> HandOverPanel:
        words = self.words
        ready = key_button(words, words("label-ready"), "enter", "call")
        return HandOverPanel(words("label-hand-over", name=self._name), ready)


class HotSeat(AddOn):
    """Keeps hidden cards out of the table's view, so that no line or picture can reveal them."""

    order = AddOnOrder.HOT_SEAT

    def __init__(self, table: Table) -> None:
        self._table, self._ui = table, table.ui
        self._deliveries = card_deliveries(table.client.info.mode_state)
        seats = table.client.info.seats
        # At a poker night, one person may have the laptop to themselves.
        self._only_seat = seats[0] if len(seats) == 1 else None
        self._holder = self._only_seat  # This is the seat of whoever has the laptop.
        self._private: View | None = None  # During their turn, this view holds their cards.
        self._peek: _Peek | None = None

    def introduction(self, lines: list[str]) -> list[str]:
        prefs = self._ui.prefs
        if self._only_seat is not None:
            return [*lines, prefs.words("hot-seat-own-key", key=prefs.key_for(Command.MY_CARDS))]
        key, other = map(prefs.key_for, (Command.MY_CARDS, Command.OWN_CARDS))
        return [
            *lines,
            prefs.words("hot-seat-key", key=key),
            prefs.words("hot-seat-other-key", key=other),
        ]

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        """Someone who has the laptop to themselves, and only listens, hears each deal."""
        seat = self._only_seat
        if seat is None or not (was_told and isinstance(moment.event, HoleCardsDealt)):
            return
        ear, view = _EARS.get(self._deliveries[seat]), self._held_views().get(seat)
        if view and (ear or self._deliveries[seat] == "voice") and self._can_say(ear):
            text = self._table.ask(Command.MY_CARDS, view)
            self._ui.announcer.narrator.answer_next(text, ear, is_secret=True)

    def handle_wait(self, wait: Wait) -> Interruption | None:
        if isinstance(wait, ToAct) and wait.view:
            return partial(self._call_person, wait.view)
        return None

    def _call_person(self, view: View) -> None:
        name = one_line(view.me.player.name)
        self._ui.announcer.cue(Cue.MY_TURN)
        if view.seat == self._holder:
            # By eye, what happened since this person's last turn was not spoken.
            is_behind = self._ui.prefs.settings.by_eye and self._may_be_listening(view.seat)
            self._begin_turn(view, name, self._recap(view) if is_behind else "")
        else:
            self._table.show_view(replace(view, cards=(), onlooker=True))
            self._ui.screens.open(HandOver(self._table, name, partial(self._take_over, view)))

    def _take_over(self, view: View) -> None:
        self._begin_turn(view, recap=self._recap(view))

    def _may_be_listening(self, seat: int) -> bool:
        return self._deliveries[seat] != "screen"

    def _recap(self, view: View) -> str:
        recap = summaries.recap(self._table.words, replace(view, cards=()))
        return KeyLine(recap) if self._may_be_listening(view.seat) else recap

    def _begin_turn(self, view: View, name: str = "", recap: str = "") -> None:
        self._holder, self._private = view.seat, view
        public = replace(view, cards=())
        self._table.show_view(public)
        self._table.begin_turn(public, name, recap, on_end=self._end_turn)

    def _end_turn(self) -> None:
        self._private = self._peek = None
        self._table.show_view(replace(self._table.view, onlooker=True))

    def on_input(self) -> None:
        self._peek = None

    def handle_command(self, command: Command) -> bool:
        if command in PRIVATE and self._private:
            self._answer_privately(command, self._private)
        elif command is Command.OWN_CARDS or (
            command is Command.MY_CARDS and self._only_seat is not None
        ):
            self._ask_whose()
        elif command is Command.MY_CARDS:
            key = self._ui.prefs.key_for(Command.OWN_CARDS)
            other_way = self._table.words("hot-seat-other-key", key=key)
            self._ui.announcer.say(
                sentences([self._table.words("answer-own-turn-only"), other_way])
            )
        else:
            return False
        return True

    def _held_views(self) -> dict[int, View]:
        """Return, by seat, the view of each person here who has been dealt into this hand."""
        table, held = self._table.view.table, self._table.client.held
        # Once the pot is paid, the client may already hold the next hand's cards.
        if not (table.cards_dealt and table.total_pot):
            return {}
        return {seat: View(table, seat, held[seat]) for seat in table.order if held.get(seat)}

    def _ask_whose(self) -> None:
        words, views = self._table.words, self._held_views()
        if not views:
            self._ui.announcer.refuse(words("answer-not-dealt"))
        elif self._only_seat is not None:
            self._answer_privately(Command.MY_CARDS, views[self._only_seat])
        else:
            items = [
                Item(one_line(view.me.player.name), choose=partial(self._give, view))
                for view in views.values()
            ]
            self._ui.screens.open(Menu(self._ui, lambda: Page(words("whose-cards"), items)))

    def _give(self, view: View) -> None:
        self._ui.screens.dismiss()
        self._answer_privately(Command.MY_CARDS, view)

    def _can_say(self, ear: Persona | None) -> bool:
        """Return whether the voice, or else text mode, can give a secret in this way."""
        front = self._ui.front
        if not front.voice.is_audible:
            return front.typed
        return front.voice.can_use_one_ear or not ear

    def _answer_privately(self, command: Command, view: View) -> None:
        ui, words, delivery = self._ui, self._table.words, self._deliveries[view.seat]
        front, ear = ui.front, _EARS.get(delivery)
        text = self._table.ask(command, view)
        by_eye = delivery in ("both", "screen") and front.animated
        is_printed = front.typed and not front.voice.is_audible
        if is_printed or (delivery != "screen" and self._can_say(ear)):
            ui.announcer.narrator.answer_secretly(text, ear)
        elif by_eye:
            ui.announcer.answer_with_cue(Cue.CARD_TURN)
        else:
            reason = words("telling-no-picture" if delivery == "screen" else "telling-no-voice")
            change = words("telling-change", key=ui.prefs.key_for(Command.PAUSE))
            ui.announcer.refuse(sentences([reason, change]))
        if by_eye:
            seconds = _PEEK_SECONDS + _SECONDS_PER_WORD * len(text.split())
            self._peek = _Peek(view, text, ui.clock.now + seconds)

    def pause_items(self) -> list[Item]:
        ask = partial(self._table.run_from_menu, Command.OWN_CARDS)
        anyone = Item(self._table.words("whose-cards"), choose=ask)
        if self._private is None:
            return [anyone]
        words, seat = self._table.words, self._private.seat
        value = words("value-telling", value=self._deliveries[seat])
        return [
            Item(words("command-my-cards"), value, adjust=partial(self._change_delivery, seat)),
            anyone,
        ]

    def _change_delivery(self, seat: int, direction: int) -> None:
        ways, before = get_args(CardDelivery), self._deliveries
        chosen = next_value(ways, before[seat], direction)
        self._deliveries = (*before[:seat], chosen, *before[seat + 1 :])
        self._table.client.send(SetCardDelivery(seat, chosen))

    def amend_model(self, model: TableModel) -> TableModel:
        if self._peek is None or self._ui.clock.now >= self._peek.ends_at:
            return model
        return replace(model, moment=Moment.still(self._peek.view), secret=self._peek.text)
