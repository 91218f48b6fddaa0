"""The application, which passes a frontend's input and time to the top screen.

Only the frontends use this module. A screen is given just the services that it needs.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from game.base.clock import Clock
from game.base.messages import Message
from game.base.workers import Workers
from game.narration.announcer import Announcer
from game.narration.devices import FrontEnd, LogKind
from game.narration.narrator import Line
from game.storage.backlog import Backlog
from game.storage.home import Home
from game.storage.settings_file import SettingsFile
from game.ui.commands import CHAT_PREFIX, PAD_BUTTONS, Command
from game.ui.core.jobs import Jobs
from game.ui.core.menu import Item, Menu, Page
from game.ui.core.preferences import Preferences
from game.ui.core.screen import Screen, ScreenStack, Ui
from game.ui.models.frame import Appearance, Backdrop, Frame, FrameTime
from game.ui.models.targets import Explain, Key, Target
from game.words.catalogue import available_languages, sentences


class UnsavedMenu(Menu):
    """Asks what to do when the player quits while some changes cannot be written to disk."""

    is_read_up_close = True

    def __init__(self, ui: Ui, backlog: Backlog, write_backlog: Callable[[], bool]) -> None:
        super().__init__(ui, self._page)
        self._backlog, self._write_backlog = backlog, write_backlog

    def _page(self) -> Page:
        words = self.words
        items = [
            Item(words("unsaved-try"), choose=self._try_again),
            Item(words("unsaved-stay"), choose=self.ui.screens.close),
            Item(words("unsaved-quit"), choose=self.ui.quit),
        ]
        return Page(words("unsaved-title"), items, self._cause())

    def _cause(self) -> str:
        cause = self._backlog.cause
        return self.ui.announcer.explain(cause) if cause else ""

    def update(self, seconds: float) -> None:
        if not self._backlog.problems:  # A retry in the background has succeeded.
            self.ui.quit()

    def _try_again(self) -> None:
        if self._write_backlog():
            self.ui.quit()
        else:
            self.ui.announcer.refuse(sentences([self.words("unsaved-still"), self._cause()]))


class App:
    def __init__(
        self, front: FrontEnd, workers: Workers, home: Home, overrides: Mapping[str, Any]
    ) -> None:
        self.jobs, clock = Jobs(workers), Clock()
        prefs = Preferences(SettingsFile(home, available_languages()), overrides, self.jobs, front)
        announcer = Announcer(front, prefs, clock, self._log)
        self._narrator = announcer.narrator
        self.ui = Ui(ScreenStack(self._narrator), prefs, announcer, front, clock, self.quit)
        self.home = home
        self._unreported_problems = list(prefs.problems)
        self._audio_notice: Line | None = None
        self._saving_notice: Line | None = None
        self._has_checked_files = False  # Unsaved changes are looked for once, on quitting.
        self.is_scripted = False  # A script is not asked about unsaved changes.
        self.under_mouse = ""  # This is the label of whatever the mouse points at.

    @property
    def top(self) -> Screen:
        return self.ui.screens.top

    @property
    def has_quit(self) -> bool:
        return self.ui.screens.is_quitting and self._narrator.is_idle

    @property
    def awaits_player(self) -> bool:
        is_busy = self.ui.screens.is_quitting or self.jobs.is_writing or not self._narrator.is_idle
        return not is_busy and self.top.awaits_player

    @property
    def awaits_worker(self) -> bool:
        return self.jobs.is_writing or self.top.awaits_worker

    @property
    def has_remote_players(self) -> bool:
        return any(screen.has_remote_players for screen in self.ui.screens)

    def press(self, key: str, by_mouse: bool = False) -> None:
        self._log("key", key)
        self._notice_input()
        self._route(key, by_mouse)

    def submit_line(self, line: str, key: str) -> None:
        """Handle a line typed in text mode.

        If the screen takes no text, press ``key``, which the line names.
        """
        self._log("key", key)
        self._notice_input()
        if self.top.submit_line(line) or self._send_chat(line):
            return
        prefs = self.ui.prefs
        if key == prefs.words("quit").lower():
            self.quit()
        elif key == prefs.words("typed-help"):
            self._route(next(iter(prefs.keymap.keys_for(Command.HELP)), key))
        else:
            self._route(key)

    def _send_chat(self, line: str) -> bool:
        text = line[len(CHAT_PREFIX) :].strip()
        is_chat = line.lower().startswith(CHAT_PREFIX)
        return is_chat and any(screen.chat(text) for screen in self.ui.screens)

    def type_text(self, text: str) -> None:
        self._notice_input()
        if not self.ui.screens.is_quitting:
            self.top.type_text(text)

    def click(self, target: Target) -> None:
        if isinstance(target, Key):
            self.press(target.name, by_mouse=True)
            return
        self.ui.front.uses_mouse = True
        self._notice_input()
        if isinstance(target, Explain):
            self.ui.announcer.say(target.text)
        elif not self.ui.screens.is_quitting:
            self.top.click(target)

    def slide(self, position: float, is_released: bool) -> None:
        self.ui.front.uses_mouse = True
        self.top.slide(position, is_released)
        if is_released:
            self._notice_input()

    def focus_changed(self) -> None:
        self._notice_input()
        self.top.focus_changed()

    def came_back(self) -> None:
        """Say again where the player is, after they left the window or lost the sound."""
        if not self.ui.screens.is_quitting and self._narrator.is_idle:
            self._notice_input()
            self.top.resume()

    def update(self, seconds: float) -> None:
        ui = self.ui
        ui.clock.now += seconds
        ui.front.voice.update(seconds)
        self._follow_the_audio_device()
        self.report_problems([*self.jobs.take_problems(), *ui.front.voice.take_notices()])
        self._report_on_saving()
        self._narrator.update()
        if not ui.screens.is_quitting:
            self.top.update(seconds)
        for screen in ui.screens:
            screen.update_even_if_covered()
        ui.front.sounds.set_room(self._backdrop().room)
        ui.front.sounds.set_heat(max(screen.heat for screen in ui.screens))
        ui.front.sounds.update(seconds, self._narrator.is_speaking)

    def _report_on_saving(self) -> None:
        for notice in self.home.take_notices():
            if notice.key == "saving-works-again":
                self._narrator.withdraw(self._saving_notice)
                self.ui.announcer.forget_problems()
            line = self.ui.announcer.report(notice)
            if notice.key == "saving-stopped":
                self._saving_notice = line
        if self.ui.screens.is_quitting and not self._has_checked_files:
            self._has_checked_files = True
            if not self.write_backlog():
                self.ui.announcer.say_next(self.ui.prefs.words("game-not-saved"))

    def _follow_the_audio_device(self) -> None:
        prefs, front = self.ui.prefs, self.ui.front
        for news in front.sounds.take_events():
            text = prefs.words(news, key=prefs.key_for(Command.EARLIER))
            self._narrator.withdraw(self._audio_notice)
            if front.sounds.is_missing:
                front.warn(text)
            else:
                self.came_back()
            self._audio_notice = self._narrator.notify(text)

    def report_problems(self, problems: Iterable[Message]) -> None:
        """Report these problems, and then any that arose while nothing could be said."""
        problems, self._unreported_problems = [*problems, *self._unreported_problems], []
        for problem in problems:
            self.ui.announcer.report(problem)

    def write_backlog(self) -> bool:
        """Retry any failed writes, and return whether every change is now on disk."""
        self.jobs.wait_for_writes()
        return self.home.backlog.retry()

    def may_quit(self) -> bool:
        """Return whether to quit now.

        If something is unsaved, first ask the player and return False.
        """
        screens = self.ui.screens
        has_been_asked = screens.is_quitting or isinstance(self.top, UnsavedMenu)
        if has_been_asked or self.is_scripted or self.write_backlog():
            return True
        screens.open(UnsavedMenu(self.ui, self.home.backlog, self.write_backlog))
        return False

    def quit(self) -> None:
        if not self.may_quit():
            return
        screens, words = self.ui.screens, self.ui.prefs.words
        self._has_checked_files = True
        is_written = self.write_backlog()
        self._report_on_saving()
        if not is_written:
            screens.quit(sentences([words("game-not-saved"), words("goodbye")]))
        elif any(screen.has_saved_game for screen in screens):
            screens.quit(words("game-saved"))
        else:
            screens.quit(words("goodbye"))

    def close(self) -> None:
        """Stop whatever work the screens have under way."""
        for screen in self.ui.screens:
            screen.closed()

    def frame(self, ahead: float = 0.0) -> tuple[Frame, FrameTime]:
        """Return what to draw, ``ahead`` seconds after the last update."""
        ui, top, settings = self.ui, self.top, self.ui.prefs.settings
        has_captions = settings.captions or not settings.by_eye
        caption = self._narrator.caption if has_captions else self._narrator.needed_caption
        tip = top.tip if settings.by_eye else None
        frame = Frame(
            top.model(),
            top.number,
            self._backdrop(),
            "" if tip and caption == tip.text else caption,
            ui.prefs.words,
            Appearance(
                settings.theme,
                self._text_size(),
                settings.four_colours,
                settings.reduced_motion,
                settings.card_back,
                settings.felt,
                settings.by_eye,
                has_captions,
            ),
            tip,
            self.under_mouse if settings.by_eye else "",
        )
        return frame, FrameTime(ui.clock.now + ahead, top.time_in_moment(ahead))

    def _text_size(self) -> int:
        chosen = self.ui.prefs.settings.text_size
        if self.top.is_read_up_close:
            return chosen
        return max(chosen, *(screen.least_text_size for screen in self.ui.screens))

    def _backdrop(self) -> Backdrop:
        """Return the lowest table's backdrop, or else that of the highest screen that has one."""
        backdrops = [each for screen in self.ui.screens if (each := screen.backdrop())]
        stages = (at for at, each in enumerate(backdrops) if each.view == "stage")
        del backdrops[: max(stages, default=0)]  # A stage hides the table that was played at.
        tables = (each for each in backdrops if each.view == "table")
        return next(tables, backdrops[-1] if backdrops else Backdrop())

    def _route(self, key: str, by_mouse: bool = False) -> None:
        self.ui.front.uses_pad, self.ui.front.uses_mouse = key in PAD_BUTTONS, by_mouse
        if self.ui.screens.is_quitting:
            self._narrator.hush()
        elif key in PAD_BUTTONS:
            self.top.press_pad(key)
        else:
            self.top.press(key)

    def _notice_input(self) -> None:
        for screen in self.ui.screens:
            screen.notice_input()

    def _log(self, kind: LogKind, text: str) -> None:
        hand = max((screen.hand_number for screen in self.ui.screens), default=0)
        if problem := self.ui.front.log(kind, text, hand):
            self._unreported_problems.append(problem)
