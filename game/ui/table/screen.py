"""The table's screen: it tells the host's updates, and turns the player's keys into requests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.host import messages
from game.host.client import Client
from game.modes.registry import room_of
from game.modes.rivals import habits_known
from game.narration import line_filter
from game.narration.announcer import ProgressReminder
from game.narration.cues import Cue
from game.narration.narrator import Line, Recap
from game.narration.timing import suspense_time
from game.poker.actions import Action, Use
from game.poker.advice import Advice
from game.poker.cards import Cards
from game.poker.moments import Moment
from game.poker.view import View
from game.storage.mode_states import guest_seats
from game.storage.profiles import Profile
from game.ui.commands import ACTIONS, AHEAD, ARCADE_COMMANDS, Command
from game.ui.core.menu import Menu, Page
from game.ui.core.player_files import PlayerFiles
from game.ui.core.screen import Ui
from game.ui.models.frame import Tip
from game.ui.models.table import SpeechBubble, TableModel
from game.ui.models.targets import Hide, Target
from game.ui.pages.keys import help_page
from game.ui.table.addon import AddOn, Interruption, Table
from game.ui.table.base_screen import BaseTableScreen
from game.ui.table.buttons import action_buttons, top_buttons
from game.ui.table.last_hand import LastHand
from game.ui.table.panels import Panels
from game.ui.table.pause import MOST_OWN_ITEMS, PauseMenu, look_around_item, pause_page
from game.ui.table.prefetch import SpeechPrefetcher
from game.ui.table.questions import Answerer
from game.ui.table.refusals import refusal_answer
from game.ui.table.turn import Turn
from game.words import answers, naming, summaries

_BUBBLE_SECONDS, _SECONDS_TO_REPLY = 4.5, 2.5


@dataclass(frozen=True, slots=True, kw_only=True)
class TableStyle:
    """How a mode changes the pace and the look of the table's screen."""

    # Ordinary moments are told this many times faster than usual.
    briskness: float = 1.0
    least_text_size: int = 0
    # The tutorial's lessons replace the spoken hints, and stay on the screen long enough to read.
    is_tutorial: bool = False


@dataclass(frozen=True, slots=True)
class TableConfig:
    """What the table's screen needs from this computer, as opposed to from the host."""

    files: PlayerFiles
    profile: Profile
    faces: tuple[str, ...]  # by seat
    make_addons: Callable[[Table], Sequence[AddOn]]
    replay: Callable[[Sequence[Moment]], None]
    show_result: Callable[["TableScreen"], None]
    # The program saves and quits after the hand with this number.
    last_hand: int | None
    style: TableStyle


@dataclass(frozen=True, slots=True)
class _Skipping:
    """Moments are being passed over in silence, until the player is needed."""

    passed: list[Moment]  # These are summed up afterwards.
    reminder: ProgressReminder


class TableScreen(BaseTableScreen):
    """A game in play. Its add-ons see it as a ``Table``."""

    def __init__(self, ui: Ui, client: Client, config: TableConfig) -> None:
        info, options = client.info, client.info.options
        answerer = Answerer(options.odds, options.coach, options.level)
        if not info.setup.is_shared:
            answerer.habits_known = habits_known(config.profile)
        super().__init__(ui, info.view, self._lines_for, answerer)
        self.client, self._config = client, config
        self.setup, self.options, self.mode_state = info.setup, options, info.mode_state
        self.faces, self.least_text_size = config.faces, config.style.least_text_size
        self.pacer.briskness = config.style.briskness
        self.pacer.has_listeners_elsewhere = bool(guest_seats(info.mode_state) and not info.guest)
        self._choose_room()
        self.turn: Turn | None = None
        self.is_only_watched = False  # The last person is out, and the bots play on.
        self._skipping: _Skipping | None = None
        self._is_game_over = False
        self._is_quitting = False
        self._hand_seen: int | None = None  # A guest's link dropped during this hand.
        self._is_held_back = False  # The add-ons have yet to hear of the moment being told.
        self._on_turn_end: Callable[[], None] | None = None
        self._has_refused_early_action = False
        self._has_skipped_here = False  # A skip or a lost link ended at the view on the table.
        self._owes_coachs_answer = False  # The coach was asked before its advice had come.
        self._bubbles: list[tuple[float, SpeechBubble]] = []  # Each has the time when it appears.
        self._prefetcher = SpeechPrefetcher(ui.front.voice, self._peek)
        self.last_hand = LastHand(self, answerer, config.replay)
        self._panels = Panels(self, self.pacer, speaks=not config.style.is_tutorial)
        addons = [self.last_hand, self._panels, *config.make_addons(self)]
        self.addons = sorted(addons, key=lambda addon: addon.order)
        self.heat = max(addon.heat for addon in self.addons)

    @property
    def best_hand(self) -> Cards:
        """The best hand with which a person has won a pot since this screen opened."""
        return self.last_hand.best

    @property
    def hears_cues(self) -> bool:
        front, volume = self.ui.front, self.ui.prefs.settings.cue_volume
        return not (front.typed or front.sounds.is_missing) and volume > 0

    @property
    def advice(self) -> Advice | None:
        wait = self.client.wait
        return wait.advice if isinstance(wait, messages.ToAct) and not self.pacer.has_more else None

    @property
    def _awaits_advice(self) -> bool:
        return isinstance(self.client.wait, messages.ToAct) and self.client.wait.awaits_advice

    @property
    def awaits_player(self) -> bool:
        return self.turn is not None and not self._awaits_advice

    @property
    def invites_input(self) -> bool:
        """No turn will come for someone who sits out or watches, so a script must not wait."""
        info, own, seats = self.client.info, self.client.own, self.view.table.seats
        if self._is_game_over:
            return False
        if info.guest:
            is_out = any(seats[at].place is not None for at in info.seats if at < len(seats))
            return is_out or not info.seats or own.playing != "self"
        away = [at for at, name in own.requests if name == "sit-out" and seats[at].is_away]
        is_stalled = self.client.status.needs_players
        return is_stalled or (bool(away) and len(away) == len(info.seats))

    @property
    def awaits_worker(self) -> bool:
        return (self.client.wait is None or self._awaits_advice) and not self.pacer.has_more

    @property
    def is_changing(self) -> bool:
        return bool(self.model().secret)

    @property
    def has_saved_game(self) -> bool:
        return self.client.info.is_saved and not (self.is_only_watched or self._is_game_over)

    def go_on_from(self, earlier: "TableScreen") -> None:
        """Take the place of the same game's screen, without introducing the game again."""
        self._hand_seen, self._has_skipped_here = earlier.view.table.hand_number, True
        by_kind = {type(addon): addon for addon in earlier.addons}
        for addon in self.addons:
            if predecessor := by_kind.get(type(addon)):
                addon.go_on_from(predecessor)

    def enter(self) -> None:
        table = self.view.table
        self.hand_number = table.hand_number if table.cards_dealt else 0
        for addon in self.addons:
            addon.on_enter()
        lines = self._introduction()
        self.ui.announcer.narrator.announce(filter(None, lines), self._config.style.is_tutorial)
        self.client.begin()

    def _introduction(self) -> list[str]:
        info, words, view = self.client.info, self.words, self.view
        if self._hand_seen is not None or (info.guest and info.seats and not info.is_new):
            return [summaries.rejoined(words, view, self._hand_seen or 0)]
        describe = summaries.new_table if info.is_new else summaries.where_things_stand
        lines = [f"{words(f'room-{self.room}')}."] if self.room else []
        lines += describe(words, view)
        if any(addon.keys_are_known for addon in self.addons):
            return lines
        for addon in self.addons:
            lines = addon.introduction(lines)
        return lines

    def resume(self) -> None:
        self._choose_room()  # The player may have changed it in the settings.
        if self.turn:
            self.turn.say_price(
                "" if self.ui.prefs.settings.by_eye else self.words("back-at-table")
            )
        else:
            self.ui.announcer.read_out(self.words("back-at-table"))
        for addon in self.addons:
            addon.on_resume()

    def _choose_room(self) -> None:
        self.room = room_of(self.mode_state) or self.ui.prefs.chosen_room

    def closed(self) -> None:
        self.client.close()

    def model(self) -> TableModel:
        prefs, table, turn = self.ui.prefs, self.view.table, self.turn
        model = self._model_with(
            table.hand_number,
            naming.next_rise(self.words, table),
            top_buttons(prefs, table, is_my_turn=turn is not None),
            action_buttons(prefs, table, turn.options if turn else None),
        )
        for start, remark in self._bubbles:
            if start <= self.ui.clock.now < start + _BUBBLE_SECONDS:
                model = replace(model, remark=remark)
        for addon in self.addons:
            model = addon.amend_model(model)
        return model

    # Following the game.

    def _take_updates(self) -> None:
        for update in self.client.take_updates():
            for addon in self.addons:
                addon.on_update(update)
            match update:
                case messages.TableInfo():
                    self.setup = update.setup
                    self.faces += ("",) * (len(update.setup.players) - len(self.faces))
                case messages.Happened():
                    if self.turn:  # The host has acted for a guest who was away or too slow.
                        self.ui.announcer.narrator.end(self.turn)
                        self._end_turn()
                    self.pacer.extend(update.moments)
                case messages.Advised():
                    self._take_advice()
                case messages.Problem():
                    self.ui.announcer.report(update.message)
                case messages.Refused():
                    self.ui.announcer.refuse(refusal_answer(self.words, update))

    def follow_quietly(self) -> None:
        """Let the guests go on with this hand under another screen. It is summed up afterwards."""
        if self.turn or self._is_game_over:
            return
        self._take_updates()
        for moment in self.pacer.skip():
            self._pass_on(moment, was_told=False)
            self._skipping = self._skipping or _Skipping([], ProgressReminder(self.ui.clock))
            self._skipping.passed.append(moment)
        if isinstance(self.client.wait, messages.ToAct | messages.ToBuy):
            self.client.ready()

    def _is_in_a_lull(self) -> bool:
        """Return whether all has been told, and nothing but a person's decision can come next."""
        status, wait = self.client.status, self.client.wait
        is_called = isinstance(wait, messages.ToAct | messages.ToBuy) and (
            self.turn or status.called or self.client.info.guest
        )
        is_waiting = is_called or status.break_minutes or status.needs_players
        return bool(is_waiting) and not self.pacer.has_more and self.ui.announcer.narrator.is_idle

    def update(self, seconds: float) -> None:
        self._take_updates()
        if self._is_in_a_lull():
            for addon in self.addons:
                addon.on_lull()
        self.pacer.advance(seconds)
        self._pass_on_once_shown()
        if self._skipping:
            self._keep_skipping(self._skipping)
        elif self.turn or not self.pacer.is_ready:
            self._prefetcher.prepare_one_answer()
        elif self.pacer.has_more:
            self.pacer.release()
            self._note_new_view()
            self.pacer.tell()
            self._is_held_back = True
            self._pass_on_once_shown()
            self._prefetcher.restart(self.words, self.pacer)
        elif self.client.wait:
            if interruption := self._interruption(self.client.wait):
                interruption()
            else:
                self.client.ready()

    def _lines_for(self, moment: Moment) -> list[str]:
        lines = line_filter.lines_for(self.words, moment, self.ui.prefs.settings, self.hears_cues)
        for addon in self.addons:
            lines = addon.narration(moment, lines)
        return lines

    def _seconds_by_eye(self, moment: Moment) -> float:
        for addon in self.addons:
            if (seconds := addon.seconds_by_eye(moment)) is not None:
                return seconds
        return super()._seconds_by_eye(moment)

    def _peek(self, question: Command) -> str:
        return self.answerer.peek(self.words, question, self.moment, self.advice)

    def _take_advice(self) -> None:
        self._prefetcher.restart(self.words, self.pacer)
        if self.turn:
            self._panels.show_advice(self.turn)
            if self._owes_coachs_answer:
                self.run(Command.COACH)

    def _note_new_view(self) -> None:
        self.hand_number, self.tip = self.view.table.hand_number, None
        self._has_refused_early_action = self._has_skipped_here = False

    def _pass_on_once_shown(self) -> None:
        """Keep a river from the add-ons while it is peeled, or a phone would give it away."""
        if self._is_held_back and (
            self._skipping or self.pacer.elapsed >= suspense_time(self.moment)
        ):
            self._is_held_back = False
            self._pass_on(self.moment, was_told=True)

    def _pass_on(self, moment: Moment, was_told: bool) -> None:
        self.answerer.follow(moment)
        for addon in self.addons:
            addon.on_moment(moment, was_told)
        self.heat = max(addon.heat for addon in self.addons)

    def _interruption(self, wait: messages.Wait) -> Interruption | None:
        """Return what must happen on this screen, if anything, before the host may go on."""
        if self._is_game_over:
            return partial(self._config.show_result, self)
        if self._is_quitting:
            return self.ui.quit
        if isinstance(wait, messages.HandEnded):
            for addon in self.addons:
                if interruption := addon.after_hand():
                    return interruption
            if wait.ends_game:
                return self._finish_game
        for addon in self.addons:
            if interruption := addon.handle_wait(wait):
                return interruption
        if isinstance(wait, messages.HandEnded) and self._has_played_last_hand():
            return self._save_and_quit
        if isinstance(wait, messages.ToAct) and wait.view:
            return partial(self._call_player, wait.view)
        return None

    def _has_played_last_hand(self) -> bool:
        last = self._config.last_hand
        return bool(last and self.view.table.hand_number >= last and not self.is_only_watched)

    def _finish_game(self) -> None:
        self._is_game_over, self.hand_number = True, 0
        self.client.ready()

    def _save_and_quit(self) -> None:
        self._is_quitting, self.hand_number = True, 0
        self.client.answer(messages.Stop())

    def show_view(self, view: View) -> None:
        """Put a view on the table at once, without telling it."""
        self.pacer.show(Moment.still(view))

    def show_tip(self, tip: Tip) -> Line:
        """Say a tip, or by eye point at its subject.

        In a turn it stays until the player acts. Otherwise play waits until it has been read.
        """
        narrator = self.ui.announcer.narrator
        return narrator.tell(tip.text, partial(self._point, tip), lingering=self.turn is None)

    def _point(self, tip: Tip) -> None:
        self.tip = tip

    def show_remark(self, remark: SpeechBubble, is_reply: bool = False) -> None:
        """Draw a speech bubble for a few seconds. A reply leaves time to read the one before."""
        start = self.ui.clock.now
        if is_reply and self._bubbles:
            start = max(start, self._bubbles[-1][0] + _SECONDS_TO_REPLY)
        self._bubbles = [*self._bubbles[-1:], (start, remark)]

    def show_faces(self, faces: tuple[str, ...]) -> None:
        self.faces = faces

    def cut_moment_short(self) -> None:
        self.pacer.cut_short()

    # Skipping ahead.

    def watch_the_rest(self, skipping: bool) -> None:
        """Let the bots play on to a winner, after the last person is out."""
        ui = self.ui
        self.close_menus()
        self.is_only_watched, self._is_game_over = True, False
        if skipping:
            self._skipping = _Skipping([], ProgressReminder(ui.clock))
        self.client.answer(messages.PlayOut())
        keys = {each.value: ui.prefs.key_for(each) for each in (Command.SKIP, Command.PAUSE)}
        ui.announcer.say(self.words("playing-out" if skipping else "watching", **keys))

    def _start_skipping(self) -> None:
        announcer = self.ui.announcer
        if self.turn:
            announcer.cue(Cue.REFUSAL)
            self.turn.say_price(self.words("skip-your-turn"))
            return
        announcer.cue(Cue.SELECT)
        if not (self._skipping or self._is_game_over or self._is_quitting):
            # The moment being told may be cut off, so the summary covers it too.
            cut_off = [self.moment] if self.moment.events and announcer.narrator.has_news else []
            announcer.narrator.silence(self)
            self._skipping = _Skipping(cut_off, ProgressReminder(self.ui.clock))

    def _keep_skipping(self, skipping: _Skipping) -> None:
        announcer, passed = self.ui.announcer, skipping.passed
        for moment in self.pacer.skip():
            self._pass_on(moment, was_told=False)
            passed.append(moment)
        if self.is_only_watched:
            passed[:] = filter(summaries.decides_places, passed)
        self._note_new_view()
        if self.client.wait and self._interruption(self.client.wait):
            self._skipping, self._has_skipped_here = None, True
            if summary := summaries.skipped(self.words, passed, self.view, self._lines_for):
                announcer.narrator.announce([Recap(summary)], lingering=self.is_only_watched)
            self._prefetcher.restart(self.words, self.pacer)
            return
        self.client.ready()
        if skipping.reminder.take_if_due():
            number, left = self.view.table.hand_number, self.view.table.players_left
            announcer.say_progress(self.words("skip-progress", number=number, left=left))

    # The player's turn.

    def _call_player(self, view: View) -> None:
        self.ui.announcer.cue(Cue.MY_TURN)
        self.begin_turn(view)

    def _call_player_early(self) -> None:
        """Begin the player's turn if only words that are still being said stand before it."""
        self._take_updates()  # A table that has only just opened has yet to take any.
        wait, view = self.client.wait, self.view
        if self.turn or self._skipping or self.pacer.has_more or view.onlooker or not view.options:
            return
        if not (isinstance(wait, messages.ToAct) and wait.view):
            return
        if not any(addon.handle_wait(wait) for addon in self.addons):
            self._call_player(wait.view)

    def begin_turn(
        self, view: View, name: str = "", recap: str = "", on_end: Callable[[], None] | None = None
    ) -> None:
        """Say ``recap``, the price and then ``name``, and wait for the player to act."""
        self.turn = turn = Turn(self.ui, self, view, partial(self.act, view.seat), name)
        self._on_turn_end, self.tip = on_end, None
        turn.begin(recap)
        for addon in self.addons:
            addon.on_turn(turn)

    def act(self, seat: int, action: Action) -> None:
        self._end_turn()
        self.client.act(seat, action)

    def use(self, use: Use) -> None:
        """Use a charm on the player's turn. The host then asks for the same turn again."""
        assert self.turn
        self.close_menus()
        self.ui.announcer.narrator.end(self.turn)
        self._end_turn()
        self.client.use(use)

    def _end_turn(self) -> None:
        if self.turn and self._on_turn_end:
            self._on_turn_end()
        self.turn = self.tip = None

    # Input.

    def notice_input(self) -> None:
        for addon in self.addons:
            addon.on_input()

    def focus_changed(self) -> None:
        if self.turn:
            self.turn.restart_guard()

    def press(self, key: str) -> None:
        if not any(addon.handle_key(key) for addon in self.addons):
            super().press(key)

    def press_pad(self, button: str) -> None:
        self.press(button)

    def click(self, target: Target) -> None:
        if isinstance(target, Hide):
            self._panels.hide(target.command)
        elif not any(addon.handle_click(target) for addon in self.addons):
            super().click(target)

    def submit_line(self, line: str) -> bool:
        if not (self.turn and (amount := self.turn.raise_in(line))):
            return False
        if not self._offer_to_addons(Command.RAISE):
            self.turn.raise_to_typed(amount)
        return True

    def _offer_to_addons(self, command: Command) -> bool:
        return any(addon.handle_command(command) for addon in self.addons)

    def run(self, command: Command) -> None:
        ui = self.ui
        self._owes_coachs_answer = command is Command.COACH and self._awaits_advice
        if command is Command.COACH and self.advice and self.options.coach:
            self._call_player_early()
            if self.turn:
                self.turn.mark_told()  # Advice on a decision tells the player that it is theirs.
        elif command in ACTIONS and self._has_skipped_here:
            self._call_player_early()
        if self.turn and command in AHEAD:
            # A key for choosing ahead that comes a little late acts at once.
            if (cost := self.turn.options.call_cost) and command is Command.CHECK_AHEAD:
                ui.announcer.refuse(self.words("ahead-not-free", cost=cost))
                return
            command = Command.FOLD if cost and command is Command.FOLD_AHEAD else Command.CALL
        if self._offer_to_addons(command):
            return
        if command in ACTIONS:
            if self.turn:
                self.turn.request(command)
            else:
                self._refuse_early_action()
        elif command is Command.SKIP:
            self._start_skipping()
        elif command is Command.CASHIER:
            ui.announcer.refuse(self.words("cashier-none"))
        elif command in ARCADE_COMMANDS:
            ui.announcer.refuse(self.words("arcade-only"))
        elif command is Command.PAUSE:
            ui.screens.open(PauseMenu(ui, self._pause_page))
        elif command is Command.HELP:
            ui.screens.open(Menu(ui, lambda: help_page(ui.prefs, self.run_from_menu)))
        elif command is Command.PLAY_BY:
            super().run(command)
            for addon in self.addons:
                addon.on_resume()
        else:
            super().run(command)

    def close_menus(self) -> None:
        """Silently close every screen that covers the table."""
        self.ui.screens.return_to(self)

    def run_from_menu(self, command: Command) -> None:
        self.close_menus()
        self.run(command)

    def _pause_page(self) -> Page:
        config = self._config
        items = [item for addon in reversed(self.addons) for item in addon.pause_items()]
        if len(items) < MOST_OWN_ITEMS and not config.style.is_tutorial:
            items.append(look_around_item(self, config.files, config.profile.name, self.room))
        return pause_page(self, config.files, items)

    def _refuse_early_action(self) -> None:
        # The refusal is queued. If it interrupted, a key pressed again and again would restart one
        # event for ever.
        self.ui.announcer.cue(Cue.REFUSAL)
        if not self._has_refused_early_action:
            self._has_refused_early_action = True
            view = self.view
            has_price = view.table.waiting and not view.onlooker
            price = answers.call_cost(self.words, view) if has_price else ""
            self.ui.announcer.say_next(self.words("not-your-turn", price=price).strip())
