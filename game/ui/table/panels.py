"""The odds meter and the coach's panel.

A panel opens when the player asks its question, and stays until it is hidden. A pinned panel is
switched on in the settings, or by the game's hints. It is always open, and is spoken at each turn.
"""

from dataclasses import replace

from game.bots import coach_odds
from game.host.messages import StopHints
from game.narration.cues import Cue
from game.narration.pacer import Pacer
from game.odds.pot_odds import pot_odds
from game.poker.events import HandStarted
from game.poker.moments import Moment
from game.poker.view import View
from game.ui.commands import PANELS, Command
from game.ui.models.table import AdvicePanel, OddsMeter, TableModel
from game.ui.models.targets import Button, Hide
from game.ui.table.addon import AddOn, AddOnOrder, Table
from game.ui.table.turn import Turn
from game.words import coaching, glossary
from game.words.catalogue import capitalised, sentences

# The odds are worked out this many seconds into a moment, so that they never delay a busy frame.
_STILL_AFTER = 0.3
_SETTINGS = {Command.ODDS: "odds_panel", Command.COACH: "coach_panel"}
_SWITCHES = {question: switch for switch, question in PANELS.items()}


class Panels(AddOn):
    order = AddOnOrder.BUILT_IN

    def __init__(self, table: Table, pacer: Pacer, speaks: bool) -> None:
        self._table, self._prefs, self._pacer, self._speaks = table, table.ui.prefs, pacer, speaks
        info = table.client.info
        self._level, self._is_shared = info.options.level, info.setup.is_shared
        allowed = {Command.ODDS: info.options.odds, Command.COACH: info.options.coach}
        self._allowed = {each for each in allowed if allowed[each] and not self._is_shared}
        self._hinted = set(self._allowed) if info.options.hints else set()
        self._asked: set[Command] = set()
        self._explained: set[str] = set()  # These are terms from the glossary.
        self._measured: View | None = None
        # This holds the chance of winning and the pot odds in the measured view.
        self._reading: tuple[float, float] | None = None
        self._advice_texts = "", ""

    def _is_pinned(self, question: Command) -> bool:
        is_wanted = question in self._hinted or getattr(self._prefs.settings, _SETTINGS[question])
        return is_wanted and question in self._allowed

    def _is_open(self, question: Command) -> bool:
        return self._is_pinned(question) or question in self._asked & self._allowed

    def introduction(self, lines: list[str]) -> list[str]:
        if not (self._hinted and self._table.client.info.is_new):
            return lines
        more, off = map(self._prefs.key_for, (Command.COACH, Command.COACH_PANEL))
        return [*lines, self._prefs.words("hints-intro", more=more, off=off)]

    def handle_command(self, command: Command) -> bool:
        if command in _SWITCHES:
            was_open, ui = self._is_open(command), self._table.ui
            self._asked.add(command)
            # By eye the first click shows only the meter, and a second adds the words.
            is_click = self._prefs.settings.by_eye and ui.front.uses_mouse
            opens = command is Command.ODDS and not was_open and self._is_open(command)
            if is_click and opens and self._meter():
                ui.announcer.cue(Cue.SELECT)
                return True
        if command not in PANELS:
            return False
        question, announcer, words = PANELS[command], self._table.ui.announcer, self._prefs.words
        if question not in self._allowed:
            announcer.refuse(words("panel-private" if self._is_shared else f"{question.value}-off"))
            return True
        is_wanted = not self._is_pinned(question)
        if question in self._hinted:
            self._table.client.send(StopHints())
        self._hinted.discard(question)
        self._asked.discard(question)
        self._prefs.change(**{_SETTINGS[question]: is_wanted})
        announcer.say(
            words.labelled(
                words(f"setting-{question.value}-panel"), f"{words('on' if is_wanted else 'off')}."
            )
        )
        return True

    def on_moment(self, moment: Moment, was_told: bool) -> None:
        if isinstance(moment.event, HandStarted):
            self._reading = None

    def on_turn(self, turn: Turn) -> None:
        self._advice_texts = "", self._prefs.words("coach-thinking")
        self.show_advice(turn)

    def show_advice(self, turn: Turn) -> None:
        """Fill the coach's panel, if the advice has come, and speak a pinned panel."""
        advice, view, words = self._table.advice, turn.view, self._prefs.words
        if not (advice and self._allowed):
            return
        action = coaching.action_name(words, advice.action, advice)
        reasoning = coaching.reasoning(words, advice, view.cards, view.known_board)
        self._advice_texts = (
            capitalised(action),
            sentences([coaching.foresight(words, view), reasoning]),
        )
        if not (self._speaks and self._prefs.settings.say_panels):
            return
        if self._is_pinned(Command.COACH):
            hint = coaching.hint(words, advice, view.cards, view.known_board)
            turn.add_line(sentences([coaching.foresight(words, view), hint, self._explain(hint)]))
        elif self._is_pinned(Command.ODDS):
            odds = coach_odds.odds(view, self._level, advice)
            turn.add_line(coaching.odds_in_brief(words, view, odds, advice))

    def _explain(self, hint: str) -> str:
        """Return the meaning of one word that is new in a beginner's hint, if there is any."""
        words = self._prefs.words
        term = glossary.new_term_in(words, hint, self._explained)
        if term is None or Command.COACH not in self._hinted or words.is_brief:
            return ""
        self._explained.add(term)
        return glossary.definition(words, term)

    def hide(self, question: Command) -> None:
        if self._is_pinned(question):
            self.handle_command(_SWITCHES[question])
        else:
            self._asked.discard(question)
            self._table.ui.announcer.cue(Cue.SELECT)

    def _hide_button(self, question: Command) -> Button:
        return Button(self._prefs.words("label-hide"), Hide(question))

    def _meter(self) -> OddsMeter | None:
        view = self._table.view
        if not (view.cards and view.me.live and view.table.total_pot and len(view.table.live) > 1):
            return None
        if view.table.shown:  # Each hand's exact chance is then shown under its name.
            return None
        is_still = self._table.turn or self._pacer.elapsed >= _STILL_AFTER
        if self._measured is not view and is_still:
            self._measured = view
            self._reading = (
                coach_odds.chance_of_winning(view, self._level),
                pot_odds(view),
            )
        advice = self._table.advice if view.options else None
        if advice:  # With two players left, the coach knows their ranges better.
            self._reading = advice.chance, advice.price
        has_caveat = bool(advice and advice.has_caveat)
        if self._reading is None:
            return None
        return OddsMeter(*self._reading, has_caveat, self._hide_button(Command.ODDS))

    def amend_model(self, model: TableModel) -> TableModel:
        if self._is_open(Command.ODDS):
            model = replace(model, odds=self._meter())
        if self._is_open(Command.COACH) and self._table.turn:
            model = replace(
                model, advice=AdvicePanel(*self._advice_texts, self._hide_button(Command.COACH))
            )
        return model
