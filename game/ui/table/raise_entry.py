"""The prompt in which the player chooses how much to bet or raise."""

import math
from collections.abc import Callable

from game.base.plain_text import parse_amount
from game.narration.cues import Cue
from game.poker.actions import Action, raise_to
from game.poker.view import View
from game.ui.core.menu import cancel_button, key_button
from game.ui.core.screen import Ui
from game.ui.models.table import RaisePanel
from game.ui.models.targets import Amount, Button, Target, Tone
from game.ui.table.prompts import TableBehind, TablePrompt
from game.words import answers
from game.words.catalogue import sentences

_MAX_DIGITS = 9
_STEP_UP_KEYS = ("up", "tab", "right")
# A screen reader may turn a held key into separate presses, at most this many seconds apart.
_HELD_WITHIN = 0.6
_POT_FRACTIONS = {"half": 0.5, "three-quarters": 0.75, "pot": 1.0}


def raise_presets(view: View) -> dict[str, int]:
    """Return the usual totals that are legal now, by name, with the smallest first."""
    assert view.options
    least, most = view.options.min_raise_to, view.options.max_raise_to
    sized = {name: view.pot_sized_raise(part) for name, part in _POT_FRACTIONS.items()}
    between = {name: total for name, total in sized.items() if least < total < most}
    largest = "pot" if view.options.is_capped else "all-in"
    smallest = {"smallest": least} if least < most else {}
    return {**smallest, **between, largest: most}


class RaiseEntry(TablePrompt):
    help_key = "help-raise"
    wheel_keys = ("right", "left")

    def __init__(
        self, ui: Ui, behind: TableBehind, view: View, submit: Callable[[Action], None]
    ) -> None:
        super().__init__(ui, behind)
        assert view.options
        self.view, self.options, self._submit = view, view.options, submit
        self.total = self.options.min_raise_to
        self.typed = ""
        self._stepped_at = -math.inf
        self.presets = raise_presets(view)

    def enter(self) -> None:
        keys = self.words("raise-keys", way=self._way)
        is_due = keys not in self.ui.explained or self.words.verbosity == "full"
        self.ui.explained.add(keys)
        self.ui.announcer.read_out(sentences([self._reading(), keys if is_due else ""]))

    @property
    def _way(self) -> str:
        """How a typed number is read: as the total ("to"), the increase ("by") or a first bet."""
        return self.ui.prefs.settings.raise_entry if self.view.table.price else "bet"

    @property
    def _is_in_range(self) -> bool:
        return self.total == self.options.nearest_raise(self.total)

    def _reading(self) -> str:
        if not self._is_in_range:
            return f"{self.words.number(int(self.typed))}."
        return answers.raise_reading(self.words, self.view, self.total)

    def _set_total(self, total: int) -> None:
        total = self.options.nearest_raise(total)
        self.ui.announcer.cue(Cue.REFUSAL if total == self.total else Cue.MENU_MOVE)
        self.total, self.typed = total, ""
        self._say_total()

    @property
    def _slider(self) -> float:
        """The slider's position from 0 to 1. It is logarithmic, to make small raises easy."""
        least, most = self.options.min_raise_to, self.options.max_raise_to
        total = self.options.nearest_raise(self.total)
        return math.log(total / least, most / least) if most > least else 1.0

    def slide(self, position: float, is_released: bool) -> None:
        least, most = self.options.min_raise_to, self.options.max_raise_to
        step = self.view.table.stakes.small_blind
        total = step * round(least * (most / least) ** position / step)
        self.total = {0.0: least, 1.0: most}.get(position, self.options.nearest_raise(total))
        self.typed = ""
        if is_released:
            self._say_total()

    def click(self, target: Target) -> None:
        if isinstance(target, Amount):
            self._set_total(target.total)
        else:
            super().click(target)

    def _say_total(self) -> None:
        named = [
            name for name, total in self.presets.items() if total == self.total and name != "all-in"
        ]
        preface = f"{self.words(f'preset-{named[0]}')}." if named else ""
        self.ui.announcer.read_out(sentences([preface, self._reading()]))

    def _type(self, digits: str) -> None:
        self.typed = digits.lstrip("0")[:_MAX_DIGITS] or digits[:1]
        base = self.view.table.price if self._way == "by" else 0
        self.total = base + int(self.typed) if self.typed else self.options.min_raise_to

    def press(self, key: str) -> None:
        presets, step = self.presets.values(), self.view.table.stakes.big_blind
        least, most = self.options.min_raise_to, self.options.max_raise_to
        higher = min((total for total in presets if total > self.total), default=most)
        lower = max((total for total in presets if total < self.total), default=least)
        targets = {
            **dict.fromkeys(("up", "tab"), higher),
            **dict.fromkeys(("down", "shift+tab"), lower),
            "right": self.total + step,
            "left": self.total - step,
            "home": least,
            "end": most,
        }
        # A held key must not run all the way to all-in.
        if key in _STEP_UP_KEYS and self._may_be_held() and self.total < most <= targets[key]:
            self.ui.announcer.refuse(sentences([self._reading(), self.words("raise-last-step")]))
        elif key in targets:
            self._set_total(targets[key])
        elif key == "backspace" or (len(key) == 1 and key in "0123456789"):
            self._type(self.typed[:-1] if key == "backspace" else self.typed + key)
            self.ui.announcer.read_out(sentences([self._reading()]))
        elif key == "enter":
            self._commit()
        else:
            self.press_other(key)

    def _may_be_held(self) -> bool:
        now, before = self.ui.clock.now, self._stepped_at
        self._stepped_at, front = now, self.ui.front
        return front.voice.is_screen_reader and not front.typed and now - before < _HELD_WITHIN

    def submit_line(self, line: str) -> bool:
        amount = parse_amount(line)
        if amount is not None:
            self._type(str(min(amount, 10**_MAX_DIGITS - 1)))
            self._commit()
        return amount is not None

    def _commit(self) -> None:
        total, in_range = self.total, self._is_in_range
        if not in_range and self._way == "by":
            price = self.view.table.price
            least, most = self.options.min_raise_to - price, self.options.max_raise_to - price
            self.ui.announcer.refuse(self.words("raise-by-limits", least=least, most=most))
        else:
            self._submit(raise_to(total))
        if not in_range:
            self._type("")

    def controls(self) -> RaisePanel:
        words = self.words
        presets = tuple(
            Button(
                words(f"label-preset-{name}"),
                Amount(total),
                "raise" if total == self.total else "plain",
                spoken=words(f"preset-{name}"),
            )
            for name, total in self.presets.items()
        )
        tone: Tone
        if self.total == self.options.all_in_to:
            label, tone = f"{words('label-all-in')} {words.number(self.total)}", "all-in"
        else:
            key = "label-raise-amount" if self.view.table.price else "label-bet-amount"
            label, tone = words(key, total=self.total), "raise"
        confirm = key_button(words, label, "enter", tone, enabled=self._is_in_range)
        return RaisePanel(presets, self._slider, cancel_button(words), confirm)
