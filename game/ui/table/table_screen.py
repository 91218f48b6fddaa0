"""A game in play: keeps the session, the pacer and the player's keys in step."""

from collections.abc import Callable
from functools import partial

from game.poker.actions import Action
from game.poker.moments import Moment
from game.poker.view import View
from game.session.session import Session
from game.telling.cues import Cue
from game.ui.commands import ACTIONS, Command
from game.ui.core.app import App
from game.ui.core.menu import Item, Menu
from game.ui.table.at_table import AtTable
from game.ui.table.cashier import Cashier
from game.ui.table.menus import help_page, pause_page
from game.ui.table.queries import ASSISTANCE, QUERIES
from game.ui.table.turn import Turn
from game.words import answers, summaries
from game.words.narration import narrate, prompt


class TableScreen(AtTable):
    opening_lingers = False
    is_resumable = True  # from its record

    def __init__(
        self,
        app: App,
        session: Session,
        on_finish: Callable[["TableScreen"], None],
        hand_limit: int | None = None,
    ) -> None:
        super().__init__(app, session.opening_view, lambda moment: narrate(app.words, moment))
        self.session, self.room = session, session.setup.room
        self._cashier = Cashier(self, session)
        self._on_finish = on_finish
        self._hands_left = hand_limit
        self._ending: Callable[[], None] | None = None
        self._skipped: list[Moment] | None = None
        self._early_key_answered = False
        self._to_prepare: list[Command] = []

    @property
    def awaits_player(self) -> bool:
        return self.turn is not None

    @property
    def is_ready(self) -> bool:
        return self.turn is not None and not self.turn.is_guarded

    def enter(self) -> None:
        app = self.app
        app.narrator.drop_answers()
        app.narrator.announce(filter(None, self.opening_lines()), lingering=self.opening_lingers)
        self.session.begin()

    def opening_lines(self) -> list[str]:
        app, words, view = self.app, self.app.words, self.view
        room = words(f"room-{self.room}") + "." if self.room else ""
        if not self.session.is_new:
            self.hand_number = view.table.hand_number if view.table.cards_dealt else 0
            return [room, *summaries.where_things_stand(words, view)]
        keys = {c.name.lower(): app.key_for(c) for c in (*ACTIONS, Command.HELP)}
        cashier = words("cashier-key", key=app.key_for(Command.CASHIER))
        return [
            room,
            *summaries.new_table(words, view),
            words("table-keys", **keys),
            cashier if self.session.setup.cash else "",
        ]

    def resume(self) -> None:
        if self.turn:
            self.turn.say_price(self.app.words("back-at-table"))
        else:
            self.app.say(self.app.words("back-at-table"))

    def update(self, seconds: float) -> None:
        while progress := self.session.collect():
            self.pacer.extend(progress.moments)
            self.app.report_waiting(progress.notices)
        self.pacer.advance(seconds)
        if self._skipped is not None:
            self._keep_skipping(self._skipped)
        elif self.turn or not self.pacer.is_ready:
            self._prepare_one_answer()
        elif self.pacer.has_more:
            self._let_out()
        elif not self.session.is_busy:
            (self._interruption() or self._deal_on)()

    def _let_out(self) -> None:
        self.pacer.release()
        self._note_new_view()
        self.pacer.tell()
        self._prepare_speech()

    def _note_new_view(self) -> None:
        self.hand_number = self.view.table.hand_number
        self._early_key_answered = False

    def _prepare_speech(self) -> None:
        coming = self.pacer.coming_lines()
        if self.view.options:
            coming.append(prompt(self.app.words, self.view))
        self.app.front.voice.prepare(coming)
        likely = [*QUERIES, *(ASSISTANCE if self.view.options else ())]
        self._to_prepare = likely if self.app.front.voice.is_audible else []

    def answer(self, command: Command) -> str:
        if command in ASSISTANCE and not self.view.onlooker:
            return ASSISTANCE[command](self.app.words, self.pacer.moment, self.session.setup)
        return super().answer(command)

    def _prepare_one_answer(self) -> None:
        """One an update, to keep each frame short."""
        if self._to_prepare:
            self.app.front.voice.prepare([self.answer(self._to_prepare.pop(0))])

    def _interruption(self) -> Callable[[], None] | None:
        """Once everything so far has been told: what comes before the next deal, if anything."""
        if self._ending:
            return self._ending
        if view := self.session.deciding:
            return lambda: self.begin_turn(view)
        if self.is_finished():
            return self._finish
        if self._cashier.is_due:
            return self._cashier.open
        return self._stop_at_limit if self._hands_left == 1 else None

    def _deal_on(self) -> None:
        self._hands_left = self._hands_left and self._hands_left - 1
        self.session.next_hand()

    def _finish(self) -> None:
        self.session.discard_save()
        self._end_with(lambda: self._on_finish(self))

    def _stop_at_limit(self) -> None:
        self.session.stop_between_hands()
        self._end_with(lambda: self.app.quit(self.farewell()))

    def _end_with(self, ending: Callable[[], None]) -> None:
        self.hand_number = 0
        self._ending = ending

    def is_finished(self) -> bool:
        return self.session.is_over

    def watch_the_rest(self, skipping: bool) -> None:
        """After the last person is out."""
        self.app.back_to(self, silently=True)
        self.session.watch_the_rest()
        self._ending = self._hands_left = None
        if skipping:
            self._skipped = []
        keys = {c.value: self.app.key_for(c) for c in (Command.SKIP, Command.PAUSE)}
        self.app.say(self.app.words("playing-out" if skipping else "watching", **keys))

    def farewell(self) -> str:
        if self.session.is_only_watched or (self._ending and self._hands_left != 1):
            return super().farewell()
        return self.app.words("game-saved" if self.session.keeper.is_saved else "game-not-saved")

    def begin_turn(self, view: View) -> None:
        self._give_turn(Turn(self, view, partial(self.act, view), self.run))

    def _give_turn(self, turn: Turn, chime: bool = True) -> None:
        if self.is_resumable:
            self.app.restart_journal("turn", self.session.record())
        self.turn = turn
        turn.announce(chime)

    def act(self, view: View, action: Action) -> None:
        self.turn = None
        self.app.narrator.drop_events()
        self.app.narrator.drop_answers()
        self.app.narrator.stop_browsing()
        self.session.act(view, action)

    def _start_skipping(self) -> None:
        if self.turn:
            self.app.cue(Cue.REFUSAL)
            self.turn.say_price(self.app.words("skip-your-turn"))
            return
        self.app.cue(Cue.SELECT)
        if self._skipped is None:
            self.app.narrator.drop_answers()
            # The moment being told may be cut off, so the summary covers it too.
            cut_off = self.pacer.moment.events and not self.app.narrator.is_idle
            self._skipped = [self.pacer.moment] if cut_off else []
            self.app.narrator.drop_events()

    def _keep_skipping(self, skipped: list[Moment]) -> None:
        skipped += self.pacer.skip()
        if self.session.is_only_watched:
            skipped[:] = filter(summaries.decides_places, skipped)
        self._note_new_view()
        if self.session.is_busy:
            return
        if self._interruption():
            self._skipped = None
            if summary := summaries.skipped(self.app.words, skipped, self.view):
                self.app.narrator.announce([summary], lingering=self.session.is_only_watched)
            self._prepare_speech()
        else:
            self._deal_on()

    def press_pad(self, button: str) -> None:
        self.press(button)

    def submit_line(self, line: str) -> bool:
        key, _, amount = line.lower().partition(" ")
        if not (amount and self.turn and self.app.keymap.command_for(key) is Command.RAISE):
            return False
        if self.allows(Command.RAISE):
            self.turn.raise_to_typed(amount)
        return True

    def allows(self, action: Command) -> bool:
        """Whether this action may be tried now; a table that says no also says why."""
        return True

    def run(self, command: Command) -> None:
        app, run = self.app, self._run_from_menu
        if command in ACTIONS:
            if not self.turn:
                self._refuse_early_action()
            elif self.allows(command):
                self.turn.request(command)
        elif command is Command.SKIP:
            self._start_skipping()
        elif command is Command.CASHIER:
            self._cashier.request()
        elif command is Command.PAUSE:
            app.open(Menu(app, lambda: pause_page(app, run, self.pause_items(), self.farewell)))
        elif command is Command.HELP:
            app.open(Menu(app, lambda: help_page(app, run)))
        else:
            super().run(command)

    def pause_items(self) -> list[Item]:
        """Those that only this kind of table has."""
        label = self.app.words("command-cashier")
        cashier = Item(label, choose=lambda: self._run_from_menu(Command.CASHIER))
        return [cashier] if self.session.setup.cash else []

    def _run_from_menu(self, command: Command) -> None:
        self.app.back_to(self, silently=True)
        self.run(command)

    def _refuse_early_action(self) -> None:
        # Interrupting here would let a drummed key restart the same event for ever.
        self.app.cue(Cue.REFUSAL)
        if not self._early_key_answered:
            self._early_key_answered = True
            words, view = self.app.words, self.view
            priced = view.table.waiting and not view.onlooker
            price = answers.call_cost(words, view) if priced else ""
            self.app.narrator.answer_next(words("not-your-turn", price=price).strip())

    def focus_changed(self) -> None:
        if self.turn:
            self.turn.restart_guard()
