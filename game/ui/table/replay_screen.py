"""Steps through recorded hands, forwards and backwards."""

from collections.abc import Sequence
from dataclasses import replace

from game.base.messages import Message, ProblemError
from game.histories.phh import parse_history
from game.histories.playback import play_back
from game.poker.moments import Moment, gather
from game.poker.view import View
from game.telling.cues import Cue
from game.ui.commands import ACTIONS, Command
from game.ui.core.app import App
from game.ui.core.entries import ask_number
from game.ui.core.menu import show_help
from game.ui.table.at_table import AtTable
from game.ui.table.queries import PERSONAL
from game.words import replaying
from game.words.catalogue import Words


class _Reel:
    """One hand, cut into steps that each have something to say."""

    def __init__(self, fields: object, words: Words) -> None:
        history = parse_history(fields)
        playback, mine = play_back(history), history.own_seat
        self.scale, self.problem = history.scale, playback.problem
        view = View(playback.start, mine or 0, (), onlooker=mine is None)
        self.steps = [[Moment((), view, view, known=playback.cards)]]
        cards = () if mine is None else playback.cards[mine]
        for moment in gather(playback.beats, view, cards):
            moment = replace(moment, known=playback.cards)
            if replaying.lines(words, moment):
                self.steps.append([])
            self.steps[-1].append(moment)


def open_replay(app: App, hands: Sequence[object]) -> bool:
    """At the first hand that can be shown; False if there is none. The first refusal is said."""
    refusals: list[Message] = []
    words, opened = Words(app.words.language, "full"), False
    for at, fields in enumerate(hands):
        try:
            reel = _Reel(fields, words)
        except ProblemError as problem:
            refusals = refusals or [_about_hand(at, problem)]
        else:
            app.open(ReplayScreen(app, hands, at, reel))
            opened = True
            break
    for refusal in refusals:
        app.narrator.notify(app.explain(refusal))
    return opened


def _about_hand(at: int, problem: ProblemError) -> Message:
    return Message("replay-line", number=at + 1, result=problem.message)


class ReplayScreen(AtTable):
    def __init__(self, app: App, hands: Sequence[object], at: int, reel: _Reel) -> None:
        self._words = Words(app.words.language, "full")  # every step must be told
        super().__init__(app, reel.steps[0][0].after, lambda m: replaying.lines(self._words, m))
        self.hands, self.at, self.step = hands, at, 0
        self.is_playing = False
        self._reel, self._shown = reel, at

    @property
    def last_step(self) -> int:
        return len(self._reel.steps) - 1

    @property
    def awaits_player(self) -> bool:
        return not (self.is_playing or self.pacer.has_more)

    def enter(self) -> None:
        self._go_to_step(0)
        self.app.narrator.answer_next(
            self.app.words("replay-keys", help=self.app.key_for(Command.HELP))
        )

    def resume(self) -> None:
        self._go_to_step(self.step)

    def update(self, seconds: float) -> None:
        self.pacer.advance(seconds)
        if self.pacer.is_ready and self.pacer.has_more:
            self.pacer.release()
            self.pacer.tell()
        elif self.pacer.is_ready and self.is_playing:
            self._go_to_step(self.step + 1)

    def _go_to_step(self, step: int) -> None:
        app, reel = self.app, self._reel
        self.step, self.at = max(0, min(step, self.last_step)), self._shown
        self.hand_number = self.at + 1
        app.narrator.drop_events()
        app.narrator.drop_answers()
        if step != self.step:
            app.cue(Cue.REFUSAL)
        first, *silent = reel.steps[self.step]
        if self.step == 0:
            self.pacer.show(first)
            app.say(
                replaying.opening(app.words, first.after, self.at + 1, len(self.hands), reel.scale)
            )
        elif step == self.step:
            self.pacer.show(first)
            self.pacer.extend([first, *silent])
            self.pacer.release()
            self.pacer.tell()
        if self.step == self.last_step:
            self.is_playing = False
            ending = app.explain(reel.problem) if reel.problem else app.words("replay-end")
            app.narrator.announce([ending])

    def _go_to_hand(self, at: int) -> None:
        app = self.app
        if at not in range(len(self.hands)):
            app.refuse(app.words("replay-no-earlier" if at < 0 else "replay-no-later"))
            return
        try:
            self._reel = _Reel(self.hands[at], self._words)
        except ProblemError as problem:
            self.at = at  # so that the next key moves on past it
            app.refuse(app.explain(_about_hand(at, problem)))
        else:
            self._shown = at
            self._go_to_step(0)

    def _jump(self, number: int) -> None:
        self.app.close(silently=True)
        self._go_to_hand(number - 1)

    def press(self, key: str) -> None:
        steps = {"right": self.step + 1, "left": self.step - 1, "home": 0, "end": self.last_step}
        hands = {"down": self.at + 1, "up": self.at - 1}
        self.is_playing &= key not in (*steps, *hands, "enter")
        if key in steps:
            self._go_to_step(steps[key])
        elif key in hands:
            self._go_to_hand(hands[key])
        elif key == "enter":
            numbers = range(1, len(self.hands) + 1)
            ask_number(self.app, self.app.words("replay-go-to"), numbers, self._jump)
        else:
            super().press(key)

    def answer(self, command: Command) -> str:
        if command in (Command.MY_CARDS, Command.MY_HAND):
            return replaying.known_cards(
                self.app.words, self.pacer.moment, command is Command.MY_HAND
            )
        if command in PERSONAL:
            return self.app.words("replay-not-here")
        return super().answer(command)

    def run(self, command: Command) -> None:
        app = self.app
        if command is Command.SKIP:
            self.is_playing = not self.is_playing
            if self.is_playing:
                self._go_to_step((self.step + 1) % (self.last_step + 1))
            else:
                app.narrator.drop_events()
                app.say(app.words("replay-stopped"))
        elif command is Command.PAUSE:
            app.narrator.drop_events()
            if self is app.screens[0]:
                app.quit(self.farewell())
            else:
                app.close()
        elif command is Command.HELP:
            show_help(app, "help-replay")
        elif command in (*ACTIONS, Command.CASHIER):
            app.refuse(app.words("replay-not-here"))
        else:
            super().run(command)
