"""Choices that the player makes before they are needed: the next action, and showing a hand."""

from dataclasses import replace
from functools import partial
from typing import Self

from game.host.messages import RequestAhead, ToAct, Wait
from game.narration.narrator import KeyLine
from game.poker.actions import CALL, FOLD
from game.poker.events import HandStarted, Street
from game.poker.moments import Moment
from game.poker.view import View
from game.ui.commands import AHEAD, Command
from game.ui.models.table import TableModel
from game.ui.table.addon import AddOn, AddOnOrder, Interruption, Table
from game.ui.table.buttons import command_button, with_spare_button


def _round(view: View) -> tuple[int, Street]:
    return view.table.hand_number, view.table.street


def _is_still_to_act(view: View) -> bool:
    return bool(view.cards) and view.seat in view.table.waiting


def _objection(choice: Command, view: View) -> str | None:
    """Return the key of a message if the choice is not possible at this price."""
    if choice is Command.CHECK_AHEAD and view.call_cost:
        return "ahead-dropped"
    if choice is Command.CALL_AHEAD and not view.may_call_ahead:
        return "ahead-too-dear"
    return None


def _confirmation(choice: Command, view: View) -> str:
    if choice is Command.FOLD_AHEAD:
        return "ahead-fold" if view.call_cost else "ahead-check-or-fold"
    return "ahead-call" if choice is Command.CALL_AHEAD else "ahead-check"


class ChosenAhead(AddOn):
    """An action chosen before the player's turn. It lasts for one betting round at most."""

    order = AddOnOrder.CHOSEN_AHEAD

    def __init__(self, table: Table) -> None:
        self._table = table
        self._choice: Command | None = None
        self._chosen_in: tuple[int, Street] | None = None

    def handle_command(self, command: Command) -> bool:
        if command not in AHEAD:
            return False
        view, words, announcer = self._table.view, self._table.words, self._table.ui.announcer
        if not _is_still_to_act(view):
            announcer.refuse(words("ahead-no-turn"))
        elif command is self._choice:
            self._choice = None
            announcer.say(words("ahead-withdrawn"))
        elif command is Command.CHECK_AHEAD and view.call_cost:
            announcer.refuse(words("ahead-not-free", cost=view.call_cost))
        elif objection := _objection(command, view):
            announcer.refuse(words(objection))
        else:
            self._choice, self._chosen_in = command, _round(view)
            announcer.say(words(_confirmation(command, view)))
        return True

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        self._check_choice(moment.after)

    def go_on_from(self, earlier: Self) -> None:
        self._choice, self._chosen_in = earlier._choice, earlier._chosen_in
        self._check_choice(self._table.view)

    def _check_choice(self, view: View) -> None:
        if self._choice is None:
            return
        if self._chosen_in != _round(view) or not _is_still_to_act(view):
            self._choice = None
        elif objection := _objection(self._choice, view):
            self._choice = None
            self._table.ui.announcer.narrator.tell(KeyLine(self._table.words(objection)))

    def handle_wait(self, wait: Wait) -> Interruption | None:
        if isinstance(wait, ToAct) and wait.view and self._choice:
            return partial(self._act, wait.view)
        return None

    def _act(self, view: View) -> None:
        folds = self._choice is Command.FOLD_AHEAD and view.call_cost
        self._choice = None
        self._table.act(view.seat, FOLD if folds else CALL)

    def amend_model(self, model: TableModel) -> TableModel:
        view, prefs, controls = self._table.view, self._table.ui.prefs, model.controls
        if not _is_still_to_act(view) or view.options:
            return model
        for command in AHEAD:
            if _objection(command, view):
                continue
            is_chosen = command is self._choice
            name = command.value
            if command is Command.FOLD_AHEAD and not view.call_cost:
                name = "check-or-fold"
            label = prefs.words(f"label-{name}", chosen=int(is_chosen))
            button = command_button(prefs, label, command, "raise" if is_chosen else "plain")
            controls = with_spare_button(controls, button)
        return replace(model, controls=controls)


class Showing(AddOn):
    """Shows a hand that wins uncalled. The player can ask during the hand, or as it is paid."""

    order = AddOnOrder.SHOWING

    def __init__(self, table: Table) -> None:
        self._table = table
        self._willing: set[int] = set()

    def go_on_from(self, earlier: Self) -> None:
        if earlier._table.view.table.hand_number == self._table.view.table.hand_number:
            self._willing = earlier._willing

    @property
    def _may_ask(self) -> bool:
        """Whether there is a hand to show. A shared screen speaks for whoever acted last."""
        view = self._table.view
        has_hand = view.table.cards_dealt and view.me.live and not view.me.shown
        return has_hand and (not view.onlooker or view.table.is_uncalled)

    def handle_command(self, command: Command) -> bool:
        if command is not Command.SHOW:
            return False
        view, words, announcer = self._table.view, self._table.words, self._table.ui.announcer
        if self._may_ask:
            self._willing ^= {view.seat}
            if self._table.client.info.guest:  # The next deal does not wait for a guest's screen.
                self._table.client.send(RequestAhead(view.seat, "show", view.seat in self._willing))
            announcer.say(words("show-will" if view.seat in self._willing else "show-will-not"))
        else:
            announcer.refuse(words("show-nothing"))
        return True

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        if isinstance(moment.event, HandStarted):
            self._willing.clear()

    def after_hand(self) -> Interruption | None:
        table = self._table.view.table
        if self._table.client.info.guest:
            return None
        if table.is_uncalled and self._willing.intersection(table.live) and not table.shown:
            return partial(self._show, table.live[0])
        return None

    def _show(self, seat: int) -> None:
        self._willing.clear()
        self._table.client.show(seat)

    def amend_model(self, model: TableModel) -> TableModel:
        view, prefs = self._table.view, self._table.ui.prefs
        has_bet_last = view.me.bet and view.me.bet == view.table.price and view.table.history
        if not (self._may_ask and (has_bet_last or view.table.is_uncalled)):
            return model
        is_willing = view.seat in self._willing
        label = prefs.words("label-show", chosen=int(is_willing))
        button = command_button(prefs, label, Command.SHOW, "raise" if is_willing else "plain")
        return replace(model, controls=with_spare_button(model.controls, button))
