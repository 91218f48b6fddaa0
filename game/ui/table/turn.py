"""The player's turn: saying the price, guarding against accidents, and the four actions."""

from collections.abc import Callable
from functools import partial

from game.base.plain_text import parse_amount
from game.narration.cues import Cue
from game.narration.narrator import KeyLine, Line
from game.poker.actions import CALL, FOLD, Action, IllegalActionError, Rule, raise_to
from game.poker.view import View
from game.ui.commands import Command
from game.ui.core.screen import Ui
from game.ui.table.prompts import Confirmation, TableBehind, TablePrompt
from game.ui.table.raise_entry import RaiseEntry
from game.words import answers
from game.words.catalogue import sentences
from game.words.commentary import prompt

# Action keys are refused for this long after the price begins, so that its number is heard.
GUARD_SECONDS = 0.4


class Turn:
    """One decision. Anything said after ``begin`` is cut off when the player acts."""

    def __init__(
        self, ui: Ui, behind: TableBehind, view: View, act: Callable[[Action], None], name: str
    ) -> None:
        """``name`` is said after the price, to show whose turn it is on a shared screen."""
        assert view.options
        self.view, self.options = view, view.options
        self._ui, self._behind, self._act, self._name = ui, behind, act, name
        self._announcer, self._narrator = ui.announcer, ui.announcer.narrator
        self._price_line: Line | None = None
        self._other_lines: list[Line] = []
        self._told_at: float | None = None
        self._warned_of_free_fold = False
        self.free_fold_cost = ""  # A mode may put a sentence here, to begin that warning.

    def begin(self, recap: str) -> None:
        self._narrator.begin_turn(self)
        if recap:
            self.add_line(recap)
        self._price_line = self._narrator.tell(KeyLine(self._price()), on_start=self.mark_told)

    def add_line(self, text: str) -> None:
        """Queue an optional line, which is dropped as soon as the player begins to act."""
        self._other_lines.append(self._narrator.tell(text))

    def _price(self) -> str:
        words = self._ui.prefs.words
        price = prompt(words, self.view)
        return words("prompt-named", price=price, name=self._name) if self._name else price

    def take_price_as_heard(self) -> None:
        """Withdraw the price and the optional lines, so they are not repeated if cut off."""
        for line in (self._price_line, *self._other_lines):
            self._narrator.withdraw(line)

    def say_price(self, preface: str = "") -> None:
        self.take_price_as_heard()
        text = sentences([preface, self._price()])
        self._narrator.answer(text, on_start=self.mark_told, is_drawn=not preface)

    def mark_told(self) -> None:
        if self._told_at is None:
            self._told_at = self._ui.clock.now

    def restart_guard(self) -> None:
        if self._told_at is not None:
            self._told_at = self._ui.clock.now

    @property
    def is_guarded(self) -> bool:
        """Whether an action key now would be too early to be an answer to the price."""
        if self._ui.front.typed:
            return False
        return self._told_at is None or self._ui.clock.now - self._told_at < GUARD_SECONDS

    def request(self, command: Command) -> None:
        if self.is_guarded:
            self._announcer.cue(Cue.REFUSAL)
            self.say_price()
            return
        self.take_price_as_heard()
        if command is Command.FOLD:
            self._fold()
        elif command is Command.CALL:
            self._submit(CALL)
        elif command is Command.ALL_IN:
            self._all_in()
        elif self.options.no_raise:
            self._announcer.refuse(self._ui.prefs.words(self.options.no_raise.value))
        else:
            # The entry says when an amount is all-in, so its Enter needs no further confirmation.
            submit = partial(self._submit, confirmed=True)
            self._ui.screens.open(RaiseEntry(self._ui, self._behind, self.view, submit))

    def _fold(self) -> None:
        prefs = self._ui.prefs
        if self.options.call_cost or self._warned_of_free_fold or self._ui.front.typed:
            self._submit(FOLD)
        else:
            self._warned_of_free_fold = True
            keys = {"check": prefs.key_for(Command.CALL), "fold": prefs.key_for(Command.FOLD)}
            warning = prefs.words("fold-is-needless", **keys)
            self._announcer.refuse(sentences([self.free_fold_cost, warning]))

    def _all_in(self) -> None:
        if self.options.no_raise is Rule.NOBODY_CAN_PAY_MORE:  # A call already covers everyone.
            question = self._ui.prefs.words("confirm-covering-call", cost=self.options.call_cost)
            self._confirm(question, CALL)
        elif self.options.no_raise is Rule.ONLY_ENOUGH_TO_CALL:
            self._submit(CALL)
        elif self.options.is_capped:
            most = self.options.max_raise_to
            self._confirm(self._ui.prefs.words("confirm-pot-limit", total=most), raise_to(most))
        else:
            self._submit(raise_to(self.options.all_in_to))

    def raise_in(self, line: str) -> str:
        """Return the amount from a typed line such as "r 120". It is empty for any other line."""
        key, _, amount = line.lower().partition(" ")
        return amount if self._ui.prefs.keymap.command_for(key) is Command.RAISE else ""

    def raise_to_typed(self, text: str) -> None:
        total = parse_amount(text)
        if total is None:
            self._announcer.refuse(self._ui.prefs.words("raise-not-a-number"))
        else:
            self._submit(raise_to(total))

    def _submit(self, action: Action, confirmed: bool = False) -> None:
        words, stack = self._ui.prefs.words, self.view.me.stack
        try:
            self.options.verify(action)
        except IllegalActionError as error:
            self._announcer.refuse(answers.refusal(words, error))
            return
        if action == CALL and self.options.call_cost == stack:
            self._confirm(words("confirm-all-in-call", cost=stack), action)
        elif action.to == self.options.all_in_to and not confirmed:
            self._confirm(words("confirm-all-in", chips=stack), action)
        else:
            self._commit(action)

    def _confirm(self, question: str, action: Action) -> None:
        ui = self._ui
        if ui.front.typed:
            self._commit(action)
        else:
            ui.screens.open(Confirmation(ui, self._behind, question, partial(self._commit, action)))

    def _commit(self, action: Action) -> None:
        if isinstance(self._ui.screens.top, TablePrompt):
            self._ui.screens.dismiss()
        self._narrator.end(self)
        self._narrator.history.stop_browsing()
        self._act(action)
