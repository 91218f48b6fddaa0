"""The table: keeps the game, the pacer and the player's keys in step."""

from collections.abc import Callable

from game.play.app import App, Screen
from game.play.commands import ACTIONS, Command
from game.play.cues import Cue
from game.play.learn_menus import ranking_page
from game.play.menu import Menu, open_menu
from game.play.pacer import Pacer
from game.play.queries import ASSISTANCE, QUERIES
from game.play.session import Session
from game.play.table_menus import help_page, pause_page
from game.play.turn import Turn
from game.poker.actions import Action
from game.poker.decision import Decision
from game.poker.moments import Moment
from game.poker.view import View
from game.words import answers, summaries
from game.words.narration import prompt


class TableScreen(Screen):
    follows_game = True
    opening_lingers = False

    def __init__(
        self,
        app: App,
        session: Session,
        on_finish: Callable[[View, tuple[Decision, ...]], None],
        hand_limit: int | None = None,
    ) -> None:
        super().__init__(app)
        self.session = session
        self.pacer = Pacer(app, session.opening_view)
        self.turn: Turn | None = None
        self._on_finish = on_finish
        self._hands_left = hand_limit
        self._ending: Callable[[], None] | None = None
        self._skipped: list[Moment] | None = None
        self._early_key_answered = False
        self._to_prepare: list[Command] = []

    @property
    def view(self) -> View:
        return self.pacer.view

    @property
    def awaits_player(self) -> bool:
        return self.turn is not None

    def enter(self) -> None:
        app = self.app
        app.narrator.drop_answers()
        app.narrator.announce(self.opening_lines(), lingering=self.opening_lingers)
        self.session.begin()

    def opening_lines(self) -> list[str]:
        app = self.app
        if not self.session.is_new:
            self.hand_number = self.view.table.hand_number if self.view.cards else 0
            return summaries.where_things_stand(app.words, self.view)
        keys = {c.name.lower(): app.key_for(c) for c in (*ACTIONS, Command.HELP)}
        return list(
            filter(
                None, [*summaries.new_table(app.words, self.view), app.words("table-keys", **keys)]
            )
        )

    def resume(self) -> None:
        if self.turn:
            self.turn.say_price(self.app.words("back-at-table"))
        else:
            self.app.say(self.app.words("back-at-table"))

    def update(self, seconds: float) -> None:
        while progress := self.session.collect():
            self.pacer.extend(progress.moments)
            if progress.problem:
                self.app.report(progress.problem)
        self.pacer.advance(seconds)
        if self._skipped is not None:
            self._keep_skipping(self._skipped)
        elif self.turn or not self.pacer.is_ready:
            self._prepare_one_answer()
        elif self.pacer.has_more:
            self._let_out()
        elif not self.session.is_busy:
            self._move_on()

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

    def _answer(self, command: Command) -> str:
        if command in QUERIES:
            return QUERIES[command](self.app.words, self.view)
        return ASSISTANCE[command](self.app.words, self.pacer.moment, self.session.setup)

    def _prepare_one_answer(self) -> None:
        """One an update, to keep each frame short."""
        if self._to_prepare:
            self.app.front.voice.prepare([self._answer(self._to_prepare.pop(0))])

    def _move_on(self) -> None:
        """Everything so far has been told, so it is my turn or the hand is over."""
        if self._ending:
            self._ending()
        elif self.view.options:
            self.begin_turn()
        elif self.is_finished():
            self.session.discard_save()
            self._end_with(lambda: self._on_finish(self.view, self.session.decisions))
        elif self._hands_left == 1:
            self.session.stop_between_hands()
            self._end_with(lambda: self.app.quit(self.farewell()))
        else:
            self._hands_left = self._hands_left and self._hands_left - 1
            self.session.next_hand()

    def _end_with(self, ending: Callable[[], None]) -> None:
        self.hand_number = 0
        self._ending = ending

    def is_finished(self) -> bool:
        return self.view.me.place is not None

    def farewell(self) -> str:
        return self.app.words("game-saved" if self.session.is_saved else "game-not-saved")

    def begin_turn(self) -> None:
        self.turn = Turn(self, self.view, self.act, self.run)
        self.turn.announce()

    def act(self, action: Action) -> None:
        self.turn = None
        self.app.narrator.drop_events()
        self.app.narrator.drop_answers()
        self.app.narrator.stop_browsing()
        self.session.act(action)

    def _start_skipping(self) -> None:
        if self.turn:
            self.app.cue(Cue.REFUSAL)
            self.turn.say_price(self.app.words("skip-your-turn"))
        elif self._skipped is None:
            self.app.cue(Cue.SELECT)
            self.app.narrator.drop_answers()
            # The moment being told may be cut off, so the summary covers it too.
            cut_off = self.pacer.moment.events and not self.app.narrator.is_idle
            self._skipped = [self.pacer.moment] if cut_off else []
            self.app.narrator.drop_events()

    def _keep_skipping(self, skipped: list[Moment]) -> None:
        skipped += self.pacer.skip()
        self._note_new_view()
        if self.session.is_busy:
            return
        if self._ending or self.view.options or self.is_finished() or self._hands_left == 1:
            self._skipped = None
            if summary := summaries.skipped(self.app.words, skipped, self.view):
                self.app.narrator.announce([summary])
            self._prepare_speech()
        else:
            self._move_on()

    def press(self, key: str) -> None:
        if command := self.app.keymap.command_for(key):
            self.run(command)
        else:
            self.app.refuse_key(key)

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
        app = self.app
        if command in QUERIES or command in ASSISTANCE:
            app.say(self._answer(command))
        elif command in ACTIONS:
            if not self.turn:
                self._refuse_early_action()
            elif self.allows(command):
                self.turn.request(command)
        elif command is Command.SKIP:
            self._start_skipping()
        elif command is Command.PAUSE:
            app.open(Menu(app, lambda: pause_page(app, self._run_from_menu, self.farewell)))
        elif command is Command.HELP:
            app.open(Menu(app, lambda: help_page(app, self._run_from_menu)))
        elif command is Command.RANKING:
            open_menu(app, ranking_page)()
        else:
            app.run_anywhere(command)

    def _run_from_menu(self, command: Command) -> None:
        self.app.back_to(self, silently=True)
        self.run(command)

    def _refuse_early_action(self) -> None:
        # Interrupting here would let a drummed key restart the same event for ever.
        self.app.cue(Cue.REFUSAL)
        if not self._early_key_answered:
            self._early_key_answered = True
            words, view = self.app.words, self.view
            price = answers.call_cost(words, view) if view.table.waiting else ""
            self.app.narrator.answer_next(words("not-your-turn", price=price).strip())

    def focus_changed(self) -> None:
        if self.turn:
            self.turn.restart_guard()
