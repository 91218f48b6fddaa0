"""A check or a fold chosen before the turn comes. It holds only for the price and cards it saw."""

from dataclasses import replace
from functools import partial

from game.poker.actions import CALL, FOLD
from game.poker.moments import Moment
from game.poker.view import View
from game.session.updates import ToAct, Wait
from game.ui.commands import AHEAD, Command
from game.ui.models.table import TableModel
from game.ui.table.buttons import command_button, with_spare_button
from game.ui.table.extra import Extra, Interruption
from game.ui.table.table_screen import TableScreen


def _spot(view: View) -> tuple[object, ...]:
    return view.table.hand_number, view.table.street, view.table.price


def _is_still_to_act(view: View) -> bool:
    return bool(view.cards) and view.seat in view.table.waiting


class ChosenAhead(Extra):
    def __init__(self, screen: TableScreen) -> None:
        self._screen = screen
        self._choice: tuple[object, ...] | None = None  # the spot in which it was made

    def takes(self, command: Command) -> bool:
        if command not in AHEAD:
            return False
        view, words, announcer = self._screen.view, self._screen.words, self._screen.ui.announcer
        if not _is_still_to_act(view):
            announcer.refuse(words("ahead-no-turn"))
        elif command is Command.CHECK_AHEAD and view.call_cost:
            announcer.refuse(words("ahead-not-free", cost=view.call_cost))
        elif self._choice:
            self._choice = None
            announcer.say(words("ahead-withdrawn"))
        else:
            self._choice = _spot(view)
            announcer.say(words("ahead-fold" if view.call_cost else "ahead-check"))
        return True

    def saw(self, moment: Moment, was_told: bool) -> None:
        view = moment.after
        if self._choice and (self._choice != _spot(view) or not _is_still_to_act(view)):
            self._choice = None
            if _is_still_to_act(view):
                self._screen.ui.announcer.narrator.tell(self._screen.words("ahead-dropped"))

    def interruption(self, wait: Wait) -> Interruption | None:
        if isinstance(wait, ToAct) and wait.view and self._choice:
            return partial(self._act, wait.view) if self._choice == _spot(wait.view) else None
        return None

    def _act(self, view: View) -> None:
        self._choice = None
        self._screen.act(view.seat, FOLD if view.call_cost else CALL)

    def amend_model(self, model: TableModel) -> TableModel:
        view, prefs, controls = self._screen.view, self._screen.ui.prefs, model.controls
        if not _is_still_to_act(view) or view.options:
            return model
        command = Command.FOLD_AHEAD if view.call_cost else Command.CHECK_AHEAD
        label = prefs.words(f"label-{command.value}", chosen=int(bool(self._choice)))
        button = command_button(prefs, label, command, "raise" if self._choice else "plain")
        return replace(model, controls=with_spare_button(controls, button))
