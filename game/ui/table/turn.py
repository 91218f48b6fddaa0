"""The player's decision: the price, the guards against accidents, and the four actions."""

from collections.abc import Callable

from game.base.plain_text import parse_amount
from game.poker.actions import CALL, FOLD, Action, IllegalActionError, Rule, raise_to
from game.poker.view import View
from game.telling.cues import Cue
from game.ui.commands import Command
from game.ui.core.app import Screen
from game.ui.table.prompts import Confirmation
from game.ui.table.raise_entry import RaiseEntry
from game.words import answers
from game.words.catalogue import sentences
from game.words.narration import prompt

GUARD_SECONDS = 0.4  # long enough to have heard the number, which is said first


class Turn:
    def __init__(
        self,
        table: Screen,
        view: View,
        act: Callable[[Action], None],
        run: Callable[[Command], None],
        name: str = "",
    ) -> None:
        """``name`` is said after the price, where several people might take it for theirs."""
        assert view.options
        self.view, self.options = view, view.options
        self._app, self._table, self._act, self._run = table.app, table, act, run
        self._name = name
        self._told_at: float | None = None
        self._warned_of_free_fold = False

    def _price(self) -> str:
        words = self._app.words
        price = prompt(words, self.view)
        return words("prompt-named", price=price, name=self._name) if self._name else price

    def announce(self, chime: bool = True) -> None:
        if chime:
            self._app.cue(Cue.MY_TURN)
        self._app.narrator.prompt(self._price(), on_start=self._mark_told)

    def say_price(self, preface: str = "") -> None:
        self._app.narrator.drop_prompt()
        self._app.narrator.answer(sentences([preface, self._price()]), on_start=self._mark_told)

    def _mark_told(self) -> None:
        if self._told_at is None:
            self._told_at = self._app.clock

    def restart_guard(self) -> None:
        if self._told_at is not None:
            self._told_at = self._app.clock

    @property
    def is_guarded(self) -> bool:
        if self._app.front.typed:
            return False
        return self._told_at is None or self._app.clock - self._told_at < GUARD_SECONDS

    @property
    def may_go_all_in(self) -> bool:
        return self.options.no_raise is not Rule.NOT_REOPENED

    def request(self, command: Command) -> None:
        app = self._app
        if self.is_guarded:
            app.cue(Cue.REFUSAL)
            self.say_price()
            return
        app.narrator.drop_prompt()
        if command is Command.FOLD:
            self._fold()
        elif command is Command.CALL:
            self._submit(CALL)
        elif command is Command.ALL_IN:
            self._all_in()
        elif self.options.no_raise:
            app.refuse(app.words(self.options.no_raise.value))
        else:
            app.open(RaiseEntry(app, self.view, self._submit, self._run))

    def _fold(self) -> None:
        app = self._app
        if self.options.call_cost or self._warned_of_free_fold or app.front.typed:
            self._submit(FOLD)
        else:
            self._warned_of_free_fold = True
            keys = {"check": app.key_for(Command.CALL), "fold": app.key_for(Command.FOLD)}
            app.refuse(app.words("fold-is-needless", **keys))

    def _all_in(self) -> None:
        if self.options.no_raise is Rule.NOBODY_CAN_PAY_MORE:  # a call already covers everyone
            self._confirm(
                self._app.words("confirm-covering-call", cost=self.options.call_cost), CALL
            )
        elif self.options.no_raise is Rule.ONLY_ENOUGH_TO_CALL:
            self._submit(CALL)
        else:
            self._submit(raise_to(self.options.all_in_to))

    def raise_to_typed(self, text: str) -> None:
        total = parse_amount(text)
        if total is None:
            self._app.refuse(self._app.words("raise-not-a-number"))
        else:
            self._submit(raise_to(total))

    def _submit(self, action: Action, confirmed: bool = False) -> None:
        app = self._app
        try:
            self.options.verify(action)
        except IllegalActionError as error:
            app.refuse(answers.refusal(app.words, error))
            return
        stack = self.view.me.stack
        if action == CALL and self.options.call_cost == stack:
            self._confirm(app.words("confirm-all-in-call", cost=stack), action)
        elif action.to == self.options.all_in_to and not confirmed:
            self._confirm(app.words("confirm-all-in", chips=stack), action)
        else:
            self._commit(action)

    def _confirm(self, question: str, action: Action) -> None:
        self._app.back_to(self._table, silently=True)
        if self._app.front.typed:
            self._commit(action)
        else:
            self._app.open(
                Confirmation(self._app, question, lambda: self._commit(action), self._run)
            )

    def _commit(self, action: Action) -> None:
        self._app.back_to(self._table, silently=True)
        self._act(action)
