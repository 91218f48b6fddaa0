"""Opens the window, and runs its loop of input, updates and drawing."""

import os
import time
from typing import TYPE_CHECKING

import pygame

from game.audio.output import DEVICE_EVENTS
from game.base import garbage
from game.base.clock import STEP, FixedTimestep
from game.frontends.recovery import Recovery
from game.frontends.window.gamepad import Gamepads
from game.frontends.window.keyboard import Keyboard
from game.ui.app import App

_HEADLESS_DRIVERS = ("offscreen", "dummy")
_AUDIO_ONLY_SIZE = (480, 120)


def open_display() -> bool:
    """Initialise the display, and return False if there is none."""
    try:
        pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    if driver == "x11":  # Otherwise SDL would load OpenGL only to copy our pixels.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    return driver not in _HEADLESS_DRIVERS or os.environ.get("SDL_VIDEODRIVER") == driver


def open_window(audio_only: bool) -> pygame.Window:
    """Open the window. Audio-only mode needs one too, since only a window gets the keyboard."""
    size = _AUDIO_ONLY_SIZE if audio_only else window_size()
    return pygame.Window("Earshot Hold'em", size, resizable=not audio_only, allow_high_dpi=True)


def window_size() -> tuple[int, int]:
    """Return a 16:9 size that leaves room for the desktop's own bars."""
    width, height = pygame.display.get_desktop_sizes()[0]
    fitting = min(width * 0.9, height * 0.85 * 16 / 9)
    chosen = round(max(min(1024, width), min(fitting, max(1600, width * 0.7))))
    return chosen, min(height, max(600, chosen * 9 // 16))


if TYPE_CHECKING:
    from game.frontends.window.picture import Picture

_FIRST_WORD_PATIENCE = 0.25
# After this many seconds of silent waiting every animation is over, and the loop slows down.
_REST_AFTER = 2.5
ROOM_RESTS_AFTER = 30.0  # After this many seconds without input, the scenery stops moving.
_RESTING_POLL = 1 / 32
# After this many polls with no event, one frame runs in case something has changed by itself.
_POLLS_IN_A_REST = 64


class GameWindow:
    def __init__(self, app: App, window: pygame.Window) -> None:
        self._app, self._window = app, window
        self._keyboard = Keyboard()
        self.picture: Picture | None = None
        self._closed = False
        self._has_lost_focus = False
        self._now = self._active_at = 0.0
        self._input_at: float | None = None
        self._timestep: FixedTimestep | None = None
        self._wait_for_first_word()
        self._pads = Gamepads()
        self._key_was_command = False  # If so, the text that the same key sends is not typed.
        pygame.key.start_text_input()  # Without this, pygame cannot tell ? from / or 2 from Down.
        if not app.ui.front.animated:
            window.title = app.ui.prefs.words("window-audio-only")
            window.get_surface()

    def _wait_for_first_word(self) -> None:
        """Wait briefly for speech to start, since loading the drawing code would delay it."""
        give_up = time.monotonic() + _FIRST_WORD_PATIENCE
        app, narrator = self._app, self._app.ui.announcer.narrator
        while not narrator.is_speaking and time.monotonic() < give_up:
            if narrator.is_idle and not app.awaits_worker:
                return
            time.sleep(0.002)
            pygame.event.pump()  # A screen reader is waiting to hear from the new window.
            app.update(0.0)

    @property
    def is_running(self) -> bool:
        return not (self._closed or self._app.has_quit)

    def run(self, recovery: Recovery) -> None:
        due = time.perf_counter()
        while self.is_running:
            try:
                self.frame(time.perf_counter(), drawing=not recovery.has_given_up)
            except Exception as error:
                recovery.recover(error)
            now = time.perf_counter()
            due = max(due + STEP, now)
            is_lively = self.picture is not None and self.picture.renderer.is_lively
            if now - self._active_at > _REST_AFTER and not is_lively:
                garbage.collect_if_due()
                _rest()
            else:
                time.sleep(due - now)

    def frame(self, now: float, drawing: bool = True) -> None:
        app, self._now = self._app, now
        if self._input_at is None:
            self._input_at = now
        for event in pygame.event.get(exclude=DEVICE_EVENTS):
            self.handle(event)
            self._active_at = self._input_at = now
        if self._closed and not app.may_quit():
            self._closed = False
        if not app.awaits_player or app.top.is_changing:
            self._active_at = now
        self._timestep = self._timestep or FixedTimestep(app.update, now)
        ahead = self._timestep.advance(now)
        # Audio-only with nothing to hear would strand the player, so the captions come back.
        if (
            not app.ui.front.animated
            and not app.ui.front.voice.is_audible
            and not app.ui.announcer.narrator.is_preparing
        ):
            app.ui.front.animated = self._window.resizable = True
            self._window.size = window_size()
        if app.ui.front.animated and drawing:
            if self.picture is None:
                # The drawing code loads after the first word, and never in audio-only mode.
                from game.frontends.window.picture import Picture

                self.picture = Picture(app, self._window)
                garbage.postpone_full_collections()
            self.picture.draw(ahead, is_attended=now - self._input_at < ROOM_RESTS_AFTER)

    def handle(self, event: pygame.Event) -> None:
        app = self._app
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._closed = True
            case pygame.KEYDOWN:
                key = self._keyboard.press(event, self._now)
                self._key_was_command = not (app.top.takes_text and _is_typing(event))
                if key and self._key_was_command:
                    app.press(key)
            case pygame.KEYUP:
                if key := self._keyboard.release(event, self._now):
                    app.press(key)
                self._key_was_command = False
            case pygame.TEXTINPUT if app.top.takes_text and not self._key_was_command:
                app.type_text(event.text)
            case pygame.DROPFILE if app.top.takes_text:
                app.type_text(event.file)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self._change_focus(is_gained=event.type == pygame.WINDOWFOCUSGAINED)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERAXISMOTION:
                if button := self._pads.button(event):
                    app.press(button)
            case pygame.CONTROLLERDEVICEADDED if self._pads.connect(event):
                app.ui.announcer.say_next(app.ui.prefs.words("pad-connected"))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.disconnect()
                app.ui.announcer.say_next(app.ui.prefs.words("pad-removed"))
        if self.picture:
            self.picture.handle(event)

    def _change_focus(self, is_gained: bool) -> None:
        self._keyboard.release_all()
        self._has_lost_focus |= not is_gained
        if is_gained:
            self._app.ui.front.voice.window_came_forward()
        if self._has_lost_focus:
            self._app.focus_changed()
            if is_gained:
                self._app.came_back()

    def close(self) -> None:
        if self.picture:
            self.picture.close()


def _rest() -> None:
    """Sleep until there is an event, or for about two seconds."""
    for _ in range(_POLLS_IN_A_REST):
        time.sleep(_RESTING_POLL)
        if pygame.event.peek():
            return


def _is_typing(event: pygame.Event) -> bool:
    """Whether the key types a character. It then also arrives as text, with any accent."""
    is_character_key = pygame.KSCAN_SPACE <= event.scancode <= pygame.KSCAN_SLASH
    printable = bool(event.unicode) and str(event.unicode).isprintable()
    return printable or is_character_key or pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_0
